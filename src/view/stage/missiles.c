#include "view/stage/missiles.h"

#include "view/stage/beacon.h"
#include "view/stage/livery.h"
#include "view/stage/shapes.h"
#include "view/stage/tanks.h"

#define TRAIL_M 42.0f
#define LEAST_REACH_PX 3.0f // in a crowd, no shot is drawn where a tank would be shorter

// A missile as it looks at one moment.
typedef struct {
    const Missile *missile;
    const Rules *rules;
    Frame frame;
    float flown_m, trail_m, pixel_m;
    Colour owner, flame;
} Shot;

Frame missile_frame(const Missile *missile, const Arena *arena, float tick_share) {
    const Pose pose = pose_mix(missile->before, missile->pose, tick_share);
    const bool skims = missile->slope < 0 &&
                       missile->z_m <= arena_floor_m(arena, missile->pose.at, 0, missile->z_m);
    const float slope = skims ? 0 : missile->slope;
    const float z_m = missile->z_m - slope * vec_distance(pose.at, missile->pose.at);
    const Frame level = frame_at(pose, z_m + MISSILE_HEIGHT_M);
    return slope == 0 ? level : frame_turned(level, level.left, -atanf(slope));
}

static float flown_m(const Missile *missile, Vec2 at, const Rules *rules) {
    return missile_range_m(missile, rules) - missile->left_m - vec_distance(at, missile->pose.at);
}

// How far back from `at` the path crosses a doorway, or INFINITY.
static float since_teleporter_m(const Teleporter *teleporter, Vec2 at, Vec2 back) {
    const Vec2 span = vec_from_angle(RADIANS(teleporter->turn_deg));
    const Vec2 gap = vec_sub(teleporter->at, at);
    const float slant = vec_cross(back, span);
    if (fabsf(vec_cross(gap, back)) >= fabsf(slant) * teleporter->width_m / 2)
        return INFINITY;
    const float back_m = vec_cross(gap, span) / slant;
    return back_m > 0.1f ? back_m : INFINITY; // at 0 it is going in
}

float missile_trail_m(const Missile *missile, const Frame *frame, const World *world,
                      float most_m) {
    const Arena *arena = world->arena;
    const Vec2 at = v3_ground(frame->origin);
    const Vec2 back = vec_scale(vec_unit(v3_ground(frame->ahead)), -1);
    float length_m = clamp_float(flown_m(missile, at, world->rules) - TANK_MUZZLE_M, 0, most_m);
    for (int i = 0; i < arena->teleporter_count && missile->z_m <= TELEPORTER_HEIGHT_M; i++)
        length_m = fminf(length_m, since_teleporter_m(&arena->teleporters[i], at, back));
    if (missile->bounces == 0)
        return length_m;
    return vec_distance(
        at, arena_cast_at(arena, at, vec_along(at, back, length_m), frame->origin.z).at);
}

// Where it was so far back, if it has kept to its present turn.
static vec3s wake_point(const Shot *shot, float back_m) {
    const Missile *missile = shot->missile;
    const float turn_dps = missile->pickup == PICKUP_HOMING
                               ? shot->rules->pickups[PICKUP_HOMING].power
                               : shot->rules->tanks[missile->tank].guided_turn_dps;
    const float bend_rad_per_m =
        missile->turn * RADIANS(turn_dps) / missile_speed_mps(missile, shot->rules);
    const Vec2 chord = vec_from_angle(bend_rad_per_m * back_m / 3);
    return frame_point(&shot->frame, -back_m * chord.x, -back_m * chord.y, 0);
}

