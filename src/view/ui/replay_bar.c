// The buttons and the time bar of a replay.
#include "view/ui/parts.h"

static Vec2 sign_button(const Ui *ui, Box *place, Control control) {
    const Box box = *place;
    ui_button_face(ui, (Button){box, CHOICE_CONTROL, control}, false);
    place->x += box.width + 4;
    return box_centre(box);
}

static void wind_button(const Ui *ui, Box *place, Control control, float way) {
    const Vec2 at = sign_button(ui, place, control);
    for (int i = -1; i <= 1; i += 2)
        ui_arrow(ui, (Vec2){at.x + 4 * (float)i, at.y}, (Vec2){way, 0}, 4.5f, COLOUR_TEXT);
}

static void pause_button(const Ui *ui, Box *place) {
    const Vec2 at = sign_button(ui, place, CONTROL_PAUSE);
    if (ui->snapshot->replay.paused)
        ui_arrow(ui, at, (Vec2){1, 0}, 7, COLOUR_GOLD);
    for (int i = -1; !ui->snapshot->replay.paused && i <= 1; i += 2)
        draw2d_fill(ui->list, box_around((Vec2){at.x + 4 * (float)i, at.y}, 4, 13), COLOUR_TEXT);
}

// Kills are ticks above the bar, a round is a line across it, and a pause is a stretch below it.
static void marks(const Ui *ui, Box box) {
    const float y = box_centre(box).y, pitch = box.width / TIME_BAR_CELLS;
    const float thin = fmaxf(1.5f, 1 / ui->layout->scale);
    for (int i = 0; i < TIME_BAR_CELLS; i++) {
        const unsigned kinds = ui->snapshot->replay.cells[i];
        const float x = box.x + pitch * (float)i;
        if (kinds & MARK_KILL)
            draw2d_fill(ui->list, (Box){x, y - 9, thin, 5}, COLOUR_ALARM);
        if (kinds & MARK_PAUSE)
            draw2d_fill(ui->list, (Box){x, y + 5, pitch, 3}, COLOUR_FIELD);
        if (kinds & MARK_ROUND)
            draw2d_fill(ui->list, (Box){x, y - 9, 2 * thin, 18}, COLOUR_TEXT);
    }
}

static void mark_button(const Ui *ui, Vec2 at, Control control, float way) {
    ui_button_face(ui, (Button){box_around(at, 34, 20), CHOICE_CONTROL, control}, false);
    ui_arrow(ui, (Vec2){at.x - 2 * way, at.y}, (Vec2){way, 0}, 4.5f, COLOUR_TEXT);
    draw2d_box(ui->list, box_around((Vec2){at.x + 5 * way, at.y}, 2, 10), 0, COLOUR_ALARM);
}

static void time_bar(const Ui *ui, Box box) {
    const ReplayStatus *replay = &ui->snapshot->replay;
    const float y = box_centre(box).y;
    const float played =
        box.width * clamp_float((float)replay->at_ms / fmaxf((float)replay->length_ms, 1), 0, 1);
    if (ui_target(ui, (Button){box, .choice = CHOICE_SEEK}))
        draw2d_box(ui->list, box_around((Vec2){ui->cockpit->pointer.x, y}, 2, 20), 0, COLOUR_FIELD);
    draw2d_fill(ui->list, (Box){box.x, y - 3, box.width, 6}, COLOUR_EDGE);
    draw2d_fill(ui->list, (Box){box.x, y - 3, played, 6}, COLOUR_GOLD);
    marks(ui, box);
    draw2d_disc(ui->list, (Vec2){box.x + played, y}, 7, COLOUR_TEXT);
}

static void buttons(const Ui *ui, Box plate) {
    const Pen pen = {TEXT_BODY, COLOUR_TEXT, true, ALIGN_CENTRE, 0};
    Box place = {plate.x + 7, plate.y + 6, 34, 30};
    wind_button(ui, &place, CONTROL_REWIND, -1);
    pause_button(ui, &place);
    wind_button(ui, &place, CONTROL_SKIP, 1);
    place.x += 8;
    draw2d_text(ui->list, sign_button(ui, &place, CONTROL_SLOWER), pen, "\u2212");
    draw2d_text(ui->list, (Vec2){place.x + 20, box_centre(plate).y}, pen, "%g\u00d7",
                (double)ui->snapshot->replay.speed);
    place.x += 44;
    draw2d_text(ui->list, sign_button(ui, &place, CONTROL_FASTER), pen, "+");
}

// On the dashboard's edge: the buttons to the left of the radar, and the time to its right.
void ui_replay_bar(const Ui *ui) {
    const Layout *layout = ui->layout;
    const ReplayStatus *replay = &ui->snapshot->replay;
    const float y = layout->dashboard.y - 46, aside = layout->radar_radius + 40;
    const Box left = {layout->radar.x - aside - 252, y, 252, 42};
    const Box right = {layout->radar.x + aside, y - 8,
                       box_right(layout->status) - layout->radar.x - aside, 50};
    draw2d_plate(ui->list, left, 8, COLOUR_PANEL, COLOUR_PANEL);
    draw2d_plate(ui->list, right, 8, COLOUR_PANEL, COLOUR_PANEL);
    buttons(ui, left);

    const Box bar = {right.x + 14, y + 16, right.width - 28, 26};
    time_bar(ui, bar);
    mark_button(ui, (Vec2){box_centre(bar).x - 19, y + 5}, CONTROL_PREVIOUS_MARK, -1);
    mark_button(ui, (Vec2){box_centre(bar).x + 19, y + 5}, CONTROL_NEXT_MARK, 1);
    draw2d_text(ui->list, (Vec2){bar.x, y + 6}, (Pen){TEXT_SMALL, COLOUR_TEXT, .bold = true}, "%s",
                ui_clock(replay->at_ms).text);
    draw2d_text(ui->list, (Vec2){box_right(bar), y + 6},
                (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT}, "%s",
                ui_clock(replay->length_ms).text);
}
