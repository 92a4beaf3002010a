// session/marks.h: the moments of a recording that are worth going to. They are found a few packets
// at a time, so that a replay need not wait for them.
#ifndef BZ_SESSION_MARKS_H
#define BZ_SESSION_MARKS_H
#include "session/recording.h"
#include "session/snapshot.h"

enum { MARKS_MOST = 1 << 18, MARKS_RECENT_DEATHS = 512 };

typedef struct {
    int64_t at_ms;
    MarkKind kind;
    PlayerId star; // of a kill: whose cockpit shows it best
} Mark;

// Fill in the first part; the rest starts at zero.
typedef struct {
    const Recording *recording;
    GameKey key;
    uint32_t variant;

    size_t place; // a search may begin at any packet
    int64_t searched_ms;
    Buffer found;                  // Mark
    uint8_t cells[TIME_BAR_CELLS]; // as in ReplayStatus
    // Every death is sent several times, and every player tells of each round.
    int death_count;
    uint64_t deaths[MARKS_RECENT_DEATHS];
    uint16_t match;
    int phase; // twice the round, and one more once it is over; 0 before the first is heard of
    bool paused;
} Marks;

// Looks through so many more packets. False once all have been seen.
bool marks_search(Marks *marks, int packets);
// The first mark later than that time, and the last one earlier; or NULL. Each searches as far as
// it must, and its answer is good until the next search.
const Mark *marks_after(Marks *marks, int64_t time_ms);
const Mark *marks_before(Marks *marks, int64_t time_ms);
void marks_free(Marks *marks);
#endif
