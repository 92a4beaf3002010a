// The score panel. It scrolls, and the subject's own row is always in sight.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/wording.h"

#define ROW_HEIGHT 23.0f

typedef enum { PLACE, NAME, TANK, HANDICAP, KILLS, DEATHS, LOSS, SCORE, COLUMNS } Column;

static const struct {
    const char *title;
    float x, room;
    Align align;
    float slim_x; // 0 if a slim screen has no room for it
} columns[COLUMNS] = {
    {"", 28, 32, ALIGN_RIGHT, 24},
    {TR_LATER("Player"), 56, 136, ALIGN_LEFT, 50},
    {TR_LATER("Tank"), 216, 134, ALIGN_LEFT, 0},
    {TR_LATER("Handicap"), 372, 80, ALIGN_RIGHT, 0},
    {TR_LATER("Kills"), 424, 48, ALIGN_RIGHT, 226},
    {TR_LATER("Deaths"), 488, 60, ALIGN_RIGHT, 290},
    {TR_LATER("Loss"), 548, 56, ALIGN_RIGHT, 0},
    {TR_LATER("Score"), 622, 70, ALIGN_RIGHT, 358},
};

static float column_x(const Ui *ui, Column column) {
    return ui->layout->slim ? columns[column].slim_x : columns[column].x;
}

static void cell(const Ui *ui, Vec2 row, Column column, Pen pen, const char *text) {
    if (column_x(ui, column) == 0)
        return;
    if (pen.size == TEXT_BODY)
        pen.size = fminf(ui_grown(ui, TEXT_BODY), ROW_HEIGHT - 5);
    pen.align = columns[column].align;
    pen.room = columns[column].room;
    draw2d_text(ui->list, (Vec2){row.x + column_x(ui, column), row.y}, pen, "%s", text);
}

static void number_cell(const Ui *ui, Vec2 row, Column column, Pen pen, int number) {
    char text[16];
    text_format(text, sizeof text, column == LOSS ? "%d%%" : "%d", number);
    cell(ui, row, column, pen, text);
}

static void player_row(const Ui *ui, Box box, int place, const Player *player) {
    const Vec2 row = {box.x, box_centre(box).y};
    const bool ghost = player->presence == PRESENCE_GHOST;
    const Pen plain = {TEXT_BODY, .colour = COLOUR_DIM},
              alarm = {TEXT_BODY, COLOUR_ALARM, .bold = true};
    const PackedColour colour =
        packed_faded(ui_player_colour(ui, player), ghost || ui_is_out(ui, player) ? 0.5f : 1);
    if (player == ui->subject || place % 2 == 0)
        draw2d_fill(ui->list, box, player == ui->subject ? OPAQUE(0x393460) : OPAQUE(0x1a1934));
    const float fourth_digit = place >= 1000 ? 6 : 0;
    number_cell(ui, (Vec2){row.x + fourth_digit, row.y}, PLACE, plain, place);
    ui_team_sign(ui, (Vec2){row.x + column_x(ui, NAME) - 12, row.y}, 5, player->team, colour);
    cell(ui, row, NAME, (Pen){TEXT_BODY, colour, .bold = true}, player->label);
    for (Team team = TEAM_RED; ui->world->flags_out && team <= TEAM_BLUE; team++)
        if (ui->world->flags[team].carrier == player->id)
            ui_flag(ui, (Vec2){row.x + column_x(ui, NAME) + 145, row.y}, 6, team);
    ui_sign(ui, (Vec2){row.x + column_x(ui, NAME) + 145, row.y}, 8, ui_goal_sign_of(ui, player),
            COLOUR_GOLD);
    char tank[96];
    text_format(tank, sizeof tank, player->robot ? tr("%s, robot") : "%s",
                wording_tank_kind(player->tank.kind));
    cell(ui, row, TANK, plain, tank);
    if (player->tank.handicap > 0)
        number_cell(ui, row, HANDICAP, plain, player->tank.handicap);
    number_cell(ui, row, KILLS, plain, player->kills);
    number_cell(ui, row, DEATHS, plain, player->deaths);
    if (ghost)
        cell(ui, row, LOSS, alarm, tr("silent"));
    else if (player != world_self(ui->world))
        number_cell(ui, row, LOSS, player->loss_percent >= 10 ? alarm : plain,
                    player->loss_percent);
    number_cell(ui, row, SCORE, (Pen){TEXT_BODY, COLOUR_TEXT, .bold = true}, player->score);
}

