// rules/modes/classic.c: the game of bz(6D). Red and blue fight for each other's flags, and
// neutrals fight everyone.
#include "base/language.h"
#include "rules/mode.h"

const Mode mode_classic = {
    .name = "classic",
    .aim = TR_LATER("Destroy your foes, and bring their flag to your base"),
    .has_flags = true,
    .has_teams = true,
    .are_foes = mode_foes_by_team,
    .points = mode_tank_points,
    .team_points = mode_flag_points,
    .has_rounds = mode_has_limits,
    .round_ends = mode_limit_reached,
    .claim = mode_best_score,
};
