#include "robot/mind.h"

#define ARRIVED_M 8.0f
#define DANGER_M 170.0f // an enemy further off than this is no reason to hide
#define GUARD_RING_M 45.0f
#define GUARDED_M 150.0f // a defender goes for any enemy this near its flag
#define COVER_REACH_M 70.0f
#define AMBUSH_M 90.0f

static bool flags_in_play(const Robot *robot) {
    return robot->world->flags_out && team_has_flag(robot->me->team) && !robot->config.solo;
}

// Team-mates share one roster, so each knows its part with no word said.
Role plan_role(const Robot *robot) {
    static const Role by_rank[] = {ROLE_RAID, ROLE_DEFEND, ROLE_RAID, ROLE_RAID,
                                   ROLE_HUNT, ROLE_DEFEND, ROLE_RAID, ROLE_HUNT,
                                   ROLE_RAID, ROLE_DEFEND, ROLE_RAID, ROLE_RAID};
    const int rank = robot->life.senses.rank;
    return flags_in_play(robot) && rank < COUNT(by_rank) ? by_rank[rank] : ROLE_HUNT;
}

static void go_to(Robot *robot, Vec2 goal) {
    robot->life.plan.goal = goal;
    robot->life.plan.errand = ERRAND_NONE;
}

static bool still_on(const Robot *robot, Errand errand) {
    const Plan *plan = &robot->life.plan;
    return plan->errand == errand && robot->now < plan->errand_until &&
           robot_distance_m(robot, plan->goal) > ARRIVED_M;
}

static void begin(Robot *robot, Errand errand, Vec2 goal, float most_s) {
    robot->life.plan.goal = goal;
    robot->life.plan.errand = errand;
    robot->life.plan.errand_until = robot_after(robot, most_s);
}

// Of a few open places about a centre, the one that needs the least turning.
static Vec2 place_about(Robot *robot, Vec2 centre, float radius_m) {
    enum { TRIES = 12, CHOICES = 3 };
    Vec2 best = centre;
    float least_rad = INFINITY;
    for (int i = 0, choices = 0; i < TRIES && choices < CHOICES; i++) {
        const Vec2 way = vec_from_angle(random_between(&robot->random, -PI, PI));
        const Vec2 place =
            vec_along(centre, way, radius_m * random_between(&robot->random, .5f, 1));
        if (!map_roomy(robot->map, place) || robot_distance_m(robot, place) < 3 * ARRIVED_M)
            continue;
        choices++;
        if (robot_turn_rad(robot, place) < least_rad) {
            least_rad = robot_turn_rad(robot, place);
            best = place;
        }
    }
    return best;
}

static void roam(Robot *robot) {
    if (!still_on(robot, ERRAND_ROAM))
        begin(robot, ERRAND_ROAM,
              place_about(robot, (Vec2){0}, 0.45f * robot->world->arena->size_m), 40);
}

// Where to meet a moving tank. A robot that does not lead its shots just follows.
static Vec2 meeting_point(const Robot *robot, const Tank *tank) {
    const Rules *rules = robot->world->rules;
    const float away_s =
        robot_distance_m(robot, tank->pose.at) / tank_top_speed_mps(&robot->me->tank, rules);
    const float ahead_s = robot->skill->lead * fminf(away_s / 4, 2 / robot->pace);
    const Vec2 ahead = vec_along(tank->pose.at, tank_velocity_mps(tank, rules), ahead_s);
    return map_roomy(robot->map, ahead) && arena_sees(robot->world->arena, tank->pose.at, ahead)
               ? ahead
               : tank->pose.at;
}

static void hunt(Robot *robot) {
    Target *target = &robot->life.senses.target;
    if (target->id && !target->known &&
        robot_distance_m(robot, target->tank.pose.at) < 2 * ARRIVED_M)
        *target = (Target){0}; // the trail ends here
    if (target->id)
        go_to(robot, meeting_point(robot, &target->tank));
    else
        roam(robot);
}

// The handiest place behind an obstacle that does not mean driving at the threat.
static bool find_cover(const Robot *robot, Vec2 threat, Vec2 *cover) {
    const Arena *arena = robot->world->arena;
    const float threat_m = robot_distance_m(robot, threat);
    float least_m = COVER_REACH_M;
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *obstacle = &arena->obstacles[i];
        if (robot_distance_m(robot, obstacle->at) > COVER_REACH_M + obstacle->radius_m)
            continue;
        const Vec2 lee = vec_along(obstacle->at, vec_unit(vec_sub(obstacle->at, threat)),
                                   obstacle->radius_m + 2.5f * TANK_RADIUS_M);
        const float nearing_m = threat_m - vec_distance(threat, lee);
        const float cost_m = robot_distance_m(robot, lee) + 2 * fmaxf(nearing_m, 0);
        if (cost_m < least_m && map_roomy(robot->map, lee)) {
            least_m = cost_m;
            *cover = lee;
        }
    }
    return least_m < COVER_REACH_M;
}

// Somewhere away and to one side: a tank that crosses the line of fire is the hardest to hit.
static Vec2 place_away_from(Robot *robot, Vec2 threat) {
    const Vec2 away = vec_unit(vec_sub(robot->at, threat));
    return place_about(robot, vec_along(robot->at, away, 25), 60);
}

