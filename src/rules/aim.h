// rules/aim.h: the aiming that is done for a player: up and down, and by a homing missile.
#ifndef BZ_RULES_AIM_H
#define BZ_RULES_AIM_H
#include "rules/world.h"

// The slope for a shot of the world's own player: to where the foe nearest the cross stands, or
// would land. So a roof is no refuge, and a jump is. With no such foe, gently down to the ground.
float aim_slope(const World *world);

// Steers a homing missile for its next tick, towards the foe that is most nearly ahead of it.
void aim_home(const World *world, Missile *missile);
#endif
