#include "view/stage/field.h"

#include "base/random.h"
#include "view/stage/shadows.h"
#include "view/stage/shapes.h"

// The field is a lattice of triangular panes, which show only from near by or when it is struck.
enum { PANE_ROWS = 4 };
#define PANE_WIDTH_M 4.0f
#define PANE_HEIGHT_M 3.4f
#define FIELD_HEIGHT_M (PANE_ROWS * PANE_HEIGHT_M)
#define SHIMMER_RANGE_M 75.0f
#define WIRE_RANGE_M 260.0f
#define NET_RANGE_M 14.0f
#define NET_GAP_M 0.8f
#define PYLON_GAP_M 60.0f

// One side of the arena. A place on it is a Vec2: metres along from its middle, and up.
typedef struct {
    Vec2 middle, along;
    float half_m;
} Side;

static Side side_facing(const Arena *arena, int quarter_turns) {
    static const Vec2 inward[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec2 normal = inward[quarter_turns & 3];
    return (Side){vec_scale(normal, -arena->size_m / 2), vec_left(normal), arena->size_m / 2};
}

static vec3s point_on(const Side *side, Vec2 place) {
    const float along_m = clamp_float(place.x, -side->half_m, side->half_m);
    return v3_above(vec_along(side->middle, side->along, along_m), place.y);
}

static float abreast_m(const Side *side, Vec2 at) {
    return vec_dot(vec_sub(at, side->middle), side->along);
}

static Vec2 pane_centre(int column, int row) {
    return (Vec2){(float)column * PANE_WIDTH_M / 2, ((float)row + 0.5f) * PANE_HEIGHT_M};
}

static void paint_pane(Painter *painter, const Side *side, int column, int row, Colour colour,
                       float strength) {
    const Vec2 centre = pane_centre(column, row);
    if (strength < 0.03f || fabsf(centre.x) > side->half_m ||
        painter_size_px(painter, point_on(side, centre), PANE_WIDTH_M) == 0)
        return;
    const Vec2 half = {PANE_WIDTH_M * 0.45f, PANE_HEIGHT_M * ((column + row) & 1 ? 0.45f : -0.45f)};
    const Rgba base = colour_light(colour, strength), tip = colour_light(colour, strength / 3);
    const Vertex corners[] = {
        {.at = point_on(side, vec_sub(centre, half)), .colour = base},
        {.at = point_on(side, (Vec2){centre.x + half.x, centre.y - half.y}), .colour = base},
        {.at = point_on(side, (Vec2){centre.x, centre.y + half.y}), .colour = tip}};
    paint_polygon(painter, LAYER_GLOW, corners, COUNT(corners));
}

static void paint_shimmer(Painter *painter, const Side *side) {
    const int reach = (int)(SHIMMER_RANGE_M * 2 / PANE_WIDTH_M);
    const int nearest = (int)(abreast_m(side, v3_ground(painter->lens.eye)) * 2 / PANE_WIDTH_M);
    for (int column = nearest - reach; column <= nearest + reach; column++) {
        const vec3s foot = point_on(side, pane_centre(column, 0));
        const float near = 1 - glms_vec3_distance(foot, painter->lens.eye) / SHIMMER_RANGE_M;
        for (int row = 0; row < PANE_ROWS && near > 0; row++) {
            Random random = {(uint64_t)(column * PANE_ROWS + row)};
            const float phase = random_between(&random, 0, 0.55f) + (float)column / 23;
            const float wave = painter_wave(painter, 0.35, phase - (float)row / 6);
            paint_pane(painter, side, column, row, colour_of(painter->look->field),
                       fminf(2 * near, 1) * (0.1f + 0.3f * wave) * (1 - (float)row / PANE_ROWS));
        }
    }
}

// A band of light between two lines, fading from the first to the second.
static void paint_sheet(Painter *painter, LayerKind layer, vec3s from, vec3s to, vec3s across,
                        float strength) {
    const Rgba colour = colour_light(colour_of(painter->look->field), strength);
    const Vertex corners[] = {{from, colour, {0, 0}},
                              {to, colour, {0, 0}},
                              {glms_vec3_add(to, across), {0}, {0.7f, 0}},
                              {glms_vec3_add(from, across), {0}, {0.7f, 0}}};
    paint_polygon(painter, layer, corners, COUNT(corners));
}

// A level line of light, a few pixels wide wherever it is. In the distance it fades away.
static void paint_wire(Painter *painter, const Side *side, float height_m, float strength) {
    const float nearest_m = abreast_m(side, v3_ground(painter->lens.eye));
    const float away_m =
        glms_vec3_distance(point_on(side, (Vec2){nearest_m, height_m}), painter->lens.eye);
    const float near = 1 - away_m / WIRE_RANGE_M;
    const Rgba colour = colour_light(colour_of(painter->look->field), strength * near);
    for (int way = -1; way <= 1 && near > 0; way += 2)
        paint_streak(painter, point_on(side, (Vec2){nearest_m, height_m}),
                     point_on(side, (Vec2){nearest_m + (float)way * WIRE_RANGE_M, height_m}),
                     1.4f * away_m / painter->lens.focal_px, colour);
}

// From a tank's length away one pane fills the view and looks like open air, so a fine net shows.
static void paint_net(Painter *painter, const Side *side) {
    enum { STRANDS = 9 }; // to each side of the eye
    const float nearest_m = abreast_m(side, v3_ground(painter->lens.eye));
    const vec3s nearest = point_on(side, (Vec2){nearest_m, PANE_HEIGHT_M});
    const float away_m = glms_vec3_distance(nearest, painter->lens.eye);
    const float near = 1 - away_m / NET_RANGE_M, width_m = 1.4f * away_m / painter->lens.focal_px;
    for (int i = -STRANDS; i <= STRANDS && near > 0; i++) {
        const float along_m = (roundf(nearest_m / NET_GAP_M) + (float)i) * NET_GAP_M;
        const float fade = fmaxf(1 - fabsf(along_m - nearest_m) / (STRANDS * NET_GAP_M), 0);
        const Rgba colour = colour_light(colour_of(painter->look->field), near * fade);
        for (int way = -1; way <= 1; way += 2) {
            const Vec2 slant = {(float)way * PANE_WIDTH_M / 2, PANE_HEIGHT_M};
            const Vec2 middle = {along_m, PANE_HEIGHT_M};
            paint_streak(painter, point_on(side, middle), point_on(side, vec_add(middle, slant)),
                         width_m, colour);
            paint_streak(painter, point_on(side, middle), point_on(side, vec_sub(middle, slant)),
                         width_m, colour);
        }
    }
}

static void paint_pylon(Painter *painter, const Side *side, float along_m) {
    const vec3s outward = v3_above(vec_left(side->along), 0);
    const vec3s foot = v3_along(point_on(side, (Vec2){along_m, 0}), outward, 1.6f);
    const vec3s tip = point_on(side, (Vec2){along_m, FIELD_HEIGHT_M});
    const float size_px = painter_size_with_shadow_px(painter, v3_ground(foot), 7, FIELD_HEIGHT_M);
    if (size_px < 5)
        return;
    vec3s corners[4] = {[3] = tip};
    shape_ring(foot, glms_vec3_scale(outward, -1.5f), v3_above(vec_scale(side->along, 1.5f), 0), 3,
               corners);
    paint_spike(painter, corners, 3, tip, (Finish){.colour = colour_of(painter->look->pylon)});
    if (size_px > 20)
        paint_shadow(painter, corners, COUNT(corners));
    paint_glow(painter, tip, fmaxf(1.3f, 3 * painter_pixel_m(painter, tip)),
               colour_light(colour_of(painter->look->field),
                            0.9f + 0.1f * painter_wave(painter, 1, along_m / 400)));
}

static void paint_side(Painter *painter, const Side *side) {
    const vec3s from = point_on(side, (Vec2){-side->half_m, 0});
    const vec3s to = point_on(side, (Vec2){side->half_m, 0});
    const float spill_m = 2.5f + painter->lens.eye.z / 150;
    const float hum = 0.05f * painter_wave(painter, 0.7, 0);
    paint_sheet(painter, LAYER_MARKS, from, to,
                v3_above(vec_scale(vec_left(side->along), -spill_m), 0), 0.6f);
    paint_sheet(painter, LAYER_GLOW, from, to, (vec3s){{0, 0, 1.6f}}, 0.6f + hum);
    for (int row = 1; row <= PANE_ROWS; row++)
        paint_wire(painter, side, (float)row * PANE_HEIGHT_M,
                   0.5f + 0.2f * painter_wave(painter, 0.5, -(float)row / PANE_ROWS));
    const int gaps = max_int((int)(2 * side->half_m / PYLON_GAP_M), 1);
    for (int i = 0; i < gaps; i++)
        paint_pylon(painter, side, side->half_m * (2 * (float)i / (float)gaps - 1));
    paint_shimmer(painter, side);
    paint_net(painter, side);
}

void paint_field(Painter *painter, const Arena *arena) {
    for (int i = 0; i < 4; i++) {
        const Side side = side_facing(arena, i);
        paint_side(painter, &side);
    }
}

void paint_flare(Painter *painter, const Arena *arena, Pose hit, float age, float reach_m) {
    if (painter_size_px(painter, v3_above(hit.at, 0), reach_m) < 10)
        return;
    const Side side = side_facing(arena, (int)lroundf(hit.heading_rad / (PI / 2)));
    const Vec2 centre = {abreast_m(&side, hit.at), MISSILE_HEIGHT_M};
    const Colour colour =
        colour_mix(colour_of(PALETTE_IVORY), colour_of(painter->look->field), sqrtf(age));
    const int middle = (int)(centre.x * 2 / PANE_WIDTH_M),
              reach = (int)(reach_m * 2 / PANE_WIDTH_M) + 2;
    for (int column = middle - reach; column <= middle + reach; column++) {
        for (int row = 0; row < PANE_ROWS + 2; row++) {
            const float off_m =
                vec_distance(pane_centre(column, row), centre) - reach_m * sqrtf(age);
            paint_pane(painter, &side, column, row, colour, (1 - age) * (1 - fabsf(off_m) / 4.5f));
        }
    }
}
