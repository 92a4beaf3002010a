#include "view/cockpit/focus.h"

static bool is_hit(const Targets *targets, int index, Vec2 at) {
    const bool panned = targets->last_pan > 0 && index >= targets->first_panned;
    return box_holds(targets->buttons[index].box, at) &&
           (!panned || box_holds(targets->window, at));
}

int focus_at(const Cockpit *cockpit, Vec2 at) {
    int index = cockpit->targets.button_count - 1;
    while (index >= 0 && !is_hit(&cockpit->targets, index, at))
        index--;
    return index;
}

int focus_pointed(const Cockpit *cockpit) {
    return focus_at(cockpit, cockpit->pointer);
}

void focus_reveal(Cockpit *cockpit, int index) {
    const Targets *targets = &cockpit->targets;
    const Box box = targets->buttons[index].box;
    if (targets->last_pan > 0 && index >= targets->first_panned)
        cockpit->pan += fminf(box.y - targets->window.y, 0) +
                        fmaxf(box_bottom(box) - box_bottom(targets->window), 0);
}

void focus_put(Cockpit *cockpit, int index) {
    cockpit->focus = index;
    // On the first row it stays with whichever game is the busiest.
    if (cockpit->shown == PANEL_FRONT && cockpit->opened == PANEL_NONE)
        cockpit->front_focus =
            index > 0 ? cockpit->targets.buttons[index] : (Button){.choice = CHOICE_BEST};
}

bool focus_follow(Cockpit *cockpit) {
    const Button *buttons = cockpit->targets.buttons, *wanted = &cockpit->front_focus;
    const int before = cockpit->focus;
    int index = cockpit->targets.button_count - 1;
    while (index > 0 &&
           (buttons[index].choice != wanted->choice || buttons[index].value != wanted->value))
        index--;
    cockpit->focus = index;
    return index != before;
}

static bool points_sideways(Key key) {
    return key == KEY_LEFT || key == KEY_RIGHT || key == KEY_PAD_LEFT || key == KEY_PAD_RIGHT ||
           key == 'a' || key == 'd';
}

void focus_move(Cockpit *cockpit, int step, Key key, const Snapshot *snapshot) {
    const Targets *targets = &cockpit->targets;
    const int count = targets->button_count, next = cockpit->focus + step;
    cockpit->front.wants_best = false;
    if (cockpit->focus >= count) {
        cockpit->focus = 0;
        return;
    }
    const Button *button = &targets->buttons[cockpit->focus];
    if (button->choice == CHOICE_SOLO_ROW && points_sideways(key)) {
        const SoloRow row = (SoloRow)button->value;
        front_choose_cell(&cockpit->front, row, front_cell(&cockpit->front, row) + step);
    } else if (button->choice == CHOICE_HOST_ROW && points_sideways(key)) {
        host_form_step(&cockpit->form, (HostRow)button->value, step, snapshot);
    } else if (cockpit->opened == PANEL_GAMES && next == count &&
               cockpit->scroll < targets->last_scroll) {
        cockpit->scroll++; // the games are the last buttons, and roll past under the focus
    } else if (button->choice == CHOICE_RECORDING && (next < 0 || next == count - 1) &&
               cockpit->scroll + step >= 0 && cockpit->scroll + step <= targets->last_scroll) {
        cockpit->scroll += step; // as do the recordings, above their Back button
    } else {
        focus_put(cockpit, (next + count) % count);
        focus_reveal(cockpit, cockpit->focus);
        if (cockpit->opened == PANEL_RECORDINGS ? next == count : cockpit->focus == 0)
            cockpit->scroll = 0;
    }
}

Key focus_tilt(Key *held, Vec2 stick) {
    const float pushed = 0.6f, let_go = 0.3f;
    if (vec_length(stick) < let_go)
        *held = KEY_NONE;
    if (*held || vec_length(stick) < pushed)
        return KEY_NONE;
    if (fabsf(stick.x) > fabsf(stick.y))
        *held = stick.x < 0 ? KEY_PAD_LEFT : KEY_PAD_RIGHT;
    else
        *held = stick.y < 0 ? KEY_PAD_UP : KEY_PAD_DOWN;
    return *held;
}
