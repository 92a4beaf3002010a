// support/soiree.h: a seeded evening of whole programs, which vote, move, come and go on the bad
// network, through partitions and stalls. Once it calms, all must be in one game.
#ifndef BZ_SUPPORT_SOIREE_H
#define BZ_SUPPORT_SOIREE_H
#include "base/error.h"

#include <stdint.h>

typedef struct {
    Error breach; // empty if all was well
    int carried, lost, moves, fetches, crossed, totals;
    int agree_ms; // from the calm until all agreed for good
} SoireeResult;

// With `deaf_abroad` no program hears another game than its own, which the checks must notice.
SoireeResult soiree_play(uint64_t seed, bool deaf_abroad);
#endif
