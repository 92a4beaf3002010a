#include "robot/mind.h"

#include <stdlib.h>

#define CLASSIC_SPEED_MPS 16.0f
#define PLAN_EVERY_S 0.25f

Robot *robot_create(RobotConfig config, RobotMap *map) {
    Robot *robot = allocate(1, sizeof *robot);
    robot->config = config;
    robot->skill = skill_of_level(config.level);
    robot->map = map;
    robot->random = (Random){config.seed};
    return robot;
}

void robot_destroy(Robot *robot) {
    if (!robot)
        return;
    route_free(&robot->route);
    free(robot);
}

static TankKind choose_tank(Robot *robot) {
    enum { SHARES = 10 };
    // In tenths: regular, super, stealth, runner.
    static const int gentle[TANK_KINDS] = {8, 2, 0, 0};
    static const int by_role[][TANK_KINDS] = {
        [ROLE_HUNT] = {3, 4, 2, 1}, [ROLE_RAID] = {0, 2, 1, 7}, [ROLE_DEFEND] = {4, 5, 1, 0}};
    // The costly tanks come in by degrees, from level 4 to level 8, but a raid needs speed.
    const bool bold = random_chance(&robot->random, (float)(robot->config.level - 3) / 5) ||
                      (flags_role(robot) == ROLE_RAID && robot->skill->crafty);
    const int *shares = bold ? by_role[flags_role(robot)] : gentle;
    int kind = 0;
    for (int draw = random_below(&robot->random, SHARES); draw >= shares[kind]; kind++)
        draw -= shares[kind];
    return (TankKind)kind;
}

static Command between_lives(Robot *robot) {
    robot->life.begun = false;
    if (robot->tank_chosen || robot->config.solo)
        return (Command){.actions = robot->world->spawn_wait_s <= 0 ? ACTION_SPAWN : 0};
    robot->tank_chosen = true;
    return (Command){.actions = ACTION_CHOOSE_TANK, .tank = choose_tank(robot)};
}

static void begin_life(Robot *robot) {
    robot->life = (Life){.begun = true,
                         .number = robot->me->life,
                         .driver = {.was_at = robot->at, .checked_at = robot->at}};
    robot->route.count = 0;
    robot->tank_chosen = false;
    robot->next_plan = robot->now;
    if (robot->config.kids)
        robot->life.gun.ready_at = robot->now + (double)KIDS_WAIT_S;
    gun_rethink(robot);
}

// The costly part. Its uneven beat keeps a crowd of robots from all thinking in one tick.
static unsigned deliberate(Robot *robot) {
    const float wait_s = PLAN_EVERY_S * random_between(&robot->random, 0.7f, 1.3f);
    robot->next_plan = robot->now + (double)(wait_s / fmaxf(robot->pace, 1));
    senses_survey(robot);
    plan_make(robot);
    const unsigned jump = drive_navigate(robot);
    return jump | mines_actions(robot);
}

Command robot_think(Robot *robot, const World *world) {
    robot->now += (double)TICK_S;
    robot->world = world;
    robot->me = world_self(world);
    robot->at = robot->me->tank.pose.at;
    robot->pace = world->rules->tanks[TANK_REGULAR].speed_mps / CLASSIC_SPEED_MPS;
    if (!robot->me->alive)
        return between_lives(robot);
    if (!robot->life.begun || robot->life.number != robot->me->life)
        begin_life(robot);

    senses_track(robot);
    const unsigned actions = robot->now >= robot->next_plan ? deliberate(robot) : 0;
    const Missile *guided = world_guided_missile(world);
    Command command = guided ? gun_guide(robot, guided) : (Command){0};
    if (!guided) {
        const Helm helm = dodge_helm(robot, drive_helm(robot));
        command.drive = helm_command(&robot->me->tank, helm, world->rules);
        command.actions = gun_actions(robot);
        command.actions |= flags_actions(robot) | dodge_actions(robot);
    }
    command.actions |= actions;
    return command;
}
