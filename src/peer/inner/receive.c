// peer/inner/receive.c: takes a packet apart, and hands each record to the part that it concerns.
#include "peer/inner/chat.h"
#include "peer/inner/combat.h"
#include "peer/inner/departure.h"
#include "peer/inner/drops.h"
#include "peer/inner/flags.h"
#include "peer/inner/hearing.h"
#include "peer/inner/logos.h"
#include "peer/inner/remote.h"
#include "peer/inner/roster.h"
#include "peer/inner/send.h"

enum {
    SETTLED_MS = 2000,     // by now a newcomer has heard everyone that it can
    LOOK_BACK_EVENTS = 32, // how far back to go with a player first heard later than that
    VIEWER_PATIENCE_MS = 3000,
    MOST_LATE_MS = 60000,
};

// One packet, as it is being read.
typedef struct {
    Header header;
    int slot;        // of its sender
    int64_t sent_ms; // by our clock
    int late_ms;     // beyond the quickest that its sender's packets have been
    bool newest;     // so its state counts
    bool first;
    SummaryRecord summary;
    BoardRecord head; // round 0 until one is read
    bool has_tank, has_guided;
    TankRecord tank;
    GuidedRecord guided;
    Mine mines[MINE_KINDS];
} Arrival;

// Anyone may ask, a viewer too. Returns false for a record of any other kind.
static bool take_request(Peer *peer, const Record *record) {
    switch (record->type) {
    case RECORD_WANT_EVENTS:
        if (record->want_events.owner == player_tag(peer->config.id))
            outbox_repair(&peer->outbox, record->want_events.first);
        return true;
    case RECORD_WANT_BOARD:
        peer->sender.board_copies = max_int(peer->sender.board_copies, 1);
        return true;
    case RECORD_WANT_LOGO:
    case RECORD_LOGO:
        logos_take(peer, record);
        return true;
    default:
        return false;
    }
}

// A newcomer starts from the events that are riding in packets now. Whoever is first heard later
// may have done things that concern us while we did not hear them, so those are asked for.
static uint16_t first_cursor(const Peer *peer, const SummaryRecord *summary, Reader records) {
    const uint16_t latest = summary->latest_event;
    if (peer_since_ms(peer, peer->joined_ms) > SETTLED_MS && !peer->config.viewer)
        return (uint16_t)(latest - min_int(latest, LOOK_BACK_EVENTS));
    int back = 0;
    for (Record record; record_next(&records, &record);)
        if (record.type >= RECORD_SHOT && (uint16_t)(latest - record.number) < LOOK_BACK_EVENTS)
            back = max_int(back, (uint16_t)(latest - record.number) + 1);
    return (uint16_t)(latest - back);
}

// Whether the sender's clock was being followed. After a silence it may have stood still.
static bool clock_known(const Peer *peer, int slot) {
    return slot != SLOT_NONE && peer_since_ms(peer, peer->members[slot].heard_ms) < GHOST_AFTER_MS;
}

// Clocks need not agree: the least difference seen stands for "no delay". It creeps up, to follow
// drift, and starts afresh after a silence.
static void time_arrival(Peer *peer, Arrival *arrival, int64_t now_ms) {
    Member *member = &peer->members[arrival->slot];
    const int64_t offset_ms = now_ms - arrival->header.clock_ms;
    if (offset_ms < member->offset_ms || (arrival->newest && !clock_known(peer, arrival->slot)))
        member->offset_ms = offset_ms;
    else if (offset_ms > member->offset_ms && arrival->header.sequence % 4 == 0)
        member->offset_ms++;
    const int64_t late_ms = offset_ms - member->offset_ms;
    arrival->late_ms = late_ms < MOST_LATE_MS ? (int)late_ms : MOST_LATE_MS;
    arrival->sent_ms = now_ms - arrival->late_ms;
}

static void take_summary(Peer *peer, const Arrival *arrival, Address source) {
    const SummaryRecord *summary = &arrival->summary;
    Player *player = &peer->world.players[arrival->slot];
    player->team = summary->team;
    player->tank.kind = summary->tank;
    player->tank.handicap = summary->handicap;
    player->robot = summary->robot;
    player->score = summary->score;
    if (!address_is_loopback(source) || address_is_this_process(player->address))
        player->address = source;
    if (strcmp(player->name, summary->name) != 0)
        roster_rename(peer, arrival->slot, summary->name);
    roster_heard(peer, arrival->slot);
    hearing_take_summary(peer, arrival->slot, summary);
}

