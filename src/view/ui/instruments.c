// The track gauges, and the screen on the right: reload, mines, score and team.
#include "view/ui/parts.h"

// A green bar with its point up is forward; a red one with its point down is backward.
static void track_gauge(const Ui *ui, Box box, float speed) {
    const Vec2 centre = box_centre(box);
    const float half = box.width / 2 - 5, point = 7, reach = box.height / 2 - 5 - point;
    ui_screen(ui, box);
    for (int i = -2; i <= 2; i++)
        sketch_fill(ui->sketch,
                    (Box){box.x + 3, centre.y + reach * (float)i / 2 - 0.5f, box.width - 6, 1},
                    i ? INK_WELL : INK_DIM);
    if (fabsf(speed) < 0.02f)
        return;
    const float up = speed > 0 ? -1 : 1, start = centre.y + 2 * up;
    const float end = start + up * reach * fminf(fabsf(speed), 1);
    const Vec2 corners[] = {{centre.x - half, start},
                            {centre.x + half, start},
                            {centre.x + half, end},
                            {centre.x, end + up * point},
                            {centre.x - half, end}};
    const Ink ink = speed > 0 ? INK_GO : INK(PALETTE_RED);
    sketch_facet(ui->sketch, corners, COUNT(corners), ink, ink);
}

static void reload_dial(const Ui *ui, Vec2 centre) {
    const World *world = ui->world;
    const float radius = 35, left_s = world->reload_left_s;
    const bool ready = left_s <= 0 && ui->subject->alive;
    sketch_ring(ui->sketch, centre, radius, 7, ready ? INK_GO : INK_WELL);
    if (left_s <= 0) {
        const Pen pen = {TEXT_BODY, ready ? INK_GO : INK_EDGE, true, ALIGN_CENTRE, 0};
        sketch_print(ui->sketch, centre, pen, "READY");
        return;
    }
    const float done = clamp_float(1 - left_s / world->reload_whole_s, 0, 1);
    sketch_arc(ui->sketch, centre, radius, 7, 0, 2 * PI * done, INK(PALETTE_EMBER));
    sketch_print(ui->sketch, centre, (Pen){TEXT_HUGE, INK_TEXT, true, ALIGN_CENTRE, 0}, "%.0f",
                 (double)ceilf(left_s));
}

// A lamp is lit while its mine is aboard.
static void mine_lamps(const Ui *ui, Vec2 centre, bool worded) {
    static const char *const names[MINE_KINDS] = {"Mine", "Perm."};
    for (int kind = 0; kind < MINE_KINDS; kind++) {
        const bool laid = ui->world->mines[kind].laid;
        const Vec2 at = {centre.x, centre.y + (kind == MINE_REGULAR ? -16.0f : 16)};
        const Ink ink = laid ? INK_EDGE : INK_GOLD;
        sketch_disc(ui->sketch, at, kind == MINE_REGULAR ? 4 : 7, ink);
        if (kind == MINE_REGULAR)
            sketch_ring(ui->sketch, at, 8, 1.5f, ink);
        if (worded)
            sketch_print(ui->sketch, (Vec2){at.x + 15, at.y}, (Pen){TEXT_SMALL, .ink = INK_DIM},
                         "%s", laid ? "Laid" : names[kind]);
    }
}

static void badge(const Ui *ui, Vec2 centre, float size) {
    const Team team = ui->subject->team;
    const Emblem *emblem = emblems_find(&ui->snapshot->emblems, ui->subject->logo);
    if (emblem)
        sketch_emblem(ui->sketch, centre, size, emblem, ui_team_ink(team));
    else
        sketch_fill(ui->sketch, box_around(centre, 0.5f * size, 0.5f * size), ui_team_ink(team));
}

static void solo_line(const Ui *ui, Vec2 at, Pen pen) {
    const SoloStatus *solo = &ui->snapshot->solo;
    if (solo->practice)
        sketch_print(ui->sketch, at, pen, "Practice %d", solo->level);
    else if (pen.room > 190)
        sketch_print(ui->sketch, at, pen, "Level %d, %d to go    Tanks %d", solo->level,
                     solo->kills_to_go, solo->tanks);
    else
        sketch_print(ui->sketch, at, pen, "Level %d  Tanks %d", solo->level, solo->tanks);
}

