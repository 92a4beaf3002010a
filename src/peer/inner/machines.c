#include "peer/inner/machines.h"

static int machine_at(Peer *peer, Address address) {
    int spare = peer->machine_count;
    for (int i = MACHINE_SELF; i < peer->machine_count; i++) {
        if (address_equal(peer->machines[i].address, address))
            return i;
        spare = i != MACHINE_SELF && peer->machines[i].members == 0 ? i : spare;
    }
    peer->machine_count = max_int(peer->machine_count, spare + 1);
    peer->machines[spare] = (Machine){address, .names_others_ms = NEVER_MS};
    return spare;
}

// A machine with two interfaces on a LAN sends from both, and is known by the lesser address.
static bool is_better(Address heard, Address known) {
    return address_is_this_process(known) || memcmp(&heard, &known, sizeof heard) < 0;
}

void machines_note(Peer *peer, int slot, Address source) {
    Member *member = &peer->members[slot];
    Address *own = &peer->machines[MACHINE_SELF].address;
    const bool local = address_is_loopback(source) || address_equal(source, *own);
    if (slot == SLOT_SELF && !local && is_better(source, *own))
        *own = source;
    if (member->machine == MACHINE_SELF ||
        !(local || is_better(source, peer->machines[member->machine].address)))
        return;
    machines_forget(peer, slot);
    member->machine = local ? MACHINE_SELF : machine_at(peer, source);
    peer->machines[member->machine].members++;
}

void machines_forget(Peer *peer, int slot) {
    peer->machines[peer->members[slot].machine].members--;
}

void camp_add(Camp *camp, int machine) {
    const uint64_t bit = UINT64_C(1) << machine % 64;
    camp->machines += !(camp->counted[machine / 64] & bit);
    camp->counted[machine / 64] |= bit;
    camp->players++;
}

int camp_compare(const Camp *a, const Camp *b) {
    return a->machines != b->machines ? a->machines - b->machines : a->players - b->players;
}

bool camp_counts(const Peer *peer, int slot) {
    const uint32_t clock_ms =
        slot == SLOT_SELF ? peer_clock_ms(peer) : peer->members[slot].clock_ms;
    return player_in_game(&peer->world.players[slot]) && clock_ms >= NEWCOMER_MS;
}
