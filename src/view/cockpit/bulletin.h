// view/cockpit/bulletin.h: how a mode stands, in a few words, and where its player should go. A
// mode is a small function and a row in bulletin.c; one with no row says nothing.
#ifndef BZ_VIEW_COCKPIT_BULLETIN_H
#define BZ_VIEW_COCKPIT_BULLETIN_H
#include "rules/world.h"

enum { BULLETIN_LINE_BYTES = 160 };

typedef enum { GOAL_NONE, GOAL_HILL, GOAL_FIELD, GOAL_RABBIT } Goal;

// Any of the words may be empty.
typedef struct {
    Goal goal;
    char headline[BULLETIN_LINE_BYTES], detail[BULLETIN_LINE_BYTES];
    char place[BULLETIN_LINE_BYTES]; // the reader's, unless the headline gives it
    char alarm[BULLETIN_LINE_BYTES]; // what the reader must not miss
    bool favourable;                 // the headline is good news for the reader
    bool points, points_ahead;       // the reader is shown the way to `at`, and to `ahead`
    Vec2 at, ahead;
} Bulletin;

// For one of the world's players, or with NULL for those who look on.
Bulletin bulletin_of(const World *world, const Player *reader);
#endif
