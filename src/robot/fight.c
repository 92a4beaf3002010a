// robot/fight.c: where to go in a fight: after the target, into cover, or round a corner to wait.
#include "robot/mind.h"

#define DANGER_M 170.0f // an enemy further off than this is no reason to hide
#define COVER_REACH_M 70.0f
#define AMBUSH_M 90.0f
#define VANTAGE_M 200.0f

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

// The edge of a high roof hides a tank from below, but not from afar.
static void seek_vantage(Robot *robot, const Target *target) {
    enum { TRIES = 12 };
    const Vec2 at = target->tank.pose.at;
    if (goal_still_on(robot, ERRAND_VANTAGE))
        return;
    Vec2 best = goal_place_about(robot, at, VANTAGE_M);
    float least_m = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const Vec2 way = vec_from_angle(random_between(&robot->random, -PI, PI));
        const Vec2 place = vec_along(at, way, VANTAGE_M * random_between(&robot->random, 0.4f, 1));
        if (robot_distance_m(robot, place) < least_m && map_roomy(robot->map, place) &&
            map_in_sight(robot->world->arena, place, 0, at, target->floor_m)) {
            least_m = robot_distance_m(robot, place);
            best = place;
        }
    }
    goal_begin(robot, ERRAND_VANTAGE, best, 10);
}

// With a wave, the near side of a wall will do as well as the far one.
static Vec2 place_to_strike(const Robot *robot, const Target *target) {
    const Vec2 at = target->tank.pose.at;
    if (robot_tactic(robot)->delivery == DELIVERY_WAVE && !target->exposed) {
        const Contact wall = arena_cast(robot->world->arena, robot->at, at);
        const Vec2 lee = vec_along(wall.at, wall.normal, 3.5f * TANK_RADIUS_M);
        if (vec_distance(lee, at) < 0.8f * gun_range_m(robot) && map_roomy(robot->map, lee))
            return lee;
    }
    return meeting_point(robot, &target->tank);
}

void fight_hunt(Robot *robot) {
    Target *target = &robot->life.senses.target;
    if (target->id && !target->known &&
        robot_distance_m(robot, target->tank.pose.at) < 2 * ARRIVED_M)
        *target = (Target){0}; // the trail ends here
    if (!target->id) {
        goal_roam(robot);
    } else if (target->floor_m > fmaxf(robot_jump_m(robot), robot->life.driver.floor_m)) {
        seek_vantage(robot, target);
    } else {
        goal_set(robot, place_to_strike(robot, target));
        robot->life.plan.goal_z_m = target->floor_m;
    }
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
    return goal_place_about(robot, vec_along(robot->at, away, 25), 60);
}

static void retreat(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Vec2 threat = target->tank.pose.at;
    const bool sheltered = robot->life.plan.errand == ERRAND_RETREAT && robot->skill->crafty &&
                           !target->exposed && robot_distance_m(robot, threat) > 50;
    if (sheltered || goal_still_on(robot, ERRAND_RETREAT))
        return;
    Vec2 refuge = robot->at;
    if (!robot->skill->crafty || !find_cover(robot, threat, &refuge) ||
        robot_distance_m(robot, refuge) <= ARRIVED_M)
        refuge = place_away_from(robot, threat);
    goal_begin(robot, ERRAND_RETREAT, refuge, 4);
}

bool fight_ready(const Robot *robot) {
    const float turn_rad = robot_turn_rad(robot, robot->life.senses.target.tank.pose.at);
    const float turn_rad_s = RADIANS(robot->world->rules->tanks[robot->me->tank.kind].turn_dps);
    return gun_wait_s(robot) <= turn_rad / turn_rad_s + 1 / robot->pace;
}

// Whoever rounds a corner first meets a gun that is already aimed. It waits, but not for ever.
static bool lie_in_wait(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    Plan *plan = &robot->life.plan;
    if (!robot->skill->wary || !target->known || target->exposed || target->floor_m > 0 ||
        senses_target_helpless(robot) || robot->me->tank.pickup != PICKUP_NONE ||
        robot_distance_m(robot, target->tank.pose.at) > AMBUSH_M)
        return false;
    if (robot->now >= plan->next_ambush) {
        goal_begin(robot, ERRAND_AMBUSH, robot->at, random_between(&robot->random, 2, 6));
        plan->next_ambush = robot_after(robot, 12);
    }
    plan->goal = robot->at;
    return plan->errand == ERRAND_AMBUSH && robot->now < plan->errand_until;
}

void fight_on(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const float range_m = robot_distance_m(robot, target->tank.pose.at);
    // A wave is no answer to a gun across open ground.
    const bool outranged = robot_tactic(robot)->delivery == DELIVERY_WAVE && target->exposed &&
                           robot->skill->crafty && range_m > 1.6f * gun_range_m(robot);
    const bool unarmed =
        outranged || (!fight_ready(robot) && range_m > robot_tactic(robot)->press_m);
    if (target->id &&
        (range_m < gun_keep_off_m(robot) || ((unarmed || target->guarded) && range_m < DANGER_M)))
        retreat(robot);
    else if (!lie_in_wait(robot))
        fight_hunt(robot);
}
