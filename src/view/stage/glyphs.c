#include "view/stage/glyphs.h"

#include "base/util.h"

#include <assert.h>

#define HALF_STROKE 0.13f

// clang-format off
#define MARK(style, ...) {style, COUNT(((Vec2[]){__VA_ARGS__})), {__VA_ARGS__}}
#define FILL(...) MARK(GLYPH_FILL, __VA_ARGS__)
#define LINE(...) MARK(GLYPH_LINE, __VA_ARGS__)
#define DOT(x, y, radius) MARK(GLYPH_DOT, {x, y}, {radius, 0})
#define RING(x, y, radius) MARK(GLYPH_RING, {x, y}, {radius, 0})
#define SHELL(x) FILL({(x) - 2.2f, -7}, {(x) + 2.2f, -7}, {(x) + 2.2f, 3}, {x, 8}, {(x) - 2.2f, 3})

const Glyph pickup_glyphs[PICKUP_KINDS] = {
    // Three shells.
    [PICKUP_RAPID] = {{SHELL(-6.2f), SHELL(0), SHELL(6.2f)}},
    // A beam, and the star where it strikes.
    [PICKUP_LASER] = {{LINE({-7, -7}, {2, 2}), FILL({3, 10}, {1.2f, 3}, {3, -4}, {4.8f, 3}),
                       FILL({-4, 3}, {3, 1.2f}, {10, 3}, {3, 4.8f}), DOT(3, 3, 3)}},
    [PICKUP_SHOCK] = {{DOT(0, 0, 3.4f), RING(0, 0, 7.8f)}},
    [PICKUP_SHIELD] = {{FILL({0, 9}, {-7.5f, 6}, {-6, -3}, {0, -9.5f}, {6, -3}, {7.5f, 6})}},
    // An eye, struck out.
    [PICKUP_CLOAK] = {{LINE({-8.5f, 0}, {-3, 4.5f}, {3, 4.5f}, {8.5f, 0}),
                       LINE({-8.5f, 0}, {-3, -4.5f}, {3, -4.5f}, {8.5f, 0}),
                       LINE({-6, -7.5f}, {6, 7.5f})}},
    // Lightning.
    [PICKUP_SPEED] = {{FILL({3.5f, 10}, {-7, -1.8f}, {1, -1.8f}),
                       FILL({-3.5f, -10}, {7, 1.8f}, {-1, 1.8f})}},
    // An arrow through a wall.
    [PICKUP_PIERCE] = {{LINE({-8.5f, 0}, {4, 0}), FILL({3, 5}, {3, -5}, {10, 0}),
                        FILL({-5, 3}, {-1, 3}, {-1, 9}, {-5, 9}),
                        FILL({-5, -3}, {-1, -3}, {-1, -9}, {-5, -9})}},
    // Three comets from one gun.
    [PICKUP_SPREAD] = {{FILL({-2, -8}, {-9.5f, 1}, {-8.5f, 4.5f}, {-5, 3.5f}),
                        FILL({0, -7}, {-2.6f, 6.5f}, {0, 9.5f}, {2.6f, 6.5f}),
                        FILL({2, -8}, {9.5f, 1}, {8.5f, 4.5f}, {5, 3.5f})}},
    // An arrow that bends.
    [PICKUP_HOMING] = {{LINE({-6, -8}, {-6, -1}, {-4.5f, 2.5f}, {-1, 4}, {3, 4}),
                        FILL({2, 9.5f}, {2, -1.5f}, {9.5f, 4})}},
    [PICKUP_BOUNCE] = {{LINE({-8, 5}, {-4, -6}, {0, 4}, {4, -6}, {7, 2}), DOT(7, 5, 2.8f)}},
    [PICKUP_WINGS] = {{FILL({-1, -5}, {-1, 1}, {-10, 7}, {-8, -1}),
                       FILL({1, -5}, {1, 1}, {10, 7}, {8, -1})}},
    // Pressed in from above and below.
    [PICKUP_TINY] = {{FILL({-6, 9}, {6, 9}, {0, 3}), FILL({-6, -9}, {6, -9}, {0, -3}),
                      DOT(0, 0, 1.9f)}},
    // A plate with three spikes.
    [PICKUP_RAM] = {{FILL({-7, -8}, {-3, -8}, {-3, 8}, {-7, 8}), FILL({-3, 8}, {-3, 2.6f}, {6, 5.3f}),
                     FILL({-3, 2.7f}, {-3, -2.7f}, {10, 0}), FILL({-3, -8}, {-3, -2.6f}, {6, -5.3f})}},
};

const Glyph glyph_rabbit = {{DOT(0, -4.5f, 5.2f),
                             FILL({-1, -1}, {-1, 6}, {-4.5f, 10}, {-6, 5}, {-3.5f, -1}),
                             FILL({1, -1}, {1, 6}, {4.5f, 10}, {6, 5}, {3.5f, -1})}};

// A crown.
const Glyph glyph_hill = {{FILL({-6.5f, -6}, {3, -6}, {-9, 6}), FILL({-3, -6}, {6.5f, -6}, {9, 6}),
                           FILL({-6, -6}, {6, -6}, {0, 9})}};
// clang-format on

static Vec2 point_of(const GlyphMark *mark, int index) {
    return vec_scale(mark->points[index], 0.1f);
}

static Vec2 point_round(const GlyphMark *mark, int index) {
    return vec_along(point_of(mark, 0), vec_from_angle(2 * PI * (float)index / GLYPH_MAX_CORNERS),
                     point_of(mark, 1).x);
}

// It overshoots a little at each end, which closes the joints.
static GlyphPolygon stroke(Vec2 from, Vec2 to) {
    const Vec2 along = vec_unit(vec_sub(to, from)), side = vec_scale(vec_left(along), HALF_STROKE);
    from = vec_along(from, along, -HALF_STROKE / 2);
    to = vec_along(to, along, HALF_STROKE / 2);
    return (GlyphPolygon){
        4, {vec_sub(from, side), vec_sub(to, side), vec_add(to, side), vec_add(from, side)}};
}

static GlyphPolygon filled(const GlyphMark *mark) {
    GlyphPolygon polygon = {.count = mark->style == GLYPH_DOT ? GLYPH_MAX_CORNERS : mark->count};
    for (int i = 0; i < polygon.count; i++)
        polygon.corners[i] = mark->style == GLYPH_DOT ? point_round(mark, i) : point_of(mark, i);
    return polygon;
}

int glyph_polygons(const Glyph *glyph, GlyphPolygon out[GLYPH_MAX_POLYGONS]) {
    int count = 0;
    for (const GlyphMark *mark = glyph->marks; mark < glyph->marks + GLYPH_MAX_MARKS; mark++) {
        if (mark->style == GLYPH_FILL || mark->style == GLYPH_DOT)
            out[count++] = filled(mark);
        for (int i = 1; mark->style == GLYPH_LINE && i < mark->count; i++)
            out[count++] = stroke(point_of(mark, i - 1), point_of(mark, i));
        for (int i = 0; mark->style == GLYPH_RING && i < GLYPH_MAX_CORNERS; i++)
            out[count++] = stroke(point_round(mark, i), point_round(mark, i + 1));
    }
    assert(count <= GLYPH_MAX_POLYGONS);
    return count;
}
