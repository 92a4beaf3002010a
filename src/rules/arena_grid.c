#include "rules/arena_grid.h"

#include "rules/tank.h"
#include "rules/teleport.h"

#include <stdlib.h>
#include <string.h>

#define CELL_MOST_M 4.0f
// With this much room at both ends, a tank clears a corner that juts out between two centres.
#define ROOM_M (TANK_RADIUS_M + 0.6f)
// Far enough from a face that the nearest cell is clear of the doorway.
#define PORCH_M 5.0f

enum { CELL_DOORWAY = CELL_REACHABLE + 1 }; // only while the grid is made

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

int arena_grid_porch(const ArenaGrid *grid, const Arena *arena, int face) {
    const Pose middle = teleport_face(arena, face);
    return arena_grid_cell(grid, vec_along(middle.at, vec_from_angle(middle.heading_rad), PORCH_M));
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
    if (grid->cells[start] != CELL_CUT_OFF)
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

// Every step across a teleporter that leads anywhere has an end in one of these cells.
static void mark_doorways(ArenaGrid *grid, const Arena *arena) {
    for (int i = 0; i < arena->teleporter_count; i++) {
        const Teleporter *it = &arena->teleporters[i];
        if (it->leads_to[0] == FACE_NONE && it->leads_to[1] == FACE_NONE)
            continue;
        const Vec2 half = vec_scale(vec_from_angle(RADIANS(it->turn_deg)), it->width_m / 2);
        const Vec2 a = vec_sub(it->at, half), b = vec_add(it->at, half);
        const float reach_m = it->width_m / 2 + grid->cell_m;
        const int west = index_of(grid, it->at.x - reach_m),
                  east = index_of(grid, it->at.x + reach_m);
        const int south = index_of(grid, it->at.y - reach_m),
                  north = index_of(grid, it->at.y + reach_m);
        for (int row = south; row <= north; row++)
            for (int cell = row * grid->side + west; cell <= row * grid->side + east; cell++) {
                const Vec2 centre = arena_grid_centre(grid, cell);
                if (grid->cells[cell] != CELL_CLOSED &&
                    vec_distance(centre, vec_nearest_on(a, b, centre)) <= grid->cell_m * 0.51f)
                    grid->cells[cell] = CELL_DOORWAY;
            }
    }
}

// Floods on from the far end of every link whose near end is reached.
static void follow_links(ArenaGrid *grid, const Arena *arena, bool backwards) {
    for (bool spread = true; spread;) {
        spread = false;
        for (int face = 0; face < 2 * arena->teleporter_count; face++) {
            const int to = arena->teleporters[face / 2].leads_to[face % 2];
            if (to == FACE_NONE)
                continue;
            const int near = arena_grid_porch(grid, arena, backwards ? to : face);
            const int far = arena_grid_porch(grid, arena, backwards ? face : to);
            if (grid->cells[near] == CELL_REACHABLE && grid->cells[far] == CELL_CUT_OFF) {
                flood(grid, far);
                spread = true;
            }
        }
    }
}

// A link may lead one way only, so the ways there and the ways back are followed apart.
static void reach_through_teleporters(ArenaGrid *grid, const Arena *arena) {
    const int count = grid->side * grid->side;
    ArenaGrid back = *grid;
    back.cells = memcpy(allocate((size_t)count, 1), grid->cells, (size_t)count);
    follow_links(grid, arena, false);
    follow_links(&back, arena, true);
    for (int cell = 0; cell < count; cell++)
        if (back.cells[cell] == CELL_CUT_OFF)
            grid->cells[cell] = CELL_CUT_OFF;
    arena_grid_free(&back);
}

// A doorway is as good as the ground beside it.
static void open_doorways(ArenaGrid *grid) {
    const int count = grid->side * grid->side, steps[] = {1, -1, grid->side, -grid->side};
    for (int cell = 0; cell < count; cell++) {
        if (grid->cells[cell] != CELL_DOORWAY)
            continue;
        grid->cells[cell] = CELL_CUT_OFF;
        for (int i = 0; i < COUNT(steps); i++)
            if (grid->cells[cell + steps[i]] == CELL_REACHABLE)
                grid->cells[cell] = CELL_REACHABLE;
    }
}

void arena_grid_init(ArenaGrid *grid, const Arena *arena) {
    grid->side = (int)ceilf(arena->size_m / CELL_MOST_M);
    grid->cell_m = arena->size_m / (float)grid->side;
    grid->cells = allocate((size_t)grid->side, (size_t)grid->side);
    close_edges(grid);
    close_near_obstacles(grid, arena);
    mark_doorways(grid, arena);
    flood(grid, arena_grid_cell(grid, arena->bases[TEAM_RED]));
    if (arena->teleporter_count > 0) {
        reach_through_teleporters(grid, arena);
        open_doorways(grid);
    }
}

void arena_grid_free(ArenaGrid *grid) {
    free(grid->cells);
    *grid = (ArenaGrid){0};
}
