// rules/modes/rabbit.c: all hunt one, who scores while it lives. Whoever gets it is next.
#include "base/language.h"
#include "rules/mode.h"

static bool are_foes(const World *world, Side a, Side b) {
    return a.id == world->rabbit || b.id == world->rabbit;
}

static int points(const World *world, Deed deed, TankKind tank) {
    if (deed == DEED_PRIZE)
        return world->rules->bonus_points;
    return deed == DEED_SECOND && world_self(world)->id == world->rabbit
               ? world->rules->points_per_s
               : mode_tank_points(world, deed, tank);
}

const Mode mode_rabbit = {
    .name = "rabbit",
    .aim = TR_LATER("Hunt the rabbit, then be it: the rabbit scores while it lives"),
    .has_rabbit = true,
    .are_foes = are_foes,
    .points = points,
    .team_points = mode_flag_points,
    .has_rounds = mode_has_limits,
    .round_ends = mode_limit_reached,
    .claim = mode_best_score,
};
