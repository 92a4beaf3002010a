#include "rules/aim.h"

#include "rules/mode.h"

#define GUN_CONE_RAD RADIANS(16) // wide enough for leading a tank that crosses
#define HOMING_CONE_RAD RADIANS(35)
#define SINKING_SLOPE (-0.08f)
#define STEEPEST_SLOPE 2.0f
#define FULL_TURN_RAD RADIANS(3) // a homing missile turns its hardest when it is so far off

static float bearing_rad(Pose from, const Player *target) {
    return angle_wrap(vec_angle(vec_sub(target->tank.pose.at, from.at)) - from.heading_rad);
}

static const Player *foe_ahead(const World *world, const Missile *missile, float cone_rad) {
    const Vec2 from = missile->pose.at;
    const Player *best = NULL;
    for (const Player *it = world->players; it < world->players + world->player_count; it++) {
        if (!player_on_field(it) || it->id == missile->owner ||
            vec_distance(from, it->tank.pose.at) > missile->left_m)
            continue;
        const float off_rad = fabsf(bearing_rad(missile->pose, it));
        const float z_m = fmaxf(missile->z_m, it->tank.z_m) + MISSILE_HEIGHT_M;
        if (off_rad < cone_rad && !world_cloaks(world, from, it) &&
            mode_of(world->rules)->are_foes(world, missile_side(missile), player_side(it)) &&
            arena_cast_at(world->arena, from, it->tank.pose.at, z_m).surface == SURFACE_NONE) {
            best = it;
            cone_rad = off_rad;
        }
    }
    return best;
}

static float slope_to(const World *world, const Missile *missile, const Player *target) {
    const float rise_m = tank_floor_m(&target->tank, world->arena) - missile->z_m;
    const float run_m = fmaxf(1, vec_distance(missile->pose.at, target->tank.pose.at));
    return clamp_float(rise_m / run_m, -STEEPEST_SLOPE, STEEPEST_SLOPE);
}

float aim_slope(const World *world) {
    if (world->rules->jump_height_m == 0)
        return 0;
    const Player *me = world_self(world);
    const Missile shot = {.owner = me->id,
                          .team = me->team,
                          .pose = me->tank.pose,
                          .z_m = me->tank.z_m,
                          .left_m = rules_range_m(world->rules)};
    const Player *target = foe_ahead(world, &shot, GUN_CONE_RAD);
    return target ? slope_to(world, &shot, target) : shot.z_m > 0 ? SINKING_SLOPE : 0;
}

void aim_home(const World *world, Missile *missile) {
    const Player *target = foe_ahead(world, missile, HOMING_CONE_RAD);
    missile->turn = 0;
    if (!target)
        return;
    missile->turn = clamp_float(-bearing_rad(missile->pose, target) / FULL_TURN_RAD, -1, 1);
    missile->slope = slope_to(world, missile, target);
}
