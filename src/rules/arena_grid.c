#include "rules/arena_grid.h"

#include "rules/tank.h"

#include <stdlib.h>

#define CELL_MOST_M 4.0f
// With this much room at both ends, a tank clears a corner that juts out between two centres.
#define ROOM_M (TANK_RADIUS_M + 0.6f)

static int index_of(const ArenaGrid *grid, float coordinate_m) {
    const float side = (float)grid->side;
    return (int)clamp_float(coordinate_m / grid->cell_m + side / 2, 0, side - 1);
}

int arena_grid_cell(const ArenaGrid *grid, Vec2 point) {
    return index_of(grid, point.y) * grid->side + index_of(grid, point.x);
}

Vec2 arena_grid_centre(const ArenaGrid *grid, int cell) {
    const int column = cell % grid->side, row = cell / grid->side;
    const float middle = (float)(grid->side - 1) / 2;
    return vec_scale((Vec2){(float)column - middle, (float)row - middle}, grid->cell_m);
}

static void close_edges(ArenaGrid *grid) {
    const int side = grid->side;
    for (int i = 0; i < side; i++) {
        grid->cells[i] = grid->cells[(side - 1) * side + i] = CELL_CLOSED;
        grid->cells[i * side] = grid->cells[i * side + side - 1] = CELL_CLOSED;
    }
}

// Looks only near obstacles, and at each cell once, so that open country costs nothing.
static void close_near_obstacles(ArenaGrid *grid, const Arena *arena) {
    bool *tried = allocate((size_t)grid->side * (size_t)grid->side, sizeof *tried);
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Vec2 at = arena->obstacles[i].at;
        const float reach_m = arena->obstacles[i].radius_m + ROOM_M;
        const int west = index_of(grid, at.x - reach_m), east = index_of(grid, at.x + reach_m);
        const int south = index_of(grid, at.y - reach_m), north = index_of(grid, at.y + reach_m);
        for (int row = south; row <= north; row++)
            for (int cell = row * grid->side + west; cell <= row * grid->side + east; cell++) {
                if (!tried[cell] && !arena_fits(arena, arena_grid_centre(grid, cell), ROOM_M))
                    grid->cells[cell] = CELL_CLOSED;
                tried[cell] = true;
            }
    }
    free(tried);
}

static void flood(ArenaGrid *grid, int start) {
    if (grid->cells[start] == CELL_CLOSED)
        return;
    const int steps[] = {1, -1, grid->side, -grid->side};
    int *queue = allocate((size_t)grid->side * (size_t)grid->side, sizeof *queue);
    int count = 0;
    grid->cells[start] = CELL_REACHABLE;
    queue[count++] = start;
    for (int next = 0; next < count; next++)
        for (int i = 0; i < COUNT(steps); i++) {
            const int cell = queue[next] + steps[i];
            if (grid->cells[cell] == CELL_CUT_OFF) {
                grid->cells[cell] = CELL_REACHABLE;
                queue[count++] = cell;
            }
        }
    free(queue);
}

void arena_grid_init(ArenaGrid *grid, const Arena *arena) {
    grid->side = (int)ceilf(arena->size_m / CELL_MOST_M);
    grid->cell_m = arena->size_m / (float)grid->side;
    grid->cells = allocate((size_t)grid->side, (size_t)grid->side);
    close_edges(grid);
    close_near_obstacles(grid, arena);
    flood(grid, arena_grid_cell(grid, arena->bases[TEAM_RED]));
}

void arena_grid_free(ArenaGrid *grid) {
    free(grid->cells);
    *grid = (ArenaGrid){0};
}
