#include "peer/inner/rabbit.h"

#define PATIENCE_S 3.0f // beyond the wait for a new tank, for a rabbit that does not take one

// Settles equal claims, differently in each round.
static uint64_t lot_of(const Peer *peer, const Player *player) {
    return random_next(&(Random){player->id + peer->board.head.round});
}

static const Player *best_claimant(const Peer *peer) {
    const World *world = &peer->world;
    const Player *best = NULL;
    for (const Player *it = world->players; it < world->players + world->player_count; it++)
        if (player_in_game(it) && (it->turn || it->alive) &&
            (!best || it->turn > best->turn ||
             (it->turn == best->turn && lot_of(peer, it) > lot_of(peer, best))))
            best = it;
    return best;
}

static void claim(Peer *peer, int turn) {
    Player *me = peer_self(peer);
    peer->sender.urgent |= me->turn != turn;
    me->turn = (uint16_t)min_int(turn, UINT16_MAX);
    peer->local.vacant_s = 0;
}

void rabbit_succeed(Peer *peer) {
    const Player *last = best_claimant(peer);
    claim(peer, last ? last->turn + 1 : 1);
    peer_guard(peer, peer->rules.guard_s); // a head start, for it stands among the hunters
}

void rabbit_tick(Peer *peer) {
    if (!mode_of(&peer->rules)->has_rabbit)
        return;
    const Player *me = peer_self(peer), *rabbit = best_claimant(peer);
    if (rabbit && rabbit->id != peer->world.rabbit)
        event_add(&peer->events, EVENT_RABBIT, rabbit);
    peer->world.rabbit = rabbit ? rabbit->id : 0;

    if (rabbit != me || peer->local.vacant_s > peer->rules.respawn_s + PATIENCE_S)
        claim(peer, 0);
    else if (!me->alive)
        peer->local.vacant_s += peer_holds_still(peer) ? 0 : TICK_S;
    else if (me->turn || peer_clock_ms(peer) > NEWCOMER_MS) // by then it has heard any other claim
        claim(peer, max_int(me->turn, 1));
}
