// The games on the LAN, and the other ways to play.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/wording.h"

enum { ROWS = 5 };
#define ROW_HEIGHT 52.0f

static bool at_front(const Snapshot *snapshot) {
    return snapshot->traits.front;
}

static bool in_game(const Snapshot *snapshot) {
    return !snapshot->traits.front;
}

static bool playing(const Snapshot *snapshot) {
    return !snapshot->traits.watching;
}

static bool watching(const Snapshot *snapshot) {
    return in_game(snapshot) && snapshot->traits.watching;
}

static bool on_lan(const Snapshot *snapshot) {
    return snapshot->traits.shared;
}

static bool off_lan(const Snapshot *snapshot) {
    return in_game(snapshot) && !snapshot->traits.shared;
}

static bool has_lan(const Snapshot *snapshot) {
    return !snapshot->confined;
}

static bool may_go_to_lan(const Snapshot *snapshot) {
    return off_lan(snapshot) && has_lan(snapshot);
}

_Static_assert(COCKPIT_ROBOTS_AT_ONCE == 3, "a button says so");
static const MenuRow ways[] = {
    {TR_LATER("Play here"), CHOICE_PANEL, PANEL_NONE, playing},
    {TR_LATER("Watch here"), CHOICE_PANEL, PANEL_NONE, watching},
    {TR_LATER("Start a game"), CHOICE_PANEL, PANEL_HOST, has_lan},
    {TR_LATER("Add 3 robots"), CHOICE_ROBOTS, 0, on_lan},
    {TR_LATER("Go to the LAN"), CHOICE_LAN, 0, may_go_to_lan},
    {TR_LATER("Play alone"), CHOICE_PANEL, PANEL_SOLO, on_lan},
    {TR_LATER("Menu"), CHOICE_PANEL, PANEL_MENU, in_game},
    {TR_LATER("Start the open game"), CHOICE_OPEN, 0, at_front},
    {TR_LATER("Back"), CHOICE_PANEL, PANEL_NONE, at_front},
};

static void describe(const Listing *listing, Buffer *title, Buffer *terms) {
    const GameSpec *spec = &listing->spec;
    if (spec->kind == GAME_PUBLIC)
        buffer_printf(title, tr("Game \u201c%s\u201d"), spec->key);
    else
        buffer_printf(title, "%s",
                      spec->kind == GAME_OPEN ? tr("The open game") : tr("A private game"));
    char parts[EVENT_TEXT_BYTES];
    wording_parts(spec, parts);
    buffer_printf(terms, "%s", listing->locked ? tr("needs its key") : parts);
    if (!listing->locked && spec->fast)
        buffer_printf(terms, ", %s", tr("fast"));
    if (!listing->locked && spec->noflag)
        buffer_printf(terms, ", %s", tr("no flags"));
}

void ui_listing(const Ui *ui, Box box, const Listing *listing) {
    Buffer title = {0}, terms = {0};
    describe(listing, &title, &terms);
    const Key key = ui_focus_key(ui);
    ui_button_face(ui, (Button){box, CHOICE_JOIN, listing->id}, false);
    const float left = box.x + 12, right = box_right(box) - 12, half = box.width / 2 - 16;
    const float taken = draw2d_text(
        ui->list, (Vec2){right, box.y + 15},
        (Pen){TEXT_BODY, listing->joined ? COLOUR_GO : COLOUR_GOLD, true, ALIGN_RIGHT, half},
        listing->joined
            ? tr_count("You are here: %d player", "You are here: %d players", listing->player_count)
            : tr_count("Join %d player", "Join %d players", listing->player_count),
        listing->player_count);
    const float room = right - left - taken - 10, key_width = ui_key_width(ui, key);
    const Pen bold = {TEXT_BODY + 1, COLOUR_TEXT, true, .room = room};
    if (draw2d_text(ui->list, (Vec2){left, box.y + 15}, bold, "%s", buffer_text(&title)) +
            key_width <
        room - 6)
        ui_key(ui, (Vec2){left + room + 2 - key_width, box.y + 15}, key);
    // The names have what room the terms leave them.
    const Pen small = {TEXT_SMALL, COLOUR_DIM, false, ALIGN_RIGHT, right - left};
    const float left_over =
        right - left - 12 -
        draw2d_text(ui->list, (Vec2){right, box.y + 34}, small, "%s", buffer_text(&terms));
    if (left_over > 2 * TEXT_SMALL)
        draw2d_cut_text(ui->list, (Vec2){left, box.y + 34},
                        (Pen){TEXT_SMALL, COLOUR_DIM, .room = left_over}, listing->names);
    buffer_free(&title);
    buffer_free(&terms);
}

