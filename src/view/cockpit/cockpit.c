#include "view/cockpit/cockpit.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/mode.h"
#include "session/wording.h"
#include "view/cockpit/hubbub.h"

#include <stdarg.h>
#include <stdio.h>

enum { TOAST_MS = 1800, JOINING_MS = 6000, AIM_MS = 5000 };

static void lay_out_again(Cockpit *cockpit) {
    const Vec2 pointer_px = vec_scale(cockpit->pointer, cockpit->layout.scale);
    cockpit_resize(cockpit, cockpit->layout.width_px, cockpit->layout.height_px);
    cockpit->pointer = vec_scale(pointer_px, 1 / cockpit->layout.scale);
}

// Any screen is laid out for fingers for as long as they work it.
static Glass glass_in_use(const Cockpit *cockpit) {
    Glass glass = cockpit->glass;
    glass.touch |= cockpit->device == DEVICE_TOUCH;
    return glass;
}

// What follows from the preferences.
static void apply_preferences(Cockpit *cockpit) {
    cockpit->bindings = preferences_bindings(&cockpit->preferences);
    front_note_answers(&cockpit->front, &cockpit->preferences);
    steering_allow(&cockpit->steering, cockpit->preferences.steering);
    lay_out_again(cockpit);
}

void cockpit_init(Cockpit *cockpit, const Preferences *preferences) {
    *cockpit = (Cockpit){.logos = true,
                         .preferences = *preferences,
                         .hints.used = preferences->hints_used,
                         .front = front_make(),
                         .form = host_form_make(),
                         .layout = {.width_px = 1280, .height_px = 720},
                         .device = DEVICE_MOUSE,
                         .steering.device = DEVICE_MOUSE,
                         .radar_range_m = 200,
                         .radar_shown_m = 200};
    apply_preferences(cockpit);
}

void cockpit_resize(Cockpit *cockpit, int width_px, int height_px) {
    static const float growth[] = {
        [TEXT_SIZE_NORMAL] = 1, [TEXT_SIZE_LARGE] = 1.2f, [TEXT_SIZE_LARGEST] = 1.4f};
    if (width_px <= 0 || height_px <= 0)
        return;
    if (cockpit->glass.touch && !cockpit->layout.glass.touch)
        cockpit->device = cockpit->steering.device = DEVICE_TOUCH;
    cockpit->layout = layout_of(width_px, height_px, growth[cockpit->preferences.text_size],
                                glass_in_use(cockpit));
}

void cockpit_order(Cockpit *cockpit, Order order) {
    if (cockpit->order_count < COCKPIT_MAX_ORDERS)
        cockpit->orders[cockpit->order_count++] = order;
    if (order.kind == ORDER_JOIN || order.kind == ORDER_START || order.kind == ORDER_HOST ||
        order.kind == ORDER_REPLAY || order.kind == ORDER_LINK)
        cockpit->joining_until_ms = cockpit->now_ms + JOINING_MS;
}

void cockpit_prefer(Cockpit *cockpit, Preference which, const char *text) {
    if (!preferences_choose(&cockpit->preferences, which, text))
        return;
    preferences_choose(&cockpit->changes, which, text);
    cockpit->requests |= REQUEST_SAVE;
    apply_preferences(cockpit);
    if (which == PREFERENCE_NAME) {
        Order order = {.kind = ORDER_NAME};
        memcpy(order.text, cockpit->preferences.name.text, NAME_BYTES);
        cockpit_order(cockpit, order);
    } else if (which == PREFERENCE_RECORD) {
        cockpit_order(cockpit,
                      (Order){.kind = ORDER_RECORD, .number = cockpit->preferences.record});
    }
}

void cockpit_prefer_number(Cockpit *cockpit, Preference which, int number) {
    const char *const *words = preference_specs[which].value.words;
    char digits[16];
    text_format(digits, sizeof digits, "%d", number);
    cockpit_prefer(cockpit, which, words ? words[number] : digits);
}

