// It tries a handful of manoeuvres in its head, and takes the one that the missiles miss widest.
#include "robot/mind.h"

#define LOOK_EVERY_S 0.1f
#define HORIZON_S 2.6f
#define SAFE_M 2.0f // between the hull and a missile's path
#define HOP_RANGE_M 200.0f
enum { MOST_THREATS = 3 };

typedef struct {
    Vec2 at, way;
    float speed_mps;
    float due_s;   // when it draws level
    bool jumpable; // it thinks of that
} Threat;

typedef struct {
    int count;
    Threat threats[MOST_THREATS];
    float soonest_s;
} Threats;

// A missile that is overlooked stays overlooked, however often the robot looks.
static Random luck_with(const Robot *robot, const Missile *missile) {
    return (Random){robot->config.seed ^ missile->owner * 65537 ^ missile->shot};
}

static bool noticed(const Robot *robot, const Missile *missile, Random *luck) {
    const Rules *rules = robot->world->rules;
    const float flown_m = missile_range_m(missile, rules) - missile->left_m;
    return flown_m / missile_speed_mps(missile, rules) >= robot->skill->reaction_s &&
           random_chance(luck, robot->skill->dodge_chance) && senses_know_missile(robot, missile);
}

// Whether it gets so far, at about the height that the robot stands at.
static bool arrives(const Robot *robot, const Missile *missile, Vec2 way, float ahead_m) {
    const float z_m = fmaxf(0, missile->z_m + missile->slope * ahead_m);
    const Vec2 nearly = vec_along(missile->pose.at, way, fmaxf(ahead_m - TANK_LENGTH_M, 0));
    return fabsf(z_m - robot->life.driver.floor_m) < 2 * TANK_HEIGHT_M &&
           (tactics[missile->pickup].delivery == DELIVERY_RADAR ||
            map_in_sight(robot->world->arena, missile->pose.at, missile->z_m, nearly, z_m));
}

static Threats find_threats(const Robot *robot) {
    const World *world = robot->world;
    const float horizon_s = HORIZON_S / robot->pace;
    const float top_mps = tank_top_speed_mps(&robot->me->tank, world->rules);
    const Vec2 velocity = tank_velocity_mps(&robot->me->tank, world->rules);
    Threats found = {.soonest_s = INFINITY};
    for (int i = 0; i < world->missile_count && found.count < MOST_THREATS; i++) {
        const Missile *missile = &world->missiles[i];
        const Vec2 offset = vec_sub(robot->at, missile->pose.at);
        const float speed_mps = missile_speed_mps(missile, world->rules);
        if (vec_length(offset) > (speed_mps + top_mps) * horizon_s ||
            missile->owner == robot->me->id || tactics[missile->pickup].delivery == DELIVERY_WAVE)
            continue;
        const Vec2 way = vec_from_angle(missile->pose.heading_rad);
        const float ahead_m = vec_dot(offset, way);
        const float due_s = ahead_m / fmaxf(speed_mps - vec_dot(velocity, way), speed_mps / 4);
        Random luck = luck_with(robot, missile);
        if (ahead_m < 0 || ahead_m > missile->left_m + TANK_LENGTH_M ||
            fabsf(vec_cross(way, offset)) > TANK_LENGTH_M + top_mps * due_s ||
            !noticed(robot, missile, &luck) || !arrives(robot, missile, way, ahead_m))
            continue;
        const bool jumpable = random_chance(&luck, robot->skill->jump_chance);
        found.threats[found.count++] = (Threat){missile->pose.at, way, speed_mps, due_s, jumpable};
        found.soonest_s = fminf(found.soonest_s, due_s);
    }
    return found;
}

// By how much a missile would miss; less than 0 is a hit.
static float miss_m(const Robot *robot, const Threat *threat, Helm helm) {
    const World *world = robot->world;
    Pose pose = helm_foresee(robot->me->tank, helm, world->rules, threat->due_s);
    if (robot->life.driver.floor_m == 0) {
        const Contact stop = arena_cast(world->arena, robot->at, pose.at);
        pose.at = arena_touch(world->arena, stop.at, TANK_RADIUS_M).at;
    }
    const Vec2 ahead = vec_from_angle(pose.heading_rad);
    const float hull_m = fabsf(vec_cross(ahead, threat->way)) * TANK_LENGTH_M / 2 +
                         fabsf(vec_dot(ahead, threat->way)) * TANK_WIDTH_M / 2;
    return fabsf(vec_cross(threat->way, vec_sub(pose.at, threat->at))) -
           hull_m * tank_scale(&robot->me->tank, world->rules);
}

