#include "view/ui/parts.h"

#include "view/cockpit/fingers.h"

#include <stdio.h>

#define KEY_HEIGHT 19.0f
#define MOUSE_WIDTH 16.0f
static const Pen key_pen = {.size = TEXT_SMALL, .colour = COLOUR_PANEL, .bold = true, ALIGN_CENTRE};

PackedColour ui_team_colour(Team team) {
    // Red most of all, which is dark to an eye that lacks its cones.
    static const float whiteness[TEAMS] = {0.27f, 0.16f, 0};
    return packed_mix(OPAQUE(palette_team(team)), OPAQUE(0xffffff), whiteness[team]);
}

PackedColour ui_livery(const Ui *ui, Team team, PlayerId origin) {
    const Rules *rules = ui->world->rules;
    if (!livery_is_personal(rules))
        return ui_team_colour(team);
    return packed_mix(OPAQUE(livery_colour(rules, team, origin)), OPAQUE(0xffffff), 0.22f);
}

PackedColour ui_player_colour(const Ui *ui, const Player *player) {
    const bool is_rabbit = ui->world->rabbit && player->id == ui->world->rabbit;
    return is_rabbit ? COLOUR_RABBIT : ui_livery(ui, player->team, player->origin);
}

void ui_team_sign(const Ui *ui, Vec2 at, float radius, Team team, PackedColour colour) {
    if (team == TEAM_RED)
        ui_arrow(ui, at, (Vec2){0, -1}, 1.15f * radius, colour);
    else if (team == TEAM_BLUE)
        draw2d_box(ui->list, box_around(at, 1.75f * radius, 1.75f * radius), 0, colour);
    else
        draw2d_disc(ui->list, at, radius, colour);
}

// The cloth has the team's shape.
void ui_flag(const Ui *ui, Vec2 at, float size, Team team) {
    const float x = at.x - 0.6f * size, top = at.y - size;
    const Vec2 pennant[] = {
        {x, top}, {x + 1.7f * size, top + 0.65f * size}, {x, top + 1.3f * size}};
    if (team == TEAM_RED)
        draw2d_polygon(ui->list, pennant, COUNT(pennant), ui_team_colour(team));
    else
        draw2d_box(ui->list, (Box){x, top, 1.4f * size, 1.15f * size}, 0, ui_team_colour(team));
    draw2d_line(ui->list, (Vec2){x, top}, (Vec2){x, at.y + size}, 1.5f, COLOUR_TEXT);
}

bool ui_project(const Ui *ui, Vec2 at, float height_m, Vec2 *out) {
    if (!camera_project(ui->camera, at, height_m, out))
        return false;
    *out = vec_scale(*out, 1 / ui->layout->scale);
    return box_holds((Box){0, 0, ui->layout->width, ui->layout->dashboard.y}, *out);
}

void ui_screen(const Ui *ui, Box box) {
    draw2d_fill(ui->list, (Box){box.x + 5, box_bottom(box), box.width - 10, 1}, COLOUR_EDGE);
    draw2d_plate(ui->list, box, 5, COLOUR_SCREEN, COLOUR_SCREEN);
}

void ui_caption(const Ui *ui, Vec2 at, Pen pen, const char *text) {
    pen.align = ALIGN_CENTRE;
    const float width = draw2d_text(ui->list, at, pen, "%s", text);
    draw2d_box(ui->list, box_around(at, width + 1.2f * pen.size, 1.65f * pen.size), 5,
               packed_faded(COLOUR_SMOKE, (float)(pen.colour & 0xff) / 255));
}

Box ui_caption_box(const Ui *ui, Vec2 at, Pen pen, const char *text) {
    return box_around(at, draw_list_measure(ui->list, pen, text) + 1.2f * pen.size,
                      1.65f * pen.size);
}

float ui_grown(const Ui *ui, float size) {
    return roundf(size * ui->layout->text_growth);
}

float ui_grown_within(const Ui *ui, float size, float height) {
    return fmaxf(size, fminf(ui_grown(ui, size), floorf(10 + height / 4)));
}

float ui_row_height(Pen pen) {
    return pen.size + 4;
}

int ui_rows(const Ui *ui, Pen pen, const char *text) {
    int rows = 0;
    for (; *text; rows++)
        text += draw_list_wrap(ui->list, pen, text);
    return rows;
}

