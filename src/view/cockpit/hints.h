// view/cockpit/hints.h: the few tips of a first game. Each stops for good once it has been acted
// on.
#ifndef BZ_VIEW_COCKPIT_HINTS_H
#define BZ_VIEW_COCKPIT_HINTS_H
#include "rules/world.h"

// The settings file keeps these bits, so only add to the end.
typedef enum { HINT_STEER, HINT_FIRE, HINT_RELOAD, HINT_HELP, HINT_JUMP, HINT_NONE } Hint;

typedef struct {
    uint32_t used; // a bit for each hint
    float driven_s, help_shown_s;
} Hints;

void hints_use(Hints *hints, Hint hint);
// Call while the player drives.
void hints_advance(Hints *hints, const World *world, TankCommand drive, float elapsed_s);
Hint hints_due(const Hints *hints, const World *world);
#endif
