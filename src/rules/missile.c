#include "rules/missile.h"

#define DRIFT_SHARE 0.2f // of a correction, blended in each tick
#define REBOUND_M 0.01f
#define BOUNCE_RANGE 2.0f // times the usual

float missile_speed_mps(const Missile *missile, const Rules *rules) {
    return missile->guided
               ? rules->guided_speed_mps
               : rules->missile_speed_mps * rules_boost(rules, missile->pickup, PICKUP_LASER);
}

float missile_range_m(const Missile *missile, const Rules *rules) {
    if (missile->pickup == PICKUP_SHOCK)
        return rules->pickups[PICKUP_SHOCK].power;
    return rules_range_m(rules) * rules_boost(rules, missile->pickup, PICKUP_PIERCE) *
           (missile->pickup == PICKUP_BOUNCE ? BOUNCE_RANGE : 1);
}

static int most_bounces(const Missile *missile, const Rules *rules) {
    if (missile->guided || missile->pickup == PICKUP_LASER || missile->pickup == PICKUP_PIERCE)
        return 0;
    return rules->ricochets +
           (missile->pickup == PICKUP_BOUNCE ? (int)rules->pickups[PICKUP_BOUNCE].power : 0);
}

static float turn_dps(const Missile *missile, const Rules *rules) {
    return missile->pickup == PICKUP_HOMING ? rules->pickups[PICKUP_HOMING].power
                                            : rules->tanks[missile->tank].guided_turn_dps;
}

// One that comes down skims what it meets from above: the ground, or a roof.
static void climb(Missile *missile, const Arena *arena, float step_m) {
    const float floor_m = arena_floor_m(arena, missile->pose.at, 0, missile->z_m);
    missile->z_m = fmaxf(floor_m, missile->z_m + missile->slope * step_m);
}

float missile_z_at(const Missile *missile, Vec2 point) {
    const Vec2 from = missile->before.at, abreast = vec_nearest_on(from, missile->pose.at, point);
    return fmaxf(missile->before_z_m + missile->slope * vec_distance(from, abreast),
                 fminf(missile->before_z_m, missile->z_m));
}

static Contact travel(Missile *missile, Vec2 goal, const Arena *arena) {
    const float z_m = missile->pickup == PICKUP_PIERCE
                          ? INFINITY
                          : fmaxf(missile->before_z_m, missile->z_m) + MISSILE_HEIGHT_M;
    const Contact contact = arena_cast_at(arena, missile->pose.at, goal, z_m);
    Transit transit;
    missile->in_transit = missile->z_m <= TELEPORTER_HEIGHT_M &&
                          teleport_crossed(arena, missile->pose.at,
                                           (Pose){contact.at, missile->pose.heading_rad}, &transit);
    if (!missile->in_transit)
        return contact;
    missile->exit = transit.exit;
    missile->drift_m = (Vec2){0};
    return (Contact){SURFACE_TELEPORTER, transit.entry, vec_unit(vec_sub(missile->pose.at, goal))};
}

Contact missile_fly(Missile *missile, const Rules *rules, const Arena *arena) {
    Pose *pose = &missile->pose;
    if (missile->in_transit)
        *pose = missile->exit;
    missile->before = *pose;
    missile->before_z_m = missile->z_m;
    const float step_m =
        clamp_float(missile_speed_mps(missile, rules) * TICK_S, 0, missile->left_m);
    missile->left_m -= step_m;
    if (missile->pickup == PICKUP_SHOCK)
        return (Contact){.surface = SURFACE_NONE, .at = pose->at};

    const float turn_rad = RADIANS(turn_dps(missile, rules)) * TICK_S;
    pose->heading_rad = angle_wrap(pose->heading_rad - missile->turn * turn_rad);
    const Vec2 ahead = vec_from_angle(pose->heading_rad);
    const Vec2 goal = vec_along(vec_along(pose->at, ahead, step_m), missile->drift_m, DRIFT_SHARE);
    missile->drift_m = vec_scale(missile->drift_m, 1 - DRIFT_SHARE);
    if (missile->slope != 0)
        climb(missile, arena, step_m);

    const Contact contact = travel(missile, goal, arena);
    pose->at = contact.at;
    if (contact.surface == SURFACE_NONE || contact.surface == SURFACE_TELEPORTER)
        return contact;
    if (missile->bounces >= most_bounces(missile, rules)) {
        missile->left_m = 0;
        return contact;
    }
    missile->bounces++;
    pose->at = vec_along(contact.at, contact.normal, REBOUND_M);
    pose->heading_rad =
        vec_angle(vec_along(ahead, contact.normal, -2 * vec_dot(ahead, contact.normal)));
    return contact;
}