static void take_event(Peer *peer, const Arrival *arrival, const Record *record) {
    const int slot = arrival->slot, age_ms = record->age_ms + arrival->late_ms;
    // Lines keep their order, unless this is the last chance to show them.
    Inbox *inbox = &peer->members[slot].inbox;
    while (record->type == RECORD_CHAT && arrival->summary.status != STATUS_PLAYING &&
           inbox_has_gap(inbox) && (int16_t)(uint16_t)(record->number - inbox->cursor) > 1)
        inbox_skip(inbox);
    if (!inbox_take(inbox, record->number, record->type == RECORD_CHAT))
        return;
    if (arrival->sent_ms - record->age_ms < peer->joined_ms - SETTLED_MS / 4)
        return; // before our time
    if (record->type == RECORD_SHOT)
        combat_take_shot(peer, slot, &record->shot, age_ms);
    else if (record->type == RECORD_DEATH)
        combat_take_death(peer, slot, &record->death);
    else if (record->type == RECORD_BLAST)
        combat_take_blast(peer, slot, record->blast, age_ms);
    else if (record->type == RECORD_FLAG_NEWS)
        flags_take_news(peer, slot, record->flag_news);
    else if (record->type == RECORD_CHAT || record->type == RECORD_PING)
        chat_take(peer, slot, record);
}

// Returns false for a record of any other kind.
static bool take_board(Peer *peer, Arrival *arrival, const Record *record) {
    switch (record->type) {
    case RECORD_BOARD:
        arrival->head = record->board;
        board_merge_head(&peer->board, record->board);
        return true;
    case RECORD_FLAG:
        board_merge_flag(&peer->board, &arrival->head, record->flag);
        return true;
    case RECORD_TALLY:
        board_merge_tally(&peer->board, &arrival->head, record->tally);
        return true;
    case RECORD_VERDICT:
        board_merge_verdict(&peer->board, &record->verdict);
        return true;
    default:
        return false;
    }
}

static void take_liveness(Peer *peer, int slot, const Record *record) {
    if (record->type == RECORD_BAN)
        departure_take_ban(peer, record->ban);
    else if (!peer_playing(peer))
        return;
    else if (record->type == RECORD_HEARD)
        hearing_take_heard(peer, slot, record->heard);
    else if (record->type == RECORD_GAPS)
        hearing_take_gaps(peer, slot, &record->gaps);
    else if (record->type == RECORD_LOST)
        drops_take_lost(peer, record->lost);
}

static void take_state(Peer *peer, Arrival *arrival, const Record *record) {
    Player *player = &peer->world.players[arrival->slot];
    switch (record->type) {
    case RECORD_TANK:
        arrival->has_tank = true;
        arrival->tank = record->tank;
        break;
    case RECORD_GUIDED:
        arrival->has_guided = true;
        arrival->guided = record->guided;
        break;
    case RECORD_MINE:
        arrival->mines[record->mine.kind] = (Mine){.laid = true, .at = record->mine.at};
        break;
    case RECORD_PROFILE:
        player->logo = record->profile.logo;
        player->kills = record->profile.kills;
        player->deaths = record->profile.deaths;
        logos_notice(peer, arrival->slot);
        break;
    default:
        take_liveness(peer, arrival->slot, record);
    }
}

// State that a packet leaves out is over: no tank, no mine, no guided missile.
static void finish_state(Peer *peer, const Arrival *arrival) {
    const int slot = arrival->slot;
    const bool younger = arrival->header.clock_ms <= peer_since_ms(peer, peer->joined_ms);
    remote_take(peer, slot, arrival->has_tank ? &arrival->tank : NULL, arrival->sent_ms,
                !arrival->first || younger);
    combat_take_guided(peer, slot, arrival->has_guided ? &arrival->guided : NULL, arrival->sent_ms);
    memcpy(peer->members[slot].mines, arrival->mines, sizeof arrival->mines);

    if (arrival->summary.digest == peer->board.digest)
        return;
    peer->sender.board_copies = max_int(peer->sender.board_copies, 1);
    if (peer->board_off_ms == NEVER_MS)
        peer->board_off_ms = peer->world.time_ms;
}

