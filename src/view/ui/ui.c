#include "view/ui/parts.h"

void ui_draw(Cockpit *cockpit, const Snapshot *snapshot, const Camera *camera, DrawList *list) {
    static void (*const panels[])(const Ui *) = {
        [PANEL_HELP] = ui_help_panel,    [PANEL_SCORES] = ui_score_panel,
        [PANEL_GAMES] = ui_games_panel,  [PANEL_SPAWN] = ui_spawn_panel,
        [PANEL_PAUSED] = ui_halt_panel,  [PANEL_GAME_OVER] = ui_halt_panel,
        [PANEL_INVALID] = ui_halt_panel, [PANEL_SETTINGS] = ui_settings_panel};
    const Ui ui = {.list = list,
                   .targets = &cockpit->targets,
                   .cockpit = cockpit,
                   .layout = &cockpit->layout,
                   .snapshot = snapshot,
                   .world = &snapshot->world,
                   .camera = camera,
                   .subject = rig_subject(&cockpit->rig, snapshot),
                   .pose = rig_pose(&cockpit->rig, snapshot),
                   .camera_kind = rig_camera_kind(&cockpit->rig, snapshot),
                   .panel = cockpit_panel(cockpit, snapshot)};
    cockpit->targets = (Targets){0};
    draw_list_clear(list, ui.layout);
    ui_sight(&ui);

    list->sheet = SHEET_FRAME;
    ui_hull(&ui);
    ui_heading_tape(&ui);
    ui_instruments(&ui);
    ui_news(&ui);
    ui_radar(&ui);

    list->sheet = SHEET_PANEL;
    if (snapshot->traits.has_timeline && ui.panel == PANEL_NONE)
        ui_replay_bar(&ui);
    ui_messages(&ui);
    if (panels[ui.panel])
        panels[ui.panel](&ui);
}
