#include "view/cockpit/hints.h"

// Help is never asked for by some; it is offered for this long in each run.
#define HELP_OFFERED_S 12

static bool used(const Hints *hints, Hint hint) {
    return hints->used >> hint & 1;
}

void hints_use(Hints *hints, Hint hint) {
    hints->used |= 1U << hint;
}

void hints_advance(Hints *hints, const World *world, TankCommand drive, float elapsed_s) {
    if (fabsf(drive.throttle) + fabsf(drive.turn) > 0.2f)
        hints->driven_s += elapsed_s;
    if (hints->driven_s > 2)
        hints_use(hints, HINT_STEER);
    if (world->reload_left_s > 0)
        hints_use(hints, HINT_FIRE);
    else if (used(hints, HINT_FIRE))
        hints_use(hints, HINT_RELOAD);
    if (world_self(world)->tank.climb_mps > 0)
        hints_use(hints, HINT_JUMP);
    if (hints_due(hints, world) == HINT_HELP)
        hints->help_shown_s += elapsed_s;
}

Hint hints_due(const Hints *hints, const World *world) {
    if (!used(hints, HINT_RELOAD) && world->reload_left_s > 0)
        return HINT_RELOAD;
    if (!used(hints, HINT_STEER))
        return HINT_STEER;
    if (!used(hints, HINT_FIRE))
        return HINT_FIRE;
    if (!used(hints, HINT_JUMP) && world->can_jump)
        return HINT_JUMP;
    return !used(hints, HINT_HELP) && hints->help_shown_s < HELP_OFFERED_S ? HINT_HELP : HINT_NONE;
}
