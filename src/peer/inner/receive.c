// peer/inner/receive.c: takes a packet apart, and hands each record to the part that it concerns.
#include "peer/inner/bans.h"
#include "peer/inner/crates.h"
#include "peer/inner/departure.h"
#include "peer/inner/drops.h"
#include "peer/inner/flight.h"
#include "peer/inner/hearing.h"
#include "peer/inner/inbound.h"
#include "peer/inner/lead.h"
#include "peer/inner/logos.h"
#include "peer/inner/machines.h"
#include "peer/inner/pace.h"
#include "peer/inner/referee.h"
#include "peer/inner/remote.h"
#include "peer/inner/resume.h"
#include "peer/inner/roster.h"
#include "peer/inner/round_vote.h"
#include "peer/inner/terms.h"
#include "peer/inner/timing.h"
#include "peer/inner/trust.h"

// No sender gets further than this while it is being heard, so such a packet is a slip.
enum { MOST_SEQUENCE_STEP = 1000 };
// A player that has sent so many packets and no PROFILE has none to send.
enum { PROFILE_WITHIN_PACKETS = 48 };

// Anyone may ask, a viewer too. Returns false for a record of any other kind.
static bool take_request(Peer *peer, const Record *record) {
    switch (record->type) {
    case RECORD_WANT_EVENTS:
        lead_tell(peer, record->want_events.owner, &(Letter){.record = *record});
        if (record->want_events.owner == player_tag(peer->config.id))
            outbox_repair(&peer->outbox, record->want_events.first);
        return true;
    case RECORD_WANT_BOARD:
        peer->sender.board_copies = max_int(peer->sender.board_copies, 1);
        return true;
    case RECORD_WANT_LOGO:
        lead_tell(peer, record->want_logo.owner, &(Letter){.record = *record});
        logos_take(peer, record);
        return true;
    case RECORD_LOGO:
        logos_take(peer, record);
        return true;
    case RECORD_STANCE:
        if (peer->config.replays)
            terms_set(peer, (Terms){record->stance.agenda.match, record->stance.agenda.paused});
        return true;
    default:
        return false;
    }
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
    peer->members[arrival->slot].digest = summary->digest;
    if (strcmp(player->name, summary->name) != 0)
        roster_rename(peer, arrival->slot, summary->name);
    roster_heard(peer, arrival->slot);
    hearing_take_summary(peer, arrival->slot, summary);
}

static void take_board(Peer *peer, Arrival *arrival, const Record *record) {
    if (record->type == RECORD_BOARD && terms_admit(peer, arrival->slot, record->board.match)) {
        if (arrival->newest)
            round_vote_take(peer, arrival->slot, record->board);
        arrival->head = record->board;
        arrival->has_head = round_vote_is_ours(peer, record->board);
    }
    if (arrival->has_head)
        trust_take(peer, arrival->slot, &arrival->head, record);
}

static void take_profile(Peer *peer, int slot, const ProfileRecord *profile) {
    Player *player = &peer->world.players[slot];
    player->logo = profile->logo;
    player->kills = profile->kills;
    player->deaths = profile->deaths;
    player->outdated = !(profile->abilities & ABLE_TO_FOLLOW);
    if (!player->outdated) { // of the others, what was seen here has to do
        player->captures = profile->captures;
        player->best_streak = profile->best_streak;
    }
    peer->members[slot].profiled = true;
    peer->members[slot].abilities = profile->abilities;
    logos_notice(peer, slot);
}

// Only the newest packet counts for these.
static void take_state(Peer *peer, Arrival *arrival, const Record *record) {
    const int slot = arrival->slot;
    switch (record->type) {
    case RECORD_GUIDED:
        arrival->has_guided = true;
        arrival->guided = record->guided;
        break;
    case RECORD_HOLD:
        arrival->has_hold = true;
        arrival->hold = record->hold;
        break;
    case RECORD_CRATES:
        crates_take_counts(peer, slot, &record->crates);
        break;
    case RECORD_TURN:
        arrival->turn = record->turn;
        break;
    case RECORD_MINE:
        arrival->mines[record->mine.kind] = (Mine){.laid = true, .at = record->mine.at};
        break;
    case RECORD_PROFILE:
        take_profile(peer, slot, &record->profile);
        break;
    case RECORD_ORIGIN:
        resume_take_origin(peer, slot, record->origin, arrival->header.clock_ms);
        break;
    case RECORD_HEARD:
        hearing_take_heard(peer, slot, record->heard);
        break;
    case RECORD_GAPS:
        hearing_take_gaps(peer, slot, &record->gaps);
        break;
    case RECORD_LOST:
        if (peer_playing(peer))
            drops_take_lost(peer, slot, record->lost);
        break;
    case RECORD_BAN:
        bans_take(peer, slot, record->ban);
        break;
    default:
        break;
    }
}

static void take_record(Peer *peer, Arrival *arrival, const Record *record) {
    if (record->type >= RECORD_SHOT) {
        inbound_take(peer, arrival, record);
    } else if (record->type >= RECORD_BOARD && record->type <= RECORD_VERDICT) {
        take_board(peer, arrival, record);
    } else if (record->type == RECORD_TANK) {
        arrival->has_tank = true;
        arrival->tank = record->tank;
    } else if (!take_request(peer, record) && arrival->newest) {
        take_state(peer, arrival, record);
    }
}

