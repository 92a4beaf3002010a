#include "rules/missile.h"

#define DRIFT_SHARE 0.2f // of a correction, blended in each tick
#define REBOUND_M 0.01f

float missile_speed_mps(const Missile *missile, const Rules *rules) {
    return missile->guided ? rules->guided_speed_mps : rules->missile_speed_mps;
}

Contact missile_fly(Missile *missile, const Rules *rules, const Arena *arena) {
    Pose *pose = &missile->pose;
    missile->before = *pose;
    const float turn_rad = RADIANS(rules->tanks[missile->tank].guided_turn_dps) * TICK_S;
    pose->heading_rad = angle_wrap(pose->heading_rad - missile->turn * turn_rad);

    const Vec2 ahead = vec_from_angle(pose->heading_rad);
    const float step_m =
        clamp_float(missile_speed_mps(missile, rules) * TICK_S, 0, missile->left_m);
    const Vec2 goal = vec_along(vec_along(pose->at, ahead, step_m), missile->drift_m, DRIFT_SHARE);
    missile->drift_m = vec_scale(missile->drift_m, 1 - DRIFT_SHARE);
    missile->left_m -= step_m;

    const Contact contact = arena_cast(arena, pose->at, goal);
    pose->at = contact.at;
    if (contact.surface == SURFACE_NONE)
        return contact;
    if (missile->guided || missile->bounces >= rules->ricochets) {
        missile->left_m = 0;
        return contact;
    }
    missile->bounces++;
    pose->at = vec_along(contact.at, contact.normal, REBOUND_M);
    pose->heading_rad =
        vec_angle(vec_along(ahead, contact.normal, -2 * vec_dot(ahead, contact.normal)));
    return contact;
}
