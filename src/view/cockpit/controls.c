#include "view/cockpit/controls.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/mode.h"
#include "view/cockpit/focus.h"

enum { IDENTIFIED_MS = 4000, HISTORY_MS = 10000, REPLAY_STEP_MS = 10000 };

static void act(Cockpit *cockpit, Command command) {
    cockpit_order(cockpit, (Order){.kind = ORDER_ACT, .command = command});
}

void controls_choose_tank(Cockpit *cockpit, int kind) {
    act(cockpit, (Command){.actions = ACTION_CHOOSE_TANK, .tank = (TankKind)(kind % TANK_KINDS)});
}

static bool is_command(const Order *order, const char *command, const Snapshot *snapshot) {
    const size_t size = strlen(command);
    return order->kind == ORDER_SAY && snapshot->traits.shared &&
           text_begins(order->text, command) &&
           order->text[size + strspn(order->text + size, " ")] == '\0';
}

// It may be longer than the dashboard's screen. One that is still shown stays above it.
static void await_answer(Cockpit *cockpit) {
    if (cockpit->now_ms >= cockpit->history_until_ms || cockpit->scroll > 0)
        cockpit->entries_before_answer = cockpit->feed.entry_count;
    cockpit->history_until_ms = cockpit->now_ms + HISTORY_MS;
}

// The window has a better way to show the standings and a link than the session's lines.
void controls_send_line(Cockpit *cockpit, const Order *order, const Snapshot *snapshot) {
    if (is_command(order, "/standings", snapshot)) {
        cockpit_open(cockpit, PANEL_STANDINGS, snapshot);
        return;
    }
    if (is_command(order, "/invite", snapshot))
        cockpit_open(cockpit, PANEL_INVITE, snapshot);
    else if (order->kind == ORDER_LINK) // it may have to be corrected
        message_line_open(&cockpit->line, LINE_LINK, order->text, KEY_NONE);
    else if (order->kind == ORDER_JOIN) // the question stands until the key has been found right
        message_line_open(&cockpit->line, LINE_PRIVATE_KEY, "", KEY_NONE);
    else if (order->text[0] == '/')
        await_answer(cockpit);
    cockpit->scroll = 0;
    Order sent = *order;
    if (cockpit->opened == PANEL_RECORDINGS) // that key is a recorded game's
        sent.kind = ORDER_REPLAY;
    cockpit_order(cockpit, sent);
}

void controls_finish_line(Cockpit *cockpit, const Snapshot *snapshot) {
    Order order;
    if (message_line_finish(&cockpit->line, &order))
        controls_send_line(cockpit, &order, snapshot);
}

static void open_chat(Cockpit *cockpit, bool to_team, const char *text, Key key,
                      const Snapshot *snapshot) {
    const bool has_team = team_has_flag(world_self(&snapshot->world)->team) &&
                          cockpit_has_control(CONTROL_SAY_TEAM, snapshot);
    cockpit_open(cockpit, PANEL_NONE, snapshot);
    steering_release_all(&cockpit->steering);
    message_line_open(&cockpit->line, to_team && has_team ? LINE_TO_TEAM : LINE_TO_ALL, text, key);
}

static void recall_message(Cockpit *cockpit, int index, Key key, const Snapshot *snapshot) {
    char text[CHAT_BYTES];
    memcpy(text, cockpit->preferences.messages[index], sizeof text);
    const size_t size = strlen(text);
    if (size == 0) {
        cockpit_toast(cockpit, tr("Nothing is stored: set the resource Bz.message%d"), index + 1);
        return;
    }
    const bool at_once = text[size - 1] == '&';
    text[size - at_once] = '\0';
    open_chat(cockpit, key & KEY_SHIFT, text, key, snapshot);
    if (at_once)
        controls_finish_line(cockpit, snapshot);
}

static void identify(Cockpit *cockpit, const Snapshot *snapshot) {
    const Camera camera = cockpit_camera(cockpit, snapshot);
    const Player *found =
        world_identify(&snapshot->world, camera.pose, rig_subject(&cockpit->rig, snapshot)->id);
    cockpit->identified = found ? found->id : 0;
    cockpit->identified_until_ms = cockpit->now_ms + IDENTIFIED_MS;
    if (!found)
        cockpit_toast(cockpit, tr("No tank under the cross"));
}

