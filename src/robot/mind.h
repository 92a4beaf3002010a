// robot/mind.h: the inside of a robot, shared by the files of this folder.
//
// A few times a second it looks about (senses.c), decides where to go and whether to fight
// (plan.c, by the mode's aim in aims.c or flags.c), and finds the way (drive.c). Every tick it
// steers, aims (gun.c) and evades (dodge.c).
#ifndef BZ_ROBOT_MIND_H
#define BZ_ROBOT_MIND_H
#include "base/random.h"
#include "robot/helm.h"
#include "robot/route.h"
#include "robot/skill.h"
#include "robot/tactics.h"
#include "rules/mode.h"

#define KIDS_WAIT_S 10.0f // after spawning or reloading, before a robot for kids may fire

#define ARRIVED_M 8.0f
#define PURSUIT_M 75.0f // a tank that flees an enemy this near may lay a mine

// Seconds since the robot was made.
typedef double Moment;

// The enemy that it has in mind.
typedef struct {
    PlayerId id; // 0: none
    int index;   // in world->players, when last looked up
    Tank tank;   // as last seen
    float floor_m;
    bool guiding;
    PickupKind seen_with; // the radar tells neither of these: they are as of its last time in view
    bool guarded;
    bool known;   // on the radar or in view, this tick
    bool exposed; // known, with nothing in the way of a shot
    Moment known_at, exposed_at;
    Moment loaded_at;     // going by the last shot seen from it
    Vec2 fled_from;       // where it may have left a mine,
    Moment suspect_until; // for so long
} Target;

enum { SENSES_MOST_FOES = JOURNEY_MOST_PERILS };

typedef struct {
    Target target;
    int foe_count;
    Vec2 foes[SENSES_MOST_FOES]; // the nearest that it knows of
    float nearest_other_m;       // the nearest enemy but the target
    bool crowded;                // some tank is close ahead or astern, at `neighbour`
    Vec2 neighbour;
    bool mine_tempting; // an enemy is within the blast of the regular mine
    int rank;           // among the robots of its team, which all work it out alike
} Senses;

typedef enum { ROLE_HUNT, ROLE_RAID, ROLE_DEFEND } Role;
typedef enum {
    ERRAND_NONE,
    ERRAND_ROAM,
    ERRAND_GUARD,
    ERRAND_RETREAT,
    ERRAND_AMBUSH,
    ERRAND_FLEE,
    ERRAND_VANTAGE,
} Errand;

// How it goes about its goal. All zero is a plain fight.
typedef struct {
    bool hurries;       // it takes only the shots that lie in its way
    bool shuns;         // it steers wide of its foes
    bool single_minded; // it leaves crates alone
    Vec2 post;
    float leash_m; // it keeps so near its post; 0 is anywhere
} Manner;

typedef struct {
    Role role;
    Manner manner;
    Vec2 goal;
    float goal_z_m;
    bool attacking; // it faces the target, whatever the goal
    Errand errand;  // a goal of its own choosing, kept for a while so that it does not dither
    Moment errand_until;
    Moment next_ambush;
} Plan;

typedef struct {
    Vec2 waypoint; // the next place to drive straight to
    bool last_leg, reversing;
    float floor_m; // where it last stood
    Vec2 was_at;   // a tick ago
    Moment routed_at;
    Moment baffled_until;  // there was no way to its goal
    Moment grounded_until; // a jump has failed
    Vec2 checked_at;       // where it stood when progress was last checked,
    float pushed_m;        // and how far its tracks have run since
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
    bool jumps; // at once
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

static inline const Tactic *robot_tactic(const Robot *robot) {
    return &tactics[robot->me->tank.pickup];
}

static inline bool robot_can_drive(const Robot *robot, Vec2 to) {
    return map_clear(robot->world->arena, robot->at, to, robot->life.driver.floor_m);
}

// The highest roof that it counts on getting onto.
static inline float robot_jump_m(const Robot *robot) {
    return robot->now < robot->life.driver.grounded_until
               ? 0
               : 0.95f * robot->world->rules->jump_height_m;
}

// senses.c: the only judge of what a player in its place could know.
bool senses_know_tank(const Robot *robot, const Player *player);
bool senses_know_missile(const Robot *robot, const Missile *missile);
bool senses_know_place(const Robot *robot, Vec2 point);
bool senses_suspect_mine(const Robot *robot);
// Whether the target will be unable to fire for a while yet.
bool senses_target_helpless(const Robot *robot);
void senses_survey(Robot *robot);
void senses_track(Robot *robot);

// plan.c
void plan_make(Robot *robot);

// aims.c: sets the goal and the manner that the mode calls for.
void aims_pursue(Robot *robot);

// flags.c
bool flags_in_play(const Robot *robot);
Role flags_role(const Robot *robot);
void flags_play(Robot *robot);
unsigned flags_actions(const Robot *robot);

// fight.c
// Goes for the target, or looks for one.
void fight_hunt(Robot *robot);
// The same, but it keeps out of harm's way until it is loaded.
void fight_on(Robot *robot);
// Whether it will be loaded by the time that it has turned to the target.
bool fight_ready(const Robot *robot);

// forage.c: turns aside for a crate, if one is handy.
void forage(Robot *robot);

// goal.c
// Drops any errand.
void goal_set(Robot *robot, Vec2 goal);
void goal_begin(Robot *robot, Errand errand, Vec2 goal, float most_s);
bool goal_still_on(const Robot *robot, Errand errand);
// Of a few open places about a centre, the one that needs the least turning.
Vec2 goal_place_about(Robot *robot, Vec2 centre, float radius_m);
// Keeps on the move from one such place to the next.
void goal_wander(Robot *robot, Errand errand, Vec2 centre, float radius_m, float most_s);
void goal_roam(Robot *robot);

// drive.c
// Returns the jump that its way calls for, if any.
unsigned drive_navigate(Robot *robot);
Helm drive_helm(Robot *robot);

// escape.c
// Gets out of wherever it is, by a short dash as nearly in that direction as there is room for.
void escape_begin(Robot *robot, float way_rad);

// dodge.c: the wanted helm, or another that gets out of a missile's way.
Helm dodge_helm(Robot *robot, Helm wanted);
unsigned dodge_actions(Robot *robot);

// shot.c: where a shot would go.
// What its gun would fire now.
Missile shot_loaded(const Robot *robot);
// Whether one who is no foe is, or may soon be, on one stretch of a missile's path.
bool shot_meets_mate(const Robot *robot, Vec2 from, Vec2 to, float flown_m);
bool shot_endangers_mate(const Robot *robot);
// Whether a shot now would pass so near a point, at once or on the rebound.
bool shot_passes(const Robot *robot, Vec2 point, float within_m);

// gun.c
void gun_rethink(Robot *robot);
float gun_wait_s(const Robot *robot);
// How near the target must be for a shot.
float gun_range_m(const Robot *robot);
// Whether the target is known, can be hurt, and has no cover from this gun.
bool gun_has_mark(const Robot *robot);
// How far to keep from the target, for what it holds; or 0.
float gun_keep_off_m(const Robot *robot);
Helm gun_helm(const Robot *robot);
unsigned gun_actions(Robot *robot);
Command gun_guide(Robot *robot, const Missile *missile);

// mines.c
unsigned mines_actions(Robot *robot);
#endif
