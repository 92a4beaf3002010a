// Where each input goes: to the message line, a button on the screen, a control or the steering.
#include "view/cockpit/controls.h"

#include "base/language.h"
#include "rules/mode.h"
#include "view/cockpit/buttons.h"
#include "view/cockpit/fingers.h"
#include "view/cockpit/focus.h"

static void confirm(Cockpit *cockpit, const Snapshot *snapshot) {
    const Panel panel = cockpit_panel(cockpit, snapshot);
    if (panel == PANEL_HELP || cockpit_is_score_page(panel))
        cockpit_open(cockpit, PANEL_NONE, snapshot);
    else if (cockpit_situation(cockpit, snapshot) == IN_SPAWN)
        controls_perform(cockpit, CONTROL_CONFIRM, KEY_NONE, snapshot);
    else if (panel == PANEL_PAUSED) // which is no menu, and shows no focus
        controls_perform(cockpit, CONTROL_PAUSE, KEY_NONE, snapshot);
    else if (panel != PANEL_NONE && cockpit->focus < cockpit->targets.button_count)
        buttons_push(cockpit, cockpit->targets.buttons[cockpit->focus], false, snapshot);
}

// A menu keeps its pad, which is the only way round it.
static Control answer_of(const Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    if (proceedings_question(&cockpit->proceedings, snapshot) == QUESTION_NONE ||
        (key_device(key) == DEVICE_PAD && cockpit_situation(cockpit, snapshot) == IN_MENU))
        return CONTROL_NONE;
    return bindings_find(&cockpit->bindings, key, IN_QUESTION);
}

// What the key will do in the next tank, in the modes whose lives are short. There the hands need
// not leave the controls: the trigger asks for that tank, and a key that is held drives it off.
static Control meaning_to_come(const Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    const bool waits = mode_of(snapshot->world.rules) != &mode_classic &&
                       cockpit->proceedings.has_driven && cockpit->opened == PANEL_NONE &&
                       cockpit_situation(cockpit, snapshot) == IN_SPAWN;
    return waits ? bindings_find(&cockpit->bindings, key, IN_BATTLE) : CONTROL_NONE;
}

// A gamepad has no Escape. B backs out of a menu, and Start leads to one, where they are free to.
static Control meaning_of(const Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    const Control control =
        bindings_find(&cockpit->bindings, key, cockpit_situation(cockpit, snapshot));
    const Panel panel = cockpit_panel(cockpit, snapshot);
    if (answer_of(cockpit, key, snapshot) != CONTROL_NONE)
        return answer_of(cockpit, key, snapshot);
    if (control == CONTROL_JUMP &&
        (panel != PANEL_NONE || !cockpit_has_control(CONTROL_JUMP, snapshot)) &&
        bindings_find(&cockpit->bindings, key, IN_MENU) == CONTROL_CONFIRM)
        return CONTROL_CONFIRM;
    if (control == CONTROL_NONE && meaning_to_come(cockpit, key, snapshot) == CONTROL_FIRE)
        return CONTROL_CONFIRM;
    if (key == KEY_PAD_B && panel != PANEL_NONE &&
        (control == CONTROL_NONE || panel == PANEL_PAUSED))
        return CONTROL_ESCAPE;
    if (key != KEY_PAD_START || control != CONTROL_NONE)
        return control;
    if (cockpit_start_opens_games(cockpit, snapshot))
        return CONTROL_GAMES;
    return snapshot->traits.front ? CONTROL_CONFIRM : CONTROL_ESCAPE;
}

