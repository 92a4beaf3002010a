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
    if (cockpit_situation(ui->cockpit, ui->snapshot) != IN_MENU || ui_has_touch(ui))
        ui_control_button(ui, box, false, control, text);
    else if (key != KEY_NONE && !ui_has_pad(ui))
        draw2d_text(ui->list, (Vec2){at.x + ui_key(ui, at, key) + 7, at.y},
                    (Pen){TEXT_BODY, COLOUR_TEXT, .bold = true}, "%s", text);
}

static float button_width(const Ui *ui) {
    return 54 + fmaxf(ui_key_width(ui, ui_key_for(ui, CONTROL_YES)),
                      ui_key_width(ui, ui_key_for(ui, CONTROL_NO)));
}

// Returns the width that they take.
static float answers(const Ui *ui, Box box, const Banner *banner) {
    if (!banner->asks)
        return 8 + draw2d_text(ui->list, (Vec2){box_right(box) - 14, box_centre(box).y},
                               (Pen){TEXT_BODY, COLOUR_DIM, true, ALIGN_RIGHT, 170}, "%s",
                               banner->answer);
    const float width = button_width(ui);
    Box button = {box_right(box) - 2 * width - 14, box.y + 7, width, ui_reach(ui, 32)};
    answer_button(ui, button, CONTROL_YES, tr("Yes"));
    button.x += width + 6;
    answer_button(ui, button, CONTROL_NO, tr("No"));
    return 2 * width + 6;
}

static bool find_banner(const Ui *ui, Banner *out) {
    const Snapshot *snapshot = ui->snapshot;
    if (!snapshot->vote.open &&
        proceedings_question(&ui->cockpit->proceedings, snapshot) == QUESTION_NONE)
        return false;
    *out = snapshot->vote.open ? of_vote(&snapshot->vote) : of_near_miss(snapshot);
    return true;
}

// In a compact layout the words wrap, and the banner is as tall as they need.
typedef struct {
    Box box;
    Pen question, detail;
    float detail_y;
} Wrapping;

static Wrapping wrap(const Ui *ui, const Banner *banner) {
    Box box = ui->layout->banner;
    const float room = box.width - 24 - (banner->asks ? 2 * button_width(ui) + 8 : 0);
    const Pen question = {TEXT_BODY, COLOUR_GOLD, true, .room = room};
    const Pen detail = {TEXT_SMALL, COLOUR_TEXT, .room = room};
    const float above = ui_row_height(question) * (float)ui_rows(ui, question, banner->question);
    const float below = ui_row_height(detail) * (float)ui_rows(ui, detail, banner->detail);
    box.height = fmaxf(LAYOUT_FINGER + 16, above + below + 14);
    return (Wrapping){box, question, detail, box.y + above + 14};
}

float ui_question_end(const Ui *ui) {
    Banner banner;
    if (!find_banner(ui, &banner))
        return 0;
    return ui->layout->compact ? box_bottom(wrap(ui, &banner).box) : BANNER_HEIGHT;
}

static void ground(const Ui *ui, Box box, const Banner *banner) {
    const PackedColour rim = banner->asks ? COLOUR_GOLD : COLOUR_EDGE;
    draw2d_plate(ui->list, box, 7, rim, rim);
    draw2d_plate(ui->list, box_inset(box, 2), 6, COLOUR_PANEL, COLOUR_PANEL);
    draw2d_fill(ui->list,
                (Box){box.x + 8, box_bottom(box) - 6, (box.width - 16) * banner->time_share, 3},
                COLOUR_FIELD);
}

static void compact_banner(const Ui *ui, const Banner *banner) {
    const Wrapping wrapping = wrap(ui, banner);
    const Box box = wrapping.box;
    ground(ui, box, banner);
    if (banner->asks)
        answers(ui, box, banner);
    ui_paragraph(ui, (Vec2){box.x + 10, box.y + 15}, wrapping.question, banner->question);
    ui_paragraph(ui, (Vec2){box.x + 10, wrapping.detail_y}, wrapping.detail, banner->detail);
}

bool ui_question_banner(const Ui *ui) {
    const Layout *layout = ui->layout;
    Banner banner;
    if (!find_banner(ui, &banner))
        return false;
    if (layout->compact) {
        compact_banner(ui, &banner);
        return true;
    }
    const float width = ui_is_narrow(ui) ? 720 : clamp_float(layout->width - 600, 580, 720);
    const Box box = {layout->sight.x - width / 2, 0, width, BANNER_HEIGHT};
    ground(ui, box, &banner);
    const float room = width - answers(ui, box, &banner) - 30;
    draw2d_text(ui->list, (Vec2){box.x + 14, box.y + 14},
                (Pen){TEXT_BODY + 2, COLOUR_GOLD, true, .room = room}, "%s", banner.question);
    draw2d_text(ui->list, (Vec2){box.x + 14, box.y + 32},
                (Pen){TEXT_SMALL, COLOUR_TEXT, .room = room}, "%s", banner.detail);
    return true;
}
