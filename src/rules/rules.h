// rules/rules.h: all that a rule set decides. docs/rules.md gives the file format.
#ifndef BZ_RULES_RULES_H
#define BZ_RULES_RULES_H
#include "base/buffer.h"
#include "base/error.h"
#include "rules/pickup.h"

// Everything moves in fixed steps, so that a seed gives one game.
enum { TICK_MS = 20, RULES_MAX_FILE_BYTES = 64 * 1024, RULES_MAX_CRATES = 32 };
#define TICK_S (TICK_MS / 1000.0f)

typedef enum { TANK_REGULAR, TANK_SUPER, TANK_STEALTH, TANK_RUNNER } TankKind;
enum { TANK_KINDS = 4 };
extern const char *const tank_kind_names[TANK_KINDS];

typedef struct {
    int points;
    float speed_mps, turn_dps;
    float guided_turn_dps; // 0: this tank has no guided missile
} TankRules;

// Of a solo game. Brisk shortens every reload, the robots' too; fast is -fast.
typedef enum { PACE_CLASSIC, PACE_BRISK, PACE_FAST } Pace;
enum { PACES = 3 };

typedef struct Mode Mode;

typedef struct {
    const Mode *mode; // NULL is the classic one
    TankRules tanks[TANK_KINDS];
    float track_response_s; // from a standstill to full speed
    float viewer_speed_mps;
    float missile_speed_mps, missile_life_s, reload_s;
    float guided_speed_mps, guided_reload_s;
    int ricochets;
    float mine_radius_m, mine_blast_radius_m;
    float flag_reach_m;
    int capture_points, capture_bonus, carrier_points;
    int death_cost_percent; // of the destroyed tank's own value
    float respawn_s;
    float radar_range_m;           // 0: the whole arena
    int time_limit_s, score_limit; // of a round; 0: none
    int kills_per_level;           // in solo

    // The rest is all 0 in the classic game.
    float field_m;       // tanks start, and crates lie, in a square so wide; 0: anywhere
    float jump_height_m; // 0: tanks do not jump
    float jump_time_s;   // from the ground back to the ground
    float jump_rest_s;   // between a landing and the next jump
    float guard_s;       // a new tank cannot be hurt for so long, unless it fires
    int first_pickup;    // the PickupKind that it holds
    int crates;          // how many pick-ups lie about
    float crate_return_s;
    PickupRules pickups[PICKUP_KINDS];
    int points_per_s; // for keeping to the mode's aim
    int bonus_points; // for winning its prize
    float zone_radius_m;
    int zone_time_s;
} Rules;

// Reads a rule set. Values that it leaves out come from `base`; with no base, all are required.
bool rules_parse(Rules *rules, const Rules *base, const char *name, Bytes text, Error *error);
// Writes every value, in the one form that names the rule set on the network.
void rules_write(const Rules *rules, Buffer *out);

// The rules as -fast plays them: six times the pace over the same distances.
Rules rules_fast(Rules rules);
// The rules as -brisk plays them: with short reloads.
Rules rules_brisk(Rules rules);
// The rules as -solo plays them, with or without -kids.
Rules rules_solo(Rules rules, bool kids);

// The same for both kinds of missile.
static inline float rules_range_m(const Rules *rules) {
    return rules->missile_speed_mps * rules->missile_life_s;
}

// That kind if the game has it, and otherwise none.
static inline PickupKind rules_allowed(const Rules *rules, PickupKind kind) {
    return rules->pickups[kind].time_s > 0 ? kind : PICKUP_NONE;
}

// The power of `kind`, if that is what is held; otherwise 1.
static inline float rules_boost(const Rules *rules, PickupKind held, PickupKind kind) {
    return held == kind ? rules->pickups[kind].power : 1;
}
#endif
