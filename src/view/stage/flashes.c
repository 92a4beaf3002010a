#include "view/stage/flashes.h"

#include "view/stage/beacon.h"
#include "view/stage/explosion.h"
#include "view/stage/shapes.h"

static bool is_own(const Painter *painter, const Effect *effect) {
    return effect->player && effect->player == painter->scene->camera.inside;
}

// Fast at first.
static float eased(float age) {
    return 1 - (1 - age) * (1 - age);
}

// Rays that fly outwards on a level, so that a driver sees them stream away.
static void paint_rays(Painter *painter, Random seed, vec3s at, float reach_m, Colour colour,
                       float age) {
    enum { RAYS = 18 };
    for (int i = 0; i < RAYS; i++) {
        const vec3s way =
            v3_from_angles(2 * PI * (float)i / RAYS, random_between(&seed, -.1f, .6f));
        const float out_m = 3 + reach_m * eased(age) * random_between(&seed, 0.6f, 1);
        paint_streak(painter, v3_along(at, way, out_m), v3_along(at, way, 0.6f * out_m), 0.2f,
                     colour_veil(colour, fminf(2 - 2 * age, 1)));
    }
}

void paint_thump(Painter *painter, const Effect *effect, float age) {
    enum { CLOUDS = 8 };
    // A driver's own must get out from under the bonnet to be seen.
    const float out_m = 3.5f + (is_own(painter, effect) ? 15.0f : 5.0f) * eased(age);
    const vec3s at = v3_above(effect->pose.at, effect->z_m + 0.15f);
    paint_ripple(painter, at, out_m + 1, 1.5f,
                 colour_veil(colour_of(PALETTE_IVORY), 0.6f * (1 - age)));
    Random random = effect->seed;
    for (int i = 0; i < CLOUDS && effect->kind == EFFECT_LAND; i++) {
        const float heading_rad = effect->pose.heading_rad + 2 * PI * ((float)i + 0.5f) / CLOUDS;
        paint_dust_cloud(painter, (Random){random_next(&random)},
                         v3_along(at, v3_from_angles(heading_rad, 0.03f), out_m), 1.7f, age);
    }
}

void paint_warp(Painter *painter, const Effect *effect, float age) {
    const vec3s centre = v3_above(effect->pose.at, effect->z_m + MISSILE_HEIGHT_M);
    const float radius_m = effect->kind == EFFECT_WARP ? 6 : 2.5f;
    const Colour colour =
        colour_mix(colour_of(PALETTE_IVORY), colour_of(PALETTE_FIELD), eased(age));
    paint_rays(painter, effect->seed, centre, 3 * radius_m, colour, age);
    if (is_own(painter, effect) && effect->kind == EFFECT_WARP) {
        // The picture opens like an iris.
        const Lens *lens = &painter->lens;
        const float half_m = 4 * (float)painter->scene->camera.height_px / lens->focal_px;
        paint_halo(painter, v3_along(lens->eye, lens->ahead, 4), half_m * (0.15f + 1.6f * age),
                   0.15f * half_m, colour_light(colour, 1 - age));
        return;
    }
    paint_halo(painter, centre, radius_m * (0.4f + eased(age)), 0.4f * radius_m,
               colour_light(colour, 1 - age));
    paint_star(painter, centre, 2 * radius_m * (1 - age), age, colour_light(colour, 1 - age));
}

void paint_gain(Painter *painter, const Effect *effect, vec3s tank, float age) {
    const Colour colour = colour_of(pickups[effect->pickup].colour);
    const vec3s centre = v3_along(tank, GLMS_ZUP, MISSILE_HEIGHT_M);
    paint_rays(painter, effect->seed, centre, 16, colour, age);
    paint_ripple(painter, v3_along(tank, GLMS_ZUP, 0.2f), 5 + 16 * eased(age), 2,
                 colour_veil(colour, 1 - age));
    if (!is_own(painter, effect))
        paint_star(painter, centre, 10 * (1 - age), age, colour_light(colour, 1 - age));
}

void paint_parry(Painter *painter, const Effect *effect, vec3s tank, float age) {
    const Colour colour =
        colour_mix(colour_of(PALETTE_IVORY), colour_of(pickups[PICKUP_SHIELD].colour), eased(age));
    const vec3s centre = v3_along(tank, GLMS_ZUP, MISSILE_HEIGHT_M);
    const float radius_m = 6 + 6 * eased(age);
    paint_rays(painter, effect->seed, centre, 18, colour, age);
    if (is_own(painter, effect)) {
        paint_between_hoops(painter, LAYER_GLOW, v3_ground(tank),
                            (Hoop){2 * radius_m, tank.z, colour_light(colour, 1 - age)},
                            (Hoop){.radius_m = 2 * radius_m, .z_m = tank.z + 6});
        return;
    }
    paint_halo(painter, centre, radius_m, 3, colour_veil(colour, 1 - age));
    paint_star(painter, centre, 13 * (1 - age), 0.4f, colour_light(colour, 1 - age));
}
