#include "view/stage/stain.h"

#include "view/stage/polygon.h"
#include "view/stage/shapes.h"

static void stain_roof(Painter *painter, const Obstacle *roof, vec3s at, float radius_m,
                       Rgba colour) {
    Polygon outline = {4,
                       {{at.x - radius_m, at.y - radius_m},
                        {at.x + radius_m, at.y - radius_m},
                        {at.x + radius_m, at.y + radius_m},
                        {at.x - radius_m, at.y + radius_m}}};
    polygon_clip(&outline, roof->corners, roof->corner_count);
    const float z_m = at.z + 0.04f + painter_pixel_m(painter, at) / 2;
    Vertex vertices[COUNT(outline.corners)];
    for (int i = 0; i < outline.count; i++)
        vertices[i] = (Vertex){v3_above(outline.corners[i], z_m), colour,
                               vec_scale(vec_sub(outline.corners[i], v3_ground(at)), 1 / radius_m)};
    paint_polygon(painter, LAYER_GLOW, vertices, outline.count);
}

void paint_stain(Painter *painter, const Arena *arena, vec3s at, float radius_m, Rgba colour) {
    if (at.z <= 0) {
        paint_pool(painter, v3_ground(at), radius_m, colour);
        return;
    }
    if (painter->lens.eye.z <= at.z || painter_size_px(painter, at, radius_m) < 4)
        return;
    for (const Obstacle *roof = arena->obstacles; roof < arena->obstacles + arena->obstacle_count;
         roof++)
        if (roof->height_m == at.z && obstacle_has_roof(roof) &&
            vec_distance(roof->at, v3_ground(at)) < roof->radius_m + radius_m)
            stain_roof(painter, roof, at, radius_m, colour);
}