static float margin_m(const Robot *robot, const Threats *threats, Helm helm) {
    float least_m = INFINITY;
    for (int i = 0; i < threats->count; i++)
        least_m = fminf(least_m, miss_m(robot, &threats->threats[i], helm));
    return least_m;
}

// Whether a jump now would clear a missile that is all but on its way home.
static bool jump_is_due(const Robot *robot, const Threats *threats, Helm helm) {
    const Threat *end = threats->threats + threats->count;
    for (const Threat *it = threats->threats; robot->world->can_jump && it < end; it++)
        if (it->jumpable && it->due_s < 0.4f * robot->world->rules->jump_time_s &&
            miss_m(robot, it, helm) < SAFE_M)
            return true;
    return false;
}

// The manoeuvres are listed mildest first, and the first that is amply safe will do.
static Helm best_manoeuvre(const Robot *robot, const Threats *threats, Helm held, float held_m) {
    static const struct {
        float turn_deg, throttle;
    } manoeuvres[] = {{0, 1}, {15, 1}, {-15, 1}, {30, 1},   {-30, 1}, {55, 1},  {-55, 1},
                      {0, 0}, {0, -1}, {20, -1}, {-20, -1}, {50, -1}, {-50, -1}};
    Helm best = held;
    float widest_m = held_m + 0.2f;
    for (int i = 0; i < COUNT(manoeuvres) && widest_m < 2 * SAFE_M; i++) {
        const Helm helm = {.heading_rad =
                               robot->me->tank.pose.heading_rad + RADIANS(manoeuvres[i].turn_deg),
                           .throttle = manoeuvres[i].throttle};
        const float wide_m = margin_m(robot, threats, helm);
        if (wide_m > widest_m) {
            widest_m = wide_m;
            best = helm;
        }
    }
    return best;
}

static void look(Robot *robot, Helm wanted) {
    Dodge *dodge = &robot->life.dodge;
    const bool dodging = robot->now < dodge->until;
    const Threats threats = find_threats(robot);
    // Once it has swerved it wants a wider margin to go back, or it would waver.
    const float wanted_m = margin_m(robot, &threats, wanted);
    if (wanted_m > (dodging ? 2 * SAFE_M : SAFE_M)) {
        dodge->until = robot->now;
        return;
    }
    const float held_m = dodging ? margin_m(robot, &threats, dodge->helm) : wanted_m;
    if (!dodging || held_m < SAFE_M)
        dodge->helm = best_manoeuvre(robot, &threats, dodging ? dodge->helm : wanted, held_m);
    dodge->until = robot->now + (double)(threats.soonest_s + LOOK_EVERY_S);
    dodge->jumps = jump_is_due(robot, &threats, dodge->helm);
}

Helm dodge_helm(Robot *robot, Helm wanted) {
    Dodge *dodge = &robot->life.dodge;
    if (robot->skill->dodge_chance > 0 && robot->now >= dodge->next_look) {
        dodge->next_look = robot->now + (double)(LOOK_EVERY_S - TICK_S / 2);
        look(robot, wanted);
    }
    return robot->now < dodge->until ? dodge->helm : wanted;
}

// A ram that is almost upon it passes underneath.
static bool ram_is_due(const Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Rules *rules = robot->world->rules;
    return target->exposed && target->seen_with == PICKUP_RAM && robot->skill->wary &&
           robot_distance_m(robot, target->tank.pose.at) <
               TANK_LENGTH_M + 0.3f * rules->jump_time_s * tank_top_speed_mps(&target->tank, rules);
}

// It jumps again as it sinks towards the height of a shot.
static bool hop_is_due(const Robot *robot) {
    const Tank *tank = &robot->me->tank;
    const Target *target = &robot->life.senses.target;
    const float range_m = robot_distance_m(robot, target->tank.pose.at),
                hop_m = robot_tactic(robot)->hop_m;
    const bool hops =
        (hop_m > 0 && range_m > hop_m) || (robot->life.plan.manner.shuns && robot->skill->crafty);
    return hops && robot->skill->jump_chance > 0 && target->exposed && range_m < HOP_RANGE_M &&
           tank->climb_mps <= 0 && tank->z_m < robot->life.driver.floor_m + 1.5f * TANK_HEIGHT_M;
}

unsigned dodge_actions(Robot *robot) {
    const bool jumps = robot->life.dodge.jumps || ram_is_due(robot) || hop_is_due(robot);
    robot->life.dodge.jumps = false;
    return jumps && robot->world->can_jump ? ACTION_JUMP : 0;
}
