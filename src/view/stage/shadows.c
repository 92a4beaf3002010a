#include "view/stage/shadows.h"

#include <assert.h>

static Polygon cast_on(const Painter *painter, const vec3s *corners, int count, float floor_m) {
    assert(count < POLYGON_MAX_CORNERS);
    Vec2 cast[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        cast[i] = vec_along(v3_ground(corners[i]), SUN,
                            -painter->look->shadow_per_height *
                                clamp_float(corners[i].z - floor_m, 0, INFINITY));
    return polygon_around(cast, count);
}

// No corner is further than this from the first.
static float span_m(const Polygon *polygon) {
    float most_m = 0;
    for (int i = 1; i < polygon->count; i++)
        most_m = fmaxf(most_m, vec_distance(polygon->corners[0], polygon->corners[i]));
    return most_m;
}

// A shadow is opaque, so the part that falls on a patch is drawn again in that patch's colour.
void paint_shadow(Painter *painter, const vec3s *corners, int count) {
    enum { MOST_PARTS = 8 }; // on the uppermost patches
    const Polygon shadow = cast_on(painter, corners, count, 0);
    paint_ground(painter, shadow.corners, shadow.count, painter->shadow, 1);
    const float reach_m = painter->lot_count > 0 ? span_m(&shadow) : 0;
    Polygon parts[MOST_PARTS];
    const Lot *under[MOST_PARTS];
    int found = 0;
    for (int i = painter->lot_count - 1; i >= 0 && found < MOST_PARTS; i--) {
        const Lot *lot = &painter->lots[i];
        if (!lot_covers(lot, shadow.corners[0], reach_m))
            continue;
        under[found] = lot;
        parts[found] = shadow;
        polygon_clip(&parts[found], lot->corners, COUNT(lot->corners));
        found += parts[found].count >= 3;
    }
    for (int i = found - 1; i >= 0; i--)
        paint_ground(painter, parts[i].corners, parts[i].count, under[i]->shadow,
                     under[i]->kind == GROUND_PLAIN ? 1.0f : 0);
}

void paint_shadow_on(Painter *painter, const vec3s *corners, int count, const Arena *arena,
                     float floor_m) {
    if (floor_m <= 0) {
        paint_shadow(painter, corners, count);
        return;
    }
    const Polygon shadow = cast_on(painter, corners, count, floor_m);
    const float reach_m = span_m(&shadow);
    // Just clear of the roof, by more than the depth buffer can mistake.
    const float above_m = floor_m + 0.02f + painter_pixel_m(painter, corners[0]) / 4;
    const Rgba colour = colour_pack(painter_hazed(painter, painter->shadow, corners[0]), 1);
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *roof = &arena->obstacles[i];
        if (fabsf(roof->height_m - floor_m) > 0.01f || !obstacle_has_roof(roof) ||
            vec_distance(roof->at, shadow.corners[0]) > roof->radius_m + reach_m)
            continue;
        Polygon part = shadow;
        polygon_clip(&part, roof->corners, roof->corner_count);
        Vertex vertices[POLYGON_MAX_CORNERS];
        for (int k = 0; k < part.count; k++)
            vertices[k] = (Vertex){.at = v3_above(part.corners[k], above_m), .colour = colour};
        paint_polygon(painter, LAYER_SOLID, vertices, part.count);
    }
}
