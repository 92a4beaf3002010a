// A* over the map's cells. It leans towards the goal, which finds a slightly longer way for much
// less work, and it shuns the cells along walls.
#include "robot/route.h"

#include <stdlib.h>

// A step across a cell of plain ground costs PLAIN_TOLL, and is about 4 m.
enum { CORNER_PERCENT = 141, TIGHT_COST = 120, DOOR_COST = 200, HOP_COST = 800, PERIL_COST = 400 };
enum { NIMBLE_JUMP_COST = 500, CLUMSY_JUMP_COST = 20000, BARRED_COST = 1000000 };
enum { LEAN_PERCENT = 130, ROAD_LEAN_PERCENT = 105, PERIL_LEAN_PERCENT = 220 };
// It gives up, and takes the best so far, once it has so many cells in hand.
enum { MOST_OFFERS = 1 << 17 };
#define PERIL_M 130.0f
#define SHORT_M 60.0f // no way round is worth looking for

typedef struct {
    uint32_t search; // the rest is stale unless this is the search in hand
    int cost, from;
    bool done, by_hop;
} Visit;

typedef struct {
    int estimate, cell;
} Candidate;

struct RouteSearch {
    uint32_t number;
    const RobotMap *map;
    const Journey *journey;
    int goal;
    const Hop *hop; // the one that promises most, or NULL
    int offers, heap_count;
    Candidate heap[MOST_OFFERS];
    Visit visits[]; // one for each cell
};

