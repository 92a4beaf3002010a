#include "support/skirmish.h"

#include "peer/inner/state.h"
#include "support/stock.h"

#include <stdlib.h>

enum { NEWS_MS = 300 };

void seen_note(Seen *seen, const Event *event) {
    seen->count[event->kind]++;
    seen->last[event->kind] = *event;
}

int skirmish_make(void **state) {
    Skirmish *skirmish = allocate(1, sizeof *skirmish);
    skirmish->game.rules = stock_rules("classic");
    arena_init(&skirmish->game.arena, 2000);
    *state = skirmish;
    return 0;
}

int skirmish_remove(void **state) {
    Skirmish *skirmish = *state;
    for (int i = 0; i < skirmish->count; i++) {
        peer_destroy(skirmish->fighters[i]->peer);
        free(skirmish->fighters[i]);
    }
    free(skirmish);
    return 0;
}

static void send_from(Skirmish *skirmish, Fighter *sender) {
    for (Packet packet; peer_next_packet(sender->peer, &packet);) {
        sender->packets++;
        sender->summaries += packet.bytes[PACKET_HEADER_BYTES] == RECORD_SUMMARY;
        for (int i = 0; i < skirmish->count; i++)
            if (random_below(&skirmish->random, 100) >= skirmish->loss_percent)
                peer_receive(skirmish->fighters[i]->peer, packet_bytes(&packet), (Address){{0}},
                             skirmish->now_ms);
    }
}

void skirmish_run(Skirmish *skirmish, int ms) {
    Fighter **fighters = skirmish->fighters;
    for (; ms > 0; ms -= TICK_MS) {
        skirmish->now_ms += TICK_MS;
        for (int i = 0; i < skirmish->count; i++)
            peer_advance(fighters[i]->peer, skirmish->now_ms,
                         (Command){.drive = fighters[i]->drive});
        for (int i = 0; i < skirmish->count; i++)
            send_from(skirmish, fighters[i]);
        for (int i = 0; i < skirmish->count; i++)
            for (Event event; peer_next_event(fighters[i]->peer, &event);)
                seen_note(&fighters[i]->seen, &event);
    }
}

Fighter *skirmish_join(Skirmish *skirmish, PeerConfig config) {
    assert_true(skirmish->count < SKIRMISH_MAX_FIGHTERS);
    Fighter *fighter = allocate(1, sizeof *fighter);
    config.game = &skirmish->game;
    config.id = random_next(&skirmish->random) | 1;
    config.seed = random_next(&skirmish->random);
    config.emblems = &fighter->emblems;
    if (!config.name[0])
        config.name[0] = (char)('a' + skirmish->count);
    fighter->skirmish = skirmish;
    fighter->peer = peer_create(&config, skirmish->now_ms);
    fighter->world = peer_world(fighter->peer);
    fighter->self = &fighter->world->players[SLOT_SELF];
    skirmish->fighters[skirmish->count++] = fighter;
    skirmish_run(skirmish, 5 * NEWS_MS);
    return fighter;
}

Fighter *skirmish_enter(Skirmish *skirmish, Team team, TankKind tank) {
    Fighter *fighter = skirmish_join(skirmish, (PeerConfig){.team = team, .tank = tank});
    fighter_place(fighter, (Vec2){-700, 100 + 60 * (float)skirmish->count});
    return fighter;
}

void fighter_command(Fighter *fighter, Command command) {
    peer_advance(fighter->peer, fighter->skirmish->now_ms, command);
    skirmish_run(fighter->skirmish, TICK_MS);
}

void fighter_do(Fighter *fighter, Action action) {
    fighter_command(fighter, (Command){.actions = action});
    skirmish_run(fighter->skirmish, NEWS_MS);
}

void place_tank(Peer *peer, Vec2 at) {
    Player *me = peer_self(peer);
    me->tank.pose = me->before = (Pose){at, 0};
    me->tank.left = me->tank.right = 0;
    me->alive = true;
    me->life++; // so that the others show it there at once
    peer->world.reload_left_s = peer->world.spawn_wait_s = 0;
    peer->sender.urgent = true;
}

void forget_shots(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        peer->members[slot].has_shot = false;
}

void fighter_place(Fighter *fighter, Vec2 at) {
    for (int i = 0; i < fighter->skirmish->count; i++)
        forget_shots(fighter->skirmish->fighters[i]->peer);
    place_tank(fighter->peer, at);
    skirmish_run(fighter->skirmish, NEWS_MS);
}

void fighter_destroys(Fighter *killer, Fighter *victim) {
    assert_true(victim->self->alive);
    fighter_place(killer, vec_add(victim->self->tank.pose.at, (Vec2){-12, 0}));
    fighter_do(killer, ACTION_FIRE);
    skirmish_run(killer->skirmish, NEWS_MS);
    assert_false(victim->self->alive);
}

const Player *fighter_sees(const Fighter *fighter, const Fighter *other) {
    return world_player(fighter->world, other->self->id);
}

Emblem emblem_from_seed(uint64_t seed) {
    Emblem emblem = {.side = LOGO_LEFT_SIDE};
    Random random = {seed};
    for (int i = 0; i < EMBLEM_BYTES; i++)
        emblem.pixels[i] = (uint8_t)random_next(&random);
    emblem.hash = emblem_hash(&emblem);
    return emblem;
}
