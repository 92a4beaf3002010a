// crowd_tape FILE [TANKS SECONDS]: with the numbers, plays so many robots against each other in the
// open game in `vast`, as fast as it can and with no network, and writes all that they send to
// FILE. Without, sends those packets to the LAN at their own pace. Whoever listens then has the
// load of a game that is too large to host beside it, though nobody in that game answers.
#include "app/startup.h"
#include "net/choose.h"
#include "os/clock.h"
#include "os/signals.h"
#include "session/crew.h"
#include "store/game_file.h"
#include "store/packet_file.h"
#include "store/packet_reader.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SECONDS = 300, HOSTS = WORLD_MAX_PLAYERS / PARTY_MAX_SEATS, SEND_EVERY_US = 4000 };

static Address address_of(int host) {
    return address_from_ipv4(0xc6336401U + (uint32_t)host); // 198.51.100.1 and on
}

static void add_robots(Party *const *hosts, int tanks) {
    for (int i = 0; i < tanks; i++) {
        SeatConfig seat = crew_member(i, (RobotConfig){.level = 5}, NULL, &(Random){0});
        seat.peer.team = i / HOSTS % 2 ? TEAM_RED : TEAM_BLUE;
        party_add(hosts[i % HOSTS], seat);
    }
}

static void play_tick(Party *const *hosts, int64_t now_ms, PacketWriter *tape) {
    for (int from = 0; from < HOSTS; from++) {
        Datagram datagram = {.time_ms = now_ms, .source = address_of(from)};
        party_advance(hosts[from], now_ms, (Command){0});
        while (party_next_packet(hosts[from], &datagram.packet)) {
            packet_writer_add(tape, &datagram);
            for (int to = 0; to < HOSTS; to++)
                if (to != from)
                    party_receive(hosts[to], packet_bytes(&datagram.packet), datagram.source,
                                  now_ms);
        }
    }
}

static bool record(const char *path, Endpoint group, int tanks, int seconds, Error *error) {
    static Game game;
    PartyConfig config = {.game = &game};
    if (!game_load_arena(&game, "vast", error) || !game_load_rules(&game, "classic", error) ||
        !game_key_derive(&config.key, game.spec.kind, ""))
        return false;
    PacketWriter *tape = packet_writer_open(path, (OutletConfig){.patient = true}, group, 0, error);
    if (!tape)
        return false;
    Party *hosts[HOSTS];
    for (int i = 0; i < HOSTS; i++) {
        config.seed = config.entropy = (uint64_t)i + 1;
        hosts[i] = party_create(config, 0);
    }
    add_robots(hosts, tanks);
    bool written = true;
    for (int now_ms = 0; now_ms < 1000 * seconds && written; now_ms += TICK_MS) {
        play_tick(hosts, now_ms, tape);
        written = packet_writer_flush(tape) && !signals_want_exit();
    }
    for (int i = 0; i < HOSTS; i++)
        party_destroy(hosts[i]);
    packet_writer_close(tape);
    return written || FAIL(error, "%s is not complete", path);
}

static void send_all(const Recording *tape, Transport *lan) {
    const int64_t start_ms = clock_now_ms();
    size_t place = 0;
    while (place < tape->packets.size && !signals_want_exit()) {
        const int64_t now_ms = clock_now_ms();
        Datagram datagram;
        while (recording_next(tape, &place, now_ms - start_ms, &datagram))
            transport_send(lan, &datagram.packet, now_ms);
        while (transport_receive(lan, now_ms, &datagram))
            continue;
        clock_sleep_us(SEND_EVERY_US);
    }
}

static bool play(const char *path, const NetOptions *net, Error *error) {
    Recording tape = {0};
    const bool read = packet_file_read(path, RECORDING_MAX_BYTES, &tape, &(Error){0}, error);
    Transport *lan = read ? transport_choose(net, 1, true, NULL, error) : NULL;
    if (lan)
        send_all(&tape, lan);
    const bool sent = lan != NULL;
    transport_close(lan);
    recording_free(&tape);
    return sent;
}

int main(int argc, char **argv) {
    const long tanks = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    const long seconds = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (argc != 2 &&
        (tanks < HOSTS || tanks > WORLD_MAX_PLAYERS || seconds < 1 || seconds > MOST_SECONDS)) {
        fprintf(stderr, "usage: crowd_tape FILE [TANKS SECONDS], with %d to %d for at most %d\n",
                HOSTS, WORLD_MAX_PLAYERS, MOST_SECONDS);
        return 2;
    }
    Config config;
    if (startup(&config, PROGRAM_BZROBOT, 1, argv) != STARTUP_GO_ON)
        return 2;
    signals_catch();
    Error error;
    const NetOptions *net = &config.options.net;
    const bool done = argc == 2 ? play(argv[1], net, &error)
                                : record(argv[1], net->group, (int)tanks, (int)seconds, &error);
    if (!done)
        fprintf(stderr, "crowd_tape: %s\n", error.text);
    config_free(&config);
    return !done;
}
