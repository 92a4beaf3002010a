#include "robot/mind.h"

#define CLASSIC_RELOAD_S 10.0f
#define SURE_RANGE_M 58.0f // too near to dodge
#define EASING_M 32.0f     // over which it slows, as it nears the range that it wants
#define BANK_NEAR_M 6.0f   // a rebound that passes so near is worth a try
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
    // One that runs for its life does not throw its guard away on a shot.
    const bool sheltered = robot->me->guarded && robot->life.plan.manner.shuns;
    return robot->world->round.over || sheltered ? INFINITY
                                                 : fmaxf(robot->world->reload_left_s, patience_s);
}

// A tank that guides a missile is a sitting target, so nobody else must be near.
static bool guided_is_wise(const Robot *robot) {
    const Senses *senses = &robot->life.senses;
    const Rules *rules = robot->world->rules;
    const float range_m = robot_distance_m(robot, senses->target.tank.pose.at);
    return robot->life.gun.fancies_guided &&
           rules->tanks[robot->me->tank.kind].guided_turn_dps > 0 && range_m > GUIDED_NEAREST_M &&
           range_m < 0.7f * rules_range_m(rules) && senses->nearest_other_m > GUIDED_NEAREST_M &&
           !senses->target.guiding && !robot->life.plan.manner.hurries &&
           robot->me->tank.pickup == PICKUP_NONE && !mode_of(rules)->one_life &&
           senses->target.floor_m == 0 && robot->me->tank.z_m == 0;
}

float gun_range_m(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Rules *rules = robot->world->rules;
    const Tactic *tactic = robot_tactic(robot);
    const float reach_m = shot_loaded(robot).left_m;
    if (guided_is_wise(robot))
        return GUIDED_FURTHEST_M;
    if (tactic->delivery == DELIVERY_WAVE)
        return tactic->range * reach_m;
    // The quicker the reload, the less a miss costs; the faster the game, the less time to dodge.
    const float thrift = clamp_float(rules->reload_s / CLASSIC_RELOAD_S, 0.25f, 1);
    float range_m = tactic->range * robot->skill->range_m / sqrtf(thrift);
    if (target->guiding)
        range_m = fmaxf(range_m, GUIDED_FURTHEST_M);
    else if (senses_target_helpless(robot) && !senses_suspect_mine(robot) &&
             robot->life.senses.nearest_other_m > range_m)
        range_m = SURE_RANGE_M;
    return fminf(range_m, 0.8f * reach_m);
}

bool gun_has_mark(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    return !target->guarded &&
           (tactic_passes_walls(robot_tactic(robot)) ? target->known : target->exposed);
}