static void paint_body(Painter *painter, const Shot *shot) {
    const Frame *frame = &shot->frame;
    const float radius_m = shot->missile->guided ? 0.34f : 0.24f;
    vec3s tail[5], neck[5];
    shape_ring(frame_point(frame, -1.1f, 0, 0), glms_vec3_scale(frame->left, radius_m),
               glms_vec3_scale(frame->up, radius_m), COUNT(tail), tail);
    for (int i = 0; i < COUNT(neck); i++)
        neck[i] = v3_along(tail[i], frame->ahead, 1.3f);
    const Finish casing = {.colour = colour_of(PALETTE_IVORY), .glow = 0.7f};
    paint_solid(painter, tail, neck, COUNT(tail), casing);
    paint_spike(painter, neck, COUNT(neck), frame_point(frame, 1, 0, 0),
                tank_finish(COAT_TEAM, shot->owner));
}

// Smoke that hangs where it was made.
static void paint_smoke(Painter *painter, const Shot *shot) {
    const float gap_m = 4.5f, first_m = fmodf(shot->flown_m, gap_m);
    for (int i = 0; first_m + gap_m * (float)i < shot->trail_m; i++) {
        const float back_m = first_m + gap_m * (float)i, age = back_m / TRAIL_M;
        paint_glow(painter, v3_along(wake_point(shot, back_m + 1.5f), GLMS_ZUP, age),
                   0.5f + 1.1f * age, colour_veil(colour_of(PALETTE_IVORY), 0.5f * (1 - age)));
    }
}

static void paint_head(Painter *painter, const Shot *shot, float least_m) {
    const vec3s at = shot->frame.origin;
    const float size_m =
        fmaxf(least_m, 7 * shot->pixel_m) * (1 + 0.1f * painter_wave(painter, 13, 0));
    paint_glow(painter, at, size_m, colour_veil(colour_mix(shot->flame, shot->owner, 0.4f), 0.9f));
    paint_glow(painter,
               v3_along(at, glms_vec3_normalize(glms_vec3_sub(painter->lens.eye, at)), 1.2f),
               size_m / 2, colour_light(colour_of(PALETTE_IVORY), 1));
}

static void paint_trail(Painter *painter, const Shot *shot, float share, float radius_m,
                        Rgba colour) {
    paint_streak(painter, shot->frame.origin,
                 frame_point(&shot->frame, -shot->trail_m * share, 0, 0), radius_m, colour);
}

static void paint_shell(Painter *painter, const Shot *shot) {
    paint_trail(painter, shot, 1, 0.6f, colour_veil(shot->owner, 0.85f));
    if (shot->pixel_m < 0.15f) {
        paint_body(painter, shot);
        paint_smoke(painter, shot);
        if (shot->missile->z_m == 0)
            paint_pool(painter, v3_ground(shot->frame.origin), 4.5f,
                       colour_light(shot->flame, 0.4f));
        paint_trail(painter, shot, 1.0f / 3, 0.32f, colour_light(colour_of(PALETTE_IVORY), 1));
    }
    paint_head(painter, shot, 1.7f);
}

// Short and smokeless, for there are many at once.
static void paint_tracer(Painter *painter, const Shot *shot) {
    paint_trail(painter, shot, 0.45f, 0.55f, colour_veil(shot->flame, 1));
    paint_trail(painter, shot, 0.2f, 0.25f, colour_light(colour_of(PALETTE_IVORY), 1));
    paint_head(painter, shot, 1.2f);
}

// Hollow, with a wake of rings.
static void paint_ghost(Painter *painter, const Shot *shot) {
    const float gap_m = 7, first_m = fmodf(shot->flown_m, gap_m);
    const float radius_m = fmaxf(1.1f, 5 * shot->pixel_m);
    const Colour pale = pale_against_ground(painter, shot->flame);
    paint_trail(painter, shot, 1, 0.3f, colour_veil(shot->owner, 0.6f));
    paint_halo(painter, shot->frame.origin, radius_m, radius_m, colour_veil(pale, 1));
    for (int i = 0; first_m + gap_m * (float)i < shot->trail_m; i++) {
        const float back_m = first_m + gap_m * (float)i, age = back_m / TRAIL_M;
        paint_halo(painter, wake_point(shot, back_m), radius_m * (0.8f + age), 0.35f,
                   colour_veil(pale, 0.8f * (1 - age)));
    }
}

