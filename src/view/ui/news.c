// Words over the world: the state of the match, the kill feed and announcements.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/wording.h"

enum { KILL_SHOWN_MS = 7000, FADE_MS = 300 };

static float fading(const Ui *ui, int64_t until_ms) {
    return clamp_float((float)(until_ms - ui->cockpit->now_ms) / FADE_MS, 0, 1);
}

// From its left end.
static void match_state(const Ui *ui, Vec2 at) {
    const World *world = ui->world;
    const bool scored = ui_has_team_scores(ui);
    const bool timed =
        world->rules->time_limit_s > 0 && !world->round.over && !world->round.prelude;
    // A phone on its side has room for it only in a column.
    const bool stacked = ui->layout->compact && !ui->layout->upright && scored && timed;
    const float width = (scored ? 150.0f : 0) + (timed && !stacked ? 62.0f : 0);
    if (width == 0)
        return;
    draw2d_box(ui->list, (Box){at.x, at.y - 14, width + 6, stacked ? 50 : 28}, 6, COLOUR_SMOKE);
    for (Team team = TEAM_RED; scored && team <= TEAM_BLUE; team++, at.x += 75) {
        ui_team_sign(ui, (Vec2){at.x + 15, at.y}, 5.5f, team, ui_team_colour(team));
        draw2d_text(ui->list, (Vec2){at.x + 26, at.y},
                    (Pen){TEXT_BODY, COLOUR_TEXT, true, .room = 54}, "%d",
                    world->team_scores[team]);
    }
    if (stacked)
        at = (Vec2){at.x - width / 2 - 31, at.y + 22};
    if (timed)
        draw2d_text(ui->list, (Vec2){at.x + 34, at.y},
                    (Pen){TEXT_BODY, world->round.left_s < 30 ? COLOUR_ALARM : COLOUR_GOLD, true,
                          ALIGN_CENTRE, 0},
                    "%s", ui_clock(1000 * (int64_t)ceilf(world->round.left_s)).text);
}

// Returns where it ends.
static float kill_feed(const Ui *ui, Vec2 right, int rows) {
    for (int age = 0; age < rows; age++, right.y += 25) {
        const Kill *kill = feed_kill(&ui->cockpit->feed, age);
        if (!kill || fading(ui, kill->at_ms + KILL_SHOWN_MS) == 0)
            break;
        ui_kill_row(ui, right, kill, ui_grown(ui, TEXT_SMALL + 1),
                    fading(ui, kill->at_ms + KILL_SHOWN_MS));
    }
    return right.y - 8;
}

// A headline and the words under it, either of which may be empty. Returns where it ends.
static float announce(const Ui *ui, float top, PackedColour colour, const char *headline,
                      const char *detail) {
    const float room = ui->layout->compact ? ui->layout->news.width - 32 : 560;
    const float middle = ui->layout->sight.x, fade = (float)(colour & 0xff) / 255;
    const Pen large = {ui->layout->compact ? TEXT_BODY + 2 : TEXT_LARGE + 2, colour, true,
                       ALIGN_CENTRE, room};
    const Pen body = {ui_grown(ui, ui->layout->compact ? TEXT_SMALL : TEXT_BODY), COLOUR_TEXT,
                      false, ALIGN_CENTRE, room};
    const float head = *headline ? 30 : 0;
    const float width =
        fmaxf(draw2d_text(ui->list, (Vec2){middle, top + 21}, large, "%s", headline),
              fminf(draw_list_measure(ui->list, body, detail), room));
    const int rows =
        ui_paragraph(ui, (Vec2){middle, top + head + body.size / 2 + 7.5f}, body, detail);
    const float height = head + ui_row_height(body) * (float)rows + 12;
    draw2d_box(ui->list, (Box){middle - width / 2 - 16, top, width + 32, height}, 7,
               packed_faded(COLOUR_SMOKE, fade));
    return top + height + 6;
}

