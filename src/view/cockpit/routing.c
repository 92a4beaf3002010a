// Where each input goes: to the message line, a button on the screen, a control or the steering.
#include "view/cockpit/controls.h"

#include "base/language.h"

static void leave_for(Cockpit *cockpit, Order order, const Snapshot *snapshot) {
    cockpit_open(cockpit, PANEL_NONE, snapshot);
    cockpit_order(cockpit, order);
}

static void ask_for_key(Cockpit *cockpit, LinePurpose purpose, const char *text) {
    message_line_open(&cockpit->line, purpose, text, KEY_NONE);
    cockpit->refusal[0] = '\0';
    cockpit->joining_until_ms = 0;
    cockpit->focus = 0;
}

static void join(Cockpit *cockpit, uint64_t id, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->listing_count; i++) {
        const Listing *listing = &snapshot->listings[i];
        if (listing->id != id)
            continue;
        cockpit->line.listing = id;
        if (listing->locked)
            ask_for_key(cockpit, LINE_PRIVATE_KEY, "");
        else if (listing->joined)
            cockpit_open(cockpit, PANEL_NONE, snapshot);
        else
            leave_for(cockpit, (Order){.kind = ORDER_JOIN, .id = id}, snapshot);
    }
}

static void push(Cockpit *cockpit, Button button, const Snapshot *snapshot) {
    const double along = (cockpit->pointer.x - button.box.x) / button.box.width;
    switch (button.choice) {
    case CHOICE_CONTROL:
        controls_perform(cockpit, (Control)button.value, KEY_NONE, snapshot);
        break;
    case CHOICE_TANK:
        controls_choose_tank(cockpit, (int)button.value);
        break;
    case CHOICE_AGAIN:
        cockpit_order(cockpit, (Order){.kind = ORDER_AGAIN});
        break;
    case CHOICE_JOIN:
        join(cockpit, button.value, snapshot);
        break;
    case CHOICE_START: // the player's name is a key that needs no keyboard
        ask_for_key(cockpit, LINE_NEW_KEY, world_self(&snapshot->world)->name);
        break;
    case CHOICE_LAN: // the panel stays, and fills with games
        cockpit->paused_for_panel = false;
        cockpit_order(cockpit, (Order){.kind = ORDER_START});
        cockpit->focus = 0;
        break;
    case CHOICE_ENTER_LINE:
        controls_finish_line(cockpit, snapshot);
        break;
    case CHOICE_ROBOTS:
        leave_for(cockpit, (Order){.kind = ORDER_ROBOTS, .number = COCKPIT_ROBOTS_AT_ONCE},
                  snapshot);
        break;
    case CHOICE_SOLO:
        leave_for(cockpit, (Order){.kind = ORDER_SOLO}, snapshot);
        break;
    case CHOICE_SETTING: // that screen takes its own input
        break;
    case CHOICE_SEEK:
        cockpit_order(cockpit,
                      (Order){.kind = ORDER_SEEK,
                              .number = llround(along * (double)snapshot->replay.length_ms)});
        break;
    }
}

// The button under the pointer, or -1.
static int pointed_button(const Cockpit *cockpit) {
    int index = cockpit->targets.button_count - 1;
    while (index >= 0 && !box_holds(cockpit->targets.buttons[index].box, cockpit->pointer))
        index--;
    return index;
}

static void confirm(Cockpit *cockpit, const Snapshot *snapshot) {
    const Panel panel = cockpit_panel(cockpit, snapshot);
    if (panel == PANEL_HELP || panel == PANEL_SCORES)
        cockpit_open(cockpit, PANEL_NONE, snapshot);
    else if (cockpit_situation(cockpit, snapshot) == IN_SPAWN)
        cockpit->wants_spawn = true;
    else if (panel == PANEL_PAUSED) // which is no menu, and shows no focus
        controls_perform(cockpit, CONTROL_PAUSE, KEY_NONE, snapshot);
    else if (panel != PANEL_NONE && cockpit->focus < cockpit->targets.button_count)
        push(cockpit, cockpit->targets.buttons[cockpit->focus], snapshot);
}

static void press(Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    const Key plain = key & ~KEY_SHIFT;
    const Situation situation = cockpit_situation(cockpit, snapshot);
    const bool numbering = cockpit->changing_tank && plain >= '1' && plain < '1' + TANK_KINDS;
    const int button = key == KEY_MOUSE_LEFT ? pointed_button(cockpit) : -1;
    Control control = bindings_find(&cockpit->bindings, key, situation);
    if (key == KEY_PAD_START && cockpit_start_opens_games(cockpit, snapshot))
        control = CONTROL_GAMES;
    cockpit->changing_tank = false;
    if (key == KEY_MOUSE_LEFT || control == CONTROL_CONFIRM || control == CONTROL_FIRE)
        cockpit->history_until_ms = 0; // back to the game
    cockpit->dragging = cockpit->dragging || (key == KEY_MOUSE_LEFT && button < 0);

    if (numbering) {
        controls_choose_tank(cockpit, plain - '1');
    } else if (button >= 0) {
        push(cockpit, cockpit->targets.buttons[button], snapshot);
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
    const int button = pointed_button(cockpit);
    cockpit->focus = button < 0 ? cockpit->focus : button;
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

static void note_device(Cockpit *cockpit, const Input *input) {
    if (input->kind == INPUT_PRESS)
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
        if (message_line_input(&cockpit->line, input, &snapshot->world, &order))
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
        steering_tilt(&cockpit->steering, input->at);
        break;
    case INPUT_FOCUS:
        cockpit->blurred = false;
        break;
    case INPUT_BLUR:
        blur(cockpit, snapshot);
        break;
    case INPUT_PASTE_FAILED:
        cockpit_toast(cockpit, tr("The clipboard does not answer"));
        break;
    }
}
