#include "rules/tank.h"

#include "rules/ground.h"
#include "rules/teleport.h"

#define LEAST_CLIMB_MPS 0.01f // the top of a jump is not a landing

void command_add(Command *command, Command more) {
    command->actions |= more.actions;
    if (more.actions & ACTION_CHOOSE_TANK)
        command->tank = more.tank;
    if (more.actions & ACTION_CHOOSE_TEAM)
        command->team = more.team;
}

float tank_top_speed_mps(const Tank *tank, const Rules *rules) {
    return rules->tanks[tank->kind].speed_mps * (1 - 0.08f * (float)tank->handicap) *
           grounds[tank->ground].speed * rules_boost(rules, tank->pickup, PICKUP_SPEED) *
           rules_boost(rules, tank->pickup, PICKUP_RAM);
}

float tank_scale(const Tank *tank, const Rules *rules) {
    return 1 / rules_boost(rules, tank->pickup, PICKUP_TINY);
}

float tank_reload_s(const Tank *tank, const Rules *rules, bool guided) {
    const float slowed = rules->pickups[tank->pickup].reload;
    const float plain_s = rules->reload_s * (slowed > 0 ? slowed : 1) /
                          rules_boost(rules, tank->pickup, PICKUP_RAPID);
    return (guided ? rules->guided_reload_s : plain_s) * (1 + 0.2f * (float)tank->handicap);
}

Vec2 tank_velocity_mps(const Tank *tank, const Rules *rules) {
    return vec_scale(vec_from_angle(tank->pose.heading_rad),
                     (tank->left + tank->right) / 2 * tank_top_speed_mps(tank, rules));
}

void tank_jump(Tank *tank, const Rules *rules) {
    tank->climb_mps = 4 * rules->jump_height_m / rules->jump_time_s;
}

float tank_floor_m(const Tank *tank, const Arena *arena) {
    return tank->z_m > 0 ? arena_floor_m(arena, tank->pose.at, TANK_RADIUS_M, tank->z_m) : 0;
}

static void fall(Tank *tank, const Rules *rules, const Arena *arena) {
    const float floor_m = tank_floor_m(tank, arena);
    const float gravity = 8 * rules->jump_height_m / (rules->jump_time_s * rules->jump_time_s);
    tank->z_m += (tank->climb_mps - gravity * TICK_S / 2) * TICK_S;
    tank->climb_mps -= gravity * TICK_S;
    if (fabsf(tank->climb_mps) < LEAST_CLIMB_MPS)
        tank->climb_mps = -LEAST_CLIMB_MPS;
    if (tank->z_m <= floor_m) {
        tank->z_m = floor_m;
        tank->climb_mps = 0;
    }
}

// It stays on this side if there is no room for it on the other.
static Contact pass_teleporters(Tank *tank, Vec2 from, Contact contact, const Arena *arena) {
    Transit transit;
    if (tank->z_m > TELEPORTER_HEIGHT_M || !teleport_crossed(arena, from, tank->pose, &transit))
        return contact;
    const Vec2 room = arena_slide(arena, transit.exit.at, transit.exit.at, TANK_RADIUS_M).at;
    if (!arena_fits(arena, room, TANK_RADIUS_M))
        return contact;
    tank->pose = (Pose){room, transit.exit.heading_rad};
    return (Contact){.surface = SURFACE_TELEPORTER, .at = transit.entry};
}

static float track_towards(float speed, float wanted, float response_s) {
    const float most = TICK_S / response_s;
    return speed + clamp_float(clamp_float(wanted, -1, 1) - speed, -most, most);
}

Contact tank_drive(Tank *tank, TankCommand command, const Rules *rules, const Arena *arena) {
    if (rules->jump_height_m > 0 && (tank->z_m > 0 || tank_in_air(tank)))
        fall(tank, rules, arena);
    const Vec2 from = tank->pose.at;
    tank->ground = tank->z_m > 0 ? GROUND_PLAIN : ground_at(arena, from);
    const Ground *ground = &grounds[tank->ground];
    const float throttle = clamp_float(command.throttle, -1, 1);
    const float turn = clamp_float(command.turn, -1, 1);
    const float response_s = rules->track_response_s * ground->response;
    tank->left = track_towards(tank->left, throttle + turn, response_s);
    tank->right = track_towards(tank->right, throttle - turn, response_s);
    if (tank->left == 0 && tank->right == 0)
        return (Contact){.surface = SURFACE_NONE, .at = from};

    const float turn_dps = rules->tanks[tank->kind].turn_dps * ground->turn;
    const float turn_rad = (tank->right - tank->left) / 2 * RADIANS(turn_dps) * TICK_S;
    tank->pose.heading_rad = angle_wrap(tank->pose.heading_rad + turn_rad);
    const Vec2 goal = vec_along(from, tank_velocity_mps(tank, rules), TICK_S);
    const Contact contact = arena_slide_at(arena, from, goal, TANK_RADIUS_M, tank->z_m);
    tank->pose.at = contact.at;
    return pass_teleporters(tank, from, contact, arena);
}

bool tank_crossed(Pose pose, Vec2 from, Vec2 to) {
    const Vec2 middle = vec_sub(vec_mix(from, to, 0.5f), pose.at);
    const Vec2 half = vec_scale(vec_sub(to, from), 0.5f);
    if (vec_length(middle) > vec_length(half) + TANK_LENGTH_M)
        return false;
    // They meet unless one of three axes parts them: the hull's two, and the one across the path.
    const Vec2 ahead = vec_from_angle(pose.heading_rad), left = vec_left(ahead);
    const float along = fabsf(vec_dot(half, ahead)), across = fabsf(vec_dot(half, left));
    return fabsf(vec_dot(middle, ahead)) <= TANK_LENGTH_M / 2 + along &&
           fabsf(vec_dot(middle, left)) <= TANK_WIDTH_M / 2 + across &&
           fabsf(vec_cross(middle, half)) <= TANK_LENGTH_M / 2 * across + TANK_WIDTH_M / 2 * along;
}

bool tank_struck(const Tank *tank, const Rules *rules, Vec2 from, Vec2 to, float z_m) {
    // A smaller hull is the usual one in a larger world.
    const float zoom = 1 / tank_scale(tank, rules);
    if (zoom != 1) {
        from = vec_mix(tank->pose.at, from, zoom);
        to = vec_mix(tank->pose.at, to, zoom);
    }
    return fabsf(z_m - tank->z_m) < TANK_HEIGHT_M && tank_crossed(tank->pose, from, to);
}
