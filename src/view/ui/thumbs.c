// What lies under the thumbs: the stick, the fire button, and the buttons round that.
#include "view/ui/parts.h"

#include "view/cockpit/fingers.h"

#define SMALL_RADIUS 24.0f
#define COLOUR_PAD 0x100f2290U

static void stick(const Ui *ui) {
    const Finger *thumb = fingers_on_stick(ui->cockpit);
    const float radius = ui->layout->stick_radius;
    const Vec2 centre = thumb ? thumb->from : ui->layout->stick;
    const Vec2 push = thumb ? vec_sub(thumb->at, centre) : (Vec2){0};
    const PackedColour colour = packed_faded(COLOUR_YELLOW, thumb ? 0.9f : 0.55f);
    draw2d_disc(ui->list, centre, radius, packed_faded(COLOUR_PAD, 0.55f));
    draw2d_ring(ui->list, centre, radius, 1.8f, colour);
    for (int i = 0; i < 4; i++) {
        const Vec2 way = vec_from_angle(PI / 2 * (float)i);
        ui_arrow(ui, vec_along(centre, way, radius - 12), way, 5, colour);
    }
    draw2d_disc(ui->list, vec_along(centre, vec_unit(push), fminf(vec_length(push), radius)), 22,
                packed_faded(COLOUR_TEXT, thumb ? 0.8f : 0.35f));
}

static void round_face(const Ui *ui, Vec2 at, float radius, Control control) {
    const Button button = {box_around(at, 2 * radius + 4, 2 * radius + 4), CHOICE_CONTROL, control};
    draw2d_disc(ui->list, at, radius,
                ui_target(ui, button) ? packed_faded(COLOUR_FIELD, 0.6f) : COLOUR_PAD);
}

static void fire_button(const Ui *ui) {
    const World *world = ui->world;
    const Vec2 at = ui->layout->trigger;
    const float radius = ui->layout->trigger_radius, left_s = world->reload_left_s;
    round_face(ui, at, radius, CONTROL_FIRE);
    draw2d_ring(ui->list, at, radius - 3, 6, left_s > 0 ? COLOUR_WELL : COLOUR_GO);
    if (left_s <= 0) {
        ui_sign(ui, at, 22, SIGN_FIRE, COLOUR_GO);
        return;
    }
    const float done = clamp_float(1 - left_s / world->reload_whole_s, 0, 1);
    draw2d_arc(ui->list, at, radius - 3, 6, 0, 2 * PI * done, OPAQUE(PALETTE_EMBER));
    draw2d_text(ui->list, at, (Pen){TEXT_HUGE, COLOUR_TEXT, true, ALIGN_CENTRE, 0}, "%.0f",
                (double)ceilf(left_s));
}

static void small_button(const Ui *ui, Vec2 at, Control control, PackedColour colour) {
    if (control == CONTROL_NONE)
        return;
    round_face(ui, at, SMALL_RADIUS, control);
    draw2d_ring(ui->list, at, SMALL_RADIUS - 1, 1.8f, packed_faded(colour, 0.7f));
    ui_sign(ui, at, 12, ui_sign_for(control), colour);
}

static Control flag_control(const Ui *ui) {
    const World *world = ui->world;
    const Player *me = ui->subject;
    const Flag *flag = &world->flags[team_opponent(me->team)];
    if (!world->flags_out || !team_has_flag(me->team))
        return CONTROL_NONE;
    if (flag->carrier)
        return flag->carrier == me->id ? CONTROL_DROP_FLAG : CONTROL_NONE;
    const bool in_reach = vec_distance(flag->at, ui->pose.at) <= world->rules->flag_reach_m;
    return in_reach ? CONTROL_GRAB_FLAG : CONTROL_NONE;
}

