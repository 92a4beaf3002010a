#include "view/stage/missiles.h"

#include "view/stage/shapes.h"
#include "view/stage/tanks.h"

#define TRAIL_M 42.0f

static void paint_body(Painter *painter, const Missile *missile, Pose pose) {
    const Frame frame = frame_at(pose, MISSILE_HEIGHT_M);
    const float radius_m = missile->guided ? 0.34f : 0.24f;
    vec3s tail[5], neck[5];
    shape_ring(frame_point(&frame, -1.1f, 0, 0), glms_vec3_scale(frame.left, radius_m),
               glms_vec3_scale(frame.up, radius_m), COUNT(tail), tail);
    for (int i = 0; i < COUNT(neck); i++)
        neck[i] = v3_along(tail[i], frame.ahead, 1.3f);
    const Finish casing = {.colour = colour_of(PALETTE_IVORY), .glow = 0.7f};
    paint_solid(painter, tail, neck, COUNT(tail), casing);
    paint_spike(painter, neck, COUNT(neck), frame_point(&frame, 1, 0, 0),
                tank_finish(COAT_TEAM, missile->team));
}

// Back to the gun or to the last bounce, whichever is nearer.
static float trail_m(const Missile *missile, Pose pose, const Arena *arena) {
    const Vec2 end = vec_along(pose.at, vec_from_angle(pose.heading_rad), -TRAIL_M);
    if (missile->bounces > 0)
        return vec_distance(pose.at, arena_cast(arena, pose.at, end).at);
    return clamp_float(vec_distance(pose.at, missile->origin) - TANK_MUZZLE_M, 0, TRAIL_M);
}

// Smoke that hangs where it was made. Behind a guided missile it follows the present turn.
static void paint_smoke(Painter *painter, const Missile *missile, Pose pose, float length_m,
                        const Rules *rules) {
    const float gap_m = 4.5f;
    const float bend_rad_per_m = missile->turn *
                                 RADIANS(rules->tanks[missile->tank].guided_turn_dps) /
                                 missile_speed_mps(missile, rules);
    const float first_m = fmodf(vec_distance(pose.at, missile->origin), gap_m);
    for (int i = 0; first_m + gap_m * (float)i < length_m; i++) {
        const float back_m = first_m + gap_m * (float)i, age = back_m / TRAIL_M;
        const Vec2 chord = vec_from_angle(pose.heading_rad + bend_rad_per_m * back_m / 3);
        const vec3s at =
            v3_above(vec_along(pose.at, chord, -back_m - 1.5f), MISSILE_HEIGHT_M + age);
        paint_glow(painter, at, 0.5f + 1.1f * age,
                   colour_veil(colour_of(PALETTE_IVORY), 0.5f * (1 - age)));
    }
}

static void paint_missile(Painter *painter, const Missile *missile, const Snapshot *snapshot) {
    const Pose pose = pose_mix(missile->before, missile->pose, snapshot->tick_share);
    const vec3s at = v3_above(pose.at, MISSILE_HEIGHT_M);
    const bool in_gun = missile->bounces == 0 && !missile->guided &&
                        vec_distance(pose.at, missile->origin) < TANK_MUZZLE_M;
    const bool ridden = missile->guided && missile->owner == painter->scene->camera.riding &&
                        vec_distance(pose.at, painter->scene->camera.pose.at) < 4;
    if (in_gun || ridden || painter_size_px(painter, at, TRAIL_M) == 0)
        return;
    const float pixel_m = painter_pixel_m(painter, at);
    const float length_m = trail_m(missile, pose, &snapshot->game.arena);
    const vec3s back = v3_from_angles(pose.heading_rad + PI, 0);
    const Colour team = colour_of(palette_team(missile->team));
    const Colour flame = colour_of(missile->guided ? PALETTE_EMBER : PALETTE_GOLD);
    paint_streak(painter, at, v3_along(at, back, length_m), 0.6f, colour_veil(team, 0.85f));
    if (pixel_m < 0.15f) {
        paint_body(painter, missile, pose);
        paint_smoke(painter, missile, pose, length_m, &snapshot->rules);
        paint_pool(painter, pose.at, 4.5f, colour_light(flame, 0.4f));
        paint_streak(painter, at, v3_along(at, back, length_m / 3), 0.32f,
                     colour_light(colour_of(PALETTE_IVORY), 1));
    }
    const float size_m = fmaxf(1.7f, 7 * pixel_m) * (1 + 0.1f * painter_wave(painter, 13, 0));
    paint_glow(painter, at, size_m, colour_veil(colour_mix(flame, team, 0.4f), 0.9f));
    paint_glow(painter,
               v3_along(at, glms_vec3_normalize(glms_vec3_sub(painter->lens.eye, at)), 1.2f),
               size_m / 2, colour_light(colour_of(PALETTE_IVORY), 1));
}

void paint_missiles(Painter *painter, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->world.missile_count; i++)
        paint_missile(painter, &snapshot->world.missiles[i], snapshot);
}
