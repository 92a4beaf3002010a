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

static void visor(const Ui *ui) {
    const Box box = ui->layout->visor;
    for (int layer = 0; layer < 2; layer++) {
        const float lip = layer ? 0 : 2, low = box.height + lip, flare = 20 + 2 * lip;
        const Vec2 corners[] = {{box.x - flare, 0},
                                {box_right(box) + flare, 0},
                                {box_right(box) + flare - low, low},
                                {box.x - flare + low, low}};
        const PackedColour colour = layer ? COLOUR_SCREEN : COLOUR_EDGE;
        draw2d_facet(ui->list, corners, COUNT(corners), colour, colour);
    }
}

static void housing(const Ui *ui) {
    const Layout *layout = ui->layout;
    const float sill = layout->dashboard.y, rim = layout->radar_radius + 9;
    const float top = layout->radar.y - rim - 3, rise = sill - top;
    for (int layer = 0; layer < 2; layer++) {
        const float lip = layer ? 0 : 3, roof = 0.43f * rim + lip / 2, x = layout->radar.x;
        const float half = roof + rise + lip, low = sill + (layer ? 3.0f : 0);
        const Vec2 corners[] = {{x - roof, top - lip},
                                {x + roof, top - lip},
                                {x + half + low - sill, low},
                                {x - half - low + sill, low}};
        draw2d_facet(ui->list, corners, COUNT(corners), layer ? OPAQUE(0x3c3959) : COLOUR_SUNLIT,
                     layer ? COLOUR_HULL : COLOUR_SUNLIT);
    }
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
