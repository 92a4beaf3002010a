#include "robot/mind.h"

#define STALE_S 20.0f

static bool pursued(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Vec2 away = vec_sub(robot->at, target->tank.pose.at);
    const Vec2 velocity = tank_velocity_mps(&robot->me->tank, robot->world->rules);
    return target->known && vec_length(away) < PURSUIT_M && vec_dot(velocity, away) > 0 &&
           (robot->life.plan.errand == ERRAND_RETREAT || robot->life.plan.manner.shuns ||
            robot_carrying(robot));
}

// The regular mine is left for a pursuer, and blown when an enemy comes near enough.
static unsigned regular_mine(Robot *robot) {
    const Mine *mine = &robot->world->mines[MINE_REGULAR];
    Gun *gun = &robot->life.gun;
    if (!mine->laid || !robot->life.senses.mine_tempting)
        gun->mine_tempted_at = robot->now;
    if (!mine->laid) {
        gun->mine_laid_at = robot->now;
        return gun->fancies_mines && pursued(robot) && robot->now >= gun->next_mine_at ? ACTION_MINE
                                                                                       : 0;
    }
    gun->next_mine_at = robot_after(robot, 6);
    if (robot_since_s(robot, gun->mine_tempted_at) >
        robot_reflex_s(robot, robot->skill->reaction_s))
        return ACTION_DETONATE;
    // One that nobody came to is cleared, so that there is one to lay again.
    return robot_since_s(robot, gun->mine_laid_at) * robot->pace > STALE_S ? ACTION_DETONATE : 0;
}

// A defender mines the approach to its flag. Any other follows the manual's advice: near the
// centre, beside an obstacle.
static bool good_for_permanent_mine(const Robot *robot) {
    const World *world = robot->world;
    if (robot->life.plan.role == ROLE_DEFEND) {
        const Vec2 flag = world->flags[robot->me->team].at;
        const float flag_m = robot_distance_m(robot, flag);
        return flag_m > 25 && flag_m < 45 && vec_length(robot->at) < vec_length(flag) - 15;
    }
    return vec_length(robot->at) < world->arena->size_m / 6 &&
           !arena_fits(world->arena, robot->at, 2 * TANK_RADIUS_M);
}

unsigned mines_actions(Robot *robot) {
    if (robot->me->tank.z_m > 0)
        return 0;
    const bool permanent = robot->life.gun.fancies_mines &&
                           !robot->world->mines[MINE_PERMANENT].laid &&
                           good_for_permanent_mine(robot);
    return regular_mine(robot) | (permanent ? ACTION_PERMANENT_MINE : 0);
}
