// Before a solo game: how a new one is to begin, or which saved one to go on with.
#include "view/ui/parts.h"

#include <stdlib.h>

static const char *const pace_names[PACES] = {[PACE_CLASSIC] = TR_LATER("Classic"),
                                              [PACE_BRISK] = TR_LATER("Brisk"),
                                              [PACE_FAST] = TR_LATER("Fast")};

static const char *const row_names[SOLO_ROWS] = {TR_LATER("Starting level"), TR_LATER("Kids' mode"),
                                                 TR_LATER("Pace")};

static const char *remark(const SoloChoice *solo, SoloRow row) {
    static const char *const paces[PACES] = {
        [PACE_CLASSIC] = TR_LATER("A long reload: every shot counts."),
        [PACE_BRISK] = TR_LATER("A short reload, for the robots too. Good for a first game."),
        [PACE_FAST] = TR_LATER("Everything at six times the speed.")};
    if (row == SOLO_ROW_LEVEL)
        return tr("Each level brings more and better robots.");
    return row == SOLO_ROW_KIDS ? tr("Easy enough for small children.") : tr(paces[solo->pace]);
}

static void cell(const Ui *ui, Box box, SoloRow row, int index) {
    const bool chosen = front_cell(&ui->cockpit->front, row) == index;
    const Pen pen = {TEXT_BODY, chosen ? COLOUR_PANEL : COLOUR_DIM, true, ALIGN_CENTRE, box.width};
    if (chosen)
        draw2d_box(ui->list, box_inset(box, 4), 4, COLOUR_GOLD);
    if (row == SOLO_ROW_LEVEL)
        draw2d_text(ui->list, box_centre(box), pen, "%d", index + 1);
    else
        draw2d_text(ui->list, box_centre(box), pen, "%s",
                    row == SOLO_ROW_PACE ? tr(pace_names[index])
                    : index              ? tr("On")
                                         : tr("Off"));
}

static void cells(const Ui *ui, Box box, SoloRow row) {
    const float width = box.width / (float)front_cell_count(row);
    ui_button_face(ui, (Button){box, CHOICE_SOLO_ROW, row}, false);
    for (int i = 0; i < front_cell_count(row); i++)
        cell(ui, (Box){box.x + width * (float)i, box.y, width, box.height}, row, i);
}

static void labelled_cells(const Ui *ui, Box line, SoloRow row) {
    const float label = 150;
    const Box box = {line.x + label, line.y, line.width - label, 36};
    draw2d_text(ui->list, (Vec2){line.x, box_centre(box).y},
                (Pen){TEXT_BODY, COLOUR_TEXT, true, .room = label - 8}, "%s", tr(row_names[row]));
    cells(ui, box, row);
    draw2d_text(ui->list, (Vec2){box.x, box_bottom(box) + 13},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = box.width}, "%s",
                remark(&ui->cockpit->front.solo, row));
}

static void fill(const Ui *ui, Box *rest) {
    for (SoloRow row = 0; row < (SoloRow)SOLO_ROWS; row++) {
        cells(ui, flow_labelled(ui, rest, 150, tr(row_names[row])), row);
        flow_words(ui, rest, TEXT_SMALL, COLOUR_DIM, remark(&ui->cockpit->front.solo, row));
    }
    ui_button(ui, (Button){flow_take(rest, LAYOUT_FINGER), .choice = CHOICE_SOLO}, true, KEY_NONE,
              tr("Start"));
}

// Start comes first, to have the focus; from there the focus goes round, up into the rows.
void ui_solo_panel(const Ui *ui) {
    if (ui->layout->compact) {
        flow_panel(ui, 680, tr("Play alone"), true, fill);
        return;
    }
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 680, 346), tr("Play alone"), false);
    Box button = {inside.x + 150, box_bottom(inside) - 38, (inside.width - 158) / 2, 40};
    ui_button(ui, (Button){button, .choice = CHOICE_SOLO}, false, ui_focus_key(ui), tr("Start"));
    button.x += button.width + 8;
    ui_back_button(ui, button);
    for (int row = 0; row < SOLO_ROWS; row++)
        labelled_cells(ui, (Box){inside.x, inside.y + 6 + 70 * (float)row, inside.width, 0},
                       (SoloRow)row);
    if (ui->snapshot->saved.count > 0 || ui->snapshot->traits.has_levels)
        draw2d_text(ui->list, (Vec2){inside.x + 150, button.y - 16},
                    (Pen){TEXT_SMALL, COLOUR_GO, .room = inside.width - 150}, "%s",
                    tr("A new game replaces no saved one."));
}

static void saved_row(const Ui *ui, Box box, const SavedGame *game) {
    const float y = box_centre(box).y, column = (box.width - 24) / 4;
    const Pen dim = {TEXT_BODY, COLOUR_DIM, .room = column - 6};
    ui_button_face(ui, (Button){box, CHOICE_RESUME, game->id}, false);
    draw2d_text(ui->list, (Vec2){box.x + 12, y},
                (Pen){TEXT_BODY, COLOUR_TEXT, true, .room = column}, tr("Level %d"), game->level);
    draw2d_text(ui->list, (Vec2){box.x + 12 + column, y}, dim,
                tr_count("%d point", "%d points", abs(game->score)), game->score);
    draw2d_text(ui->list, (Vec2){box.x + 12 + 2 * column, y}, dim, "%s",
                tr(pace_names[game->pace]));
    if (game->kids || game->practice)
        draw2d_text(ui->list, (Vec2){box.x + 12 + 3 * column, y}, dim, "%s",
                    game->practice ? tr("Practice") : tr("Kids' mode"));
}

void ui_saved_panel(const Ui *ui) {
    const SavedGames *saved = &ui->snapshot->saved;
    const float pitch = 42;
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 600, 114 + pitch * (float)saved->count),
                 tr("Saved games, the latest first"), false);
    for (int i = 0; i < saved->count; i++)
        saved_row(ui, (Box){inside.x, inside.y + 4 + pitch * (float)i, inside.width, pitch - 4},
                  &saved->games[i]);
    ui_back_button(ui, (Box){box_right(inside) - 180, box_bottom(inside) - 34, 180, 36});
}
