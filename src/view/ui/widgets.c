#include "view/ui/parts.h"

#include <stdio.h>

#define KEY_HEIGHT 19.0f
#define MOUSE_WIDTH 16.0f
static const Pen key_pen = {.size = TEXT_SMALL, .ink = INK_PANEL, .bold = true, ALIGN_CENTRE};

Ink ui_team_ink(Team team) {
    // Red most of all, which is dark to an eye that lacks its cones.
    static const float whiteness[TEAMS] = {0.27f, 0.16f, 0};
    return ink_mix(INK(palette_team(team)), INK(0xffffff), whiteness[team]);
}

void ui_arrow(const Ui *ui, Vec2 at, Vec2 way, float size, Ink ink) {
    const Vec2 tail = vec_along(at, way, -0.75f * size), side = vec_left(way);
    const Vec2 corners[] = {vec_along(at, way, size), vec_along(tail, side, size),
                            vec_along(tail, side, -size)};
    sketch_polygon(ui->sketch, corners, COUNT(corners), ink);
}

void ui_team_sign(const Ui *ui, Vec2 at, float radius, Team team, Ink ink) {
    if (team == TEAM_RED)
        ui_arrow(ui, at, (Vec2){0, -1}, 1.15f * radius, ink);
    else if (team == TEAM_BLUE)
        sketch_box(ui->sketch, box_around(at, 1.75f * radius, 1.75f * radius), 0, ink);
    else
        sketch_disc(ui->sketch, at, radius, ink);
}

// The cloth has the team's shape.
void ui_flag(const Ui *ui, Vec2 at, float size, Team team) {
    const float x = at.x - 0.6f * size, top = at.y - size;
    const Vec2 pennant[] = {
        {x, top}, {x + 1.7f * size, top + 0.65f * size}, {x, top + 1.3f * size}};
    if (team == TEAM_RED)
        sketch_polygon(ui->sketch, pennant, COUNT(pennant), ui_team_ink(team));
    else
        sketch_box(ui->sketch, (Box){x, top, 1.4f * size, 1.15f * size}, 0, ui_team_ink(team));
    sketch_line(ui->sketch, (Vec2){x, top}, (Vec2){x, at.y + size}, 1.5f, INK_TEXT);
}

void ui_screen(const Ui *ui, Box box) {
    sketch_fill(ui->sketch, (Box){box.x + 5, box_bottom(box), box.width - 10, 1}, INK_EDGE);
    sketch_plate(ui->sketch, box, 5, INK_SCREEN, INK_SCREEN);
}

void ui_caption(const Ui *ui, Vec2 at, Pen pen, const char *text) {
    pen.align = ALIGN_CENTRE;
    const float width = sketch_print(ui->sketch, at, pen, "%s", text);
    sketch_box(ui->sketch, box_around(at, width + 1.2f * pen.size, 1.65f * pen.size), 5,
               ink_faded(INK_SMOKE, (float)(pen.ink & 0xff) / 255));
}

float ui_row_height(Pen pen) {
    return pen.size + 4;
}

int ui_rows(const Ui *ui, Pen pen, const char *text) {
    int rows = 0;
    for (; *text; rows++)
        text += sketch_wrap(ui->sketch, pen, text);
    return rows;
}

int ui_paragraph(const Ui *ui, Vec2 at, Pen pen, const char *text) {
    Pen unbounded = pen;
    unbounded.room = 0;
    int rows = 0;
    for (; *text; rows++, at.y += ui_row_height(pen)) {
        const int size = sketch_wrap(ui->sketch, pen, text);
        sketch_print(ui->sketch, at, unbounded, "%.*s", size, text);
        text += size;
    }
    return rows;
}

static bool is_mouse_button(Key key) {
    return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT;
}

float ui_key_width(const Ui *ui, Key key) {
    if (key == KEY_NONE || is_mouse_button(key))
        return key == KEY_NONE ? 0 : MOUSE_WIDTH;
    return fmaxf(KEY_HEIGHT, sketch_measure(ui->sketch, key_pen, key_name(key).text) + 9);
}

float ui_key(const Ui *ui, Vec2 at, Key key) {
    const Box cap = {at.x, at.y - KEY_HEIGHT / 2, ui_key_width(ui, key), KEY_HEIGHT};
    if (is_mouse_button(key)) {
        sketch_box(ui->sketch, cap, 6, INK_DIM);
        for (Key button = KEY_MOUSE_LEFT; button <= KEY_MOUSE_RIGHT; button++) {
            const float x = cap.x + 1.4f + 4.6f * (float)(button - KEY_MOUSE_LEFT);
            sketch_box(ui->sketch, (Box){x, cap.y + 1.5f, 4, 9}, 1.5f,
                       button == key ? INK_YELLOW : INK_PANEL);
        }
    } else if (key != KEY_NONE) {
        sketch_box(ui->sketch, cap, 4, INK(0xd6d2e4));
        sketch_print(ui->sketch, box_centre(cap), key_pen, "%s", key_name(key).text);
    }
    return cap.width;
}

