// session/replay_scout.h: a second viewer, which skims ahead through a whole recording, a little at
// a time, and leaves copies of itself for seeks to start from.
#ifndef BZ_SESSION_REPLAY_SCOUT_H
#define BZ_SESSION_REPLAY_SCOUT_H
#include "session/replay_head.h"

enum { SCOUT_MOST_CHECKPOINTS = 128 };

typedef struct {
    int64_t at_ms;
    size_t place;
    Buffer peer;
} Checkpoint;

typedef struct {
    ReplayHead head; // it has no peer once it is at the end
    int64_t end_ms;
    int count;
    Checkpoint checkpoints[SCOUT_MOST_CHECKPOINTS];
} ReplayScout;

void replay_scout_start(ReplayScout *scout, const Recording *recording, PeerConfig viewer,
                        int64_t end_ms);
// Goes on by about so many steps. Its checkpoints are `apart` steps apart, or as many more as it
// takes for them to reach the end.
void replay_scout_on(ReplayScout *scout, const ReplayIndex *index, int steps, int64_t apart);
void replay_scout_stop(ReplayScout *scout);

bool replay_scout_has_reached(const ReplayScout *scout, int64_t at_ms);
// The last up to that time, or else the one at the start.
const Checkpoint *replay_scout_checkpoint(const ReplayScout *scout, int64_t at_ms);
#endif
