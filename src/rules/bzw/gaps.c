#include "rules/bzw/gaps.h"

#include "rules/arena_check.h"
#include "rules/arena_grid.h"
#include "rules/arena_text_form.h"
#include "rules/ground.h"

#include <stdlib.h>

#define GAP_M 16.0f
#define CLEAR_M 5.0f // round each cell of a way: more than the grid asks for
enum { UNSEEN = -1, SOURCE = -2 };

// A search that spreads from the reachable ground through whatever is in the way.
typedef struct {
    const Arena *arena;
    ArenaGrid grid;
    int *came_from; // for each cell: another cell, UNSEEN or SOURCE
    int *queue;
    int queued;
    int obstacle_count;
    Obstacle obstacles[ARENA_MAX_OBSTACLES]; // as they are after the cuts so far
} Digging;

static void keep_piece(Digging *d, Obstacle whole, Vec2 axis, float from_m, float to_m) {
    Obstacle piece = whole;
    piece.at = arena_round_place(vec_along(whole.at, axis, (from_m + to_m) / 2));
    *(whole.length_m >= whole.width_m ? &piece.length_m : &piece.width_m) =
        arena_round(to_m - from_m);
    if (to_m - from_m >= OBSTACLE_MIN_SIDE_M && d->obstacle_count < ARENA_MAX_OBSTACLES &&
        vec_upright_length(piece.at) <= d->arena->size_m / 2)
        d->obstacles[d->obstacle_count++] = piece;
}

// A block or a wall is cut across. Any other obstacle goes.
static void clear_round(Digging *d, Vec2 point) {
    for (int i = d->obstacle_count - 1; i >= 0; i--) {
        const Obstacle *near = &d->obstacles[i];
        const Patch reach = {.at = near->at,
                             .length_m = near->length_m + 2 * CLEAR_M,
                             .width_m = near->width_m + 2 * CLEAR_M,
                             .turn_deg = near->turn_deg};
        if (!patch_covers(&reach, point))
            continue;
        const Obstacle whole = *near;
        d->obstacles[i] = d->obstacles[--d->obstacle_count];
        if (whole.kind != OBSTACLE_BLOCK && whole.kind != OBSTACLE_WALL)
            continue;
        const Vec2 axis =
            vec_from_angle(RADIANS(whole.turn_deg + (whole.length_m >= whole.width_m ? 0 : 90)));
        const float half_m = fmaxf(whole.length_m, whole.width_m) / 2;
        const float cut_m = vec_dot(vec_sub(point, whole.at), axis);
        keep_piece(d, whole, axis, -half_m, cut_m - GAP_M / 2);
        keep_piece(d, whole, axis, cut_m + GAP_M / 2, half_m);
    }
}

static void visit(Digging *d, int cell, int from) {
    d->came_from[cell] = from;
    d->queue[d->queued++] = cell;
}

static bool is_porch(const Digging *d, int cell) {
    for (int face = 0; face < 2 * d->arena->teleporter_count; face++)
        if (arena_grid_porch(&d->grid, d->arena, face) == cell)
            return true;
    return false;
}

// Queues all of the pocket that a cell lies in. Returns whether a tank could turn up there.
static bool enter_pocket(Digging *d, int entrance, int from) {
    const int first = d->queued, steps[] = {1, -1, d->grid.side, -d->grid.side};
    bool matters = false;
    visit(d, entrance, from);
    for (int next = first; next < d->queued; next++) {
        const int cell = d->queue[next];
        matters = matters || is_porch(d, cell) ||
                  arena_may_spawn_in(d->arena, arena_grid_centre(&d->grid, cell), d->grid.cell_m);
        for (int i = 0; i < COUNT(steps); i++)
            if (d->grid.cells[cell + steps[i]] == CELL_CUT_OFF &&
                d->came_from[cell + steps[i]] == UNSEEN)
                visit(d, cell + steps[i], cell);
    }
    return matters;
}

static void dig_back_from(Digging *d, int cell) {
    while (d->came_from[cell] != SOURCE) {
        const int before = d->came_from[cell];
        if (d->grid.cells[cell] == CELL_CLOSED)
            clear_round(d, arena_grid_centre(&d->grid, cell));
        d->came_from[cell] = SOURCE;
        cell = before;
    }
}

static bool is_inland(const ArenaGrid *grid, int cell) {
    const int column = cell % grid->side, row = cell / grid->side;
    return min_int(column, row) > 0 && max_int(column, row) < grid->side - 1;
}

static int dig(Digging *d) {
    const int cells = d->grid.side * d->grid.side, steps[] = {1, -1, d->grid.side, -d->grid.side};
    int ways = 0;
    for (int cell = 0; cell < cells; cell++) {
        d->came_from[cell] = UNSEEN;
        if (d->grid.cells[cell] == CELL_REACHABLE)
            visit(d, cell, SOURCE);
    }
    for (int next = 0; next < d->queued; next++)
        for (int i = 0; i < COUNT(steps); i++) {
            const int from = d->queue[next], cell = from + steps[i];
            if (d->came_from[cell] != UNSEEN || !is_inland(&d->grid, cell))
                continue;
            if (d->grid.cells[cell] == CELL_CLOSED) {
                visit(d, cell, from);
            } else if (enter_pocket(d, cell, from)) {
                dig_back_from(d, cell);
                ways++;
            }
        }
    return ways;
}

// The arena's indexes of its obstacles can only be added to.
static void replace_obstacles(Arena *arena, const Obstacle *obstacles, int count) {
    arena->obstacle_count = 0;
    memset(arena->obstacles, 0, sizeof arena->obstacles);
    memset(arena->columns, 0, sizeof arena->columns);
    memset(arena->rows, 0, sizeof arena->rows);
    memset(arena->near_obstacle, 0, sizeof arena->near_obstacle);
    for (int i = 0; i < count; i++)
        arena_add(arena, obstacles[i]);
}

int gaps_cut(Arena *arena) {
    Digging *d = allocate(1, sizeof *d);
    d->arena = arena;
    arena_grid_init(&d->grid, arena);
    const size_t cells = (size_t)d->grid.side * (size_t)d->grid.side;
    d->came_from = allocate(cells, sizeof *d->came_from);
    d->queue = allocate(cells, sizeof *d->queue);
    d->obstacle_count = arena->obstacle_count;
    memcpy(d->obstacles, arena->obstacles, sizeof d->obstacles);
    const int ways = dig(d);
    replace_obstacles(arena, d->obstacles, d->obstacle_count);
    arena_grid_free(&d->grid);
    free(d->came_from);
    free(d->queue);
    free(d);
    return ways;
}
