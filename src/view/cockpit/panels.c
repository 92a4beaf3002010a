// view/cockpit/panels.c: which panel stands on the screen, and so what the keys are for.
#include "view/cockpit/cockpit.h"

bool cockpit_is_score_page(Panel panel) {
    return panel == PANEL_SCORES || panel == PANEL_RESULT || panel == PANEL_STANDINGS;
}

Panel cockpit_next_score_page(Panel panel) {
    return panel == PANEL_STANDINGS ? PANEL_NONE
           : panel == PANEL_RESULT  ? PANEL_STANDINGS
                                    : PANEL_RESULT;
}

// The keys are for its buttons.
static bool is_menu(Panel panel) {
    return panel != PANEL_NONE && panel != PANEL_HELP && !cockpit_is_score_page(panel) &&
           panel != PANEL_SPAWN && panel != PANEL_PAUSED && panel != PANEL_ACTIONS;
}

void cockpit_open(Cockpit *cockpit, Panel panel, const Snapshot *snapshot) {
    // Nobody should lose a solo tank while reading.
    const bool reading = panel == PANEL_HELP || is_menu(panel);
    const bool running = snapshot->traits.waits && !snapshot_paused(snapshot);
    if (reading ? running && !cockpit->paused_for_panel : cockpit->paused_for_panel) {
        cockpit->paused_for_panel = reading;
        cockpit_order(cockpit, (Order){.kind = ORDER_PAUSE, .number = reading});
    }
    if (panel == PANEL_HELP || panel == PANEL_ACTIONS)
        hints_use(&cockpit->hints, HINT_HELP);
    if (!message_line_is_chat(&cockpit->line))
        cockpit->line.purpose = LINE_CLOSED;
    if (panel == PANEL_SETTINGS && cockpit->opened != PANEL_SETTINGS) {
        cockpit->before_settings = cockpit->opened;
        cockpit->settings = (SettingsMenu){0};
        cockpit->line.purpose = LINE_CLOSED;
    }
    if (panel == PANEL_LINK) {
        message_line_open(&cockpit->line, LINE_LINK, "", KEY_NONE);
        cockpit->refusal[0] = '\0';
    }
    cockpit->opened = panel;
    cockpit->focus = cockpit->scroll = cockpit->targets.button_count = 0;
}

void cockpit_ask_for_key(Cockpit *cockpit) {
    message_line_open(&cockpit->line, LINE_PRIVATE_KEY, "", KEY_NONE);
    cockpit->refusal[0] = '\0';
    cockpit->joining_until_ms = 0;
    cockpit->focus = 0;
}

bool cockpit_shows_history(const Cockpit *cockpit) {
    return cockpit->opened == PANEL_NONE &&
           (message_line_is_chat(&cockpit->line) || cockpit->scroll > 0 ||
            cockpit->now_ms < cockpit->history_until_ms);
}

Panel cockpit_standing_panel(const Snapshot *snapshot) {
    const Player *me = world_self(&snapshot->world);
    if (snapshot->traits.front)
        return PANEL_FRONT;
    if (snapshot->traits.between_games)
        return snapshot->projects ? PANEL_NONE : PANEL_LOBBY;
    if (snapshot->solo.over)
        return PANEL_GAME_OVER;
    if (snapshot->solo.paused)
        return PANEL_PAUSED;
    if (!snapshot->traits.has_spawn_panel)
        return PANEL_NONE;
    if (me->presence == PRESENCE_INVALID)
        return PANEL_INVALID;
    return me->alive || snapshot->autopilot ? PANEL_NONE : PANEL_SPAWN;
}

Panel cockpit_panel(const Cockpit *cockpit, const Snapshot *snapshot) {
    if (cockpit->opened != PANEL_NONE)
        return cockpit->opened;
    if (snapshot->traits.front)
        return cockpit->front.asks_name   ? PANEL_NAME
               : cockpit->front.asks_keys ? PANEL_KEY_SETS
                                          : PANEL_FRONT;
    if (cockpit_shows_history(cockpit)) // which would lie across the panel
        return PANEL_NONE;
    // The player's own explosion has the screen to itself for a while.
    const Panel panel = cockpit_standing_panel(snapshot);
    const bool burning =
        rig_camera_kind(&cockpit->rig, snapshot) == CAMERA_WRECK && cockpit->rig.dead_s < 2;
    // Its tank is on its way, or will be.
    if (panel == PANEL_SPAWN &&
        (cockpit->proceedings.carried_over || cockpit->proceedings.sits_out))
        return PANEL_NONE;
    return burning && (panel == PANEL_SPAWN || panel == PANEL_GAME_OVER) ? PANEL_NONE : panel;
}

Situation cockpit_situation(const Cockpit *cockpit, const Snapshot *snapshot) {
    const Panel panel = cockpit_standing_panel(snapshot);
    if (is_menu(cockpit->opened) || is_menu(panel))
        return IN_MENU;
    return panel == PANEL_SPAWN ? IN_SPAWN : snapshot->traits.situation;
}

bool cockpit_has_menu(const Cockpit *cockpit) {
    return cockpit->preferences.keys == KEY_SET_MODERN || cockpit->device == DEVICE_PAD ||
           cockpit->device == DEVICE_TOUCH;
}

bool cockpit_start_opens_games(const Cockpit *cockpit, const Snapshot *snapshot) {
    const Situation situation = cockpit_situation(cockpit, snapshot);
    return cockpit->preferences.keys == KEY_SET_CLASSIC && !snapshot->traits.front &&
           bindings_find(&cockpit->bindings, KEY_PAD_START, situation) == CONTROL_NONE;
}
