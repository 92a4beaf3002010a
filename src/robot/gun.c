#include "robot/mind.h"

#define CLASSIC_RELOAD_S 10.0f
#define SURE_RANGE_M 58.0f // too near to dodge
#define STAND_OFF_M 32.0f
#define GUIDED_NEAREST_M 120.0f
#define GUIDED_FURTHEST_M 260.0f
#define KIDS_HESITATION_S 2.0f
#define PATIENCE_S 4.0f // for a shot to come, before it tries another place

// Draws the luck of the next shot.
void gun_rethink(Robot *robot) {
    Gun *gun = &robot->life.gun;
    const float most_rad = RADIANS(robot->skill->aim_error_deg);
    gun->error_rad = random_between(&robot->random, -most_rad, most_rad);
    gun->fancies_guided = random_chance(&robot->random, robot->skill->guided_chance) &&
                          !robot->config.solo && !robot->config.kids;
    gun->fancies_mines =
        random_chance(&robot->random, robot->skill->mine_chance) && !robot->config.kids;
    gun->useful_at = robot->now;
}

float gun_wait_s(const Robot *robot) {
    const float patience_s = -robot_since_s(robot, robot->life.gun.ready_at);
    return robot->world->round.over ? INFINITY : fmaxf(robot->world->reload_left_s, patience_s);
}

// A tank that guides a missile is a sitting target, so nobody else must be near.
static bool guided_is_wise(const Robot *robot) {
    const Senses *senses = &robot->life.senses;
    const Rules *rules = robot->world->rules;
    const float range_m = robot_distance_m(robot, senses->target.tank.pose.at);
    return robot->life.gun.fancies_guided &&
           rules->tanks[robot->me->tank.kind].guided_turn_dps > 0 && range_m > GUIDED_NEAREST_M &&
           range_m < 0.7f * rules_range_m(rules) && senses->nearest_other_m > GUIDED_NEAREST_M &&
           !senses->target.guiding && !robot_carrying(robot);
}

float gun_range_m(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Rules *rules = robot->world->rules;
    if (guided_is_wise(robot))
        return GUIDED_FURTHEST_M;
    // The quicker the reload, the less a miss costs; the faster the game, the less time to dodge.
    const float thrift = clamp_float(rules->reload_s / CLASSIC_RELOAD_S, 0.25f, 1);
    float range_m = robot->skill->range_m / sqrtf(thrift);
    if (target->guiding)
        range_m = fmaxf(range_m, GUIDED_FURTHEST_M);
    else if (senses_target_helpless(robot) && !senses_suspect_mine(robot) &&
             robot->life.senses.nearest_other_m > range_m)
        range_m = SURE_RANGE_M;
    return fminf(range_m, 0.8f * rules_range_m(rules));
}

// Where a missile from a point should be sent to meet the target.
static Vec2 aim_point(const Robot *robot, Vec2 from, float speed_mps) {
    const Tank *tank = &robot->life.senses.target.tank;
    const Vec2 velocity =
        vec_scale(tank_velocity_mps(tank, robot->world->rules), robot->skill->lead);
    const float longest_s = rules_range_m(robot->world->rules) / speed_mps;
    Vec2 point = tank->pose.at;
    for (int i = 0; i < 3; i++)
        point = vec_along(tank->pose.at, velocity,
                          fminf(vec_distance(from, point) / speed_mps, longest_s));
    return point;
}

static float bearing_rad(const Robot *robot, Vec2 from, Vec2 point) {
    return vec_angle(vec_sub(point, from)) + robot->life.gun.error_rad;
}

Helm gun_helm(const Robot *robot) {
    const Rules *rules = robot->world->rules;
    const Tank *tank = &robot->me->tank, *enemy = &robot->life.senses.target.tank;
    const Vec2 point = aim_point(robot, robot->at, rules->missile_speed_mps);
    const Vec2 offset = vec_sub(point, robot->at);
    const float range_m = fmaxf(vec_length(offset), TANK_LENGTH_M);
    const Vec2 drift = vec_sub(tank_velocity_mps(enemy, rules), tank_velocity_mps(tank, rules));

    const float closing = clamp_float((range_m - STAND_OFF_M) / STAND_OFF_M, -0.5f, 1);
    const float throttle = fminf(closing, senses_suspect_mine(robot) && range_m < gun_range_m(robot)
                                              ? 0.0f
                                              : robot->skill->cruise);
    Helm helm = helm_towards(tank, point, throttle, false);
    helm.heading_rad += robot->life.gun.error_rad;
    helm.swing_rad_s = vec_cross(offset, drift) / (range_m * range_m);
    return helm;
}

// Whether a team-mate is, or may soon be, on one stretch of a missile's path.
static bool mate_on_stretch(const Robot *robot, Vec2 from, Vec2 to, float flown_m) {
    const World *world = robot->world;
    for (int i = SLOT_OTHERS; i < world->player_count; i++) {
        const Player *mate = &world->players[i];
        if (!player_on_field(mate) || mode_is_foe(world, player_side(mate)))
            continue;
        const Vec2 now = mate->tank.pose.at;
        const float due_s = (flown_m + vec_distance(from, now)) / world->rules->missile_speed_mps;
        const float known_s = fminf(due_s, 3 / robot->pace);
        const Vec2 then = vec_along(now, tank_velocity_mps(&mate->tank, world->rules), known_s);
        const float berth_m = TANK_LENGTH_M * 0.75f + 2 * known_s * robot->pace;
        if ((vec_distance(now, vec_nearest_on(from, to, now)) < berth_m ||
             vec_distance(then, vec_nearest_on(from, to, then)) < berth_m) &&
            senses_know_tank(robot, mate))
            return true;
    }
    return false;
}