float gun_keep_off_m(const Robot *robot) {
    const Missile theirs = {.pickup = robot->life.senses.target.seen_with};
    const Tactic *tactic = &tactics[theirs.pickup];
    // One that must itself come close has no choice.
    if (!robot->skill->crafty || robot_tactic(robot)->stand_off_m == 0)
        return 0;
    return tactic->keep_off_m +
           (tactic->delivery == DELIVERY_WAVE ? missile_range_m(&theirs, robot->world->rules) : 0);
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

// Where to point the gun.
static Vec2 mark(const Robot *robot) {
    const Missile missile = shot_loaded(robot);
    return aim_point(robot, robot->at, missile_speed_mps(&missile, robot->world->rules));
}

static float bearing_rad(const Robot *robot, Vec2 from, Vec2 point) {
    return vec_angle(vec_sub(point, from)) + robot->life.gun.error_rad;
}

// Towards the range that it wants, but no further than its leash allows.
static float attack_throttle(const Robot *robot, float range_m) {
    const Manner *manner = &robot->life.plan.manner;
    const float keep_off_m = gun_keep_off_m(robot);
    const float wanted_m = fmaxf(robot_tactic(robot)->stand_off_m, keep_off_m);
    // Nearer, it would lose sight of a tank on a roof.
    const bool above = robot->life.senses.target.floor_m > robot->life.driver.floor_m;
    const bool holds_back = (above || senses_suspect_mine(robot)) && range_m < gun_range_m(robot);
    if (wanted_m == 0 || manner->hurries)
        return robot->skill->cruise;
    const float closing =
        clamp_float((range_m - wanted_m) / EASING_M, keep_off_m > 0 ? -1 : -0.5f, 1);
    const float throttle = fminf(closing, holds_back ? 0 : robot->skill->cruise);
    const Vec2 way = vec_from_angle(robot->me->tank.pose.heading_rad);
    const float next_m =
        vec_distance(vec_along(robot->at, way, copysignf(TANK_LENGTH_M, throttle)), manner->post);
    const bool strays = manner->leash_m > 0 && next_m > manner->leash_m &&
                        next_m > robot_distance_m(robot, manner->post);
    return strays ? 0 : throttle;
}

// From a clear view of its target, it takes a while to fire.
static float hesitation_left_s(const Robot *robot) {
    const float whole_s = robot->skill->hesitation_s * robot_tactic(robot)->care +
                          (robot->config.kids ? KIDS_HESITATION_S : 0);
    return robot_reflex_s(robot, whole_s) -
           robot_since_s(robot, robot->life.senses.target.exposed_at);
}

Helm gun_helm(const Robot *robot) {
    const Rules *rules = robot->world->rules;
    const Tank *tank = &robot->me->tank, *enemy = &robot->life.senses.target.tank;
    const Vec2 point = mark(robot);
    const Vec2 offset = vec_sub(point, robot->at);
    const float range_m = fmaxf(vec_length(offset), TANK_LENGTH_M);
    const Vec2 drift = vec_sub(tank_velocity_mps(enemy, rules), tank_velocity_mps(tank, rules));

    Helm helm = helm_towards(tank, point, attack_throttle(robot, range_m), false);
    helm.heading_rad += robot->life.gun.error_rad;
    helm.swing_rad_s = vec_cross(offset, drift) / (range_m * range_m);
    return helm;
}

// A gun aims at where its target stands, so a shot passes under one that is still in the air.
static bool will_be_down(const Robot *robot, float range_m) {
    const Rules *rules = robot->world->rules;
    const Target *target = &robot->life.senses.target;
    if (!robot->skill->crafty || !tank_in_air(&target->tank))
        return true;
    const Missile missile = shot_loaded(robot);
    const float due_s = range_m / missile_speed_mps(&missile, rules);
    const float gravity = 8 * rules->jump_height_m / (rules->jump_time_s * rules->jump_time_s);
    return target->tank.z_m + (target->tank.climb_mps - gravity * due_s / 2) * due_s <
           target->floor_m + TANK_HEIGHT_M;
}

static bool lined_up(const Robot *robot, bool guided) {
    const Tactic *tactic = robot_tactic(robot);
    const Tank *tank = &robot->me->tank;
    if (tactic->delivery == DELIVERY_WAVE)
        return true;
    const Vec2 point = mark(robot);
    const float range_m = robot_distance_m(robot, point);
    const float off_rad =
        fabsf(angle_wrap(bearing_rad(robot, robot->at, point) - tank->pose.heading_rad));
    const float slack_rad =
        guided ? RADIANS(12) : atan2f(TANK_WIDTH_M / 4, range_m) + RADIANS(tactic->slack_deg);
    if (off_rad >= slack_rad || !will_be_down(robot, range_m))
        return false;
    const Vec2 ahead = vec_along(robot->at, vec_from_angle(tank->pose.heading_rad),
                                 guided ? range_m / 2 : range_m - TANK_WIDTH_M / 2);
    return tactic->delivery == DELIVERY_RADAR ||
           map_in_sight(robot->world->arena, robot->at, tank->z_m, ahead,
                        robot->life.senses.target.floor_m);
}

// It does not aim a rebound, but takes one that offers itself.
static bool bank_offers(const Robot *robot) {
    return robot_tactic(robot)->delivery == DELIVERY_BANK && robot->life.senses.target.known &&
           shot_passes(robot, mark(robot), BANK_NEAR_M);
}

unsigned gun_actions(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    Gun *gun = &robot->life.gun;
    if (robot->config.kids && robot->world->reload_left_s > 0)
        gun->ready_at = robot->now + (double)KIDS_WAIT_S;
    const bool ready = target->known && !target->guarded && gun_wait_s(robot) <= 0 &&
                       hesitation_left_s(robot) <= 0 &&
                       robot_distance_m(robot, target->tank.pose.at) <= gun_range_m(robot);
    if (!ready || !gun_has_mark(robot)) {
        gun->useful_at = robot->now;
        return ready && bank_offers(robot) && !shot_endangers_mate(robot) ? ACTION_FIRE : 0;
    }
    const bool guided = guided_is_wise(robot);
    if (lined_up(robot, guided) && !shot_endangers_mate(robot)) {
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
            !shot_meets_mate(robot, pose.at, end, 0))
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