// Each has its own place, so that a thumb finds it without looking.
static void weapons(const Ui *ui) {
    const Vec2 *places = ui->layout->beside_trigger;
    const bool guides = ui->world->rules->tanks[ui->subject->tank.kind].guided_turn_dps > 0;
    const bool laid = ui->world->mines[MINE_REGULAR].laid;
    fire_button(ui);
    small_button(ui, places[0], guides ? CONTROL_GUIDED : CONTROL_NONE,
                 ui->camera_kind == CAMERA_MISSILE ? COLOUR_GOLD
                 : ui->world->reload_left_s > 0    ? COLOUR_DIM
                                                   : COLOUR_TEXT);
    small_button(ui, places[1], laid ? CONTROL_DETONATE : CONTROL_MINE,
                 laid ? COLOUR_ALARM : COLOUR_TEXT);
    if (cockpit_has_control(CONTROL_JUMP, ui->snapshot))
        small_button(ui, places[2], CONTROL_JUMP, ui->world->can_jump ? COLOUR_GO : COLOUR_DIM);
    else
        small_button(ui, places[2], CONTROL_BINOCULARS,
                     ui->cockpit->rig.binoculars ? COLOUR_GOLD : COLOUR_TEXT);
    small_button(ui, places[3], flag_control(ui), COLOUR_GOLD);
}

void ui_thumbs(const Ui *ui) {
    if (!ui_has_touch(ui) || ui->panel != PANEL_NONE)
        return;
    if (cockpit_shows_history(ui->cockpit)) { // a tap anywhere leads back to the game
        ui_target(ui, (Button){{0, 0, ui->layout->width, ui->layout->height}, CHOICE_HISTORY, 0});
        return;
    }
    if (ui->cockpit->steers)
        stick(ui);
    if (!ui->snapshot->traits.watching && ui->subject->alive)
        weapons(ui);
}

static bool has_button(const Ui *ui, Sign sign) {
    if (sign == SIGN_JUMP || sign == SIGN_BINOCULARS) // which share a place
        return cockpit_has_control(CONTROL_JUMP, ui->snapshot) == (sign == SIGN_JUMP);
    return (sign != SIGN_GRAB_FLAG && sign != SIGN_DROP_FLAG) ||
           cockpit_has_control(CONTROL_GRAB_FLAG, ui->snapshot);
}

void ui_thumbs_help(const Ui *ui, Box *rest) {
    static const struct {
        Sign sign;
        unsigned situations;
        const char *text;
    } rows[] = {
        {SIGN_STICK, ~0U, TR_LATER("Slide a thumb anywhere in the left half to drive")},
        {SIGN_FIRE, IN_BATTLE | IN_SOLO, TR_LATER("Fire")},
        {SIGN_GUIDED, IN_BATTLE | IN_SOLO, TR_LATER("Guided missile")},
        {SIGN_JUMP, IN_BATTLE | IN_SOLO, TR_LATER("Jump")},
        {SIGN_MINE, IN_BATTLE | IN_SOLO, TR_LATER("Lay the mine")},
        {SIGN_BLAST, IN_BATTLE | IN_SOLO, TR_LATER("Set off the mine")},
        {SIGN_GRAB_FLAG, IN_BATTLE, TR_LATER("Take the flag")},
        {SIGN_DROP_FLAG, IN_BATTLE, TR_LATER("Drop the flag")},
        {SIGN_BINOCULARS, IN_BATTLE | IN_SOLO, TR_LATER("Binoculars")},
        {SIGN_SPEECH, IN_BATTLE, TR_LATER("Message to all")},
        {SIGN_PAUSE, IN_SOLO, TR_LATER("Pause")},
        {SIGN_MORE, ~0U, TR_LATER("Every other action")},
        {SIGN_MENU, ~0U, TR_LATER("Menu")},
    };
    const int columns = ui->layout->slim ? 1 : 2;
    Box line = {0};
    for (int i = 0, shown = 0; i < COUNT(rows); i++) {
        if (!(rows[i].situations & ui->snapshot->traits.situation) || !has_button(ui, rows[i].sign))
            continue;
        const int column = shown++ % columns;
        line = column == 0 ? flow_take(rest, 34) : line;
        const Vec2 at = {grid_cell(line, column, columns).x + 16, box_centre(line).y};
        const Pen pen = {TEXT_BODY, COLOUR_TEXT, .room = line.width / (float)columns - 50};
        const char *text = tr(rows[i].text);
        const float rise = ui_row_height(pen) * (float)(ui_rows(ui, pen, text) - 1) / 2;
        ui_sign(ui, at, 13, rows[i].sign, COLOUR_GOLD);
        ui_paragraph(ui, (Vec2){at.x + 26, at.y - rise}, pen, text);
    }
}
