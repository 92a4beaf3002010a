// session/replay_index.h: what one quick pass over the headers of a recording tells.
//
// Going through a recording is measured in steps: each packet is one, and so is each tick.
#ifndef BZ_SESSION_REPLAY_INDEX_H
#define BZ_SESSION_REPLAY_INDEX_H
#include "session/replay_logos.h"

// A packet that can be found by its time.
typedef struct {
    int64_t at_ms;
    size_t place;
    int64_t steps; // from the start
} Milestone;

typedef struct {
    Buffer milestones; // Milestone, in order
    // The places, as uint32_t and in order, of each sender's first packets, and of its last before
    // a silence. They hold all that is left of those who have gone.
    Buffer landmarks;
    ReplayLogos logos;
} ReplayIndex;

void replay_index_make(ReplayIndex *out, const Recording *recording, const GameKey *key,
                       uint32_t variant);
void replay_index_free(ReplayIndex *index);

// The last milestone up to that time or that many steps, or else the start.
Milestone replay_index_at_time(const ReplayIndex *index, int64_t at_ms);
Milestone replay_index_at_steps(const ReplayIndex *index, int64_t steps);
#endif
