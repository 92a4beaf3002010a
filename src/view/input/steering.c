#include "view/input/steering.h"

// In radii of the circle.
#define SAME_PLACE 0.02f
#define DELIBERATE 0.25f
#define NEAR_AN_EDGE 1.5f

static const Device sole_devices[] = {[STEER_BY_KEYS] = DEVICE_KEYBOARD,
                                      [STEER_BY_MOUSE] = DEVICE_MOUSE,
                                      [STEER_BY_PAD] = DEVICE_PAD};

void steering_allow(Steering *steering, SteerBy allowed) {
    steering->allowed = allowed;
    if (allowed != STEER_BY_ANY)
        steering->device = sole_devices[allowed];
}

static void hand_to(Steering *steering, Device device) {
    if (steering->allowed == STEER_BY_ANY || device == sole_devices[steering->allowed] ||
        device == DEVICE_TOUCH)
        steering->device = device;
}

static void take_over(Steering *steering, Device device) {
    hand_to(steering, device);
    steering->parked = steering->pointer;
}

static bool is_echo(const Steering *steering, Vec2 offset) {
    return vec_length(offset) < SAME_PLACE &&
           (steering->grip == GRIP_CENTRED || steering->echo_due);
}

static void take_echo(Steering *steering) {
    steering_centre(steering);
    steering->echo_due = false;
}

// Whether a first movement shows that the pointer was never on the cross.
static bool never_centred(const Steering *steering, Vec2 offset) {
    const float leap = vec_length(offset);
    if (steering->whereabouts == WHEREABOUTS_LOST)
        return leap > DELIBERATE;
    if (steering->whereabouts == WHEREABOUTS_OUTSIDE) // it would come in by an edge
        return leap > NEAR_AN_EDGE;
    return vec_distance(offset, steering->last_known) < leap / 2;
}

static void place(Steering *steering, Vec2 offset, Grip grip) {
    steering->grip = vec_length(offset) <= STEERING_POINTER_DEAD_ZONE ? GRIP_IN_HAND : grip;
    steering->pointer = steering->last_known = offset;
    steering->whereabouts = WHEREABOUTS_KNOWN;
}

void steering_point(Steering *steering, Vec2 offset) {
    if (is_echo(steering, offset)) {
        take_echo(steering);
        return;
    }
    if (steering->grip == GRIP_CENTRED)
        steering->grip = never_centred(steering, offset) ? GRIP_ASTRAY : GRIP_IN_HAND;
    place(steering, offset, steering->grip);
    // A knock on the table must not take the tank from the keys.
    if (steering->grip == GRIP_IN_HAND && vec_distance(offset, steering->parked) > DELIBERATE)
        hand_to(steering, DEVICE_MOUSE);
}

bool steering_put(Steering *steering, Vec2 offset) {
    if (is_echo(steering, offset))
        take_echo(steering);
    else
        place(steering, offset, GRIP_ASTRAY);
    return steering->grip == GRIP_ASTRAY;
}

void steering_lose_pointer(Steering *steering, Whereabouts whereabouts) {
    // One that is outside stays there, or else is reported as it comes in.
    if (steering->whereabouts != WHEREABOUTS_OUTSIDE)
        steering->whereabouts = whereabouts;
}

void steering_centre(Steering *steering) {
    steering->grip = GRIP_CENTRED;
    steering->pointer = steering->parked = (Vec2){0};
    steering->echo_due = true;
}

void steering_tilt(Steering *steering, Vec2 stick) {
    steering->stick = stick;
    if (vec_length(stick) > STEERING_STICK_DEAD_ZONE)
        take_over(steering, DEVICE_PAD);
}

void steering_touch(Steering *steering, Vec2 thumb) {
    steering->thumb = thumb;
    take_over(steering, DEVICE_TOUCH);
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
        return from_offset(steering->grip == GRIP_IN_HAND ? steering->pointer : (Vec2){0},
                           STEERING_POINTER_DEAD_ZONE);
    if (steering->device == DEVICE_PAD)
        return from_offset(steering->stick, STEERING_STICK_DEAD_ZONE);
    if (steering->device == DEVICE_TOUCH)
        return from_offset(steering->thumb, STEERING_THUMB_DEAD_ZONE);
    // A tap nudges the aim; a held key comes to the full rate in a third of a second.
    const float rate = fminf(0.25f + 2.25f * steering->turning_s, 1);
    return (TankCommand){.throttle = steering_axis(steering, CONTROL_BACK, CONTROL_FORWARD),
                         .turn = rate * steering_axis(steering, CONTROL_LEFT, CONTROL_RIGHT)};
}
