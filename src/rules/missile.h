// rules/missile.h: a missile's flight.
#ifndef BZ_RULES_MISSILE_H
#define BZ_RULES_MISSILE_H
#include "rules/tank.h"
#include "rules/teleport.h"

#define MISSILE_HEIGHT_M 2.2f

// A player is its id, never its address or name. 0 is nobody.
typedef uint64_t PlayerId;

typedef struct {
    PlayerId owner;
    uint16_t shot; // with the owner, names this missile
    Team team;     // the owner's team and tank when it was fired
    TankKind tank;
    bool guided;
    Pose pose, before; // now, and a tick ago
    Vec2 origin;
    Vec2 drift_m; // a correction from its owner, still to be blended in
    float turn;   // how a guided missile is being steered, from -1 to 1
    float left_m; // of its range; 0 once it has ended
    int bounces;
    PickupKind pickup; // that it was fired with. A shock wave stays at `origin`, and grows.
    float z_m;         // as a tank's: it flies MISSILE_HEIGHT_M above this
    float before_z_m;
    bool of_rabbit;  // as it was fired, so it is meant for anyone
    float slope;     // metres up for each metre on
    bool in_transit; // it is at a teleporter, and flies on from `exit`
    Pose exit;
} Missile;

float missile_speed_mps(const Missile *missile, const Rules *rules);
float missile_range_m(const Missile *missile, const Rules *rules);

// The radius of a shock wave by now.
static inline float missile_wave_m(const Missile *missile, const Rules *rules) {
    return missile_range_m(missile, rules) - missile->left_m;
}

// Its height as it passed a point in the last tick, for a laser climbs far in one.
float missile_z_at(const Missile *missile, Vec2 point);

// Flies one tick, along the straight path from `before` to `pose`. Returns what it struck; it then
// has bounced, or ended, or is about to come out of a teleporter.
Contact missile_fly(Missile *missile, const Rules *rules, const Arena *arena);
#endif
