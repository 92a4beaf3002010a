// The games that were recorded by themselves, and the question for a private one's key.
#include "view/ui/parts.h"

#include "session/wording.h"

enum { ROWS = 7 };
#define ROW_HEIGHT 52.0f
#define DATE_WIDTH 150.0f

static void recording_row(const Ui *ui, Box box, const RecordedGame *game) {
    const GameSpec *spec = &game->spec;
    const float left = box.x + 12, middle = left + DATE_WIDTH, right = box_right(box) - 12;
    const float upper = box.y + 15, lower = box.y + 34, half = (right - middle) / 2 - 6;
    const Pen bold = {TEXT_BODY, COLOUR_TEXT, true, .room = half + 60};
    const Pen dim = {TEXT_SMALL, COLOUR_DIM, .room = half};
    ui_button_face(ui, (Button){box, CHOICE_RECORDING, game->id}, false);
    draw2d_text(ui->list, (Vec2){left, upper},
                (Pen){TEXT_BODY, COLOUR_TEXT, .room = DATE_WIDTH - 8}, "%s", game->when);
    draw2d_text(ui->list, (Vec2){left, lower}, dim, "%s", ui_clock(game->length_ms).text);
    draw2d_text(ui->list, (Vec2){right, upper},
                (Pen){TEXT_BODY, COLOUR_GOLD, true, ALIGN_RIGHT, half - 60},
                tr_count("%d player", "%d players", game->player_count), game->player_count);
    if (spec->kind == GAME_PRIVATE) {
        draw2d_text(ui->list, (Vec2){middle, upper}, bold, "%s", tr("A private game"));
        draw2d_text(ui->list, (Vec2){middle, lower}, dim, "%s", tr("needs its key"));
        return;
    }
    draw2d_text(ui->list, (Vec2){middle, upper}, bold,
                spec->kind == GAME_OPEN ? tr("The open game") : tr("Game \u201c%s\u201d"),
                spec->key);
    char parts[EVENT_TEXT_BYTES];
    wording_parts(spec, parts);
    draw2d_text(ui->list, (Vec2){middle, lower}, dim, "%s", parts);
    draw2d_cut_text(ui->list, (Vec2){right, lower},
                    (Pen){TEXT_SMALL, COLOUR_DIM, false, ALIGN_RIGHT, half}, game->names);
}

void ui_recordings_panel(const Ui *ui) {
    if (ui->cockpit->line.purpose == LINE_PRIVATE_KEY) {
        ui_key_question(ui, tr("Watch a private game"), tr("Watch"));
        return;
    }
    const RecordedGames *list = &ui->snapshot->recordings;
    const int shown = min_int(list->count, ROWS);
    const int first = clamp_int(ui->cockpit->scroll, 0, list->count - shown);
    const Box box = layout_panel(ui->layout, 740, 116 + ROW_HEIGHT * (float)shown);
    const Box inside = ui_panel(ui, box, tr("Recordings"), false);
    if (shown < list->count)
        draw2d_text(ui->list, (Vec2){box_right(inside), box.y + 24},
                    (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                    tr("%d to %d of %d; scroll for more"), first + 1, first + shown, list->count);
    for (int i = 0; i < shown; i++)
        recording_row(
            ui, (Box){inside.x, inside.y + 4 + ROW_HEIGHT * (float)i, inside.width, ROW_HEIGHT - 4},
            &list->games[first + i]);
    ui_paragraph(ui, (Vec2){inside.x, box_bottom(inside) - 24},
                 (Pen){TEXT_SMALL, COLOUR_DIM, .room = inside.width - 196},
                 tr("The oldest make way for new ones. To keep one, rename its file in "
                    "~/.local/state/bz/recordings."));
    ui_back_button(ui, (Box){box_right(inside) - 180, box_bottom(inside) - 34, 180, 36});
    ui->targets->last_scroll = list->count - shown;
}
