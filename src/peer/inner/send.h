// peer/inner/send.h: what a peer sends. peer_next_packet lives here.
#ifndef BZ_PEER_INNER_SEND_H
#define BZ_PEER_INNER_SEND_H
#include "peer/inner/state.h"

void send_init(Peer *peer);
#endif
