// The track gauges, and the screen on the right: reload, mines, score and team.
#include "view/ui/parts.h"

#include "session/wording.h"

#define GAUGE_POINT 7.0f
#define DIAL_RADIUS 35.0f
#define DIAL_WIDTH 7.0f

// How far the bar of a track gauge runs from its middle, at full speed.
static float gauge_reach(Box box) {
    return box.height / 2 - 5 - GAUGE_POINT;
}

static void gauge_face(const Ui *ui, Box box) {
    ui_screen(ui, box);
    for (int i = -2; i <= 2; i++) {
        const float y = box_centre(box).y + gauge_reach(box) * (float)i / 2;
        draw2d_fill(ui->list, (Box){box.x + 3, y - 0.5f, box.width - 6, 1},
                    i ? COLOUR_WELL : COLOUR_DIM);
    }
}

// A green bar with its point up is forward; a red one with its point down is backward.
static void gauge_bar(const Ui *ui, Box box, float speed) {
    const Vec2 centre = box_centre(box);
    const float half = box.width / 2 - 5;
    if (fabsf(speed) < 0.02f)
        return;
    const float up = speed > 0 ? -1 : 1, start = centre.y + 2 * up;
    const float end = start + up * gauge_reach(box) * fminf(fabsf(speed), 1);
    const Vec2 corners[] = {{centre.x - half, start},
                            {centre.x + half, start},
                            {centre.x + half, end},
                            {centre.x, end + up * GAUGE_POINT},
                            {centre.x - half, end}};
    const PackedColour colour = speed > 0 ? COLOUR_GO : OPAQUE(PALETTE_RED);
    draw2d_facet(ui->list, corners, COUNT(corners), colour, colour);
}

static Vec2 dial_centre(const Ui *ui) {
    return (Vec2){ui->layout->status.x + 47, box_centre(ui->layout->status).y};
}

static void dial_face(const Ui *ui) {
    const bool loaded = ui->world->reload_left_s <= 0, ready = loaded && ui->subject->alive;
    const Pen pen = {TEXT_BODY, ready ? COLOUR_GO : COLOUR_EDGE, true, ALIGN_CENTRE, 60};
    draw2d_ring(ui->list, dial_centre(ui), DIAL_RADIUS, DIAL_WIDTH,
                ready ? COLOUR_GO : COLOUR_WELL);
    if (loaded)
        draw2d_text(ui->list, dial_centre(ui), pen, "%s", tr("READY"));
}

static void dial_countdown(const Ui *ui) {
    const float left_s = ui->world->reload_left_s;
    const float done = clamp_float(1 - left_s / ui->world->reload_whole_s, 0, 1);
    draw2d_arc(ui->list, dial_centre(ui), DIAL_RADIUS, DIAL_WIDTH, 0, 2 * PI * done,
               OPAQUE(PALETTE_EMBER));
    draw2d_text(ui->list, dial_centre(ui), (Pen){TEXT_HUGE, COLOUR_TEXT, true, ALIGN_CENTRE, 0},
                "%.0f", (double)ceilf(left_s));
}

static void lamp_word(const Ui *ui, Vec2 lamp, const char *word) {
    draw2d_text(ui->list, (Vec2){lamp.x + 15, lamp.y}, (Pen){TEXT_SMALL, COLOUR_DIM, .room = 46},
                "%s", word);
}

static void jump_lamp(const Ui *ui, Vec2 at, bool worded) {
    ui_sign(ui, at, 9, SIGN_JUMP, ui->world->can_jump ? COLOUR_GO : COLOUR_EDGE);
    if (worded)
        lamp_word(ui, at, tr(TR_AS("lamp", "Jump")));
}

// A lamp is lit while its mine is aboard.
static void mine_lamps(const Ui *ui, Vec2 centre, float pitch, bool worded) {
    static const char *const names[MINE_KINDS] = {TR_LATER("Mine"), TR_LATER("Perm.")};
    for (int kind = 0; kind < MINE_KINDS; kind++) {
        const bool laid = ui->world->mines[kind].laid;
        const Vec2 at = {centre.x, centre.y + (kind == MINE_REGULAR ? -pitch : pitch) / 2};
        const PackedColour colour = laid ? COLOUR_EDGE : COLOUR_GOLD;
        draw2d_disc(ui->list, at, kind == MINE_REGULAR ? 4 : 7, colour);
        if (kind == MINE_REGULAR)
            draw2d_ring(ui->list, at, 8, 1.5f, colour);
        if (worded)
            lamp_word(ui, at, laid ? tr("Laid") : tr(names[kind]));
    }
}

static void badge(const Ui *ui, Vec2 centre, float size) {
    const PackedColour colour = ui_player_colour(ui, ui->subject);
    const Emblem *emblem = emblems_find(&ui->snapshot->emblems, ui->subject->logo);
    if (emblem)
        draw2d_emblem(ui->list, centre, size, emblem, colour);
    else
        draw2d_fill(ui->list, box_around(centre, 0.5f * size, 0.5f * size), colour);
}

