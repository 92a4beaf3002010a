// peer/inner/chat.h: messages and pings. peer_say and peer_ping send them.
#ifndef BZ_PEER_INNER_CHAT_H
#define BZ_PEER_INNER_CHAT_H
#include "peer/inner/state.h"

// Takes a CHAT or PING event.
void chat_take(Peer *peer, int slot, const Record *record);
#endif
