// peer/inner/round_vote.h: which round it is, when peers disagree. The heavier camp's round stands,
// so neither a latecomer nor one peer's mistake can wipe or stop it.
#ifndef BZ_PEER_INNER_ROUND_VOTE_H
#define BZ_PEER_INNER_ROUND_VOTE_H
#include "peer/inner/state.h"

// Takes the BOARD of a player's newest packet.
void round_vote_take(Peer *peer, int slot, BoardRecord told);
// Whether a BOARD is of this peer's round, so that the records behind it count.
bool round_vote_is_ours(const Peer *peer, BoardRecord told);
// This process did not run for a while. The round's clock did, and what others told is stale.
void round_vote_skip(Peer *peer, int64_t gap_ms);
#endif