// Follows the shot to its end, past the target and round each ricochet.
static bool endangers_mate(const Robot *robot) {
    const Rules *rules = robot->world->rules;
    Vec2 from = robot->at, way = vec_from_angle(robot->me->tank.pose.heading_rad);
    float flown_m = 0;
    for (int bounce = 0; bounce <= rules->ricochets; bounce++) {
        const Vec2 end = vec_along(from, way, rules_range_m(rules) - flown_m);
        const Contact contact = arena_cast(robot->world->arena, from, end);
        if (mate_on_stretch(robot, from, contact.at, flown_m))
            return true;
        if (contact.surface == SURFACE_NONE)
            break;
        flown_m += vec_distance(from, contact.at);
        from = vec_along(contact.at, contact.normal, 0.01f);
        way = vec_along(way, contact.normal, -2 * vec_dot(way, contact.normal));
    }
    return false;
}

static bool lined_up(const Robot *robot, bool guided) {
    const Pose pose = robot->me->tank.pose;
    const Vec2 point = aim_point(robot, pose.at, robot->world->rules->missile_speed_mps);
    const float range_m = vec_distance(pose.at, point);
    const float off_rad = fabsf(angle_wrap(bearing_rad(robot, pose.at, point) - pose.heading_rad));
    const Vec2 ahead = vec_along(pose.at, vec_from_angle(pose.heading_rad),
                                 guided ? range_m / 2 : range_m - TANK_WIDTH_M / 2);
    return off_rad < (guided ? RADIANS(12) : atan2f(TANK_WIDTH_M / 4, range_m)) &&
           arena_sees(robot->world->arena, pose.at, ahead);
}

unsigned gun_actions(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    Gun *gun = &robot->life.gun;
    if (robot->config.kids && robot->world->reload_left_s > 0)
        gun->ready_at = robot->now + (double)KIDS_WAIT_S;
    const float hesitation_s =
        robot->skill->hesitation_s + (robot->config.kids ? KIDS_HESITATION_S : 0);
    if (!target->exposed || gun_wait_s(robot) > 0 ||
        robot_since_s(robot, target->exposed_at) < robot_reflex_s(robot, hesitation_s) ||
        robot_distance_m(robot, target->tank.pose.at) > gun_range_m(robot)) {
        gun->useful_at = robot->now;
        return 0;
    }
    const bool guided = guided_is_wise(robot);
    if (lined_up(robot, guided) && !endangers_mate(robot)) {
        gun_rethink(robot);
        return guided ? ACTION_GUIDED : ACTION_FIRE;
    }
    if (robot->life.plan.attacking &&
        robot_since_s(robot, gun->useful_at) * robot->pace > PATIENCE_S) {
        const float side_rad = random_chance(&robot->random, 0.5f) ? PI / 2 : -PI / 2;
        escape_begin(robot, robot->me->tank.pose.heading_rad + side_rad);
        gun_rethink(robot);
        gun->useful_at = robot->life.driver.escape_until;
    }
    return 0;
}

// The heading nearest to the wanted one along which a guided missile has room to fly.
static float way_round_rad(const Robot *robot, Pose pose, float wanted_rad, float range_m) {
    static const float swerves_deg[] = {0, 12, -12, 25, -25, 40, -40, 60, -60};
    // It tries first the side to which it has already begun to swerve.
    const float side = angle_wrap(pose.heading_rad - wanted_rad) < 0 ? -1.0f : 1.0f;
    for (int i = 0; i < COUNT(swerves_deg); i++) {
        const float heading_rad = wanted_rad + side * RADIANS(swerves_deg[i]);
        const Vec2 end = vec_along(pose.at, vec_from_angle(heading_rad), fminf(range_m, 60));
        if (arena_sees(robot->world->arena, pose.at, end) &&
            !mate_on_stretch(robot, pose.at, end, 0))
            return heading_rad;
    }
    return pose.heading_rad;
}

Command gun_guide(Robot *robot, const Missile *missile) {
    const Rules *rules = robot->world->rules;
    const Pose pose = missile->pose;
    const Vec2 point = aim_point(robot, pose.at, rules->guided_speed_mps);
    const float range_m = vec_distance(pose.at, point);
    const float wanted_rad = bearing_rad(robot, pose.at, point);
    const bool missed = fabsf(angle_wrap(wanted_rad - pose.heading_rad)) > RADIANS(100);
    // This is only a question: would standing still call for a dodge?
    dodge_helm(robot, (Helm){.heading_rad = robot->me->tank.pose.heading_rad});
    if (!robot->life.senses.target.id || missed || robot->now < robot->life.dodge.until)
        return (Command){.actions = ACTION_GUIDED};
    const float off_rad =
        angle_wrap(way_round_rad(robot, pose, wanted_rad, range_m) - pose.heading_rad);
    const float full_rad_s = RADIANS(rules->tanks[missile->tank].guided_turn_dps);
    // A slower hand corrects more slowly, and is more easily thrown off.
    const float settle_s = fmaxf(robot->skill->reaction_s / robot->pace, 2 * TICK_S);
    return (Command){.drive.turn = clamp_float(-off_rad / settle_s / full_rad_s, -1, 1)};
}
