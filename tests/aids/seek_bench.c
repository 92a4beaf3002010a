// seek_bench [FILE]: times seeks across an hour's replay of 256 robots, in processor time. They
// would take too long to play an hour, so a short match is repeated: one for each of two rule sets,
// or the open game that is recorded in FILE. It fails if the slowest seek takes 0.2 s.
#include "session/crew.h"
#include "session/replay.h"
#include "store/game_file.h"
#include "store/playback_file.h"

#include <stdio.h>
#include <time.h>

enum { ROBOTS = 256, MATCH_MS = 40000, HOUR_MS = 3600000, SEEKS = 24, LIMIT_MS = 200 };
enum { GOODBYES_MS = 1000, QUICKEST_PACKETS_MS = 125 };

static double processor_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void record_match(Playback *out) {
    Party *party = party_create((PartyConfig){.game = &out->game, .seed = 1, .entropy = 1}, 0);
    for (int i = 0; i < ROBOTS; i++) {
        SeatConfig seat = crew_member(i, (RobotConfig){.level = 3 + i % 8}, NULL, &(Random){0});
        seat.peer.team = i % 2 ? TEAM_RED : TEAM_BLUE;
        party_add(party, seat);
    }
    for (Datagram datagram = {0}; datagram.time_ms < MATCH_MS; datagram.time_ms += TICK_MS) {
        party_advance(party, datagram.time_ms, (Command){0});
        while (party_next_packet(party, &datagram.packet))
            recording_add(&out->packets, &datagram);
    }
    party_destroy(party);
}

// Each sender's clock and sequence number run on, so that its packets stay news.
static Recording repeat_for_an_hour(const Playback *match) {
    Recording hour = {0};
    const int64_t lap_ms = match->packets.length_ms - GOODBYES_MS;
    for (int64_t start_ms = 0; start_ms < HOUR_MS && lap_ms > 0; start_ms += lap_ms) {
        size_t place = 0;
        for (Recorded old; recording_look(&match->packets, &place, lap_ms, &old);) {
            Header header;
            if (start_ms + old.time_ms > HOUR_MS || !packet_header(old.bytes, &header))
                continue;
            header.clock_ms += (uint32_t)start_ms;
            header.sequence += (uint32_t)(start_ms / QUICKEST_PACKETS_MS);
            Datagram datagram = {start_ms + old.time_ms, recorded_source(&old), {0}};
            Writer records = packet_begin(&datagram.packet, &header);
            writer_bytes(&records, old.bytes.data + PACKET_HEADER_BYTES,
                         old.bytes.size - PACKET_HEADER_BYTES);
            packet_end(&datagram.packet, &records, &match->key);
            recording_add(&hour, &datagram);
        }
    }
    return hour;
}

// To and fro between the two ends, and from each place to the mark before it.
static double slowest_seek_ms(Replay *replay) {
    double slowest_ms = 0;
    for (int i = 0; i < SEEKS; i++) {
        const double start_ms = processor_ms();
        replay_seek(replay, (int64_t)HOUR_MS * (i % 2 ? i : SEEKS - i) / SEEKS);
        const double sought_ms = processor_ms();
        replay_seek_mark(replay, -1, &(Mark){0});
        slowest_ms = fmax(slowest_ms, fmax(sought_ms - start_ms, processor_ms() - sought_ms));
    }
    return slowest_ms;
}

static bool measure(const char *name, Playback *match) {
    static Emblems emblems;
    static Replay replay;
    Recording hour = repeat_for_an_hour(match);
    recording_free(&match->packets);
    const PeerConfig viewer = {
        .game = &match->game, .key = match->key, .id = 2, .replays = true, .emblems = &emblems};
    double start_ms = processor_ms();
    replay_start(&replay, &hour, viewer, 0);
    printf("%s, %.0f MB: indexed in %.0f ms\n", name, (double)hour.packets.size / 1e6,
           processor_ms() - start_ms);
    const double early_ms = slowest_seek_ms(&replay);

    replay_seek(&replay, 0);
    replay.status.paused = true;
    int advances = 0;
    for (start_ms = processor_ms(); !replay_scout_has_reached(&replay.scout, INT64_MAX); advances++)
        replay_advance(&replay, TICK_MS, (TankCommand){0});
    size_t bytes = 0;
    for (int i = 0; i < replay.scout.count; i++)
        bytes += replay.scout.checkpoints[i].peer.size;
    printf("  scouted after %.1f s of watching, in %.0f ms, with %.1f MB of checkpoints\n",
           advances * TICK_MS / 1000.0, processor_ms() - start_ms, (double)bytes / 1e6);
    const double late_ms = slowest_seek_ms(&replay);
    printf("  the slowest of %d seeks: %.0f ms before that, %.0f ms after\n", 2 * SEEKS, early_ms,
           late_ms);
    replay_stop(&replay);
    recording_free(&hour);
    return fmax(early_ms, late_ms) < LIMIT_MS;
}

int main(int argc, char **argv) {
    static const char *const rule_sets[] = {"classic", "party"};
    static Playback match;
    if (argc > 2) {
        fprintf(stderr, "usage: seek_bench [FILE]\n");
        return 2;
    }
    bool quick = true;
    for (int i = 0; i < (argc == 2 ? 1 : COUNT(rule_sets)); i++) {
        EventQueue notices = {0};
        Error error;
        const bool loaded =
            game_load_arena(&match.game, GAME_DEFAULT_ARENA, &error) &&
            game_load_rules(&match.game, rule_sets[i], &error) &&
            (argc == 1 || playback_file_read(&match, argv[1], NULL, &notices, &error));
        event_queue_free(&notices);
        if (!loaded) {
            fprintf(stderr, "seek_bench: %s\n", error.text);
            return 1;
        }
        if (argc == 1)
            record_match(&match);
        quick = measure(argc == 2 ? argv[1] : rule_sets[i], &match) && quick;
    }
    return !quick;
}
