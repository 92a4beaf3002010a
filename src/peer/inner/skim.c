// peer/inner/skim.c: how a viewer of a recording gets through time that nobody is to see.
#include "peer/inner/contest.h"
#include "peer/inner/crates.h"
#include "peer/inner/drops.h"
#include "peer/inner/flags.h"
#include "peer/inner/hearing.h"
#include "peer/inner/logos.h"
#include "peer/inner/rabbit.h"
#include "peer/inner/round_vote.h"
#include "peer/inner/rounds.h"
#include "peer/inner/trust.h"

enum { REVIEW_EVERY_MS = 100 }; // as peer_advance has it
// A round's clock that is nearly right would be kept. This one is nobody's, so the next is taken.
enum { LOST_CLOCK_MS = 1 << 30 };
// Most of a peer is room for players who never came, so a copy leaves out blocks that are all zero.
enum { BLOCK_BYTES = 256 };

static void put_tanks_where_told(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        if (peer->world.players[slot].alive)
            peer->world.players[slot].tank = peer->members[slot].estimate;
}

void peer_skim_tick(Peer *peer) {
    peer->world.time_ms += TICK_MS;
    if (peer_since_ms(peer, peer->joined_ms) % REVIEW_EVERY_MS == 0) {
        drops_judge(peer);
        hearing_review(peer);
        trust_review(peer);
        put_tanks_where_told(peer);
    }
    rounds_tick(peer);
    crates_tick(peer);
    rabbit_tick(peer);
    contest_tick(peer);
    flags_tick(peer);
    logos_tick(peer);
    peer->world.missile_count = peer->events.count = 0;
}

void peer_leap(Peer *peer, int64_t now_ms) {
    round_vote_skip(peer, now_ms - peer->world.time_ms);
    peer->world.time_ms = now_ms;
    if (peer_has_rounds(peer))
        board_set_round(&peer->board, peer->board.head.round, false, LOST_CLOCK_MS);
    peer->agreement.has_agreed = false; // so it believes the others, as a newcomer does
    drops_judge(peer);
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        // The numbers of lives may have come round again.
        memset(member->ended_lives, 0, sizeof member->ended_lives);
        member->dead_life = -1;
        peer->world.players[slot].streak = 0;
    }
    peer->world.missile_count = peer->events.count = 0;
}

static size_t block_bytes(size_t at) {
    return sizeof(Peer) - at < BLOCK_BYTES ? sizeof(Peer) - at : BLOCK_BYTES;
}

void peer_copy_out(const Peer *peer, Buffer *out) {
    static const uint8_t zeros[BLOCK_BYTES];
    for (size_t at = 0; at < sizeof *peer; at += BLOCK_BYTES) {
        const uint8_t *block = (const uint8_t *)peer + at;
        const uint8_t used = memcmp(block, zeros, block_bytes(at)) != 0;
        buffer_add(out, &used, 1);
        buffer_add(out, block, used ? block_bytes(at) : 0);
    }
}

void peer_copy_in(Peer *peer, Bytes copy) {
    const PeerConfig config = peer->config;
    const EventQueue events = peer->events;
    const Tank tank = peer_self(peer)->tank;
    Reader in = reader_of(copy);
    memset(peer, 0, sizeof *peer);
    for (size_t at = 0; at < sizeof *peer; at += BLOCK_BYTES)
        if (reader_u8(&in))
            memcpy((uint8_t *)peer + at, reader_bytes(&in, block_bytes(at)).data, block_bytes(at));
    peer->config = config;
    peer->events = events;
    peer->world.rules = &peer->rules;
    peer_self(peer)->tank = tank;
    peer_self(peer)->before = tank.pose;
}