static void retreat(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Vec2 threat = target->tank.pose.at;
    const bool sheltered = robot->life.plan.errand == ERRAND_RETREAT && robot->skill->takes_cover &&
                           !target->exposed && robot_distance_m(robot, threat) > 50;
    if (sheltered || still_on(robot, ERRAND_RETREAT))
        return;
    Vec2 refuge = robot->at;
    if (!robot->skill->takes_cover || !find_cover(robot, threat, &refuge) ||
        robot_distance_m(robot, refuge) <= ARRIVED_M)
        refuge = place_away_from(robot, threat);
    begin(robot, ERRAND_RETREAT, refuge, 4);
}

// The time that it takes to bring the gun to bear, and a little more.
static float time_to_aim_s(const Robot *robot) {
    const float turn_rad = robot_turn_rad(robot, robot->life.senses.target.tank.pose.at);
    return turn_rad / RADIANS(robot->world->rules->tanks[robot->me->tank.kind].turn_dps) +
           1 / robot->pace;
}

// Whoever rounds a corner first meets a gun that is already aimed. It waits, but not for ever.
static bool lie_in_wait(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    Plan *plan = &robot->life.plan;
    if (!robot->skill->wary || !target->known || target->exposed || senses_target_helpless(robot) ||
        robot_distance_m(robot, target->tank.pose.at) > AMBUSH_M)
        return false;
    if (robot->now >= plan->next_ambush) {
        begin(robot, ERRAND_AMBUSH, robot->at, random_between(&robot->random, 2, 6));
        plan->next_ambush = robot_after(robot, 12);
    }
    plan->goal = robot->at;
    return plan->errand == ERRAND_AMBUSH && robot->now < plan->errand_until;
}

static void fight(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    if (target->id && gun_wait_s(robot) > time_to_aim_s(robot) &&
        robot_distance_m(robot, target->tank.pose.at) < DANGER_M)
        retreat(robot);
    else if (!lie_in_wait(robot))
        hunt(robot);
}

static void defend(Robot *robot, Vec2 post) {
    const Target *target = &robot->life.senses.target;
    if (target->id && vec_distance(target->tank.pose.at, post) < GUARDED_M)
        fight(robot);
    else if (!still_on(robot, ERRAND_GUARD))
        begin(robot, ERRAND_GUARD, place_about(robot, post, GUARD_RING_M), 20);
}

// Keeps station ahead and to one side of the carrier, and turns on whoever comes near it.
static void escort(Robot *robot, Vec2 carrier) {
    const Target *target = &robot->life.senses.target;
    const Vec2 home = vec_unit(vec_sub(robot->world->arena->bases[robot->me->team], carrier));
    const float aside_m = robot->life.senses.rank % 2 ? 22.0f : -22.0f;
    if (target->id && gun_wait_s(robot) <= time_to_aim_s(robot) &&
        vec_distance(target->tank.pose.at, carrier) < GUARDED_M)
        hunt(robot);
    else
        go_to(robot, vec_along(vec_along(carrier, home, 30), vec_left(home), aside_m));
}

// The thief is bound for its own base: get in between, if there is still time.
static void head_off(Robot *robot, Vec2 thief) {
    const Vec2 den = robot->world->arena->bases[team_opponent(robot->me->team)];
    const float ahead_m = fminf(robot_distance_m(robot, thief) / 2.5f, vec_distance(thief, den));
    go_to(robot, vec_along(thief, vec_unit(vec_sub(den, thief)), ahead_m));
}

static void play_for_flags(Robot *robot) {
    const Team team = robot->me->team;
    const Flag *ours = &robot->world->flags[team],
               *theirs = &robot->world->flags[team_opponent(team)];
    const Role role = robot->life.plan.role;
    const float prize_m = robot_distance_m(robot, theirs->at);
    if (robot_carrying(robot))
        go_to(robot, robot->world->arena->bases[team]);
    else if (ours->place == FLAG_CARRIED &&
             (role != ROLE_RAID || robot_distance_m(robot, ours->at) < prize_m / 2))
        head_off(robot, ours->at);
    else if (role == ROLE_DEFEND)
        defend(robot, ours->at);
    else if (theirs->place == FLAG_CARRIED && (role == ROLE_RAID || prize_m < GUARDED_M))
        escort(robot, theirs->at);
    else if (role == ROLE_RAID)
        go_to(robot, theirs->at);
    else
        fight(robot);
}

static bool worth_attacking(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Vec2 at = target->tank.pose.at;
    if (!target->exposed || gun_wait_s(robot) > time_to_aim_s(robot))
        return false;
    // A carrier has better things to do, and takes only the shots that lie in its way.
    if (robot_carrying(robot) && robot_turn_rad(robot, at) > RADIANS(35))
        return false;
    const float beyond_m = robot_distance_m(robot, at) - gun_range_m(robot);
    return beyond_m <= 0 || (beyond_m < 40 && map_clear(robot->world->arena, robot->at, at));
}

void plan_make(Robot *robot) {
    robot->life.plan.role = plan_role(robot);
    if (flags_in_play(robot))
        play_for_flags(robot);
    else
        fight(robot);
    robot->life.plan.attacking = worth_attacking(robot);
}

unsigned plan_flag_actions(const Robot *robot) {
    if (!flags_in_play(robot))
        return 0;
    const World *world = robot->world;
    if (robot_carrying(robot))
        return arena_in_base(world->arena, robot->me->team, robot->at) ? ACTION_DROP_FLAG : 0;
    const Flag *theirs = &world->flags[team_opponent(robot->me->team)];
    const bool in_reach = robot_distance_m(robot, theirs->at) < world->rules->flag_reach_m;
    return theirs->place != FLAG_CARRIED && in_reach ? ACTION_GRAB_FLAG : 0;
}
