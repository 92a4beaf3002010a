// view/stage/livery.h: whose colour is which, for the world and the cockpit alike.
#ifndef BZ_VIEW_STAGE_LIVERY_H
#define BZ_VIEW_STAGE_LIVERY_H
#include "rules/world.h"

enum { LIVERY_RABBIT = 0xfff6fa };

// Whether each player has a hue of its own, as it has where everyone is a foe.
bool livery_is_personal(const Rules *rules);
// As 0xRRGGBB: the team's colour, or else a hue that is the same on every screen.
uint32_t livery_colour(const Rules *rules, Team team, PlayerId origin);
// The same for a player, who is white while it is the rabbit.
uint32_t livery_of(const World *world, const Player *player);
#endif
