#include "view/stage/sky.h"

#include "base/random.h"
#include "view/stage/shapes.h"

#include <string.h>

static const float stops_deg[SKY_STOPS] = {0, 3, 7.5f, 13.5f, 22, 36, 90};
#define SKY_M 20000.0f // any distance would do: the sky moves with the camera

static vec3s far_point(const Painter *painter, Vec2 place) {
    return v3_along(painter->lens.eye,
                    v3_from_angles(SUN_HEADING_RAD + RADIANS(place.x), RADIANS(place.y)), SKY_M);
}

bool sky_in_view(const Painter *painter, Vec2 place, float radius_deg) {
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

Vertex sky_corner(const Painter *painter, Vec2 place, Colour colour, float strength) {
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
            if (!sky_in_view(painter, middle, hypotf(SECTOR_DEG, high - low) * 0.55f))
                continue;
            const Vertex corners[] = {sky_corner(painter, (Vec2){right, low}, none, 0),
                                      sky_corner(painter, (Vec2){left, low}, none, 0),
                                      sky_corner(painter, (Vec2){left, high}, none, 0),
                                      sky_corner(painter, (Vec2){right, high}, none, 0)};
            paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
        }
    }
}

static void paint_orb(Painter *painter, const Orb *orb) {
    if (!sky_in_view(painter, orb->place, orb->radius_deg))
        return;
    Vertex corners[24];
    for (int i = 0; i < COUNT(corners); i++) {
        const Vec2 spoke = vec_from_angle(2 * PI * (float)i / (float)COUNT(corners));
        corners[i] = sky_corner(painter, vec_along(orb->place, spoke, orb->radius_deg),
                                colour_of(painter->weather->sun),
                                orb->bottom + (orb->top - orb->bottom) * (0.5f + 0.5f * spoke.y));
    }
    paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
}

