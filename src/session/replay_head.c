#include "session/replay_head.h"

enum {
    CLOSING_MS = 3000, // goodbyes this near the end are the end of the match
    STRIDE_MS = PEER_STALL_MS / 2,
};

static void take(ReplayHead *head, const Recorded *packet) {
    if (packet->time_ms > head->recording->length_ms - CLOSING_MS)
        peer_keep_leavers(head->peer);
    peer_receive(head->peer, packet->bytes, recorded_source(packet), packet->time_ms);
}

static void feed(ReplayHead *head) {
    for (Recorded packet; recording_look(head->recording, &head->place, head->at_ms, &packet);)
        take(head, &packet);
}

static int64_t next_tick_ms(const ReplayHead *head) {
    return (head->at_ms / TICK_MS + 1) * TICK_MS;
}

void replay_head_play(ReplayHead *head, int64_t to_ms, TankCommand drive) {
    while (head->at_ms < to_ms) {
        head->at_ms = next_tick_ms(head) < to_ms ? next_tick_ms(head) : to_ms;
        peer_advance(head->peer, head->at_ms, (Command){.drive = drive});
        feed(head);
    }
}

void replay_head_skim(ReplayHead *head, int64_t to_ms) {
    while (next_tick_ms(head) <= to_ms) {
        head->at_ms = next_tick_ms(head);
        peer_skim_tick(head->peer);
        feed(head);
    }
}

static void move_clock(ReplayHead *head, int64_t to_ms) {
    head->at_ms = to_ms - to_ms % TICK_MS;
    peer_leap(head->peer, head->at_ms);
}

void replay_head_leap(ReplayHead *head, const ReplayIndex *index, Milestone to) {
    if (to.place <= head->place)
        return;
    const uint32_t *landmarks = (const uint32_t *)index->landmarks.data;
    for (size_t i = 0; i < index->landmarks.size / sizeof *landmarks; i++) {
        size_t place = landmarks[i];
        Recorded packet;
        if (place < head->place || place >= to.place ||
            !recording_look(head->recording, &place, INT64_MAX, &packet))
            continue;
        if (packet.time_ms - head->at_ms > STRIDE_MS) // it takes a pass over all players
            move_clock(head, packet.time_ms);
        take(head, &packet);
    }
    move_clock(head, to.at_ms);
    head->place = to.place;
}
