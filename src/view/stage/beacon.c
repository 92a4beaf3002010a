#include "view/stage/beacon.h"

#include "view/stage/badge.h"
#include "view/stage/shapes.h"

#define BEACON_HEIGHT_M 300.0f
#define BADGE_SHARE 0.02f // of the picture's height
#define BADGE_SLOPE 0.2f  // above the horizon

static Vertex on_hoop(Vec2 axis, const Hoop *hoop, Vec2 spoke) {
    return (Vertex){.at = v3_above(vec_along(axis, spoke, hoop->radius_m), hoop->z_m),
                    .colour = hoop->colour};
}

void paint_between_hoops(Painter *painter, LayerKind layer, Vec2 axis, Hoop first, Hoop second) {
    const float radius_m = fmaxf(first.radius_m, second.radius_m);
    const float size_px = painter_size_px(painter, v3_above(axis, first.z_m),
                                          radius_m + fabsf(second.z_m - first.z_m));
    if (size_px < 3)
        return;
    // So many that no side is much more than 15 cm from the true circle.
    const int count = size_px < 40 ? 12 : clamp_int((int)(5.7f * sqrtf(radius_m)), 18, 128);
    Vec2 last = {1, 0};
    for (int i = 1; i <= count; i++) {
        const Vec2 spoke = vec_from_angle(2 * PI * (float)i / (float)count);
        const Vertex corners[] = {on_hoop(axis, &first, last), on_hoop(axis, &first, spoke),
                                  on_hoop(axis, &second, spoke), on_hoop(axis, &second, last)};
        if (painter_size_px(painter, corners[0].at,
                            glms_vec3_distance(corners[0].at, corners[2].at)) > 0)
            paint_polygon(painter, layer, corners, COUNT(corners));
        last = spoke;
    }
}

void paint_halo(Painter *painter, vec3s at, float radius_m, float width_m, Rgba colour) {
    const float size_px = painter_size_px(painter, at, radius_m);
    if (size_px < 2 || size_px > (float)painter->scene->camera.height_px)
        return;
    const int count = size_px < 12 ? 10 : size_px < 60 ? 18 : 30;
    const float inner = fmaxf(1 - fmaxf(width_m / radius_m, 2.5f / size_px), 0);
    vec3s rim[POLYGON_MAX_CORNERS];
    shape_ring(at, glms_vec3_scale(painter->lens.right, radius_m),
               glms_vec3_scale(painter->lens.up, radius_m), count, rim);
    for (int a = count - 1, b = 0; b < count; a = b++) {
        const Vertex corners[] = {{.at = rim[a], .colour = colour},
                                  {.at = rim[b], .colour = colour},
                                  {.at = glms_vec3_lerp(at, rim[b], inner)},
                                  {.at = glms_vec3_lerp(at, rim[a], inner)}};
        paint_polygon(painter, LAYER_GLOW, corners, COUNT(corners));
    }
}

void paint_beacon(Painter *painter, vec3s foot, float radius_m, Colour colour, const Glyph *glyph) {
    const Lens *lens = &painter->lens;
    const float pixel_m = painter_pixel_m(painter, foot);
    const float away_m = vec_distance(v3_ground(foot), v3_ground(lens->eye));
    const float pulse = 0.85f + 0.15f * painter_wave(painter, 0.8, 0);
    const float nearly = clamp_float(away_m / (8 * radius_m) - 0.5f, 0, 1); // it would blind
    const vec3s top = v3_along(foot, GLMS_ZUP, BEACON_HEIGHT_M);
    if (nearly > 0)
        paint_streak(painter, foot, top, fmaxf(radius_m, 8 * pixel_m),
                     colour_veil(colour, 0.8f * pulse * nearly));
    if (away_m > 3)
        paint_streak(painter, foot, glms_vec3_lerp(foot, top, 0.5f), 0.15f,
                     colour_light(colour_of(PALETTE_IVORY), 0.8f));
    if (!glyph)
        return;
    const bool from_above = lens->ahead.z < -0.9f;
    const float rise_m = from_above ? 10 : clamp_float(BADGE_SLOPE * away_m, 4, 70);
    const vec3s at = v3_along(foot, GLMS_ZUP, rise_m);
    const float least_m =
        BADGE_SHARE * (float)painter->scene->camera.height_px * painter_pixel_m(painter, at);
    if (away_m > 12)
        paint_badge(painter, glyph, colour, at, fmaxf(1, least_m));
}
