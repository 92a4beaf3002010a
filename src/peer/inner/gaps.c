#include "peer/inner/gaps.h"

#include "peer/inner/departure.h"
#include "peer/inner/hearing.h"

enum {
    FATAL_MS = 15000,      // from this age of a gap, one of its ends must go
    UNANSWERED_MS = 25000, // or from this age, when the other end has not noticed it
};

// Whether this player is the worse end of every link that has been missing too long.
static bool must_go(const Peer *peer) {
    const Links *links = &peer->links;
    bool any = false;
    for (int i = 0; i < links->gap_count; i++) {
        const Gap *gap = &links->gaps[i];
        const int64_t last_sign_ms =
            gap->unheard_ms > gap->unhearing_ms ? gap->unheard_ms : gap->unhearing_ms;
        if (last_sign_ms - gap->since_ms < (gap->rank ? FATAL_MS : UNANSWERED_MS))
            continue;
        if (gap->rank > links->rank ||
            (gap->rank == links->rank && gap->tag > player_tag(peer->config.id)))
            return false;
        // The other end may just have gone, unheard by us: only a fresh sign of it will do.
        any = any || peer_since_ms(peer, last_sign_ms) < VOUCH_MS / 2;
    }
    return any;
}

void gaps_judge(Peer *peer) {
    if (must_go(peer))
        departure_retire(peer, STATUS_UNLINKED);
}
