// The projector's column: the round's clock, the teams, and the players of the round or, while
// nobody fights, of the whole evening.
#include "view/ui/projector.h"

#include "session/crowd.h"
#include "session/wording.h"

enum { PAGE_MS = 6000, LIST_MS = 8000, LAST_SECONDS = 30 };

typedef struct {
    int place;
    const char *name;
    const Player *player; // NULL in the standings
    int32_t points;
    int wins;
} Row;

FarPage ui_far_page(const Ui *ui, int rows, float height) {
    const float widest = 44, closest = 29;
    rows = min_int(rows, CROWD_PLAYERS); // nobody waits minutes for a page
    const int most = max_int(1, (int)(height / closest)), pages = max_int(1, (rows - 1) / most + 1);
    const int each = max_int(1, (rows - 1) / pages + 1);
    // The leaders' page comes between any two others.
    const int turn = (int)(ui->cockpit->now_ms / PAGE_MS % (2 * max_int(1, pages - 1)));
    const int first = pages > 1 && turn % 2 ? (turn / 2 + 1) * each : 0;
    return (FarPage){first, min_int(each, rows - first), fminf(widest, height / (float)each)};
}

bool ui_is_deserted(const Ui *ui) {
    const Player *players[WORLD_MAX_PLAYERS];
    return world_standings(ui->world, players) == 0;
}

static bool has_sides(const Ui *ui) {
    return mode_of(ui->world->rules)->has_teams && world_team_size(ui->world, TEAM_RED) > 0 &&
           world_team_size(ui->world, TEAM_BLUE) > 0;
}

static bool carries_flag(const World *world, const Player *player) {
    return world->flags_out && team_has_flag(player->team) &&
           world->flags[team_opponent(player->team)].carrier == player->id;
}

// Rounds won come before points, so they stand first, as a medal.
static void wins(const Ui *ui, Vec2 at, int count) {
    if (count == 0)
        return;
    draw2d_disc(ui->list, at, 14, COLOUR_GOLD);
    draw2d_text(ui->list, at, (Pen){FAR_SMALL, COLOUR_PANEL, true, ALIGN_CENTRE, 26}, "%d", count);
}

static void draw_row(const Ui *ui, Box box, Row row) {
    const Player *player = row.player;
    const float y = box_centre(box).y, size = fminf(FAR_BODY + 2, floorf(0.74f * box.height));
    const PackedColour ink =
        player ? packed_faded(ui_player_colour(ui, player), ui_is_out(ui, player) ? 0.4f : 1)
        : row.place == 1 ? COLOUR_GOLD
                         : COLOUR_TEXT;
    if (player && player->id == ui->cockpit->rig.show.story.star)
        draw2d_fill(ui->list, (Box){box.x - 8, box.y + 1, box.width + 16, box.height - 2},
                    COLOUR_HULL);
    draw2d_text(ui->list, (Vec2){box.x + 22, y},
                (Pen){FAR_SMALL, COLOUR_DIM, false, ALIGN_RIGHT, 30}, "%d", row.place);
    if (player && carries_flag(ui->world, player))
        ui_flag(ui, (Vec2){box.x + 38, y}, 10, team_opponent(player->team));
    else if (player && ui_goal_sign_of(ui, player) != SIGN_NONE)
        ui_sign(ui, (Vec2){box.x + 38, y}, 12, ui_goal_sign_of(ui, player), COLOUR_GOLD);
    else if (player)
        ui_team_sign(ui, (Vec2){box.x + 38, y}, 7, player->team, ink);
    else
        wins(ui, (Vec2){box.x + 44, y}, row.wins);
    const float left = box.x + (player ? 54.0f : 66);
    const float taken = draw2d_text(ui->list, (Vec2){box_right(box), y},
                                    (Pen){size, COLOUR_TEXT, true, ALIGN_RIGHT, 0.36f * box.width},
                                    "%d", row.points);
    draw2d_text(ui->list, (Vec2){left, y},
                (Pen){size, ink, true, .room = box_right(box) - taken - 10 - left}, "%s", row.name);
}

static void players(const Ui *ui, Box room) {
    const Player *ranked[WORLD_MAX_PLAYERS];
    const int count = world_standings(ui->world, ranked);
    if (count > CROWD_PLAYERS) {
        room.height -= FAR_BODY;
        draw2d_text(ui->list, (Vec2){box_centre(room).x, box_bottom(room) + 0.7f * FAR_BODY},
                    (Pen){FAR_SMALL, COLOUR_DIM, false, ALIGN_CENTRE, room.width},
                    tr_count("%d player", "%d players", count), count);
    }
    const FarPage page = ui_far_page(ui, count, room.height);
    room.height = page.pitch;
    for (int i = page.first; i < page.first + page.count; i++, room.y += page.pitch)
        draw_row(ui, room, (Row){i + 1, ranked[i]->label, ranked[i], .points = ranked[i]->score});
}

