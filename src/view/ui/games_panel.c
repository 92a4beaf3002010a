// The games on the LAN, and the other ways to play.
#include "view/ui/parts.h"

#include "base/text.h"

enum { ROWS = 5 };
#define ROW_HEIGHT 52.0f

static void describe(const Listing *listing, Buffer *title, Buffer *terms) {
    const GameSpec *spec = &listing->spec;
    if (spec->kind == GAME_PUBLIC)
        buffer_printf(title, tr("Game \u201c%s\u201d"), spec->key);
    else
        buffer_printf(title, "%s",
                      spec->kind == GAME_OPEN ? tr("The open game") : tr("A private game"));
    if (listing->locked)
        buffer_printf(terms, "%s", tr("needs its key"));
    else
        buffer_printf(terms, tr("%s arena, %s rules"), spec->arena.title, spec->rules.title);
    if (!listing->locked && spec->fast)
        buffer_printf(terms, ", %s", tr("fast"));
    if (!listing->locked && spec->noflag)
        buffer_printf(terms, ", %s", tr("no flags"));
}

static void listing_row(const Ui *ui, Box box, const Listing *listing) {
    Buffer title = {0}, terms = {0};
    describe(listing, &title, &terms);
    ui_button_face(ui, (Button){box, CHOICE_JOIN, listing->id}, false);
    const float left = box.x + 12, right = box_right(box) - 12, half = box.width / 2 - 16;
    draw2d_text(ui->list, (Vec2){left, box.y + 15},
                (Pen){TEXT_BODY + 1, COLOUR_TEXT, true, .room = box.width - 220}, "%s",
                buffer_text(&title));
    draw2d_text(
        ui->list, (Vec2){right, box.y + 15},
        (Pen){TEXT_BODY, listing->joined ? COLOUR_GO : COLOUR_GOLD, true, ALIGN_RIGHT, 190},
        listing->joined
            ? tr_count("You are here: %d player", "You are here: %d players", listing->player_count)
            : tr_count("Join %d player", "Join %d players", listing->player_count),
        listing->player_count);
    draw2d_text(ui->list, (Vec2){left, box.y + 34}, (Pen){TEXT_SMALL, COLOUR_DIM, .room = half},
                "%s", listing->names);
    draw2d_text(ui->list, (Vec2){right, box.y + 34},
                (Pen){TEXT_SMALL, COLOUR_DIM, false, ALIGN_RIGHT, half}, "%s", buffer_text(&terms));
    buffer_free(&title);
    buffer_free(&terms);
}

static void ask_for_key(const Ui *ui) {
    const bool starting = ui->cockpit->line.purpose == LINE_NEW_KEY;
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 560, 158),
                                starting ? tr("Start a game") : tr("Join a private game"), false);
    const bool trying = ui->cockpit->joining_until_ms > 0;
    const bool refused = !trying && *ui->cockpit->refusal;
    draw2d_text(ui->list, (Vec2){inside.x, inside.y + 10},
                (Pen){TEXT_BODY, refused ? COLOUR_ALARM : COLOUR_DIM, .room = inside.width}, "%s",
                starting  ? tr("Name it. Everyone on the LAN will see it in their list.")
                : trying  ? tr("Trying the key\u2026")
                : refused ? ui->cockpit->refusal
                          : tr("Type the key that its players gave you."));
    ui_typing(ui, (Box){inside.x, inside.y + 26, inside.width, 32});
    Box box = {box_right(inside) - 140, box_bottom(inside) - 26, 140, 30};
    // The line has its own keys, however the controls are bound.
    ui_button(ui, (Button){box, .choice = CHOICE_ENTER_LINE}, false,
              ui_has_pad(ui) ? KEY_PAD_A : KEY_RETURN, starting ? tr("Start") : tr("Join"));
    box.x -= 148;
    ui_button(ui, (Button){box, CHOICE_CONTROL, CONTROL_ESCAPE}, false,
              ui_has_pad(ui) ? KEY_PAD_B : KEY_ESCAPE, tr("Back"));
}

static void ways_to_play(const Ui *ui, Box row) {
    const bool solo = !ui->snapshot->traits.shared;
    char robots[64];
    text_format(robots, sizeof robots,
                tr_count("Add %d robot", "Add %d robots", COCKPIT_ROBOTS_AT_ONCE),
                COCKPIT_ROBOTS_AT_ONCE);
    const struct {
        Choice choice;
        const char *name;
    } ways[] = {
        {CHOICE_CONTROL, ui->snapshot->traits.watching ? tr("Watch here") : tr("Play here")},
        {CHOICE_START, tr("Start a game")},
        {solo ? CHOICE_LAN : CHOICE_ROBOTS, solo ? tr("Go to the LAN") : robots},
        {CHOICE_SOLO, tr("Play solo")}};
    const int count = COUNT(ways) - solo;
    const float gap = 8;
    Box box = {row.x, row.y, (row.width + gap) / (float)count - gap, row.height};
    for (int i = 0; i < count; i++, box.x += box.width + gap)
        ui_button(ui, (Button){box, ways[i].choice, CONTROL_ESCAPE}, false, KEY_NONE, ways[i].name);
}

void ui_games_panel(const Ui *ui) {
    const Snapshot *snapshot = ui->snapshot;
    if (ui->cockpit->line.purpose != LINE_CLOSED) {
        ask_for_key(ui);
        return;
    }
    const int count = snapshot->listing_count, shown = min_int(count, ROWS);
    const int first = clamp_int(ui->cockpit->scroll, 0, count - shown);
    // Its top stays put as games come and go, and so do the buttons there.
    Box box = layout_panel(ui->layout, 660, 300);
    box.y = fmaxf(box.y, 156); // under any advice
    box.height = 146 + ROW_HEIGHT * (float)max_int(shown, 1);
    const Box inside = ui_panel(ui, box, "bz", false);
    draw2d_text(ui->list, (Vec2){box_right(inside), box.y + 24},
                (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                ui_has_pad(ui) ? tr("Use the pad and %s") : tr("Click, or use the arrows and %s"),
                key_name(ui_key_for(ui, CONTROL_CONFIRM)).text);
    ways_to_play(ui, (Box){inside.x, inside.y + 4, inside.width, 44});

    const float top = inside.y + 84;
    draw2d_text(ui->list, (Vec2){inside.x, top - 15}, (Pen){TEXT_BODY, COLOUR_GOLD, .bold = true},
                "%s", tr("Games on the LAN"));
    if (shown < count)
        draw2d_text(ui->list, (Vec2){box_right(inside), top - 15},
                    (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                    tr("%d to %d of %d; scroll for more"), first + 1, first + shown, count);
    if (count == 0)
        draw2d_text(
            ui->list, (Vec2){inside.x, top + 16}, (Pen){TEXT_BODY, .colour = COLOUR_DIM}, "%s",
            !snapshot->traits.shared ? tr("A solo game does not listen to the network.")
                                     : tr("None heard yet. They appear here as they start."));
    for (int i = 0; i < shown; i++)
        listing_row(ui, (Box){inside.x, top + ROW_HEIGHT * (float)i, inside.width, ROW_HEIGHT - 4},
                    &snapshot->listings[first + i]);
    ui->targets->last_scroll = count - shown;
}