static void team_line(const Ui *ui, Box box) {
    const float y = box_centre(box).y;
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++) {
        const float x = box.x + (team == TEAM_RED ? 0 : box.width / 2 + 4);
        const Box half = {x, box.y, box.width / 2 - 4, box.height};
        const PackedColour colour = ui_team_colour(team),
                           ground = packed_mix(COLOUR_PANEL, colour, 0.16f);
        draw2d_plate(ui->list, half, 5, ground, ground);
        ui_team_sign(ui, (Vec2){x + 18, y}, 7, team, colour);
        if (!ui->layout->slim)
            draw2d_text(ui->list, (Vec2){x + 34, y},
                        (Pen){TEXT_BODY, colour, true, .room = half.width - 120},
                        team == TEAM_RED ? tr("Red team of %d") : tr("Blue team of %d"),
                        world_team_size(ui->world, team));
        draw2d_text(ui->list, (Vec2){box_right(half) - 12, y},
                    (Pen){TEXT_LARGE, COLOUR_TEXT, true, ALIGN_RIGHT, 0}, "%d",
                    ui->world->team_scores[team]);
    }
}

static void foot(const Ui *ui, Box inside, int count, bool scrolls) {
    const Round *round = &ui->world->round;
    const Rules *rules = ui->world->rules;
    Buffer text = {0};
    if (rules->time_limit_s > 0 || rules->score_limit > 0)
        buffer_printf(&text, round->over ? tr("Round %d is over. ") : tr("Round %d. "),
                      round->number);
    if (round->prelude == PRELUDE_WARM_UP)
        buffer_printf(&text, "%s. ", tr("Warm-up"));
    if (rules->time_limit_s > 0 && !round->over && !round->prelude)
        buffer_printf(&text, tr("%s left. "), ui_clock(1000 * (int64_t)ceilf(round->left_s)).text);
    if (rules->score_limit > 0 && !round->over)
        buffer_printf(&text, tr("First to %d. "), rules->score_limit);
    if (round->decided && *round->winner)
        buffer_printf(&text,
                      round->over ? tr("Winner: %s, with %d.") : tr("Last winner: %s, with %d."),
                      round->winner, round->winning_score);
    ui_score_foot(ui, inside, count, scrolls, (Pen){TEXT_SMALL, .colour = COLOUR_GOLD},
                  buffer_text(&text));
    buffer_free(&text);
}

void ui_score_panel(const Ui *ui) {
    const Player *standings[WORLD_MAX_PLAYERS];
    const int count = world_standings(ui->world, standings);
    const float teams = ui_has_team_scores(ui) ? 42 : 0,
                rest = 88 + ui_score_foot_height(ui) + teams;
    const int shown = min_int(count, ui_score_rows(ui, rest, ROW_HEIGHT));
    const int first = clamp_int(ui->cockpit->scroll, 0, count - shown);
    const Box inside = ui_score_tabs(ui, rest + ROW_HEIGHT * (float)shown);
    ui->targets->last_scroll = count - shown;
    if (ui_has_team_scores(ui))
        team_line(ui, (Box){inside.x, inside.y + 2, inside.width, 34});
    for (Column column = 0; column < COLUMNS; column++)
        cell(ui, (Vec2){inside.x, inside.y + teams + 10}, column,
             (Pen){TEXT_SMALL, .colour = COLOUR_DIM}, tr(columns[column].title));

    int own = 0;
    while (own < count && standings[own] != ui->subject)
        own++;
    for (int row = 0; row < shown; row++) {
        const bool pinned = own < count && ((row == 0 && own < first) ||
                                            (row == shown - 1 && own >= first + shown));
        const int index = pinned ? own : first + row;
        const float y = inside.y + teams + 22 + ROW_HEIGHT * (float)row;
        player_row(ui, (Box){inside.x, y, inside.width, ROW_HEIGHT}, index + 1, standings[index]);
    }
    foot(ui, inside, count, shown < count);
}
