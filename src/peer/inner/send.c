#include "peer/inner/send.h"

#include "peer/inner/crates.h"
#include "peer/inner/drops.h"
#include "peer/inner/hearing.h"
#include "peer/inner/logos.h"
#include "peer/inner/pace.h"
#include "peer/inner/shadow.h"
#include "peer/inner/weapons.h"

enum { VIEWER_MS = 500, NEW_ORIGIN_MS = 2400 };
enum { TELLERS = 24 };
enum { REQUESTS_PER_PACKET = 6, REQUEST_BYTES = 8, LEAST_TALLIES = 2, SYNC_TALLIES = 16 };
// The whole board goes round this often unasked, for a listener that has only a recording.
enum { REFRESH_PACKETS = 16 };

void send_init(Peer *peer) {
    pace_init(peer);
    peer->sender.sequence = (uint16_t)peer->config.id; // unlike the others', as HEARD needs
    peer->logos.credit_bytes = LOGO_BURST_BYTES;
    peer->board.next_tally = random_below(&peer->random, BOARD_MAX_TALLIES);
}

static void write_summary(Peer *peer, Writer *out) {
    const Player *me = peer_self(peer);
    Record record = {.type = RECORD_SUMMARY,
                     .summary = {.status = peer->status,
                                 .team = me->team,
                                 .tank = me->tank.kind,
                                 .handicap = me->tank.handicap,
                                 .robot = me->robot,
                                 .score = me->score,
                                 .latest_event = peer->outbox.latest,
                                 .hears = (uint8_t)min_int(peer->links.hears, UINT8_MAX),
                                 .digest = peer->board.digest}};
    memcpy(record.summary.name, me->name, sizeof me->name);
    record_write(out, &record);
}

static void write_state(Peer *peer, Writer *out) {
    const Player *me = peer_self(peer);
    const Tank *shadow = &peer->shadow.tank;
    shadow_cast(peer);
    if (me->alive)
        record_write(out, &(Record){.type = RECORD_TANK,
                                    .tank = {me->life, shadow->pose, shadow->left, shadow->right,
                                             peer->shadow.command, shadow->pickup, me->guarded,
                                             me->uncloaked, shadow->z_m, shadow->climb_mps}});
    crates_write(peer, out);
    if (me->turn)
        record_write(out, &(Record){.type = RECORD_TURN, .turn = me->turn});
    for (unsigned kind = 0; kind < MINE_KINDS; kind++)
        if (peer->world.mines[kind].laid)
            record_write(
                out, &(Record){.type = RECORD_MINE, .mine = {kind, peer->world.mines[kind].at}});
    const Missile *missile = weapons_own_guided(peer);
    if (missile)
        record_write(
            out, &(Record){.type = RECORD_GUIDED,
                           .guided = {missile->shot, missile->pose, missile->turn, me->guiding}});
}

static void write_event_requests(Peer *peer, Writer *out, int most) {
    const int count = peer->world.player_count;
    const int start = peer->sender.summaries % count * 31; // so that a long queue is served evenly
    for (int i = 0, asked = 0; i < count && asked < most; i++) {
        const int slot = (start % count + i) % count;
        const Player *owner = &peer->world.players[slot];
        Inbox *inbox = &peer->members[slot].inbox;
        if (slot != SLOT_SELF && owner->presence == PRESENCE_HERE &&
            inbox_should_ask(inbox, peer->world.time_ms))
            asked += record_write(out, &(Record){.type = RECORD_WANT_EVENTS,
                                                 .want_events = {player_tag(owner->id),
                                                                 (uint16_t)(inbox->cursor + 1)}});
    }
}

static void write_requests(Peer *peer, Writer *out) {
    write_event_requests(peer, out, REQUESTS_PER_PACKET);
    logos_write_requests(peer, out);
}

// What seldom changes goes round once a second, for listeners that cannot ask; twice as often in a
// small game, where few others repeat it.
static int rotation_period(const Peer *peer) {
    return peer->links.hears < 3 ? 2 : 4;
}

// What is the same for all need not come from all. In a quiet game it falls to a few, by lot.
static bool is_teller(Peer *peer) {
    return !peer->links.quiet || random_below(&peer->random, peer->links.hears + 1) < TELLERS;
}

static void write_introduction(Peer *peer, Writer *out) {
    const Player *me = peer_self(peer);
    const Links *links = &peer->links;
    Sender *sender = &peer->sender;
    const int period = rotation_period(peer);
    const bool in_turn =
        sender->summaries % period == 0 || (sender->heard_well && !links->hears_well);
    // At first in every packet, so that nobody shows this player twice.
    if (me->origin != me->id && (in_turn || peer_since_ms(peer, peer->joined_ms) < NEW_ORIGIN_MS))
        record_write(out, &(Record){.type = RECORD_ORIGIN, .origin = me->origin});
    if (!in_turn)
        return;
    if (is_teller(peer))
        record_write(out, &(Record){.type = RECORD_GAME, .game = peer->config.game->spec});
    sender->heard_well = links->hears_well;
    const ProfileRecord profile = {.logo = me->logo,
                                   .kills = (uint16_t)me->kills,
                                   .deaths = (uint16_t)me->deaths,
                                   .abilities = ABLE_TO_YIELD | ABLE_TO_FOLLOW |
                                                (links->hears_well ? ABLE_TO_HEAR_WELL : 0),
                                   .captures = (uint8_t)min_int(me->captures, UINT8_MAX),
                                   .best_streak = (uint8_t)min_int(me->best_streak, UINT8_MAX)};
    record_write(out, &(Record){.type = RECORD_PROFILE, .profile = profile});
}

