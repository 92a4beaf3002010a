// robot/aims.c: what each kind of match asks of a robot. It goes by what the world shows, a circle,
// a rabbit or flags, so a new mode made of those needs nothing here.
#include "robot/mind.h"

#define HILL_RIM_M 4.0f
#define HILL_NOTICE_S 8.0f // a cockpit points to the next hill for so long
#define FIELD_RIM_M 45.0f  // at most, between a survivor and the edge of the safe field
#define CORNERED_M 70.0f   // one that would rather run fights a foe this near
#define ALARM_M 150.0f
#define BOLT_M 90.0f

static float travel_s(const Robot *robot, Vec2 to, float radius_m) {
    const float cruise_mps =
        robot->skill->cruise * robot->world->rules->tanks[robot->me->tank.kind].speed_mps;
    return fmaxf(0, robot_distance_m(robot, to) - radius_m) / cruise_mps;
}

// It leaves a hill that is about to move, so as to be first on the next, and does not set out for
// one that will have gone.
static Vec2 hill_to_hold(const Robot *robot) {
    const Zone *hill = &robot->world->zone;
    const bool foretold =
        hill->left_s < HILL_NOTICE_S || world_radar_reaches(robot->world, robot->at, hill->next);
    const float too_late_s = travel_s(robot, hill->at, hill->radius_m) +
                             0.6f * travel_s(robot, hill->next, hill->radius_m);
    return robot->skill->crafty && foretold && hill->left_s < too_late_s ? hill->next : hill->at;
}

static void hold_hill(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    const Vec2 post = hill_to_hold(robot);
    const float radius_m = robot->world->zone.radius_m;
    const float leash_m = fmaxf(radius_m - HILL_RIM_M, radius_m / 2);
    if (robot_distance_m(robot, post) > radius_m) {
        robot->life.plan.manner.hurries =
            !target->exposed || robot_distance_m(robot, target->tank.pose.at) > CORNERED_M;
        goal_set(robot, post);
        return;
    }
    robot->life.plan.manner = (Manner){.post = post, .leash_m = leash_m};
    if (target->known && vec_distance(target->tank.pose.at, post) < radius_m)
        fight_on(robot);
    else
        goal_wander(robot, ERRAND_GUARD, post, leash_m, 4);
}

static float nearest_foe_m(const Robot *robot, Vec2 point) {
    const Senses *senses = &robot->life.senses;
    float least_m = INFINITY;
    for (int i = 0; i < senses->foe_count; i++)
        least_m = fminf(least_m, vec_distance(point, senses->foes[i]));
    return least_m;
}

// Of the places a short run away, the one that is furthest from its foes, and out of their sight.
static void flee(Robot *robot) {
    enum { WAYS = 10 };
    const Manner *manner = &robot->life.plan.manner;
    const Vec2 threat = robot->life.senses.target.tank.pose.at;
    if (goal_still_on(robot, ERRAND_FLEE))
        return;
    Vec2 best = manner->post;
    float best_m = -INFINITY;
    const float first_rad = random_between(&robot->random, -PI, PI);
    for (int i = 0; i < WAYS; i++) {
        const Vec2 way = vec_from_angle(first_rad + 2 * PI * (float)i / WAYS);
        const Vec2 place = vec_along(robot->at, way, i % 2 ? BOLT_M : BOLT_M / 2);
        if (!map_roomy(robot->map, place) ||
            (manner->leash_m > 0 && vec_distance(place, manner->post) > manner->leash_m))
            continue;
        const bool hidden = robot->skill->crafty && !arena_sees(robot->world->arena, threat, place);
        const float safety_m = fminf(nearest_foe_m(robot, place), 2 * ALARM_M) +
                               (hidden ? 50.0f : 0) - 12 * robot_turn_rad(robot, place);
        if (safety_m > best_m) {
            best_m = safety_m;
            best = place;
        }
    }
    goal_begin(robot, ERRAND_FLEE, best, 3);
}

// It runs while it can, and fights when it must.
static void keep_alive(Robot *robot) {
    const Target *target = &robot->life.senses.target;
    Manner *manner = &robot->life.plan.manner;
    if (nearest_foe_m(robot, robot->at) > ALARM_M && !target->exposed) {
        goal_wander(robot, ERRAND_ROAM, robot->at, BOLT_M, 8);
    } else if (target->exposed && fight_ready(robot) &&
               robot_distance_m(robot, target->tank.pose.at) < CORNERED_M) {
        fight_on(robot);
    } else {
        manner->hurries = manner->shuns = true;
        flee(robot);
    }
}

static void survive(Robot *robot) {
    const Zone *field = &robot->world->zone;
    const float leash_m = field->radius_m - fminf(FIELD_RIM_M, field->radius_m / 3);
    if (robot_distance_m(robot, field->at) > (leash_m + field->radius_m) / 2) {
        robot->life.plan.manner = (Manner){.hurries = true, .single_minded = true};
        goal_set(robot, field->next);
        return;
    }
    robot->life.plan.manner = (Manner){.post = field->at, .leash_m = leash_m};
    // Once there is nowhere left to run, the first shot is worth more.
    if (field->radius_m < CORNERED_M)
        fight_on(robot);
    else
        keep_alive(robot);
}

void aims_pursue(Robot *robot) {
    const World *world = robot->world;
    if (flags_in_play(robot))
        flags_play(robot);
    else if (world->zone.kind == ZONE_HILL)
        hold_hill(robot);
    else if (world->zone.kind == ZONE_SAFE)
        survive(robot);
    else if (world->rabbit == robot->me->id)
        keep_alive(robot);
    else
        fight_on(robot);
}
