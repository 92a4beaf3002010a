// robot/tactics.h: how to fight with each kind of pick-up, and against it.
#ifndef BZ_ROBOT_TACTICS_H
#define BZ_ROBOT_TACTICS_H
#include "rules/pickup.h"

#include <stdbool.h>

// What must be so for a shot to tell.
typedef enum {
    DELIVERY_SIGHT, // the gun bears, and nothing is in between
    DELIVERY_RADAR, // the gun bears
    DELIVERY_BANK,  // as by sight; or a rebound would pass near a foe
    DELIVERY_WAVE,  // a foe is in reach
} Delivery;

typedef struct {
    Delivery delivery;
    float range;       // multiplies the range at which it opens fire
    float care;        // multiplies the time that it takes over a shot
    float slack_deg;   // that the gun may be off the mark, beyond the usual
    float stand_off_m; // as near as it wants to come; with 0 it charges
    float press_m;     // it keeps on at a target so near, even while it reloads
    float hop_m; // beyond this it keeps off the ground, in its target's line of fire; 0 is never
    float keep_off_m; // from a foe that holds it, beyond the reach of any wave
} Tactic;

extern const Tactic tactics[PICKUP_KINDS];

static inline bool tactic_passes_walls(const Tactic *tactic) {
    return tactic->delivery == DELIVERY_RADAR || tactic->delivery == DELIVERY_WAVE;
}
#endif
