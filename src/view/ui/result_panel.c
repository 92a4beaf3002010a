// The result of the last round, and the evening's standings. Each scrolls, and the player's own
// row is always in sight.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/wording.h"

#define ROW_HEIGHT 22.0f
#define TEAMS_HEIGHT 32.0f // on a slim screen, where their scores lie under the verdict
#define NUMBERS_WIDTH 432.0f
#define SLIM_COLUMN_WIDTH 62.0f
enum { MOST_COLUMNS = 6, SLIM_COLUMNS = 3 };

typedef struct {
    const char *name;
    Team team;
    PlayerId origin;
    bool has_team, won;
    int32_t numbers[MOST_COLUMNS];
} Row;

typedef struct {
    const char *titles[MOST_COLUMNS]; // for tr(); a column with none is left out
    int ranked_by;                    // the column
    int slim[SLIM_COLUMNS];           // those that a slim screen has room for
    int count, own_place;
    Row (*row)(const Ui *ui, int place);
    float head; // the room above it
} Table;

static int column_count(const Ui *ui, const Table *table) {
    int count = 0;
    for (int i = 0; i < MOST_COLUMNS; i++)
        count += table->titles[i] != NULL;
    return ui->layout->slim ? SLIM_COLUMNS : count;
}

// Which column is shown in that place.
static int column_at(const Ui *ui, const Table *table, int place) {
    if (ui->layout->slim)
        return table->slim[place];
    int column = 0;
    while (!table->titles[column] || place-- > 0)
        column++;
    return column;
}

static float column_width(const Ui *ui, const Table *table) {
    return ui->layout->slim ? SLIM_COLUMN_WIDTH : NUMBERS_WIDTH / (float)column_count(ui, table);
}

static Vec2 column_end(const Ui *ui, const Table *table, Box line, int place) {
    return (Vec2){box_right(line) - (ui->layout->slim ? 4.0f : 10) -
                      column_width(ui, table) * (float)(column_count(ui, table) - 1 - place),
                  box_centre(line).y};
}

static void print_row(const Ui *ui, const Table *table, Box box, int place) {
    const Row row = table->row(ui, place);
    const float y = box_centre(box).y, size = fminf(ui_grown(ui, TEXT_BODY), ROW_HEIGHT - 5);
    const PackedColour colour = row.has_team ? ui_livery(ui, row.team, row.origin) : COLOUR_TEXT;
    if (place == table->own_place || place % 2 == 0)
        draw2d_fill(ui->list, box, place == table->own_place ? OPAQUE(0x393460) : OPAQUE(0x1a1934));
    if (row.won)
        draw2d_fill(ui->list, (Box){box.x, box.y + 1, 3, box.height - 2}, COLOUR_GOLD);
    draw2d_text(ui->list, (Vec2){box.x + 36, y},
                (Pen){size, row.won ? COLOUR_GOLD : COLOUR_DIM, row.won, ALIGN_RIGHT, 32}, "%d",
                place);
    if (row.has_team)
        ui_team_sign(ui, (Vec2){box.x + 50, y}, 5, row.team, colour);
    draw2d_text(ui->list, (Vec2){box.x + 62, y},
                (Pen){size, colour, true, .room = ui->layout->slim ? 116 : 130}, "%s", row.name);
    for (int i = 0; i < column_count(ui, table); i++) {
        const bool ranks = column_at(ui, table, i) == table->ranked_by;
        draw2d_text(ui->list, column_end(ui, table, box, i),
                    (Pen){size, ranks ? COLOUR_TEXT : COLOUR_DIM, ranks, ALIGN_RIGHT,
                          column_width(ui, table) - 6},
                    "%d", row.numbers[column_at(ui, table, i)]);
    }
}

// Draws the panel, with `note` at its foot. Returns the room above the table.
static Box table_panel(const Ui *ui, const Table *table, const char *note) {
    const float rest = 88 + ui_score_foot_height(ui) + table->head;
    const int known = min_int(table->count, TOTALS_SHOWN), own = table->own_place;
    const int shown = min_int(known, ui_score_rows(ui, rest, ROW_HEIGHT));
    const int first = 1 + clamp_int(ui->cockpit->scroll, 0, known - shown);
    const Box inside = ui_score_tabs(ui, rest + ROW_HEIGHT * (float)shown);
    Box line = {inside.x, inside.y + table->head, inside.width, ROW_HEIGHT};
    ui->targets->last_scroll = known - shown;
    for (int i = 0; shown > 0 && i < column_count(ui, table); i++)
        draw2d_text(ui->list, column_end(ui, table, line, i),
                    (Pen){TEXT_SMALL, COLOUR_DIM, false, ALIGN_RIGHT, column_width(ui, table) - 6},
                    "%s", tr(table->titles[column_at(ui, table, i)]));
    for (int i = 0; i < shown; i++) {
        const bool pinned =
            (i == 0 && own && own < first) || (i == shown - 1 && own >= first + shown);
        line.y += ROW_HEIGHT;
        print_row(ui, table, line, pinned ? own : first + i);
    }
    ui_score_foot(ui, inside, table->count, shown < known,
                  (Pen){TEXT_SMALL + 1, COLOUR_GOLD, .bold = true}, note);
    return (Box){inside.x, inside.y, inside.width, table->head};
}

static void empty_panel(const Ui *ui, const char *text) {
    const Box inside = ui_score_tabs(ui, ui->layout->slim ? 140 : 120);
    ui_paragraph(ui, (Vec2){inside.x, inside.y + 20},
                 (Pen){TEXT_BODY, COLOUR_DIM, .room = inside.width}, text);
}

