#include "robot/mind.h"

#define PASSED_M 5.0f // a point of the route this near counts as reached
#define PASSING_M (2.6f * TANK_RADIUS_M)
// It is stuck if its tracks run this far, and it gains less than a quarter of that.
#define PROGRESS_CHECK_M 14.0f
#define TELEPORTED_M 12.0f   // no tank drives so far in a tick
#define PERILS_NEAR_M 280.0f // one further off will have moved before it matters
#define PERILS_HOLD_S 3.0f   // before a way round its foes is thought out again

static Vec2 next_mark(const Route *route) {
    return route->marks[route->count - 1].at;
}

// Drops the marks that are behind it, or that it can cut across.
static void cut_corners(Robot *robot) {
    enum { STRIDE = 3, MOST_STRIDES = 6 };
    Route *route = &robot->route;
    while (route->count > 1 && robot_distance_m(robot, next_mark(route)) < PASSED_M)
        route->count--;
    const int last = route->teleports; // a teleporter is entered squarely, from its porch
    for (int i = 0; i < MOST_STRIDES && route->count > last + 1; i++) {
        const int further = max_int(route->count - 1 - STRIDE, last);
        if (!route_can_cut(route, robot->map, robot->at, further))
            break;
        route->count = further + 1;
    }
}

static Journey journey_in_hand(const Robot *robot) {
    const Plan *plan = &robot->life.plan;
    const Senses *senses = &robot->life.senses;
    Journey journey = {.from = robot->at,
                       .to = plan->goal,
                       .from_z_m = robot->life.driver.floor_m,
                       .to_z_m = plan->goal_z_m,
                       .jump_m = robot_jump_m(robot),
                       .nimble = robot->skill->crafty};
    for (int i = 0; plan->manner.shuns && i < senses->foe_count; i++)
        if (robot_distance_m(robot, senses->foes[i]) < PERILS_NEAR_M)
            journey.perils[journey.peril_count++] = senses->foes[i];
    return journey;
}

static bool route_holds(const Robot *robot, const Journey *journey) {
    const Route *route = &robot->route;
    const float slack_m = fmaxf(PASSED_M, robot_distance_m(robot, journey->to) / 5);
    if (route->count == 0 || vec_distance(journey->to, route->journey.to) >= slack_m)
        return false;
    if (tank_in_air(&robot->me->tank))
        return true;
    const float age_s = robot_since_s(robot, robot->life.driver.routed_at) * robot->pace;
    if (journey->from_z_m != route->journey.from_z_m ||
        (journey->peril_count > 0 && age_s > PERILS_HOLD_S))
        return false;
    return route->teleports && route->count == 1
               ? map_teleports(robot->world->arena, robot->at, next_mark(route))
               : map_open(robot->world->arena, robot->at, next_mark(route), route->z_m);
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
    if (robot_can_drive(robot, beside)) {
        driver->waypoint = vec_along(beside, way, PASSED_M);
        driver->last_leg = false;
    }
}

static void follow_route(Robot *robot, const Journey *journey) {
    Driver *driver = &robot->life.driver;
    Route *route = &robot->route;
    if (!route_holds(robot, journey)) {
        route_plan(route, robot->map, journey);
        driver->routed_at = robot->now;
    }
    cut_corners(robot);
    driver->waypoint = next_mark(route);
    driver->last_leg = route->count == 1 && !route->teleports;
    if (!driver->last_leg || robot_distance_m(robot, driver->waypoint) >= PASSED_M)
        return;
    // What lies off the map, such as a flag in a cranny, is approached as best it can be.
    driver->waypoint = journey->to;
    if (route->falls_short)
        driver->baffled_until = robot_after(robot, 6);
}

