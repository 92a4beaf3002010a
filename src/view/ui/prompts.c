// One line under the cross: the answer to a key, what is worth doing here, or a first game's hint.
#include "view/ui/parts.h"

typedef struct {
    Control control;
    const char *text;
} Prompt;

static Prompt hint_prompt(const Ui *ui) {
    const bool arrows = ui_key_for(ui, CONTROL_LEFT) == KEY_LEFT;
    const Prompt steering[] = {
        [DEVICE_KEYBOARD] = {CONTROL_FORWARD, arrows ? tr("drives forward, and the arrows turn")
                                                     : tr("drives forward")},
        [DEVICE_MOUSE] = {CONTROL_NONE, tr("Move the pointer in the yellow circle to drive")},
        [DEVICE_PAD] = {CONTROL_NONE, tr("Push the left stick to drive")},
        [DEVICE_TOUCH] = {CONTROL_NONE, tr("Slide your left thumb to drive")}};
    const Prompt prompts[] = {
        [HINT_STEER] = steering[ui_has_pad(ui) ? DEVICE_PAD : ui->cockpit->steering.device],
        [HINT_FIRE] = {CONTROL_FIRE, tr("fires at what is under the cross")},
        [HINT_RELOAD] = {CONTROL_NONE, tr("Reloading: keep moving until the ring closes")},
        [HINT_HELP] = {CONTROL_HELP,
                       ui_has_touch(ui) ? tr("has every other action") : tr("shows every key")},
        [HINT_JUMP] = {CONTROL_JUMP, tr("jumps over shots, and onto low roofs")},
        [HINT_NONE] = {CONTROL_NONE, NULL}};
    return prompts[ui->snapshot->autopilot ? HINT_NONE : hints_due(&ui->cockpit->hints, ui->world)];
}

// What is worth doing on this spot.
static Prompt driving_prompt(const Ui *ui) {
    const World *world = ui->world;
    const Player *me = ui->subject;
    const Flag *flag = &world->flags[team_opponent(me->team)];
    if (ui->camera_kind == CAMERA_MISSILE)
        return (Prompt){CONTROL_GUIDED, tr("lets go of the missile")};
    if (world->flags_out && team_has_flag(me->team)) {
        if (flag->carrier == me->id && arena_in_base(world->arena, me->team, ui->pose.at))
            return (Prompt){CONTROL_DROP_FLAG, tr("captures the flag")};
        if (flag->carrier == me->id)
            return (Prompt){CONTROL_NONE, tr("You have the flag: take it to your base")};
        if (!flag->carrier && vec_distance(flag->at, ui->pose.at) <= world->rules->flag_reach_m)
            return (Prompt){CONTROL_GRAB_FLAG, tr("takes the flag")};
    }
    if (world->exposed_s > 0) // the way back may lie just there
        return (Prompt){CONTROL_NONE, NULL};
    return ui_kit_note(ui) ? (Prompt){CONTROL_NONE, ui_kit_note(ui)} : hint_prompt(ui);
}

// It keeps clear of the tank that is watched. Returns a place for a prompt, above it.
static Vec2 sidelines(const Ui *ui) {
    const Layout *layout = ui->layout;
    Vec2 at = !layout->compact  ? (Vec2){box_right(layout->kit) - 130, layout->kit.y - 17}
              : layout->upright ? (Vec2){layout->prompt.x, layout->trigger.y + 20}
                                : layout->prompt;
    if (!ui->snapshot->autopilot) {
        const Box box = box_around(at, 220, ui_reach(ui, 30));
        ui_control_button(ui, box, false, ui_has_pad(ui) ? CONTROL_NEXT_TANK : CONTROL_CHANGE_TANK,
                          tr("Choose a tank"));
        at.y = box.y - 18;
    }
    ui_caption(ui, at, (Pen){TEXT_BODY, COLOUR_GOLD, .bold = true},
               tr("You are out until the next round"));
    return (Vec2){layout->prompt.x, fminf(layout->prompt.y, at.y - 32)};
}

void ui_prompts(const Ui *ui) {
    const Cockpit *cockpit = ui->cockpit;
    const bool driving = ui->camera_kind == CAMERA_TANK || ui->camera_kind == CAMERA_MISSILE;
    const bool has_room = ui->panel == PANEL_NONE && !cockpit_shows_history(cockpit);
    const bool sits_out = has_room && cockpit->proceedings.sits_out;
    const Vec2 at = sits_out ? sidelines(ui) : ui->layout->prompt;
    if (cockpit->now_ms < cockpit->toast.until_ms) {
        ui_prompt(ui, has_room ? at : (Vec2){at.x, box_bottom(ui->layout->safe) - 22}, CONTROL_NONE,
                  cockpit->toast.text);
    } else if (has_room && cockpit->steers && !ui_has_pad(ui) &&
               cockpit->steering.device == DEVICE_MOUSE && cockpit->steering.grip == GRIP_ASTRAY) {
        ui_prompt(ui, at, CONTROL_NONE, tr("Bring the pointer to the cross to drive"));
    } else if (driving && has_room && !ui->snapshot->traits.watching && !ui->world->paused &&
               ui->world->round.prelude != PRELUDE_COUNTDOWN) {
        const Prompt due = driving_prompt(ui);
        if (due.text)
            ui_prompt(ui, at, due.control, due.text);
    }
}
