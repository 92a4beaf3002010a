// support/throng.h: a make-believe game of very many tanks, at a small part of the cost of a real
// one. They drive and shoot at random by the real rules, and whatever is hit is destroyed.
#ifndef BZ_SUPPORT_THRONG_H
#define BZ_SUPPORT_THRONG_H
#include "base/random.h"
#include "support/pilot.h"

enum { THRONG_TANKS = 1000 };

typedef struct {
    TankCommand drive;
    int64_t born_ms, ready_ms; // the second is of its next shot, or of its next life
} Extra;

// Large: allocate it.
typedef struct {
    World *world;
    Random random;
    Extra extras[WORLD_MAX_PLAYERS];
    EventQueue events;
} Throng;

// Fills the pilot's world up to so many players, all over its arena and in mid-round. The pilot's
// own score is about the middling one.
void throng_gather(Pilot *pilot, int count);

// Of a world that has been gathered. Its first player stands still, and is never hit.
Throng *throng_create(World *world);
void throng_destroy(Throng *throng);
// Leaves what has happened in `events`.
void throng_tick(Throng *throng);
#endif
