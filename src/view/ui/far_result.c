// A round's result on the projector: who won, and how each player did.
#include "view/ui/projector.h"

#include "base/text.h"
#include "rules/result.h"
#include "session/wording.h"

enum { FIGURES = 5, FIGURE_CAPTURES = 3 };

static const char *const titles[FIGURES] = {TR_LATER("Score"), TR_LATER("Kills"),
                                            TR_LATER("Deaths"), TR_LATER("Captures"),
                                            TR_LATER("Streak")};

static void headline(const Ui *ui, Vec2 at, float room) {
    const Round *round = &ui->world->round;
    const bool has_victors = round->decided && round->between_teams && !round->drawn;
    const PackedColour colour = has_victors ? ui_team_colour(round->winning_team) : COLOUR_GOLD;
    char verdict[EVENT_TEXT_BYTES], reason[EVENT_TEXT_BYTES];
    wording_verdict(round, round->number, verdict);
    wording_tie_break(round, reason);
    draw2d_text(ui->list, at, (Pen){FAR_LARGE + 6, colour, true, ALIGN_CENTRE, room}, "%s",
                verdict);
    draw2d_text(ui->list, (Vec2){at.x, at.y + 42},
                (Pen){FAR_SMALL + 2, COLOUR_TEXT, false, ALIGN_CENTRE, room}, "%s", reason);
}

// The names have 2.4 times the width of a figure.
static void figure(const Ui *ui, Box row, int column, Pen pen, const char *text) {
    const bool has_flags = mode_of(ui->world->rules)->has_flags;
    const float part = row.width / (FIGURES + 2.4f);
    if (!has_flags && column == FIGURE_CAPTURES)
        return;
    column += !has_flags && column < FIGURE_CAPTURES;
    pen.align = ALIGN_CENTRE;
    pen.room = part - 4;
    draw2d_text(
        ui->list,
        (Vec2){box_right(row) - part * ((float)(FIGURES - column) - 0.5f), box_centre(row).y}, pen,
        "%s", text);
}

static void line(const Ui *ui, Box row, const Player *player) {
    const RoundLine *line = &player->line;
    const int figures[FIGURES] = {line->score, line->kills, line->deaths, line->captures,
                                  line->best_streak};
    const float y = box_centre(row).y, size = fminf(FAR_BODY + 2, floorf(0.74f * row.height));
    const PackedColour ink = ui_livery(ui, line->team, player->origin);
    ui_team_sign(ui, (Vec2){row.x + 10, y}, 7, line->team, ink);
    draw2d_text(ui->list, (Vec2){row.x + 26, y},
                (Pen){size, ink, true, .room = 2.4f * row.width / (FIGURES + 2.4f) - 28}, "%s",
                player->label);
    for (int i = 0; i < FIGURES; i++) {
        char digits[16];
        text_format(digits, sizeof digits, "%d", figures[i]);
        figure(
            ui, row, i,
            (Pen){size, result_won(ui->world, player) ? COLOUR_GOLD : COLOUR_TEXT, .bold = i == 0},
            digits);
    }
}

bool ui_far_result(const Ui *ui, Box room) {
    const Player *ranked[WORLD_MAX_PLAYERS];
    const Round *round = &ui->world->round;
    const int count = round->ended == round->number ? result_players(ui->world, ranked) : 0;
    if (count == 0)
        return false;
    const float head = 128;
    const FarPage page = ui_far_page(ui, count, room.height - head - FAR_MARGIN);
    room.height = head + page.pitch * (float)page.count + FAR_MARGIN;
    draw2d_box(ui->list, room, 12, COLOUR_SMOKE);
    Box row = {room.x + FAR_MARGIN, room.y + head - 30, room.width - 2 * FAR_MARGIN, 30};
    headline(ui, (Vec2){box_centre(room).x, room.y + 38}, row.width);
    for (int i = 0; i < FIGURES; i++)
        figure(ui, row, i, (Pen){FAR_SMALL, .colour = COLOUR_DIM}, tr(titles[i]));
    row = (Box){row.x, room.y + head, row.width, page.pitch};
    for (int i = page.first; i < page.first + page.count; i++, row.y += page.pitch)
        line(ui, row, ranked[i]);
    return true;
}
