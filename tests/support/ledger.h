// support/ledger.h: keeps its own books of a simulated game, from each peer's events and the manual
// page's numbers, and holds the peers to the network's promises. It uses none of their arithmetic.
#ifndef BZ_SUPPORT_LEDGER_H
#define BZ_SUPPORT_LEDGER_H
#include "rules/event.h"

enum { LEDGER_NODES = WORLD_MAX_PLAYERS, LEDGER_WINDOW_TICKS = 10000 / TICK_MS };

// Between one node and another.
typedef struct {
    uint16_t deaths, credits; // the other's at our hands: by its word, and as we heard of them
    int first_line;           // of the other's that is owed to us; 0 until we have met
    int last_line, lines_heard;
} Dealings;

typedef struct {
    bool gone;      // quit, crashed or invalidated
    bool suspect;   // its own link or process was at fault, so it may be invalidated
    bool troubled;  // by its machine
    bool blunders;  // it does not keep to the protocol, so nothing that it says is owed or due
    bool rides;     // on another, which is shown the chat for it
    int over_ticks; // for which its round has been over
    int32_t score;
    int lines_said;
    int32_t team_points[FLAG_TEAMS];
    bool scored, fought, just_died; // for a team, ever; ever; during this tick
    float nearest_missile_m, nearest_ram_m;
    int ticks_outside; // the safe field
    int lives_lost;    // in this round, once it counts
    int64_t last_tick;
    int window_bytes, bytes_at[LEDGER_WINDOW_TICKS];
    Dealings with[LEDGER_NODES];
} Account;

typedef struct {
    Error breach; // the first broken promise; empty if none
    bool rounds;  // scores start again, so they are not followed
    bool whole;   // no link was ever cut, so nothing but its own end may end a round
    int64_t played_ms;
    bool settling; // time is held still, which may set a round back
    int deaths, captures, lines, pickups, double_grabs, jumps, teleports, most_window_bytes;
    int count;
    PlayerId ids[LEDGER_NODES];
    Account accounts[LEDGER_NODES];
} Ledger;

void ledger_join(Ledger *ledger, PlayerId id);
// What is on its screen before a tick. For a rider, that is before its lead's.
void ledger_note_threats(Ledger *ledger, int node, const World *world);
void ledger_before_tick(Ledger *ledger, int node, const World *world);
void ledger_event(Ledger *ledger, int node, const World *world, const Event *event);
void ledger_sent(Ledger *ledger, int node, size_t bytes, int64_t time_ms);
// Once the game has settled, for each node that is still in it.
void ledger_audit(Ledger *ledger, int node, const World *world);
#endif