void ui_line_question(const Ui *ui, const char *title, const char *request, const char *action) {
    const bool compact = ui->layout->compact;
    const float wrapped = compact ? 19 : 0, tall = ui_reach(ui, 30);
    const Box inside = ui_panel(
        ui, layout_panel(ui->layout, 560, (compact ? 132.0f : 128) + wrapped + tall), title, false);
    const bool trying =
        ui->cockpit->line.purpose == LINE_PRIVATE_KEY && ui->cockpit->joining_until_ms > 0;
    const bool refused = !trying && *ui->cockpit->refusal;
    const Pen pen = {TEXT_BODY, refused ? COLOUR_ALARM : COLOUR_DIM, .room = inside.width};
    const char *text = trying    ? tr("Trying the key\u2026")
                       : refused ? ui->cockpit->refusal
                                 : request;
    if (compact && ui_rows(ui, pen, text) == 2)
        ui_paragraph(ui, (Vec2){inside.x, inside.y + 10}, pen, text);
    else
        draw2d_text(ui->list, (Vec2){inside.x, inside.y + 10}, pen, "%s", text);
    ui_typing(ui, (Box){inside.x, inside.y + 26 + wrapped, inside.width, 32});
    Box box = {box_right(inside) - 140, inside.y + 66 + wrapped, 140, tall};
    // The line has its own keys, however the controls are bound.
    ui_button(ui, (Button){box, .choice = CHOICE_ENTER_LINE}, false,
              ui_has_pad(ui) ? KEY_PAD_A : KEY_RETURN, action);
    box.x -= 148;
    ui_button(ui, (Button){box, CHOICE_CONTROL, CONTROL_ESCAPE}, false,
              ui_has_pad(ui) ? KEY_PAD_B : KEY_ESCAPE, tr("Back"));
}

void ui_key_question(const Ui *ui, const char *title, const char *action) {
    ui_line_question(ui, title, tr("Type the key that its players gave you."), action);
}

static const char *why_none(const Snapshot *snapshot) {
    return off_lan(snapshot) && !snapshot->online
               ? tr("A solo game does not listen to the network.")
               : tr("None heard yet. They appear here as they start.");
}

static void fill(const Ui *ui, Box *rest) {
    const Snapshot *snapshot = ui->snapshot;
    ui_menu_flow(ui, rest, ways, COUNT(ways));
    flow_words(ui, rest, TEXT_BODY, COLOUR_GOLD, tr("Games on the LAN"));
    if (snapshot->listing_count == 0)
        flow_words(ui, rest, TEXT_BODY, COLOUR_DIM, why_none(snapshot));
    for (int i = 0; i < snapshot->listing_count; i++)
        ui_listing(ui, flow_take(rest, ROW_HEIGHT - 4), &snapshot->listings[i]);
}

void ui_games_panel(const Ui *ui) {
    const Snapshot *snapshot = ui->snapshot;
    if (ui->cockpit->line.purpose != LINE_CLOSED) {
        ui_key_question(ui, tr("Join a private game"), tr("Join"));
        return;
    }
    if (ui->layout->compact) {
        flow_panel(ui, 740, "bz", true, fill);
        return;
    }
    const int count = snapshot->listing_count, shown = min_int(count, ROWS);
    const int first = clamp_int(ui->cockpit->scroll, 0, count - shown);
    // Its top stays put as games come and go, and so do the buttons there.
    Box box = layout_panel(ui->layout, 740, 300);
    box.y = fmaxf(box.y, 156); // under any advice
    box.height = 146 + ROW_HEIGHT * (float)max_int(shown, 1);
    const Box inside = ui_panel(ui, box, "bz", false);
    draw2d_text(ui->list, (Vec2){box_right(inside), box.y + 24},
                (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                ui_has_pad(ui) ? tr("Use the pad and %s") : tr("Click, or use the arrows and %s"),
                key_label(ui_key_for(ui, CONTROL_CONFIRM)).text);
    ui_menu_bar(ui, (Box){inside.x, inside.y + 4, inside.width, 44}, ways, COUNT(ways));

    const float top = inside.y + 84;
    draw2d_text(ui->list, (Vec2){inside.x, top - 15}, (Pen){TEXT_BODY, COLOUR_GOLD, .bold = true},
                "%s", tr("Games on the LAN"));
    if (shown < count)
        draw2d_text(ui->list, (Vec2){box_right(inside), top - 15},
                    (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                    tr("%d to %d of %d; scroll for more"), first + 1, first + shown, count);
    if (count == 0)
        draw2d_text(ui->list, (Vec2){inside.x, top + 16}, (Pen){TEXT_BODY, .colour = COLOUR_DIM},
                    "%s", why_none(snapshot));
    for (int i = 0; i < shown; i++)
        ui_listing(ui, (Box){inside.x, top + ROW_HEIGHT * (float)i, inside.width, ROW_HEIGHT - 4},
                   &snapshot->listings[first + i]);
    ui->targets->last_scroll = count - shown;
}