static void press(Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    const Key plain = key & ~KEY_SHIFT;
    const bool numbering = cockpit->changing_tank && plain >= '1' && plain < '1' + TANK_KINDS;
    const int button = key == KEY_MOUSE_LEFT ? focus_pointed(cockpit) : -1;
    const Control control = meaning_of(cockpit, key, snapshot);
    const Control to_come = meaning_to_come(cockpit, key, snapshot);
    if (to_come <= CONTROL_RIGHT)
        steering_press(&cockpit->steering, to_come, key);
    cockpit->changing_tank = false;
    if (key == KEY_MOUSE_LEFT || control == CONTROL_CONFIRM || control == CONTROL_FIRE ||
        control == CONTROL_JUMP)
        cockpit->history_until_ms = 0; // back to the game
    cockpit->dragging = cockpit->dragging || (key == KEY_MOUSE_LEFT && button < 0);

    if (numbering) {
        controls_choose_tank(cockpit, plain - '1');
    } else if (button >= 0) {
        buttons_push(cockpit, cockpit->targets.buttons[button], true, snapshot);
    } else if (control == CONTROL_CONFIRM) {
        confirm(cockpit, snapshot);
    } else if (control != CONTROL_NONE) {
        steering_press(&cockpit->steering, control, key);
        controls_perform(cockpit, control, key, snapshot);
    }
}

static void repeat(Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    static const Control repeating[] = {
        CONTROL_ZOOM_IN, CONTROL_ZOOM_OUT, CONTROL_SCROLL_UP, CONTROL_SCROLL_DOWN, CONTROL_REWIND,
        CONTROL_SKIP,    CONTROL_PREVIOUS, CONTROL_NEXT,      CONTROL_LOUDER,      CONTROL_QUIETER};
    const Control control =
        bindings_find(&cockpit->bindings, key, cockpit_situation(cockpit, snapshot));
    for (int i = 0; i < COUNT(repeating); i++)
        if (control == repeating[i])
            controls_perform(cockpit, control, key, snapshot);
}

// In radii of the circle, from the cross.
static Vec2 pointer_offset(const Cockpit *cockpit) {
    const Layout *layout = &cockpit->layout;
    return vec_scale(vec_sub(cockpit->pointer, layout->sight), 1 / layout->circle_radius);
}

static void point(Cockpit *cockpit, Vec2 at_px) {
    cockpit->pointer = vec_scale(at_px, 1 / cockpit->layout.scale);
    const Device steered_by = cockpit->steering.device;
    steering_point(&cockpit->steering, pointer_offset(cockpit));
    if (cockpit->steering.device != steered_by)
        cockpit->device = DEVICE_MOUSE;
    const int button = focus_pointed(cockpit);
    if (button >= 0)
        focus_put(cockpit, button);
}

static void tilt(Cockpit *cockpit, Vec2 stick, const Snapshot *snapshot) {
    const Key key = focus_tilt(&cockpit->tilt, stick);
    steering_tilt(&cockpit->steering, stick);
    if (key != KEY_NONE && cockpit_situation(cockpit, snapshot) == IN_MENU &&
        cockpit->opened != PANEL_SETTINGS)
        focus_move(cockpit, key == KEY_PAD_UP || key == KEY_PAD_LEFT ? -1 : 1, key, snapshot);
}

// A replay's camera flies only while the pointer is dragged, and never centres it.
static void put_pointer(Cockpit *cockpit, Vec2 at_px, const Snapshot *snapshot) {
    cockpit->pointer = vec_scale(at_px, 1 / cockpit->layout.scale);
    if (snapshot->traits.has_timeline)
        steering_point(&cockpit->steering, pointer_offset(cockpit));
    else
        cockpit->displaced |= steering_put(&cockpit->steering, pointer_offset(cockpit));
}

static void blur(Cockpit *cockpit, const Snapshot *snapshot) {
    cockpit->blurred = true;
    cockpit->dragging = cockpit->paused_for_panel = false;
    steering_release_all(&cockpit->steering);
    fingers_lift(cockpit);
    if (snapshot->traits.waits && !snapshot->solo.over && !snapshot->autopilot)
        cockpit_order(cockpit, (Order){.kind = ORDER_PAUSE, .number = 1});
}

// While the line is open it has the keyboard, but for the keys that page through the history.
static bool is_for_line(const Cockpit *cockpit, const Input *input) {
    const Key key = input->key & ~KEY_SHIFT;
    if (cockpit->line.purpose == LINE_CLOSED || input->kind > INPUT_TEXT)
        return false;
    return key == KEY_PAD_A || key == KEY_PAD_B ||
           (key_device(key) == DEVICE_KEYBOARD && key != KEY_PAGE_UP && key != KEY_PAGE_DOWN &&
            key != KEY_F12);
}

