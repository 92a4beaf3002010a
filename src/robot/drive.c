#include "robot/mind.h"

#define PASSED_M 5.0f // a point of the route this near counts as reached
#define PASSING_M (2.6f * TANK_RADIUS_M)
// It is stuck if its tracks run this far, and it gains less than a quarter of that.
#define PROGRESS_CHECK_M 14.0f

// Drops the points that are behind it, or that it can cut across.
static void cut_corners(Robot *robot) {
    enum { STRIDE = 3, MOST_STRIDES = 6 };
    Route *route = &robot->route;
    while (route->count > 1 && robot_distance_m(robot, route->points[route->count - 1]) < PASSED_M)
        route->count--;
    for (int i = 0; i < MOST_STRIDES && route->count > 1; i++) {
        const int further = max_int(route->count - 1 - STRIDE, 0);
        if (!map_clear(robot->world->arena, robot->at, route->points[further]))
            break;
        route->count = further + 1;
    }
}

static bool route_holds(const Robot *robot) {
    const Route *route = &robot->route;
    const Vec2 goal = robot->life.plan.goal;
    const float slack_m = fmaxf(PASSED_M, robot_distance_m(robot, goal) / 5);
    return route->count > 0 && vec_distance(goal, robot->life.driver.route_goal) < slack_m &&
           arena_sees(robot->world->arena, robot->at, route->points[route->count - 1]);
}

// Aims beside something that lies in the way. Two tanks that meet head on both keep to the right.
static void pass_by(Robot *robot, Vec2 other, float berth_m) {
    Driver *driver = &robot->life.driver;
    const Vec2 way = vec_unit(vec_sub(driver->waypoint, robot->at));
    const float ahead_m = vec_dot(way, vec_sub(other, robot->at));
    const float left_m = vec_cross(way, vec_sub(other, robot->at));
    if (ahead_m <= 0 || ahead_m > robot_distance_m(robot, driver->waypoint) + berth_m / 2 ||
        fabsf(left_m) > berth_m)
        return;
    const Vec2 beside = vec_along(other, vec_left(way), left_m > -1 ? -berth_m : berth_m);
    if (map_clear(robot->world->arena, robot->at, beside)) {
        driver->waypoint = vec_along(beside, way, PASSED_M);
        driver->last_leg = false;
    }
}

void drive_navigate(Robot *robot) {
    const Plan *plan = &robot->life.plan;
    Driver *driver = &robot->life.driver;
    Route *route = &robot->route;
    if (map_clear(robot->world->arena, robot->at, plan->goal)) {
        route->count = 0;
        driver->waypoint = plan->goal;
    } else {
        if (!route_holds(robot)) {
            map_route(robot->map, robot->at, plan->goal, route);
            driver->route_goal = plan->goal;
        }
        cut_corners(robot);
        driver->waypoint = route->points[route->count - 1];
        // What lies off the map, such as a flag in a cranny, is approached as best it can be.
        if (route->count == 1 && robot_distance_m(robot, driver->waypoint) < PASSED_M)
            driver->waypoint = plan->goal;
    }
    driver->last_leg = route->count <= 1;
    // Backing off is quicker than turning tail, and keeps the gun on the enemy.
    driver->reversing = plan->errand == ERRAND_RETREAT && robot->skill->takes_cover;
    if (senses_suspect_mine(robot))
        pass_by(robot, robot->life.senses.target.fled_from,
                1.3f * robot->world->rules->mine_blast_radius_m);
    if (robot->life.senses.crowded)
        pass_by(robot, robot->life.senses.neighbour, PASSING_M);
}

static void check_progress(Robot *robot) {
    const Tank *tank = &robot->me->tank;
    Driver *driver = &robot->life.driver;
    driver->pushed_m +=
        (tank->left + tank->right) / 2 * tank_top_speed_mps(tank, robot->world->rules) * TICK_S;
    if (fabsf(driver->pushed_m) < PROGRESS_CHECK_M)
        return;
    if (robot_distance_m(robot, driver->checked_at) < PROGRESS_CHECK_M / 4)
        escape_begin(robot, tank->pose.heading_rad + (driver->pushed_m > 0 ? PI : 0));
    driver->checked_at = robot->at;
    driver->pushed_m = 0;
}

Helm drive_helm(Robot *robot) {
    const Tank *tank = &robot->me->tank;
    const Rules *rules = robot->world->rules;
    Driver *driver = &robot->life.driver;
    const Target *target = &robot->life.senses.target;
    check_progress(robot);
    if (robot_distance_m(robot, driver->escape_to) < PASSED_M)
        driver->escape_until = robot->now;
    if (robot->now < driver->escape_until)
        return helm_towards(tank, driver->escape_to, 1, true);
    if (robot->life.plan.attacking && target->id)
        return gun_helm(robot);

    const float left_m = robot_distance_m(robot, driver->waypoint);
    if (driver->last_leg && left_m < fminf(TANK_RADIUS_M, rules->flag_reach_m / 2)) {
        // There, and waiting: it faces whatever may come.
        const Vec2 watched = target->id ? target->tank.pose.at : (Vec2){0};
        return helm_towards(tank, watched, 0, false);
    }
    // Slow enough to stop at the end, and to turn inside a point that is close by.
    const float braking_m = tank_top_speed_mps(tank, rules) * rules->track_response_s;
    const float throttle = fminf(robot->skill->cruise, left_m / (driver->last_leg ? braking_m : 8));
    return helm_towards(tank, driver->waypoint, throttle, driver->reversing);
}
