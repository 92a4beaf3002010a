// peer/inner/trust.h: which of the others' flags, tallies and verdicts are let onto the board. A
// merge is for good, so a count may grow only by a likely step, unless this peer is known to be
// behind. A board that the others will not have is given up.
#ifndef BZ_PEER_INNER_TRUST_H
#define BZ_PEER_INNER_TRUST_H
#include "peer/inner/state.h"

// Takes a BOARD of this round or, behind `head`, a FLAG, TALLY or VERDICT.
void trust_take(Peer *peer, int slot, const BoardRecord *head, const Record *record);
// Takes the digest of a player's newest packet, after its records.
void trust_take_digest(Peer *peer, int slot, uint16_t digest);
void trust_review(Peer *peer);
#endif
