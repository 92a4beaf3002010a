#include "view/ui/layout.h"

#include "base/util.h"

// In CSS pixels to the unit. The least makes the smallest text 11 high, and a button 40.
#define LEAST_ZOOM 0.92f
#define TABLET_ZOOM 1.2f
#define GAP 6.0f

static float largest_scale(float width_px, float height_px) {
    return fminf(height_px / 600, width_px / 800);
}

static float usual_scale(float width_px, float height_px, float least) {
    // A small window gives more of itself to the cockpit, so that the text stays readable.
    const float in_proportion = fminf(height_px / 720, width_px / 960);
    return fmaxf(in_proportion, fminf(least, largest_scale(width_px, height_px)));
}

static Layout roomy_layout(int width_px, int height_px, float growth, float least_scale) {
    const float wanted = growth * usual_scale((float)width_px, (float)height_px, least_scale);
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
                     .radar_radius = radius,
                     .safe = {0, 0, width, height},
                     .prompt = {middle, height - 2 * radius - 50}};
    const float visor = clamp_float(width - 480, 320, 540);
    layout.visor = (Box){middle - visor / 2, 0, visor, LAYOUT_VISOR_HEIGHT};

    // On a very wide screen the instruments stay together, under the eye.
    const float y = top + 16, tall = height - y - 10, track = 26, inner = radius + 18;
    const float outer = inner + track + 10, side = fminf(middle - outer - 12, 500);
    layout.tracks[0] = (Box){middle - inner - track, y, track, tall};
    layout.tracks[1] = (Box){middle + inner, y, track, tall};
    layout.messages = (Box){middle - outer - side, y, side, tall};
    layout.status = (Box){middle + outer, y, side, tall};
    layout.kit =
        (Box){middle + inner, top - 8, fminf(side + outer - inner, middle - inner - 60), 0};
    return layout;
}

// The thumbs come in from the lower corners, and further up on a tablet, which is held by its
// sides.
static void place_thumbs(Layout *layout) {
    static const Vec2 beside[] = {{-82, 18}, {-76, -42}, {10, -82}, {-48, -102}};
    const Box safe = layout->safe;
    const float spare = clamp_float((fminf(safe.width, safe.height) - 440) / 4, 0, 50);
    const float low = box_bottom(safe) - spare - (layout->upright ? 10.0f : 0);
    layout->stick_radius = 58;
    layout->stick = (Vec2){safe.x + 84 + spare / 2, low - 80};
    layout->trigger_radius = 46;
    layout->trigger = (Vec2){box_right(safe) - 62 - spare / 2, low - 62};
    for (int i = 0; i < COUNT(beside); i++)
        layout->beside_trigger[i] = vec_add(layout->trigger, beside[i]);
}

// The instruments have the sky, and the thumbs the ground.
static void place_upright(Layout *layout, Box room) {
    const float radius = layout->radar_radius, middle = layout->width / 2;
    const float width = fminf(room.width, 560), below_bar = room.y + LAYOUT_FINGER + GAP;
    const float top = below_bar + LAYOUT_VISOR_HEIGHT + GAP, beside = 2 * radius + 22;
    const float thumbs = layout->beside_trigger[3].y - 24;
    layout->status = (Box){box_right(room) - 210, room.y, 210, LAYOUT_FINGER};
    layout->visor = (Box){middle - width / 2, below_bar, width, LAYOUT_VISOR_HEIGHT};
    layout->banner = layout->visor;
    layout->match = (Vec2){room.x, top + 14};
    layout->radar = (Vec2){box_right(room) - radius - 7, top + radius + 7};
    layout->messages = (Box){room.x, top + 34, fminf(room.width - beside, 420), beside - 36};
    layout->news = (Box){layout->visor.x, top + beside + 2, width, 0};
    layout->prompt = (Vec2){middle, thumbs - 18};
    layout->kit = (Box){room.x, thumbs + 36, layout->beside_trigger[3].x - 30 - room.x, 0};
    layout->sight = (Vec2){middle, fminf(room.y + 0.56f * room.height, thumbs - 80)};
}