// Unlike a headline it wraps.
static float announce_aim(const Ui *ui, float top, float fade, const char *aim) {
    const bool compact = ui->layout->compact;
    const Pen pen = {compact ? TEXT_BODY : TEXT_LARGE, packed_faded(COLOUR_TEXT, fade), true,
                     ALIGN_CENTRE, compact ? ui->layout->news.width - 24 : 560};
    const float middle = ui->layout->sight.x, row = ui_row_height(pen);
    const float height =
        14 + row * (float)ui_paragraph(ui, (Vec2){middle, top + 7 + row / 2}, pen, aim);
    const float width = 24 + fminf(draw_list_measure(ui->list, pen, aim), pen.room);
    draw2d_box(ui->list, (Box){middle - width / 2, top, width, height}, 7,
               packed_faded(COLOUR_SMOKE, fade));
    return top + height + 6;
}

static float obituary(const Ui *ui, float top) {
    const Event *death = &ui->cockpit->rig.death;
    char headline[EVENT_TEXT_BYTES], detail[EVENT_TEXT_BYTES];
    wording_death(death, headline, detail);
    return announce(ui, top,
                    death->weapon == WEAPON_FIELD
                        ? COLOUR_ALARM
                        : ui_livery(ui, death->killer.team, death->killer.origin),
                    headline, detail);
}

// Under the cross, in a ring that runs down each second.
static void countdown(const Ui *ui, float left_s) {
    const Vec2 at = {ui->layout->sight.x, ui->layout->sight.y + 0.52f * ui->layout->circle_radius};
    const float radius = 40;
    draw2d_disc(ui->list, at, radius, COLOUR_SMOKE);
    draw2d_arc(ui->list, at, radius - 3, 4, 0, 2 * PI * (left_s - floorf(left_s)), COLOUR_GOLD);
    draw2d_text(ui->list, at, (Pen){48, COLOUR_GOLD, true, .align = ALIGN_CENTRE}, "%.0f",
                (double)ceilf(left_s));
}

static float pause_notice(const Ui *ui, float top) {
    const Key key = ui_key_for(ui, CONTROL_VOTES);
    char detail[256];
    text_format(detail, sizeof detail,
                ui->snapshot->traits.watching ? tr("The players have voted for a pause.")
                : key ? tr("Nothing moves until a vote to play on. %s calls one.")
                      : tr("Nothing moves until a vote to play on. The menu calls one."),
                key_label(key).text);
    return announce(ui, top, COLOUR_GOLD, tr("Paused"), detail);
}

// Why play does not count, or stands still.
static float round_state(const Ui *ui, float top) {
    const Round *round = &ui->world->round;
    if (ui->world->paused)
        return pause_notice(ui, top);
    if (round->prelude == PRELUDE_WARM_UP && ui->snapshot->traits.shared)
        return announce(ui, top, COLOUR_GOLD, "",
                        tr("Warm-up: nothing counts until everyone has arrived."));
    if (round->prelude == PRELUDE_COUNTDOWN && ui->panel == PANEL_NONE)
        countdown(ui, round->left_s);
    char headline[EVENT_TEXT_BYTES], detail[128];
    if (round->prelude == PRELUDE_COUNTDOWN && ui->panel != PANEL_NONE) {
        text_format(headline, sizeof headline, tr("Get ready: %.0f"), (double)ceilf(round->left_s));
        return announce(ui, top, COLOUR_GOLD, headline, "");
    }
    if (round->over) {
        wording_verdict(round, round->number, headline);
        text_format(detail, sizeof detail, tr("The next begins in %.0f s"),
                    (double)ceilf(round->left_s));
        top = announce(ui, top, COLOUR_GOLD, headline, detail);
    }
    return top;
}

