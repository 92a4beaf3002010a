// robot/mind.h: the inside of a robot, shared by the files of this folder.
//
// A few times a second it looks about (senses.c), decides where to go and whether to fight
// (plan.c), and finds the way (drive.c). Every tick it steers, aims (gun.c) and evades (dodge.c).
#ifndef BZ_ROBOT_MIND_H
#define BZ_ROBOT_MIND_H
#include "base/random.h"
#include "robot/helm.h"
#include "robot/map.h"
#include "robot/skill.h"
#include "rules/mode.h"

#define KIDS_WAIT_S 10.0f // after spawning or reloading, before a robot for kids may fire

#define PURSUIT_M 75.0f // a tank that flees an enemy this near may lay a mine

// Seconds since the robot was made.
typedef double Moment;

// The enemy that it has in mind.
typedef struct {
    PlayerId id; // 0: none
    int index;   // in world->players, when last looked up
    Tank tank;   // as last seen
    bool guiding;
    bool known;   // on the radar or in view, this tick
    bool exposed; // known, with nothing in between
    Moment known_at, exposed_at;
    Moment loaded_at;     // going by the last shot seen from it
    Vec2 fled_from;       // where it may have left a mine,
    Moment suspect_until; // for so long
} Target;

typedef struct {
    Target target;
    float nearest_other_m; // the nearest enemy but the target
    bool crowded;          // some tank is close ahead or astern, at `neighbour`
    Vec2 neighbour;
    bool mine_tempting; // an enemy is within the blast of the regular mine
    int rank;           // among the robots of its team, which all work it out alike
} Senses;

typedef enum { ROLE_HUNT, ROLE_RAID, ROLE_DEFEND } Role;
typedef enum { ERRAND_NONE, ERRAND_ROAM, ERRAND_GUARD, ERRAND_RETREAT, ERRAND_AMBUSH } Errand;

typedef struct {
    Role role;
    Vec2 goal;
    bool attacking; // it faces the target, whatever the goal
    Errand errand;  // a goal of its own choosing, kept for a while so that it does not dither
    Moment errand_until;
    Moment next_ambush;
} Plan;

typedef struct {
    Vec2 waypoint; // the next place to drive straight to
    bool last_leg, reversing;
    Vec2 route_goal;
    Vec2 checked_at; // where it stood when progress was last checked,
    float pushed_m;  // and how far its tracks have run since
    Vec2 escape_to;
    Moment escape_until;
} Driver;

typedef struct {
    float error_rad;
    bool fancies_guided, fancies_mines;
    Moment ready_at;  // kids wait beyond the reload
    Moment useful_at; // when it last had a prospect of a shot
    Moment mine_laid_at, mine_tempted_at, next_mine_at;
} Gun;

typedef struct {
    Helm helm;
    Moment until, next_look;
} Dodge;

// All that is forgotten with each tank.
typedef struct {
    Senses senses;
    Plan plan;
    Driver driver;
    Gun gun;
    Dodge dodge;
    bool begun;
    uint8_t number;
} Life;

struct Robot {
    RobotConfig config;
    const Skill *skill;
    RobotMap *map;
    Random random;
    Route route;
    Moment now, next_plan;
    bool tank_chosen;
    Life life;
    // Set for each tick:
    const World *world;
    const Player *me;
    Vec2 at;
    float pace; // 1 at the classic speeds, and 6 with -fast
};

// The moment after a time that is given for the classic pace.
static inline Moment robot_after(const Robot *robot, float time_s) {
    return robot->now + (double)(time_s / robot->pace);
}

static inline float robot_since_s(const Robot *robot, Moment moment) {
    return (float)(robot->now - moment);
}

// Reflexes are a person's: they gain only so much on a faster game.
static inline float robot_reflex_s(const Robot *robot, float time_s) {
    return time_s / sqrtf(robot->pace);
}

static inline float robot_distance_m(const Robot *robot, Vec2 point) {
    return vec_distance(robot->at, point);
}

// How far it would have to turn to face a point.
static inline float robot_turn_rad(const Robot *robot, Vec2 point) {
    return fabsf(
        angle_wrap(vec_angle(vec_sub(point, robot->at)) - robot->me->tank.pose.heading_rad));
}

static inline bool robot_carrying(const Robot *robot) {
    const Team team = robot->me->team;
    return team_has_flag(team) && robot->world->flags[team_opponent(team)].carrier == robot->me->id;
}

// senses.c: the only judge of what a player in its place could know.
bool senses_know_tank(const Robot *robot, const Player *player);
bool senses_know_missile(const Robot *robot, const Missile *missile);
bool senses_suspect_mine(const Robot *robot);
// Whether the target will be unable to fire for a while yet.
bool senses_target_helpless(const Robot *robot);
void senses_survey(Robot *robot);
void senses_track(Robot *robot);

// plan.c
Role plan_role(const Robot *robot);
void plan_make(Robot *robot);
unsigned plan_flag_actions(const Robot *robot);

// drive.c
void drive_navigate(Robot *robot);
Helm drive_helm(Robot *robot);

// escape.c
// Gets out of wherever it is, by a short dash as nearly in that direction as there is room for.
void escape_begin(Robot *robot, float way_rad);

// dodge.c: the wanted helm, or another that gets out of a missile's way.
Helm dodge_helm(Robot *robot, Helm wanted);

// gun.c
void gun_rethink(Robot *robot);
float gun_wait_s(const Robot *robot);
// How near the target must be for a shot.
float gun_range_m(const Robot *robot);
Helm gun_helm(const Robot *robot);
unsigned gun_actions(Robot *robot);
Command gun_guide(Robot *robot, const Missile *missile);

// mines.c
unsigned mines_actions(Robot *robot);
#endif
