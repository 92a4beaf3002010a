#include "session/replay.h"

enum {
    SETTLING_MS = 8000, // enough for a silent player to be dropped
    LONGEST_FLIGHT_S = 120,
    CLOSING_MS = 3000, // goodbyes this near the end are the end of the match
    TAIL_MS = 200,
    SEARCHED_PACKETS = 3000, // in one advance
    LEAD_MS = 3000,          // of a mark, so that one sees it coming
    HASTE_MS = 1500,         // so soon after a jump, going back leads past that mark
};

static void rewind_replay(Replay *replay) {
    peer_destroy(replay->peer);
    replay->peer = peer_create(&replay->config, 0);
    replay->place = 0;
    replay->status.at_ms = 0;
}

void replay_start(Replay *replay, const Recording *recording, PeerConfig viewer,
                  PlayerId recorder) {
    viewer.viewer = true;
    *replay = (Replay){
        .status = {.speed = 1, .length_ms = recording->length_ms + TAIL_MS, .recorder = recorder},
        .recording = recording,
        .config = viewer,
        .marks = {recording, viewer.key, .variant = game_variant(&viewer.key, &viewer.game->spec)}};
    rewind_replay(replay);
}

void replay_stop(Replay *replay) {
    peer_destroy(replay->peer);
    replay->peer = NULL;
    marks_free(&replay->marks);
}

static void feed(Replay *replay, int64_t until_ms) {
    for (Datagram datagram;
         recording_next(replay->recording, &replay->place, until_ms, &datagram);) {
        if (datagram.time_ms > replay->recording->length_ms - CLOSING_MS)
            peer_keep_leavers(replay->peer);
        peer_receive(replay->peer, packet_bytes(&datagram.packet), datagram.source,
                     datagram.time_ms);
    }
}

static void play_to(Replay *replay, int64_t to_ms, TankCommand drive) {
    int64_t *at_ms = &replay->status.at_ms;
    while (*at_ms < to_ms) {
        const int64_t tick_ms = (*at_ms / TICK_MS + 1) * TICK_MS;
        *at_ms = tick_ms < to_ms ? tick_ms : to_ms;
        peer_advance(replay->peer, *at_ms, (Command){.drive = drive});
        feed(replay, *at_ms);
    }
}

static int64_t within_replay(const Replay *replay, int64_t at_ms) {
    return at_ms < 0 ? 0 : at_ms > replay->status.length_ms ? replay->status.length_ms : at_ms;
}

void replay_advance(Replay *replay, int elapsed_ms, TankCommand drive) {
    ReplayStatus *status = &replay->status;
    marks_search(&replay->marks, SEARCHED_PACKETS);
    memcpy(status->cells, replay->marks.cells, sizeof status->cells);
    if (status->paused)
        return;
    replay->spare_ms += (float)elapsed_ms * status->speed;
    const int whole_ms = (int)replay->spare_ms;
    replay->spare_ms -= (float)whole_ms;
    play_to(replay, within_replay(replay, status->at_ms + whole_ms), drive);
    status->paused = status->at_ms == status->length_ms;
}

// Summaries are whole, so only missiles and silences need to have been played through.
static int warm_up_ms(const Rules *rules) {
    const float slowest_mps = fminf(rules->missile_speed_mps, rules->guided_speed_mps);
    return SETTLING_MS + (int)(1000 * fminf(rules_range_m(rules) / slowest_mps, LONGEST_FLIGHT_S));
}

void replay_seek(Replay *replay, int64_t to_ms) {
    // Far back, the packets are read with the clock moved only now and then, which is quick.
    enum { STRIDE_MS = 2 * PEER_STALL_MS };
    ReplayStatus *status = &replay->status;
    to_ms = within_replay(replay, to_ms);
    if (to_ms < status->at_ms)
        rewind_replay(replay);
    const int64_t cold_until_ms = to_ms - warm_up_ms(peer_world(replay->peer)->rules);
    while (status->at_ms + STRIDE_MS < cold_until_ms) {
        status->at_ms += STRIDE_MS;
        peer_advance(replay->peer, status->at_ms, (Command){0});
        feed(replay, status->at_ms);
    }
    play_to(replay, to_ms, (TankCommand){0});
    for (Event passed; peer_next_event(replay->peer, &passed);)
        continue;
}

bool replay_seek_mark(Replay *replay, int way, Mark *out) {
    const int64_t due_ms = replay->status.at_ms + LEAD_MS;
    const Mark *mark = way < 0 ? marks_before(&replay->marks, due_ms - HASTE_MS)
                               : marks_after(&replay->marks, due_ms);
    if (!mark)
        return false;
    *out = *mark;
    replay_seek(replay, out->at_ms - LEAD_MS);
    return true;
}
