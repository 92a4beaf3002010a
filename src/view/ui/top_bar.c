// What a compact layout has in place of the dashboard: three buttons, and the score.
#include "view/ui/parts.h"

static void smoke_face(const Ui *ui, Button button) {
    draw2d_box(ui->list, button.box, 8,
               ui_target(ui, button) ? packed_faded(COLOUR_FIELD, 0.6f) : COLOUR_SMOKE);
}

static void sign_button(const Ui *ui, Box *box, Choice choice, uint64_t value, Sign sign) {
    smoke_face(ui, (Button){*box, choice, value});
    ui_sign(ui, box_centre(*box), 11, sign, COLOUR_TEXT);
    box->x += box->width + 6;
}

// It leads to the scores.
static void score(const Ui *ui, Box box) {
    const Player *player = ui->subject;
    const Traits *traits = &ui->snapshot->traits;
    const Vec2 name = {box.x + 8, box.y + 13};
    smoke_face(ui, (Button){box, CHOICE_CONTROL, CONTROL_SCORES});
    if (traits->watching && player == world_self(ui->world)) {
        draw2d_text(ui->list, box_centre(box),
                    (Pen){TEXT_BODY, COLOUR_DIM, true, ALIGN_CENTRE, box.width - 12}, "%s",
                    traits->has_timeline ? tr("Replay") : tr("View only"));
        return;
    }
    const float taken =
        draw2d_text(ui->list, (Vec2){box_right(box) - 8, name.y},
                    (Pen){TEXT_BODY + 3, COLOUR_TEXT, true, ALIGN_RIGHT, 0}, "%d", player->score);
    ui_team_sign(ui, (Vec2){name.x + 4, name.y}, 4.5f, player->team, ui_player_colour(ui, player));
    draw2d_text(
        ui->list, (Vec2){name.x + 13, name.y},
        (Pen){TEXT_BODY, ui_player_colour(ui, player), true, .room = box.width - 33 - taken}, "%s",
        player->label);
    ui_tank_line(ui, (Vec2){name.x, box.y + 32}, box.width - 16);
}

static void view_buttons(const Ui *ui) {
    const Vec2 trigger = ui->layout->trigger;
    const float reach = ui->layout->trigger_radius, pitch = LAYOUT_FINGER + 4;
    ui_view_buttons(
        ui, (Box){trigger.x + reach - 104, trigger.y + reach - 3 * pitch, 104, LAYOUT_FINGER},
        pitch);
}

void ui_top_bar(const Ui *ui) {
    // Alone there is nobody to talk to, and a pause takes that place.
    const Traits *traits = &ui->snapshot->traits;
    const Control second = traits->waits || traits->has_timeline ? CONTROL_PAUSE
                           : traits->watching                    ? CONTROL_COMMAND
                                                                 : CONTROL_SAY;
    Box box = ui->layout->first_button;
    sign_button(ui, &box, CHOICE_PANEL, PANEL_MENU, SIGN_MENU);
    sign_button(ui, &box, CHOICE_CONTROL, second, ui_sign_for(second));
    if (ui_has_touch(ui))
        sign_button(ui, &box, CHOICE_PANEL, PANEL_ACTIONS, SIGN_MORE);
    if (ui->panel == PANEL_NONE || ui->layout->upright)
        score(ui, ui->layout->status);
    if (ui->snapshot->traits.watching && !cockpit_shows_history(ui->cockpit))
        view_buttons(ui);
}
