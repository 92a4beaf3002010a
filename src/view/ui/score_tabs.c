// The head that the scores, the last round and the standings share in a network game.
#include "view/ui/parts.h"

// The key that leads from this page to that one.
static Key key_to(const Ui *ui, Panel page) {
    const Control control = ui_has_pad(ui) ? CONTROL_SCORES : CONTROL_RESULTS;
    return page == cockpit_next_score_page(ui->panel) ? ui_key_for(ui, control) : KEY_NONE;
}

Box ui_score_tabs(const Ui *ui, float height) {
    static const struct {
        Panel page;
        const char *name;
    } tabs[] = {{PANEL_SCORES, TR_LATER("Scores")},
                {PANEL_RESULT, TR_LATER("Last round")},
                {PANEL_STANDINGS, TR_LATER("Standings")}};
    Box box = layout_panel(ui->layout, SCORE_PAGE_WIDTH, height);
    if (!ui->snapshot->traits.shared)
        return ui_panel(ui, box, tr("Scores"), true);
    box.y = ui->layout->compact ? 0 : SCORE_PAGE_TOP;
    Box tab = ui_panel_head(ui, box, "", true);
    tab.width = fminf(162, (tab.width - 10) / 3);
    for (int i = 0; i < COUNT(tabs); i++, tab.x += tab.width + 5)
        ui_button(ui, (Button){tab, CHOICE_PANEL, tabs[i].page}, ui->panel == tabs[i].page,
                  key_to(ui, tabs[i].page), tr(tabs[i].name));
    return ui_panel_body(ui, box);
}

int ui_score_rows(const Ui *ui, float rest, float row_height) {
    const float room = ui->layout->compact ? ui_panel_room(ui).height
                                           : ui->layout->dashboard.y + 10 - SCORE_PAGE_TOP;
    return max_int(1, (int)((room - rest) / row_height));
}

float ui_score_foot_height(const Ui *ui) {
    return ui->layout->slim ? 62 : ui->layout->compact ? 24.0f : 20;
}

void ui_score_foot(const Ui *ui, Box inside, int count, bool scrolls, Pen pen, const char *note) {
    const float y = box_bottom(inside) - (ui->layout->compact ? 8.0f : 4);
    const float taken = draw2d_text(
        ui->list, (Vec2){box_right(inside), y}, (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
        scrolls ? tr_count("%d player; scroll for more", "%d players; scroll for more", count)
                : tr_count("%d player", "%d players", count),
        count);
    pen.room = ui->layout->slim ? inside.width : inside.width - taken - 12;
    if (ui->layout->slim)
        ui_paragraph(ui, (Vec2){inside.x, y - 38}, pen, note);
    else
        draw2d_text(ui->list, (Vec2){inside.x, y}, pen, "%s", note);
}
