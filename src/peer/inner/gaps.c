#include "peer/inner/gaps.h"

#include "peer/inner/departure.h"
#include "peer/inner/hearing.h"
#include "peer/inner/machines.h"

enum {
    FATAL_MS = 14000,       // from this age of a gap, its worse end goes
    LAST_RESORT_MS = 18000, // and from this age the better of two equals, as the other has not
    FRESH_MS = 500,         // the other end may just have gone, unheard by us
};

void gaps_judge(Peer *peer) {
    const Links *links = &peer->links;
    Camp complaining = {0};
    bool deaf = false, tied = false, fresh = false;
    for (const Gap *gap = links->gaps; gap < links->gaps + links->gap_count; gap++) {
        const int64_t sign_ms =
            gap->unheard_ms > gap->unhearing_ms ? gap->unheard_ms : gap->unhearing_ms;
        // With a rank of 0 the other end has not noticed, and so is not keeping to the protocol.
        if (sign_ms - gap->since_ms < FATAL_MS || gap->rank == 0 ||
            !hearing_is_recent(peer, sign_ms))
            continue;
        const bool its_turn =
            gap->tag > player_tag(peer->config.id) && sign_ms - gap->since_ms < LAST_RESORT_MS;
        if (gap->rank > links->rank || (gap->rank == links->rank && its_turn))
            return;
        camp_add(&complaining, hearing_machine_of(peer, gap));
        deaf = deaf || hearing_is_recent(peer, gap->unheard_ms);
        tied = tied || gap->rank == links->rank;
        fresh = fresh || peer_since_ms(peer, sign_ms) < FRESH_MS;
    }
    if (fresh && (deaf || (complaining.machines > 1 && !tied)))
        departure_retire(peer, STATUS_UNLINKED);
}