static void paint_haloed(Painter *painter, Vec2 centre, Vec2 size_deg, Rgba colour) {
    static const Vec2 outline[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (!sky_in_view(painter, centre, size_deg.x))
        return;
    Vertex corners[COUNT(outline)];
    for (int i = 0; i < COUNT(outline); i++) {
        const Vec2 offset = {outline[i].x * size_deg.x, outline[i].y * size_deg.y};
        corners[i] = (Vertex){far_point(painter, vec_add(centre, offset)), colour, outline[i]};
    }
    paint_polygon(painter, LAYER_MARKS, corners, COUNT(corners));
}

static void paint_orbs(Painter *painter) {
    const Orb *orbs = painter->look->sky.orbs;
    for (int i = 0; i < SKY_MAX_ORBS && orbs[i].radius_deg > 0; i++) {
        paint_orb(painter, &orbs[i]);
        if (orbs[i].halo_deg.x > 0)
            paint_haloed(painter, orbs[i].place, orbs[i].halo_deg, colour_pack(orbs[i].halo, 0));
    }
}

// From -1 to 1, and smooth over a globe. Each `seed` draws another map.
static float blotches(vec3s at, float seed) {
    return 0.5f * sinf(3.1f * at.x + 2.2f * sinf(2.7f * at.y + seed) + seed) +
           0.3f * sinf(4.3f * at.y + 1.7f * sinf(5.3f * at.z + 2 * seed)) +
           0.2f * sinf(9.1f * at.x + 7.7f * at.y + 3 * seed);
}

// `at` is on a globe of radius 1, with x to the left, y up and z towards the eye.
static Colour planet_colour(const Painter *painter, const Planet *planet, vec3s at) {
    const Colour surface = colour_of(blotches(at, 1) > 0.2f ? planet->land : planet->sea);
    const float cloud = blotches((vec3s){{at.x, 2.2f * at.y, at.z}}, 5) + 0.35f * at.y * at.y;
    const float day =
        clamp_float(0.45f + 1.5f * (-0.72f * at.x + 0.3f * at.y + 0.3f * at.z), 0.07f, 1);
    return colour_scale(colour_mix(surface, colour_of(painter->weather->cloud),
                                   clamp_float(3 * cloud - 0.9f, 0, 0.9f)),
                        day);
}

// Rings of flat triangles about the middle of its disc, each ring with six more corners.
static void paint_planet(Painter *painter, const Planet *planet) {
    enum { RINGS = 8, SECTORS = 6 };
    if (planet->radius_deg == 0 || !sky_in_view(painter, planet->place, planet->radius_deg))
        return;
    const vec3s centre = far_point(painter, planet->place);
    const float radius_m = SKY_M * RADIANS(planet->radius_deg);
    const vec3s left = glms_vec3_scale(
        v3_from_angles(SUN_HEADING_RAD + RADIANS(planet->place.x + 90), 0), radius_m);
    const vec3s up =
        glms_vec3_cross(glms_vec3_normalize(glms_vec3_sub(centre, painter->lens.eye)), left);
    vec3s inner[RINGS * SECTORS + 1], outer[RINGS * SECTORS + 1] = {{{0, 0, 1}}};
    for (int ring = 1; ring <= RINGS; ring++) {
        memcpy(inner, outer, sizeof inner);
        const Vec2 slice = vec_from_angle(1.4f * (float)ring / RINGS);
        for (int i = 0; i <= ring * SECTORS; i++)
            outer[i] = v3_above(vec_scale(vec_from_angle(2 * PI * (float)(i % (ring * SECTORS)) /
                                                         (float)(ring * SECTORS)),
                                          slice.y),
                                slice.x);
        for (int i = 0; i < (2 * ring - 1) * SECTORS; i++) {
            const int sector = i / (2 * ring - 1), step = i % (2 * ring - 1);
            const int in = sector * (ring - 1) + step / 2, out = sector * ring + (step + 1) / 2;
            const vec3s facet[] = {inner[in], outer[out],
                                   step % 2 ? inner[in + 1] : outer[out + 1]};
            const vec3s middle =
                glms_vec3_lerp(facet[0], glms_vec3_lerp(facet[1], facet[2], 0.5f), 2 / 3.0f);
            const Rgba colour = colour_pack(planet_colour(painter, planet, middle), 1);
            Vertex corners[COUNT(facet)];
            for (int k = 0; k < COUNT(facet); k++)
                corners[k] =
                    (Vertex){.at = v3_along(v3_along(centre, left, facet[k].x), up, facet[k].y),
                             .colour = colour};
            paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
        }
    }
}

void paint_stars(Painter *painter) {
    const Sky *sky = &painter->look->sky;
    const Colour light = colour_of(painter->weather->sun);
    const float star_deg = 1.7f / painter->lens.focal_px / RADIANS(1);
    Random random = {7};
    for (int i = 0; i < sky->stars; i++) {
        const float heading_deg = random_between(&random, 25, 335);
        const float height = random_between(&random, 0, 1);
        const Vec2 place = {heading_deg, sky->lowest_star_deg + 30 * height * height};
        if (vec_distance(place, sky->planet.place) < sky->planet.radius_deg + 0.5f)
            continue;
        const float twinkle = 0.8f + 0.2f * painter_wave(painter, 0.4, heading_deg);
        paint_haloed(painter, place, (Vec2){star_deg, star_deg},
                     colour_light(light, (0.3f + height) * twinkle));
    }
}

static void paint_searchlights(Painter *painter) {
    const int count = painter->look->sky.searchlights;
    const Colour light = colour_of(painter->weather->sun);
    for (int i = 0; i < count; i++) {
        const Vec2 foot = {50 + 360 * (float)i / (float)count, 0};
        const Vec2 head = {foot.x + 13 * painter_wave(painter, 0.04, 0.37f * (float)i), 26};
        if (!sky_in_view(painter, vec_mix(foot, head, 0.5f), 16))
            continue;
        const vec3s from = far_point(painter, foot), to = far_point(painter, head);
        const vec3s across = glms_vec3_scale(
            glms_vec3_crossn(glms_vec3_sub(to, from), glms_vec3_sub(from, painter->lens.eye)),
            SKY_M * RADIANS(1.2f));
        const Vertex corners[] = {
            {.at = from, .colour = sky_corner(painter, (Vec2){foot.x, 5}, light, 0.45f).colour},
            {.at = glms_vec3_add(to, across), .colour = sky_corner(painter, head, light, 0).colour},
            {.at = glms_vec3_sub(to, across),
             .colour = sky_corner(painter, head, light, 0).colour}};
        paint_polygon(painter, LAYER_SKY, corners, COUNT(corners));
    }
}

// Long slivers, dark above and lit from below.
static void paint_clouds(Painter *painter) {
    enum { SLIVERS = 3 };
    const int banks = painter->look->sky.cloud_banks;
    const Colour lit = colour_of(painter->weather->cloud);
    const Colour shaded = colour_of(painter->weather->ridge_lit);
    Random random = {3};
    for (int i = 0; i < banks * SLIVERS; i++) {
        const int bank = i / SLIVERS, sliver = i % SLIVERS;
        const float heading_deg =
            360 * ((float)bank / (float)banks + painter_cycle(painter, 1 / 5000.0));
        const Vec2 at = {heading_deg + random_between(&random, -7, 7),
                         8.5f + 1.3f * (float)(bank * 5 % 7) + 0.8f * (float)sliver};
        const float half = random_between(&random, 4, 10), thick = half * 0.075f;
        const float lean = half * random_between(&random, -0.5f, 0.5f);
        if (!sky_in_view(painter, at, half))
            continue;
        const Vec2 right = {at.x - half, at.y}, left = {at.x + half, at.y};
        const Vertex above[] = {
            sky_corner(painter, right, shaded, 0.2f), sky_corner(painter, left, shaded, 0.2f),
            sky_corner(painter, (Vec2){at.x + lean, at.y + thick}, shaded, 0.5f)};
        const Vertex below[] = {
            sky_corner(painter, right, lit, 0.3f), sky_corner(painter, left, lit, 0.3f),
            sky_corner(painter, (Vec2){at.x - lean, at.y - thick / 2}, lit, 0.9f)};
        paint_polygon(painter, LAYER_SKY, above, COUNT(above));
        paint_polygon(painter, LAYER_SKY, below, COUNT(below));
    }
}

void paint_sky(Painter *painter) {
    paint_dome(painter);
    paint_searchlights(painter);
    paint_orbs(painter);
    paint_planet(painter, &painter->look->sky.planet);
    paint_clouds(painter);
}

// The same box of flakes is stacked all through space, and the eye sees those that are nearest.
void paint_snowfall(Painter *painter) {
    enum { BOX_M = 40 };
    const vec3s eye = painter->lens.eye;
    const vec3s blown = {{painter_cycle(painter, 1 / 31.0), painter_cycle(painter, 1 / 53.0),
                          -painter_cycle(painter, 1 / 17.0)}};
    Random random = {5};
    for (int i = 0; i < painter->look->sky.snowflakes && eye.z < 2 * BOX_M; i++) {
        vec3s offset;
        for (int axis = 0; axis < 3; axis++) {
            const float place =
                random_between(&random, 0, 1) + blown.raw[axis] - eye.raw[axis] / BOX_M;
            offset.raw[axis] = (place - floorf(place) - 0.5f) * BOX_M;
        }
        const float away_m = glms_vec3_norm(offset);
        const float strength = fminf(fminf(away_m - 3, 1), 3 - 6 * away_m / BOX_M);
        if (strength > 0 && eye.z + offset.z > 0)
            paint_glow(painter, glms_vec3_add(eye, offset), 0.075f,
                       colour_veil(colour_of(painter->weather->cloud), strength));
    }
}
