// rules/modes/party.c: everyone for themselves, whatever their colour.
#include "base/language.h"
#include "rules/mode.h"

const Mode mode_party = {
    .name = "party",
    .aim = TR_LATER("Everyone for themselves: the most kills win"),
    .are_foes = mode_all_foes,
    .points = mode_tank_points,
    .team_points = mode_flag_points,
    .has_rounds = mode_has_limits,
    .round_ends = mode_limit_reached,
    .claim = mode_best_score,
};
