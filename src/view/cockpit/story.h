// view/cockpit/story.h: who on the field is worth watching, and how much.
#ifndef BZ_VIEW_COCKPIT_STORY_H
#define BZ_VIEW_COCKPIT_STORY_H
#include "rules/world.h"

typedef struct {
    PlayerId star, foe; // 0 for none
    float interest;     // about 1 for a close fight, and above STORY_URGENT just before a hit
    bool runs;          // the star has a flag
} Story;

#define STORY_URGENT 2.0f

// Of a tank that is on the field.
Story story_of(const World *world, const Player *star);
// The best of all. One that `stale` is in counts for less, unless it is urgent.
Story story_find(const World *world, PlayerId stale);
#endif
