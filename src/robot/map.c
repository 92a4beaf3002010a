// A* over the arena's grid. It leans towards the goal, which finds a slightly longer way for much
// less work, and it shuns the cells along walls.
#include "robot/map.h"

#include "rules/arena_grid.h"

#include <stdlib.h>

enum { SIDE_COST = 10, CORNER_COST = 14, TIGHT_COST = 12, LEAN_PERCENT = 130 };
#define BERTH_M 6.0f

typedef struct {
    uint32_t search; // the rest is stale unless this is the search in hand
    int cost, from;
    bool done;
} Visit;

typedef struct {
    int estimate, cell;
} Candidate;

struct RobotMap {
    Arena arena;
    ArenaGrid grid;
    bool *roomy; // for each cell: it and those beside it can be reached
    Visit *visits;
    uint32_t search;
    Candidate *heap;
    int heap_count, heap_capacity;
};

static bool reachable(const RobotMap *map, int cell) {
    return map->grid.cells[cell] == CELL_REACHABLE;
}

RobotMap *robot_map_create(const Arena *arena) {
    RobotMap *map = allocate(1, sizeof *map);
    map->arena = *arena;
    arena_grid_init(&map->grid, arena);
    const int side = map->grid.side, cells = side * side;
    map->visits = allocate((size_t)cells, sizeof *map->visits);
    map->roomy = allocate((size_t)cells, sizeof *map->roomy);
    for (int cell = 0; cell < cells; cell++)
        map->roomy[cell] = reachable(map, cell) && reachable(map, cell + 1) &&
                           reachable(map, cell - 1) && reachable(map, cell + side) &&
                           reachable(map, cell - side);
    return map;
}

void robot_map_destroy(RobotMap *map) {
    if (!map)
        return;
    arena_grid_free(&map->grid);
    free(map->roomy);
    free(map->visits);
    free(map->heap);
    free(map);
}

bool map_roomy(const RobotMap *map, Vec2 point) {
    return map->roomy[arena_grid_cell(&map->grid, point)];
}

// How far a point is from everything, up to a berth.
static float room_m(const Arena *arena, Vec2 point) {
    return BERTH_M - vec_distance(point, arena_touch(arena, point, BERTH_M).at);
}

bool map_clear(const Arena *arena, Vec2 from, Vec2 to) {
    if (!arena_sees(arena, from, to))
        return false;
    const float half_m = fmaxf(fminf(room_m(arena, from), room_m(arena, to)), TANK_RADIUS_M);
    const Vec2 aside = vec_scale(vec_left(vec_unit(vec_sub(to, from))), half_m - 0.05f);
    return arena_sees(arena, vec_add(from, aside), vec_add(to, aside)) &&
           arena_sees(arena, vec_sub(from, aside), vec_sub(to, aside));
}

// A reachable cell near a point, and in sight of it if any nearby is; -1 if there is none at all.
static int cell_near(const RobotMap *map, Vec2 point) {
    enum { MOST_RINGS_IN_SIGHT = 24 };
    const int side = map->grid.side, home = arena_grid_cell(&map->grid, point);
    int hidden = -1;
    for (int ring = 0; ring < side && (hidden < 0 || ring < MOST_RINGS_IN_SIGHT); ring++)
        for (int up = -ring; up <= ring; up++)
            for (int across = -ring; across <= ring; across += abs(up) == ring ? 1 : 2 * ring) {
                const int column = home % side + across, row = home / side + up;
                const int cell = row * side + column;
                if (column < 0 || column >= side || row < 0 || row >= side || !reachable(map, cell))
                    continue;
                if (arena_sees(&map->arena, point, arena_grid_centre(&map->grid, cell)))
                    return cell;
                hidden = hidden < 0 ? cell : hidden;
            }
    return hidden;
}

static void heap_push(RobotMap *map, Candidate candidate) {
    if (map->heap_count == map->heap_capacity) {
        map->heap_capacity = max_int(1024, 2 * map->heap_capacity);
        map->heap = reallocate(map->heap, (size_t)map->heap_capacity, sizeof *map->heap);
    }
    int hole = map->heap_count++;
    for (; hole > 0 && map->heap[(hole - 1) / 2].estimate > candidate.estimate;
         hole = (hole - 1) / 2)
        map->heap[hole] = map->heap[(hole - 1) / 2];
    map->heap[hole] = candidate;
}

static int heap_pop(RobotMap *map) {
    Candidate *heap = map->heap;
    const int best = heap[0].cell, count = --map->heap_count;
    int hole = 0;
    for (int child = 1; child < count; hole = child, child = 2 * hole + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[count].estimate <= heap[child].estimate)
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = heap[count];
    return best;
}

static void offer(RobotMap *map, int cell, int from, int cost, int goal) {
    Visit *visit = &map->visits[cell];
    if (visit->search == map->search && (visit->done || visit->cost <= cost))
        return;
    *visit = (Visit){.search = map->search, .cost = cost, .from = from};
    const int side = map->grid.side;
    const int across = abs(cell % side - goal % side), up = abs(cell / side - goal / side);
    const int left =
        SIDE_COST * max_int(across, up) + (CORNER_COST - SIDE_COST) * min_int(across, up);
    heap_push(map, (Candidate){cost + left * LEAN_PERCENT / 100, cell});
}

static void offer_neighbours(RobotMap *map, int cell, int goal) {
    const int side = map->grid.side;
    const int steps[] = {1, side, -1, -side, 1}; // round the compass, and the first again
    const int cost = map->visits[cell].cost + (map->roomy[cell] ? 0 : TIGHT_COST);
    for (int i = 0; i < 4; i++) {
        const int next = cell + steps[i], corner = next + steps[i + 1];
        if (!reachable(map, next))
            continue;
        offer(map, next, cell, cost + SIDE_COST, goal);
        if (reachable(map, cell + steps[i + 1]) && reachable(map, corner))
            offer(map, corner, cell, cost + CORNER_COST, goal);
    }
}

static void route_add(Route *route, Vec2 point) {
    if (route->count == route->capacity) {
        route->capacity = max_int(64, 2 * route->capacity);
        route->points = reallocate(route->points, (size_t)route->capacity, sizeof *route->points);
    }
    route->points[route->count++] = point;
}

void map_route(RobotMap *map, Vec2 from, Vec2 to, Route *route) {
    const int start = cell_near(map, from), goal = cell_near(map, to);
    route->count = 0;
    if (start < 0) {
        route_add(route, to);
        return;
    }
    map->search++;
    map->heap_count = 0;
    offer(map, start, -1, 0, goal);
    // Any two reachable cells are joined, so the goal comes up before the heap runs out.
    for (int cell = 0; (cell = heap_pop(map)) != goal;) {
        if (!map->visits[cell].done)
            offer_neighbours(map, cell, goal);
        map->visits[cell].done = true;
    }
    for (int cell = goal; cell >= 0; cell = map->visits[cell].from)
        route_add(route, arena_grid_centre(&map->grid, cell));
}

void route_free(Route *route) {
    free(route->points);
    *route = (Route){0};
}
