#include "view/cockpit/fingers.h"

#include "view/cockpit/buttons.h"
#include "view/cockpit/controls.h"
#include "view/cockpit/focus.h"

#define TAP_SLACK 12.0f // a finger that goes further is dragging
#define DRAGGED_ROW 23.0f
#define STICK_TETHER 1.5f // in radii: a thumb that goes further pulls the stick along

const Finger *fingers_on_stick(const Cockpit *cockpit) {
    for (int i = 0; i < COCKPIT_MAX_FINGERS; i++)
        if (cockpit->fingers[i].job == FINGER_STEERS)
            return &cockpit->fingers[i];
    return NULL;
}

bool fingers_press(const Cockpit *cockpit, Button button) {
    for (int i = 0; i < COCKPIT_MAX_FINGERS; i++) {
        const Finger *finger = &cockpit->fingers[i];
        if ((finger->job == FINGER_TAPS || finger->job == FINGER_HOLDS) &&
            finger->button.choice == button.choice && finger->button.value == button.value)
            return true;
    }
    return false;
}

void fingers_lift(Cockpit *cockpit) {
    memset(cockpit->fingers, 0, sizeof cockpit->fingers);
    cockpit->steering.thumb = (Vec2){0};
}

// A shot cannot wait for the finger to rise.
static bool is_trigger(Button button, Panel panel) {
    return panel == PANEL_NONE && button.choice == CHOICE_CONTROL && button.value >= CONTROL_FIRE &&
           button.value <= CONTROL_DROP_FLAG;
}

static void come_down(Cockpit *cockpit, Finger *finger, const Snapshot *snapshot) {
    const int index = focus_at(cockpit, finger->from);
    const bool in_the_open = finger->panel == PANEL_NONE;
    if (index >= 0) {
        finger->button = cockpit->targets.buttons[index];
        finger->job = is_trigger(finger->button, finger->panel) ? FINGER_HOLDS : FINGER_TAPS;
    } else if (in_the_open && finger->from.x < cockpit->layout.sight.x &&
               !fingers_on_stick(cockpit)) {
        finger->job = FINGER_STEERS;
    } else {
        finger->job = in_the_open ? FINGER_RESTS : FINGER_DRAGS;
    }
    if (finger->job == FINGER_HOLDS)
        buttons_push(cockpit, finger->button, false, snapshot);
}

static void pull_stick(Finger *finger, float radius) {
    const Vec2 back = vec_sub(finger->from, finger->at);
    if (vec_length(back) > STICK_TETHER * radius)
        finger->from = vec_along(finger->at, vec_unit(back), STICK_TETHER * radius);
}

static void steer(Cockpit *cockpit) {
    const Finger *thumb = fingers_on_stick(cockpit);
    const Vec2 push = thumb ? vec_sub(thumb->at, thumb->from) : (Vec2){0};
    steering_touch(&cockpit->steering, vec_scale(push, 1 / cockpit->layout.stick_radius));
}

// What is dragged follows the finger: a tall panel smoothly, and a list by whole rows.
static void drag(Cockpit *cockpit, Finger *finger) {
    const float up = finger->from.y - finger->at.y;
    const int rows = (int)(up / DRAGGED_ROW);
    if (cockpit->targets.last_pan > 0) {
        controls_pan(cockpit, up);
        finger->from = finger->at;
    } else if (rows != 0) {
        controls_scroll(cockpit, rows);
        finger->from.y -= DRAGGED_ROW * (float)rows;
    }
}

static void move(Cockpit *cockpit, Finger *finger) {
    const bool scrolls = cockpit->targets.last_pan > 0 || finger->button.choice == CHOICE_HISTORY ||
                         (cockpit->opened != PANEL_NONE && cockpit->targets.last_scroll > 0);
    if (finger->job == FINGER_TAPS && scrolls && fabsf(finger->at.y - finger->from.y) > TAP_SLACK)
        finger->job = FINGER_DRAGS;
    if (finger->job == FINGER_TAPS &&
        !box_holds(box_inset(finger->button.box, -TAP_SLACK), finger->at))
        finger->job = FINGER_RESTS;
    if (finger->job == FINGER_STEERS)
        pull_stick(finger, cockpit->layout.stick_radius);
    else if (finger->job == FINGER_DRAGS)
        drag(cockpit, finger);
}

static bool leaves_actions_open(Button button) {
    return button.choice == CHOICE_CONTROL &&
           (button.value == CONTROL_ZOOM_IN || button.value == CONTROL_ZOOM_OUT);
}

static void tap(Cockpit *cockpit, const Finger *finger, const Snapshot *snapshot) {
    cockpit->pointer = finger->from; // a row of cells asks which of them was hit
    buttons_push(cockpit, finger->button, true, snapshot);
    if (finger->panel == PANEL_ACTIONS && cockpit->opened == PANEL_ACTIONS &&
        !leaves_actions_open(finger->button))
        cockpit_open(cockpit, PANEL_NONE, snapshot);
}

static void rise(Cockpit *cockpit, Finger *finger, const Snapshot *snapshot) {
    // A button that has gone from under the finger is not pressed.
    const bool same_panel = finger->panel == cockpit_panel(cockpit, snapshot);
    if (finger->job == FINGER_TAPS && same_panel)
        tap(cockpit, finger, snapshot);
    *finger = (Finger){0};
}

// That of this number, or else one that is free, or else NULL.
static Finger *find(Cockpit *cockpit, int number) {
    Finger *vacant = NULL;
    for (Finger *finger = cockpit->fingers; finger < cockpit->fingers + COCKPIT_MAX_FINGERS;
         finger++) {
        if (finger->job == FINGER_UP)
            vacant = finger;
        else if (finger->number == number)
            return finger;
    }
    return vacant;
}

void fingers_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    const Vec2 at = vec_scale(input->at, 1 / cockpit->layout.scale);
    Finger *finger = find(cockpit, input->finger);
    if (!finger)
        return;
    finger->at = at;
    if (input->kind == INPUT_TOUCH) {
        *finger = (Finger){.number = input->finger,
                           .from = at,
                           .at = at,
                           .panel = cockpit_panel(cockpit, snapshot)};
        cockpit->blurred = false;
        come_down(cockpit, finger, snapshot);
    } else {
        move(cockpit, finger);
    }
    if (input->kind == INPUT_TOUCH_END)
        rise(cockpit, finger, snapshot);
    steer(cockpit);
}
