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
    box.y = SCORE_PAGE_TOP;
    const Box inside = ui_panel(ui, box, "", true);
    Box tab = {inside.x, box.y + 8, 162, 28};
    for (int i = 0; i < COUNT(tabs); i++, tab.x += tab.width + 5)
        ui_button(ui, (Button){tab, CHOICE_PANEL, tabs[i].page}, ui->panel == tabs[i].page,
                  key_to(ui, tabs[i].page), tr(tabs[i].name));
    return inside;
}
