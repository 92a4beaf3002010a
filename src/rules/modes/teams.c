// rules/modes/teams.c: red against blue. A kill is a point for the team, which stays when its
// player goes.
#include "base/language.h"
#include "rules/mode.h"

static int64_t team_points(const Rules *rules, TeamRecord record) {
    (void)rules;
    return record.rescues;
}

// The score that ends a round is a team's.
static bool round_ends(const World *world, const Player *player, uint32_t played_ms) {
    const Player team = {.score =
                             team_has_flag(player->team) ? world->team_scores[player->team] : 0};
    return mode_limit_reached(world, &team, played_ms);
}

const Mode mode_teams = {
    .name = "teams",
    .aim = TR_LATER("Red against blue: the team with more kills wins"),
    .has_teams = true,
    .needs_teams = true,
    .are_foes = mode_foes_by_team,
    .points = mode_tank_points,
    .team_points = team_points,
    .has_rounds = mode_has_limits,
    .round_ends = round_ends,
    .claim = mode_best_score,
};
