// The projector's screen: the picture, with the news and the way to join on it, beside the
// leaderboard.
#include "view/ui/projector.h"

#include "base/text.h"
#include "session/wording.h"

enum { KILL_SHOWN_MS = 6000, KILLS_SHOWN = 3 };
#define JOIN_HEIGHT 76.0f
#define ARRIVAL_S 1.5f // after a vote, the players take a moment to be heard

// Returns where it ends.
static float print_rows(const Ui *ui, float x, float top, Pen pen, const char *text) {
    const float row = ui_row_height(pen);
    return top + row * (float)ui_paragraph(ui, (Vec2){x, top + row / 2}, pen, text);
}

// Takes its height off the top of `room`. Either line may be empty.
static void banner(const Ui *ui, Box *room, PackedColour colour, const char *headline,
                   const char *detail) {
    const float middle = box_centre(*room).x, most = room->width - 2 * FAR_MARGIN;
    const Pen large =
        draw_list_shrunk(ui->list, (Pen){FAR_LARGE, colour, true, ALIGN_CENTRE, most}, headline);
    const Pen body =
        draw_list_shrunk(ui->list, (Pen){FAR_BODY, COLOUR_TEXT, false, ALIGN_CENTRE, most}, detail);
    const float width = fminf(most, fmaxf(draw_list_measure(ui->list, large, headline),
                                          draw_list_measure(ui->list, body, detail)));
    const float top = room->y + 10;
    const float height =
        print_rows(ui, middle, print_rows(ui, middle, top, large, headline), body, detail) + 10 -
        room->y;
    draw2d_box(ui->list,
               (Box){middle - width / 2 - FAR_MARGIN, room->y, width + 2 * FAR_MARGIN, height}, 12,
               COLOUR_SMOKE);
    room->y += height + 8;
    room->height -= height + 8;
}

static void vote(const Ui *ui, Box *room) {
    const VoteStatus *vote = &ui->snapshot->vote;
    char question[EVENT_TEXT_BYTES], count[EVENT_TEXT_BYTES];
    wording_motion(vote->kind, vote->subject, question);
    text_format(count, sizeof count,
                tr("%s asks \u00b7 %d yes of %d needed \u00b7 %d no \u00b7 %.0f s left"),
                vote->caller, vote->yes, vote->people / 2 + 1, vote->no,
                (double)ceilf(vote->left_s));
    banner(ui, room, COLOUR_GOLD, question, count);
}

static void verdict(const Ui *ui, Box *room, int number) {
    char text[EVENT_TEXT_BYTES], reason[EVENT_TEXT_BYTES];
    wording_verdict(&ui->world->round, number, text);
    wording_tie_break(&ui->world->round, reason);
    banner(ui, room, COLOUR_GOLD, text, reason);
}

// The winner is known only late in the pause between rounds, so it stays over the countdown.
static void countdown(const Ui *ui, Box room) {
    const Round *round = &ui->world->round;
    if (round->decided && round->ended)
        verdict(ui, &room, round->ended);
    const float left_s = round->left_s, radius = 84;
    const Vec2 centre = {box_centre(room).x, room.y + radius};
    draw2d_disc(ui->list, centre, radius, COLOUR_SMOKE);
    draw2d_arc(ui->list, centre, radius - 6, 7, 0, 2 * PI * (left_s - floorf(left_s)), COLOUR_GOLD);
    draw2d_text(ui->list, centre, (Pen){2 * FAR_HUGE, COLOUR_TEXT, true, ALIGN_CENTRE, 0}, "%.0f",
                (double)fmaxf(1, ceilf(left_s)));
}

static void kills(const Ui *ui, Box room) {
    const float size = FAR_SMALL + 2;
    Vec2 at = {box_right(room), box_bottom(room) - size};
    for (int age = 0; age < KILLS_SHOWN; age++, at.y -= 1.75f * size) {
        const Kill *kill = feed_kill(&ui->cockpit->feed, age);
        if (kill && ui->cockpit->now_ms < kill->at_ms + KILL_SHOWN_MS)
            ui_kill_row(ui, at, kill, size, 1);
    }
}

static void news(const Ui *ui, Box room) {
    const World *world = ui->world;
    const Flash *flash = &ui->cockpit->feed.banner;
    if (ui->snapshot->vote.open)
        vote(ui, &room);
    if (ui_is_deserted(ui)) {
        if (ui->cockpit->rig.clock_s > ARRIVAL_S)
            banner(ui, &room, COLOUR_GOLD, tr("Waiting for players"), "");
        return;
    }
    if (ui->cockpit->now_ms < ui->cockpit->aim_until_ms && !world->round.over)
        banner(ui, &room, COLOUR_GOLD, "", tr(mode_of(world->rules)->aim));
    else
        room = box_below(room,
                         ui_mode_card(ui, (Vec2){room.x, room.y}, room.width, FAR_BODY) - room.y);
    if (world->paused)
        banner(ui, &room, COLOUR_GOLD, tr("Paused"), tr("The players have voted for a pause."));
    else if (world->round.prelude == PRELUDE_WARM_UP)
        banner(ui, &room, COLOUR_GOLD, tr("Warm-up"), tr("Nothing counts yet. Come and join!"));
    else if (world->round.prelude == PRELUDE_COUNTDOWN)
        countdown(ui, room);
    else if (!world->round.over && ui->cockpit->now_ms < flash->until_ms)
        banner(ui, &room, flash->for_team ? ui_team_colour(flash->team) : COLOUR_GOLD, flash->text,
               "");
    if (!world->round.over)
        kills(ui, room);
    else if (!ui_far_result(ui, room))
        verdict(ui, &room, world->round.number);
}

