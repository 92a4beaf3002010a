// The panels that stand while play has stopped: paused, game over, and out of the game.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/report.h"

#define ROW_HEIGHT 21.0f

// In a menu, the key that confirms belongs to the button with the focus.
static void button(const Ui *ui, Button which, Control control, const char *text) {
    const Key key = control == CONTROL_ESCAPE ? ui_back_key(ui) : ui_key_for(ui, control);
    ui_button(ui, which, false, ui_focus_key(ui) ? ui_focus_key(ui) : key, text);
}

static void buttons(const Ui *ui, Box row, Choice choice, const char *text) {
    const Control control = choice == CHOICE_CONTROL ? CONTROL_PAUSE : CONTROL_NONE;
    Box box = {row.x, row.y, 0.4f * row.width, row.height};
    button(ui, (Button){box, choice, control}, control, text);
    box = (Box){box_right(box) + 8, box.y, 0.3f * row.width - 8, box.height};
    button(ui, (Button){box, CHOICE_CONTROL, CONTROL_GAMES}, CONTROL_GAMES, tr("Games"));
    box.x += box.width + 8;
    button(ui, (Button){box, CHOICE_CONTROL, CONTROL_ESCAPE}, CONTROL_ESCAPE,
           cockpit_has_menu(ui->cockpit) ? tr("Menu") : tr("Exit"));
}

static Box foot_of(Box inside) {
    return (Box){inside.x, box_bottom(inside) - 36, inside.width, 38};
}

static void top_score(const Ui *ui, Box row, int place, const TopScore *score) {
    const bool own = place == ui->snapshot->solo.place;
    const float y = box_centre(row).y;
    const Pen dim = {TEXT_BODY, own ? COLOUR_GOLD : COLOUR_DIM, .align = ALIGN_RIGHT};
    Pen bold = {TEXT_BODY, own ? COLOUR_GOLD : COLOUR_TEXT, true, .room = 140};
    if (own)
        draw2d_fill(ui->list, row, OPAQUE(0x393460));
    draw2d_text(ui->list, (Vec2){row.x + 24, y}, dim, "%d", place);
    draw2d_text(ui->list, (Vec2){row.x + 36, y}, bold, "%s", score->name);
    draw2d_text(ui->list, (Vec2){row.x + 250, y}, dim, tr("level %d"), score->level);
    if (!ui->layout->slim)
        draw2d_text(ui->list, (Vec2){row.x + 356, y}, dim, "%s", score->date);
    bold.align = ALIGN_RIGHT;
    draw2d_text(ui->list, (Vec2){box_right(row) - 8, y}, bold, "%d", score->score);
}

static void seed_line(const Ui *ui, Vec2 at, float room) {
    const GameSpec *spec = &ui->snapshot->game.spec;
    Buffer parts = {0};
    const SoloStatus *solo = &ui->snapshot->solo;
    if (solo->first_level > 1)
        buffer_printf(&parts, " -start %d", solo->first_level);
    if (solo->pace == PACE_BRISK)
        buffer_printf(&parts, " -brisk");
    report_options(&(GameSpec){.fast = spec->fast, .arena = spec->arena, .rules = spec->rules},
                   &parts);
    draw2d_text(ui->list, (Vec2){at.x, at.y + 4}, (Pen){TEXT_SMALL, .colour = COLOUR_DIM}, "%s",
                tr("A friend can play the same game with this command:"));
    draw2d_text(ui->list, (Vec2){at.x, at.y + 22}, (Pen){TEXT_BODY, COLOUR_TEXT, .room = room},
                "bz -solo%s -seed %u%s", solo->kids ? " -kids" : "", solo->seed,
                buffer_text(&parts));
    buffer_free(&parts);
}

// Stands beside the score, which is in large figures.
static const char *verdict(const SoloStatus *solo) {
    return solo->place == 1 ? tr("Level %d: the best score yet!")
           : solo->place    ? tr("Level %d: in the top ten!")
           : solo->unranked ? tr("Level %d: not ranked")
                            : tr("Level %d");
}

