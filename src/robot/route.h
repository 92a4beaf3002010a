// robot/route.h: the quickest way from one place in an arena to another.
#ifndef BZ_ROBOT_ROUTE_H
#define BZ_ROBOT_ROUTE_H
#include "robot/map.h"

enum { JOURNEY_MOST_PERILS = 5 };

typedef struct {
    Vec2 from, to;
    float from_z_m, to_z_m;
    float jump_m; // the highest roof that the tank can get onto
    bool nimble;  // it jumps to save time, and not only where there is no other way
    int peril_count;
    Vec2 perils[JOURNEY_MOST_PERILS]; // to give a wide berth
} Journey;

typedef struct {
    Vec2 at;
    int cost; // from the start
} Mark;

// Places a few metres apart, from the last to the first. All zero is no route.
typedef struct {
    Journey journey;
    Mark *marks;
    int count, capacity;
    float z_m;        // what is no higher is no obstacle to it
    bool teleports;   // it ends in a teleporter, and is to be planned again on the other side
    bool falls_short; // there is no way, and it ends as near as a tank can get
} Route;

void route_plan(Route *route, RobotMap *map, const Journey *journey);
void route_free(Route *route);

// Whether some other way may be better than the straight one, though that is clear.
bool route_may_pay(const RobotMap *map, const Journey *journey);
// Whether to drive straight to a later mark is as good as to go by the next one.
bool route_can_cut(const Route *route, const RobotMap *map, Vec2 from, int mark);
#endif
