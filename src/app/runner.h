// app/runner.h: a session with the real world round it: the link, the files, and moving from one
// game to another. bz runs one on the engine's thread, and bzrobot in its main loop.
#ifndef BZ_APP_RUNNER_H
#define BZ_APP_RUNNER_H
#include "app/journal.h"
#include "net/link.h"
#include "session/session.h"

// A private game whose key was typed, and which has yet to describe itself.
typedef struct {
    uint64_t id;
    int64_t until_ms;
} Knock;

// Large: made by runner_start.
typedef struct {
    Options options;
    bool offline; // `bzrobot -auto`: no link, and a clock that the caller makes up
    Game game;    // as loaded; what is played is the session's
    Game played;
    GameKey key;
    int serial; // counts sessions
    Session *session;
    Directory directory;
    Knock knock;
    Link link;
    Journal journal;
    Recording recording;
    PlayerId recorder;
    Emblem logo;
    Emblems robot_logos, emblems;
    EventQueue events;
    int64_t now_ms;
    bool finished;
} Runner;

// NULL on failure.
Runner *runner_start(const Options *options, int64_t now_ms, Error *error);
// Takes in packets, advances to the present, and sends. Call it at least once a tick.
void runner_step(Runner *runner, int64_t now_ms, TankCommand drive);
// A notice of trouble is told on standard error too.
bool runner_next_event(Runner *runner, Event *out);
// Says goodbye and closes every file whole. What goes wrong now is told on standard error.
void runner_stop(Runner *runner);

// Leaves the game for a fresh one like it, with another seed.
void runner_restart(Runner *runner, uint32_t seed);
// How long until the next tick is due.
int64_t runner_idle_ms(const Runner *runner, int64_t now_ms);
#endif
