// Boxes and pyramids. An arena has one floor, so what hangs in the air is left out.
#include "rules/bzw/site.h"

#include <stdlib.h>

enum { MOST_OBSTACLES = ARENA_MAX_OBSTACLES - 64 }; // a gap that is cut makes two of one
// BZFlag's tank jumps 18 units and ours 9 m: a roof within reach there is within reach here.
#define ROOF_SCALE 0.5f
#define BUMP 0.33f // its tank drives over what is no higher
#define SLACK 0.5f

static const ObstacleKind kinds[] = {[SHAPE_BOX] = OBSTACLE_BLOCK,
                                     [SHAPE_PYRAMID] = OBSTACLE_PYRAMID,
                                     [SHAPE_ARC] = OBSTACLE_TOWER,
                                     [SHAPE_CONE] = OBSTACLE_CRYSTAL};

// A thing to be placed, with what it is sorted by.
typedef struct {
    const BzwThing *thing;
    float lift, area;
} Entry;

// From the ground up, and the largest first, in case not all fit.
static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    if (a->lift != b->lift)
        return a->lift < b->lift ? -1 : 1;
    if (a->area != b->area)
        return a->area > b->area ? -1 : 1;
    return (a->thing > b->thing) - (a->thing < b->thing);
}

// Some maps are played on a slab that covers most of the field.
static float ground_level(const BzwMap *map) {
    float level = 0;
    for (const BzwThing *it = map->things; it < map->things + map->thing_count; it++)
        if (it->shape == SHAPE_BOX && it->bottom <= SLACK &&
            fminf(it->half.x, it->half.y) > 0.75f * map->half_size)
            level = fmaxf(level, it->top);
    return level;
}

static bool rests_on(const BzwThing *upper, const BzwThing *lower) {
    static const Vec2 corners[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    if (upper->bottom > lower->top + SLACK ||
        vec_distance(upper->at, lower->at) > lower->half.x + lower->half.y)
        return false;
    const Vec2 along = vec_from_angle(RADIANS(upper->turn_deg));
    const Vec2 axis = vec_from_angle(RADIANS(lower->turn_deg));
    for (int i = 0; i < COUNT(corners); i++) {
        const Vec2 middle =
            vec_along(vec_sub(upper->at, lower->at), along, corners[i].x * upper->half.x);
        const Vec2 corner = vec_along(middle, vec_left(along), corners[i].y * upper->half.y);
        if (fabsf(vec_dot(corner, axis)) > lower->half.x + SLACK ||
            fabsf(vec_cross(corner, axis)) > lower->half.y + SLACK)
            return false;
    }
    return true;
}

static bool is_supported(const BzwThing *thing, const Entry *placed, int count) {
    for (int i = 0; i < count; i++)
        if (rests_on(thing, placed[i].thing))
            return true;
    return false;
}

static Obstacle obstacle_of(const BzwSite *site, const BzwThing *thing) {
    const float most_m = 1.5f * site->arena.size_m; // enough to cross the field
    Obstacle it = {
        .kind = kinds[thing->shape],
        .at = vec_scale(thing->at, site->scale),
        .length_m = clamp_float(2 * thing->half.x * site->scale, OBSTACLE_MIN_SIDE_M, most_m),
        .width_m = clamp_float(2 * thing->half.y * site->scale, OBSTACLE_MIN_SIDE_M, most_m),
        .turn_deg = arena_round_turn(thing->turn_deg)};
    if (it.kind == OBSTACLE_BLOCK && fminf(it.length_m, it.width_m) <= 5 &&
        fmaxf(it.length_m, it.width_m) >= 15)
        it.kind = OBSTACLE_WALL;
    const float height_m =
        (thing->top - site->ground) * (obstacle_has_roof(&it) ? ROOF_SCALE : site->scale);
    it.height_m = arena_round(clamp_float(height_m, OBSTACLE_MIN_HEIGHT_M, OBSTACLE_MAX_HEIGHT_M));
    return it;
}

// In pieces, if it is longer than an obstacle may be. Returns whether any lay on the field.
static bool add_pieces(Arena *arena, Obstacle whole) {
    const int before = arena->obstacle_count;
    const float columns = ceilf(whole.length_m / OBSTACLE_MAX_SIDE_M);
    const float rows = ceilf(whole.width_m / OBSTACLE_MAX_SIDE_M);
    const Vec2 along = vec_from_angle(RADIANS(whole.turn_deg));
    Obstacle piece = whole;
    piece.length_m = arena_round(whole.length_m / columns);
    piece.width_m = arena_round(whole.width_m / rows);
    for (int row = 0; row < (int)rows; row++)
        for (int column = 0; column < (int)columns; column++) {
            const Vec2 in_row =
                vec_along(whole.at, along, ((float)column - (columns - 1) / 2) * piece.length_m);
            const Vec2 at =
                vec_along(in_row, vec_left(along), ((float)row - (rows - 1) / 2) * piece.width_m);
            piece.at = arena_round_place(at);
            if (vec_upright_length(piece.at) <= arena->size_m / 2)
                arena_add(arena, piece);
        }
    return arena->obstacle_count > before;
}

static BzwLoss place(BzwSite *site, const BzwThing *thing, const Entry *placed, int count) {
    if (thing->top - site->ground <= BUMP)
        return LOSS_NO_OBSTACLE;
    if (bzw_is_raised(site, thing) && !is_supported(thing, placed, count))
        return LOSS_RAISED;
    if (site->arena.obstacle_count >= MOST_OBSTACLES)
        return LOSS_EXCESS;
    return add_pieces(&site->arena, obstacle_of(site, thing)) ? LOSS_NONE : LOSS_NO_OBSTACLE;
}

void bzw_place_obstacles(BzwSite *site) {
    BzwMap *map = &site->map;
    Entry *entries = allocate((size_t)map->thing_count + 1, sizeof *entries);
    int count = 0, placed = 0;
    site->ground = ground_level(map);
    for (const BzwThing *it = map->things; it < map->things + map->thing_count; it++)
        if ((int)it->shape < COUNT(kinds))
            entries[count++] =
                (Entry){it, bzw_is_raised(site, it) ? it->bottom : 0, it->half.x * it->half.y};
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int i = 0; i < count; i++) {
        const BzwLoss loss = place(site, entries[i].thing, entries, placed);
        if (loss == LOSS_NONE)
            entries[placed++] = entries[i];
        else
            map->losses[loss]++;
    }
    free(entries);
}
