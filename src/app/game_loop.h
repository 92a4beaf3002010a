// app/game_loop.h: a session with the real world round it: a clock, a transport and files. bz runs
// one on a thread of its own, and bzrobot in its main.
#ifndef BZ_APP_GAME_LOOP_H
#define BZ_APP_GAME_LOOP_H
#include "app/doorman.h"
#include "app/scribe.h"
#include "config/config.h"
#include "net/transport.h"
#include "session/session.h"
#include "store/save_folder.h"
#include "store/seat_file.h"
#include "store/standings_file.h"

// All zero is a game in real time, on the transport that the options ask for.
typedef struct {
    Transport *transport; // to use instead. The loop closes it.
    bool simulated_time;  // which starts at 0, and moves a tick at each wait
    const Game *trial;    // the editor's, to play against robots. The loop then never goes online.
} LoopConfig;

// Large: made by game_loop_start.
typedef struct {
    const char *program;
    bool simulated_time, offline;
    int64_t now_ms;
    Session *session;
    Transport *transport; // NULL until the session goes online
    NetOptions net;
    int ttl;
    bool sends;
    Doorman doorman;
    Scribe scribe;
    SeatFile seat;
    StandingsFile standings;
    SaveFolder saves;
    Team asked_team;
    Emblem logo;
    Emblems robot_logos, emblems;
    EventQueue events;
} GameLoop;

// Loads the game, and opens the network and every file that the options name. NULL on failure.
// The config must outlive the loop; its key is wiped.
GameLoop *game_loop_start(Config *config, LoopConfig how, Error *error);
// Waits until the next step is due.
void game_loop_wait(GameLoop *loop);
// Takes in packets, advances to the present, and sends.
void game_loop_step(GameLoop *loop, TankCommand drive);
// A link, and a notice of trouble, are told on standard error too.
bool game_loop_next_event(GameLoop *loop, Event *out);
// Says goodbye and closes every file whole. What goes wrong now is told on standard error.
void game_loop_stop(GameLoop *loop);
#endif
