// session/crowd.h: when a game is too large for all of it to be shown. Up to that size nothing is
// left out, on the field or in a list.
#ifndef BZ_SESSION_CROWD_H
#define BZ_SESSION_CROWD_H
#include "rules/world.h"

enum { CROWD_PLAYERS = 64 };

// Those who have gone do not count.
static inline bool is_crowd(const World *world) {
    int count = 0;
    for (int i = 0; i < world->player_count && count <= CROWD_PLAYERS; i++)
        count += player_in_game(&world->players[i]);
    return count > CROWD_PLAYERS;
}
#endif
