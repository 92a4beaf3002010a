// robot/shot.c: where a shot would go, and whom it might hit on the way.
#include "robot/mind.h"

enum { MOST_LEGS = 8 };

typedef struct {
    int count;
    struct {
        Vec2 from, to;
        float flown_m; // at its start
    } legs[MOST_LEGS];
} Flight;

Missile shot_loaded(const Robot *robot) {
    const Tank *tank = &robot->me->tank;
    Missile missile = {.pose = tank->pose, .z_m = tank->z_m, .pickup = tank->pickup};
    missile.left_m = missile_range_m(&missile, robot->world->rules);
    return missile;
}

// Follows the shot to its end, round each ricochet and through each teleporter. The real flight
// decides, under rules so fast that one tick takes it to the next thing that it meets.
static Flight foresee(const Robot *robot) {
    Missile missile = shot_loaded(robot);
    const float range_m = missile.left_m;
    Rules instant = *robot->world->rules;
    instant.missile_speed_mps = range_m / TICK_S;
    Flight flight = {0};
    for (float flown_m = 0; flight.count < MOST_LEGS && flown_m < range_m;) {
        const int bounces = missile.bounces;
        missile.left_m = range_m - flown_m;
        const Contact contact = missile_fly(&missile, &instant, robot->world->arena);
        flight.legs[flight.count].from = missile.before.at;
        flight.legs[flight.count].to = contact.at;
        flight.legs[flight.count++].flown_m = flown_m;
        if (missile.bounces == bounces && !missile.in_transit)
            break;
        flown_m += vec_distance(missile.before.at, contact.at);
    }
    return flight;
}

bool shot_meets_mate(const Robot *robot, Vec2 from, Vec2 to, float flown_m) {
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

static bool mate_within(const Robot *robot, float reach_m) {
    const World *world = robot->world;
    for (int i = SLOT_OTHERS; i < world->player_count; i++) {
        const Player *mate = &world->players[i];
        if (robot_distance_m(robot, mate->tank.pose.at) < reach_m &&
            !mode_is_foe(world, player_side(mate)) && senses_know_tank(robot, mate))
            return true;
    }
    return false;
}

bool shot_endangers_mate(const Robot *robot) {
    if (robot_tactic(robot)->delivery == DELIVERY_WAVE)
        return mate_within(robot, shot_loaded(robot).left_m + TANK_LENGTH_M);
    const Flight flight = foresee(robot);
    for (int i = 0; i < flight.count; i++)
        if (shot_meets_mate(robot, flight.legs[i].from, flight.legs[i].to, flight.legs[i].flown_m))
            return true;
    return false;
}

bool shot_passes(const Robot *robot, Vec2 point, float within_m) {
    const Flight flight = foresee(robot);
    for (int i = 0; i < flight.count; i++)
        if (vec_distance(point, vec_nearest_on(flight.legs[i].from, flight.legs[i].to, point)) <
            within_m)
            return true;
    return false;
}
