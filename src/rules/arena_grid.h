// rules/arena_grid.h: where a tank can drive, as a grid of square cells.
#ifndef BZ_RULES_ARENA_GRID_H
#define BZ_RULES_ARENA_GRID_H
#include "rules/arena.h"

// A tank can always drive between the centres of two cells that share a side and are not closed.
// A gap of 15 m is always found, at any angle; a narrower one may count as closed.
// Ways lead through teleporters too, and a step across a face that leads somewhere goes there.
typedef enum {
    CELL_CUT_OFF,   // a tank fits, but there is no way there from the red base, or none back
    CELL_CLOSED,    // so is every cell along the edge: an open cell has all eight neighbours
    CELL_REACHABLE, // from the red base, and back
} Cell;

typedef struct {
    int side; // cells are numbered from the south-west: the next is east, and `side` more is north
    float cell_m;
    uint8_t *cells; // each a Cell
} ArenaGrid;

void arena_grid_init(ArenaGrid *grid, const Arena *arena);
void arena_grid_free(ArenaGrid *grid);

// A point off the field gives the nearest cell.
int arena_grid_cell(const ArenaGrid *grid, Vec2 point);
Vec2 arena_grid_centre(const ArenaGrid *grid, int cell);
// The cell from which a tank drives into a face of a teleporter, and at which it comes out.
int arena_grid_porch(const ArenaGrid *grid, const Arena *arena, int face);
#endif