static void solo_line(const Ui *ui, Vec2 at, Pen pen) {
    const SoloStatus *solo = &ui->snapshot->solo;
    if (solo->practice)
        draw2d_text(ui->list, at, pen, tr("Practice %d"), solo->level);
    else if (pen.room > 190)
        draw2d_text(ui->list, at, pen, tr("Level %d, %d to go    Tanks %d"), solo->level,
                    solo->kills_to_go, solo->tanks);
    else
        draw2d_text(ui->list, at, pen, tr("Level %d  Tanks %d"), solo->level, solo->tanks);
}

void ui_tank_line(const Ui *ui, Vec2 at, float room) {
    const TankKind kind = ui->subject->tank.kind;
    const Pen pen = {TEXT_SMALL, COLOUR_DIM, .room = room};
    if (ui->snapshot->traits.has_levels)
        solo_line(ui, at, pen);
    else if (ui->snapshot->autopilot)
        draw2d_text(ui->list, at, pen, tr("%s, autopilot"), wording_tank_kind(kind));
    else
        draw2d_text(ui->list, at, pen, "%s", wording_tank(kind));
}

static void score(const Ui *ui, Box box) {
    const Player *player = ui->subject;
    const float y = box_centre(box).y;
    ui_team_sign(ui, (Vec2){box.x + 5, y - 30}, 4.5f, player->team, ui_player_colour(ui, player));
    draw2d_text(ui->list, (Vec2){box.x + 15, y - 30},
                (Pen){TEXT_BODY, ui_player_colour(ui, player), true, .room = box.width - 15}, "%s",
                player->label);
    const float size = box.width > 130 ? 36 : 26;
    draw2d_text(ui->list, (Vec2){box.x, y}, (Pen){size, COLOUR_TEXT, true, .room = box.width}, "%d",
                player->score);
    ui_tank_line(ui, (Vec2){box.x, y + 30}, box.width);
}

// A viewer has no gun, and has the choice of views in its place.
void ui_view_buttons(const Ui *ui, Box box, float pitch) {
    static const Control controls[] = {CONTROL_COPILOT, CONTROL_NEXT_PLAYER, CONTROL_MAP};
    static const char *const names[] = {TR_LATER("Ride"), TR_AS("tank to ride in", "Next"),
                                        TR_LATER("Map")};
    const bool map = ui->camera_kind == CAMERA_MAP;
    const bool chosen[] = {!map && ui->camera_kind != CAMERA_FREE, false, map};
    for (int i = 0; ui->panel == PANEL_NONE && i < COUNT(controls); i++, box.y += pitch)
        ui_control_button(ui, box, chosen[i], controls[i], tr(names[i]));
}

// Returns the width used.
static float weapons(const Ui *ui, Box box) {
    const bool wide = box.width > 400;
    const float y = box_centre(box).y;
    dial_face(ui);
    const float x = box.x + (wide ? 110.0f : 99);
    if (cockpit_has_control(CONTROL_JUMP, ui->snapshot)) {
        jump_lamp(ui, (Vec2){x, y - 28}, wide);
        mine_lamps(ui, (Vec2){x, y + 14}, 28, wide);
    } else {
        mine_lamps(ui, (Vec2){x, y}, 32, wide);
    }
    return wide ? 164 : 108;
}

void ui_instruments(const Ui *ui) {
    const Box box = ui->layout->status;
    gauge_face(ui, ui->layout->tracks[0]);
    gauge_face(ui, ui->layout->tracks[1]);

    ui_screen(ui, box);
    const bool watching = ui->snapshot->traits.watching, wide = box.width > 330;
    if (watching)
        ui_view_buttons(ui, (Box){box.x + 6, box.y + 5, 88, 27}, 29.5f);
    const float used = watching ? 94 : weapons(ui, box);
    const float taken = used + (wide ? 20.0f : 8);
    if (watching && ui->subject == world_self(ui->world)) {
        draw2d_text(ui->list, (Vec2){box.x + taken, box_centre(box).y},
                    (Pen){TEXT_LARGE, COLOUR_DIM, true, .room = box.width - taken - 6}, "%s",
                    ui->snapshot->traits.has_timeline ? tr("Replay") : tr("View only"));
        return;
    }
    const float size = wide ? 76 : 34, room = box.width - taken - 6;
    if (wide)
        draw2d_fill(ui->list, (Box){box.x + used + 8, box.y + 12, 1, box.height - 24}, COLOUR_WELL);
    score(ui, (Box){box.x + taken, box.y, wide ? room - size - 8 : room, box.height});
    badge(ui, (Vec2){box_right(box) - size / 2 - (wide ? 10.0f : 3), box_centre(box).y}, size);
}

void ui_needles(const Ui *ui) {
    if (ui->camera_kind != CAMERA_WRECK && ui->camera_kind != CAMERA_TOUR &&
        ui->camera_kind != CAMERA_SHOW) {
        gauge_bar(ui, ui->layout->tracks[0], ui->subject->tank.left);
        gauge_bar(ui, ui->layout->tracks[1], ui->subject->tank.right);
    }
    if (!ui->snapshot->traits.watching && ui->world->reload_left_s > 0)
        dial_countdown(ui);
}