// The bar and the radar have the upper corners, and the messages lie between the thumbs.
static void place_on_side(Layout *layout, Box room) {
    const float radius = layout->radar_radius, middle = layout->width / 2, bar = 164;
    const float half = fminf(middle - room.x - fmaxf(bar, 2 * radius + 14) - GAP, 270);
    layout->status = (Box){room.x, room.y + LAYOUT_FINGER + GAP, bar, LAYOUT_FINGER};
    layout->visor = (Box){middle - half, room.y, 2 * half, LAYOUT_VISOR_HEIGHT};
    layout->radar = (Vec2){box_right(room) - radius - 6, room.y + radius + 6};
    layout->banner = (Box){room.x + bar + GAP, room.y,
                           fminf(room.width - bar - 2 * radius - 24, 720), LAYOUT_VISOR_HEIGHT};
    layout->match = (Vec2){room.x, box_bottom(layout->status) + 20};
    layout->news = (Box){middle - half, box_bottom(layout->visor) + GAP, 2 * half, 0};
    const float between = fminf(layout->beside_trigger[0].x - 32 - middle, 270);
    layout->messages = (Box){middle - between, box_bottom(room) - 58, 2 * between, 58};
    layout->prompt = (Vec2){middle, layout->messages.y - 20};
    layout->kit = (Box){middle, layout->radar.y + radius + 47, box_right(room) - middle, 0};
    layout->sight = (Vec2){middle, 0.48f * (room.y + box_bottom(room))};
}

static Layout compact_layout(int width_px, int height_px, float growth, Glass glass) {
    const float density = glass.density > 0 ? glass.density : 1, least = LEAST_ZOOM * density;
    const float across_px = (float)width_px - glass.left_px - glass.right_px;
    const float down_px = (float)height_px - glass.top_px - glass.bottom_px;
    // As large as leaves the room that a screen of 360 by 640 has.
    const float largest = LEAST_ZOOM * fmaxf(density, fminf(fminf(across_px, down_px) / 360,
                                                            fmaxf(across_px, down_px) / 640));
    const float wanted = growth * clamp_float(largest, least, TABLET_ZOOM * density);
    const float scale = fminf(wanted, largest);
    const float width = (float)width_px / scale, height = (float)height_px / scale;
    const Box safe = {glass.left_px / scale, glass.top_px / scale, across_px / scale,
                      down_px / scale};
    const Box room = box_inset(safe, GAP);
    const float lesser = fminf(safe.width, safe.height);
    Layout layout = {.width_px = width_px,
                     .height_px = height_px,
                     .scale = scale,
                     .text_growth = fminf(wanted / scale, 1.2f),
                     .width = width,
                     .height = height,
                     .circle_radius = fminf(0.2f * lesser, 140),
                     .dashboard = {0, height, width, 0},
                     .radar_radius = clamp_float(0.15f * lesser, 48, 90),
                     .safe = safe,
                     .compact = true,
                     .upright = safe.height > safe.width,
                     .slim = safe.width < 660,
                     .first_button = {room.x, room.y, LAYOUT_FINGER, LAYOUT_FINGER}};
    place_thumbs(&layout);
    if (layout.upright)
        place_upright(&layout, room);
    else
        place_on_side(&layout, room);
    return layout;
}

Layout layout_of(int width_px, int height_px, float growth, Glass glass) {
    const float least = LEAST_ZOOM * glass.density;
    Layout layout = glass.touch || largest_scale((float)width_px, (float)height_px) < least
                        ? compact_layout(width_px, height_px, growth, glass)
                        : roomy_layout(width_px, height_px, growth, least > 0 ? least : 0.8f);
    layout.glass = glass;
    return layout;
}

Box layout_panel(const Layout *layout, float width, float height) {
    if (layout->compact)
        return box_around(box_centre(layout->safe),
                          fminf(layout->slim ? fminf(width, 500) : width, layout->safe.width - 8),
                          height);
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

Box grid_cell(Box grid, int index, int columns) {
    const int column = index % columns, row = index / columns;
    const float pitch = (grid.width + GAP) / (float)columns;
    return (Box){grid.x + pitch * (float)column, grid.y + (LAYOUT_FINGER + GAP) * (float)row,
                 pitch - GAP, LAYOUT_FINGER};
}

float grid_height(int count, int columns) {
    const int rows = (count + columns - 1) / columns;
    return (LAYOUT_FINGER + GAP) * (float)rows - GAP;
}
