#include "peer/inner/drops.h"

#include "peer/inner/bans.h"
#include "peer/inner/departure.h"
#include "peer/inner/roster.h"

enum {
    SAME_OUTAGE_MS = 1000, // two who fall silent so close together share a cause, such as a switch
    WITNESS_MS = 2500,     // a drop waits so long for a second machine to confirm it
    FORGIVEN_MS = 600000,  // so long without a drop wipes out the count
    FATAL_DROPS = 4,
    NOTES_PER_PACKET = 4,
};

static bool fell_silent_alone(const Peer *peer, int slot) {
    for (int other = SLOT_OTHERS; other < peer->world.player_count; other++) {
        const Presence presence = peer->world.players[other].presence;
        const int64_t apart_ms = peer->members[other].heard_ms - peer->members[slot].heard_ms;
        if (peer->members[other].machine != peer->members[slot].machine &&
            (presence == PRESENCE_GHOST || presence == PRESENCE_DROPPED) &&
            apart_ms >= -SAME_OUTAGE_MS && apart_ms <= SAME_OUTAGE_MS)
            return false;
    }
    return true;
}

void drops_judge(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Player *player = &peer->world.players[slot];
        Member *member = &peer->members[slot];
        const int64_t silent_ms = peer_since_ms(peer, member->heard_ms);
        if (silent_ms < GHOST_AFTER_MS || !player_in_game(player))
            continue;
        player->presence = PRESENCE_GHOST;
        if (silent_ms < DROP_AFTER_MS)
            continue;
        if (member->machine != MACHINE_SELF && fell_silent_alone(peer, slot))
            member->lone_drop_ms = peer->world.time_ms;
        departure_drop(peer, slot);
    }
}

void drops_forgive(Peer *peer, int64_t gap_ms) {
    // Not all of it, or a player who went meanwhile would linger for another whole time-out.
    const int64_t forgiven_ms = gap_ms > DROP_AFTER_MS / 2 ? gap_ms - DROP_AFTER_MS / 2 : 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        if (player_in_game(&peer->world.players[slot]))
            member->heard_ms += forgiven_ms;
        member->deaf_ms = NEVER_MS;
    }
    peer->links.gap_count = 0;
}

// A drop counts only when two machines saw it, so one bad link can get nobody else thrown out.
void drops_take_lost(Peer *peer, int sender, PlayerTag tag) {
    const int slot = roster_find_tag(peer, tag), witness = peer->members[sender].machine;
    if (slot < SLOT_OTHERS)
        return;
    Member *member = &peer->members[slot];
    if (witness == MACHINE_SELF || witness == member->machine ||
        member->counted_drop_ms >= member->lone_drop_ms ||
        peer_since_ms(peer, member->lone_drop_ms) > WITNESS_MS ||
        member->lone_drop_ms - member->named_ms < WITNESS_MS)
        return;
    member->drops =
        peer_since_ms(peer, member->counted_drop_ms) < FORGIVEN_MS ? member->drops + 1 : 1;
    member->counted_drop_ms = peer->world.time_ms;
    if (member->drops >= FATAL_DROPS)
        bans_accuse(peer, slot, STATUS_DROPPED);
}

void drops_write(Peer *peer, Writer *out) {
    const int count = peer->world.player_count;
    const int start =
        peer->sender.summaries % count * NOTES_PER_PACKET; // so that a crowd is served evenly
    for (int i = 0, notes = 0; i < count && notes < NOTES_PER_PACKET; i++) {
        const int slot = (start + i) % count;
        notes += bans_write(peer, slot, out);
        if (peer_since_ms(peer, peer->members[slot].lone_drop_ms) < WITNESS_MS)
            notes += record_write(out, &(Record){.type = RECORD_LOST,
                                                 .lost = player_tag(peer->world.players[slot].id)});
    }
}
