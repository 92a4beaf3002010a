// rules/mode.h: a kind of match: who is a foe, what scores, when a round ends and who has won. A
// new one is a file in rules/modes/ and a row in rules/mode.c, and a rule set picks it by name.
//
// Each peer asks these of its own world, so an answer may rest only on what that holds.
#ifndef BZ_RULES_MODE_H
#define BZ_RULES_MODE_H
#include "rules/world.h"

// Whom a tank, a missile or a mine fights for.
typedef struct {
    PlayerId id;
    Team team;
} Side;

typedef enum {
    DEED_KILL,      // `tank` is the victim's
    DEED_ALLY_KILL, // the same, of one who was no foe
    DEED_DEATH,     // `tank` is this player's, as it is for a capture
    DEED_CAPTURE,
    DEED_PRIZE,   // a kill of the rabbit, in place of DEED_KILL
    DEED_SECOND,  // each second of a round that this player's tank lives
    DEED_OUTLAST, // it is the only one alive as the round ends
} Deed;

// A team's record with the flags in this round.
typedef struct {
    int64_t captures, losses;
    int64_t
        rescues; // carriers of its own flag that were destroyed; or its kills, if those are counted
} TeamRecord;

enum { MODE_ENTRY_MS = 8000 }; // with one life, a round takes players for so long

struct Mode {
    const char *name;
    const char *aim;  // one line, for tr()
    bool has_flags;   // unless -noflag takes them away
    bool has_teams;   // red and blue, once players choose them, win and lose together
    bool needs_teams; // nobody is neutral, and a team scores by its kills
    bool has_rabbit;  // world->rabbit is one of the players
    bool one_life;    // in each round
    // Optional: the mode's circle, so far into this round.
    Zone (*zone)(const World *world, uint32_t played_ms);
    // Of two different players. Mines and robots spare those who are no foes.
    bool (*are_foes)(const World *world, Side a, Side b);
    // What this player gains, or loses.
    int (*points)(const World *world, Deed deed, TankKind tank);
    int64_t (*team_points)(const Rules *rules, TeamRecord record);
    bool (*has_rounds)(const Rules *rules);
    // Whether a player may end the round for all. It asks that of itself, and the others check.
    bool (*round_ends)(const World *world, const Player *player, uint32_t played_ms);
    // A player's claim to the round that has ended. The greatest wins.
    int32_t (*claim)(const World *world, const Player *player);
};

extern const Mode mode_classic, mode_party, mode_teams, mode_hill, mode_survivor, mode_rabbit;
extern const Mode *const modes[];
extern const int mode_count;

// The classic answers, for other modes to share.
bool mode_foes_by_team(const World *world, Side a, Side b);
int mode_tank_points(const World *world, Deed deed, TankKind tank);
int64_t mode_flag_points(const Rules *rules, TeamRecord record);
bool mode_has_limits(const Rules *rules);
bool mode_limit_reached(const World *world, const Player *player, uint32_t played_ms);
int32_t mode_best_score(const World *world, const Player *player);
// And the commonest other one.
bool mode_all_foes(const World *world, Side a, Side b);

// How many tanks are on the field, or of those in its zone.
int mode_tanks_alive(const World *world);
int mode_tanks_in_zone(const World *world);

static inline const Mode *mode_of(const Rules *rules) {
    return rules->mode ? rules->mode : &mode_classic;
}

static inline Side player_side(const Player *player) {
    return (Side){player->id, player->team};
}

static inline Side missile_side(const Missile *missile) {
    return (Side){missile->owner, missile->team};
}

// Whether that side is a foe of this player.
static inline bool mode_is_foe(const World *world, Side side) {
    const Side mine = player_side(world_self(world));
    return side.id != mine.id && mode_of(world->rules)->are_foes(world, mine, side);
}

static inline int mode_points(const World *world, Deed deed, TankKind tank) {
    return mode_of(world->rules)->points(world, deed, tank);
}

// A score stops at the ends of its range, and never wraps round.
static inline int32_t score_add(int32_t score, int64_t points) {
    const int64_t sum = score + points;
    return sum > INT32_MAX ? INT32_MAX : sum < INT32_MIN ? INT32_MIN : (int32_t)sum;
}
#endif