static void change_speed(Cockpit *cockpit, float factor, const Snapshot *snapshot) {
    const float percent = clamp_float(100 * snapshot->replay.speed * factor, 25, 1600);
    cockpit_order(cockpit, (Order){.kind = ORDER_SPEED, .number = lroundf(percent)});
}

static void change_volume(Cockpit *cockpit, int step) {
    const Preferences *preferences = &cockpit->preferences;
    cockpit_prefer_number(cockpit, PREFERENCE_VOLUME, preferences->volume + step);
    cockpit_toast(cockpit,
                  preferences->audio ? tr("Volume %d of %d")
                                     : tr("Volume %d of %d, but the sound is off"),
                  preferences->volume, MAX_VOLUME);
}

static void toggle_sound(Cockpit *cockpit) {
    cockpit_prefer_number(cockpit, PREFERENCE_AUDIO, !cockpit->preferences.audio);
    cockpit_toast(cockpit, "%s", cockpit->preferences.audio ? tr("Sound on") : tr("Sound off"));
}

static void toggle(Cockpit *cockpit, bool *setting, const char *on, const char *off) {
    *setting = !*setting;
    cockpit_toast(cockpit, "%s", *setting ? on : off);
}

static void toggle_panel(Cockpit *cockpit, Panel panel, const Snapshot *snapshot) {
    cockpit_open(cockpit, cockpit->opened == panel ? PANEL_NONE : panel, snapshot);
}

void controls_pan(Cockpit *cockpit, float down) {
    cockpit->pan = clamp_float(cockpit->pan + down, 0, cockpit->targets.last_pan);
}

void controls_scroll(Cockpit *cockpit, int down) {
    if (cockpit->targets.last_pan > 0) {
        controls_pan(cockpit, LAYOUT_FINGER / 2 * (float)down);
        return;
    }
    // The history is counted back from its newest line.
    const int step = cockpit->opened == PANEL_NONE ? -down : down;
    cockpit->scroll = clamp_int(cockpit->scroll + step, 0, cockpit->targets.last_scroll);
    if (cockpit->opened == PANEL_NONE)
        cockpit->history_until_ms = cockpit->scroll > 0 ? cockpit->now_ms + HISTORY_MS : 0;
}

void controls_show_history(Cockpit *cockpit, bool shown, const Snapshot *snapshot) {
    cockpit_open(cockpit, PANEL_NONE, snapshot);
    cockpit->line.purpose = LINE_CLOSED;
    cockpit->history_until_ms = shown ? cockpit->now_ms + HISTORY_MS : 0;
}

// At once, for Return may come before the next drawing.
static void focus_on_quit(Cockpit *cockpit) {
    cockpit->front_focus = (Button){.choice = CHOICE_QUIT};
    if (cockpit->targets.button_count > 0)
        focus_follow(cockpit);
}

// Out of whatever is innermost. A question that is passed over comes again at the next start.
static void escape(Cockpit *cockpit, const Snapshot *snapshot) {
    const Panel panel = cockpit_panel(cockpit, snapshot);
    cockpit->front.asks_name &= panel != PANEL_NAME;
    if (cockpit->line.purpose != LINE_CLOSED)
        cockpit->line.purpose = LINE_CLOSED;
    else if (cockpit->opened != PANEL_NONE)
        cockpit_open(cockpit, PANEL_NONE, snapshot);
    else if (cockpit_shows_history(cockpit))
        cockpit->history_until_ms = cockpit->scroll = 0;
    else if (panel == PANEL_KEY_SETS)
        cockpit->front.asks_keys = false;
    else if (cockpit->front.awaits_return)
        cockpit_order(cockpit, (Order){.kind = ORDER_FRONT});
    else if (!cockpit_has_menu(cockpit))
        cockpit->requests |= REQUEST_EXIT;
    else if (panel == PANEL_FRONT)
        focus_on_quit(cockpit);
    else
        cockpit_open(cockpit, PANEL_MENU, snapshot);
}

