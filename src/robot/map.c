#include "robot/map.h"

#include "rules/ground.h"

#include <stdlib.h>

#define BERTH_M 6.0f
#define ROOM_M (TANK_RADIUS_M + 0.6f)
#define ABOVE_M 0.01f // a path along a roof does not meet it
#define DOOR_BERTH_M 7.0f

static bool reachable(const RobotMap *map, int cell) {
    return map->grid.cells[cell] == CELL_REACHABLE;
}

static float roof_m(const RobotMap *map, int cell) {
    const int side = map->grid.side, column = cell % side, row = cell / side;
    if (map->grid.cells[cell] != CELL_CLOSED)
        return 0;
    if (min_int(column, row) == 0 || max_int(column, row) == side - 1)
        return INFINITY;
    const Vec2 at = arena_grid_centre(&map->grid, cell);
    const float top_m = arena_floor_m(&map->arena, at, ROOM_M, INFINITY);
    return top_m > 0 && arena_slide_at(&map->arena, at, at, ROOM_M, top_m).surface == SURFACE_NONE
               ? top_m
               : INFINITY;
}

static void survey_cells(RobotMap *map) {
    const int side = map->grid.side;
    for (int cell = 0; cell < side * side; cell++)
        map->cells[cell] = (MapCell){.roof_m = roof_m(map, cell), .toll = PLAIN_TOLL};
    for (MapCell *it = map->cells + side; it < map->cells + (ptrdiff_t)side * (side - 1); it++)
        it->tight = fmaxf(fmaxf(it[1].roof_m, it[-1].roof_m),
                          fmaxf(it[side].roof_m, it[-side].roof_m)) > it->roof_m;
}

// Walks the cells of a square, row by row.
typedef struct {
    int side, first, last, next;
} Square;

static Square square_about(const RobotMap *map, Vec2 centre, float half_m) {
    const Vec2 corner = {half_m, half_m};
    const int first = arena_grid_cell(&map->grid, vec_sub(centre, corner));
    return (Square){map->grid.side, first, arena_grid_cell(&map->grid, vec_add(centre, corner)),
                    first};
}

static bool square_next(Square *square, int *cell) {
    *cell = square->next;
    const bool row_ends = *cell % square->side == square->last % square->side;
    square->next += row_ends ? square->side - (square->last - square->first) % square->side : 1;
    return *cell <= square->last;
}

static void lay_patch(RobotMap *map, Patch patch) {
    const Ground *ground = &grounds[patch.kind];
    // Tracks that are slow to obey lose time at every bend.
    const float toll = PLAIN_TOLL / ground->speed * (1 + 0.06f * (ground->response - 1));
    map->has_fast_ground |= toll < PLAIN_TOLL;
    // A driver cuts corners, so slow ground has a verge.
    const float verge_m = toll > PLAIN_TOLL ? TANK_RADIUS_M : 0;
    patch.length_m += 2 * verge_m;
    patch.width_m += 2 * verge_m;
    Square square = square_about(map, patch.at, (patch.length_m + patch.width_m) / 2);
    for (int cell = 0; square_next(&square, &cell);)
        if (map->cells[cell].roof_m == 0 &&
            patch_covers(&patch, arena_grid_centre(&map->grid, cell))) {
            map->cells[cell].toll = (uint8_t)fminf(toll, UINT8_MAX);
            map->cells[cell].mires = ground->mires;
        }
}

static void mark_door(RobotMap *map, const Teleporter *door) {
    const Vec2 half = vec_scale(vec_from_angle(RADIANS(door->turn_deg)), door->width_m / 2);
    const Vec2 left = vec_sub(door->at, half), right = vec_add(door->at, half);
    Square square = square_about(map, door->at, door->width_m / 2 + DOOR_BERTH_M);
    for (int cell = 0; square_next(&square, &cell);) {
        const Vec2 at = arena_grid_centre(&map->grid, cell);
        map->cells[cell].by_door |=
            vec_distance(at, vec_nearest_on(left, right, at)) < DOOR_BERTH_M;
    }
}

// An open cell a short run before a face, or -1.
static int porch_of(const RobotMap *map, int face) {
    static const float runs_m[] = {12, 8, 4};
    const Pose middle = teleport_face(&map->arena, face);
    for (int i = 0; i < COUNT(runs_m); i++) {
        const Vec2 at = vec_along(middle.at, vec_from_angle(middle.heading_rad), runs_m[i]);
        if (map_cell(map, at)->roof_m == 0 && arena_sees(&map->arena, at, middle.at))
            return arena_grid_cell(&map->grid, at);
    }
    return -1;
}

