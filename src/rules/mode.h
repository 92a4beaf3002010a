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
} Deed;

// A team's record with the flags in this round.
typedef struct {
    int64_t captures, losses;
    int64_t rescues; // carriers of its own flag that were destroyed
} TeamRecord;

struct Mode {
    const char *name;
    bool has_flags; // unless -noflag takes them away
    bool has_teams; // red and blue, once players choose them, win and lose together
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

extern const Mode mode_classic;
extern const Mode *const modes[];
extern const int mode_count;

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
