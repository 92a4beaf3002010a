#include "support/blunder.h"

#include "peer/inner/state.h"

enum { JUMP_EVERY_MS = 6000, SHOT_EVERY_MS = 100, TANK_FORGOTTEN_MS = 3000 };

static bool makes(const Blunderer *blunderer, Blunder blunder) {
    return blunderer->blunders >> blunder & 1;
}

static const Player *anyone(Blunderer *blunderer, const Peer *peer) {
    const World *world = &peer->world;
    const int others = world->player_count - SLOT_OTHERS;
    return &world->players[others ? SLOT_OTHERS + random_below(&blunderer->random, others)
                                  : SLOT_SELF];
}

static uint16_t absurd(Blunderer *blunderer) {
    Random *random = &blunderer->random;
    return (uint16_t)(UINT16_MAX - (random_chance(random, 0.5f) ? 0 : random_below(random, 50000)));
}

void blunderer_tick(Blunderer *blunderer, Peer *peer) {
    static const RecordType dispensable[] = {RECORD_TANK, RECORD_PROFILE, RECORD_HEARD, RECORD_GAPS,
                                             RECORD_LOST, RECORD_BOARD,   RECORD_TALLY};
    Random *random = &blunderer->random;
    const int64_t age_ms = peer_since_ms(peer, peer->joined_ms);
    if (makes(blunderer, BLUNDER_LEAVES_OUT) && !blunderer->left_out)
        blunderer->left_out = dispensable[random_below(random, COUNT(dispensable))];
    if (makes(blunderer, BLUNDER_CLOCK) && age_ms % JUMP_EVERY_MS == 0)
        blunderer->clock_jump_ms = (uint32_t)random_next(random) >> random_below(random, 24);
    if (makes(blunderer, BLUNDER_EVENT_NUMBERS) && age_ms % JUMP_EVERY_MS == 0)
        blunderer->number_jump =
            (uint16_t)((uint16_t)random_next(random) >> random_below(random, 14));
    blunderer->age_ms += blunderer->blunders ? TICK_MS : 0;
    if (!makes(blunderer, BLUNDER_SHOTS_FROM_NOWHERE) || age_ms % SHOT_EVERY_MS != 0 ||
        blunderer->age_ms < TANK_FORGOTTEN_MS)
        return;
    const Pose pose = {vec_add(anyone(blunderer, peer)->tank.pose.at, (Vec2){-8, 0}), 0};
    peer_announce(
        peer,
        (Record){RECORD_SHOT, .shot = {(uint16_t)(BLUNDER_FIRST_SHOT + blunderer->shots++), pose}});
}

static void spoil(Blunderer *blunderer, const Peer *peer, Record *record) {
    Random *random = &blunderer->random;
    if (record->type >= RECORD_SHOT)
        record->number += blunderer->number_jump;
    if (record->type == RECORD_SUMMARY)
        record->summary.latest_event += blunderer->number_jump;
    if (record->type == RECORD_SUMMARY && makes(blunderer, BLUNDER_DIGEST))
        record->summary.digest ^= 0x5555;
    if (record->type == RECORD_CRATES && makes(blunderer, BLUNDER_COUNTS))
        record->crates.counts[random_below(random, record->crates.count)] = absurd(blunderer);
    if (record->type == RECORD_TURN && makes(blunderer, BLUNDER_COUNTS))
        record->turn = absurd(blunderer);
    if (record->type == RECORD_HEARD && makes(blunderer, BLUNDER_STALE_HEARD)) {
        record->heard.tag = player_tag(anyone(blunderer, peer)->id);
        record->heard.rank = (uint8_t)random_below(random, 2);
    }
    if (record->type == RECORD_HEARD && makes(blunderer, BLUNDER_GARBLED_HEARD))
        record->heard.tag = __builtin_bswap32(record->heard.tag);
}

static void add_lists(Blunderer *blunderer, const Peer *peer, Writer *out) {
    const Player *first = &peer->world.players[peer->world.player_count > SLOT_OTHERS];
    const PlayerTag tag = player_tag(first->id), other = player_tag(anyone(blunderer, peer)->id);
    if (makes(blunderer, BLUNDER_STALE_GAPS))
        record_write(out, &(Record){RECORD_GAPS, .gaps = {1, 2, {tag, other}}});
    if (makes(blunderer, BLUNDER_FALSE_LOST))
        record_write(out, &(Record){RECORD_LOST, .lost = tag});
    if (makes(blunderer, BLUNDER_FALSE_BAN))
        record_write(out, &(Record){RECORD_BAN, .ban = {anyone(blunderer, peer)->id, STATUS_DEAF}});
    if (makes(blunderer, BLUNDER_GREED))
        record_write(out, &(Record){RECORD_WANT_EVENTS, .want_events = {tag, 1}});
}

static void add_round(Blunderer *blunderer, const Peer *peer, Writer *out) {
    Random *random = &blunderer->random;
    BoardRecord head = peer->board.head;
    head.round = random_chance(random, 0.5f) ? absurd(blunderer) : head.round;
    head.over = random_chance(random, 0.5f);
    head.clock_ms = random_chance(random, 0.5f) ? 0 : (uint32_t)random_next(random);
    record_write(out, &(Record){RECORD_BOARD, .board = head});
}

static void add_counts(Blunderer *blunderer, const Peer *peer, Writer *out) {
    Random *random = &blunderer->random;
    const PlayerId id = random_chance(random, 0.5f) ? peer->config.id : anyone(blunderer, peer)->id;
    const Team team = (Team)random_below(random, FLAG_TEAMS);
    BoardRecord head = peer->board.head;
    head.captures = random_chance(random, 0.2f) ? absurd(blunderer) : head.captures;
    const Record counts[] = {
        {RECORD_TALLY, .tally = {player_tag(id), {absurd(blunderer)}, {0}}},
        {RECORD_FLAG, .flag = {team, absurd(blunderer), id, 0, FLAG_DROPPED, {1999, 1999}}},
        {RECORD_VERDICT, .verdict = {absurd(blunderer), 1, id, "nobody"}},
    };
    record_write(out, &(Record){RECORD_BOARD, .board = head});
    record_write(out, &counts[random_below(random, COUNT(counts))]);
}

void blunderer_rewrite(Blunderer *blunderer, const Peer *peer, Packet *packet) {
    const Packet sound = *packet;
    Header header;
    Reader records;
    if (!blunderer->blunders || !packet_header(packet_bytes(&sound), &header) ||
        !packet_open(packet_bytes(&sound), &header, NULL, NULL, &records))
        return;
    header.clock_ms += blunderer->clock_jump_ms;
    Writer out = packet_begin(packet, &header);
    for (Record record; record_next(&records, &record);) {
        spoil(blunderer, peer, &record);
        if (record.type != blunderer->left_out &&
            !(record.type == RECORD_TANK && makes(blunderer, BLUNDER_SHOTS_FROM_NOWHERE)))
            record_write(&out, &record);
    }
    add_lists(blunderer, peer, &out);
    if (makes(blunderer, BLUNDER_ROUND))
        add_round(blunderer, peer, &out);
    if (makes(blunderer, BLUNDER_COUNTS))
        add_counts(blunderer, peer, &out);
    packet_end(packet, &out, &peer->config.key);
}
