#include "view/stage/patches.h"

#include "base/random.h"

#define RIM_M 0.7f
#define DASH_M 4.0f
#define CELL_M 6.0f
enum { REACH_CELLS = 13, MOST_CELLS = 3000, MOST_MARKS = 420 }; // the last two in one frame

// One mark, in a cell that runs from -1 to 1.
typedef struct {
    bool light;
    int count;
    Vec2 corners[6];
} Fleck;

static const Fleck puddle[] = {
    {false, 6, {{-.9f, -.1f}, {-.5f, -.6f}, {.4f, -.65f}, {.95f, 0}, {.45f, .6f}, {-.45f, .5f}}},
    {true, 5, {{-.4f, 0}, {-.1f, -.25f}, {.35f, -.2f}, {.4f, .1f}, {-.05f, .22f}}},
};

static const Fleck crack[] = {
    {false, 3, {{0, 0}, {1.5f, .3f}, {-.5f, 1.2f}}},
    {true, 3, {{0, -.045f}, {1.9f, .38f}, {0, .045f}}},
    {true, 3, {{.045f, 0}, {-.65f, 1.55f}, {-.045f, 0}}},
    {true, 3, {{-.04f, .03f}, {-.9f, -1.3f}, {.04f, -.03f}}},
};

static const Fleck wave[] = {
    {false, 4, {{-1.2f, -.3f}, {0, -.65f}, {1.2f, -.3f}, {0, 0}}},
    {true, 4, {{-.75f, .05f}, {0, -.06f}, {.75f, .05f}, {0, .18f}}},
};

// What is strewn over each kind of patch, one to a cell. A road has its centre line instead.
typedef struct {
    const Fleck *flecks;
    int count;
    float swell_hz; // what swells and sinks lies across the line of sight, as glints on water do
} Strewing;

static const Strewing strewings[GROUND_KINDS] = {[GROUND_MUD] = {puddle, COUNT(puddle), 0},
                                                 [GROUND_ICE] = {crack, COUNT(crack), 0},
                                                 [GROUND_WATER] = {wave, COUNT(wave), 0.3f}};

static Vec2 point_on(const Lot *lot, Vec2 place) {
    return vec_along(vec_along(lot->at, lot->along, place.x), vec_left(lot->along), place.y);
}

