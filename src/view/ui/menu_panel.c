// The menu during a game.
#include "view/ui/parts.h"

static bool has_front(const Snapshot *snapshot) {
    return !snapshot->confined;
}

static bool has_lan(const Snapshot *snapshot) {
    return !snapshot->traits.has_timeline && !snapshot->confined;
}

static bool is_shared(const Snapshot *snapshot) {
    return snapshot->traits.shared;
}

static bool has_a_vote(const Snapshot *snapshot) {
    return snapshot->traits.shared && !snapshot->traits.watching;
}

static const MenuRow rows[] = {
    {TR_LATER("Back to the game"), CHOICE_PANEL, PANEL_NONE, NULL},
    {TR_LATER("Call a vote"), CHOICE_PANEL, PANEL_VOTES, has_a_vote},
    {TR_LATER("Standings"), CHOICE_PANEL, PANEL_STANDINGS, is_shared},
    {TR_LATER("Settings"), CHOICE_PANEL, PANEL_SETTINGS, NULL},
    {TR_LATER("Controls"), CHOICE_PANEL, PANEL_HELP, NULL},
    {TR_LATER("Invite friends"), CHOICE_INVITE, 1, is_shared},
    {TR_LATER("Games on the LAN"), CHOICE_PANEL, PANEL_GAMES, has_lan},
    {TR_LATER("Start a game"), CHOICE_PANEL, PANEL_HOST, has_lan},
    {TR_LATER("Leave for the front screen"), CHOICE_FRONT, 0, has_front},
    {TR_LATER("Quit"), CHOICE_QUIT, 0, NULL},
};

static const char *remark(const Snapshot *snapshot) {
    if (snapshot->traits.shared && !snapshot->traits.watching)
        return tr("The game goes on meanwhile.");
    return snapshot->traits.has_levels && !snapshot->solo.over
               ? tr("If you leave, this game is saved.")
               : "";
}

static void fill(const Ui *ui, Box *rest) {
    ui_menu_flow(ui, rest, rows, COUNT(rows));
    flow_words(ui, rest, TEXT_SMALL, COLOUR_DIM, remark(ui->snapshot));
}

void ui_menu_panel(const Ui *ui) {
    if (ui->layout->compact) {
        flow_panel(ui, 640, tr("Menu"), true, fill);
        return;
    }
    const char *words = remark(ui->snapshot);
    const float height = MENU_PITCH * (float)ui_menu_length(ui, rows, COUNT(rows));
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 420, height + (*words ? 88.0f : 66)),
                                tr("Menu"), false);
    ui_menu_column(ui, (Box){inside.x, inside.y + 4, inside.width, height}, rows, COUNT(rows));
    draw2d_text(ui->list, (Vec2){inside.x, inside.y + height + 16},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = inside.width}, "%s", words);
}
