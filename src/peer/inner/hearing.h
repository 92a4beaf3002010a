// peer/inner/hearing.h: who hears whom. It only keeps the evidence: drops.c, gaps.c and deafness.c
// judge it.
//
// Each packet names one player that its sender hears, in rotation. So a peer learns of players that
// others hear and it does not (its gaps, which it lists), and of players that do not hear it.
#ifndef BZ_PEER_INNER_HEARING_H
#define BZ_PEER_INNER_HEARING_H
#include "peer/inner/state.h"

// A player is named only if it was heard so lately.
enum { VOUCH_MS = 1000 };

// Takes the newest summary of a player, before the other records of its packet.
void hearing_take_summary(Peer *peer, int slot, const SummaryRecord *summary);
void hearing_take_heard(Peer *peer, int slot, HeardRecord heard);
void hearing_take_gaps(Peer *peer, int slot, const GapsRecord *gaps);
// Counts who is heard, forgets the gaps that have closed, and ranks this player by the rest.
void hearing_review(Peer *peer);
// Writes HEARD and GAPS.
void hearing_write(Peer *peer, Writer *out);

// NULL if there is none.
Gap *hearing_gap(Links *links, PlayerTag tag);
// Whether a sign of a gap, or of being heard, still stands.
bool hearing_is_recent(const Peer *peer, int64_t sign_ms);
// It hears fewer than we do, and has been through them eight times without naming us.
bool hearing_overlooks_me(const Peer *peer, const Member *member);
// A player that cannot hear this one cannot hurt it.
bool hearing_hears_me(const Peer *peer, int slot);
// Whether some player, or one of that team, is heard and hears this one.
bool hearing_in_touch(const Peer *peer);
bool hearing_in_touch_with(const Peer *peer, Team team);
#endif
