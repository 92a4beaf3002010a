#include "peer/inner/timing.h"

enum {
    MOST_LATE_MS = 60000,
    PUNCTUAL_MS = 1000, // a packet less late than this shows that the clock has not jumped
};

bool timing_known(const Peer *peer, int slot) {
    return slot != SLOT_NONE && peer_since_ms(peer, peer->members[slot].heard_ms) < GHOST_AFTER_MS;
}

// Clocks need not agree: the least difference seen stands for "no delay". It creeps up, to follow
// drift, and starts afresh after a silence, or after a while in which every packet seemed late.
void timing_take(Peer *peer, Arrival *arrival, int64_t now_ms) {
    Member *member = &peer->members[arrival->slot];
    const uint32_t offset_ms = (uint32_t)now_ms - arrival->header.clock_ms;
    const bool lost = !timing_known(peer, arrival->slot) ||
                      peer_since_ms(peer, member->punctual_ms) > GHOST_AFTER_MS;
    int64_t late_ms = clock_after_ms(offset_ms, member->offset_ms);
    if (arrival->newest && (lost || late_ms < 0))
        member->offset_ms = offset_ms;
    else if (late_ms > 0 && arrival->header.sequence % 4 == 0)
        member->offset_ms++;
    late_ms = clock_after_ms(offset_ms, member->offset_ms);
    if (late_ms < PUNCTUAL_MS)
        member->punctual_ms = peer->world.time_ms;
    if (arrival->newest)
        member->clock_ms = arrival->header.clock_ms;
    arrival->late_ms = late_ms < 0 ? 0 : late_ms < MOST_LATE_MS ? (int)late_ms : MOST_LATE_MS;
    arrival->sent_ms = now_ms - arrival->late_ms;
}
