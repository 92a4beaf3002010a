// rules/tank.h: how one tank drives, and what it can be told to do.
#ifndef BZ_RULES_TANK_H
#define BZ_RULES_TANK_H
#include "rules/arena.h"
#include "rules/rules.h"

// Missiles meet the hull's rectangle. Walls and other tanks meet the circle.
#define TANK_LENGTH_M 7.0f
#define TANK_WIDTH_M 4.6f
#define TANK_RADIUS_M 3.6f
#define TANK_HEIGHT_M 3.0f // one that is this much higher is out of reach
enum { TANK_MAX_HANDICAP = 5 };

typedef struct {
    TankKind kind;
    int handicap; // each step takes 8% off the speed and adds 20% to the reload
    Pose pose;
    float left, right; // track speeds, from -1 to 1
    float z_m;         // of its tracks, above the ground
    float climb_mps;   // 0 when, and only when, it stands on something
    GroundKind ground; // that it is on, as of its last tick
    PickupKind pickup;
} Tank;

// Both from -1 to 1; a positive turn is to the right. The turn steers a guided missile too.
typedef struct {
    float throttle, turn;
} TankCommand;

typedef enum {
    ACTION_FIRE = 1 << 0,
    ACTION_GUIDED = 1 << 1, // fires a guided missile, or lets go of the one in flight
    ACTION_MINE = 1 << 2,
    ACTION_PERMANENT_MINE = 1 << 3,
    ACTION_DETONATE = 1 << 4,
    ACTION_PICK_UP = 1 << 5,
    ACTION_GRAB_FLAG = 1 << 6,
    ACTION_DROP_FLAG = 1 << 7,
    ACTION_SPAWN = 1 << 8,
    ACTION_CHOOSE_TANK = 1 << 9, // the two choices count only between lives
    ACTION_CHOOSE_TEAM = 1 << 10,
    ACTION_JUMP = 1 << 11,
} Action;

// One tick of intent, from a mouse or a robot alike. All zero means stand still.
typedef struct {
    TankCommand drive;
    unsigned actions; // Action bits, each carried out once
    TankKind tank;
    Team team;
} Command;

// Adds the actions and choices of `more`, and leaves the steering.
void command_add(Command *command, Command more);

// Advances one tick. The tracks head for throttle + turn (left) and throttle - turn (right).
// Returns what the tank ran into, if anything: with SURFACE_TELEPORTER, `at` is where it went in.
Contact tank_drive(Tank *tank, TankCommand command, const Rules *rules, const Arena *arena);

// Throws it upwards, whether or not it may jump.
void tank_jump(Tank *tank, const Rules *rules);

static inline bool tank_in_air(const Tank *tank) {
    return tank->climb_mps != 0;
}

// The height of what it stands on, or would land on.
float tank_floor_m(const Tank *tank, const Arena *arena);
// Of its hull, against the usual.
float tank_scale(const Tank *tank, const Rules *rules);
float tank_top_speed_mps(const Tank *tank, const Rules *rules);
Vec2 tank_velocity_mps(const Tank *tank, const Rules *rules);
float tank_reload_s(const Tank *tank, const Rules *rules, bool guided);

// Whether the path between two points meets the hull of a tank that stands at `pose`.
bool tank_crossed(Pose pose, Vec2 from, Vec2 to);
// The same for this tank, at its present size, and a missile from a tank at `z_m`.
bool tank_struck(const Tank *tank, const Rules *rules, Vec2 from, Vec2 to, float z_m);
#endif
