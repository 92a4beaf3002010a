// robot/goal.c: goals of its own choosing.
#include "robot/mind.h"
#include "rules/spawn.h"

void goal_set(Robot *robot, Vec2 goal) {
    robot->life.plan.goal = goal;
    robot->life.plan.errand = ERRAND_NONE;
}

bool goal_still_on(const Robot *robot, Errand errand) {
    const Plan *plan = &robot->life.plan;
    return plan->errand == errand && robot->now < plan->errand_until &&
           robot_distance_m(robot, plan->goal) > ARRIVED_M;
}

void goal_begin(Robot *robot, Errand errand, Vec2 goal, float most_s) {
    robot->life.plan.goal = goal;
    robot->life.plan.errand = errand;
    robot->life.plan.errand_until = robot_after(robot, most_s);
}

Vec2 goal_place_about(Robot *robot, Vec2 centre, float radius_m) {
    enum { TRIES = 12, CHOICES = 3 };
    Vec2 best = centre;
    float least_rad = INFINITY;
    for (int i = 0, choices = 0; i < TRIES && choices < CHOICES; i++) {
        const Vec2 way = vec_from_angle(random_between(&robot->random, -PI, PI));
        const Vec2 place =
            vec_along(centre, way, radius_m * random_between(&robot->random, .5f, 1));
        if (!map_roomy(robot->map, place) ||
            robot_distance_m(robot, place) < fminf(3 * ARRIVED_M, radius_m))
            continue;
        choices++;
        if (robot_turn_rad(robot, place) < least_rad) {
            least_rad = robot_turn_rad(robot, place);
            best = place;
        }
    }
    return best;
}

void goal_wander(Robot *robot, Errand errand, Vec2 centre, float radius_m, float most_s) {
    if (!goal_still_on(robot, errand))
        goal_begin(robot, errand, goal_place_about(robot, centre, radius_m), most_s);
}

void goal_roam(Robot *robot) {
    goal_wander(robot, ERRAND_ROAM, (Vec2){0}, 0.45f * spawn_field_m(robot->world), 40);
}