static bool fight(Cockpit *cockpit, Control control, const Snapshot *snapshot) {
    static const unsigned actions[CONTROLS] = {[CONTROL_FIRE] = ACTION_FIRE,
                                               [CONTROL_GUIDED] = ACTION_GUIDED,
                                               [CONTROL_MINE] = ACTION_MINE,
                                               [CONTROL_PERMANENT_MINE] = ACTION_PERMANENT_MINE,
                                               [CONTROL_DETONATE] = ACTION_DETONATE,
                                               [CONTROL_PICK_UP] = ACTION_PICK_UP,
                                               [CONTROL_GRAB_FLAG] = ACTION_GRAB_FLAG,
                                               [CONTROL_DROP_FLAG] = ACTION_DROP_FLAG,
                                               [CONTROL_JUMP] = ACTION_JUMP};
    if (actions[control] && !snapshot_paused(snapshot))
        act(cockpit, (Command){.actions = actions[control]});
    return actions[control] != 0;
}

// The keys that step through the tanks turned one a moment ago. Where deaths come fast, they would
// often change it unseen.
static bool is_still_steering(const Cockpit *cockpit, const Snapshot *snapshot) {
    return mode_of(snapshot->world.rules) != &mode_classic && cockpit->shown != PANEL_SPAWN &&
           cockpit->device != DEVICE_PAD;
}

static bool prepare(Cockpit *cockpit, Control control, const Snapshot *snapshot) {
    const int kind = (int)world_self(&snapshot->world)->tank.kind;
    const bool steps = control == CONTROL_PREVIOUS_TANK || control == CONTROL_NEXT_TANK;
    if (steps && is_still_steering(cockpit, snapshot))
        return true;
    if (control == CONTROL_CHANGE_TANK)
        cockpit->changing_tank = true;
    else if (steps)
        controls_choose_tank(cockpit, kind + (control == CONTROL_NEXT_TANK ? 1 : TANK_KINDS - 1));
    else if (control >= CONTROL_RED && control <= CONTROL_GREEN &&
             cockpit_has_control(control, snapshot))
        act(cockpit,
            (Command){.actions = ACTION_CHOOSE_TEAM, .team = (Team)(control - CONTROL_RED)});
    else
        return false;
    cockpit->proceedings.sits_out = false; // the choice is shown
    return true;
}

static bool look(Cockpit *cockpit, Control control, const Snapshot *snapshot) {
    const float zoom_step = 1.5f;
    CameraRig *rig = &cockpit->rig;
    const bool riding = rig_subject(rig, snapshot)->id == rig->followed;
    if (control == CONTROL_IDENTIFY)
        identify(cockpit, snapshot);
    else if (control == CONTROL_BINOCULARS)
        rig->binoculars = !rig->binoculars;
    else if (control == CONTROL_ZOOM_IN || control == CONTROL_ZOOM_OUT)
        cockpit->radar_range_m *= control == CONTROL_ZOOM_IN ? 1 / zoom_step : zoom_step;
    else if (control == CONTROL_LOGOS)
        toggle(cockpit, &cockpit->logos, tr("Logos on"), tr("Logos off"));
    else if (control == CONTROL_MAP)
        rig->map = !rig->map;
    else if (control == CONTROL_COPILOT && riding && rig->followed)
        rig_leave_tank(rig, snapshot);
    else if (control != CONTROL_COPILOT && control != CONTROL_NEXT_PLAYER)
        return false;
    else if (!rig_follow_next(rig, snapshot))
        cockpit_toast(cockpit, tr("There is no tank to ride in"));
    return true;
}

static bool talk(Cockpit *cockpit, Control control, Key key, const Snapshot *snapshot) {
    if (control >= CONTROL_SAY && control <= CONTROL_COMMAND)
        open_chat(cockpit, control == CONTROL_SAY_TEAM, control == CONTROL_COMMAND ? "/" : "", key,
                  snapshot);
    else if (control >= CONTROL_MESSAGE_1 && control <= CONTROL_MESSAGE_5)
        recall_message(cockpit, (int)(control - CONTROL_MESSAGE_1), key, snapshot);
    else if (control == CONTROL_SCROLL_UP || control == CONTROL_SCROLL_DOWN)
        controls_scroll(cockpit, (control == CONTROL_SCROLL_UP ? -1 : 1) *
                                     (key_device(key) == DEVICE_MOUSE ? 2 : 6));
    else
        return false;
    return true;
}

