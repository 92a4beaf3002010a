#include "robot/helm.h"

#include "rules/ground.h"

// The part of the tracks' acceleration that turning may take. The rest can always brake.
#define TURN_SHARE 0.7f
#define SPIN_RAD RADIANS(70) // further off than this, it turns on the spot

Helm helm_towards(const Tank *tank, Vec2 point, float throttle, bool may_reverse) {
    float off_rad = angle_wrap(vec_angle(vec_sub(point, tank->pose.at)) - tank->pose.heading_rad);
    if (may_reverse && fabsf(off_rad) > PI / 2) {
        off_rad = angle_wrap(off_rad + PI);
        throttle = -throttle;
    }
    return (Helm){.heading_rad = tank->pose.heading_rad + off_rad,
                  .throttle = throttle * clamp_float(1.2f * (1 - fabsf(off_rad) / SPIN_RAD), 0, 1)};
}

static float full_turn_rad_s(const Tank *tank, const Rules *rules) {
    return RADIANS(rules->tanks[tank->kind].turn_dps) * grounds[tank->ground].turn;
}

float helm_response_s(const Tank *tank, const Rules *rules) {
    return rules->track_response_s * grounds[tank->ground].response;
}

// A command that the tracks can reach within the step, so that it is exactly what they will do.
static TankCommand command_for(const Tank *tank, Helm helm, const Rules *rules, float step_s) {
    const float full_rad_s = full_turn_rad_s(tank, rules);
    const float response_s = helm_response_s(tank, rules);
    const float off_rad = angle_wrap(helm.heading_rad - tank->pose.heading_rad);
    // As fast as it can still stop from, and gently over the last few steps.
    const float stopping = sqrtf(TURN_SHARE * fabsf(off_rad) * full_rad_s / response_s);
    const float settling = fabsf(off_rad) / fmaxf(2 * step_s, response_s / 3);
    const float rate_rad_s = copysignf(fminf(stopping, settling), off_rad) + helm.swing_rad_s;
    const float turn = clamp_float(-rate_rad_s / full_rad_s, -1, 1);
    const float throttle = clamp_float(helm.throttle, fabsf(turn) - 1, 1 - fabsf(turn));

    const TankCommand now = {(tank->left + tank->right) / 2, (tank->left - tank->right) / 2};
    const float most = step_s / response_s;
    const float turning = clamp_float(turn - now.turn, -most * TURN_SHARE, most * TURN_SHARE);
    const float spare = most - fabsf(turning);
    return (TankCommand){now.throttle + clamp_float(throttle - now.throttle, -spare, spare),
                         now.turn + turning};
}

TankCommand helm_command(const Tank *tank, Helm helm, const Rules *rules) {
    return command_for(tank, helm, rules, TICK_S);
}

Pose helm_foresee(Tank tank, Helm helm, const Rules *rules, float time_s) {
    enum { STEPS = 8 };
    const float step_s = fmaxf(time_s, TICK_S) / STEPS;
    const float full_rad_s = full_turn_rad_s(&tank, rules);
    for (int i = 0; i < STEPS; i++) {
        const TankCommand command = command_for(&tank, helm, rules, step_s);
        const float left = clamp_float(command.throttle + command.turn, -1, 1);
        const float right = clamp_float(command.throttle - command.turn, -1, 1);
        // Over a long step, the tracks run at the mean of their old and new speeds.
        tank.left = (tank.left + left) / 2;
        tank.right = (tank.right + right) / 2;
        const float half_turn_rad = (tank.right - tank.left) / 4 * full_rad_s * step_s;
        tank.pose.heading_rad += half_turn_rad;
        tank.pose.at = vec_along(tank.pose.at, tank_velocity_mps(&tank, rules), step_s);
        tank.pose.heading_rad += half_turn_rad;
        tank.left = left;
        tank.right = right;
    }
    return tank.pose;
}
