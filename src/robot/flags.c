// robot/flags.c: a team's play for the flags.
#include "robot/mind.h"

#define GUARD_RING_M 45.0f
#define BARS_WAY_M 90.0f // a raider turns to fight a foe this near
#define GUARDED_M 150.0f // a defender goes for any enemy this near its flag

bool flags_in_play(const Robot *robot) {
    return robot->world->flags_out && team_has_flag(robot->me->team) && !robot->config.solo;
}

// Team-mates share one roster, so each knows its part with no word said.
Role flags_role(const Robot *robot) {
    static const Role by_rank[] = {ROLE_RAID, ROLE_DEFEND, ROLE_RAID, ROLE_RAID,
                                   ROLE_HUNT, ROLE_DEFEND, ROLE_RAID, ROLE_HUNT,
                                   ROLE_RAID, ROLE_DEFEND, ROLE_RAID, ROLE_RAID};
    const int rank = robot->life.senses.rank;
    return flags_in_play(robot) && rank < COUNT(by_rank) ? by_rank[rank] : ROLE_HUNT;
}

static void defend(Robot *robot, Vec2 post) {
    const Target *target = &robot->life.senses.target;
    if (target->id && vec_distance(target->tank.pose.at, post) < GUARDED_M)
        fight_on(robot);
    else
        goal_wander(robot, ERRAND_GUARD, post, GUARD_RING_M, 20);
}

// Keeps station ahead and to one side of the carrier, and turns on whoever comes near it.
static void escort(Robot *robot, Vec2 carrier) {
    const Target *target = &robot->life.senses.target;
    const Vec2 home = vec_unit(vec_sub(robot->world->arena->bases[robot->me->team], carrier));
    const float aside_m = robot->life.senses.rank % 2 ? 22.0f : -22.0f;
    if (target->id && fight_ready(robot) && vec_distance(target->tank.pose.at, carrier) < GUARDED_M)
        fight_hunt(robot);
    else
        goal_set(robot, vec_along(vec_along(carrier, home, 30), vec_left(home), aside_m));
}

// The thief is bound for its own base: get in between, if there is still time.
static void head_off(Robot *robot, Vec2 thief) {
    const Vec2 den = robot->world->arena->bases[team_opponent(robot->me->team)];
    const float ahead_m = fminf(robot_distance_m(robot, thief) / 2.5f, vec_distance(thief, den));
    goal_set(robot, vec_along(thief, vec_unit(vec_sub(den, thief)), ahead_m));
}

// With the flag, it has better things to do than to fight.
static void run_home(Robot *robot) {
    robot->life.plan.manner =
        (Manner){.hurries = true, .shuns = robot->skill->crafty, .single_minded = true};
    goal_set(robot, robot->world->arena->bases[robot->me->team]);
}

// A raid that stops for every fight never arrives.
static void raid(Robot *robot, Vec2 flag) {
    const Target *target = &robot->life.senses.target;
    robot->life.plan.manner.hurries =
        !target->id || robot_distance_m(robot, target->tank.pose.at) > BARS_WAY_M;
    goal_set(robot, flag);
}

void flags_play(Robot *robot) {
    const Team team = robot->me->team;
    const Flag *ours = &robot->world->flags[team],
               *theirs = &robot->world->flags[team_opponent(team)];
    const Role role = robot->life.plan.role;
    const float prize_m = robot_distance_m(robot, theirs->at);
    if (robot_carrying(robot))
        run_home(robot);
    else if (ours->place == FLAG_CARRIED &&
             (role != ROLE_RAID || robot_distance_m(robot, ours->at) < prize_m / 2))
        head_off(robot, ours->at);
    else if (role == ROLE_DEFEND)
        defend(robot, ours->at);
    else if (theirs->place == FLAG_CARRIED && (role == ROLE_RAID || prize_m < GUARDED_M))
        escort(robot, theirs->at);
    else if (role == ROLE_RAID)
        raid(robot, theirs->at);
    else
        fight_on(robot);
}

unsigned flags_actions(const Robot *robot) {
    if (!flags_in_play(robot))
        return 0;
    const World *world = robot->world;
    if (robot_carrying(robot))
        return arena_in_base(world->arena, robot->me->team, robot->at) ? ACTION_DROP_FLAG : 0;
    const Flag *theirs = &world->flags[team_opponent(robot->me->team)];
    const bool in_reach = robot_distance_m(robot, theirs->at) < world->rules->flag_reach_m;
    return theirs->place != FLAG_CARRIED && in_reach ? ACTION_GRAB_FLAG : 0;
}
