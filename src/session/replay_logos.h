// session/replay_logos.h: the logos of a recording. Each was sent when its wearer came, and a seek
// does not go by there.
#ifndef BZ_SESSION_REPLAY_LOGOS_H
#define BZ_SESSION_REPLAY_LOGOS_H
#include "logo/emblem.h"
#include "rules/world.h"
#include "session/recording.h"

enum { REPLAY_LOGOS_MOST = 2048 };

// All zero is empty.
typedef struct {
    Buffer logos;
} ReplayLogos;

// Keeps any pieces of logos that the packet holds, if it is of that game.
void replay_logos_take(ReplayLogos *logos, Bytes packet, const GameKey *key, uint32_t variant);
// Adds those that the world's players wear.
void replay_logos_give(const ReplayLogos *logos, const World *world, Emblems *to);
void replay_logos_free(ReplayLogos *logos);
#endif
