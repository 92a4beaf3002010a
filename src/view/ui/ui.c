#include "view/ui/parts.h"

#include "view/cockpit/focus.h"

static void (*const panels[])(const Ui *) = {
    [PANEL_HELP] = ui_help_panel,         [PANEL_SCORES] = ui_score_panel,
    [PANEL_GAMES] = ui_games_panel,       [PANEL_SETTINGS] = ui_settings_panel,
    [PANEL_MENU] = ui_menu_panel,         [PANEL_SOLO] = ui_solo_panel,
    [PANEL_SAVED] = ui_saved_panel,       [PANEL_SPAWN] = ui_spawn_panel,
    [PANEL_PAUSED] = ui_halt_panel,       [PANEL_GAME_OVER] = ui_halt_panel,
    [PANEL_INVALID] = ui_halt_panel,      [PANEL_NAME] = ui_name_panel,
    [PANEL_KEY_SETS] = ui_key_sets_panel, [PANEL_FRONT] = ui_front_panel,
    [PANEL_HOST] = ui_host_panel,         [PANEL_VOTES] = ui_votes_panel,
    [PANEL_RESULT] = ui_result_panel,     [PANEL_STANDINGS] = ui_standings_panel,
    [PANEL_LOBBY] = ui_lobby_panel,       [PANEL_RECORDINGS] = ui_recordings_panel,
    [PANEL_INVITE] = ui_invite_panel,     [PANEL_LINK] = ui_link_panel,
    [PANEL_ACTIONS] = ui_actions_panel,
};

static void draw_cockpit(const Ui *ui) {
    ui_sight(ui);

    ui->list->sheet = SHEET_DASHBOARD;
    ui_hull(ui);
    ui_instruments(ui);

    ui->list->sheet = SHEET_FRAME;
    if (!ui_question_banner(ui))
        ui_heading_tape(ui);
    ui_needles(ui);
    ui_news(ui);
    ui_radar(ui);

    ui->list->sheet = SHEET_PANEL;
    if (ui->snapshot->traits.has_timeline && ui->panel == PANEL_NONE)
        ui_replay_bar(ui);
    ui_messages(ui);
}

// A panel has a small screen to itself, but for that between lives, and any question.
static void draw_compact_cockpit(const Ui *ui) {
    const bool open = ui->panel == PANEL_NONE, covered = !open && ui->panel != PANEL_SPAWN;
    if (open)
        ui_sight(ui);
    ui_thumbs(ui);

    ui->list->sheet = SHEET_FRAME;
    if (!covered)
        ui_top_bar(ui);
    if (!ui_question_banner(ui) && open)
        ui_heading_tape(ui);
    ui_news(ui);
    if (open || ui->panel == PANEL_ACTIONS)
        ui_radar(ui);

    ui->list->sheet = SHEET_PANEL;
    ui_messages(ui);
}

static Bulletin bulletin_for(const Player *subject, const Snapshot *snapshot) {
    const bool plays = player_in_game(subject) && !snapshot->projects;
    return snapshot->traits.has_levels ? (Bulletin){0}
                                       : bulletin_of(&snapshot->world, plays ? subject : NULL);
}

static void draw(Cockpit *cockpit, const Snapshot *snapshot, const Camera *camera, DrawList *list) {
    const Player *subject = rig_subject(&cockpit->rig, snapshot);
    const CameraKind camera_kind = rig_camera_kind(&cockpit->rig, snapshot);
    const Ui ui = {.list = list,
                   .targets = &cockpit->targets,
                   .cockpit = cockpit,
                   .layout = &cockpit->layout,
                   .snapshot = snapshot,
                   .world = &snapshot->world,
                   .camera = camera,
                   .subject = subject,
                   .pose = camera_kind == CAMERA_SHOW
                               ? (Pose){cockpit->rig.show.star.at, camera->pose.heading_rad}
                               : rig_pose(&cockpit->rig, snapshot),
                   .camera_kind = camera_kind,
                   .panel = cockpit_panel(cockpit, snapshot),
                   .bulletin = bulletin_for(subject, snapshot)};
    cockpit->targets = (Targets){0};
    draw_list_clear(list, ui.layout);
    if (snapshot->projects && !cockpit_shows_history(cockpit))
        ui_projector(&ui);
    else if (snapshot->traits.between_games)
        ui_front_news(&ui);
    else if (ui.layout->compact)
        draw_compact_cockpit(&ui);
    else
        draw_cockpit(&ui);
    // Only what is on top answers to a click. Fingers have no other way to answer a question.
    if (cockpit_situation(cockpit, snapshot) == IN_MENU && !ui_has_touch(&ui))
        cockpit->targets.button_count = 0;
    if (panels[ui.panel])
        panels[ui.panel](&ui);
}

void ui_draw(Cockpit *cockpit, const Snapshot *snapshot, const Camera *camera, DrawList *list) {
    draw(cockpit, snapshot, camera, list);
    if (cockpit_panel(cockpit, snapshot) == PANEL_FRONT && focus_follow(cockpit))
        draw(cockpit, snapshot, camera, list);
}
