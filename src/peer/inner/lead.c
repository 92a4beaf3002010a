#include "peer/inner/lead.h"

#include "peer/inner/roster.h"

int lead_recognise(Peer *rider) {
    const int slot = roster_find(rider->lead, rider->config.id);
    if (slot != SLOT_NONE)
        rider->lead->members[slot].rider = rider;
    return slot;
}

void lead_take_on(Peer *lead, Peer *rider) {
    lead->riders++;
    rider->lead = lead;
    rider->world.whole = &lead->world;
    lead_recognise(rider);
}

void lead_set_down(Peer *rider) {
    Peer *lead = rider->lead;
    if (!lead)
        return;
    const int slot = roster_find(lead, rider->config.id);
    if (slot != SLOT_NONE)
        lead->members[slot].rider = NULL;
    lead->riders--;
    rider->lead = NULL;
    rider->world.whole = NULL;
}

static Peer *rider_of(const Peer *lead, PlayerTag tag) {
    const int slot = lead->riders > 0 ? roster_find_tag(lead, tag) : SLOT_NONE;
    return slot == SLOT_NONE ? NULL : lead->members[slot].rider;
}

void lead_tell(Peer *lead, PlayerTag rider, const Letter *letter) {
    Peer *peer = rider_of(lead, rider);
    if (peer)
        buffer_add(&peer->letters, letter, sizeof *letter);
}

void lead_tell_near(Peer *lead, Vec2 at, float radius_m, const Letter *letter) {
    for (int slot = SLOT_OTHERS; slot < lead->world.player_count && lead->riders > 0; slot++) {
        Peer *rider = lead->members[slot].rider;
        if (rider && vec_distance(at, peer_self(rider)->tank.pose.at) <= radius_m)
            buffer_add(&rider->letters, letter, sizeof *letter);
    }
}

void lead_list_missiles(Peer *lead) {
    lead->missiles.size = 0;
    for (int i = 0; i < lead->world.missile_count && lead->riders > 0; i++) {
        const Missile *missile = &lead->world.missiles[i];
        const Pose pose = missile->in_transit ? missile->exit : missile->pose;
        const Flight flight = {pose.at, vec_from_angle(pose.heading_rad),
                               missile_speed_mps(missile, &lead->rules), *missile};
        buffer_add(&lead->missiles, &flight, sizeof flight);
    }
}

bool lead_speaks_for(const Peer *lead, PlayerTag tag) {
    return tag == player_tag(lead->config.id) || rider_of(lead, tag);
}