static void announcements(const Ui *ui, float top) {
    const Flash *banner = &ui->cockpit->feed.banner;
    const Mode *mode = mode_of(ui->world->rules);
    const bool alarmed = *ui->bulletin.alarm, wrecked = ui->camera_kind == CAMERA_WRECK;
    const float aim_fade = fading(ui, ui->cockpit->aim_until_ms);
    if (alarmed)
        top = ui_mode_alarm(ui, top);
    else if (aim_fade > 0 && !wrecked && !ui->world->paused)
        top = announce_aim(ui, top, aim_fade, tr(mode->aim));
    top = round_state(ui, top);
    if (wrecked)
        top = obituary(ui, top);
    else if (fading(ui, banner->until_ms) > 0)
        top = announce(ui, top,
                       packed_faded(banner->for_team ? ui_team_colour(banner->team) : COLOUR_GOLD,
                                    fading(ui, banner->until_ms)),
                       banner->text, "");
    if (*ui->snapshot->advice &&
        proceedings_question(&ui->cockpit->proceedings, ui->snapshot) != QUESTION_NEAR_MISS)
        announce(ui, top, COLOUR_GOLD, "", ui->snapshot->advice);
}

// There is little room, so they give way to a question, and to whatever the player has asked for.
static void compact_news(const Ui *ui) {
    const Layout *layout = ui->layout;
    const float question_end = ui_question_end(ui);
    const bool asked = question_end > 0;
    if (ui->panel == PANEL_SPAWN && !asked)
        announcements(ui, box_bottom(layout->visor) + 6);
    if (ui->panel != PANEL_NONE || cockpit_shows_history(ui->cockpit))
        return;
    if (!asked || !layout->upright)
        match_state(ui, layout->match);
    if (ui->cockpit->identified && ui->cockpit->now_ms < ui->cockpit->identified_until_ms)
        return;
    const bool briefing = ui->cockpit->now_ms < ui->cockpit->aim_until_ms;
    const bool busy = asked || briefing || *ui->bulletin.alarm || ui->camera_kind == CAMERA_WRECK;
    const int kills = busy ? 0 : layout->safe.height < 720 ? 1 : 2;
    float top = layout->news.y + (asked ? question_end - box_bottom(layout->visor) : 0);
    if (!busy)
        top = ui_mode_line(ui, (Vec2){layout->news.x, top}, layout->news.width);
    announcements(ui, kill_feed(ui, (Vec2){box_right(layout->news), top + 11}, kills));
}

static void roomy_news(const Ui *ui) {
    const bool narrow = ui_is_narrow(ui);
    match_state(ui, narrow ? (Vec2){24, 64} : (Vec2){50, 24});
    const float feed_end =
        kill_feed(ui, (Vec2){ui->layout->width - (narrow ? 20.0f : 46), narrow ? 62 : 22},
                  narrow ? 3 : FEED_KILLS);
    const float below_visor = LAYOUT_VISOR_HEIGHT + 14;
    const float middle = ui->layout->sight.x;
    float below_match = ui_has_team_scores(ui) || ui->world->rules->time_limit_s ? 84 : below_visor;
    const bool covered = ui->panel == PANEL_MENU || ui->panel == PANEL_SOLO ||
                         ui->panel == PANEL_HOST || ui->panel == PANEL_VOTES ||
                         cockpit_is_score_page(ui->panel);
    if (covered)
        return;
    if (narrow)
        below_match = ui_mode_line(ui, (Vec2){24, below_match}, middle - 24);
    else
        ui_mode_card(ui, (Vec2){50, 44}, fminf(middle - 352, 340), ui_grown(ui, TEXT_BODY + 1));
    announcements(ui, narrow ? fmaxf(feed_end, below_match) : below_visor);
}

void ui_news(const Ui *ui) {
    ui->list->sheet = SHEET_GLASS;
    if (ui->layout->compact)
        compact_news(ui);
    else
        roomy_news(ui);
    const bool driving = ui->camera_kind == CAMERA_TANK || ui->camera_kind == CAMERA_MISSILE;
    if (driving && ui->panel == PANEL_NONE && !cockpit_shows_history(ui->cockpit))
        ui_kit(ui);
    ui->list->sheet = SHEET_PANEL;
    ui_prompts(ui);
    ui->list->sheet = SHEET_FRAME;
}