// It takes off so that it is near the top of its jump as it comes to the wall.
static bool hurdle_is_due(const Robot *robot) {
    const Rules *rules = robot->world->rules;
    const Tank *tank = &robot->me->tank;
    const Driver *driver = &robot->life.driver;
    if (!robot->world->can_jump || robot->route.count == 0 || robot->route.z_m <= driver->floor_m ||
        robot->life.plan.attacking || robot_turn_rad(robot, driver->waypoint) > RADIANS(25))
        return false;
    const float run_m =
        TANK_LENGTH_M + vec_length(tank_velocity_mps(tank, rules)) * 0.35f * rules->jump_time_s;
    const Vec2 ahead = vec_along(robot->at, vec_unit(vec_sub(driver->waypoint, robot->at)),
                                 fminf(run_m, robot_distance_m(robot, driver->waypoint)));
    return map_cell(robot->map, ahead)->roof_m > driver->floor_m
               ? map_cell(robot->map, ahead)->roof_m <= robot->route.z_m
               : !robot_can_drive(robot, ahead) &&
                     map_clear(robot->world->arena, robot->at, ahead, robot->route.z_m);
}

unsigned drive_navigate(Robot *robot) {
    const Plan *plan = &robot->life.plan;
    Driver *driver = &robot->life.driver;
    const Journey journey = journey_in_hand(robot);
    const bool at_door = robot->route.teleports && robot->route.count == 1;
    if (!at_door && robot_can_drive(robot, plan->goal) && !route_may_pay(robot->map, &journey)) {
        robot->route.count = 0;
        driver->waypoint = plan->goal;
        driver->last_leg = true;
    } else {
        follow_route(robot, &journey);
    }
    // Backing off is quicker than turning tail, and keeps the gun on the enemy.
    driver->reversing = plan->errand == ERRAND_RETREAT && robot->skill->crafty;
    if (senses_suspect_mine(robot))
        pass_by(robot, robot->life.senses.target.fled_from,
                1.3f * robot->world->rules->mine_blast_radius_m);
    if (robot->life.senses.crowded && robot_tactic(robot)->stand_off_m > 0)
        pass_by(robot, robot->life.senses.neighbour, PASSING_M);
    return hurdle_is_due(robot) ? ACTION_JUMP : 0;
}

// Out of a teleporter, all that it had in mind is of another place.
static void take_bearings(Robot *robot) {
    Driver *driver = &robot->life.driver;
    if (!tank_in_air(&robot->me->tank))
        driver->floor_m = robot->me->tank.z_m;
    if (robot_distance_m(robot, driver->was_at) > TELEPORTED_M) {
        robot->route.count = 0;
        robot->next_plan = driver->escape_until = robot->life.dodge.until = robot->now;
    }
    driver->was_at = robot->at;
}

static void check_progress(Robot *robot) {
    const Tank *tank = &robot->me->tank;
    Driver *driver = &robot->life.driver;
    driver->pushed_m +=
        (tank->left + tank->right) / 2 * tank_top_speed_mps(tank, robot->world->rules) * TICK_S;
    if (fabsf(driver->pushed_m) < PROGRESS_CHECK_M)
        return;
    // It may have to wait at a low wall until it can jump again.
    const bool at_hurdle = robot->route.count > 0 && robot->route.z_m > driver->floor_m;
    if (at_hurdle && fabsf(driver->pushed_m) < 4 * PROGRESS_CHECK_M &&
        robot_distance_m(robot, driver->checked_at) < PROGRESS_CHECK_M)
        return;
    if (robot_distance_m(robot, driver->checked_at) < fabsf(driver->pushed_m) / 4) {
        if (at_hurdle)
            driver->grounded_until = robot_after(robot, 8);
        escape_begin(robot, tank->pose.heading_rad + (driver->pushed_m > 0 ? PI : 0));
    }
    driver->checked_at = robot->at;
    driver->pushed_m = 0;
}

Helm drive_helm(Robot *robot) {
    const Tank *tank = &robot->me->tank;
    const Rules *rules = robot->world->rules;
    Driver *driver = &robot->life.driver;
    const Target *target = &robot->life.senses.target;
    take_bearings(robot);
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
    const float braking_m = tank_top_speed_mps(tank, rules) * helm_response_s(tank, rules);
    const float throttle = fminf(robot->skill->cruise, left_m / (driver->last_leg ? braking_m : 8));
    return helm_towards(tank, driver->waypoint, throttle, driver->reversing);
}
