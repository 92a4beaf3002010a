#include "view/stage/sky.h"

#include "base/random.h"
#include "view/stage/shapes.h"

const Weather weather_dusk = {
    .sunward = {0xffd9a0, 0xffb877, 0xf58f76, 0xb9698d, 0x5c5296, 0x293676, 0x141c4d},
    .away = {0xe6a9a0, 0xd991a3, 0x9d7cb0, 0x5f68a8, 0x35488b, 0x1d2a64, 0x141c4d},
    .sun = 0xfff7dc,
    .cloud = 0xffc093,
    .ridge_lit = 0xd9806f,
    .ridge_shaded = 0x54427f,
    .sand = PALETTE_SAND,
    .shadow = 0x85617a,
    .sunlight = {0.74f, 0.54f, 0.24f},
    .skylight = {0.53f, 0.48f, 0.66f},
};

const Weather weather_alarm = {
    .sunward = {0xff8f55, 0xff5c36, 0xeb3226, 0xc21a20, 0x8f0e1a, 0x5c0814, 0x33050e},
    .away = {0xf2654a, 0xe6412f, 0xcc2423, 0xa6141d, 0x780b17, 0x4d0612, 0x33050e},
    .sun = 0xffe2b0,
    .cloud = 0xff7a4a,
    .ridge_lit = 0xa82a25,
    .ridge_shaded = 0x3d0a1a,
    .sand = 0xc97e5c,
    .shadow = 0x6b3340,
    .sunlight = {0.78f, 0.46f, 0.26f},
    .skylight = {0.58f, 0.38f, 0.44f},
};

static const float stops_deg[SKY_STOPS] = {0, 3, 7.5f, 13.5f, 22, 36, 90};
#define SKY_M 20000.0f // any distance would do: the sky moves with the camera

// A place in the sky is a Vec2 of heading and elevation, in degrees from below the sun.
static vec3s far_point(const Painter *painter, Vec2 place) {
    return v3_along(painter->lens.eye,
                    v3_from_angles(SUN_HEADING_RAD + RADIANS(place.x), RADIANS(place.y)), SKY_M);
}

static bool in_view(const Painter *painter, Vec2 place, float radius_deg) {
    return painter_size_px(painter, far_point(painter, place), SKY_M * RADIANS(radius_deg)) > 0;
}

static Colour air(const Painter *painter, Vec2 place) {
    int stop = 0;
    while (stop < SKY_STOPS - 2 && place.y > stops_deg[stop + 1])
        stop++;
    const float within = (place.y - stops_deg[stop]) / (stops_deg[stop + 1] - stops_deg[stop]);
    const float share = ((float)stop + within) / (SKY_STOPS - 1);
    return colour_mix(colour_ramp(painter->weather->away, SKY_STOPS, share),
                      colour_ramp(painter->weather->sunward, SKY_STOPS, share),
                      sunward_share(vec_from_angle(SUN_HEADING_RAD + RADIANS(place.x))));
}

// A corner of something that shows through the air by `strength`.
static Vertex corner(const Painter *painter, Vec2 place, Colour colour, float strength) {
    return (Vertex){.at = far_point(painter, place),
                    .colour = colour_pack(colour_mix(air(painter, place), colour, strength), 1)};
}

static void paint_dome(Painter *painter) {
    enum { SECTOR_DEG = 20 };
    const Colour none = {0};
    // The lowest band reaches behind the edge of the ground. The highest meets the zenith, which is
    // level with the eye and so is shaded badly: it begins above what an upright phone shows.
    static const float rings_deg[] = {-0.6f, 3, 7.5f, 13.5f, 22, 36, 66, 90};
    for (int ring = 0; ring < COUNT(rings_deg) - 1; ring++) {
        const float low = rings_deg[ring], high = rings_deg[ring + 1];
        for (int heading_deg = 0; heading_deg < 360; heading_deg += SECTOR_DEG) {
            const float right = (float)heading_deg,
                        left = (float)((heading_deg + SECTOR_DEG) % 360);
            const Vec2 middle = {right + SECTOR_DEG / 2.0f, (low + high) / 2};
            if (!in_view(painter, middle, hypotf(SECTOR_DEG, high - low) * 0.55f))
                continue;
            const Vertex corners[] = {corner(painter, (Vec2){right, low}, none, 0),
                                      corner(painter, (Vec2){left, low}, none, 0),
                                      corner(painter, (Vec2){left, high}, none, 0),
                                      corner(painter, (Vec2){right, high}, none, 0)};
            paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
        }
    }
}