int ui_paragraph(const Ui *ui, Vec2 at, Pen pen, const char *text) {
    Pen unbounded = pen;
    unbounded.room = 0;
    int rows = 0;
    for (; *text; rows++, at.y += ui_row_height(pen)) {
        const int size = draw_list_wrap(ui->list, pen, text);
        draw2d_text(ui->list, at, unbounded, "%.*s", size, text);
        text += size;
    }
    return rows;
}

static bool is_mouse_button(Key key) {
    return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT;
}

float ui_key_width(const Ui *ui, Key key) {
    if (ui_has_touch(ui))
        return 0;
    if (key == KEY_NONE || is_mouse_button(key))
        return key == KEY_NONE ? 0 : MOUSE_WIDTH;
    return fmaxf(KEY_HEIGHT, draw_list_measure(ui->list, key_pen, key_label(key).text) + 9);
}

float ui_key(const Ui *ui, Vec2 at, Key key) {
    if (ui_has_touch(ui))
        return 0;
    const Box cap = {at.x, at.y - KEY_HEIGHT / 2, ui_key_width(ui, key), KEY_HEIGHT};
    if (is_mouse_button(key)) {
        draw2d_box(ui->list, cap, 6, COLOUR_DIM);
        for (Key button = KEY_MOUSE_LEFT; button <= KEY_MOUSE_RIGHT; button++) {
            const float x = cap.x + 1.4f + 4.6f * (float)(button - KEY_MOUSE_LEFT);
            draw2d_box(ui->list, (Box){x, cap.y + 1.5f, 4, 9}, 1.5f,
                       button == key ? COLOUR_YELLOW : COLOUR_PANEL);
        }
    } else if (key != KEY_NONE) {
        draw2d_box(ui->list, cap, 4, OPAQUE(0xd6d2e4));
        draw2d_text(ui->list, box_centre(cap), key_pen, "%s", key_label(key).text);
    }
    return cap.width;
}

bool ui_has_pad(const Ui *ui) {
    return ui->cockpit->device == DEVICE_PAD;
}

Key ui_key_for(const Ui *ui, Control control) {
    const Cockpit *cockpit = ui->cockpit;
    if (control == CONTROL_NONE || ui_has_touch(ui))
        return KEY_NONE;
    // Whoever steers by the mouse still types now and then.
    const bool by_hand = !ui_has_pad(ui) && cockpit->steering.device != DEVICE_PAD;
    const Key key = bindings_key(&cockpit->bindings, control,
                                 by_hand ? cockpit->steering.device : cockpit->device);
    if (!ui_has_pad(ui))
        return key;
    if (key == KEY_PAD_GUIDE && cockpit_start_opens_games(cockpit, ui->snapshot))
        return KEY_PAD_START;
    return key_device(key) == DEVICE_PAD ? key : KEY_NONE;
}

static float keyed_width(const Ui *ui, Key key, Pen pen, const char *text) {
    const float words = draw_list_measure(ui->list, draw_list_shrunk(ui->list, pen, text), text);
    return ui_key_width(ui, key) + (ui_key_width(ui, key) > 0 && *text ? 7.0f : 0) +
           (pen.room > 0 ? fminf(words, pen.room) : words);
}

static void print_keyed(const Ui *ui, Vec2 centre, Key key, Pen pen, const char *text) {
    const float width = keyed_width(ui, key, pen, text);
    const float taken = ui_key(ui, (Vec2){centre.x - width / 2, centre.y}, key);
    const Vec2 at = {centre.x - width / 2 + (taken > 0 ? taken + 7 : 0), centre.y};
    draw2d_text(ui->list, at, pen, "%s", text);
}

// It wraps, and grows upwards. For fingers, a button's sign stands in place of the key.
static void compact_prompt(const Ui *ui, Vec2 at, Control control, const char *text) {
    const Key key = ui_key_for(ui, control);
    const Sign sign = ui_has_touch(ui) ? ui_sign_for(control) : SIGN_NONE;
    const float taken = sign ? 28 : key ? ui_key_width(ui, key) + 7 : 0;
    const Pen pen = {TEXT_BODY, COLOUR_TEXT, .room = ui->layout->news.width - 20 - taken};
    const float width = taken + fminf(draw_list_measure(ui->list, pen, text), pen.room);
    const float rise = ui_row_height(pen) * (float)(ui_rows(ui, pen, text) - 1);
    const Vec2 left = {at.x - width / 2, at.y - rise / 2};
    draw2d_box(ui->list, box_around((Vec2){at.x, left.y}, width + 20, rise + 29), 6, COLOUR_SMOKE);
    ui_key(ui, left, key);
    ui_sign(ui, (Vec2){left.x + 10, left.y}, 10, sign, COLOUR_GOLD);
    ui_paragraph(ui, (Vec2){left.x + taken, at.y - rise}, pen, text);
}

