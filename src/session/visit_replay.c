// session/visit_replay.c: watching a recording with session/replay.h, as a kind of visit.
#include "base/language.h"
#include "session/visit.h"

enum { SLOWEST_PERCENT = 10, FASTEST_PERCENT = 3200 };

// The recorded game is this visit's alone. A solo game's rules are not those that its name stands
// for, so no later visit may inherit them.
static void begin(Visit *visit) {
    const Playback *playback = visit->visitor->playback;
    visit->game = playback->game;
    visit->key = playback->key;
    PeerConfig viewer = visit_player_seat(visit).peer;
    viewer.game = &visit->game;
    viewer.key = visit->key;
    viewer.replays = viewer.ceremony = true;
    viewer.id = visit->entropy | 1;
    replay_start(&visit->replay, &playback->packets, viewer, playback->recorder);
}

static void advance(Visit *visit, int64_t elapsed_ms, TankCommand drive) {
    replay_advance(&visit->replay,
                   elapsed_ms < VISIT_LONGEST_STEP_MS ? (int)elapsed_ms : VISIT_LONGEST_STEP_MS,
                   drive);
    visit->game_ms = visit->replay.status.at_ms;
}

static void seek(Visit *visit, int64_t to_ms) {
    replay_seek(&visit->replay, to_ms);
    event_add(visit->events, EVENT_RESET, NULL);
}

static void seek_mark(Visit *visit, int way) {
    Mark mark;
    if (replay_seek_mark(&visit->replay, way, &mark))
        event_add(visit->events, EVENT_RESET, NULL)->killer.id = mark.star;
    else
        event_notice(visit->events, "%s",
                     way < 0 ? tr("No kill or round comes before this.")
                             : tr("No kill or round comes after this."));
}

static void take_order(Visit *visit, const Order *order) {
    ReplayStatus *status = &visit->replay.status;
    if (order->kind == ORDER_SEEK)
        seek(visit, order->number);
    if (order->kind == ORDER_SKIP)
        seek(visit, status->at_ms + order->number);
    if (order->kind == ORDER_MARK)
        seek_mark(visit, order->number < 0 ? -1 : 1);
    if (order->kind == ORDER_PAUSE && !order->number && status->at_ms == status->length_ms)
        seek(visit, 0);
    if (order->kind == ORDER_PAUSE)
        status->paused = order->number;
    if (order->kind == ORDER_SPEED)
        status->speed = clamp_float((float)order->number, SLOWEST_PERCENT, FASTEST_PERCENT) / 100;
}

const VisitKind visit_replay = {
    {.watching = true, .has_timeline = true, .situation = IN_REPLAY}, begin, advance, take_order};