static void answer_name(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    const Key key = input->kind == INPUT_PRESS ? input->key & ~KEY_SHIFT : KEY_NONE;
    if (key == KEY_RETURN)
        buttons_push(cockpit, (Button){.choice = CHOICE_NAME}, false, snapshot);
    else if (key == KEY_ESCAPE)
        controls_perform(cockpit, CONTROL_ESCAPE, key, snapshot);
    else if (key_device(key) == DEVICE_PAD)
        press(cockpit, key, snapshot);
    else
        front_type_name(&cockpit->front, &cockpit->line, input, snapshot);
}

static void note_device(Cockpit *cockpit, const Input *input) {
    // A phone's own keyboard sends keys too.
    if (input->kind == INPUT_TOUCH ||
        (cockpit->device == DEVICE_TOUCH && is_for_line(cockpit, input)))
        cockpit->device = DEVICE_TOUCH;
    else if (input->kind == INPUT_PRESS)
        cockpit->device = key_device(input->key);
    else if (input->kind == INPUT_STICK && vec_length(input->at) > STEERING_STICK_DEAD_ZONE)
        cockpit->device = DEVICE_PAD;
}

void cockpit_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    Order order;
    note_device(cockpit, input);
    if (cockpit->opened == PANEL_SETTINGS && settings_menu_input(cockpit, input, snapshot))
        return;
    if (is_for_line(cockpit, input)) {
        if (cockpit_panel(cockpit, snapshot) == PANEL_NAME)
            answer_name(cockpit, input, snapshot);
        else if (cockpit->line.purpose == LINE_NEW_KEY)
            host_form_type(&cockpit->form, &cockpit->line, input, snapshot);
        else if (message_line_input(&cockpit->line, input, snapshot, &order))
            controls_send_line(cockpit, &order, snapshot);
        return;
    }
    switch (input->kind) {
    case INPUT_PRESS:
        press(cockpit, input->key, snapshot);
        break;
    case INPUT_REPEAT:
        repeat(cockpit, input->key, snapshot);
        break;
    case INPUT_RELEASE:
        steering_release(&cockpit->steering, input->key);
        cockpit->dragging = cockpit->dragging && input->key != KEY_MOUSE_LEFT;
        break;
    case INPUT_TEXT: // many layouts have no key of its own for the slash
        if (input->code_point == '/' &&
            bindings_find(&cockpit->bindings, '/', cockpit_situation(cockpit, snapshot)) ==
                CONTROL_COMMAND)
            controls_perform(cockpit, CONTROL_COMMAND, KEY_NONE, snapshot);
        break;
    case INPUT_POINTER:
        point(cockpit, input->at);
        break;
    case INPUT_POINTER_PUT:
        put_pointer(cockpit, input->at, snapshot);
        break;
    case INPUT_POINTER_GONE:
        steering_lose_pointer(&cockpit->steering, WHEREABOUTS_OUTSIDE);
        break;
    case INPUT_DISPLACED:
        steering_lose_pointer(&cockpit->steering, WHEREABOUTS_LOST);
        cockpit->displaced = true;
        break;
    case INPUT_STICK:
        tilt(cockpit, input->at, snapshot);
        break;
    case INPUT_FOCUS:
        cockpit->blurred = false;
        break;
    case INPUT_BLUR:
        blur(cockpit, snapshot);
        break;
    case INPUT_TOUCH:
    case INPUT_TOUCH_MOVE:
    case INPUT_TOUCH_END:
        fingers_input(cockpit, input, snapshot);
        break;
    case INPUT_HIDDEN:
        blur(cockpit, snapshot);
        cockpit_order(cockpit, (Order){.kind = ORDER_AWAY, .number = 1});
        break;
    case INPUT_SHOWN:
        cockpit->blurred = false;
        cockpit_order(cockpit, (Order){.kind = ORDER_AWAY});
        break;
    case INPUT_PASTE:
        if (cockpit_panel(cockpit, snapshot) == PANEL_FRONT)
            cockpit_open(cockpit, PANEL_LINK, snapshot);
        break;
    case INPUT_PASTE_FAILED:
        cockpit_toast(cockpit, tr("The clipboard does not answer"));
        break;
    }
}
