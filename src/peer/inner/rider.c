#include "peer/inner/rider.h"

#include "peer/inner/chat.h"
#include "peer/inner/combat.h"
#include "peer/inner/crates.h"
#include "peer/inner/departure.h"
#include "peer/inner/lead.h"
#include "peer/inner/logos.h"
#include "peer/inner/nearby.h"
#include "peer/inner/referee.h"
#include "peer/inner/roster.h"

#include <stddef.h>

enum { CHOOSE_EVERY_TICKS = 12 };

bool rider_mount(Peer *peer, Peer *lead) {
    // What it had before it came is taken up only on hearing the others.
    if (!peer_playing(peer) || !peer_playing(lead) || lead->lead || peer->riders > 0 ||
        peer->resumes)
        return false;
    lead_take_on(lead, peer);
    nearby_choose(peer);
    return true;
}

// The lead answers for the whole board, but only an owner is believed about a tally.
static void follow_board(Peer *peer) {
    const Peer *lead = peer->lead;
    const PlayerTag me = player_tag(peer->config.id);
    board_copy(&peer->board, &lead->board, me);
    if (lead->sender.board_copies > 0 && board_refresh_tally(&peer->board, me))
        peer->sender.board_copies = max_int(peer->sender.board_copies, 1);
}

static void follow_crates(Peer *peer) {
    for (int i = 0; i < peer->rules.crates; i++) {
        peer->crates[i] = peer->lead->crates[i];
        peer->world.crates[i] = peer->lead->world.crates[i];
    }
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count && peer->rules.crates; slot++)
        if (peer->world.players[slot].alive && peer->members[slot].hold.count)
            crates_take_hold(peer, slot, peer->members[slot].hold, false);
}

static void read_letter(Peer *peer, const Letter *letter) {
    const Record *record = &letter->record;
    if (record->type == RECORD_WANT_EVENTS) {
        outbox_repair(&peer->outbox, record->want_events.first);
        return;
    }
    if (record->type == RECORD_WANT_LOGO) {
        logos_take(peer, record);
        return;
    }
    const int slot = nearby_add(peer, letter->sender);
    if (slot < SLOT_OTHERS)
        return;
    if (record->type == RECORD_DEATH && referee_allows(peer, slot, record, 0, NULL))
        combat_take_death(peer, slot, &record->death, letter->age_ms);
    else if (record->type == RECORD_PARRY)
        combat_take_parry(peer, slot, &record->parry);
    else if (record->type == RECORD_BLAST)
        combat_take_blast(peer, slot, record->blast, letter->age_ms);
    else if (record->type == RECORD_PING)
        chat_take(peer, slot, record);
}

static void read_letters(Peer *peer) {
    const Letter *letters = (const Letter *)peer->letters.data;
    for (size_t i = 0; i < peer->letters.size / sizeof *letters; i++)
        read_letter(peer, &letters[i]);
    peer->letters.size = 0;
}

// A machine's players share its link, and so their fate.
static Status due_status(const Peer *lead, int slot) {
    if (slot != SLOT_NONE && lead->world.players[slot].presence == PRESENCE_INVALID)
        return lead->members[slot].ban;
    return lead->status;
}

void rider_follow(Peer *peer) {
    const Links *links = &peer->lead->links;
    const uint32_t turn = (uint32_t)(peer->world.time_ms / TICK_MS) + player_tag(peer->config.id);
    const Player *me = peer_self(peer);
    const bool moved = peer_since_ms(peer, peer->local.born_ms) == TICK_MS;
    memcpy(&peer->links, links, offsetof(Links, gaps) + (size_t)links->gap_count * sizeof(Gap));
    follow_board(peer);
    if (me->alive && (moved || turn % CHOOSE_EVERY_TICKS == 0))
        nearby_choose(peer);
    nearby_follow(peer);
    follow_crates(peer);
    read_letters(peer);
}

void rider_report(Peer *peer) {
    Peer *lead = peer->lead;
    if (peer->board.digest != lead->board.digest)
        board_copy(&lead->board, &peer->board, player_tag(lead->config.id));
    for (int i = 0; i < peer->rules.crates; i++) {
        if (peer->crates[i].count != lead->crates[i].count) {
            lead->crates[i] = peer->crates[i];
            lead->world.crates[i] = peer->world.crates[i];
        }
    }
    const Status status = due_status(lead, lead_recognise(peer));
    if (status != STATUS_PLAYING)
        departure_retire(peer, status);
}
