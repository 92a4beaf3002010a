// peer/inner/rider.h: what a rider takes from its lead in place of packets, and gives back. See
// peer_ride.
#ifndef BZ_PEER_INNER_RIDER_H
#define BZ_PEER_INNER_RIDER_H
#include "peer/inner/state.h"

// False if it cannot ride on that one yet.
bool rider_mount(Peer *peer, Peer *lead);
// Before and after each of its ticks.
void rider_follow(Peer *peer);
void rider_report(Peer *peer);
#endif
