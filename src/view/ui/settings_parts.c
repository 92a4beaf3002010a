#include "view/ui/settings_parts.h"

#define FOOT_HEIGHT 50.0f

Pen settings_pen(const Ui *ui, float size, PackedColour colour, float room) {
    return (Pen){ui_grown(ui, size), colour, .room = room};
}

bool settings_target(const Ui *ui, Box box, Touch touch) {
    const bool pressed = ui_target(ui, (Button){box, CHOICE_SETTING, settings_touch(touch)});
    if (ui_has_touch(ui))
        return pressed;
    return !ui_has_pad(ui) && box_holds(box, ui->cockpit->pointer);
}

static void face(const Ui *ui, Box box, bool lit, PackedColour resting_rim) {
    const PackedColour rim = lit ? COLOUR_FIELD : resting_rim;
    const PackedColour ground = packed_mix(COLOUR_WELL, rim, lit ? 0.14f : 0);
    const float thickness = (lit ? 2.0f : 1) / fminf(ui->layout->scale, 1);
    draw2d_plate(ui->list, box, 6, rim, rim);
    draw2d_plate(ui->list, box_inset(box, thickness), 5, ground, ground);
}

static bool has_focus(const Ui *ui, int item) {
    const SettingsMenu *menu = &ui->cockpit->settings;
    return menu->item[menu->page] == item;
}

bool settings_row(const Ui *ui, Box box, int item) {
    settings_target(ui, box, (Touch){TOUCH_ENTER, .item = item});
    face(ui, box, has_focus(ui, item), COLOUR_WELL);
    return has_focus(ui, item);
}

static void keyed_text(const Ui *ui, Box box, Key key, const char *text) {
    const float taken = key && !ui_has_touch(ui) ? ui_key_width(ui, key) + 7 : 0;
    Pen pen = settings_pen(ui, TEXT_BODY, COLOUR_TEXT, box.width - taken - 12);
    pen.bold = true;
    const float width = draw_list_measure(ui->list, draw_list_shrunk(ui->list, pen, text), text);
    const Vec2 at = {box_centre(box).x - (fminf(width, pen.room) + taken) / 2, box_centre(box).y};
    ui_key(ui, at, key);
    draw2d_text(ui->list, (Vec2){at.x + taken, at.y}, pen, "%s", text);
}

void settings_button(const Ui *ui, Box box, int item, Key key, const char *text) {
    const bool pointed = settings_target(ui, box, (Touch){TOUCH_ENTER, .item = item});
    // The keyboard types a name by itself, and moves no focus there.
    const bool typing = ui->cockpit->settings.page == PAGE_NAME && !ui_has_pad(ui);
    face(ui, box, typing ? pointed : has_focus(ui, item), OPAQUE(0x3d3a5e));
    keyed_text(ui, box, key, text);
}

static Box framed(const Ui *ui, Box box, const char *title) {
    const Box head = ui_panel_head(ui, box, title, false);
    const float width = ui->layout->compact ? 120 : 170;
    const Box back = {box_right(head) - width, head.y, width, head.height};
    face(ui, back, settings_target(ui, back, (Touch){.kind = TOUCH_BACK}), OPAQUE(0x3d3a5e));
    keyed_text(ui, back,
               ui->layout->compact ? KEY_NONE
               : ui_has_pad(ui)    ? KEY_PAD_B
                                   : KEY_ESCAPE,
               tr("Go back"));
    return ui_panel_body(ui, box);
}

void settings_flow(const Ui *ui, const char *title, FlowFill *fill) {
    Box box = flow_box(ui, 770, fill);
    box.y = 0; // so that the rows stay under the finger as the remarks come and go
    Box rest = framed(ui, box, title);
    fill(ui, &rest);
}

SettingsFrame settings_frame(const Ui *ui, const char *title, float width, float height) {
    const Box inside = framed(ui, layout_panel(ui->layout, width, height), title);
    return (SettingsFrame){
        {inside.x, inside.y, inside.width, inside.height - FOOT_HEIGHT},
        {inside.x, box_bottom(inside) - FOOT_HEIGHT + 6, inside.width, FOOT_HEIGHT}};
}

void settings_foot(const Ui *ui, Box foot, const char *first, PackedColour colour,
                   const char *second) {
    const SettingsMenu *menu = &ui->cockpit->settings;
    if (*menu->remark) {
        second = menu->remark;
        colour = menu->remark_is_fault ? COLOUR_ALARM : COLOUR_GO;
    }
    ui_screen(ui, foot);
    const float x = foot.x + 12, middle = box_centre(foot).y, apart = *second ? 11 : 0;
    draw2d_text(ui->list, (Vec2){x, middle - apart},
                settings_pen(ui, TEXT_BODY - 1, COLOUR_TEXT, foot.width - 24), "%s", first);
    draw2d_text(ui->list, (Vec2){x, middle + apart},
                settings_pen(ui, TEXT_BODY - 1, colour, foot.width - 24), "%s", second);
}

float settings_tag(const Ui *ui, Vec2 right, const char *name) {
    const Pen pen = {TEXT_SMALL, COLOUR_PANEL, true, .align = ALIGN_RIGHT};
    const float width = draw2d_text(ui->list, (Vec2){right.x - 5, right.y}, pen, "%s", name) + 10;
    draw2d_box(ui->list, (Box){right.x - width, right.y - 9, width, 18}, 4, COLOUR_GOLD);
    return width + 6;
}
