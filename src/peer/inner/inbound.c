#include "peer/inner/inbound.h"

#include "peer/inner/chat.h"
#include "peer/inner/combat.h"
#include "peer/inner/flags.h"
#include "peer/inner/flight.h"
#include "peer/inner/hearing.h"
#include "peer/inner/referee.h"

enum {
    SETTLED_MS = 2000,     // by now a newcomer has heard everyone that it can
    LOOK_BACK_EVENTS = 32, // how far back to go with a player first heard later than that
    MOST_EVENTS_A_PACKET = 32,
    ODD_PACKETS = 3,           // then its numbers have jumped, and it was no slip
    VIEWER_PATIENCE_MS = 3000, // nobody answers a viewer of a packet file
    PATIENCE_PACKETS = 32,     // on a good link, for events that may never have been
    ASKED_LATELY_MS = 600,
    GOOD_LOSS_PERCENT = 50,
};

// The cursor just before the events that are riding in this packet.
static uint16_t riding_cursor(const Arrival *arrival) {
    const uint16_t latest = arrival->summary.latest_event;
    Reader records = arrival->records;
    int back = 0;
    for (Record record; record_next(&records, &record);)
        if (record.type >= RECORD_SHOT && (uint16_t)(latest - record.number) < LOOK_BACK_EVENTS)
            back = max_int(back, (uint16_t)(latest - record.number) + 1);
    return (uint16_t)(latest - back);
}

// Whoever is first heard late, or after we have fired, may have done things that concern us
// meanwhile, so those are asked for.
static uint16_t first_cursor(const Peer *peer, const Arrival *arrival) {
    const uint16_t latest = arrival->summary.latest_event;
    const bool fresh = peer_since_ms(peer, peer->joined_ms) <= SETTLED_MS && !peer->local.has_fired;
    if (fresh || peer->config.viewer)
        return riding_cursor(arrival);
    return (uint16_t)(latest - min_int(latest, LOOK_BACK_EVENTS));
}

static bool waited_enough(Peer *peer, int slot) {
    Member *member = &peer->members[slot];
    const bool good_link = peer->world.players[slot].loss_percent < GOOD_LOSS_PERCENT &&
                           hearing_hears_me(peer, slot) &&
                           member->hears >= min_int(peer->links.hears, UINT8_MAX);
    if (peer->config.viewer)
        return peer_since_ms(peer, member->inbox.whole_ms) > VIEWER_PATIENCE_MS;
    const bool stuck =
        good_link && inbox_has_gap(&member->inbox) && member->stuck_at == member->inbox.cursor;
    // Packets that had piled up during a stall were sent before anything was asked for.
    const bool piled_up = member->stuck_ms == peer->world.time_ms;
    // After an outage in a crowd, its turn to be asked may not have come.
    const bool asked = peer_since_ms(peer, member->inbox.asked_ms) <= ASKED_LATELY_MS;
    member->stuck_packets = stuck ? member->stuck_packets + (asked && !piled_up) : 0;
    member->stuck_ms = peer->world.time_ms;
    member->stuck_at = member->inbox.cursor;
    return member->stuck_packets > PATIENCE_PACKETS;
}

void inbound_follow(Peer *peer, const Arrival *arrival, uint32_t packets) {
    Member *member = &peer->members[arrival->slot];
    Inbox *inbox = &member->inbox;
    const uint16_t latest = arrival->summary.latest_event;
    const int64_t now_ms = peer->world.time_ms;
    if (arrival->first)
        inbox_start(inbox, first_cursor(peer, arrival), now_ms);
    if (!arrival->newest)
        return;
    const bool odd =
        !arrival->first && (uint16_t)(latest - inbox->latest) / MOST_EVENTS_A_PACKET >= packets;
    member->odd_numbers = odd ? member->odd_numbers + 1 : 0;
    if (member->odd_numbers >= ODD_PACKETS)
        inbox_start(inbox, riding_cursor(arrival), now_ms);
    else if (odd)
        return;
    inbox_learn(inbox, latest, now_ms);
    if (!waited_enough(peer, arrival->slot))
        return;
    // The events that are still riding are worth having.
    const uint16_t cursor = peer->config.viewer ? inbox->latest : riding_cursor(arrival);
    do
        inbox_skip(inbox);
    while (inbox_has_gap(inbox) && (int16_t)(uint16_t)(cursor - inbox->cursor) > 0);
}

void inbound_take(Peer *peer, const Arrival *arrival, const Record *event) {
    const int slot = arrival->slot, age_ms = event->age_ms + arrival->late_ms;
    // Lines keep their order, unless this is the last chance to show them.
    Inbox *inbox = &peer->members[slot].inbox;
    while (event->type == RECORD_CHAT && arrival->summary.status != STATUS_PLAYING &&
           inbox_has_gap(inbox) && (int16_t)(uint16_t)(event->number - inbox->cursor) > 1)
        inbox_skip(inbox);
    if (!inbox_take(inbox, event->number, event->type == RECORD_CHAT))
        return;
    if (arrival->sent_ms - event->age_ms < peer->joined_ms - SETTLED_MS / 4)
        return; // before our time
    if (event->type <= RECORD_BLAST &&
        !referee_allows(peer, slot, event, arrival->header.clock_ms - (uint32_t)event->age_ms,
                        arrival->has_tank ? &arrival->tank : NULL))
        return;
    if (event->type == RECORD_SHOT)
        flight_take_shot(peer, slot, &event->shot, age_ms);
    else if (event->type == RECORD_DEATH)
        combat_take_death(peer, slot, &event->death, age_ms);
    else if (event->type == RECORD_PARRY && rules_allowed(&peer->rules, PICKUP_SHIELD))
        combat_take_parry(peer, slot, &event->parry);
    else if (event->type == RECORD_BLAST)
        combat_take_blast(peer, slot, event->blast, age_ms);
    else if (event->type == RECORD_FLAG_NEWS)
        flags_take_news(peer, slot, event->flag_news);
    else if (event->type == RECORD_CHAT || event->type == RECORD_PING)
        chat_take(peer, slot, event);
}
