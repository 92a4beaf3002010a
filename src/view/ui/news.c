// Words over the world: the state of the match, the kill feed, announcements and prompts.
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
    const bool timed =
        world->rules->time_limit_s > 0 && !world->round.over && !world->round.prelude;
    // A phone on its side has room for it only in a column.
    const bool stacked = ui->layout->compact && !ui->layout->upright && world->flags_out && timed;
    const float width = (world->flags_out ? 150.0f : 0) + (timed && !stacked ? 62.0f : 0);
    if (width == 0)
        return;
    draw2d_box(ui->list, (Box){at.x, at.y - 14, width + 6, stacked ? 50 : 28}, 6, COLOUR_SMOKE);
    for (Team team = TEAM_RED; world->flags_out && team <= TEAM_BLUE; team++, at.x += 75) {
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

static void weapon_sign(const Ui *ui, Vec2 at, Weapon weapon, PackedColour colour) {
    if (weapon == WEAPON_MINE) {
        for (int i = 0; i < 4; i++)
            draw2d_line(ui->list, dial_point(at, 6, PI / 4 * (float)i),
                        dial_point(at, -6, PI / 4 * (float)i), 1.5f, colour);
        draw2d_disc(ui->list, at, 4, colour);
        return;
    }
    const float bend = weapon == WEAPON_GUIDED ? 5 : 0;
    draw2d_line(ui->list, (Vec2){at.x - 9, at.y + bend}, (Vec2){at.x - 3, at.y}, 2, colour);
    draw2d_line(ui->list, (Vec2){at.x - 3, at.y}, (Vec2){at.x + 3, at.y}, 2, colour);
    ui_arrow(ui, (Vec2){at.x + 5, at.y}, (Vec2){1, 0}, 4, colour);
}

void ui_kill_row(const Ui *ui, Vec2 right, const Kill *kill, float size, float fade) {
    const Who *both[] = {&kill->killer, &kill->victim};
    const float height = fmaxf(22, 1.1f * size + 4);
    Pen pen = {size, .bold = true, .room = 7.8f * size};
    float widths[2];
    for (int i = 0; i < 2; i++)
        widths[i] = fminf(draw_list_measure(ui->list, pen, both[i]->label), pen.room);
    const float width = widths[0] + widths[1] + 76;
    const bool mine = kill->killer.id == ui->subject->id || kill->victim.id == ui->subject->id;
    draw2d_box(ui->list, (Box){right.x - width, right.y - height / 2, width, height}, 5,
               packed_faded(COLOUR_SMOKE, fade));
    float x = right.x - width + 12;
    weapon_sign(ui, (Vec2){x + widths[0] + 24, right.y}, kill->weapon,
                packed_faded(mine ? COLOUR_GOLD : COLOUR_DIM, fade));
    for (int i = 0; i < 2; x += widths[i++] + 48) {
        pen.colour = packed_faded(ui_team_colour(both[i]->team), fade);
        ui_team_sign(ui, (Vec2){x, right.y}, 4, both[i]->team, pen.colour);
        draw2d_text(ui->list, (Vec2){x + 9, right.y}, pen, "%s", both[i]->label);
    }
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

static float obituary(const Ui *ui, float top) {
    static const char *const sides[] = {TR_LATER("It came from ahead, %.0f m away."),
                                        TR_LATER("It came from ahead on the left, %.0f m away."),
                                        TR_LATER("It came from the left, %.0f m away."),
                                        TR_LATER("It came from behind on the left, %.0f m away."),
                                        TR_LATER("It came from behind, %.0f m away."),
                                        TR_LATER("It came from behind on the right, %.0f m away."),
                                        TR_LATER("It came from the right, %.0f m away."),
                                        TR_LATER("It came from ahead on the right, %.0f m away.")};
    const Event *death = &ui->cockpit->rig.death;
    const Vec2 shot = vec_sub(death->from, death->pose.at);
    const long side = lroundf(angle_wrap(vec_angle(shot) - death->pose.heading_rad) / (PI / 4));
    char headline[192], source[128] = "", detail[256];
    text_format(headline, sizeof headline, tr("Destroyed by %s"), death->killer.label);
    if (death->weapon != WEAPON_MINE)
        text_format(source, sizeof source, tr(sides[(side + 8) % 8]), (double)vec_length(shot));
    text_format(detail, sizeof detail, "%s%s%s",
                death->weapon == WEAPON_MINE     ? tr("You hit a mine.")
                : death->weapon == WEAPON_GUIDED ? tr("A guided missile hit you.")
                                                 : tr("A missile hit you."),
                *source ? " " : "", source);
    return announce(ui, top, ui_team_colour(death->killer.team), headline, detail);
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
    top = round_state(ui, top);
    if (ui->camera_kind == CAMERA_WRECK)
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

typedef struct {
    Control control;
    const char *text;
} Prompt;

static Prompt hint_prompt(const Ui *ui) {
    const bool arrows = ui_key_for(ui, CONTROL_LEFT) == KEY_LEFT;
    const Prompt steering[] = {
        [DEVICE_KEYBOARD] = {CONTROL_FORWARD, arrows ? tr("drives forward, and the arrows turn")
                                                     : tr("drives forward")},
        [DEVICE_MOUSE] = {CONTROL_NONE, tr("Move the pointer in the yellow circle to drive")},
        [DEVICE_PAD] = {CONTROL_NONE, tr("Push the left stick to drive")},
        [DEVICE_TOUCH] = {CONTROL_NONE, tr("Slide your left thumb to drive")}};
    const Prompt prompts[] = {
        [HINT_STEER] = steering[ui_has_pad(ui) ? DEVICE_PAD : ui->cockpit->steering.device],
        [HINT_FIRE] = {CONTROL_FIRE, tr("fires at what is under the cross")},
        [HINT_RELOAD] = {CONTROL_NONE, tr("Reloading: keep moving until the ring closes")},
        [HINT_HELP] = {CONTROL_HELP,
                       ui_has_touch(ui) ? tr("has every other action") : tr("shows every key")},
        [HINT_NONE] = {CONTROL_NONE, NULL}};
    return prompts[ui->snapshot->autopilot ? HINT_NONE : hints_due(&ui->cockpit->hints, ui->world)];
}

// What is worth doing on this spot.
static Prompt driving_prompt(const Ui *ui) {
    const World *world = ui->world;
    const Player *me = ui->subject;
    const Flag *flag = &world->flags[team_opponent(me->team)];
    if (ui->camera_kind == CAMERA_MISSILE)
        return (Prompt){CONTROL_GUIDED, tr("lets go of the missile")};
    if (world->flags_out && team_has_flag(me->team)) {
        if (flag->carrier == me->id && arena_in_base(world->arena, me->team, ui->pose.at))
            return (Prompt){CONTROL_DROP_FLAG, tr("captures the flag")};
        if (flag->carrier == me->id)
            return (Prompt){CONTROL_NONE, tr("You have the flag: take it to your base")};
        if (!flag->carrier && vec_distance(flag->at, ui->pose.at) <= world->rules->flag_reach_m)
            return (Prompt){CONTROL_GRAB_FLAG, tr("takes the flag")};
    }
    return hint_prompt(ui);
}

static void prompt(const Ui *ui) {
    const Cockpit *cockpit = ui->cockpit;
    const Vec2 at = ui->layout->prompt;
    const bool driving = ui->camera_kind == CAMERA_TANK || ui->camera_kind == CAMERA_MISSILE;
    const bool has_room = ui->panel == PANEL_NONE && !cockpit_shows_history(cockpit);
    if (cockpit->now_ms < cockpit->toast.until_ms) {
        ui_prompt(ui, has_room ? at : (Vec2){at.x, box_bottom(ui->layout->safe) - 22}, CONTROL_NONE,
                  cockpit->toast.text);
    } else if (has_room && cockpit->steers && !ui_has_pad(ui) &&
               cockpit->steering.device == DEVICE_MOUSE && cockpit->steering.grip == GRIP_ASTRAY) {
        ui_prompt(ui, at, CONTROL_NONE, tr("Bring the pointer to the cross to drive"));
    } else if (driving && has_room && !ui->snapshot->traits.watching && !ui->world->paused &&
               ui->world->round.prelude != PRELUDE_COUNTDOWN) {
        const Prompt due = driving_prompt(ui);
        if (due.text)
            ui_prompt(ui, at, due.control, due.text);
    }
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
    const int kills = asked || ui->camera_kind == CAMERA_WRECK ? 0
                      : layout->safe.height < 720              ? 1
                                                               : 2;
    const float top = layout->news.y + (asked ? question_end - box_bottom(layout->visor) : 0);
    announcements(ui, kill_feed(ui, (Vec2){box_right(layout->news), top + 11}, kills));
}

static void roomy_news(const Ui *ui) {
    const bool narrow = ui_is_narrow(ui);
    match_state(ui, narrow ? (Vec2){24, 64} : (Vec2){50, 24});
    const float feed_end =
        kill_feed(ui, (Vec2){ui->layout->width - (narrow ? 20.0f : 46), narrow ? 62 : 22},
                  narrow ? 3 : FEED_KILLS);
    const float below_visor = LAYOUT_VISOR_HEIGHT + 14;
    const float below_match = ui->world->flags_out || ui->world->rules->time_limit_s ? 84 : 0;
    const bool covered = ui->panel == PANEL_MENU || ui->panel == PANEL_SOLO ||
                         ui->panel == PANEL_HOST || ui->panel == PANEL_VOTES ||
                         cockpit_is_score_page(ui->panel);
    if (!covered)
        announcements(ui, narrow ? fmaxf(fmaxf(feed_end, below_match), below_visor) : below_visor);
}

void ui_news(const Ui *ui) {
    ui->list->sheet = SHEET_GLASS;
    if (ui->layout->compact)
        compact_news(ui);
    else
        roomy_news(ui);
    ui->list->sheet = SHEET_PANEL;
    prompt(ui);
    ui->list->sheet = SHEET_FRAME;
}
