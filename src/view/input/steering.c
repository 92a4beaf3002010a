#include "view/input/steering.h"

static void take_over(Steering *steering, Device device) {
    steering->device = device;
    steering->parked = steering->pointer;
}

void steering_point(Steering *steering, Vec2 offset) {
    // A knock on the table must not take the tank from the keys.
    const float deliberate = 0.25f;
    steering->pointer = offset;
    if (vec_distance(offset, steering->parked) > deliberate)
        steering->device = DEVICE_MOUSE;
}

void steering_tilt(Steering *steering, Vec2 stick) {
    steering->stick = stick;
    if (vec_length(stick) > STEERING_STICK_DEAD_ZONE)
        take_over(steering, DEVICE_PAD);
}

void steering_press(Steering *steering, Control control, Key key) {
    steering->held[control] = key & ~KEY_SHIFT;
    if (control <= CONTROL_RIGHT)
        take_over(steering, DEVICE_KEYBOARD);
}

void steering_release(Steering *steering, Key key) {
    for (Control control = 0; control < CONTROLS; control++)
        if (steering->held[control] == (key & ~KEY_SHIFT))
            steering->held[control] = KEY_NONE;
}

void steering_release_all(Steering *steering) {
    memset(steering->held, 0, sizeof steering->held);
}

float steering_axis(const Steering *steering, Control less, Control more) {
    return (float)((steering->held[more] != KEY_NONE) - (steering->held[less] != KEY_NONE));
}

void steering_advance(Steering *steering, float elapsed_s) {
    const bool turning = steering_axis(steering, CONTROL_LEFT, CONTROL_RIGHT) != 0;
    steering->turning_s = turning ? steering->turning_s + elapsed_s : 0;
}

static float past_dead_zone(float value, float dead_zone) {
    return copysignf(clamp_float((fabsf(value) - dead_zone) / (1 - dead_zone), 0, 1), value);
}

// The circle is stretched to a square, so that a diagonal at the rim gives both axes in full.
static TankCommand from_offset(Vec2 offset, float dead_zone) {
    const float reach = past_dead_zone(vec_length(offset), dead_zone);
    if (reach == 0)
        return (TankCommand){0};
    const Vec2 square = vec_scale(offset, reach / fmaxf(fabsf(offset.x), fabsf(offset.y)));
    // A lane along each axis lets a hand drive straight, or turn on the spot.
    const float lane = dead_zone / 3 * reach, turn = past_dead_zone(square.x, lane);
    // Gentle near the centre, for aiming.
    return (TankCommand){.throttle = past_dead_zone(-square.y, lane),
                         .turn = turn * (0.4f + 0.6f * fabsf(turn))};
}

TankCommand steering_command(const Steering *steering) {
    if (steering->device == DEVICE_MOUSE)
        return from_offset(steering->pointer, STEERING_POINTER_DEAD_ZONE);
    if (steering->device == DEVICE_PAD)
        return from_offset(steering->stick, STEERING_STICK_DEAD_ZONE);
    // A tap nudges the aim; a held key comes to the full rate in a third of a second.
    const float rate = fminf(0.25f + 2.25f * steering->turning_s, 1);
    return (TankCommand){.throttle = steering_axis(steering, CONTROL_BACK, CONTROL_FORWARD),
                         .turn = rate * steering_axis(steering, CONTROL_LEFT, CONTROL_RIGHT)};
}
