// For fingers: the controls that have no button of their own in the view. The game goes on.
#include "view/ui/parts.h"

static const Control actions[] = {
    CONTROL_PERMANENT_MINE, CONTROL_PICK_UP,    CONTROL_ZOOM_IN,  CONTROL_ZOOM_OUT,
    CONTROL_IDENTIFY,       CONTROL_BINOCULARS, CONTROL_SAY_TEAM, CONTROL_SCROLL_UP,
    CONTROL_SCORES,         CONTROL_VOTES,      CONTROL_HELP,
};

static void action_button(const Ui *ui, Box box, Control control) {
    if (control == CONTROL_SCROLL_UP)
        ui_button(ui, (Button){box, CHOICE_HISTORY, 1}, false, KEY_NONE, tr("Messages"));
    else
        ui_control_button(ui, box, false, control,
                          control == CONTROL_HELP ? tr("Controls")
                                                  : tr(control_specs[control].help));
}

void ui_actions_panel(const Ui *ui) {
    const Situation situation = cockpit_situation(ui->cockpit, ui->snapshot);
    Control offered[COUNT(actions)];
    int count = 0;
    for (int i = 0; i < COUNT(actions); i++)
        if (control_specs[actions[i]].situations & situation &&
            cockpit_has_control(actions[i], ui->snapshot))
            offered[count++] = actions[i];
    const int columns = ui->layout->slim ? 2 : 3;
    // In the lower left corner, which leaves the radar in sight.
    const Box room = ui_panel_room(ui);
    Box box = layout_panel(ui->layout, 540, PANEL_TRIM + grid_height(count, columns));
    box.x = ui->layout->upright ? box.x : room.x;
    box.y = box_bottom(room) - box.height;
    const Box inside = ui_panel(ui, box, tr("More"), true);
    for (int i = 0; i < count; i++)
        action_button(ui, grid_cell(inside, i, columns), offered[i]);
}
