// The metal around the view: pillars, visor, dashboard and the radar's housing.
#include "view/ui/parts.h"

#define INK_SUNLIT INK(0x8d7f94)

// Draws a facet on the left, and its mirror image on the right.
static void facet_pair(const Ui *ui, const Vec2 corners[4], Ink top, Ink bottom) {
    Vec2 mirrored[4];
    for (int i = 0; i < 4; i++)
        mirrored[i] = (Vec2){ui->layout->width - corners[i].x, corners[i].y};
    sketch_facet(ui->sketch, corners, 4, top, bottom);
    sketch_facet(ui->sketch, mirrored, 4, top, bottom);
}

static void pillars(const Ui *ui) {
    const float sill = ui->layout->dashboard.y, foot = sill - 52;
    facet_pair(ui, (Vec2[]){{0, 0}, {40, 0}, {7, 33}, {0, 33}}, INK_HULL_DARK, INK_HULL_DARK);
    facet_pair(ui, (Vec2[]){{0, 33}, {7, 33}, {7, foot}, {0, foot}}, INK_HULL_DARK, INK_HULL);
    facet_pair(ui, (Vec2[]){{0, foot}, {7, foot}, {59, sill}, {0, sill}}, INK_HULL, INK_HULL);
    facet_pair(ui, (Vec2[]){{40, 0}, {45, 0}, {10, 35}, {7, 33}}, INK_EDGE, INK_EDGE);
    facet_pair(ui, (Vec2[]){{7, 33}, {10, 35}, {10, foot - 3}, {7, foot}}, INK_EDGE, INK_SUNLIT);
    facet_pair(ui, (Vec2[]){{7, foot}, {10, foot - 3}, {65, sill}, {59, sill}}, INK_SUNLIT,
               INK_SUNLIT);
    for (int i = 0; i < 3; i++) {
        const float x = 2 + 12 * (float)i, y = sill - 4;
        facet_pair(ui, (Vec2[]){{x, y - 9}, {x + 6, y - 9}, {x + 15, y}, {x + 9, y}}, INK(0xc79a35),
                   INK(0xc79a35));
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
        const Ink ink = layer ? INK_SCREEN : INK_EDGE;
        sketch_facet(ui->sketch, corners, COUNT(corners), ink, ink);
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
        sketch_facet(ui->sketch, corners, COUNT(corners), layer ? INK(0x3c3959) : INK_SUNLIT,
                     layer ? INK_HULL : INK_SUNLIT);
    }
}

// Fills whatever a wide window leaves beside the instruments.
static void vents(const Ui *ui) {
    const Box screen = ui->layout->messages;
    const float right = screen.x - 18, left = fmaxf(18, right - 150);
    for (int i = 0; right - left > 30 && i < 6; i++) {
        const float y = screen.y + 8 + 14 * (float)i;
        facet_pair(ui, (Vec2[]){{left + 6, y}, {right, y}, {right - 6, y + 6}, {left, y + 6}},
                   INK_SCREEN, INK_SCREEN);
    }
}

void ui_hull(const Ui *ui) {
    const Box board = ui->layout->dashboard;
    const float lip = board.y + 3, low = box_bottom(board);
    if (ui->vantage == VANTAGE_TANK)
        pillars(ui);
    if (ui->vantage != VANTAGE_TOUR)
        visor(ui);
    sketch_fill(ui->sketch, (Box){0, board.y, board.width, 3}, INK_SUNLIT);
    sketch_facet(ui->sketch, (Vec2[]){{0, lip}, {board.width, lip}, {board.width, low}, {0, low}},
                 4, INK_HULL, INK_HULL_DARK);
    if (ui->vantage != VANTAGE_MAP)
        housing(ui);
    vents(ui);
}
