// session/replay.h: a recording, watched by a view-only peer that is handed its packets.
//
// A seek starts from a checkpoint of the scout's, skims, and plays the last seconds. Where the
// scout has yet to come, it leaps most of the way. That misses only what no packet repeats:
// streaks, and the table of the round before. They are put right when the scout gets there.
#ifndef BZ_SESSION_REPLAY_H
#define BZ_SESSION_REPLAY_H
#include "session/marks.h"
#include "session/replay_scout.h"

typedef struct {
    ReplayStatus status;
    ReplayHead head;
    bool has_leapt;
    int64_t skim_steps; // how far a seek may skim; a test can lower it before the first advance
    Emblems *emblems;   // or NULL
    ReplayIndex index;
    ReplayScout scout;
    Marks marks;
    float spare_ms; // what the speed left over of a millisecond
} Replay;

// The recording must outlive the replay.
void replay_start(Replay *replay, const Recording *recording, PeerConfig viewer, PlayerId recorder);
void replay_stop(Replay *replay);

// Plays so much real time at the present speed, and looks a little further ahead for marks and
// checkpoints. At the end it pauses.
void replay_advance(Replay *replay, int elapsed_ms, TankCommand drive);
// Jumps either way, and leaves no events for what it passed.
void replay_seek(Replay *replay, int64_t to_ms);
// Jumps to a little before the next mark or, with a `way` below 0, the previous. False if there is
// none.
bool replay_seek_mark(Replay *replay, int way, Mark *out);
#endif
