// peer/inner/timing.h: follows another player's clock, to tell how old its packets are.
#ifndef BZ_PEER_INNER_TIMING_H
#define BZ_PEER_INNER_TIMING_H
#include "peer/inner/arrival.h"

// Whether it is being followed. After a silence it may have stood still.
bool timing_known(const Peer *peer, int slot);
// Fills in when the packet was sent, and how late it is.
void timing_take(Peer *peer, Arrival *arrival, int64_t now_ms);
#endif
