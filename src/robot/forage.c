// robot/forage.c: the crates that are worth turning aside for.
#include "robot/mind.h"

#define NEARLY_SPENT_S 3.0f // it gives up what it holds for another
#define HURRIED_SHARE 0.3f  // of the usual way round, for one that has somewhere to be

// Half of the way there always counts, so that of two on its path it takes the nearer.
static float detour_m(const Robot *robot, Vec2 crate) {
    const Vec2 goal = robot->life.plan.goal;
    const float there_m = robot_distance_m(robot, crate);
    const float round_m = there_m + vec_distance(crate, goal) - robot_distance_m(robot, goal);
    return (there_m + round_m) / 2 + 8 * robot_turn_rad(robot, crate);
}

void forage(Robot *robot) {
    const World *world = robot->world;
    Plan *plan = &robot->life.plan;
    const Manner *manner = &plan->manner;
    if (plan->attacking || robot->config.kids || manner->single_minded ||
        robot->now < robot->life.driver.baffled_until ||
        (robot->me->tank.pickup != PICKUP_NONE && world->pickup_left_s > NEARLY_SPENT_S))
        return;
    const Crate *best = NULL;
    float least_m = robot->skill->forage_m * (manner->hurries ? HURRIED_SHARE : 1) *
                    (robot->life.senses.target.id ? 1.0f : 2.0f);
    for (const Crate *it = world->crates; it < world->crates + world->rules->crates; it++) {
        if (it->kind == PICKUP_NONE || robot_distance_m(robot, it->at) > 2 * least_m ||
            (manner->leash_m > 0 && vec_distance(it->at, manner->post) > manner->leash_m))
            continue;
        const float cost_m = detour_m(robot, it->at);
        if (cost_m < least_m && senses_know_place(robot, it->at)) {
            least_m = cost_m;
            best = it;
        }
    }
    if (best) {
        goal_set(robot, best->at);
        plan->goal_z_m = 0;
    }
}
