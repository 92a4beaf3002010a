// rules/pickup.h: the kinds of pick-up. A tank holds one at a time, for so long or until it dies.
#ifndef BZ_RULES_PICKUP_H
#define BZ_RULES_PICKUP_H
#include <stdint.h>

// The numbers travel, so a new kind goes at the end. Beside each: what its `power` is.
typedef enum {
    PICKUP_NONE,
    PICKUP_RAPID,  // the reload is so many times as quick
    PICKUP_LASER,  // the shot is so many times as fast
    PICKUP_SHOCK,  // the wave's reach, in metres
    PICKUP_SHIELD, // the hits that it stops
    PICKUP_CLOAK,  // within so many metres it is seen all the same
    PICKUP_SPEED,  // the tank is so many times as fast
    PICKUP_PIERCE, // the shot flies so many times as far
    PICKUP_SPREAD, // degrees between the three shots
    PICKUP_HOMING, // degrees a second that the shot can turn
    PICKUP_BOUNCE, // further ricochets
    PICKUP_WINGS,  // jumps before it must land
    PICKUP_TINY,   // the hull is so many times as small
    PICKUP_RAM,    // the tank is so many times as fast
} PickupKind;
enum { PICKUP_KINDS = PICKUP_RAM + 1, SPREAD_MISSILES = 3 };

typedef struct {
    const char *name;         // in rule files and logs
    const char *title, *help; // for tr()
    uint32_t colour;          // 0xRRGGBB
    float least_power, most_power;
} Pickup;

extern const Pickup pickups[PICKUP_KINDS];

// A kind's numbers in a rule set.
typedef struct {
    float time_s; // 0: it is not in the game
    float power;
    float reload; // multiplies the reload; 0 is as 1
} PickupRules;
#endif
