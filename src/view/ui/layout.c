#include "view/ui/layout.h"

#include "base/util.h"

static float largest_scale(float width_px, float height_px) {
    return fminf(height_px / 600, width_px / 800);
}

static float usual_scale(float width_px, float height_px) {
    // A small window gives more of itself to the cockpit, so that the text stays readable.
    const float in_proportion = fminf(height_px / 720, width_px / 960);
    return fmaxf(in_proportion, fminf(0.8f, largest_scale(width_px, height_px)));
}

Layout layout_of(int width_px, int height_px, float growth) {
    const float wanted = growth * usual_scale((float)width_px, (float)height_px);
    const float scale = fminf(wanted, largest_scale((float)width_px, (float)height_px));
    const float width = (float)width_px / scale, height = (float)height_px / scale;
    const float middle = width / 2, top = height - 122, radius = height < 660 ? 80 : 90;
    Layout layout = {.width_px = width_px,
                     .height_px = height_px,
                     .scale = scale,
                     .text_growth = wanted / scale,
                     .width = width,
                     .height = height,
                     .sight = {middle, top / 2},
                     .circle_radius = fminf(top * 0.25f, 180),
                     .dashboard = {0, top, width, height - top},
                     .radar = {middle, height - radius - 12},
                     .radar_radius = radius};
    const float visor = clamp_float(width - 480, 320, 540);
    layout.visor = (Box){middle - visor / 2, 0, visor, LAYOUT_VISOR_HEIGHT};

    // On a very wide screen the instruments stay together, under the eye.
    const float y = top + 16, tall = height - y - 10, track = 26, inner = radius + 18;
    const float outer = inner + track + 10, side = fminf(middle - outer - 12, 500);
    layout.tracks[0] = (Box){middle - inner - track, y, track, tall};
    layout.tracks[1] = (Box){middle + inner, y, track, tall};
    layout.messages = (Box){middle - outer - side, y, side, tall};
    layout.status = (Box){middle + outer, y, side, tall};
    return layout;
}

Box layout_panel(const Layout *layout, float width, float height) {
    const float margin = 10;
    Box box = box_around(layout->sight, fminf(width, layout->width - 2 * margin), height);
    box.y = fmaxf(box.y, fminf(LAYOUT_VISOR_HEIGHT + margin, (layout->height - height) / 2));
    return box;
}

float layout_front_width(const Layout *layout) {
    return clamp_float(0.36f * layout->width, 390, 460);
}

float layout_board_width(const Layout *layout) {
    return clamp_float(0.28f * layout->width, 290, 380);
}
