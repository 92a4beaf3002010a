// The banner that takes the compass's place while there is a vote, or another game to join.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/evening/vote.h"
#include "session/wording.h"

#define BANNER_HEIGHT 48.0f

typedef struct {
    char question[EVENT_TEXT_BYTES], detail[EVENT_TEXT_BYTES];
    float time_share; // that is left
    bool asks;
    const char *answer; // the player's, once it is given
} Banner;

static Banner of_vote(const VoteStatus *vote) {
    Banner banner = {.time_share = vote->left_s * 1000 / VOTE_MS,
                     .asks = vote->asks,
                     .answer = vote->ballot == BALLOT_YES  ? tr("You voted yes.")
                               : vote->ballot == BALLOT_NO ? tr("You voted no.")
                                                           : ""};
    wording_motion(vote->kind, vote->subject, banner.question);
    text_format(banner.detail, sizeof banner.detail,
                tr("%s asks \u00b7 %d yes of %d needed \u00b7 %d no \u00b7 %.0f s left"),
                vote->caller, vote->yes, vote->people / 2 + 1, vote->no,
                (double)ceilf(vote->left_s));
    return banner;
}

static Banner of_near_miss(const Snapshot *snapshot) {
    Banner banner = {.asks = true};
    text_format(banner.question, sizeof banner.question, "%s",
                tr("The others play another game. Join them?"));
    for (const Listing *game = snapshot->listings;
         game < snapshot->listings + snapshot->listing_count; game++)
        if (game->id == snapshot->near_miss)
            text_format(banner.detail, sizeof banner.detail,
                        tr_count("%d player: arena %s, rules %s", "%d players: arena %s, rules %s",
                                 game->player_count),
                        game->player_count, game->spec.arena.title, game->spec.rules.title);
    return banner;
}

// A menu has the pointer and the pad to itself, so over one it is only the picture of a key.
static void answer_button(const Ui *ui, Box box, Control control, const char *text) {
    const Key key = ui_key_for(ui, control);
    const Vec2 at = {box.x + 8, box_centre(box).y};
    if (cockpit_situation(ui->cockpit, ui->snapshot) != IN_MENU)
        ui_control_button(ui, box, false, control, text);
    else if (key != KEY_NONE && !ui_has_pad(ui))
        draw2d_text(ui->list, (Vec2){at.x + ui_key(ui, at, key) + 7, at.y},
                    (Pen){TEXT_BODY, COLOUR_TEXT, .bold = true}, "%s", text);
}

// Returns the width that they take.
static float answers(const Ui *ui, Box box, const Banner *banner) {
    if (!banner->asks)
        return 8 + draw2d_text(ui->list, (Vec2){box_right(box) - 14, box_centre(box).y},
                               (Pen){TEXT_BODY, COLOUR_DIM, true, ALIGN_RIGHT, 170}, "%s",
                               banner->answer);
    const float width = 54 + fmaxf(ui_key_width(ui, ui_key_for(ui, CONTROL_YES)),
                                   ui_key_width(ui, ui_key_for(ui, CONTROL_NO)));
    Box button = {box_right(box) - 2 * width - 14, box.y + 7, width, 32};
    answer_button(ui, button, CONTROL_YES, tr("Yes"));
    button.x += width + 6;
    answer_button(ui, button, CONTROL_NO, tr("No"));
    return 2 * width + 6;
}

bool ui_question_banner(const Ui *ui) {
    const Snapshot *snapshot = ui->snapshot;
    const Layout *layout = ui->layout;
    if (!snapshot->vote.open &&
        proceedings_question(&ui->cockpit->proceedings, snapshot) == QUESTION_NONE)
        return false;
    const Banner banner = snapshot->vote.open ? of_vote(&snapshot->vote) : of_near_miss(snapshot);
    const float width = ui_is_narrow(ui) ? 720 : clamp_float(layout->width - 600, 580, 720);
    const Box box = {layout->sight.x - width / 2, 0, width, BANNER_HEIGHT};
    const PackedColour rim = banner.asks ? COLOUR_GOLD : COLOUR_EDGE;
    draw2d_plate(ui->list, box, 7, rim, rim);
    draw2d_plate(ui->list, box_inset(box, 2), 6, COLOUR_PANEL, COLOUR_PANEL);
    draw2d_fill(ui->list,
                (Box){box.x + 8, box_bottom(box) - 6, (width - 16) * banner.time_share, 3},
                COLOUR_FIELD);
    const float room = width - answers(ui, box, &banner) - 30;
    draw2d_text(ui->list, (Vec2){box.x + 14, box.y + 14},
                (Pen){TEXT_BODY + 2, COLOUR_GOLD, true, .room = room}, "%s", banner.question);
    draw2d_text(ui->list, (Vec2){box.x + 14, box.y + 32},
                (Pen){TEXT_SMALL, COLOUR_TEXT, .room = room}, "%s", banner.detail);
    return true;
}
