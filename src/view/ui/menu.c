// Menus, each drawn from a table of rows.
#include "view/ui/parts.h"

static bool is_offered(const Ui *ui, const MenuRow *row) {
    return !row->offered || row->offered(ui->snapshot);
}

int ui_menu_length(const Ui *ui, const MenuRow *rows, int count) {
    int length = 0;
    for (const MenuRow *row = rows; row < rows + count; row++)
        length += is_offered(ui, row);
    return length;
}

Key ui_focus_key(const Ui *ui) {
    const bool focused = cockpit_situation(ui->cockpit, ui->snapshot) == IN_MENU &&
                         ui->cockpit->focus == ui->targets->button_count;
    return focused ? ui_key_for(ui, CONTROL_CONFIRM) : KEY_NONE;
}

static void column_row(const Ui *ui, Box box, const MenuRow *row) {
    const Key key = ui_focus_key(ui);
    const float y = box_centre(box).y, key_x = box_right(box) - 12 - ui_key_width(ui, key);
    const PackedColour ink = ui_button_face(ui, (Button){box, row->choice, row->value}, false);
    const Pen pen = {ui_grown_within(ui, TEXT_BODY + 1, box.height), ink, true,
                     .room = box.width - 24};
    // The key gives way, so that the words do not change with the focus.
    if (box.x + 18 + draw2d_text(ui->list, (Vec2){box.x + 12, y}, pen, "%s", tr(row->name)) < key_x)
        ui_key(ui, (Vec2){key_x, y}, key);
}

void ui_menu_column(const Ui *ui, Box box, const MenuRow *rows, int count) {
    const float pitch = fminf(MENU_PITCH, box.height / (float)ui_menu_length(ui, rows, count));
    box.height = pitch - 4;
    for (const MenuRow *row = rows; row < rows + count; row++)
        if (is_offered(ui, row)) {
            column_row(ui, box, row);
            box.y += pitch;
        }
}

void ui_menu_bar(const Ui *ui, Box box, const MenuRow *rows, int count) {
    const float gap = 8, pitch = (box.width + gap) / (float)ui_menu_length(ui, rows, count);
    box.width = pitch - gap;
    for (const MenuRow *row = rows; row < rows + count; row++)
        if (is_offered(ui, row)) {
            ui_button(ui, (Button){box, row->choice, row->value}, false, KEY_NONE, tr(row->name));
            box.x += pitch;
        }
}

void ui_menu_flow(const Ui *ui, Box *rest, const MenuRow *rows, int count) {
    const int length = ui_menu_length(ui, rows, count);
    const int columns = ui->layout->slim ? clamp_int(length, 1, 2)
                        : length > 4     ? 3
                                         : max_int(length, 1);
    const Box box = flow_grid(rest, length, columns);
    int index = 0;
    for (const MenuRow *row = rows; row < rows + count; row++)
        if (is_offered(ui, row))
            ui_button(ui, (Button){grid_cell(box, index++, columns), row->choice, row->value},
                      false, KEY_NONE, tr(row->name));
}

Key ui_back_key(const Ui *ui) {
    return ui_has_pad(ui) ? KEY_PAD_B : ui_key_for(ui, CONTROL_ESCAPE);
}

void ui_back_button(const Ui *ui, Box box) {
    ui_button(ui, (Button){box, CHOICE_PANEL, PANEL_NONE}, false, ui_back_key(ui), tr("Back"));
}