static void final_score(const Ui *ui, Box box) {
    const SoloStatus *solo = &ui->snapshot->solo;
    const float taken = draw2d_text(ui->list, (Vec2){box.x, box.y + 22},
                                    (Pen){36, COLOUR_GOLD, .bold = true}, "%d", ui->subject->score);
    draw2d_text(ui->list, (Vec2){box.x + taken + 10, box.y + 28},
                (Pen){TEXT_BODY, COLOUR_TEXT, .room = box.width - taken - 10}, verdict(solo),
                solo->level);
}

static void top_ten(const Ui *ui, Vec2 at, float width) {
    const TopTen *top = &ui->snapshot->solo.top;
    for (int i = 0; i < top->count; i++)
        top_score(ui, (Box){at.x, at.y + ROW_HEIGHT * (float)i, width, ROW_HEIGHT}, i + 1,
                  &top->places[i]);
}

static void fill_game_over(const Ui *ui, Box *rest) {
    final_score(ui, flow_take(rest, 44));
    buttons(ui, flow_take(rest, LAYOUT_FINGER), CHOICE_AGAIN, tr("Play again"));
    const Box table = flow_take(rest, ROW_HEIGHT * (float)ui->snapshot->solo.top.count);
    top_ten(ui, (Vec2){table.x, table.y}, table.width);
}

static void game_over(const Ui *ui) {
    const float table = ROW_HEIGHT * (float)ui->snapshot->solo.top.count;
    Box box = layout_panel(ui->layout, 480, 204 + table);
    box.y = fmaxf(box.y, 130); // under the news of the last death
    const Box inside = ui_panel(ui, box, tr("Game over"), false);
    final_score(ui, inside);
    top_ten(ui, (Vec2){inside.x, inside.y + 52}, inside.width);
    seed_line(ui, (Vec2){inside.x, inside.y + 60 + table}, inside.width);
    buttons(ui, foot_of(inside), CHOICE_AGAIN, tr("Play again"));
}

static void word_invalidation(const Ui *ui, char *out, size_t size) {
    const char *cause = ui->cockpit->feed.own_invalidation;
    text_format(out, size, "%s %s", tr(cause ? cause : TR_LATER("Your tank was invalidated.")),
                tr("You can join again afresh."));
}

static void fill_invalidated(const Ui *ui, Box *rest) {
    char text[2 * EVENT_TEXT_BYTES];
    word_invalidation(ui, text, sizeof text);
    flow_words(ui, rest, TEXT_BODY, COLOUR_TEXT, text);
    buttons(ui, flow_take(rest, LAYOUT_FINGER), CHOICE_AGAIN, tr("Rejoin"));
}

static void invalidated(const Ui *ui) {
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 480, 184), tr("Out of the game"), false);
    char text[2 * EVENT_TEXT_BYTES];
    word_invalidation(ui, text, sizeof text);
    ui_paragraph(ui, (Vec2){inside.x, inside.y + 12},
                 (Pen){TEXT_BODY, COLOUR_TEXT, .room = inside.width}, text);
    buttons(ui, foot_of(inside), CHOICE_AGAIN, tr("Rejoin"));
}

static void paused(const Ui *ui) {
    const bool compact = ui->layout->compact;
    const float height = PANEL_TRIM + (compact ? LAYOUT_FINGER : 40);
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 420, height), tr("Paused"), false);
    buttons(ui, compact ? inside : foot_of(inside), CHOICE_CONTROL, tr("Play on"));
}

void ui_halt_panel(const Ui *ui) {
    const bool over = ui->panel == PANEL_GAME_OVER;
    if (ui->panel == PANEL_PAUSED)
        paused(ui);
    else if (ui->layout->compact)
        flow_panel(ui, 480, over ? tr("Game over") : tr("Out of the game"), false,
                   over ? fill_game_over : fill_invalidated);
    else if (over)
        game_over(ui);
    else
        invalidated(ui);
}
