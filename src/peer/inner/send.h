// peer/inner/send.h: when a peer sends, and what. peer_next_packet lives here.
#ifndef BZ_PEER_INNER_SEND_H
#define BZ_PEER_INNER_SEND_H
#include "peer/inner/state.h"

void send_init(Peer *peer);
void send_tick(Peer *peer);

// A player has joined, and should not have to wait long for our summary.
void send_greeting(Peer *peer);
#endif