// It corkscrews along its bend.
static void paint_seeker(Painter *painter, const Shot *shot) {
    enum { COILS = 14 };
    vec3s last = shot->frame.origin;
    for (int i = 1; i <= COILS; i++) {
        const float age = (float)i / COILS, back_m = age * shot->trail_m;
        const Vec2 coil = vec_scale(vec_from_angle(0.45f * (shot->flown_m - back_m)), sqrtf(age));
        const vec3s at = v3_along(v3_along(wake_point(shot, back_m), shot->frame.left, coil.x),
                                  GLMS_ZUP, coil.y);
        paint_streak(painter, last, glms_vec3_lerp(last, at, 1.6f), 0.4f,
                     colour_veil(shot->flame, 1.05f - age));
        last = at;
    }
    if (shot->pixel_m < 0.15f)
        paint_body(painter, shot);
    paint_head(painter, shot, 1.7f);
}

// A spinning ball.
static void paint_bouncer(Painter *painter, const Shot *shot) {
    const float radius_m = fmaxf(0.75f, 3 * shot->pixel_m);
    const Frame ball =
        frame_scaled(frame_turned(shot->frame, shot->frame.left, shot->flown_m / 6), radius_m);
    paint_trail(painter, shot, 1, 0.6f, colour_veil(shot->flame, 0.85f));
    paint_ball(painter, &ball, (Finish){.colour = shot->flame, .glow = 0.6f, .heart = 0.8f});
    paint_star(painter, ball.origin, 3 * radius_m, shot->flown_m / 9, colour_light(shot->owner, 1));
}

// A dome, brightest at its foot, where it kills.
static void paint_wave(Painter *painter, const Missile *missile, const Snapshot *snapshot) {
    const Rules *rules = &snapshot->rules;
    const float to_come_m = missile_speed_mps(missile, rules) * TICK_S * (1 - snapshot->tick_share);
    const float radius_m = fmaxf(missile_wave_m(missile, rules) - to_come_m, 0.1f);
    const float left = clamp_float(4 - 3.6f * radius_m / missile_range_m(missile, rules), 0, 1);
    const Colour colour = colour_of(pickups[PICKUP_SHOCK].colour);
    const Rgba bright = colour_veil(colour_mix(colour, colour_of(PALETTE_IVORY), 0.3f), left);
    const float z_m = missile->z_m;
    paint_between_hoops(painter, LAYER_GLOW, missile->origin, (Hoop){radius_m, z_m, bright},
                        (Hoop){.radius_m = radius_m, .z_m = z_m + 0.12f * radius_m});
    paint_between_hoops(painter, LAYER_GLOW, missile->origin,
                        (Hoop){radius_m, z_m, colour_veil(colour, 0.8f * left)},
                        (Hoop){.radius_m = 0.8f * radius_m, .z_m = z_m});
    for (int ring = 1; ring <= 3; ring++) {
        const Vec2 rim = vec_scale(vec_from_angle(0.36f * (float)ring), radius_m);
        const Vec2 fade = vec_scale(vec_from_angle(0.36f * (float)ring - 0.07f), radius_m);
        paint_between_hoops(painter, LAYER_GLOW, missile->origin,
                            (Hoop){rim.x, z_m + 0.6f * rim.y, colour_veil(colour, 0.9f * left)},
                            (Hoop){.radius_m = fade.x, .z_m = z_m + 0.6f * fade.y});
    }
}

// Those that are left out are plain shells.
static void (*const looks[PICKUP_KINDS])(Painter *painter, const Shot *shot) = {
    [PICKUP_RAPID] = paint_tracer,  [PICKUP_SPREAD] = paint_tracer,  [PICKUP_PIERCE] = paint_ghost,
    [PICKUP_HOMING] = paint_seeker, [PICKUP_BOUNCE] = paint_bouncer,
};

static Colour owner_colour(const World *world, const Missile *missile) {
    const Player *owner =
        livery_is_personal(world->rules) ? world_player(world, missile->owner) : NULL;
    return colour_of(owner ? livery_of(world, owner) : palette_team(missile->team));
}

