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
    return snapshot->invite.code.side
               ? tr("Friends scan the code, or open the link in a browser or in bz.")
               : tr("Friends open the link in a browser or in bz.");
}

static const char *who_may_join(const Snapshot *snapshot) {
    if (!has_link(snapshot))
        return "";
    return snapshot->game.spec.kind == GAME_PRIVATE ? tr("They need the game's key too.")
                                                    : tr("Whoever has the link can join.");
}

// Returns where it ends.
static float explain(const Ui *ui, Box room) {
    const InviteStatus *invite = &ui->snapshot->invite;
    char state[EVENT_TEXT_BYTES];
    word_state(invite, state);
    const struct {
        PackedColour colour;
        const char *text;
    } paragraphs[] = {{COLOUR_TEXT, state},
                      {COLOUR_DIM, remark(ui->snapshot)},
                      {COLOUR_DIM, who_may_join(ui->snapshot)},
                      {COLOUR_ALARM, invite->trouble.text}};
    Vec2 at = {room.x, room.y + 10};
    for (int i = 0; i < COUNT(paragraphs); i++) {
        const Pen pen = {TEXT_BODY, paragraphs[i].colour, .room = room.width};
        if (*paragraphs[i].text)
            at.y += ui_row_height(pen) * (float)ui_paragraph(ui, at, pen, paragraphs[i].text) + 12;
    }
    return at.y - 22;
}

static void fill(const Ui *ui, Box *rest) {
    const InviteStatus *invite = &ui->snapshot->invite;
    const float side = invite->code.side ? 200 : 0, top = rest->y;
    Box beside = *rest;
    if (side > 0 && ui->layout->slim) {
        ui_qr_code(ui, box_around(box_centre(flow_take(&beside, side)), side, side), &invite->code);
    } else if (side > 0) {
        ui_qr_code(ui, (Box){box_right(beside) - side, top, side, side}, &invite->code);
        beside.width -= side + 14;
    }
    flow_words(ui, &beside, TEXT_BODY, COLOUR_GOLD, invite->link.text);
    flow_take(rest, fmaxf(side, explain(ui, beside) - top));
    ui_menu_flow(ui, rest, ways, COUNT(ways));
}

void ui_invite_panel(const Ui *ui) {
    if (ui->layout->compact) {
        flow_panel(ui, 700, tr("Invite friends"), true, fill);
        return;
    }
    const InviteStatus *invite = &ui->snapshot->invite;
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 700, 440), tr("Invite friends"), false);
    const Box bar = {inside.x, box_bottom(inside) - 38, inside.width, 40};
    const Box well = {inside.x, bar.y - 60, inside.width, 48};
    const float side = well.y - 12 - inside.y;
    const Pen link = {TEXT_LARGE + 4, COLOUR_GOLD, true, ALIGN_CENTRE, well.width - 20};
    Box words = {inside.x, inside.y, inside.width, side};
    if (invite->code.side) {
        ui_qr_code(ui, (Box){box_right(inside) - side, inside.y, side, side}, &invite->code);
        words.width -= side + 20;
    }
    explain(ui, words);
    ui_screen(ui, well);
    draw2d_text(ui->list, box_centre(well), draw_list_shrunk(ui->list, link, invite->link.text),
                "%s", invite->link.text);
    ui_menu_bar(ui, bar, ways, COUNT(ways));
}

void ui_link_panel(const Ui *ui) {
    ui_line_question(ui, tr("Join by a link"), tr("Type the link, or paste it with Ctrl+V."),
                     tr("Join"));
}
