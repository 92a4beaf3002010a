// It tries a handful of manoeuvres in its head, and takes the one that the missiles miss widest.
#include "robot/mind.h"

#define LOOK_EVERY_S 0.1f
#define HORIZON_S 2.6f
#define SAFE_M 2.0f // between the hull and a missile's path
enum { MOST_THREATS = 3 };

typedef struct {
    Vec2 at, way;
    float speed_mps;
    float due_s; // when it draws level
} Threat;

typedef struct {
    int count;
    Threat threats[MOST_THREATS];
    float soonest_s;
} Threats;

// A missile that is overlooked stays overlooked, however often the robot looks.
static bool noticed(const Robot *robot, const Missile *missile, float speed_mps) {
    Random luck = {robot->config.seed ^ missile->owner * 65537 ^ missile->shot};
    const float flown_s = (rules_range_m(robot->world->rules) - missile->left_m) / speed_mps;
    return flown_s >= robot->skill->reaction_s &&
           random_chance(&luck, robot->skill->dodge_chance) && senses_know_missile(robot, missile);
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
            missile->owner == robot->me->id)
            continue;
        const Vec2 way = vec_from_angle(missile->pose.heading_rad);
        const float ahead_m = vec_dot(offset, way);
        const float due_s = ahead_m / fmaxf(speed_mps - vec_dot(velocity, way), speed_mps / 4);
        if (ahead_m < 0 || ahead_m > missile->left_m + TANK_LENGTH_M ||
            fabsf(vec_cross(way, offset)) > TANK_LENGTH_M + top_mps * due_s ||
            !noticed(robot, missile, speed_mps))
            continue;
        const Vec2 nearly = vec_along(missile->pose.at, way, fmaxf(ahead_m - TANK_LENGTH_M, 0));
        if (!arena_sees(world->arena, missile->pose.at, nearly))
            continue;
        found.threats[found.count++] = (Threat){missile->pose.at, way, speed_mps, due_s};
        found.soonest_s = fminf(found.soonest_s, due_s);
    }
    return found;
}

// By how much the nearest missile would miss; less than 0 is a hit.
static float margin_m(const Robot *robot, const Threats *threats, Helm helm) {
    float least_m = INFINITY;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->threats[i];
        Pose pose = helm_foresee(robot->me->tank, helm, robot->world->rules, threat->due_s);
        const Contact stop = arena_cast(robot->world->arena, robot->at, pose.at);
        pose.at = arena_touch(robot->world->arena, stop.at, TANK_RADIUS_M).at;
        const Vec2 ahead = vec_from_angle(pose.heading_rad);
        const float hull_m = fabsf(vec_cross(ahead, threat->way)) * TANK_LENGTH_M / 2 +
                             fabsf(vec_dot(ahead, threat->way)) * TANK_WIDTH_M / 2;
        least_m =
            fminf(least_m, fabsf(vec_cross(threat->way, vec_sub(pose.at, threat->at))) - hull_m);
    }
    return least_m;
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
        const float miss_m = margin_m(robot, threats, helm);
        if (miss_m > widest_m) {
            widest_m = miss_m;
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
}

Helm dodge_helm(Robot *robot, Helm wanted) {
    Dodge *dodge = &robot->life.dodge;
    if (robot->skill->dodge_chance > 0 && robot->now >= dodge->next_look) {
        dodge->next_look = robot->now + (double)(LOOK_EVERY_S - TICK_S / 2);
        look(robot, wanted);
    }
    return robot->now < dodge->until ? dodge->helm : wanted;
}
