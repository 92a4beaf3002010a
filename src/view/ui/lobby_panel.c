// What -join and a link show until they have heard their game, and have fetched the arena and the
// rules.
#include "view/ui/parts.h"

#include "base/text.h"

static bool on_lan(const Snapshot *snapshot) {
    return snapshot->invite.state != INVITE_AS_GUEST;
}

static bool at_gate(const Snapshot *snapshot) {
    return !on_lan(snapshot);
}

static bool may_go_to_front(const Snapshot *snapshot) {
    return at_gate(snapshot) && !snapshot->confined;
}

static bool lacks_key(const Snapshot *snapshot) {
    return snapshot->joining == JOINING_LACKS_KEY;
}

static bool may_try_another(const Snapshot *snapshot) {
    return may_go_to_front(snapshot) && !lacks_key(snapshot);
}

static const MenuRow ways[] = {
    {TR_LATER("Games on the LAN"), CHOICE_PANEL, PANEL_GAMES, on_lan},
    {TR_LATER("Start a game"), CHOICE_PANEL, PANEL_HOST, on_lan},
    {TR_LATER("Type the key"), CHOICE_GATE_KEY, 0, lacks_key},
    {TR_LATER("Join by a link"), CHOICE_PANEL, PANEL_LINK, may_try_another},
    {TR_LATER("Front screen"), CHOICE_FRONT, 0, may_go_to_front},
    {TR_LATER("Quit"), CHOICE_QUIT, 0, NULL},
};

static void word_title(const Snapshot *snapshot, char out[EVENT_TEXT_BYTES]) {
    const GameSpec *spec = &snapshot->game.spec;
    if (snapshot->joining == JOINING_SEEKS && spec->kind == GAME_PUBLIC)
        text_format(out, EVENT_TEXT_BYTES, tr("Looking for the game \u201c%s\u201d\u2026"),
                    spec->key);
    else
        text_format(out, EVENT_TEXT_BYTES, "%s",
                    snapshot->joining == JOINING_SEEKS     ? tr("Looking for the game\u2026")
                    : snapshot->joining == JOINING_FETCHES ? tr("Joining the game\u2026")
                                                           : tr("The game could not be joined"));
}

static const char *explanation(const Ui *ui) {
    const Snapshot *snapshot = ui->snapshot;
    const FeedEntry *news = feed_entry(&ui->cockpit->feed, 0);
    if (snapshot->joining != JOINING_SEEKS && news)
        return news->text;
    return *snapshot->advice ? snapshot->advice : tr("You enter it as soon as it is heard.");
}

static void fill(const Ui *ui, Box *rest) {
    flow_words(ui, rest, TEXT_BODY, COLOUR_TEXT, explanation(ui));
    ui_menu_flow(ui, rest, ways, COUNT(ways));
}

void ui_lobby_panel(const Ui *ui) {
    char title[EVENT_TEXT_BYTES];
    word_title(ui->snapshot, title);
    if (ui->layout->compact) {
        flow_panel(ui, 640, title, false, fill);
        return;
    }
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 640, 200), title, false);
    ui_paragraph(ui, (Vec2){inside.x, inside.y + 14},
                 (Pen){TEXT_BODY, COLOUR_TEXT, .room = inside.width}, explanation(ui));
    ui_menu_bar(ui, (Box){inside.x, box_bottom(inside) - 38, inside.width, 40}, ways, COUNT(ways));
}
