// support/bout.h: one match among robots, in the real game, and what came of it.
#ifndef BZ_SUPPORT_BOUT_H
#define BZ_SUPPORT_BOUT_H
#include "rules/event.h"
#include "rules/game.h"

enum { BOUT_MOST_ROBOTS = 8 };

typedef struct {
    int count, levels[2]; // dealt in turn, as the teams are
    bool teams;
    int time_s;   // unless a round ends sooner
    bool brawler; // the first robot ignores the aim, and plays as it would at a party
} BoutLineup;

// While tanks held one kind of pick-up.
typedef struct {
    int ticks, kills, deaths;
} Holding;

typedef struct {
    int ticks;
    int winner; // the seat, or -1 if no round ended
    int events[EVENT_RESET + 1];
    int kills[WEAPONS], friendly_kills;
    Holding holdings[PICKUP_KINDS];
    int32_t scores[BOUT_MOST_ROBOTS];
    // On the hill, as the rabbit, or in any other mode alive.
    int aim_ticks[BOUT_MOST_ROBOTS];
    float longest_halt_s; // that any robot spent alive within a length of one spot
    Vec2 halted_at;
} Bout;

Bout bout_play(const Game *game, BoutLineup lineup, uint64_t seed);
// By any weapon.
int bout_kills(const Bout *bout);
// Whether nobody kept to the mode's aim for longer than the winner.
bool bout_won_by_aim(const Bout *bout);
#endif
