// peer/inner/pace.h: when a peer sends. Headers are half of a packet, so in a large game on a good
// network it keeps quiet: it leaves unsaid what the others can predict.
#ifndef BZ_PEER_INNER_PACE_H
#define BZ_PEER_INNER_PACE_H
#include "peer/inner/state.h"

// One token bucket keeps the promise of 10,000 bytes in any 10 s. A packet may leave whenever the
// credit is not negative, so the most is 10 x 780 + 700 + 600, and 900 more for saying goodbye.
enum { BYTES_PER_S = 780, BURST_BYTES = 700, LARGEST_BYTES = 600, FAREWELL_BYTES = 900 };
// What is not needed at once goes only while so much credit would be left for what is.
enum { RESERVE_BYTES = 60, EARLY_CREDIT_BYTES = 300 };

void pace_init(Peer *peer);
void pace_tick(Peer *peer);
// Decides whether this peer could do with fewer packets, and whether all the others could too.
void pace_review(Peer *peer);
// A player has joined, and should not have to wait long for our summary.
void pace_greet(Peer *peer);
bool pace_packet_due(Peer *peer);
#endif