void ui_prompt(const Ui *ui, Vec2 at, Control control, const char *text) {
    if (ui->layout->compact) {
        compact_prompt(ui, at, control, text);
        return;
    }
    const Key key = ui_key_for(ui, control);
    const Pen pen = {ui_grown(ui, TEXT_BODY + 1), COLOUR_TEXT,
                     .room = ui->layout->width - 60 - ui_key_width(ui, key)};
    draw2d_box(ui->list, box_around(at, keyed_width(ui, key, pen, text) + 20, pen.size + 13), 6,
               COLOUR_SMOKE);
    print_keyed(ui, at, key, pen, text);
}

bool ui_target(const Ui *ui, Button button) {
    const int index = ui->targets->button_count;
    if (index == COCKPIT_MAX_BUTTONS)
        return false;
    ui->targets->buttons[ui->targets->button_count++] = button;
    if (ui_has_touch(ui))
        return fingers_press(ui->cockpit, button);
    if (cockpit_situation(ui->cockpit, ui->snapshot) == IN_MENU)
        return index == ui->cockpit->focus;
    return box_holds(button.box, ui->cockpit->pointer);
}

PackedColour ui_button_face(const Ui *ui, Button button, bool chosen) {
    const bool lit = ui_target(ui, button);
    const PackedColour rim = chosen ? COLOUR_GOLD : lit ? COLOUR_FIELD : OPAQUE(0x3d3a5e);
    const PackedColour face =
        packed_mix(COLOUR_WELL, chosen ? COLOUR_GOLD : rim, chosen || lit ? 0.14f : 0);
    const float thickness = (chosen || lit ? 2.0f : 1) / fminf(ui->layout->scale, 1);
    draw2d_plate(ui->list, button.box, 6, rim, rim);
    draw2d_plate(ui->list, box_inset(button.box, thickness), 5, face, face);
    return chosen ? COLOUR_GOLD : COLOUR_TEXT;
}

// False if the words do not make two rows.
static bool print_two_rows(const Ui *ui, Vec2 centre, Pen pen, const char *text) {
    pen.size = TEXT_SMALL;
    pen.align = ALIGN_CENTRE;
    if (ui_rows(ui, pen, text) != 2)
        return false;
    ui_paragraph(ui, (Vec2){centre.x, centre.y - ui_row_height(pen) / 2}, pen, text);
    return true;
}

void ui_button(const Ui *ui, Button button, bool chosen, Key key, const char *text) {
    Pen pen = {TEXT_BODY, ui_button_face(ui, button, chosen), true, .room = button.box.width - 10};
    if (ui->layout->compact && 0.9f * draw_list_measure(ui->list, pen, text) > pen.room &&
        print_two_rows(ui, box_centre(button.box), pen, text))
        return;
    // The words shrink a little to keep their key, and further only without it.
    Pen beside_key = pen;
    beside_key.room = fmaxf(1, pen.room - keyed_width(ui, key, pen, "") - 7);
    const bool fits = 0.85f * draw_list_measure(ui->list, pen, text) <= beside_key.room;
    pen.size = beside_key.size = ui_grown_within(ui, pen.size, button.box.height);
    print_keyed(ui, box_centre(button.box), fits ? key : KEY_NONE, key && fits ? beside_key : pen,
                text);
}

void ui_control_button(const Ui *ui, Box box, bool chosen, Control control, const char *text) {
    ui_button(ui, (Button){box, CHOICE_CONTROL, control}, chosen, ui_key_for(ui, control), text);
}

ClockText ui_clock(int64_t time_ms) {
    const int seconds = (int)(time_ms / 1000);
    ClockText clock;
    if (seconds >= 3600)
        snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    else
        snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}
