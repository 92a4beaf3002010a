// peer/inner/flags.h: taking, dropping and capturing flags. The board holds where they are.
#ifndef BZ_PEER_INNER_FLAGS_H
#define BZ_PEER_INNER_FLAGS_H
#include "peer/inner/state.h"

void flags_grab(Peer *peer);
// Inside this player's own base, that is a capture.
void flags_drop(Peer *peer);
void flags_carrier_died(Peer *peer);
// The player in `slot` is out of the game: a flag that it carried goes home, for no points.
void flags_abandon(Peer *peer, int slot);

void flags_take_news(Peer *peer, int slot, FlagNewsRecord news);
// Brings the flags out once both teams are here, and shows the board in the world.
void flags_tick(Peer *peer);
#endif
