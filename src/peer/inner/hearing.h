// peer/inner/hearing.h: who hears whom. It only keeps the evidence: drops.c, gaps.c and deafness.c
// judge it.
//
// Each packet names one player that its sender hears, by turns. So a peer learns of players that
// others hear and it does not (its gaps, which it lists), and of machines that do not hear its own.
#ifndef BZ_PEER_INNER_HEARING_H
#define BZ_PEER_INNER_HEARING_H
#include "peer/inner/state.h"

// Takes the newest summary of a player, before the other records of its packet.
void hearing_take_summary(Peer *peer, int slot, const SummaryRecord *summary);
void hearing_take_heard(Peer *peer, int slot, HeardRecord heard);
void hearing_take_gaps(Peer *peer, int slot, const GapsRecord *gaps);
// Counts who is heard, forgets the gaps that have closed, and ranks this player by the rest.
void hearing_review(Peer *peer);
// Writes HEARD and GAPS.
void hearing_write(Peer *peer, Writer *out);

// Whether a sign of a gap, or of being heard, still stands.
bool hearing_is_recent(const Peer *peer, int64_t sign_ms);
// The machine at the other end of a gap. All who were never heard count as MACHINE_UNKNOWN.
int hearing_machine_of(const Peer *peer, const Gap *gap);
// Whether the machine of the player in `slot` is this one, or hears some other than itself.
bool hearing_hears_any(const Peer *peer, int slot);
// A player that cannot hear this one cannot hurt it.
bool hearing_hears_me(const Peer *peer, int slot);
// Whether some player on another machine is heard, and hears this one.
bool hearing_in_touch(const Peer *peer);
// Whether there are other machines, or lately were, and none is in touch.
bool hearing_cut_off(const Peer *peer);
#endif