static void add_hop(RobotMap *map, int face) {
    const int exit = map->arena.teleporters[face / 2].leads_to[face % 2];
    if (exit == FACE_NONE)
        return;
    const Pose middle = teleport_face(&map->arena, face);
    const Hop hop = {porch_of(map, face), porch_of(map, exit),
                     vec_along(middle.at, vec_from_angle(middle.heading_rad), -TANK_RADIUS_M)};
    if (hop.porch >= 0 && hop.landing >= 0)
        map->hops[map->hop_count++] = hop;
}

RobotMap *robot_map_create(const Arena *arena) {
    RobotMap *map = allocate(1, sizeof *map);
    map->arena = *arena;
    arena_grid_init(&map->grid, arena);
    map->cells = allocate((size_t)map->grid.side * (size_t)map->grid.side, sizeof *map->cells);
    survey_cells(map);
    for (int i = 0; i < arena->patch_count; i++)
        lay_patch(map, arena->patches[i]);
    for (int i = 0; i < arena->teleporter_count; i++) {
        mark_door(map, &arena->teleporters[i]);
        add_hop(map, 2 * i);
        add_hop(map, 2 * i + 1);
    }
    return map;
}

void robot_map_destroy(RobotMap *map) {
    if (!map)
        return;
    arena_grid_free(&map->grid);
    free(map->cells);
    free(map->search);
    free(map);
}

bool map_roomy(const RobotMap *map, Vec2 point) {
    const int cell = arena_grid_cell(&map->grid, point);
    return reachable(map, cell) && !map->cells[cell].tight && !map->cells[cell].by_door;
}

bool map_teleports(const Arena *arena, Vec2 from, Vec2 to) {
    Transit transit;
    return arena->teleporter_count && teleport_crossed(arena, from, (Pose){.at = to}, &transit);
}

bool map_open(const Arena *arena, Vec2 from, Vec2 to, float z_m) {
    return arena_cast_at(arena, from, to, z_m > 0 ? z_m + ABOVE_M : 0).surface == SURFACE_NONE &&
           !map_teleports(arena, from, to);
}

// Going up the line, each obstacle that it meets is tried again at the height that it has there.
bool map_in_sight(const Arena *arena, Vec2 from, float from_z_m, Vec2 to, float to_z_m) {
    enum { MOST_OBSTACLES = 4 };
    const bool rises = from_z_m <= to_z_m;
    const Vec2 low = rises ? from : to, high = rises ? to : from;
    const float low_m = fminf(from_z_m, to_z_m) + MISSILE_HEIGHT_M;
    const float slope = fabsf(to_z_m - from_z_m) / fmaxf(vec_distance(from, to), 1);
    Vec2 at = low;
    for (int i = 0; i < (slope > 0 ? MOST_OBSTACLES : 1); i++) {
        const Contact stop = arena_cast_at(arena, at, high, low_m + slope * vec_distance(low, at));
        if (stop.surface == SURFACE_NONE)
            return true;
        at = stop.at;
    }
    return false;
}

// How far a point is from everything, up to a berth.
static float room_m(const Arena *arena, Vec2 point) {
    return BERTH_M - vec_distance(point, arena_touch(arena, point, BERTH_M).at);
}

bool map_clear(const Arena *arena, Vec2 from, Vec2 to, float z_m) {
    if (!map_open(arena, from, to, z_m))
        return false;
    const float half_m = fmaxf(fminf(room_m(arena, from), room_m(arena, to)), TANK_RADIUS_M);
    const Vec2 aside = vec_scale(vec_left(vec_unit(vec_sub(to, from))), half_m - 0.05f);
    return map_open(arena, vec_add(from, aside), vec_add(to, aside), z_m) &&
           map_open(arena, vec_sub(from, aside), vec_sub(to, aside), z_m);
}

// The best is one in sight that can be driven to; then one in sight in a yard; then any.
int map_cell_near(const RobotMap *map, Vec2 point, float z_m) {
    enum { MOST_RINGS_IN_SIGHT = 24 };
    const int side = map->grid.side, home = arena_grid_cell(&map->grid, point);
    int hidden = -1, in_yard = -1;
    for (int ring = 0; ring < side && (hidden < 0 || ring < MOST_RINGS_IN_SIGHT); ring++)
        for (int up = -ring; up <= ring; up++)
            for (int across = -ring; across <= ring; across += abs(up) == ring ? 1 : 2 * ring) {
                const int column = home % side + across, row = home / side + up;
                const int cell = row * side + column;
                if (column < 0 || column >= side || row < 0 || row >= side ||
                    map->cells[cell].roof_m > z_m)
                    continue;
                if (!map_open(&map->arena, point, arena_grid_centre(&map->grid, cell), z_m))
                    hidden = hidden < 0 && reachable(map, cell) ? cell : hidden;
                else if (map->grid.cells[cell] != CELL_CUT_OFF)
                    return cell;
                else if (in_yard < 0)
                    in_yard = cell;
            }
    return in_yard >= 0 ? in_yard : hidden;
}
