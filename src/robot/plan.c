// robot/plan.c: where to go, and whether to turn to the target on the way.
#include "robot/mind.h"

#define IN_THE_WAY_RAD RADIANS(35)

static bool worth_attacking(const Robot *robot) {
    const Plan *plan = &robot->life.plan;
    const Tactic *tactic = robot_tactic(robot);
    const Vec2 at = robot->life.senses.target.tank.pose.at;
    // A wave needs no aim, and it is the driver's job to bring it near.
    if (!gun_has_mark(robot) || tactic->delivery == DELIVERY_WAVE ||
        !(fight_ready(robot) ||
          (robot_distance_m(robot, at) < tactic->press_m && !plan->manner.hurries)))
        return false;
    const Vec2 way = vec_unit(vec_sub(robot->life.driver.waypoint, robot->at));
    if (plan->manner.hurries &&
        vec_dot(way, vec_unit(vec_sub(at, robot->at))) < cosf(IN_THE_WAY_RAD))
        return false;
    const float beyond_m = robot_distance_m(robot, at) - gun_range_m(robot);
    return beyond_m <= 0 || (beyond_m < 40 && robot_can_drive(robot, at));
}

static void keep_to_leash(Robot *robot) {
    Plan *plan = &robot->life.plan;
    const Manner *manner = &plan->manner;
    if (manner->leash_m > 0 && vec_distance(plan->goal, manner->post) > manner->leash_m) {
        const Vec2 edge = vec_along(manner->post, vec_unit(vec_sub(plan->goal, manner->post)),
                                    0.9f * manner->leash_m);
        plan->goal = map_roomy(robot->map, edge) ? edge : manner->post;
        plan->goal_z_m = 0;
    }
}

void plan_make(Robot *robot) {
    Plan *plan = &robot->life.plan;
    plan->role = flags_role(robot);
    plan->manner = (Manner){0};
    plan->goal_z_m = 0;
    if (robot->now < robot->life.driver.baffled_until)
        goal_roam(robot);
    else
        aims_pursue(robot);
    keep_to_leash(robot);
    plan->attacking = worth_attacking(robot);
    forage(robot);
}
