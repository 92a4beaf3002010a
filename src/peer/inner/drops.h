// peer/inner/drops.h: judges silence: ghosts, drops, and the fourth drop.
#ifndef BZ_PEER_INNER_DROPS_H
#define BZ_PEER_INNER_DROPS_H
#include "peer/inner/state.h"

void drops_judge(Peer *peer);
void drops_take_lost(Peer *peer, int sender, PlayerTag tag);
// Writes LOST and BAN.
void drops_write(Peer *peer, Writer *out);
// This process did not run for a while, so the silence in it was nobody's fault.
void drops_forgive(Peer *peer, int64_t gap_ms);
#endif
