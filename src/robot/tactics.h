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
    float slack_deg;   // that the gun may be off the mark, beyond the usual
    float stand_off_m; // as near as it wants to come
    bool presses;      // it keeps on at its target while it reloads
    float keep_off_m;  // from a foe that holds it, beyond the reach of any wave
} Tactic;

extern const Tactic tactics[PICKUP_KINDS];
#endif
