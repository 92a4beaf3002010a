// A whole peer. The input is a script of steps, each: a sender, a step of its sequence number, a
// time, commands, and the records of one packet. The header is made up for it, so that the fuzzer
// spends its time behind it.
#include "peer/peer.h"
#include "proto/record.h"
#include "store/game_file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { SENDERS = 8, MOST_STEPS = 48 };

static Game *load_game(int choice) {
    static const char *const rules[] = {"arcade", "party", "teams", "hill", "survivor", "rabbit"};
    static Game games[COUNT(rules)];
    Game *game = &games[choice % COUNT(rules)];
    Error error;
    if (game->spec.rules.hash)
        return game;
    if (!game_load_rules(game, rules[choice % COUNT(rules)], &error) ||
        !game_load_arena(game, "pit", &error))
        abort();
    game->arena.teleporters[0] = (Teleporter){{0, 40}, 60, 0, {1, 0}};
    game->arena.teleporter_count = game->rules.crates > 0;
    return game;
}

// Small in both halves, so that the fuzzer can guess ids and tags.
static PlayerId id_of(int number) {
    return (PlayerId)number << 32 | 1;
}

static void drain(Peer *peer) {
    for (Event event; peer_next_event(peer, &event);)
        if (strchr(event.text, '\033') || strchr(event.player.label, '\033'))
            abort();
    for (Packet packet; peer_next_packet(peer, &packet);)
        if (!packet_header(packet_bytes(&packet), &(Header){0}))
            abort();
    const World *world = peer_world(peer);
    for (int i = 0; i < world->player_count; i++)
        if (!isfinite(world->players[i].tank.pose.at.x + world->players[i].tank.pose.at.y +
                      world->players[i].tank.z_m))
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Emblems emblems;
    static const Emblem logo = {.hash = 1};
    Reader script = reader_of((Bytes){data, size});
    const uint8_t role = reader_u8(&script);
    Game *game = load_game(role >> 4);
    game->spec.fast = role & 1;
    const PeerConfig config = {.game = game,
                               .id = id_of(SENDERS + 1),
                               .viewer = role & 2,
                               .pick = role & 4,
                               .unseen = role & 8,
                               .logo = &logo,
                               .emblems = &emblems};
    emblems.added = 0;
    Peer *peer = peer_create(&config, 0);
    Header header = {.variant = game_variant(&config.key, &game->spec)};
    int64_t now_ms = 0;
    for (int step = 0; step < MOST_STEPS && script.left > 0; step++) {
        header.sender = id_of(1 + reader_u8(&script) % SENDERS);
        header.sequence += reader_u8(&script) % 128U;
        header.sequence -= header.sequence % 16 == 0 ? 40 : 0; // an old packet
        header.clock_ms = reader_u32(&script);
        const int pause = reader_u8(&script);
        now_ms += pause < 250 ? pause * 4 : 6000;
        const Command command = {
            {1, 0.2f}, reader_u16(&script), TANK_REGULAR, (Team)(step % TEAMS)};
        const Bytes records = reader_bytes(&script, reader_u8(&script));

        Packet packet;
        Writer out = packet_begin(&packet, &header);
        writer_bytes(&out, records.data, records.size);
        packet_end(&packet, &out, &config.key);
        peer_receive(peer, packet_bytes(&packet), (Address){{0}}, now_ms);
        peer_advance(peer, now_ms, command);
        drain(peer);
    }
    peer_destroy(peer);
    return 0;
}
