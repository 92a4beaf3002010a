// seek_bench [MINUTES]: records a match of 8 robots in memory, an hour long unless told otherwise,
// and times seeks across it. Each starts from the beginning, as a seek backwards must. It fails if
// the slowest takes a second.
#include "base/text.h"
#include "os/clock.h"
#include "session/crew.h"
#include "session/replay.h"
#include "store/game_file.h"

#include <stdio.h>

enum { ROBOTS = 8, SEEKS = 20, LIMIT_US = 1000000 };

static void record_match(Recording *recording, const Game *game, int64_t length_ms) {
    Party *party = party_create((PartyConfig){.game = game, .seed = 1, .entropy = 1}, 0);
    for (int i = 0; i < ROBOTS; i++) {
        SeatConfig seat = crew_member(i, (RobotConfig){.level = 3 + i}, NULL, &(Random){0});
        seat.peer.team = i % 2 ? TEAM_RED : TEAM_BLUE;
        party_add(party, seat);
    }
    for (Datagram datagram = {0}; datagram.time_ms < length_ms; datagram.time_ms += TICK_MS) {
        party_advance(party, datagram.time_ms, (Command){0});
        while (party_next_packet(party, &datagram.packet))
            recording_add(recording, &datagram);
    }
    party_destroy(party);
}

static int64_t slowest_seek_us(const Recording *recording, const Game *game) {
    Replay replay;
    replay_start(&replay, recording, (PeerConfig){.game = game, .id = 2}, 0);
    int64_t slowest_us = 0;
    for (int i = SEEKS; i > 0; i--) {
        const int64_t start_us = clock_now_us();
        replay_seek(&replay, recording->length_ms * i / SEEKS);
        const int64_t taken_us = clock_now_us() - start_us;
        slowest_us = taken_us > slowest_us ? taken_us : slowest_us;
    }
    replay_stop(&replay);
    return slowest_us;
}

static int64_t search_us(const Recording *recording, const Game *game) {
    Replay replay;
    replay_start(&replay, recording, (PeerConfig){.game = game, .id = 2}, 0);
    const int64_t start_us = clock_now_us();
    marks_before(&replay.marks, INT64_MAX);
    const int64_t taken_us = clock_now_us() - start_us;
    replay_stop(&replay);
    return taken_us;
}

int main(int argc, char **argv) {
    int64_t minutes = 60;
    if (argc > 2 ||
        (argc == 2 && (!text_to_int(argv[1], &minutes) || minutes < 1 || minutes > 600))) {
        fprintf(stderr, "usage: seek_bench [MINUTES], from 1 to 600\n");
        return 2;
    }
    static Game game;
    Error error;
    if (!game_load_arena(&game, GAME_DEFAULT_ARENA, &error) ||
        !game_load_rules(&game, GAME_DEFAULT_RULES, &error)) {
        fprintf(stderr, "seek_bench: %s\n", error.text);
        return 1;
    }
    Recording recording = {0};
    record_match(&recording, &game, minutes * 60000);
    const int64_t slowest_us = slowest_seek_us(&recording, &game);
    printf("%d robots for %d minutes, %.1f MB: the slowest of %d seeks took %.0f ms\n", ROBOTS,
           (int)minutes, (double)recording.packets.size / 1e6, SEEKS, (double)slowest_us / 1000);
    printf("finding all its marks took %.0f ms\n", (double)search_us(&recording, &game) / 1000);
    recording_free(&recording);
    return slowest_us >= LIMIT_US;
}