static Row result_row(const Ui *ui, int place) {
    const LastRound *last = &ui->cockpit->proceedings.last;
    const ResultRow *row = place == last->own_place ? &last->own : &last->rows[place - 1];
    const RoundLine *line = &row->line;
    return (Row){
        row->label,  line->team,
        row->origin, true,
        row->won,    {line->kills, line->deaths, line->captures, line->best_streak, line->score}};
}

static void team_scores(const Ui *ui, Box box, const Round *round) {
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++) {
        const float side = team == TEAM_RED ? -1 : 1;
        const Vec2 sign = vec_along(box_centre(box), (Vec2){side, 0}, box.width / 2 - 22);
        ui_team_sign(ui, sign, 8, team, ui_team_colour(team));
        draw2d_text(ui->list, (Vec2){sign.x - 18 * side, sign.y},
                    (Pen){TEXT_LARGE + 2, ui_team_colour(team), true,
                          team == TEAM_RED ? ALIGN_LEFT : ALIGN_RIGHT, 80},
                    "%d", round->team_scores[team]);
    }
}

static void verdict(const Ui *ui, Box box, const Round *round) {
    const bool by_teams = round->decided && round->between_teams;
    const PackedColour colour = !round->decided             ? COLOUR_TEXT
                                : by_teams && !round->drawn ? ui_team_colour(round->winning_team)
                                                            : COLOUR_GOLD;
    const PackedColour ground = packed_mix(COLOUR_PANEL, colour, round->decided ? 0.18f : 0.06f);
    const bool stacked = by_teams && ui->layout->slim;
    const Pen pen = {ui->layout->slim ? TEXT_LARGE : TEXT_HUGE - 4, colour, true, ALIGN_CENTRE,
                     box.width - (by_teams && !stacked ? 250.0f : 24)};
    draw2d_plate(ui->list, box, 6, ground, ground);
    if (stacked)
        box.height -= TEAMS_HEIGHT;
    if (by_teams)
        team_scores(ui, stacked ? (Box){box.x, box_bottom(box) - 4, box.width, TEAMS_HEIGHT} : box,
                    round);
    char text[EVENT_TEXT_BYTES], reason[EVENT_TEXT_BYTES];
    wording_verdict(round, round->ended, text);
    wording_tie_break(round, reason);
    const Vec2 centre = box_centre(box);
    draw2d_text(ui->list, (Vec2){centre.x, centre.y - (*reason ? 9.0f : 0)}, pen, "%s", text);
    draw2d_text(ui->list, (Vec2){centre.x, centre.y + 16},
                (Pen){TEXT_SMALL, COLOUR_TEXT, false, ALIGN_CENTRE, pen.room}, "%s", reason);
}

void ui_result_panel(const Ui *ui) {
    const LastRound *last = &ui->cockpit->proceedings.last;
    const Round *now = &ui->world->round;
    if (!last->round.ended) {
        empty_panel(ui, tr("No round has ended since you came."));
        return;
    }
    const bool stacked = ui->layout->slim && last->round.decided && last->round.between_teams;
    const Table table = {{TR_LATER("Kills"), TR_LATER("Deaths"),
                          last->had_flags ? TR_LATER("Captures") : NULL, TR_LATER("Best streak"),
                          TR_LATER("Score")},
                         .ranked_by = 4,
                         .slim = {0, 1, 4},
                         .count = last->count,
                         .own_place = last->own_place,
                         .row = result_row,
                         .head = 58 + (stacked ? TEAMS_HEIGHT : 0)};
    char note[128] = "";
    if (ui->world->paused)
        text_format(note, sizeof note, "%s", tr("Paused"));
    else if (now->over || now->prelude == PRELUDE_COUNTDOWN)
        text_format(note, sizeof note,
                    now->over ? tr("The next begins in %.0f s") : tr("Get ready: %.0f"),
                    (double)ceilf(now->left_s));
    const Box head = table_panel(ui, &table, note);
    verdict(ui, (Box){head.x, head.y, head.width, head.height - 6}, &last->round);
}

static Row standings_row(const Ui *ui, int place) {
    const StandingsStatus *standings = &ui->snapshot->standings;
    const Total *total =
        place == standings->own_place ? &standings->own : &standings->rows[place - 1];
    return (Row){total->name, .won = place == 1,
                 .numbers = {total->wins, total->rounds, total->kills, total->deaths,
                             total->captures, total->points}};
}

void ui_standings_panel(const Ui *ui) {
    const StandingsStatus *standings = &ui->snapshot->standings;
    bool has_captures = mode_of(ui->world->rules)->has_flags;
    for (int i = 0; i < min_int(standings->count, TOTALS_SHOWN); i++)
        has_captures |= standings->rows[i].captures > 0;
    const Table table = {{TR_LATER("Wins"), TR_LATER("Rounds"), TR_LATER("Kills"),
                          TR_LATER("Deaths"), has_captures ? TR_LATER("Captures") : NULL,
                          TR_LATER("Score")},
                         .slim = {0, 2, 5},
                         .count = standings->count,
                         .own_place = standings->own_place,
                         .row = standings_row};
    if (standings->count > 0)
        table_panel(ui, &table, tr("The whole evening, by wins and then by score"));
    else
        empty_panel(ui,
                    tr("There are no standings yet. They begin when a round or a game has ended."));
}
