#include "view/stage/ground.h"

#include "base/random.h"
#include "rules/ground.h"
#include "view/stage/patches.h"
#include "view/stage/shadows.h"
#include "view/stage/shapes.h"

static const Vec2 square[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

typedef struct {
    Vec2 centre;
    float half_m;
} Square;

// The ground between two squares; the inner one may have no size.
static void paint_between(Painter *painter, Square inner, Square outer, Colour colour,
                          float markings) {
    for (int a = COUNT(square) - 1, b = 0; b < COUNT(square); a = b++) {
        const Vec2 corners[] = {vec_along(inner.centre, square[a], inner.half_m),
                                vec_along(outer.centre, square[a], outer.half_m),
                                vec_along(outer.centre, square[b], outer.half_m),
                                vec_along(inner.centre, square[b], inner.half_m)};
        paint_ground(painter, corners, inner.half_m > 0 ? 4 : 3, colour, markings);
    }
}

static void paint_surround(Painter *painter, Vec2 centre, float inner_m, float outer_m,
                           Colour colour, float markings) {
    paint_between(painter, (Square){centre, inner_m}, (Square){centre, outer_m}, colour, markings);
}

static void paint_corner_post(Painter *painter, Vec2 at, Colour team) {
    const vec3s lamp = v3_above(at, 1.5f);
    if (painter_size_px(painter, lamp, 3) < 5)
        return;
    paint_streak(painter, v3_above(at, 0), v3_above(at, 9), 0.45f, colour_light(team, 0.9f));
    paint_pool(painter, at, 3, colour_light(team, 0.6f));
}

static void paint_base(Painter *painter, const Arena *arena, Team team) {
    const Vec2 centre = arena->bases[team];
    const float half_m = arena->base_size_m / 2;
    if (painter_size_px(painter, v3_above(centre, 0), half_m * 1.5f + 9) == 0)
        return;
    const Colour colour = colour_of(palette_team(team));
    const Colour pad = colour_mix(colour_of(painter->look->land.pad), colour, 0.16f);
    paint_surround(painter, centre, 0, half_m * 0.9f, pad, 1);
    paint_surround(painter, centre, half_m * 0.9f, half_m, colour, 0);
    paint_surround(painter, centre, half_m * 0.82f, half_m * 0.84f, colour_of(PALETTE_STONE), 0);
    for (int inner = 0; inner < 2; inner++) {
        const float radius_m = half_m * (inner ? 0.33f : 0.47f);
        vec3s sign[POLYGON_MAX_CORNERS];
        Vec2 flat[POLYGON_MAX_CORNERS];
        const int count = shape_sign(team, v3_above(centre, 0), (vec3s){{radius_m, 0, 0}},
                                     (vec3s){{0, radius_m, 0}}, sign);
        for (int i = 0; i < count; i++)
            flat[i] = v3_ground(sign[i]);
        paint_ground(painter, flat, count, inner ? pad : colour, (float)inner);
    }
    for (int i = 0; i < COUNT(square); i++)
        paint_corner_post(painter, vec_along(centre, square[i], half_m * 0.95f), colour);
}

void paint_land(Painter *painter, const Arena *arena, bool bases) {
    const Colour wild = colour_mix(painter->ground, painter->shadow, 0.45f);
    const Square field = {.half_m = arena->size_m / 2};
    const Vec2 eye = v3_ground(painter->lens.eye);
    const Square horizon = {.half_m = 12000 + 200 * painter->lens.eye.z + vec_length(eye)};
    // The nearer base may fill half of the picture, so no ground is drawn under it.
    const bool red =
        vec_distance(eye, arena->bases[TEAM_RED]) < vec_distance(eye, arena->bases[TEAM_BLUE]);
    const Square hole = {arena->bases[red ? TEAM_RED : TEAM_BLUE],
                         bases ? arena->base_size_m / 2 : 0};
    paint_between(painter, hole, field, painter->ground, 1);
    paint_between(painter, field, horizon, wild, 0.5f);
    paint_patches(painter, arena);
    for (Team team = TEAM_RED; team <= TEAM_BLUE && bases; team++)
        paint_base(painter, arena, team);
}

static void paint_pebble(Painter *painter, Vec2 at, float size_m, float turn_rad) {
    const Vec2 first = vec_scale(vec_from_angle(turn_rad), size_m);
    vec3s corners[5];
    shape_ring(v3_above(at, 0), v3_above(first, 0), v3_above(vec_scale(vec_left(first), 0.7f), 0),
               4, corners);
    corners[4] = v3_above(vec_along(at, first, 0.3f), size_m * 0.65f);
    paint_spike(painter, corners, 4, corners[4],
                (Finish){.colour = colour_of(painter->look->land.pebble)});
    paint_shadow(painter, corners, COUNT(corners));
}

void paint_pebbles(Painter *painter, const Arena *arena) {
    enum { CELL_M = 14, CELLS = 6 };
    const float most_m = painter->look->land.pebble_m;
    if (most_m == 0)
        return;
    const vec3s eye = painter->lens.eye;
    const int east = (int)floorf(eye.x / CELL_M), north = (int)floorf(eye.y / CELL_M);
    for (int y = north - CELLS; y <= north + CELLS; y++) {
        for (int x = east - CELLS; x <= east + CELLS; x++) {
            Random random = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
            Vec2 at;
            at.x = ((float)x + random_between(&random, 0, 1)) * CELL_M;
            at.y = ((float)y + random_between(&random, 0, 1)) * CELL_M;
            // They grow out of the ground as they come near, rather than pop up.
            const float near = 1 - glms_vec3_distance(v3_above(at, 0), eye) / (CELLS * CELL_M);
            const float size_m = random_between(&random, 0.12f, most_m) * fminf(3 * near, 1);
            if (near > 0 && painter_size_px(painter, v3_above(at, 0), 2 * size_m) > 3 &&
                ground_at(arena, at) == GROUND_PLAIN)
                paint_pebble(painter, at, size_m, random_between(&random, 0, 2 * PI));
        }
    }
}
