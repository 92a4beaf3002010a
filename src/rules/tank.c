#include "rules/tank.h"

void command_add(Command *command, Command more) {
    command->actions |= more.actions;
    if (more.actions & ACTION_CHOOSE_TANK)
        command->tank = more.tank;
    if (more.actions & ACTION_CHOOSE_TEAM)
        command->team = more.team;
}

float tank_top_speed_mps(const Tank *tank, const Rules *rules) {
    return rules->tanks[tank->kind].speed_mps * (1 - 0.08f * (float)tank->handicap);
}

float tank_reload_s(const Tank *tank, const Rules *rules, bool guided) {
    return (guided ? rules->guided_reload_s : rules->reload_s) * (1 + 0.2f * (float)tank->handicap);
}

Vec2 tank_velocity_mps(const Tank *tank, const Rules *rules) {
    return vec_scale(vec_from_angle(tank->pose.heading_rad),
                     (tank->left + tank->right) / 2 * tank_top_speed_mps(tank, rules));
}

static float track_towards(float speed, float wanted, const Rules *rules) {
    const float most = TICK_S / rules->track_response_s;
    return speed + clamp_float(clamp_float(wanted, -1, 1) - speed, -most, most);
}

Contact tank_drive(Tank *tank, TankCommand command, const Rules *rules, const Arena *arena) {
    const float throttle = clamp_float(command.throttle, -1, 1);
    const float turn = clamp_float(command.turn, -1, 1);
    tank->left = track_towards(tank->left, throttle + turn, rules);
    tank->right = track_towards(tank->right, throttle - turn, rules);
    if (tank->left == 0 && tank->right == 0)
        return (Contact){.surface = SURFACE_NONE, .at = tank->pose.at};

    const float turn_rad =
        (tank->right - tank->left) / 2 * RADIANS(rules->tanks[tank->kind].turn_dps) * TICK_S;
    tank->pose.heading_rad = angle_wrap(tank->pose.heading_rad + turn_rad);
    const Vec2 goal = vec_along(tank->pose.at, tank_velocity_mps(tank, rules), TICK_S);
    const Contact contact = arena_slide(arena, tank->pose.at, goal, TANK_RADIUS_M);
    tank->pose.at = contact.at;
    return contact;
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
