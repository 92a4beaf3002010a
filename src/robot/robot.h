// robot/robot.h: a driver that reads a player's world and gives a player's commands.
#ifndef BZ_ROBOT_ROBOT_H
#define BZ_ROBOT_ROBOT_H
#include "rules/world.h"

enum { ROBOT_MAX_LEVEL = 10 };

typedef struct {
    int level; // 1 to 10
    uint64_t seed;
    bool solo; // the solo game chooses its tank, and it has no guided missile
    bool kids; // waits longer to fire, and lays no mines
} RobotConfig;

// The ways round one arena, worked out once and shared by the robots of one thread.
typedef struct RobotMap RobotMap;
RobotMap *robot_map_create(const Arena *arena);
void robot_map_destroy(RobotMap *map);

typedef struct Robot Robot;
Robot *robot_create(RobotConfig config, RobotMap *map);
void robot_destroy(Robot *robot);

// Call it once a tick. It drives the world's own player, and asks to spawn when that has no tank.
Command robot_think(Robot *robot, const World *world);
#endif