static void heap_push(RouteSearch *search, Candidate candidate) {
    Candidate *heap = search->heap;
    int hole = search->heap_count++;
    for (; hole > 0 && heap[(hole - 1) / 2].estimate > candidate.estimate; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = candidate;
}

static int heap_pop(RouteSearch *search) {
    Candidate *heap = search->heap;
    const int best = heap[0].cell, count = --search->heap_count;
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

// As if all between were open and plain.
static int least_cost(const RobotMap *map, int from, int to) {
    const int side = map->grid.side;
    const int across = abs(from % side - to % side), up = abs(from / side - to / side);
    return PLAIN_TOLL * max_int(across, up) +
           PLAIN_TOLL * (CORNER_PERCENT - 100) / 100 * min_int(across, up);
}

static int least_cost_by(const RobotMap *map, const Hop *hop, int from, int to) {
    return least_cost(map, from, hop->porch) + HOP_COST + least_cost(map, hop->landing, to);
}

static const Hop *best_hop(const RobotMap *map, int from, int to) {
    const Hop *best = NULL;
    int least = least_cost(map, from, to);
    for (const Hop *hop = map->hops; hop < map->hops + map->hop_count; hop++)
        if (least_cost_by(map, hop, from, to) < least) {
            least = least_cost_by(map, hop, from, to);
            best = hop;
        }
    return best;
}

static int toll(const RobotMap *map, const Journey *journey, int cell) {
    int cost = map->cells[cell].toll;
    const Vec2 at = journey->peril_count ? arena_grid_centre(&map->grid, cell) : (Vec2){0};
    for (int i = 0; i < journey->peril_count; i++) {
        const float range_m = vec_distance(at, journey->perils[i]);
        cost += range_m < PERIL_M ? (int)(PERIL_COST * (1 - range_m / PERIL_M)) : 0;
    }
    return cost;
}

// What it takes to get up from one cell to the next.
static int climb_cost(const Journey *journey, const MapCell *from, const MapCell *to) {
    if (to->roof_m <= from->roof_m)
        return 0;
    if (from->mires || to->roof_m > journey->jump_m)
        return BARRED_COST;
    return journey->nimble ? NIMBLE_JUMP_COST : CLUMSY_JUMP_COST;
}

static void offer(RouteSearch *search, int cell, Visit visit) {
    const Visit *known = &search->visits[cell];
    if (search->offers == MOST_OFFERS ||
        (known->search == search->number && (known->done || known->cost <= visit.cost)))
        return;
    const RobotMap *map = search->map;
    visit.search = search->number;
    search->visits[cell] = visit;
    search->offers++;
    int left = least_cost(map, cell, search->goal);
    if (search->hop)
        left = min_int(left, least_cost_by(map, search->hop, cell, search->goal));
    const int lean = search->journey->peril_count ? PERIL_LEAN_PERCENT
                     : map->has_fast_ground       ? ROAD_LEAN_PERCENT
                                                  : LEAN_PERCENT;
    heap_push(search, (Candidate){visit.cost + left * lean / 100, cell});
}

static void offer_step(RouteSearch *search, int from, int to, int percent) {
    const RobotMap *map = search->map;
    const MapCell *here = &map->cells[from], *there = &map->cells[to];
    const Visit *known = &search->visits[to];
    const int climb = climb_cost(search->journey, here, there);
    if (climb == BARRED_COST || (known->search == search->number && known->done) ||
        (here->by_door && map_teleports(&map->arena, arena_grid_centre(&map->grid, from),
                                        arena_grid_centre(&map->grid, to))))
        return;
    const int cost = toll(map, search->journey, to) * percent / 100 + climb +
                     here->tight * TIGHT_COST + here->by_door * DOOR_COST;
    offer(search, to, (Visit){.cost = search->visits[from].cost + cost, .from = from});
}

static void offer_neighbours(RouteSearch *search, int cell) {
    const RobotMap *map = search->map;
    const int side = map->grid.side;
    const int steps[] = {1, side, -1, -side, 1}; // round the compass, and the first again
    const float z_m = map->cells[cell].roof_m;
    for (int i = 0; i < 4; i++) {
        const int next = cell + steps[i];
        offer_step(search, cell, next, 100);
        if (map->cells[next].roof_m <= z_m && map->cells[cell + steps[i + 1]].roof_m <= z_m)
            offer_step(search, cell, next + steps[i + 1], CORNER_PERCENT);
    }
    for (const Hop *hop = map->hops; hop < map->hops + map->hop_count; hop++)
        if (hop->porch == cell)
            offer(search, hop->landing,
                  (Visit){
                      .cost = search->visits[cell].cost + HOP_COST, .from = cell, .by_hop = true});
}

// Returns the goal, or else the nearest cell to it that there is a way to.
static int explore(RouteSearch *search, int start) {
    search->number++;
    search->offers = search->heap_count = 0;
    search->hop = best_hop(search->map, start, search->goal);
    offer(search, start, (Visit){.from = -1});
    int nearest = start, least = INT32_MAX;
    while (search->heap_count > 0 && nearest != search->goal) {
        const int cell = heap_pop(search);
        if (search->visits[cell].done)
            continue;
        search->visits[cell].done = true;
        const int left = least_cost(search->map, cell, search->goal);
        if (left < least) {
            least = left;
            nearest = cell;
        }
        offer_neighbours(search, cell);
    }
    return nearest;
}

static void add_mark(Route *route, Vec2 at, int cost) {
    if (route->count == route->capacity) {
        route->capacity = max_int(64, 2 * route->capacity);
        route->marks = reallocate(route->marks, (size_t)route->capacity, sizeof *route->marks);
    }
    route->marks[route->count++] = (Mark){at, cost};
}

// Drops all that lies beyond the teleporter.
static void end_at_hop(Route *route, const RobotMap *map, int porch, int landing) {
    const Hop *hop = map->hops;
    while (hop->porch != porch || hop->landing != landing)
        hop++;
    route->count = 0;
    route->z_m = route->journey.from_z_m;
    route->teleports = true;
    add_mark(route, hop->beyond, map->search->visits[landing].cost);
}

static void trace_back(Route *route, const RobotMap *map, int end) {
    for (int cell = end; cell >= 0; cell = map->search->visits[cell].from) {
        const Visit *visit = &map->search->visits[cell];
        add_mark(route, arena_grid_centre(&map->grid, cell), visit->cost);
        if (visit->by_hop)
            end_at_hop(route, map, visit->from, cell);
        else if (visit->from >= 0 && map->cells[cell].roof_m > map->cells[visit->from].roof_m)
            route->z_m = fmaxf(route->z_m, route->journey.jump_m);
    }
}

void route_plan(Route *route, RobotMap *map, const Journey *journey) {
    *route = (Route){.journey = *journey,
                     .marks = route->marks,
                     .capacity = route->capacity,
                     .z_m = journey->from_z_m};
    const int start = map_cell_near(map, journey->from, journey->from_z_m);
    const int goal = map_cell_near(map, journey->to, journey->to_z_m);
    if (start < 0 || goal < 0) {
        add_mark(route, journey->to, 0);
        return;
    }
    const size_t cells = (size_t)map->grid.side * (size_t)map->grid.side;
    if (!map->search)
        map->search = allocate(1, sizeof *map->search + cells * sizeof(Visit));
    map->search->map = map;
    map->search->journey = &route->journey;
    map->search->goal = goal;
    const int end = explore(map->search, start);
    route->falls_short = end != goal;
    trace_back(route, map, end);
}

void route_free(Route *route) {
    free(route->marks);
    *route = (Route){0};
}

// Whether two ways of one length may differ in cost.
static bool uneven(const RobotMap *map, const Journey *journey) {
    return map->arena.patch_count > 0 || journey->peril_count > 0;
}

// With `climbs`, the roofs on the way count too.
static float line_cost(const RobotMap *map, const Journey *journey, Vec2 from, Vec2 to,
                       bool climbs) {
    const float cells = vec_distance(from, to) / map->grid.cell_m;
    const int steps = 1 + (int)cells;
    const MapCell *before = map_cell(map, from);
    float tolls = 0, climb = 0;
    for (int i = 1; i <= steps; i++) {
        const int cell = arena_grid_cell(&map->grid, vec_mix(from, to, (float)i / (float)steps));
        tolls += (float)toll(map, journey, cell);
        climb += climbs ? (float)climb_cost(journey, before, &map->cells[cell]) : 0;
        before = &map->cells[cell];
    }
    return tolls * cells / (float)steps + climb;
}

bool route_may_pay(const RobotMap *map, const Journey *journey) {
    const float length_m = vec_distance(journey->from, journey->to);
    if (length_m < SHORT_M)
        return false;
    const float plain = PLAIN_TOLL * length_m / map->grid.cell_m;
    return best_hop(map, arena_grid_cell(&map->grid, journey->from),
                    arena_grid_cell(&map->grid, journey->to)) ||
           (map->has_fast_ground && length_m > 2 * SHORT_M) ||
           (uneven(map, journey) &&
            line_cost(map, journey, journey->from, journey->to, false) > 1.1f * plain);
}

bool route_can_cut(const Route *route, const RobotMap *map, Vec2 from, int mark) {
    const Journey *journey = &route->journey;
    const Mark *next = &route->marks[route->count - 1], *later = &route->marks[mark];
    const bool climbs = route->z_m > journey->from_z_m;
    return map_clear(&map->arena, from, later->at, route->z_m) &&
           (!(climbs || uneven(map, journey)) ||
            line_cost(map, journey, from, later->at, climbs) <=
                line_cost(map, journey, from, next->at, climbs) +
                    (float)(later->cost - next->cost) + 0.5f * PLAIN_TOLL);
}
