#include "view/stage/badge.h"

#include "view/stage/shapes.h"

#define LEGIBLE_PX 4.0f

static void paint_flat(Painter *painter, const vec3s *corners, int count, Colour colour) {
    const Rgba ink = colour_pack(colour, 1);
    Vertex vertices[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        vertices[i] = (Vertex){.at = corners[i], .colour = ink};
    paint_polygon(painter, LAYER_SOLID, vertices, count);
}

void paint_glyph(Painter *painter, const Glyph *glyph, vec3s centre, vec3s right, vec3s up) {
    GlyphPolygon polygons[GLYPH_MAX_POLYGONS];
    const int count = glyph_polygons(glyph, polygons);
    for (const GlyphPolygon *polygon = polygons; polygon < polygons + count; polygon++) {
        vec3s corners[GLYPH_MAX_CORNERS];
        for (int i = 0; i < polygon->count; i++)
            corners[i] =
                v3_along(v3_along(centre, right, polygon->corners[i].x), up, polygon->corners[i].y);
        paint_flat(painter, corners, polygon->count, colour_of(PALETTE_NIGHT));
    }
}

void paint_badge(Painter *painter, const Glyph *glyph, Colour colour, vec3s at, float radius_m) {
    const float size_px = painter_size_px(painter, at, radius_m);
    if (size_px < 1)
        return;
    const Lens *lens = &painter->lens;
    const vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(lens->eye, at));
    const Colour colours[] = {colour_of(PALETTE_NIGHT), colour};
    const float radii_m[] = {radius_m * (1.08f + 1 / size_px), radius_m};
    const int count = size_px < 6 ? 8 : size_px < 20 ? 12 : 20;
    // Each coat is a step nearer than the last, or they would fight over depth in the distance.
    for (int i = 0; i < COUNT(colours); i++) {
        vec3s rim[POLYGON_MAX_CORNERS];
        shape_ring(at, glms_vec3_scale(lens->right, radii_m[i]),
                   glms_vec3_scale(lens->up, radii_m[i]), count, rim);
        paint_flat(painter, rim, count, colours[i]);
        at = v3_along(at, to_eye, radius_m / 4);
    }
    if (glyph && size_px >= LEGIBLE_PX)
        paint_glyph(painter, glyph, at, glms_vec3_scale(lens->right, 0.8f * radius_m),
                    glms_vec3_scale(lens->up, 0.8f * radius_m));
}
