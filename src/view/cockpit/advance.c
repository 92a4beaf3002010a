// view/cockpit/advance.c: what the cockpit does by itself in each frame.
#include "view/cockpit/cockpit.h"

#include "base/language.h"
#include "rules/mode.h"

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
    if (cockpit_standing_panel(snapshot) != PANEL_SPAWN)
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
        cockpit->aim_until_ms = cockpit->now_ms + COCKPIT_AIM_MS;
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
                               cockpit_standing_panel(snapshot) == PANEL_NONE;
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
        cockpit_refuse(cockpit, tr("The game does not answer."));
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
    cockpit_follow_device(cockpit);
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
