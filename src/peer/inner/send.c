#include "peer/inner/send.h"

#include "peer/inner/crates.h"
#include "peer/inner/drops.h"
#include "peer/inner/hearing.h"
#include "peer/inner/logos.h"
#include "peer/inner/weapons.h"

// One token bucket keeps the promise of 10,000 bytes in any 10 s. A packet may leave whenever the
// credit is not negative, so the most is 10 x 780 + 700 + 600, and 900 more for saying goodbye.
enum { BYTES_PER_S = 780, BURST_BYTES = 700, LARGEST_BYTES = 600, FAREWELL_BYTES = 900 };
// What is not needed at once goes only while so much credit would be left for what is.
enum { RESERVE_BYTES = 60, EARLY_CREDIT_BYTES = 300 };

enum { SUMMARY_MS = 240, GREETING_MS = 140, EARLY_MS = 120, URGENT_MS = 40, VIEWER_MS = 500 };
enum { GREET_FOR_MS = 1200, GREET_MOST_PLAYERS = 32 };
enum { REQUESTS_PER_PACKET = 6, LEAST_TALLIES = 2, SYNC_TALLIES = 16 };
// The whole board goes round this often unasked, for a listener that has only a recording.
enum { REFRESH_PACKETS = 16 };

// How far the others' estimate may stray before a packet goes early.
#define STRAY_M 0.4f
#define STRAY_RAD RADIANS(4)
#define STRAY_TURN 0.3f

void send_init(Peer *peer) {
    peer->sender = (Sender){.sent_ms = NEVER_MS, .credit_bytes = BURST_BYTES};
    peer->sender.sequence = (uint16_t)peer->config.id; // unlike the others', as HEARD needs
    peer->sender.greet_until_ms = peer->world.time_ms + GREET_FOR_MS;
    peer->logos.credit_bytes = LOGO_BURST_BYTES;
    peer->board.next_tally = random_below(&peer->random, BOARD_MAX_TALLIES);
}

void send_tick(Peer *peer) {
    Sender *sender = &peer->sender;
    sender->credit_bytes = fminf(sender->credit_bytes + BYTES_PER_S * TICK_S, BURST_BYTES);
    if (peer_self(peer)->alive)
        peer_reckon(peer, &sender->shadow, sender->shadow_command);
}

void send_greeting(Peer *peer) {
    if (peer->links.hears < GREET_MOST_PLAYERS)
        peer->sender.greet_until_ms = peer->world.time_ms + GREET_FOR_MS;
}

static const Missile *guided_missile(Peer *peer) {
    const uint16_t shot = peer->world.guided_shot;
    return shot ? weapons_missile(peer, peer->config.id, shot) : NULL;
}

static bool estimate_strays(Peer *peer) {
    const Player *me = peer_self(peer);
    const Pose real = me->tank.pose, believed = peer->sender.shadow.pose;
    const Missile *missile = guided_missile(peer);
    return (missile && fabsf(missile->turn - peer->sender.shadow_turn) > STRAY_TURN) ||
           (me->alive && (vec_distance(real.at, believed.at) > STRAY_M ||
                          fabsf(angle_wrap(real.heading_rad - believed.heading_rad)) > STRAY_RAD));
}

static bool summary_due(Peer *peer) {
    const Sender *sender = &peer->sender;
    const int64_t waited_ms = peer_since_ms(peer, sender->sent_ms);
    if (peer->status != STATUS_PLAYING)
        return sender->farewells < FAREWELLS && waited_ms >= TICK_MS &&
               sender->credit_bytes >= -FAREWELL_BYTES;
    if (sender->credit_bytes < 0 || waited_ms < URGENT_MS)
        return false;
    // 240 and 260 ms in turn make four a second.
    if (sender->urgent || waited_ms >= SUMMARY_MS + sender->summaries % 2 * TICK_MS)
        return true;
    return sender->credit_bytes >= EARLY_CREDIT_BYTES &&
           ((waited_ms >= GREETING_MS && peer->world.time_ms < sender->greet_until_ms) ||
            (waited_ms >= EARLY_MS && estimate_strays(peer)));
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
    Sender *sender = &peer->sender;
    Tank *shadow = &sender->shadow;
    *shadow = me->tank;
    sender->shadow_command = peer->local.drive;
    // The others' estimate knows walls but not tanks, and would drive on into the one in our way.
    if (peer->local.held_up) {
        shadow->left = (me->tank.left - me->tank.right) / 2;
        shadow->right = -shadow->left;
        sender->shadow_command.throttle = 0;
    }
    if (me->alive)
        record_write(out, &(Record){.type = RECORD_TANK,
                                    .tank = {me->life, shadow->pose, shadow->left, shadow->right,
                                             sender->shadow_command, shadow->pickup, me->guarded,
                                             me->uncloaked, shadow->z_m, shadow->climb_mps}});
    crates_write(peer, out);
    if (me->turn)
        record_write(out, &(Record){.type = RECORD_TURN, .turn = me->turn});
    for (unsigned kind = 0; kind < MINE_KINDS; kind++)
        if (peer->world.mines[kind].laid)
            record_write(
                out, &(Record){.type = RECORD_MINE, .mine = {kind, peer->world.mines[kind].at}});
    const Missile *missile = guided_missile(peer);
    if (!missile)
        return;
    sender->shadow_turn = missile->turn;
    record_write(out,
                 &(Record){.type = RECORD_GUIDED,
                           .guided = {missile->shot, missile->pose, missile->turn, me->guiding}});
}

static void write_requests(Peer *peer, Writer *out) {
    const int count = peer->world.player_count;
    const int start = peer->sender.summaries % count * 31; // so that a long queue is served evenly
    for (int i = 0, asked = 0; i < count && asked < REQUESTS_PER_PACKET; i++) {
        const int slot = (start % count + i) % count;
        const Player *owner = &peer->world.players[slot];
        Inbox *inbox = &peer->members[slot].inbox;
        if (slot != SLOT_SELF && owner->presence == PRESENCE_HERE &&
            inbox_should_ask(inbox, peer->world.time_ms))
            asked += record_write(out, &(Record){.type = RECORD_WANT_EVENTS,
                                                 .want_events = {player_tag(owner->id),
                                                                 (uint16_t)(inbox->cursor + 1)}});
    }
    logos_write_requests(peer, out);
}

// What seldom changes goes round once a second, for listeners that cannot ask; twice as often in a
// small game, where few others repeat it.
static int rotation_period(const Peer *peer) {
    return peer->links.hears < 3 ? 2 : 4;
}

static void write_introduction(Peer *peer, Writer *out) {
    const Player *me = peer_self(peer);
    const bool in_turn = peer->sender.summaries % rotation_period(peer) == 0;
    // At first in every packet, so that nobody shows this player twice.
    if (me->origin != me->id &&
        (in_turn || peer_since_ms(peer, peer->joined_ms) < GREET_FOR_MS * 2))
        record_write(out, &(Record){.type = RECORD_ORIGIN, .origin = me->origin});
    if (!in_turn)
        return;
    record_write(out, &(Record){.type = RECORD_GAME, .game = peer->config.game->spec});
    const ProfileRecord profile = {.logo = me->logo,
                                   .kills = (uint16_t)me->kills,
                                   .deaths = (uint16_t)me->deaths,
                                   .abilities = ABLE_TO_YIELD | ABLE_TO_FOLLOW,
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
    if (!in_use || !(in_turn || wanted) || !board_write_head(board, out, &peer->rules))
        return false;
    if (wanted || sender->summaries % REFRESH_PACKETS < period) {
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
    else if (summary_due(peer))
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
