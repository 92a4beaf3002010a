// session/visit.h: one stay in one game. Each kind of visit is a row of traits and a few calls, in
// a file of its own, and nothing else asks which kind it has.
#ifndef BZ_SESSION_VISIT_H
#define BZ_SESSION_VISIT_H
#include "config/options.h"
#include "session/replay.h"
#include "session/solo.h"

// What a program brings to every game that it visits. The pointers must outlive the visit.
typedef struct {
    PlayOptions options;
    char name[NAME_BYTES];
    bool named;         // by an option, so the name is saved with a solo game
    const Emblem *logo; // or NULL
    const Emblems *robot_logos;
    Emblems *emblems;         // collects the logos that are seen; NULL to do without
    const Playback *playback; // for a replay
} Visitor;

// Who follows a vote into the next match, by seat.
typedef struct {
    int count;
    Past seats[PARTY_MAX_SEATS];
} Lineup;

typedef struct Visit Visit;

typedef struct {
    Traits traits;
    // Makes the party or the replay.
    void (*begin)(Visit *visit);
    void (*advance)(Visit *visit, int64_t elapsed_ms, TankCommand drive);
    // Takes ORDER_ACT and those that steer time, and passes over what it has no use for.
    void (*order)(Visit *visit, const Order *order);
} VisitKind;

extern const VisitKind visit_lan, visit_watch, visit_solo, visit_replay, visit_front;
// Where -join waits until it hears its game.
extern const VisitKind visit_lobby;
// The editor's: a game as on the LAN, with robots and no network.
extern const VisitKind visit_trial;
// bzrobot's: robots alone, on the LAN or with no network.
extern const VisitKind visit_robots, visit_tournament;

// Large, and pointed into: allocate it. Fill in the first part, and then call visit_begin.
struct Visit {
    const VisitKind *kind;
    const Visitor *visitor;
    EventQueue *events; // where it leaves them
    Game game;          // as it is played
    GameKey key;
    uint32_t seed;
    uint64_t entropy; // as for a party
    int64_t began_ms;
    Past past; // the player's, as of past_ms
    int64_t past_ms;
    const Lineup *lineup; // or NULL
    Terms terms;
    SavedSolo saved; // in solo: the game to begin or go on with, and later what was last saved

    uint64_t game_id;
    int64_t game_ms; // it stands still in a pause
    Random random;
    bool seated;  // it has begun
    Party *party; // NULL in a replay
    Solo solo;
    Replay replay;
    Command waiting;
    int robots; // brought in beside the player
};

// A solo game or a replay takes no longer a step, however long the process was held up.
enum { VISIT_LONGEST_STEP_MS = 250 };

void visit_begin(Visit *visit);
void visit_destroy(Visit *visit);

// The player's, or the replay's.
Peer *visit_peer(const Visit *visit);
const World *visit_world(const Visit *visit);
// Whether game time stands still.
bool visit_halted(const Visit *visit);
// Game time over real time, while it runs.
float visit_pace(const Visit *visit);

// Both are for a trial, or a visit whose traits say that it is shared. The newest are the first to
// go.
void visit_add_robots(Visit *visit, int count);
void visit_dismiss_robots(Visit *visit, int count);

// Plays a solo game on for the few ticks that it may take until every death has been counted.
void visit_solo_settle(Visit *visit);

// For the kinds to build on.
enum { AUTOPILOT_LEVEL = 7 };
enum { LISTEN_FIRST_MS = 600 }; // before a robot spawns, so that it knows the teams and the dangers
SeatConfig visit_player_seat(const Visit *visit);
// Adds a seat. At the beginning of a visit that follows a vote, it goes to whoever had it before.
Seat *visit_add_seat(Visit *visit, SeatConfig seat);
void visit_create_party(Visit *visit);
void visit_advance_party(Visit *visit, int64_t elapsed_ms, TankCommand drive);
#endif
