// session/replay.h: a recording, watched by a view-only peer that is handed its packets.
#ifndef BZ_SESSION_REPLAY_H
#define BZ_SESSION_REPLAY_H
#include "peer/peer.h"
#include "session/marks.h"

typedef struct {
    ReplayStatus status;
    const Recording *recording;
    PeerConfig config;
    Peer *peer;
    Marks marks;
    size_t place;
    float spare_ms; // what the speed left over of a millisecond
} Replay;

// The recording must outlive the replay.
void replay_start(Replay *replay, const Recording *recording, PeerConfig viewer, PlayerId recorder);
void replay_stop(Replay *replay);

// Plays so much real time at the present speed, and looks for some more marks. At the end it
// pauses.
void replay_advance(Replay *replay, int elapsed_ms, TankCommand drive);
// Jumps either way, and leaves no events for what it passed.
void replay_seek(Replay *replay, int64_t to_ms);
// Jumps to a little before the next mark or, with a `way` below 0, the previous. False if there is
// none.
bool replay_seek_mark(Replay *replay, int way, Mark *out);
#endif
