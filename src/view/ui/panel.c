// The frame that every panel has.
#include "view/ui/parts.h"

typedef struct {
    float margin, rule, body; // the last two from the top
} Spacing;

static Spacing spacing_of(const Ui *ui) {
    return ui->layout->compact ? (Spacing){PANEL_COMPACT_MARGIN, 51, 56} : (Spacing){16, 41, 50};
}

Box ui_panel_room(const Ui *ui) {
    Box room = box_inset(ui->layout->safe, 4);
    const float taken = fmaxf(0, ui_question_end(ui) + 4 - room.y);
    room.y += taken;
    room.height -= taken;
    return room;
}

static Box on_screen(const Ui *ui, Box box) {
    if (!ui->layout->compact)
        return box;
    const Box room = ui_panel_room(ui);
    box.height = fminf(box.height, room.height);
    box.y = fmaxf(room.y, fminf(box.y, box_bottom(room) - box.height));
    return box;
}

// Returns the width that it takes.
static float close_button(const Ui *ui, Box head) {
    const float width = ui->layout->compact ? LAYOUT_FINGER : 124;
    const Button close = {
        {box_right(head) - width, head.y, width, head.height}, CHOICE_CONTROL, CONTROL_ESCAPE};
    if (ui->layout->compact)
        ui_sign(ui, box_centre(close.box), 12, SIGN_CLOSE, ui_button_face(ui, close, false));
    else
        ui_button(ui, close, false,
                  ui_key_for(ui, ui_has_pad(ui) ? CONTROL_CONFIRM : CONTROL_ESCAPE), tr("Close"));
    return width + 5;
}

Box ui_panel_head(const Ui *ui, Box box, const char *title, bool closable) {
    const Spacing spacing = spacing_of(ui);
    const bool compact = ui->layout->compact;
    box = on_screen(ui, box);
    Box head = {box.x + spacing.margin, box.y + (compact ? 5.0f : 8),
                box.width - 2 * spacing.margin, ui_reach(ui, 28)};
    draw2d_plate(ui->list, box, 12, OPAQUE(0x77739c), COLOUR_HULL);
    draw2d_plate(ui->list, box_inset(box, 2), 11, COLOUR_PANEL, COLOUR_PANEL);
    draw2d_fill(ui->list, (Box){head.x, box.y + spacing.rule, head.width, 1}, COLOUR_EDGE);
    if (*title)
        draw2d_fill(ui->list, (Box){head.x, box.y + spacing.rule - 1, 44, 3}, COLOUR_GOLD);
    if (closable)
        head.width -= close_button(ui, head);
    draw2d_text(ui->list, (Vec2){head.x, box_centre(head).y + 1},
                (Pen){TEXT_LARGE, COLOUR_TEXT, .bold = true, .room = head.width}, "%s", title);
    return head;
}

Box ui_panel_body(const Ui *ui, Box box) {
    const Spacing spacing = spacing_of(ui);
    const Box frame = on_screen(ui, box);
    const float hidden = box.height - frame.height, pan = clamp_float(ui->cockpit->pan, 0, hidden);
    const Box window = {frame.x, frame.y + spacing.rule + 3, frame.width,
                        frame.height - spacing.rule - 7};
    if (hidden > 0) {
        const float share = (window.height - 10) / (window.height + hidden);
        draw2d_box(ui->list,
                   (Box){box_right(frame) - 8, window.y + share * pan, 4, share * window.height}, 2,
                   COLOUR_GOLD);
        draw_list_band(ui->list, window.y, box_bottom(window));
        ui->targets->last_pan = hidden;
        ui->targets->window = window;
        ui->targets->first_panned = ui->targets->button_count;
    }
    return (Box){frame.x + spacing.margin, frame.y + spacing.body - pan,
                 frame.width - 2 * spacing.margin, box.height - spacing.body - spacing.margin};
}

Box ui_panel(const Ui *ui, Box box, const char *title, bool closable) {
    ui_panel_head(ui, box, title, closable);
    return ui_panel_body(ui, box);
}