static bool take_part(Cockpit *cockpit, Control control, Key key, const Snapshot *snapshot) {
    const Traits *traits = &snapshot->traits;
    // A gamepad has no button to spare, so that of the scores goes on through the results.
    const bool pages_on = control == CONTROL_SCORES && key_device(key) == DEVICE_PAD &&
                          cockpit_is_score_page(cockpit->opened) &&
                          (cockpit->proceedings.last.round.ended || snapshot->standings.count > 0);
    Order order;
    if (control == CONTROL_YES || control == CONTROL_NO) {
        if (proceedings_answer(&cockpit->proceedings,
                               control == CONTROL_YES ? BALLOT_YES : BALLOT_NO, snapshot, &order))
            cockpit_order(cockpit, order);
    } else if (control == CONTROL_VOTES && traits->shared && !traits->watching) {
        toggle_panel(cockpit, PANEL_VOTES, snapshot);
    } else if ((control == CONTROL_RESULTS || pages_on) && traits->shared) {
        cockpit_open(cockpit, cockpit_next_score_page(cockpit->opened), snapshot);
    } else {
        return false;
    }
    return true;
}

static bool wind(Cockpit *cockpit, Control control, const Snapshot *snapshot) {
    if (control == CONTROL_PAUSE) {
        cockpit->paused_for_panel = false;
        cockpit_order(cockpit, (Order){.kind = ORDER_PAUSE, .number = !snapshot_paused(snapshot)});
    } else if (control == CONTROL_REWIND || control == CONTROL_SKIP) {
        const int step_ms = control == CONTROL_SKIP ? REPLAY_STEP_MS : -REPLAY_STEP_MS;
        cockpit_order(cockpit, (Order){.kind = ORDER_SKIP, .number = step_ms});
    } else if (control == CONTROL_PREVIOUS_MARK || control == CONTROL_NEXT_MARK) {
        cockpit_order(cockpit,
                      (Order){.kind = ORDER_MARK, .number = control == CONTROL_NEXT_MARK ? 1 : -1});
    } else if (control == CONTROL_SLOWER || control == CONTROL_FASTER) {
        change_speed(cockpit, control == CONTROL_FASTER ? 2 : 0.5f, snapshot);
    } else {
        return false;
    }
    return true;
}

static void ask_for_tank(Cockpit *cockpit) {
    cockpit->wants_spawn = true;
    cockpit->proceedings.sits_out = cockpit->proceedings.out;
}

static void work_machine(Cockpit *cockpit, Control control, Key key, const Snapshot *snapshot) {
    if (control == CONTROL_SCORES && snapshot->traits.front)
        return;
    if (control >= CONTROL_HELP && control <= CONTROL_GAMES)
        toggle_panel(cockpit, (Panel)(PANEL_HELP + control - CONTROL_HELP), snapshot);
    else if (control == CONTROL_SETTINGS)
        cockpit_open(cockpit,
                     cockpit->opened == PANEL_SETTINGS ? cockpit->before_settings : PANEL_SETTINGS,
                     snapshot);
    else if (control == CONTROL_PREVIOUS || control == CONTROL_NEXT)
        focus_move(cockpit, control == CONTROL_NEXT ? 1 : -1, key, snapshot);
    else if (control == CONTROL_CONFIRM) // the button of the spawn panel
        ask_for_tank(cockpit);
    else if (control == CONTROL_SOUND)
        toggle_sound(cockpit);
    else if (control == CONTROL_LOUDER || control == CONTROL_QUIETER)
        change_volume(cockpit, control == CONTROL_LOUDER ? 1 : -1);
    else if (control == CONTROL_FULLSCREEN)
        cockpit_prefer_number(cockpit, PREFERENCE_FULLSCREEN, !cockpit->preferences.fullscreen);
    else if (control == CONTROL_SCREENSHOT)
        cockpit->requests |= REQUEST_SCREENSHOT;
    else if (control == CONTROL_ESCAPE)
        escape(cockpit, snapshot);
}

// Each group of controls takes its own and passes on the rest.
void controls_perform(Cockpit *cockpit, Control control, Key key, const Snapshot *snapshot) {
    if (!fight(cockpit, control, snapshot) && !prepare(cockpit, control, snapshot) &&
        !look(cockpit, control, snapshot) && !talk(cockpit, control, key, snapshot) &&
        !take_part(cockpit, control, key, snapshot) && !wind(cockpit, control, snapshot))
        work_machine(cockpit, control, key, snapshot);
}
