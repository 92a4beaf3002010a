// Both ends of a link: the gate that gives one out, and the question that takes one.
#include "view/ui/parts.h"

#include "base/text.h"

static bool has_link(const Snapshot *snapshot) {
    return *snapshot->invite.link.text;
}

static bool is_closed(const Snapshot *snapshot) {
    return snapshot->invite.state == INVITE_CLOSED;
}

static bool is_ours(const Snapshot *snapshot) {
    return snapshot->invite.state == INVITE_OPENING || snapshot->invite.state == INVITE_OPEN;
}

static const MenuRow ways[] = {
    {TR_LATER("Copy the link"), CHOICE_COPY_LINK, 0, has_link},
    {TR_LATER("Open a gate"), CHOICE_INVITE, 1, is_closed},
    {TR_LATER("Back"), CHOICE_PANEL, PANEL_NONE, NULL},
    {TR_LATER("Close the gate"), CHOICE_INVITE, 0, is_ours},
};

static void word_state(const InviteStatus *invite, char out[EVENT_TEXT_BYTES]) {
    if (invite->state == INVITE_OPEN)
        text_format(out, EVENT_TEXT_BYTES,
                    tr_count("Your gate is open, with %d guest.",
                             "Your gate is open, with %d guests.", invite->guests),
                    invite->guests);
    else
        text_format(out, EVENT_TEXT_BYTES, "%s",
                    invite->state == INVITE_AS_GUEST  ? tr("You came by this link.")
                    : invite->state == INVITE_OPENING ? tr("Opening your gate\u2026")
                                                      : tr("Your gate is closed."));
}

static const char *remark(const Snapshot *snapshot) {
    if (!has_link(snapshot))
        return tr("A gate lets in friends whose network does not carry this game.");
    return snapshot->game.spec.kind == GAME_PRIVATE
               ? tr("Friends paste it into the front screen of bz. They need the game's key too.")
               : tr("Friends paste it into the front screen of bz. Whoever has it can join.");
}

void ui_invite_panel(const Ui *ui) {
    const InviteStatus *invite = &ui->snapshot->invite;
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 700, 280), tr("Invite friends"), false);
    const Box well = {inside.x, inside.y + 28, inside.width, 48};
    const Pen link = {TEXT_LARGE + 4, COLOUR_GOLD, true, ALIGN_CENTRE, well.width - 20};
    const bool troubled = *invite->trouble.text;
    char state[EVENT_TEXT_BYTES];
    word_state(invite, state);
    draw2d_text(ui->list, (Vec2){inside.x, inside.y + 10},
                (Pen){TEXT_BODY, COLOUR_TEXT, .room = inside.width}, "%s", state);
    ui_screen(ui, well);
    draw2d_text(ui->list, box_centre(well), draw_list_shrunk(ui->list, link, invite->link.text),
                "%s", invite->link.text);
    ui_paragraph(ui, (Vec2){inside.x, box_bottom(well) + 20},
                 (Pen){TEXT_BODY, troubled ? COLOUR_ALARM : COLOUR_DIM, .room = inside.width},
                 troubled ? invite->trouble.text : remark(ui->snapshot));
    ui_menu_bar(ui, (Box){inside.x, box_bottom(inside) - 38, inside.width, 40}, ways, COUNT(ways));
}

void ui_link_panel(const Ui *ui) {
    ui_line_question(ui, tr("Join by a link"), tr("Type the link, or paste it with Ctrl+V."),
                     tr("Join"));
}
