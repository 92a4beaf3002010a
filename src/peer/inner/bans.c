#include "peer/inner/bans.h"

#include "peer/inner/departure.h"
#include "peer/inner/hearing.h"
#include "peer/inner/roster.h"

enum {
    COPIES = 8,
    STANDS_MS = 10000,   // an accusation waits so long for a second
    DEFIANCE_MS = 10000, // one who hears us and has not gone by then was never told by two
    REMINDING_MACHINES = 4,
};

static void hear_accusation(Peer *peer, int slot, int machine, Status cause) {
    Member *member = &peer->members[slot];
    if (machine == member->machine)
        return;
    const bool seconded =
        peer_since_ms(peer, member->accused_ms) < STANDS_MS && member->accuser != machine;
    member->accuser = machine;
    member->accused_ms = peer->world.time_ms;
    if (seconded && slot != SLOT_SELF)
        departure_dismiss(peer, slot, cause);
    else if (seconded && peer_playing(peer))
        departure_retire(peer, cause);
}

void bans_accuse(Peer *peer, int slot, Status cause) {
    peer->members[slot].ban = cause;
    peer->members[slot].ban_copies = COPIES;
    hear_accusation(peer, slot, MACHINE_SELF, cause);
}

void bans_take(Peer *peer, int sender, BanRecord record) {
    const int slot = roster_find(peer, record.id);
    if (slot != SLOT_NONE)
        hear_accusation(peer, slot, peer->members[sender].machine, record.reason);
}

void bans_remind(Peer *peer, int slot) {
    Member *member = &peer->members[slot];
    const Links *links = &peer->links;
    if (!hearing_hears_any(peer, slot) ||
        peer_since_ms(peer, member->defiant_heard_ms) > GHOST_AFTER_MS)
        member->defiant_ms = peer->world.time_ms;
    member->defiant_heard_ms = peer->world.time_ms;
    if (peer_since_ms(peer, member->defiant_ms) >= DEFIANCE_MS) {
        peer->world.players[slot].presence = PRESENCE_DROPPED;
        member->accused_ms = NEVER_MS;
        member->ban_copies = member->drops = 0;
        return;
    }
    // A few machines answer each of its packets, however many players there are.
    const int others = (links->aboard + 1) * max_int(links->machines, REMINDING_MACHINES);
    if (random_below(&peer->random, others) < REMINDING_MACHINES / 2)
        member->ban_copies = max_int(member->ban_copies, 1);
}

bool bans_write(Peer *peer, int slot, Writer *out) {
    Member *member = &peer->members[slot];
    if (member->ban_copies == 0)
        return false;
    member->ban_copies--;
    record_write(out,
                 &(Record){.type = RECORD_BAN, .ban = {peer->world.players[slot].id, member->ban}});
    return true;
}