// In a crowd, all but the nearest are a dash, and the furthest a spark.
typedef enum { SHOT_WHOLE, SHOT_DASH, SHOT_SPARK } ShotDetail;

static void paint_spark(Painter *painter, const Shot *shot) {
    paint_glow(painter, shot->frame.origin, fmaxf(1, 3 * shot->pixel_m),
               colour_veil(shot->flame, 1));
}

static void paint_missile(Painter *painter, const Missile *missile, const Snapshot *snapshot,
                          ShotDetail detail) {
    Shot shot = {.missile = missile,
                 .rules = &snapshot->rules,
                 .frame = missile_frame(missile, &snapshot->game.arena, snapshot->tick_share)};
    const Vec2 at = v3_ground(shot.frame.origin);
    shot.flown_m = flown_m(missile, at, shot.rules);
    const bool in_gun = missile->bounces == 0 && !missile->guided && shot.flown_m < TANK_MUZZLE_M;
    const bool ridden = missile->guided && missile->owner == painter->scene->camera.riding &&
                        vec_distance(at, painter->scene->camera.pose.at) < 4;
    if (in_gun || ridden || painter_size_px(painter, shot.frame.origin, TRAIL_M) == 0)
        return;
    const bool special = looks[missile->pickup] && !missile->guided;
    shot.pixel_m = painter_pixel_m(painter, shot.frame.origin);
    shot.flame = colour_of(special           ? pickups[missile->pickup].colour
                           : missile->guided ? PALETTE_EMBER
                                             : PALETTE_GOLD);
    if (detail != SHOT_SPARK) {
        shot.trail_m = missile_trail_m(missile, &shot.frame, &snapshot->world, TRAIL_M);
        shot.owner = owner_colour(&snapshot->world, missile);
    }
    if (detail == SHOT_DASH)
        paint_trail(painter, &shot, 0.3f, 0.5f, colour_veil(shot.owner, 0.85f));
    if (detail == SHOT_WHOLE)
        (special ? looks[missile->pickup] : paint_shell)(painter, &shot);
    else
        paint_spark(painter, &shot);
}

// The viewer's own shots count as the nearest.
static int nearest_in_view(const Painter *painter, const World *world, Visible *visible) {
    int count = 0;
    for (int i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        const vec3s at = v3_above(missile->pose.at, missile->z_m + MISSILE_HEIGHT_M);
        const bool own = missile->owner == painter->scene->camera.inside;
        if (missile->pickup != PICKUP_SHOCK && missile->pickup != PICKUP_LASER &&
            painter_size_px(painter, at, TANK_LENGTH_M) > LEAST_REACH_PX)
            visible[count++] = (Visible){i, own ? 0 : painter_pixel_m(painter, at)};
    }
    visible_sort(visible, count);
    return count;
}

static void paint_volley(Painter *painter, const Snapshot *snapshot) {
    enum { WHOLE = 5, DASHES = 50, SPARKS = 300 };
    Visible visible[WORLD_MAX_MISSILES];
    const int count = min_int(nearest_in_view(painter, &snapshot->world, visible), SPARKS);
    for (int i = count - 1; i >= 0; i--)
        paint_missile(painter, &snapshot->world.missiles[visible[i].index], snapshot,
                      i < WHOLE    ? SHOT_WHOLE
                      : i < DASHES ? SHOT_DASH
                                   : SHOT_SPARK);
}

void paint_missiles(Painter *painter, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->world.missile_count; i++) {
        const Missile *missile = &snapshot->world.missiles[i];
        if (missile->pickup == PICKUP_SHOCK)
            paint_wave(painter, missile, snapshot);
        else if (missile->pickup != PICKUP_LASER && !painter->crowded)
            paint_missile(painter, missile, snapshot, SHOT_WHOLE);
    }
    if (painter->crowded)
        paint_volley(painter, snapshot);
}
