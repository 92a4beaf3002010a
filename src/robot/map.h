// robot/map.h: an arena as a driver sees it: where a tank can go, and how fast.
#ifndef BZ_ROBOT_MAP_H
#define BZ_ROBOT_MAP_H
#include "robot/robot.h"
#include "rules/arena_grid.h"

enum { PLAIN_TOLL = 100 };

typedef struct {
    float
        roof_m; // how high a tank must be to stand here: 0 on the ground, and infinite if none can
    uint8_t toll; // the time that its ground takes, against PLAIN_TOLL
    bool mires;
    bool tight;   // beside an obstacle
    bool by_door; // beside a teleporter
} MapCell;

// A way through a teleporter, from the cell before one face to the cell before another.
typedef struct {
    int porch, landing;
    Vec2 beyond; // a tank goes through by driving here from the porch
} Hop;

typedef struct RouteSearch RouteSearch;

struct RobotMap {
    Arena arena;
    ArenaGrid grid;
    MapCell *cells;
    bool has_fast_ground;
    int hop_count;
    Hop hops[2 * ARENA_MAX_TELEPORTERS];
    RouteSearch *search; // route.c's, in one allocation
};

static inline const MapCell *map_cell(const RobotMap *map, Vec2 point) {
    return &map->cells[arena_grid_cell(&map->grid, point)];
}

// Whether the straight path goes into a teleporter.
bool map_teleports(const Arena *arena, Vec2 from, Vec2 to);
// Whether a tank so high can drive straight from one point to the other, with a berth where there
// is room.
bool map_clear(const Arena *arena, Vec2 from, Vec2 to, float z_m);
// The same for a point with no width.
bool map_open(const Arena *arena, Vec2 from, Vec2 to, float z_m);
// Whether nothing stands between two tanks at these heights.
bool map_in_sight(const Arena *arena, Vec2 from, float from_z_m, Vec2 to, float to_z_m);
// Whether a tank can get to a point, and turn about there.
bool map_roomy(const RobotMap *map, Vec2 point);
// A cell from which a tank so high gets to a point, if any is nearby; -1 if there is none at all.
int map_cell_near(const RobotMap *map, Vec2 point, float z_m);
#endif