// A disc whose strength runs from `top` to `bottom`.
static void paint_orb(Painter *painter, Vec2 centre, float radius_deg, Colour colour, float top,
                      float bottom) {
    if (!in_view(painter, centre, radius_deg))
        return;
    Vertex corners[24];
    for (int i = 0; i < COUNT(corners); i++) {
        const Vec2 spoke = vec_from_angle(2 * PI * (float)i / (float)COUNT(corners));
        corners[i] = corner(painter, vec_along(centre, spoke, radius_deg), colour,
                            bottom + (top - bottom) * (0.5f + 0.5f * spoke.y));
    }
    paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
}

static void paint_haloed(Painter *painter, Vec2 centre, Vec2 size_deg, Rgba colour) {
    static const Vec2 outline[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (!in_view(painter, centre, size_deg.x))
        return;
    Vertex corners[COUNT(outline)];
    for (int i = 0; i < COUNT(outline); i++) {
        const Vec2 offset = {outline[i].x * size_deg.x, outline[i].y * size_deg.y};
        corners[i] = (Vertex){far_point(painter, vec_add(centre, offset)), colour, outline[i]};
    }
    paint_polygon(painter, LAYER_MARKS, corners, COUNT(corners));
}

static void paint_lights(Painter *painter) {
    const Colour sun = colour_of(painter->weather->sun);
    const Vec2 sun_at = {0, 6.2f};
    paint_orb(painter, sun_at, 3.6f, sun, 1, 0.85f);
    paint_haloed(painter, sun_at, (Vec2){13, 9.5f}, colour_pack((Colour){0.3f, 0.2f, 0.07f}, 0));
    paint_orb(painter, (Vec2){168, 12.5f}, 5.2f, sun, 0.62f, 0.02f);
    paint_orb(painter, (Vec2){157, 17.5f}, 1.1f, sun, 0.75f, 0.2f);

    Random random = {7};
    const float star_deg = 1.7f / painter->lens.focal_px / RADIANS(1);
    for (int i = 0; i < 110; i++) {
        const float heading_deg = random_between(&random, 25, 335);
        const float height = random_between(&random, 0, 1);
        const float twinkle = 0.8f + 0.2f * painter_wave(painter, 0.4, heading_deg);
        paint_haloed(painter, (Vec2){heading_deg, 18 + 30 * height * height},
                     (Vec2){star_deg, star_deg}, colour_light(sun, (0.3f + height) * twinkle));
    }
}

// Long slivers, dark above and lit from below.
static void paint_clouds(Painter *painter) {
    enum { BANKS = 11, SLIVERS = 3 };
    const Colour lit = colour_of(painter->weather->cloud);
    const Colour shaded = colour_of(painter->weather->ridge_lit);
    Random random = {3};
    for (int i = 0; i < BANKS * SLIVERS; i++) {
        const int bank = i / SLIVERS, sliver = i % SLIVERS;
        const float heading_deg = 360 * ((float)bank / BANKS + painter_cycle(painter, 1 / 5000.0));
        const Vec2 at = {heading_deg + random_between(&random, -7, 7),
                         8.5f + 1.3f * (float)(bank * 5 % 7) + 0.8f * (float)sliver};
        const float half = random_between(&random, 4, 10), thick = half * 0.075f;
        const float lean = half * random_between(&random, -0.5f, 0.5f);
        if (!in_view(painter, at, half))
            continue;
        const Vec2 right = {at.x - half, at.y}, left = {at.x + half, at.y};
        const Vertex above[] = {corner(painter, right, shaded, 0.2f),
                                corner(painter, left, shaded, 0.2f),
                                corner(painter, (Vec2){at.x + lean, at.y + thick}, shaded, 0.5f)};
        const Vertex below[] = {corner(painter, right, lit, 0.3f), corner(painter, left, lit, 0.3f),
                                corner(painter, (Vec2){at.x - lean, at.y - thick / 2}, lit, 0.9f)};
        paint_polygon(painter, LAYER_SKY, above, COUNT(above));
        paint_polygon(painter, LAYER_SKY, below, COUNT(below));
    }
}

// A mountain as it is seen: one unit high and two wide, with x to the left.
typedef struct {
    Vec2 corners[4];
    float leftward; // which way it faces
} Facet;

static const Facet peak[] = {
    {{{-1, 0}, {-.35f, 0}, {-.12f, .5f}, {-.45f, .52f}}, -0.55f},
    {{{-.45f, .52f}, {-.12f, .5f}, {0, 1}, {-.24f, .8f}}, -1},
    {{{-.35f, 0}, {.25f, 0}, {.12f, .22f}, {-.12f, .5f}}, -0.1f},
    {{{-.12f, .5f}, {.12f, .22f}, {.32f, .6f}, {0, 1}}, 1},
    {{{.25f, 0}, {1, 0}, {.32f, .6f}, {.12f, .22f}}, 0.55f},
};

static const Facet mesa[] = {
    {{{-1, 0}, {.2f, 0}, {.1f, .42f}, {-.5f, .45f}}, -0.5f},
    {{{.2f, 0}, {1, 0}, {.47f, .4f}, {.1f, .42f}}, 0.5f},
    {{{-.5f, .45f}, {-.2f, .435f}, {-.16f, 1}, {-.43f, .96f}}, -1},
    {{{-.2f, .435f}, {.1f, .42f}, {.12f, 1}, {-.16f, 1}}, -0.2f},
    {{{.1f, .42f}, {.47f, .4f}, {.39f, .94f}, {.12f, 1}}, 1},
};

typedef struct {
    const Facet *facets;
    int facet_count, count;
    float height_deg, width_deg;
    float strength; // how clearly its tops show through the air
} Range;

static const Range ranges[] = {
    {peak, COUNT(peak), 20, 8.6f, 16, 0.45f},
    {peak, COUNT(peak), 26, 5, 10.5f, 0.8f},
    {mesa, COUNT(mesa), 19, 2.9f, 5, 1},
};

// A negative width mirrors it.
static void paint_mountain(Painter *painter, const Range *range, float heading_deg, Vec2 size_deg) {
    const Vec2 to_sun = vec_from_angle(RADIANS(-heading_deg));
    for (int i = 0; i < range->facet_count; i++) {
        const Facet *facet = &range->facets[i];
        const float leftward = size_deg.x > 0 ? facet->leftward : -facet->leftward;
        const float lit =
            0.33f - 0.22f * to_sun.x + leftward * (0.4f * to_sun.y + copysignf(0.15f, to_sun.y));
        const Colour rock =
            colour_mix(colour_of(painter->weather->ridge_shaded),
                       colour_of(painter->weather->ridge_lit), clamp_float(lit, 0, 1));
        Vertex corners[COUNT(facet->corners)];
        for (int k = 0; k < COUNT(corners); k++) {
            const Vec2 at = facet->corners[k];
            const Vec2 place = {heading_deg + at.x * size_deg.x, at.y * size_deg.y - 0.1f};
            corners[k] = corner(painter, place, rock, range->strength * (0.55f + 0.45f * at.y));
        }
        paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
    }
}

static void paint_range(Painter *painter, const Range *range, Random *random) {
    for (int i = 0; i < range->count; i++) {
        const float place = ((float)i + random_between(random, -0.4f, 0.4f)) / (float)range->count;
        const float heading_deg = 360 * place - 180;
        const float pass = fminf(0.5f + fabsf(heading_deg) / 50, 1); // where the sun sets
        const float height_deg = range->height_deg * pass * random_between(random, 0.45f, 1);
        const float width_deg = range->width_deg * random_between(random, 0.6f, 1.1f);
        const float side = random_chance(random, 0.5f) ? 1 : -1;
        if (in_view(painter, (Vec2){heading_deg, 0}, width_deg))
            paint_mountain(painter, range, heading_deg, (Vec2){side * width_deg, height_deg});
    }
}

void paint_sky(Painter *painter) {
    paint_dome(painter);
    paint_lights(painter);
    paint_clouds(painter);
    Random random = {11};
    for (int i = 0; i < COUNT(ranges); i++)
        paint_range(painter, &ranges[i], &random);
}