// Returns whether some listener is thought to lack part of the board.
static bool write_board(Peer *peer, Writer *out) {
    Sender *sender = &peer->sender;
    Board *board = &peer->board;
    const int period = rotation_period(peer);
    const bool in_turn = sender->summaries % period == period / 2;
    // A listener that never catches up must not use up all our credit.
    const bool wanted = sender->board_copies > 0 &&
                        (in_turn || sender->urgent || sender->credit_bytes >= EARLY_CREDIT_BYTES ||
                         peer->status != STATUS_PLAYING);
    const bool in_use = board->head.flags_out || peer_has_rounds(peer) || board->tally_count > 0;
    const bool tells = in_use && in_turn && is_teller(peer);
    const bool votes = in_turn && peer_has_rounds(peer);
    if (!in_use || !(tells || votes || wanted) || !board_write_head(board, out, &peer->rules))
        return false;
    if (wanted || (tells && sender->summaries % REFRESH_PACKETS < period)) {
        board_write_changes(board, out);
        board_write_tallies(board, out, LEAST_TALLIES);
    }
    sender->board_copies -= wanted;
    return wanted;
}

static void write_player_packet(Peer *peer, Writer *out, size_t wrapping_bytes) {
    Sender *sender = &peer->sender;
    const int64_t now_ms = peer->world.time_ms;
    const bool playing = peer->status == STATUS_PLAYING;
    out->capacity = LARGEST_BYTES - wrapping_bytes;
    write_summary(peer, out);
    if (playing) {
        write_state(peer, out);
        hearing_write(peer, out);
        drops_write(peer, out);
        write_requests(peer, out);
        write_introduction(peer, out);
    }
    outbox_write(&peer->outbox, out, now_ms, true);
    const bool board_wanted = write_board(peer, out);

    // The rest goes only as far as there is credit to spare.
    const float spare = sender->credit_bytes + (float)(playing ? -RESERVE_BYTES : FAREWELL_BYTES);
    out->capacity =
        (size_t)clamp_float(spare - (float)wrapping_bytes, (float)out->size, (float)out->capacity);
    outbox_write(&peer->outbox, out, now_ms, false);
    if (board_wanted)
        board_write_tallies(&peer->board, out,
                            min_int(peer->board.tally_count - LEAST_TALLIES, SYNC_TALLIES));
    if (playing) // after an outage in a crowd, hundreds may be waiting
        write_event_requests(peer, out, (int)(out->capacity - out->size) / REQUEST_BYTES);

    sender->credit_bytes -= (float)(out->size + wrapping_bytes);
    sender->sent_ms = now_ms;
    sender->urgent = false;
    sender->summaries++;
    sender->farewells += !playing;
    if (sender->summaries == 1 && peer->config.offers_logo)
        peer->logos.wanted = UINT32_MAX;
}

// A viewer sends nothing but requests.
static void write_viewer_packet(Peer *peer, Writer *out) {
    if (peer_since_ms(peer, peer->sender.sent_ms) < VIEWER_MS || peer->status != STATUS_PLAYING)
        return;
    write_requests(peer, out);
    if (peer->agreement.differs_ms != NEVER_MS &&
        peer_since_ms(peer, peer->agreement.differs_ms) > VIEWER_MS / 2)
        record_write(out, &(Record){.type = RECORD_WANT_BOARD});
    if (out->size > PACKET_HEADER_BYTES) {
        peer->sender.sent_ms = peer->world.time_ms;
        peer->agreement.differs_ms = NEVER_MS;
    }
}

static Writer begin_packet(const Peer *peer, Packet *out) {
    const GameKey *key = &peer->config.key;
    const Header header = {.sealed = key->sealed,
                           .key_id = key->id,
                           .variant = peer->variant,
                           .sender = peer->config.id,
                           .sequence = peer->sender.sequence + 1,
                           .clock_ms = peer_clock_ms(peer)};
    return packet_begin(out, &header);
}

void peer_wrap(Peer *peer, Bytes records, Packet *out) {
    Writer body = begin_packet(peer, out);
    writer_bytes(&body, records.data, records.size);
    peer->sender.sequence++;
    packet_end(out, &body, &peer->config.key);
}

bool peer_next_packet(Peer *peer, Packet *out) {
    const GameKey *key = &peer->config.key;
    Writer records = begin_packet(peer, out);
    if (peer->config.viewer)
        write_viewer_packet(peer, &records);
    else if (pace_packet_due(peer))
        write_player_packet(peer, &records,
                            PACKET_IP_UDP_BYTES + (key->sealed ? PACKET_SEAL_BYTES : 0U));
    else if (peer_playing(peer))
        logos_write_pieces(peer, &records);
    if (records.size == PACKET_HEADER_BYTES)
        return false;
    peer->sender.sequence++;
    packet_end(out, &records, key);
    return true;
}