static void evening(const Ui *ui, Box room) {
    const StandingsStatus *standings = &ui->snapshot->standings;
    const float head = 62;
    draw2d_text(ui->list, (Vec2){box_centre(room).x, room.y + 16},
                (Pen){FAR_BODY, COLOUR_GOLD, true, ALIGN_CENTRE, room.width}, "%s",
                tr("The evening so far"));
    draw2d_text(ui->list, (Vec2){room.x + 30, room.y + 48},
                (Pen){FAR_SMALL - 2, COLOUR_GOLD, .room = room.width / 2}, "%s", tr("Wins"));
    draw2d_text(ui->list, (Vec2){box_right(room), room.y + 48},
                (Pen){FAR_SMALL - 2, COLOUR_DIM, false, ALIGN_RIGHT, room.width / 3}, "%s",
                tr("Score"));
    const FarPage page =
        ui_far_page(ui, min_int(standings->count, TOTALS_SHOWN), room.height - head);
    Box box = {room.x, room.y + head, room.width, page.pitch};
    for (int i = page.first; i < page.first + page.count; i++, box.y += page.pitch)
        draw_row(ui, box,
                 (Row){i + 1, standings->rows[i].name, NULL, standings->rows[i].points,
                       standings->rows[i].wins});
}

// In a pause and in a warm-up, which may be long, the two lists take turns.
static bool is_time_for_evening(const Ui *ui) {
    const Round *round = &ui->world->round;
    const bool waiting = ui->world->paused || round->prelude == PRELUDE_WARM_UP;
    return ui->snapshot->standings.count > 0 &&
           (round->over || round->prelude == PRELUDE_COUNTDOWN || ui_is_deserted(ui) ||
            (waiting && ui->cockpit->now_ms / LIST_MS % 2));
}

// Each of these two returns the height that it took.
static float round_clock(const Ui *ui, Box room) {
    const World *world = ui->world;
    const Round *round = &world->round;
    const bool timed = world->rules->time_limit_s > 0, counts = round->prelude == PRELUDE_NONE;
    const float middle = box_centre(room).x;
    const Pen pen = {FAR_BODY, COLOUR_TEXT, true, ALIGN_CENTRE, room.width};
    char parts[EVENT_TEXT_BYTES];
    wording_parts(&ui->snapshot->game.spec, parts);
    draw2d_text(ui->list, (Vec2){middle, room.y + 8},
                (Pen){FAR_SMALL - 2, COLOUR_DIM, false, ALIGN_CENTRE, room.width}, "%s", parts);
    if ((!timed && world->rules->score_limit == 0) || ui_is_deserted(ui))
        return 30;
    if (!timed || round->over || !counts) {
        draw2d_text(ui->list, (Vec2){middle, room.y + 52}, pen,
                    round->prelude == PRELUDE_WARM_UP ? tr("Warm-up") : tr("Round %d"),
                    round->number);
        return 86;
    }
    draw2d_text(ui->list, (Vec2){room.x, room.y + 52},
                (Pen){FAR_BODY, COLOUR_TEXT, true, .room = room.width - 150}, tr("Round %d"),
                round->number);
    draw2d_text(ui->list, (Vec2){box_right(room), room.y + 52},
                (Pen){FAR_HUGE - 6, round->left_s < LAST_SECONDS ? COLOUR_ALARM : COLOUR_GOLD, true,
                      ALIGN_RIGHT, 142},
                "%s", ui_clock(1000 * (int64_t)ceilf(round->left_s)).text);
    return 86;
}

static int32_t side_points(const World *world, Team team) {
    int64_t points = 0;
    for (const Player *one = world->players; one < world->players + world->player_count; one++)
        points += player_in_game(one) && one->team == team ? one->score : 0;
    return (int32_t)points;
}

// The players' points decide when the teams' own scores are level, and with no flags there are
// none.
static void side_score(const Ui *ui, Box box, Team team) {
    const World *world = ui->world;
    const int32_t *scores = world->team_scores, points = side_points(world, team);
    const bool level = world->flags_out && scores[TEAM_RED] == scores[TEAM_BLUE];
    const Vec2 at = {box_centre(box).x + 14, box_centre(box).y};
    Pen pen = {FAR_LARGE, COLOUR_TEXT, true, ALIGN_CENTRE, box.width - 44};
    draw2d_text(ui->list, (Vec2){at.x, at.y - (level ? 10.0f : 0)}, pen, "%d",
                ui_has_team_scores(ui) ? scores[team] : points);
    pen.size = FAR_SMALL;
    if (level)
        draw2d_text(ui->list, (Vec2){at.x, at.y + 19}, pen, "(%d)", points);
}

static float sides(const Ui *ui, Box room) {
    if (!has_sides(ui))
        return 0;
    Box box = {room.x - 8, room.y, room.width / 2 + 5, 66};
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++, box.x += box.width + 6) {
        const PackedColour ground = packed_mix(COLOUR_PANEL, OPAQUE(palette_team(team)), 0.62f);
        const Vec2 centre = box_centre(box);
        draw2d_plate(ui->list, box, 8, ground, ground);
        ui_team_sign(ui, (Vec2){box.x + 20, centre.y}, 9, team, COLOUR_TEXT);
        side_score(ui, box, team);
    }
    return box.height + 8;
}

void ui_leaderboard(const Ui *ui, Box column) {
    draw2d_fill(ui->list, column, COLOUR_PANEL);
    draw2d_fill(ui->list, (Box){column.x, column.y, 2, column.height}, COLOUR_GOLD);
    Box room = box_inset(column, FAR_MARGIN);
    room = box_below(room, round_clock(ui, room));
    if (!is_time_for_evening(ui))
        players(ui, box_below(room, sides(ui, room)));
    else
        evening(ui, box_below(room, ui->world->round.over ? sides(ui, room) : 0));
}
