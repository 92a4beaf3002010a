// robot/map.h: the way from one place in an arena to another.
#ifndef BZ_ROBOT_MAP_H
#define BZ_ROBOT_MAP_H
#include "robot/robot.h"

// Places a few metres apart, from the last to the first. All zero is no route.
typedef struct {
    Vec2 *points;
    int count, capacity;
} Route;

// Replaces the route with one that ends as near to `to` as a tank can get.
void map_route(RobotMap *map, Vec2 from, Vec2 to, Route *route);
void route_free(Route *route);

// Whether a tank can drive straight from one point to the other, with a berth where there is room.
bool map_clear(const Arena *arena, Vec2 from, Vec2 to);
// Whether a tank can get to a point, and turn about there.
bool map_roomy(const RobotMap *map, Vec2 point);
#endif