static void score(const Ui *ui, Box box) {
    const Player *player = ui->subject;
    const Pen small = {TEXT_SMALL, INK_DIM, .room = box.width};
    const float y = box_centre(box).y;
    ui_team_sign(ui, (Vec2){box.x + 5, y - 30}, 4.5f, player->team, ui_team_ink(player->team));
    sketch_print(ui->sketch, (Vec2){box.x + 15, y - 30},
                 (Pen){TEXT_BODY, ui_team_ink(player->team), true, .room = box.width - 15}, "%s",
                 player->label);
    const float size = box.width > 130 ? 36 : 26;
    sketch_print(ui->sketch, (Vec2){box.x, y}, (Pen){size, INK_TEXT, true, .room = box.width}, "%d",
                 player->score);
    if (ui->snapshot->mode == MODE_SOLO)
        solo_line(ui, (Vec2){box.x, y + 30}, small);
    else
        sketch_print(ui->sketch, (Vec2){box.x, y + 30}, small, "%s tank%s",
                     tank_kind_names[player->tank.kind],
                     ui->snapshot->autopilot ? ", autopilot" : "");
}

// A viewer has no gun, and has the choice of views in its place. Returns the width used.
static float view_buttons(const Ui *ui, Box box) {
    static const Control controls[] = {CONTROL_COPILOT, CONTROL_NEXT_PLAYER, CONTROL_MAP};
    static const char *const names[] = {"Ride", "Next", "Map"};
    const bool map = ui->vantage == VANTAGE_MAP;
    const bool chosen[] = {!map && ui->vantage != VANTAGE_FREE, false, map};
    for (int i = 0; ui->panel == PANEL_NONE && i < COUNT(controls); i++)
        ui_control_button(ui, (Box){box.x + 6, box.y + 5 + 29.5f * (float)i, 88, 27}, chosen[i],
                          controls[i], names[i]);
    return 94;
}

// Returns the width used.
static float weapons(const Ui *ui, Box box) {
    const bool wide = box.width > 400;
    const float y = box_centre(box).y;
    reload_dial(ui, (Vec2){box.x + 47, y});
    mine_lamps(ui, (Vec2){box.x + (wide ? 110.0f : 99), y}, wide);
    return wide ? 164 : 108;
}

void ui_instruments(const Ui *ui) {
    const Box box = ui->layout->status;
    const bool moving = ui->vantage != VANTAGE_WRECK && ui->vantage != VANTAGE_TOUR;
    track_gauge(ui, ui->layout->tracks[0], moving ? ui->subject->tank.left : 0);
    track_gauge(ui, ui->layout->tracks[1], moving ? ui->subject->tank.right : 0);

    ui_screen(ui, box);
    const bool watching = viewpoint_watching(ui->snapshot), wide = box.width > 330;
    const float used = watching ? view_buttons(ui, box) : weapons(ui, box);
    const float taken = used + (wide ? 20.0f : 8);
    if (watching && ui->subject == &ui->world->players[0]) {
        sketch_print(ui->sketch, (Vec2){box.x + taken, box_centre(box).y},
                     (Pen){TEXT_LARGE, INK_DIM, .bold = true}, "%s",
                     ui->snapshot->mode == MODE_REPLAY ? "Replay" : "View only");
        return;
    }
    const float size = wide ? 76 : 34, room = box.width - taken - 6;
    if (wide)
        sketch_fill(ui->sketch, (Box){box.x + used + 8, box.y + 12, 1, box.height - 24}, INK_WELL);
    score(ui, (Box){box.x + taken, box.y, wide ? room - size - 8 : room, box.height});
    badge(ui, (Vec2){box_right(box) - size / 2 - (wide ? 10.0f : 3), box_centre(box).y}, size);
}
