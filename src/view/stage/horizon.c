#include "view/stage/horizon.h"

#include "base/random.h"
#include "view/stage/sky.h"

#define WINDOW_DEG 0.36f

// A part of a mountain as it is seen. The whole is one unit high and two wide, with x to the left.
typedef struct {
    Vec2 corners[4];
    float leftward; // which way it faces
    bool snowy;
} Facet;

static const Facet peak[] = {
    {{{-1, 0}, {-.35f, 0}, {-.12f, .5f}, {-.45f, .52f}}, -0.55f, false},
    {{{-.45f, .52f}, {-.12f, .5f}, {0, 1}, {-.24f, .8f}}, -1, false},
    {{{-.35f, 0}, {.25f, 0}, {.12f, .22f}, {-.12f, .5f}}, -0.1f, false},
    {{{-.12f, .5f}, {.12f, .22f}, {.32f, .6f}, {0, 1}}, 1, false},
    {{{.25f, 0}, {1, 0}, {.32f, .6f}, {.12f, .22f}}, 0.55f, false},
};

static const Facet alp[] = {
    {{{-1, 0}, {.05f, 0}, {-.08f, .62f}, {-.4f, .58f}}, -0.6f, false},
    {{{.05f, 0}, {1, 0}, {.36f, .6f}, {-.08f, .62f}}, 0.6f, false},
    {{{-.4f, .58f}, {-.33f, .36f}, {-.08f, .62f}, {0, 1}}, -1, true},
    {{{-.08f, .62f}, {.1f, .3f}, {.2f, .58f}, {0, 1}}, 0.4f, true},
    {{{.2f, .58f}, {.5f, .34f}, {.36f, .6f}, {0, 1}}, 1, true},
};

static const Facet mesa[] = {
    {{{-1, 0}, {.2f, 0}, {.1f, .42f}, {-.5f, .45f}}, -0.5f, false},
    {{{.2f, 0}, {1, 0}, {.47f, .4f}, {.1f, .42f}}, 0.5f, false},
    {{{-.5f, .45f}, {-.2f, .435f}, {-.16f, 1}, {-.43f, .96f}}, -1, false},
    {{{-.2f, .435f}, {.1f, .42f}, {.12f, 1}, {-.16f, 1}}, -0.2f, false},
    {{{.1f, .42f}, {.47f, .4f}, {.39f, .94f}, {.12f, 1}}, 1, false},
};

static const Facet hill[] = {
    {{{-1, 0}, {-.3f, 0}, {-.28f, .86f}, {-.58f, .52f}}, -1, false},
    {{{-.3f, 0}, {.12f, .4f}, {-.02f, 1}, {-.28f, .86f}}, -0.3f, false},
    {{{-.3f, 0}, {.45f, 0}, {.3f, .2f}, {.12f, .4f}}, 0.1f, false},
    {{{.12f, .4f}, {.45f, 0}, {.3f, .88f}, {-.02f, 1}}, 0.5f, false},
    {{{.45f, 0}, {1, 0}, {.6f, .48f}, {.3f, .88f}}, 1, false},
};

// A shape with no facets is a tower.
static const struct {
    const Facet *facets;
    int count;
} shapes[] = {[RANGE_PEAKS] = {peak, COUNT(peak)},
              [RANGE_ALPS] = {alp, COUNT(alp)},
              [RANGE_MESAS] = {mesa, COUNT(mesa)},
              [RANGE_HILLS] = {hill, COUNT(hill)},
              [RANGE_TOWERS] = {NULL, 0}};

static Colour facet_colour(const Weather *weather, const Facet *facet, float lit) {
    const Colour shaded = colour_of(weather->ridge_shaded), snow = colour_of(weather->cloud);
    return facet->snowy ? colour_mix(shaded, snow, fminf(0.68f + 0.6f * lit, 1))
                        : colour_mix(shaded, colour_of(weather->ridge_lit), lit);
}

// A negative width mirrors it.
static void paint_mountain(Painter *painter, const Range *range, float heading_deg, Vec2 size_deg) {
    const Vec2 to_sun = vec_from_angle(RADIANS(-heading_deg));
    for (int i = 0; i < shapes[range->shape].count; i++) {
        const Facet *facet = &shapes[range->shape].facets[i];
        const float leftward = size_deg.x > 0 ? facet->leftward : -facet->leftward;
        const float lit =
            0.33f - 0.22f * to_sun.x + leftward * (0.4f * to_sun.y + copysignf(0.15f, to_sun.y));
        const Colour rock = facet_colour(painter->weather, facet, clamp_float(lit, 0, 1));
        Vertex corners[COUNT(facet->corners)];
        for (int k = 0; k < COUNT(corners); k++) {
            const Vec2 at = facet->corners[k];
            const Vec2 place = {heading_deg + at.x * size_deg.x, at.y * size_deg.y - 0.1f};
            corners[k] = sky_corner(painter, place, rock, range->strength * (0.55f + 0.45f * at.y));
        }
        if (painter->look->outlined)
            paint_outlined(painter, LAYER_SKYLINE, corners, COUNT(corners), 0.04f);
        else
            paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
    }
}

// A shaft, and a narrower one on top of it.
static void paint_tower(Painter *painter, const Range *range, float heading_deg, Vec2 size_deg) {
    static const Vec2 shafts[][4] = {{{-1, 0}, {1, 0}, {1, .82f}, {-1, .82f}},
                                     {{-.3f, .82f}, {.7f, .82f}, {.7f, 1}, {-.3f, 1}}};
    const Colour wall = colour_of(painter->weather->ridge_shaded);
    for (int i = 0; i < COUNT(shafts); i++) {
        Vertex corners[COUNT(shafts[i])];
        for (int k = 0; k < COUNT(corners); k++) {
            const Vec2 at = {shafts[i][k].x * size_deg.x, shafts[i][k].y * size_deg.y};
            corners[k] = sky_corner(painter, (Vec2){heading_deg + at.x, at.y - 0.1f}, wall,
                                    range->strength * (0.75f + 0.25f * shafts[i][k].y));
            corners[k].colour.a = colour_byte(0.6f * range->strength);
            corners[k].uv =
                (Vec2){roundf(heading_deg + at.x / WINDOW_DEG), roundf(at.y / WINDOW_DEG)};
        }
        paint_polygon(painter, LAYER_SKYLINE, corners, COUNT(corners));
    }
}

static void paint_range(Painter *painter, const Range *range, Random *random) {
    for (int i = 0; i < range->count; i++) {
        const float place = ((float)i + random_between(random, -0.4f, 0.4f)) / (float)range->count;
        const float heading_deg = 360 * place - 180;
        const float pass = fminf(0.5f + fabsf(heading_deg) / 50, 1); // where the sun sets
        const float height_deg = range->height_deg * pass * random_between(random, 0.45f, 1);
        const float width_deg = range->width_deg * random_between(random, 0.6f, 1.1f);
        const Vec2 size_deg = {random_chance(random, 0.5f) ? width_deg : -width_deg, height_deg};
        if (!sky_in_view(painter, (Vec2){heading_deg, 0}, fmaxf(width_deg, height_deg)))
            continue;
        if (shapes[range->shape].facets)
            paint_mountain(painter, range, heading_deg, size_deg);
        else
            paint_tower(painter, range, heading_deg, size_deg);
    }
}

void paint_horizon(Painter *painter) {
    Random random = {11};
    for (int i = 0; i < SKY_MAX_RANGES; i++)
        paint_range(painter, &painter->look->sky.ranges[i], &random);
}
