// peer/inner/remote.h: other players' tanks, reckoned between their packets. The estimate drives on
// under the last command heard; the tank that is shown closes in on it, and so never jumps.
#ifndef BZ_PEER_INNER_REMOTE_H
#define BZ_PEER_INNER_REMOTE_H
#include "peer/inner/state.h"

// Takes a tank's state as it was at sent_ms by our clock; NULL for a player between lives.
// `continuous` says that the player's previous state is known too, so a new life is news.
void remote_take(Peer *peer, int slot, const TankRecord *record, int64_t sent_ms, bool continuous);
void remote_tick(Peer *peer);
#endif