void cockpit_rebind(Cockpit *cockpit, Rebind rebind) {
    preferences_rebind(&cockpit->preferences, rebind, ORIGIN_SETTING);
    preferences_rebind(&cockpit->changes, rebind, ORIGIN_SETTING);
    cockpit->requests |= REQUEST_SAVE;
    apply_preferences(cockpit);
}

void cockpit_toast(Cockpit *cockpit, const char *format, ...) {
    char text[2 * EVENT_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_format(cockpit->toast.text, sizeof cockpit->toast.text, "%s", text);
    cockpit->toast.until_ms = cockpit->now_ms + TOAST_MS;
}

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

// The panel that the state of the game calls for.
static Panel standing_panel(const Snapshot *snapshot) {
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
    const Panel panel = standing_panel(snapshot);
    const bool burning =
        rig_camera_kind(&cockpit->rig, snapshot) == CAMERA_WRECK && cockpit->rig.dead_s < 2;
    // Its tank is on its way, or will be.
    if (panel == PANEL_SPAWN &&
        (cockpit->proceedings.carried_over || cockpit->proceedings.sits_out))
        return PANEL_NONE;
    return burning && (panel == PANEL_SPAWN || panel == PANEL_GAME_OVER) ? PANEL_NONE : panel;
}

Situation cockpit_situation(const Cockpit *cockpit, const Snapshot *snapshot) {
    const Panel panel = standing_panel(snapshot);
    if (is_menu(cockpit->opened) || is_menu(panel))
        return IN_MENU;
    return panel == PANEL_SPAWN ? IN_SPAWN : snapshot->traits.situation;
}

bool cockpit_has_control(Control control, const Snapshot *snapshot) {
    const Rules *rules = snapshot->world.rules;
    const Mode *mode = mode_of(rules);
    switch (control) {
    case CONTROL_JUMP:
        return rules->jump_height_m > 0;
    case CONTROL_GRAB_FLAG:
    case CONTROL_DROP_FLAG:
        return mode->has_flags && !snapshot->game.spec.noflag;
    case CONTROL_RED:
    case CONTROL_BLUE:
    case CONTROL_SAY_TEAM:
        return mode->has_teams;
    case CONTROL_GREEN:
        return mode->has_teams && !mode->needs_teams;
    default:
        return true;
    }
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

Camera cockpit_camera(const Cockpit *cockpit, const Snapshot *snapshot) {
    return rig_camera(&cockpit->rig, snapshot, &cockpit->layout);
}

// The dashboard's screen is too small a place for the answer to a click.
static void note_refusal(Cockpit *cockpit, const char *reason) {
    if (message_line_is_question(&cockpit->line))
        text_format(cockpit->refusal, sizeof cockpit->refusal, "%s", reason);
    else
        cockpit_toast(cockpit, "%s", reason);
    cockpit->joining_until_ms = 0;
}

static void note_mode(Cockpit *cockpit, const Event *event, const Snapshot *snapshot) {
    char text[EVENT_TEXT_BYTES];
    if (wording_pickup_news(event, &snapshot->world, text))
        cockpit_toast(cockpit, "%s", text);
    else if (wording_mode_news(event, &snapshot->world, text))
        feed_announce(&cockpit->feed, text, cockpit->now_ms);
    else if (event->kind == EVENT_ROUND_START) // which need not have a countdown
        cockpit->aim_until_ms = cockpit->now_ms + AIM_MS;
}

void cockpit_note(Cockpit *cockpit, const Event *event, const Snapshot *snapshot) {
    if (snapshot->traits.front && event->kind == EVENT_NOTICE &&
        cockpit->now_ms >= cockpit->joining_until_ms)
        front_note(&cockpit->front, event->text, cockpit->now_ms);
    Event named;
    if (event->kind == EVENT_KILL && event->weapon != WEAPON_FIELD &&
        !who_is_known(&event->killer)) {
        named = *event;
        named.killer = (Who){.id = event->killer.id, .team = TEAM_GREEN}; // drawn as a neutral
        text_format(named.killer.label, sizeof named.killer.label, "%s", tr("someone"));
        event = &named;
    }
    if (event->quiet)
        return;
    if (event->kind == EVENT_NOTICE && cockpit->now_ms < cockpit->joining_until_ms)
        note_refusal(cockpit, event->text);
    show_camera_note(&cockpit->rig.show, event);
    if (snapshot->traits.front && event->kind == EVENT_KILL) // only a show
        return;
    if (event->kind == EVENT_VOTE_CALL && event->player.id == world_self(&snapshot->world)->id)
        cockpit->history_until_ms = 0; // the banner is the answer to the command
    const int before = cockpit->feed.entry_count;
    const PlayerId subject = rig_subject(&cockpit->rig, snapshot)->id;
    const PlayerId reader = snapshot->projects ? cockpit->rig.show.story.star : subject;
    if (!hubbub_drowns(&cockpit->feed, event, &snapshot->world, reader, cockpit->now_ms))
        feed_note(&cockpit->feed, event, subject, cockpit->now_ms);
    note_mode(cockpit, event, snapshot);
    rig_note(&cockpit->rig, event, snapshot);
    // A history that is scrolled back holds still.
    if (cockpit->opened == PANEL_NONE && cockpit->scroll > 0)
        cockpit->scroll += cockpit->feed.entry_count - before;
}

static void enter_game(Cockpit *cockpit, const Snapshot *snapshot) {
    if (snapshot->traits.front || snapshot->projects)
        cockpit->rig = (CameraRig){0};
    cockpit->front.awaits_return = snapshot->traits.has_timeline && cockpit->serial != 0;
    // One who came by an option is asked nothing, then or later.
    if (!snapshot->traits.front)
        cockpit->front.asks_name = cockpit->front.asks_keys = false;
    if (snapshot->traits.has_timeline) {
        const float corner_m = -0.3f * snapshot->world.arena->size_m;
        cockpit->rig = (CameraRig){.followed = snapshot->replay.recorder,
                                   .free_pose = {{corner_m, corner_m}, PI / 4},
                                   .free_rise_m = 25};
    }
    // A question that still stands has had the right answer.
    if (message_line_is_question(&cockpit->line) || cockpit->opened == PANEL_RECORDINGS)
        cockpit_open(cockpit, PANEL_NONE, snapshot);
    if (snapshot->follows_vote)
        feed_herald(&cockpit->feed, &snapshot->game.spec, cockpit->now_ms);
    proceedings_enter(&cockpit->proceedings, snapshot);
    cockpit->joining_until_ms = 0;
    cockpit->serial = snapshot->serial;
    cockpit->wants_spawn = cockpit->front.wants_best = false;
    cockpit->front_focus = (Button){.choice = CHOICE_BEST};
}

static void advance_spawning(Cockpit *cockpit, const Snapshot *snapshot) {
    cockpit->wants_spawn |= proceedings_advance(&cockpit->proceedings, snapshot);
    if (standing_panel(snapshot) != PANEL_SPAWN)
        cockpit->wants_spawn = cockpit->changing_tank = false;
    // Asked for until it is granted, so that an early Return is not lost.
    if (cockpit->wants_spawn && snapshot->world.spawn_wait_s <= 0 && !snapshot->world.out)
        cockpit_order(cockpit, (Order){.kind = ORDER_ACT, .command.actions = ACTION_SPAWN});
}

// The aim stands until the player has a tank and the round has begun, and for a moment more.
static void advance_aim(Cockpit *cockpit, const Snapshot *snapshot, bool arriving) {
    const World *world = &snapshot->world;
    const bool choosing = cockpit->shown == PANEL_SPAWN && !cockpit->proceedings.has_driven;
    if (mode_of(world->rules) == &mode_classic || snapshot->traits.has_levels)
        cockpit->aim_until_ms = 0;
    else if (arriving || choosing || world->round.prelude == PRELUDE_COUNTDOWN)
        cockpit->aim_until_ms = cockpit->now_ms + AIM_MS;
}

static void advance_radar(Cockpit *cockpit, const World *world, float elapsed_s) {
    const float nearest_m = 40, limit_m = world->rules->radar_range_m;
    const float widest_m = limit_m > 0 ? limit_m : 1.42f * world->arena->size_m;
    cockpit->radar_range_m = fminf(fmaxf(cockpit->radar_range_m, nearest_m), widest_m);
    const float gap_m = (cockpit->radar_shown_m - cockpit->radar_range_m) * expf(-14 * elapsed_s);
    cockpit->radar_shown_m =
        fminf(cockpit->radar_range_m + (fabsf(gap_m) < 0.5f ? 0 : gap_m), widest_m);
}

static bool has_the_tracks(const Cockpit *cockpit, const Snapshot *snapshot) {
    const Situation situation = cockpit_situation(cockpit, snapshot);
    const CameraKind camera_kind = rig_camera_kind(&cockpit->rig, snapshot);
    if (cockpit->blurred || situation == IN_MENU)
        return false;
    if (snapshot->traits.watching)
        return camera_kind == CAMERA_FREE;
    return world_self(&snapshot->world)->alive && !snapshot->autopilot &&
           !snapshot_paused(snapshot);
}

static void advance_driving(Cockpit *cockpit, const Snapshot *snapshot, float elapsed_s) {
    Steering *steering = &cockpit->steering;
    const bool replay = snapshot->traits.has_timeline, steers = has_the_tracks(cockpit, snapshot);
    // Wherever the pointer was left, the tank sets out from a standstill.
    if (steers && (!cockpit->steers || cockpit->displaced) && !replay) {
        cockpit->requests |= REQUEST_CENTRE_POINTER;
        cockpit->pointer = cockpit->layout.sight;
        steering_centre(steering);
    }
    cockpit->displaced = false;
    cockpit->steers = steers;
    const bool between_lives = !snapshot->traits.watching && !snapshot->traits.has_spawn_panel &&
                               !snapshot->autopilot && !cockpit->blurred &&
                               standing_panel(snapshot) == PANEL_NONE;
    cockpit->holds_pointer = (steers || between_lives) && !replay &&
                             cockpit->device != DEVICE_TOUCH &&
                             (cockpit->opened == PANEL_NONE || cockpit->proceedings.result_shown);

    steering_advance(steering, elapsed_s);
    // In a replay the pointer is needed for the time bar, and steers only while it is dragged.
    const bool pointer_busy = replay && steering->device == DEVICE_MOUSE && !cockpit->dragging;
    TankCommand drive = steers && !pointer_busy ? steering_command(steering) : (TankCommand){0};
    drive.turn *= 1 - 0.7f * cockpit->rig.magnified;
    cockpit->drive = replay ? (TankCommand){0} : drive;
    if (steers && replay)
        rig_fly(&cockpit->rig, &snapshot->world, drive,
                steering_axis(steering, CONTROL_SINK, CONTROL_RISE), elapsed_s);
    else if (steers && !snapshot->traits.watching)
        hints_advance(&cockpit->hints, &snapshot->world, drive, elapsed_s);
}

// The result makes way for a message and comes back, but not once the player has closed it.
static void advance_result(Cockpit *cockpit, const Snapshot *snapshot) {
    Proceedings *proceedings = &cockpit->proceedings;
    const bool due = proceedings_result_due(snapshot) && !snapshot->projects; // which has its own
    const bool talking = cockpit_shows_history(cockpit);
    if (proceedings->result_shown && (cockpit->opened != PANEL_RESULT || !due)) {
        proceedings->result_shown = false;
        proceedings->result_dismissed = !talking;
        if (cockpit->opened == PANEL_RESULT)
            cockpit_open(cockpit, PANEL_NONE, snapshot);
    }
    proceedings->result_dismissed &= due;
    if (due && !proceedings->result_dismissed && !talking &&
        (cockpit->opened == PANEL_NONE || cockpit->opened == PANEL_SCORES)) {
        cockpit_open(cockpit, PANEL_RESULT, snapshot);
        proceedings->result_shown = true;
    }
}

// A gate's private game asks for its key by itself, once.
static void advance_questions(Cockpit *cockpit, const Snapshot *snapshot) {
    const bool lacks_key = snapshot->joining == JOINING_LACKS_KEY;
    if (lacks_key && !cockpit->lacked_key) {
        cockpit_open(cockpit, PANEL_GAMES, snapshot);
        cockpit_ask_for_key(cockpit);
    }
    cockpit->lacked_key = lacks_key;
    if (cockpit->opened == PANEL_LINK && cockpit->line.purpose != LINE_LINK)
        cockpit_open(cockpit, PANEL_NONE, snapshot);
}

static void advance_panels(Cockpit *cockpit, const Snapshot *snapshot) {
    Order order;
    if ((cockpit->opened == PANEL_HOST || cockpit->opened == PANEL_VOTES) &&
        host_form_wants_map(&cockpit->form, snapshot, &order))
        cockpit_order(cockpit, order);
    advance_result(cockpit, snapshot);
    advance_questions(cockpit, snapshot);
    if (cockpit->line.purpose == LINE_PRIVATE_KEY && cockpit->joining_until_ms > 0 &&
        cockpit->now_ms >= cockpit->joining_until_ms)
        note_refusal(cockpit, tr("The game does not answer."));
    // A history that was scrolled and forgotten closes by itself.
    if (cockpit->opened == PANEL_NONE && cockpit->line.purpose == LINE_CLOSED &&
        cockpit->now_ms >= cockpit->history_until_ms)
        cockpit->scroll = 0;
    const Panel panel = cockpit_panel(cockpit, snapshot);
    if (panel != cockpit->shown) {
        cockpit->focus = cockpit->targets.button_count = 0;
        cockpit->pan = 0;
    }
    cockpit->shown = panel;
}

static void advance_front(Cockpit *cockpit, const Snapshot *snapshot) {
    Front *front = &cockpit->front;
    if (cockpit->shown == PANEL_NAME && cockpit->line.purpose != LINE_NAME)
        front_offer_name(front, &cockpit->line, cockpit->preferences.name.text);
    if (cockpit->shown != PANEL_NAME && cockpit->shown != PANEL_SETTINGS &&
        cockpit->line.purpose == LINE_NAME)
        cockpit->line.purpose = LINE_CLOSED;
    front->wants_best &= cockpit->shown == PANEL_FRONT;
    if (front->wants_best && !snapshot->listening) {
        front->wants_best = false;
        cockpit_order(cockpit, front_best_game(snapshot));
    }
}

void cockpit_advance(Cockpit *cockpit, const Snapshot *snapshot, int64_t now_ms) {
    const float elapsed_s = clamp_float((float)(now_ms - cockpit->now_ms) / 1000, 0, 0.25f);
    cockpit->now_ms = now_ms;
    if (glass_in_use(cockpit).touch != cockpit->layout.glass.touch)
        lay_out_again(cockpit);
    const bool arriving = snapshot->serial != cockpit->serial;
    if (arriving)
        enter_game(cockpit, snapshot);
    if (snapshot->finished)
        cockpit->requests |= REQUEST_EXIT;
    cockpit->rig.followed =
        proceedings_ride(&cockpit->proceedings, cockpit->rig.followed, &snapshot->world);
    rig_advance(&cockpit->rig, snapshot, elapsed_s);
    advance_panels(cockpit, snapshot);
    advance_front(cockpit, snapshot);
    advance_spawning(cockpit, snapshot);
    advance_aim(cockpit, snapshot, arriving);
    advance_radar(cockpit, &snapshot->world, elapsed_s);
    advance_driving(cockpit, snapshot, elapsed_s);
}

bool cockpit_shows_history(const Cockpit *cockpit) {
    return cockpit->opened == PANEL_NONE &&
           (message_line_is_chat(&cockpit->line) || cockpit->scroll > 0 ||
            cockpit->now_ms < cockpit->history_until_ms);
}
