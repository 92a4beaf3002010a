// support/scenario.h: staging set pieces in the simulation. A failed check fails the test.
#ifndef BZ_SUPPORT_SCENARIO_H
#define BZ_SUPPORT_SCENARIO_H
#include "support/sim.h"

// So many idle tanks, red and blue in turn, on an empty field, once they have all met.
Sim *scenario_start(uint64_t seed, Weather weather, int players);
// Lets the game settle, audits it and frees it.
void scenario_end(Sim *sim);

void scenario_place(Sim *sim, int node, Vec2 at, float heading_rad);
// Puts a tank somewhere, and has it act there at the next tick.
void scenario_act_at(Sim *sim, int node, Vec2 at, Action action);
// Fires at the victim from close by, and runs until it is destroyed.
void scenario_shoot(Sim *sim, int killer, int victim);

int scenario_invalidated(const Sim *sim);
#endif
