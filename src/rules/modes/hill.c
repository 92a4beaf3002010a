// rules/modes/hill.c: a circle moves about the field, and those who are in it share its points.
#include "base/language.h"
#include "rules/mode.h"
#include "rules/spawn.h"

// So near the middle, and no further, that anyone has time to get there.
#define ROAMS_M 190.0f

static Vec2 stop(const World *world, uint32_t number) {
    // Each stop is a good way further round the middle than the last.
    const float angle_rad =
        (float)(((uint32_t)world->round.number * 7 + number) % 144) * RADIANS(137.5f);
    const float out_m = fminf(ROAMS_M, spawn_field_m(world) * 0.3f) * (number % 3 ? 1 : 0.4f);
    return spawn_near(world->arena, vec_scale(vec_from_angle(angle_rad), out_m));
}

static Zone zone(const World *world, uint32_t played_ms) {
    const uint32_t stay_ms = (uint32_t)world->rules->zone_time_s * 1000;
    const uint32_t number = stay_ms ? played_ms / stay_ms : 0;
    return (Zone){.kind = ZONE_HILL,
                  .at = stop(world, number),
                  .radius_m = world->rules->zone_radius_m,
                  .next = stop(world, number + (stay_ms > 0)),
                  .left_s = stay_ms ? (float)(stay_ms - played_ms % stay_ms) / 1000 : 0};
}

static int points(const World *world, Deed deed, TankKind tank) {
    if (deed != DEED_SECOND || !zone_holds(&world->zone, world_self(world)->tank.pose.at))
        return mode_tank_points(world, deed, tank);
    const int sharers = max_int(1, mode_tanks_in_zone(world));
    return (world->rules->points_per_s + sharers - 1) / sharers;
}

const Mode mode_hill = {
    .name = "hill",
    .aim = TR_LATER("Hold the hill: its points are shared by all who are in it"),
    .zone = zone,
    .are_foes = mode_all_foes,
    .points = points,
    .team_points = mode_flag_points,
    .has_rounds = mode_has_limits,
    .round_ends = mode_limit_reached,
    .claim = mode_best_score,
};
