// peer/inner/links.h: who hears whom, and who must go when not all do.
//
// Each packet names one player that its sender hears, in rotation. So a peer learns of players that
// others hear and it does not (its gaps, which it lists), and of players that do not hear it.
#ifndef BZ_PEER_INNER_LINKS_H
#define BZ_PEER_INNER_LINKS_H
#include "peer/inner/state.h"

// Takes the newest summary of a player, before the other records of its packet.
void links_take_summary(Peer *peer, int slot, const SummaryRecord *summary);
// Takes a HEARD, GAPS, LOST or BAN record.
void links_take(Peer *peer, int slot, const Record *record);
// An invalidated player is still sending, so it has yet to be told.
void links_remind(Peer *peer, int slot);

void links_tick(Peer *peer);
void links_write(Peer *peer, Writer *out);

// A player that cannot hear this one cannot hurt it.
bool links_hears_me(const Peer *peer, int slot);
// Whether a player on this team (TEAM_GREEN: on any) is heard, and hears this one.
bool links_in_touch(const Peer *peer, Team team);
#endif