// State that a packet leaves out is over: no tank, no mine, no guided missile.
static void finish_state(Peer *peer, const Arrival *arrival) {
    const int slot = arrival->slot;
    const bool younger = arrival->header.clock_ms <= peer_since_ms(peer, peer->joined_ms);
    remote_take(peer, slot, arrival->has_tank ? &arrival->tank : NULL, arrival->sent_ms,
                !arrival->first || younger);
    if (arrival->has_tank)
        referee_note_tank(peer, slot, &arrival->tank, arrival->header.clock_ms);
    if (arrival->has_hold && peer->world.players[slot].alive)
        crates_take_hold(peer, slot, arrival->hold, !arrival->first);
    peer->world.players[slot].turn = arrival->turn;
    flight_take_guided(peer, slot, arrival->has_guided ? &arrival->guided : NULL, arrival->sent_ms);
    for (int kind = 0; kind < MINE_KINDS; kind++) { // where it lay stays known, for its blast
        Mine *mine = &peer->members[slot].mines[kind];
        *mine = arrival->mines[kind].laid ? arrival->mines[kind] : (Mine){.at = mine->at};
    }
    if (!peer->members[slot].profiled && peer->members[slot].window.span >= PROFILE_WITHIN_PACKETS)
        peer->world.players[slot].outdated = true;
    trust_take_digest(peer, slot, arrival->summary.digest);
    resume_consider(peer, slot);
}

static bool find_record(Reader records, RecordType type, Record *out) {
    while (record_next(&records, out))
        if (out->type == type)
            return true;
    return false;
}

static bool admit(Peer *peer, Arrival *arrival, Address source) {
    const Header *header = &arrival->header;
    const int slot = arrival->slot = roster_admit(peer, header->sender);
    if (slot == SLOT_NONE)
        return false;
    Record record;
    const bool returns = find_record(arrival->records, RECORD_ORIGIN, &record) &&
                         resume_take_origin(peer, slot, record.origin, header->clock_ms);
    arrival->first = true;
    peer->agreement.arrival_ms = peer->world.time_ms;
    peer->world.players[slot].team = arrival->summary.team;
    roster_introduce(peer, slot, arrival->summary.name, header->clock_ms,
                     returns ? EVENT_RETURN : EVENT_JOIN);
    machines_note(peer, slot, source);
    sequence_window_note(&peer->members[slot].window, header->sequence);
    pace_greet(peer);
    return true;
}

// All that matters of an invalidated player is whether it hears.
static void take_defiance(Peer *peer, const Arrival *arrival) {
    Record record;
    if (find_record(arrival->records, RECORD_HEARD, &record))
        hearing_take_heard(peer, arrival->slot, (HeardRecord){.tag = record.heard.tag});
    bans_remind(peer, arrival->slot);
}

static void take_player_packet(Peer *peer, Arrival *arrival, Address source, int64_t now_ms) {
    const int slot = arrival->slot;
    Member *member = &peer->members[slot];
    Player *player = &peer->world.players[slot];
    const uint32_t packets = arrival->header.sequence - member->state_sequence;
    const Status status = arrival->summary.status;
    arrival->newest = arrival->first || arrival->header.sequence > member->state_sequence;
    if (player->presence == PRESENCE_INVALID && status == STATUS_PLAYING)
        take_defiance(peer, arrival);
    if (!player_in_game(player) && (player->presence != PRESENCE_DROPPED || !arrival->newest))
        return;
    timing_take(peer, arrival, now_ms);
    player->loss_percent = sequence_window_loss_percent(&member->window);
    if (arrival->newest) {
        member->state_sequence = arrival->header.sequence;
        take_summary(peer, arrival, source);
    }
    inbound_follow(peer, arrival, packets);
    Reader records = arrival->records;
    for (Record record; player_in_game(player) && record_next(&records, &record);)
        take_record(peer, arrival, &record);
    if (status == STATUS_PLAYING && arrival->newest && player_in_game(player))
        finish_state(peer, arrival);
    else if (status != STATUS_PLAYING && !(status == STATUS_LEAVING && peer->keeps_leavers))
        departure_dismiss(peer, slot, status);
}

// False for this player's own packet, one that has come before, or one whose age cannot be told.
static bool is_news(Peer *peer, const Arrival *arrival, Address source, int64_t now_ms) {
    const int slot = arrival->slot;
    const uint32_t sequence = arrival->header.sequence;
    const bool followed = timing_known(peer, slot);
    // It may have lain in the socket all through a stall, and only its sender's clock could tell.
    if (now_ms - peer->world.time_ms > PEER_STALL_MS && !followed)
        return false;
    if (slot == SLOT_NONE)
        return true;
    SequenceWindow *window = &peer->members[slot].window;
    machines_note(peer, slot, source);
    return slot != SLOT_SELF &&
           !(followed && sequence > window->newest &&
             sequence - window->newest > MOST_SEQUENCE_STEP) &&
           sequence_window_note(window, sequence);
}

void peer_receive(Peer *peer, Bytes datagram, Address source, int64_t now_ms) {
    const GameKey *key = &peer->config.key;
    Arrival arrival = {0};
    const Header *header = &arrival.header;
    Packet scratch;
    Record record;
    if (peer->lead || !packet_header(datagram, &arrival.header) || header->sealed != key->sealed ||
        header->key_id != key->id || header->variant != peer->variant ||
        !packet_open(datagram, header, key, &scratch, &arrival.records))
        return;
    arrival.slot = roster_find(peer, header->sender);
    if (!is_news(peer, &arrival, source, now_ms) || !record_next(&arrival.records, &record))
        return;
    if (record.type != RECORD_SUMMARY) {
        do
            take_request(peer, &record);
        while (record_next(&arrival.records, &record));
        return;
    }
    arrival.summary = record.summary;
    if (arrival.slot != SLOT_NONE ||
        (record.summary.status == STATUS_PLAYING && admit(peer, &arrival, source)))
        take_player_packet(peer, &arrival, source, now_ms);
}
