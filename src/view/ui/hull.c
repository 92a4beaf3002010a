// The metal around the view: pillars, visor, dashboard and the radar's housing.
#include "view/ui/parts.h"

#define COLOUR_SUNLIT OPAQUE(0x8d7f94)

// Draws a facet on the left, and its mirror image on the right.
static void facet_pair(const Ui *ui, const Vec2 corners[4], PackedColour top, PackedColour bottom) {
    Vec2 mirrored[4];
    for (int i = 0; i < 4; i++)
        mirrored[i] = (Vec2){ui->layout->width - corners[i].x, corners[i].y};
    draw2d_facet(ui->list, corners, 4, top, bottom);
    draw2d_facet(ui->list, mirrored, 4, top, bottom);
}

static void pillars(const Ui *ui) {
    const float sill = ui->layout->dashboard.y, foot = sill - 52;
    facet_pair(ui, (Vec2[]){{0, 0}, {40, 0}, {7, 33}, {0, 33}}, COLOUR_HULL_DARK, COLOUR_HULL_DARK);
    facet_pair(ui, (Vec2[]){{0, 33}, {7, 33}, {7, foot}, {0, foot}}, COLOUR_HULL_DARK, COLOUR_HULL);
    facet_pair(ui, (Vec2[]){{0, foot}, {7, foot}, {59, sill}, {0, sill}}, COLOUR_HULL, COLOUR_HULL);
    facet_pair(ui, (Vec2[]){{40, 0}, {45, 0}, {10, 35}, {7, 33}}, COLOUR_EDGE, COLOUR_EDGE);
    facet_pair(ui, (Vec2[]){{7, 33}, {10, 35}, {10, foot - 3}, {7, foot}}, COLOUR_EDGE,
               COLOUR_SUNLIT);
    facet_pair(ui, (Vec2[]){{7, foot}, {10, foot - 3}, {65, sill}, {59, sill}}, COLOUR_SUNLIT,
               COLOUR_SUNLIT);
    for (int i = 0; i < 3; i++) {
        const float x = 2 + 12 * (float)i, y = sill - 4;
        facet_pair(ui, (Vec2[]){{x, y - 9}, {x + 6, y - 9}, {x + 15, y}, {x + 9, y}},
                   OPAQUE(0xc79a35), OPAQUE(0xc79a35));
    }
}

// A shape with a rim along three of its sides, from the first corner to the last.
static void rimmed(const Ui *ui, const Vec2 inner[4], const Vec2 outer[4], PackedColour rim,
                   PackedColour top, PackedColour bottom) {
    for (int i = 0; i < 3; i++)
        draw2d_facet(ui->list, (Vec2[]){outer[i], outer[i + 1], inner[i + 1], inner[i]}, 4, rim,
                     rim);
    draw2d_facet(ui->list, inner, 4, top, bottom);
}

// Its sides slope at 45 degrees, from `base` to `end`, where it reaches `half` to each side.
static void wedge(float middle, float half, float base, float end, Vec2 out[4]) {
    const float wide = half + fabsf(end - base);
    out[0] = (Vec2){middle - wide, base};
    out[1] = (Vec2){middle - half, end};
    out[2] = (Vec2){middle + half, end};
    out[3] = (Vec2){middle + wide, base};
}

static void visor(const Ui *ui) {
    const Box box = ui->layout->visor;
    const float middle = box_centre(box).x, half = box.width / 2 + 20 - box.height;
    Vec2 inner[4], outer[4];
    wedge(middle, half, 0, box.height, inner);
    wedge(middle, half + 2, 0, box.height + 2, outer);
    rimmed(ui, inner, outer, COLOUR_EDGE, COLOUR_SCREEN, COLOUR_SCREEN);
}

static void housing(const Ui *ui) {
    const Layout *layout = ui->layout;
    const float sill = layout->dashboard.y, rim = layout->radar_radius + 9;
    const float top = layout->radar.y - rim - 3, roof = 0.43f * rim;
    Vec2 inner[4], outer[4];
    wedge(layout->radar.x, roof, sill + 3, top, inner);
    wedge(layout->radar.x, roof + 1.5f, sill, top - 3, outer);
    rimmed(ui, inner, outer, COLOUR_SUNLIT, OPAQUE(0x3c3959), COLOUR_HULL);
}

// Fills whatever a wide window leaves beside the instruments.
static void vents(const Ui *ui) {
    const Box screen = ui->layout->messages;
    const float right = screen.x - 18, left = fmaxf(18, right - 150);
    for (int i = 0; right - left > 30 && i < 6; i++) {
        const float y = screen.y + 8 + 14 * (float)i;
        facet_pair(ui, (Vec2[]){{left + 6, y}, {right, y}, {right - 6, y + 6}, {left, y + 6}},
                   COLOUR_SCREEN, COLOUR_SCREEN);
    }
}

void ui_hull(const Ui *ui) {
    const Box board = ui->layout->dashboard;
    const float lip = board.y + 3, low = box_bottom(board);
    if (ui->camera_kind == CAMERA_TANK)
        pillars(ui);
    if (ui->camera_kind != CAMERA_TOUR)
        visor(ui);
    draw2d_fill(ui->list, (Box){0, board.y, board.width, 3}, COLOUR_SUNLIT);
    draw2d_facet(ui->list, (Vec2[]){{0, lip}, {board.width, lip}, {board.width, low}, {0, low}}, 4,
                 COLOUR_HULL, COLOUR_HULL_DARK);
    if (ui->camera_kind != CAMERA_MAP)
        housing(ui);
    vents(ui);
}
