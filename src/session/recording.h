// session/recording.h: a match as a list of packets. One that -record wrote begins with packets
// that carry its arena and rules, so it plays anywhere; a capture of the network only names them.
#ifndef BZ_SESSION_RECORDING_H
#define BZ_SESSION_RECORDING_H
#include "proto/datagram.h"

enum { RECORDING_MAX_BYTES = 1 << 30 };

// All zero is empty. Times count from the first packet, and never run backwards.
typedef struct {
    Buffer packets;
    int64_t start_ms, length_ms;
} Recording;

typedef struct {
    int64_t time_ms;
    Bytes bytes;
    Bytes source; // for recorded_source
} Recorded;

Address recorded_source(const Recorded *packet);

// False once the recording is full.
bool recording_add(Recording *recording, const Datagram *datagram);
// Reads the packet at *place, which starts at 0, and moves on. False at the end, or if that packet
// is later than until_ms.
bool recording_next(const Recording *recording, size_t *place, int64_t until_ms, Datagram *out);
// The same without a copy. The bytes are good until the recording changes.
bool recording_look(const Recording *recording, size_t *place, int64_t until_ms, Recorded *out);
void recording_free(Recording *recording);

// A recording, with what it takes to play it. Large.
typedef struct {
    Recording packets;
    Game game; // as it was played
    GameKey key;
    PlayerId recorder; // or 0
} Playback;

// What a recording says of its game.
typedef struct {
    GameSpec spec;
    PlayerId recorder;   // or 0
    Buffer arena, rules; // their text; empty in a capture
} RecordingHeader;

// Adds the packets that open a recording. `sender` must be a fresh id.
void recording_header_write(Recording *out, const Game *game, const GameKey *key, PlayerId sender,
                            PlayerId recorder);
// Finds the first game that is open or that the key opens; with `wanted`, only under that key.
bool recording_header_read(RecordingHeader *out, const Recording *recording, const GameKey *wanted,
                           Error *error);
void recording_header_free(RecordingHeader *opening);
#endif