// Gives the sender its slot, if it is to be listened to.
static bool admit(Peer *peer, Arrival *arrival, Reader records) {
    const bool playing = arrival->summary.status == STATUS_PLAYING;
    if (arrival->slot == SLOT_NONE) {
        if (playing)
            arrival->slot = roster_admit(peer, arrival->header.sender, &arrival->summary);
        if (arrival->slot == SLOT_NONE)
            return false;
        Member *member = &peer->members[arrival->slot];
        arrival->first = true;
        sequence_window_note(&member->window, arrival->header.sequence);
        inbox_start(&member->inbox, first_cursor(peer, &arrival->summary, records),
                    peer->world.time_ms);
        send_greeting(peer);
    }
    const Presence presence = peer->world.players[arrival->slot].presence;
    if (presence == PRESENCE_INVALID && playing)
        departure_remind(peer, arrival->slot);
    return presence != PRESENCE_LEFT && presence != PRESENCE_INVALID;
}

static void take_player_packet(Peer *peer, Arrival *arrival, Reader records, Address source,
                               int64_t now_ms) {
    const int slot = arrival->slot;
    Member *member = &peer->members[slot];
    Player *player = &peer->world.players[slot];
    arrival->newest = arrival->first || arrival->header.sequence > member->state_sequence;
    if (!arrival->newest && !player_in_game(player))
        return;
    time_arrival(peer, arrival, now_ms);
    player->loss_percent = sequence_window_loss_percent(&member->window);
    if (arrival->newest) {
        member->state_sequence = arrival->header.sequence;
        take_summary(peer, arrival, source);
    }
    inbox_learn(&member->inbox, arrival->summary.latest_event, peer->world.time_ms);
    // Nobody answers a viewer of a packet file.
    if (peer->config.viewer && peer_since_ms(peer, member->inbox.whole_ms) > VIEWER_PATIENCE_MS)
        while (inbox_has_gap(&member->inbox))
            inbox_skip(&member->inbox);

    for (Record record; player_in_game(player) && record_next(&records, &record);) {
        if (record.type >= RECORD_SHOT)
            take_event(peer, arrival, &record);
        else if (!take_request(peer, &record) && !take_board(peer, arrival, &record) &&
                 arrival->newest)
            take_state(peer, arrival, &record);
    }
    const Status status = arrival->summary.status;
    if (status == STATUS_PLAYING && arrival->newest && player_in_game(player))
        finish_state(peer, arrival);
    else if (status != STATUS_PLAYING && !(status == STATUS_LEAVING && peer->keeps_leavers))
        departure_dismiss(peer, slot, status);
}

void peer_receive(Peer *peer, Bytes datagram, Address source, int64_t now_ms) {
    const GameKey *key = &peer->config.key;
    Arrival arrival = {0};
    const Header *header = &arrival.header;
    Packet scratch;
    Reader records;
    if (!packet_header(datagram, &arrival.header) || header->sealed != key->sealed ||
        header->key_id != key->id || header->variant != peer->variant ||
        header->sender == peer->config.id ||
        !packet_open(datagram, header, key, &scratch, &records))
        return;
    arrival.slot = roster_find(peer, header->sender);
    // It may have lain in the socket all through a stall, and only its sender's clock could tell.
    if (now_ms - peer->world.time_ms > PEER_STALL_MS && !clock_known(peer, arrival.slot))
        return;
    if (arrival.slot != SLOT_NONE &&
        !sequence_window_note(&peer->members[arrival.slot].window, header->sequence))
        return;

    Record record;
    if (!record_next(&records, &record))
        return;
    if (record.type != RECORD_SUMMARY) {
        do
            take_request(peer, &record);
        while (record_next(&records, &record));
        return;
    }
    arrival.summary = record.summary;
    if (admit(peer, &arrival, records))
        take_player_packet(peer, &arrival, records, source, now_ms);
}
