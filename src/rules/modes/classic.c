// rules/modes/classic.c: the game of bz(6D). Red and blue fight for each other's flags, and
// neutrals fight everyone.
#include "rules/mode.h"

static bool are_foes(const World *world, Side a, Side b) {
    (void)world;
    return !team_mates(a.team, b.team);
}

static int points(const World *world, Deed deed, TankKind tank) {
    const Rules *rules = world->rules;
    const int value = rules->tanks[tank].points;
    switch (deed) {
    case DEED_KILL:
        return value;
    case DEED_ALLY_KILL:
        return -value;
    case DEED_DEATH:
        return -value * rules->death_cost_percent / 100;
    case DEED_CAPTURE:
        return rules->capture_bonus - value;
    }
    return 0;
}

static int64_t team_points(const Rules *rules, TeamRecord record) {
    return (record.captures - record.losses) * rules->capture_points +
           record.rescues * rules->carrier_points;
}

static bool has_rounds(const Rules *rules) {
    return rules->time_limit_s || rules->score_limit;
}

static bool round_ends(const World *world, const Player *player, uint32_t played_ms) {
    const Rules *rules = world->rules;
    return (rules->time_limit_s && played_ms / 1000 >= (unsigned)rules->time_limit_s) ||
           (rules->score_limit && player->score >= rules->score_limit);
}

static int32_t claim(const World *world, const Player *player) {
    (void)world;
    return player->score;
}

const Mode mode_classic = {
    .name = "classic",
    .has_flags = true,
    .has_teams = true,
    .are_foes = are_foes,
    .points = points,
    .team_points = team_points,
    .has_rounds = has_rounds,
    .round_ends = round_ends,
    .claim = claim,
};