static void print_way(const Ui *ui, Box strip, const char *request, const char *way) {
    const float room = strip.width - 2 * FAR_MARGIN;
    draw2d_fill(ui->list, strip, COLOUR_PANEL);
    draw2d_text(ui->list, (Vec2){strip.x + FAR_MARGIN, strip.y + 20},
                (Pen){FAR_SMALL, COLOUR_TEXT, .room = room}, "%s", request);
    Pen pen = {FAR_BODY + 6, COLOUR_GOLD, true, .room = room};
    if (draw_list_measure(ui->list, draw_list_shrunk(ui->list, pen, way), way) > room)
        pen.size = FAR_SMALL + 2; // it is of no use unless it is whole
    draw2d_text(ui->list, (Vec2){strip.x + FAR_MARGIN, strip.y + 51}, pen, "%s", way);
}

// The spec of a private game holds no key.
static void way_by_command(const Ui *ui, Box strip) {
    const GameSpec *spec = &ui->snapshot->game.spec;
    Buffer command = {0};
    buffer_printf(&command, "bz -join");
    if (spec->kind == GAME_PRIVATE)
        buffer_printf(&command, " -private %s", tr("KEY"));
    if (spec->kind == GAME_PUBLIC) {
        buffer_printf(&command, *spec->key == '-' ? "=" : " ");
        buffer_add_shell(&command, spec->key);
    }
    print_way(ui, strip,
              spec->kind == GAME_PRIVATE ? tr("To join, ask a player for the key, and type:")
                                         : tr("To join, start bz and choose this game, or type:"),
              buffer_text(&command));
    buffer_free(&command);
}

static void way_by_link(const Ui *ui, Box strip) {
    const Snapshot *snapshot = ui->snapshot;
    print_way(ui, strip,
              !snapshot->invite.code.side ? tr("To join, open this in a browser or bz:")
              : snapshot->game.spec.kind == GAME_PRIVATE
                  ? tr("Ask for the key, then scan the code or open this:")
                  : tr("Scan the code, or open this in a browser or bz:"),
              snapshot->invite.link.text);
}

// It takes the foot of the leaderboard's column, and more of it while people are arriving.
static void code_in_column(const Ui *ui, Box *column) {
    const bool gathering = ui_is_deserted(ui) || ui->world->round.prelude == PRELUDE_WARM_UP;
    const float side = fminf(column->width, (gathering ? 0.5f : 0.37f) * column->height);
    column->height -= side;
    const Box foot = {column->x, box_bottom(*column), column->width, side};
    draw2d_fill(ui->list, foot, COLOUR_PANEL);
    ui_qr_code(ui, box_around(box_centre(foot), side, side), &ui->snapshot->invite.code);
}

// Advice, and the answer to a key, are for whoever sets the projector up and stands close to it.
static void small_print(const Ui *ui, Box room) {
    const Flash *toast = &ui->cockpit->toast;
    const char *text = ui->cockpit->now_ms < toast->until_ms ? toast->text
                       : ui_is_deserted(ui)                  ? ui->snapshot->advice
                                                             : "";
    if (!*text)
        return;
    const Pen pen = {TEXT_BODY, COLOUR_TEXT, .room = room.width - 20};
    const float height = ui_row_height(pen) * (float)ui_rows(ui, pen, text) + 12;
    draw2d_box(ui->list, (Box){room.x, box_bottom(room) - height, room.width, height}, 7,
               COLOUR_SMOKE);
    ui_paragraph(ui, (Vec2){room.x + 10, box_bottom(room) - height + 15}, pen, text);
}

void ui_projector(const Ui *ui) {
    const Layout *layout = ui->layout;
    const bool live = !ui->snapshot->traits.has_timeline;
    const bool has_board = !ui->snapshot->traits.between_games;
    const Box view = {0, 0, layout->width - (has_board ? layout_board_width(layout) : 0),
                      layout->height - (live ? JOIN_HEIGHT : 0)};
    if (!ui->world->round.over)
        ui_name_tags(ui, view, FAR_SMALL - 3);
    ui->list->sheet = SHEET_FRAME;
    news(ui, box_inset(view, FAR_MARGIN));
    small_print(ui, box_inset(view, FAR_MARGIN));
    const InviteStatus *invite = &ui->snapshot->invite;
    const Box strip = {0, view.height, view.width, JOIN_HEIGHT};
    Box column = {view.width, 0, layout->width - view.width, layout->height};
    if (live && *invite->link.text)
        way_by_link(ui, strip);
    else if (live)
        way_by_command(ui, strip);
    if (live && has_board && invite->code.side)
        code_in_column(ui, &column);
    else if (live && invite->code.side)
        ui_qr_code(ui, box_around(box_centre(view), 0.6f * view.height, 0.6f * view.height),
                   &invite->code);
    if (has_board)
        ui_leaderboard(ui, column);
    ui->list->sheet = SHEET_PANEL;
}
