// A recording: packets, each behind a byte of delay in ticks and two bytes of size. Any such list
// is refused with a reason, or plays and seeks both ways.
#include "session/replay.h"
#include "store/game_file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Recording read_recording(Reader in) {
    Recording recording = {0};
    for (Datagram datagram = {0}; in.left > 0;) {
        datagram.time_ms += reader_u8(&in) * TICK_MS;
        const Bytes bytes = reader_bytes(&in, reader_u16(&in) % (PACKET_MAX_BYTES + 1));
        if (in.failed)
            break;
        datagram.packet.size = bytes.size;
        memcpy(datagram.packet.bytes, bytes.data, bytes.size);
        recording_add(&recording, &datagram);
    }
    return recording;
}

static void watch(const Recording *recording, const Game *game) {
    static Emblems emblems;
    emblems.added = 0;
    PeerConfig viewer = {.game = game, .id = 2, .emblems = &emblems};
    if (game->spec.kind == GAME_PRIVATE || // its key takes too long to derive
        !game_key_derive(&viewer.key, game->spec.kind, game->spec.key))
        return;
    Replay replay;
    replay_start(&replay, recording, viewer, 0);
    replay_seek(&replay, INT64_MAX);
    replay_seek(&replay, recording->length_ms / 2);
    replay_advance(&replay, 1000, (TankCommand){.throttle = 1});
    if (replay.status.at_ms > replay.status.length_ms)
        abort();
    replay_stop(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game usual, game;
    Error error = {""};
    if (!usual.spec.rules.hash && (!game_load_arena(&usual, GAME_DEFAULT_ARENA, &error) ||
                                   !game_load_rules(&usual, GAME_DEFAULT_RULES, &error)))
        abort();
    game = usual;
    Recording recording = read_recording(reader_of((Bytes){data, size}));
    RecordingHeader opening;
    if (recording_header_read(&opening, &recording, NULL, &error) &&
        game_from_recording(&game, &opening, &error))
        watch(&recording, &game);
    else if (!error.text[0])
        abort();
    recording_header_free(&opening);
    recording_free(&recording);
    return 0;
}