Key ui_key_for(const Ui *ui, Control control) {
    if (control == CONTROL_NONE)
        return KEY_NONE;
    return bindings_key(&ui->cockpit->bindings, control, ui->cockpit->steering.device);
}

static float keyed_width(const Ui *ui, Key key, Pen pen, const char *text) {
    return ui_key_width(ui, key) + (key && *text ? 7.0f : 0) +
           sketch_measure(ui->sketch, pen, text);
}

static void print_keyed(const Ui *ui, Vec2 centre, Key key, Pen pen, const char *text) {
    const float width = keyed_width(ui, key, pen, text);
    const float taken = ui_key(ui, (Vec2){centre.x - width / 2, centre.y}, key);
    const Vec2 at = {centre.x - width / 2 + (key ? taken + 7 : 0), centre.y};
    sketch_print(ui->sketch, at, pen, "%s", text);
}

void ui_prompt(const Ui *ui, Vec2 at, Control control, const char *text) {
    const Pen pen = {.size = TEXT_BODY + 1, .ink = INK_TEXT};
    const Key key = ui_key_for(ui, control);
    sketch_box(ui->sketch, box_around(at, keyed_width(ui, key, pen, text) + 20, 29), 6, INK_SMOKE);
    print_keyed(ui, at, key, pen, text);
}

bool ui_target(const Ui *ui, Button button) {
    const int index = ui->targets->button_count;
    if (index == COCKPIT_MAX_BUTTONS)
        return false;
    ui->targets->buttons[ui->targets->button_count++] = button;
    if (cockpit_situation(ui->cockpit, ui->snapshot) == IN_MENU)
        return index == ui->cockpit->focus;
    return box_holds(button.box, ui->cockpit->pointer);
}

Ink ui_button_face(const Ui *ui, Button button, bool chosen) {
    const bool lit = ui_target(ui, button);
    const Ink rim = chosen ? INK_GOLD : lit ? INK_FIELD : INK(0x3d3a5e);
    const Ink face = ink_mix(INK_WELL, chosen ? INK_GOLD : rim, chosen || lit ? 0.14f : 0);
    const float thickness = (chosen || lit ? 2.0f : 1) / fminf(ui->layout->scale, 1);
    sketch_plate(ui->sketch, button.box, 6, rim, rim);
    sketch_plate(ui->sketch, box_inset(button.box, thickness), 5, face, face);
    return chosen ? INK_GOLD : INK_TEXT;
}

void ui_button(const Ui *ui, Button button, bool chosen, Control control, const char *text) {
    const Pen pen = {.size = TEXT_BODY, .ink = ui_button_face(ui, button, chosen), .bold = true};
    const Key key = ui_key_for(ui, control);
    const bool fits = keyed_width(ui, key, pen, text) < button.box.width - 8;
    print_keyed(ui, box_centre(button.box), fits ? key : KEY_NONE, pen, text);
}

void ui_control_button(const Ui *ui, Box box, bool chosen, Control control, const char *text) {
    ui_button(ui, (Button){box, CHOICE_CONTROL, control}, chosen, control, text);
}

Box ui_panel(const Ui *ui, Box box, const char *title, bool closable) {
    const float margin = 16, head = 44;
    sketch_plate(ui->sketch, box, 12, INK(0x77739c), INK_HULL);
    sketch_plate(ui->sketch, box_inset(box, 2), 11, INK_PANEL, INK_PANEL);
    sketch_fill(ui->sketch, (Box){box.x + margin, box.y + head - 3, box.width - 2 * margin, 1},
                INK_EDGE);
    sketch_fill(ui->sketch, (Box){box.x + margin, box.y + head - 4, 44, 3}, INK_GOLD);
    const Pen pen = {TEXT_LARGE, INK_TEXT, .bold = true, .room = box.width - 2 * margin};
    sketch_print(ui->sketch, (Vec2){box.x + margin, box.y + 23}, pen, "%s", title);
    if (closable)
        ui_control_button(ui, (Box){box_right(box) - margin - 124, box.y + 8, 124, 28}, false,
                          CONTROL_ESCAPE, "Close");
    return (Box){box.x + margin, box.y + head + 6, box.width - 2 * margin,
                 box.height - head - 6 - margin};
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
