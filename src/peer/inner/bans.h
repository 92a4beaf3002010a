// peer/inner/bans.h: invalidation by others. A BAN is an accusation, and it takes two machines' to
// put a player out, so one peer's mistake harms nobody.
#ifndef BZ_PEER_INNER_BANS_H
#define BZ_PEER_INNER_BANS_H
#include "peer/inner/state.h"

// This peer has found cause against the player in `slot`.
void bans_accuse(Peer *peer, int slot, Status cause);
void bans_take(Peer *peer, int sender, BanRecord record);
// An invalidated player is still playing. It is told again, or in the end let back.
void bans_remind(Peer *peer, int slot);
// Returns whether there was a BAN of this player to write.
bool bans_write(Peer *peer, int slot, Writer *out);
#endif
