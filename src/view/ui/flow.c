// Panels of a compact layout, which are filled from the top down and are as tall as that makes
// them.
#include "view/ui/parts.h"

#define GAP 6.0f

Box flow_take(Box *rest, float height) {
    const Box taken = {rest->x, rest->y, rest->width, height};
    rest->y += height + GAP;
    return taken;
}

Box flow_grid(Box *rest, int count, int columns) {
    return flow_take(rest, grid_height(count, columns));
}

void flow_words(const Ui *ui, Box *rest, float size, PackedColour colour, const char *text) {
    const Pen pen = {ui_grown(ui, size), colour, .room = rest->width};
    const float height = ui_row_height(pen);
    const int rows = ui_paragraph(ui, (Vec2){rest->x, rest->y + height / 2}, pen, text);
    if (rows > 0)
        flow_take(rest, height * (float)rows);
}

Box flow_labelled(const Ui *ui, Box *rest, float label_width, const char *label) {
    const bool above = ui->layout->slim;
    const Box first = flow_take(rest, above ? 18 : LAYOUT_FINGER);
    draw2d_text(ui->list, (Vec2){first.x, box_centre(first).y + (above ? 2.0f : 0)},
                (Pen){TEXT_BODY, COLOUR_TEXT, true, .room = above ? first.width : label_width - 8},
                "%s", label);
    return above ? flow_take(rest, LAYOUT_FINGER)
                 : (Box){first.x + label_width, first.y, first.width - label_width, first.height};
}

// By filling it where nothing shows and nothing answers.
static float measure(const Ui *ui, float width, FlowFill *fill) {
    Ui unseen = *ui;
    unseen.targets = &(Targets){0};
    Box rest = {.width = width};
    draw_list_band(ui->list, -INFINITY, -LAYOUT_FINGER);
    fill(&unseen, &rest);
    draw_list_band(ui->list, -INFINITY, INFINITY);
    return rest.y - GAP;
}

Box flow_box(const Ui *ui, float width, FlowFill *fill) {
    width = layout_panel(ui->layout, width, 0).width;
    return layout_panel(ui->layout, width,
                        PANEL_TRIM + measure(ui, width - 2 * PANEL_COMPACT_MARGIN, fill));
}

void flow_panel(const Ui *ui, float width, const char *title, bool closable, FlowFill *fill) {
    Box rest = ui_panel(ui, flow_box(ui, width, fill), title, closable);
    fill(ui, &rest);
}
