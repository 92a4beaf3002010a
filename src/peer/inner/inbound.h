// peer/inner/inbound.h: another player's numbered events: each is taken once, and handed to the
// part that it concerns.
#ifndef BZ_PEER_INNER_INBOUND_H
#define BZ_PEER_INNER_INBOUND_H
#include "peer/inner/arrival.h"

// Call for each packet, before its events. `packets` is how many its sender has sent since the
// newest so far.
void inbound_follow(Peer *peer, const Arrival *arrival, uint32_t packets);
void inbound_take(Peer *peer, const Arrival *arrival, const Record *event);
#endif
