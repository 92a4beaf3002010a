#include "view/editor/panes.h"

#include "base/util.h"

Panes panes_of(const Layout *layout, bool large_view) {
    const float width = layout->width, height = layout->height;
    const float left = roundf(clamp_float(0.38f * width, 300, 640)), inner = left - 2 * PANE_MARGIN;
    const float top = 62, strip = 42, foot = 76, piece = 134, arena = 132, finish = 54;
    const float side_top = height - piece - arena - finish;
    Panes panes = {
        .tools = {0, 0, width, top},
        .strip = {left, top, width - left, strip},
        .plan = {left, top + strip, width - left, height - top - strip - foot},
        .foot = {left, height - foot, width - left, foot},
        .view = {0, top, left, side_top - top},
        .side = {0, side_top, left, height - side_top},
        .piece = {PANE_MARGIN, side_top, inner, piece},
        .arena = {PANE_MARGIN, side_top + piece, inner, arena},
        .finish = {PANE_MARGIN, height - finish + 4, inner, finish - 4 - PANE_MARGIN},
        .question = box_around((Vec2){width / 2, height / 2}, 480, 330),
    };
    if (large_view)
        panes.view = (Box){0, top, width, height - top};
    return panes;
}