static void rectangle(const Lot *lot, Vec2 middle, Vec2 half_m, Vec2 out[4]) {
    static const Vec2 square[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    for (int i = 0; i < COUNT(square); i++)
        out[i] = point_on(
            lot, (Vec2){middle.x + square[i].x * half_m.x, middle.y + square[i].y * half_m.y});
}

static Lot lot_of(const Painter *painter, const Patch *patch) {
    Lot lot = {.kind = patch->kind,
               .at = patch->at,
               .along = vec_from_angle(RADIANS(patch->turn_deg)),
               .half_m = {patch->length_m / 2, patch->width_m / 2},
               .shadow = painter->shadow};
    if (lot.half_m.y > lot.half_m.x) {
        lot.along = vec_left(lot.along);
        lot.half_m = (Vec2){lot.half_m.y, lot.half_m.x};
    }
    rectangle(&lot, (Vec2){0}, lot.half_m, lot.corners);
    if (lot.kind != GROUND_PLAIN)
        lot.shadow = colour_under(colour_of(painter->look->land.patches[lot.kind].fill),
                                  (Colour){0.62f, 0.63f, 0.76f});
    return lot;
}

static void paint_rim(Painter *painter, const Lot *lot) {
    const Colour colour = colour_of(painter->look->land.patches[lot->kind].rim);
    const float rim_m = RIM_M + painter->lens.eye.z / 600;
    Vec2 outer[4];
    rectangle(lot, (Vec2){0}, vec_add(lot->half_m, (Vec2){rim_m, rim_m}), outer);
    for (int a = COUNT(outer) - 1, b = 0; b < COUNT(outer); a = b++)
        paint_ground(painter, (Vec2[]){lot->corners[a], outer[a], outer[b], lot->corners[b]}, 4,
                     colour, 0);
}

void paint_patches(Painter *painter, const Arena *arena) {
    for (int i = 0; i < arena->patch_count; i++) {
        const Lot lot = lot_of(painter, &arena->patches[i]);
        if (painter_size_px(painter, v3_above(lot.at, 0), vec_length(lot.half_m) + 2 * RIM_M) > 0)
            painter->lots[painter->lot_count++] = lot;
    }
    // Patches of one kind that follow each other have one rim round them all: a lake, a crossroads.
    const Lot *lots = painter->lots;
    for (int first = 0, end = 0; first < painter->lot_count; first = end) {
        const GroundKind kind = lots[first].kind;
        const bool plain = kind == GROUND_PLAIN;
        for (; end < painter->lot_count && lots[end].kind == kind; end++)
            if (!plain)
                paint_rim(painter, &lots[end]);
        for (int i = first; i < end; i++)
            paint_ground(
                painter, lots[i].corners, COUNT(lots[i].corners),
                plain ? painter->ground : colour_of(painter->look->land.patches[kind].fill), plain);
    }
}

// The marks of one frame, within a budget that no arena can break.
typedef struct {
    Painter *painter;
    const Arena *arena;
    bool bases;
    float cell_m, reach_m;
    int cells_left, marks_left;
} Marker;

// Whether a mark would stray onto a base, or onto a later patch. Roads lose theirs where they meet.
static bool is_covered(const Marker *marker, int index, Vec2 at, float radius_m) {
    const Painter *painter = marker->painter;
    const Lot *own = &painter->lots[index];
    for (int i = 0; i < painter->lot_count; i++) {
        const Lot *other = &painter->lots[i];
        const bool alike = other->kind == own->kind;
        const bool junction = alike && own->kind == GROUND_ROAD && i != index &&
                              fabsf(vec_cross(other->along, own->along)) > 0.3f;
        if ((i > index || junction) && lot_covers(other, at, alike && !junction ? 0 : radius_m))
            return true;
    }
    const float clear_m = marker->arena->base_size_m / 2 + radius_m;
    for (int team = 0; team < FLAG_TEAMS && marker->bases; team++) {
        const Vec2 offset = vec_sub(at, marker->arena->bases[team]);
        if (fabsf(offset.x) < clear_m && fabsf(offset.y) < clear_m)
            return true;
    }
    return false;
}

// From 1 near by to 0 at the end of the reach; and 0 if there is to be no mark.
static float strength_at(Marker *marker, int index, Vec2 at, float radius_m, float reach_m) {
    const Painter *painter = marker->painter;
    const float near = 1 - vec_distance(at, v3_ground(painter->lens.eye)) / reach_m;
    if (marker->cells_left-- <= 0 || marker->marks_left <= 0 || near <= 0 ||
        painter_size_px(painter, v3_above(at, 0), radius_m) < 1.5f ||
        is_covered(marker, index, at, radius_m))
        return 0;
    marker->marks_left--;
    return fminf(2 * near, 1);
}

// The first and the last of the steps along one axis of a patch that lie within reach of the eye.
typedef struct {
    int first, last;
} Steps;

static Steps steps_within(float eye_m, float reach_m, float half_m, float step_m) {
    return (Steps){(int)lroundf(fmaxf(eye_m - reach_m, -half_m) / step_m),
                   (int)lroundf(fminf(eye_m + reach_m, half_m) / step_m)};
}

static void paint_mark(Painter *painter, const Lot *lot, Polygon *mark, bool light,
                       float strength) {
    const Surfacing *surfacing = &painter->look->land.patches[lot->kind];
    const Colour colour = colour_of(light ? surfacing->light : surfacing->dark);
    polygon_clip(mark, lot->corners, COUNT(lot->corners));
    paint_ground(painter, mark->corners, mark->count,
                 colour_mix(colour_of(surfacing->fill), colour, strength), 0);
}

static void paint_centre_line(Marker *marker, int index) {
    Painter *painter = marker->painter;
    const Lot *lot = &painter->lots[index];
    const float scale = sqrtf(marker->cell_m / CELL_M), reach_m = 2 * marker->reach_m;
    const Vec2 half_m = {DASH_M / 2 * scale, 0.22f * scale * scale};
    const float step_m = 5 * half_m.x;
    const Steps steps = steps_within(lot_place(lot, v3_ground(painter->lens.eye)).x, reach_m,
                                     lot->half_m.x, step_m);
    for (int i = steps.first; i <= steps.last && marker->cells_left > 0; i++) {
        const Vec2 middle = {(float)i * step_m, 0};
        const float strength = strength_at(marker, index, point_on(lot, middle), half_m.x, reach_m);
        if (strength == 0)
            continue;
        Polygon dash = {.count = 4};
        rectangle(lot, middle, half_m, dash.corners);
        paint_mark(painter, lot, &dash, true, strength);
    }
}

static void strew_cell(Marker *marker, int index, int column, int row) {
    Painter *painter = marker->painter;
    const Lot *lot = &painter->lots[index];
    const Strewing *strewing = &strewings[lot->kind];
    Random random = {(uint64_t)(uint32_t)column << 32 | (uint32_t)row};
    Vec2 place;
    place.x = ((float)column + random_between(&random, -0.4f, 0.4f)) * marker->cell_m;
    place.y = ((float)row + random_between(&random, -0.4f, 0.4f)) * marker->cell_m;
    const Vec2 at = point_on(lot, place);
    const float size_m = marker->cell_m * random_between(&random, 0.2f, 0.42f);
    const float turn = random_between(&random, 0, 1);
    const float strength = strength_at(marker, index, at, 1.5f * size_m, marker->reach_m);
    if (strength == 0)
        return;
    const Vec2 across =
        strewing->swell_hz > 0
            ? vec_scale(v3_ground(painter->lens.right),
                        size_m * (0.7f + 0.4f * painter_wave(painter, strewing->swell_hz, turn)))
            : vec_scale(vec_from_angle(2 * PI * turn), size_m);
    for (int i = 0; i < strewing->count; i++) {
        const Fleck *fleck = &strewing->flecks[i];
        Polygon mark = {.count = fleck->count};
        for (int k = 0; k < fleck->count; k++)
            mark.corners[k] = vec_along(vec_along(at, across, fleck->corners[k].x),
                                        vec_left(across), fleck->corners[k].y);
        paint_mark(painter, lot, &mark, fleck->light, strength);
    }
}

static void strew(Marker *marker, int index) {
    const Lot *lot = &marker->painter->lots[index];
    const Vec2 eye = lot_place(lot, v3_ground(marker->painter->lens.eye));
    const Steps columns = steps_within(eye.x, marker->reach_m, lot->half_m.x, marker->cell_m);
    const Steps rows = steps_within(eye.y, marker->reach_m, lot->half_m.y, marker->cell_m);
    for (int row = rows.first; row <= rows.last && marker->cells_left > 0; row++)
        for (int column = columns.first; column <= columns.last; column++)
            strew_cell(marker, index, column, row);
}

void paint_patch_marks(Painter *painter, const Arena *arena, bool bases) {
    // Above where any tank can jump, the marks double in size as the height doubles.
    const float height_m = painter->lens.eye.z;
    const float cell_m = CELL_M * exp2f(floorf(log2f(fmaxf(height_m / 45, 1))));
    Marker marker = {.painter = painter,
                     .arena = arena,
                     .bases = bases,
                     .cell_m = cell_m,
                     .reach_m = REACH_CELLS * cell_m + height_m,
                     .cells_left = MOST_CELLS,
                     .marks_left = MOST_MARKS};
    for (int i = painter->lot_count - 1; i >= 0; i--) {
        if (painter->lots[i].kind == GROUND_ROAD)
            paint_centre_line(&marker, i);
        else if (strewings[painter->lots[i].kind].flecks)
            strew(&marker, i);
    }
}
