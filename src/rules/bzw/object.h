// rules/bzw/object.h: one object of a BZFlag map, from its first word to its `end`.
#ifndef BZ_RULES_BZW_OBJECT_H
#define BZ_RULES_BZW_OBJECT_H
#include "rules/bzw/map.h"

typedef enum { ROLE_THING, ROLE_GROUP, ROLE_LINK, ROLE_WORLD, ROLE_SKIPPED, ROLE_UNKNOWN } BzwRole;

// Any shift, scale and spin that leaves things upright.
typedef struct {
    Vec2 east, north, origin; // where the unit vectors and the origin go
    float z_scale, z_shift;
} BzwFrame;

typedef struct {
    BzwRole role;
    BzwShape shape;
    BzwLoss loss; // LOSS_NONE if it can be used
    int line, colour;
    BzwFrame frame; // of a unit cube, or of a group's members
    // These point into the text:
    const char *name, *argument, *from, *to;
} BzwObject;

// First `inner`, then `outer`.
BzwFrame bzw_frame_within(BzwFrame outer, BzwFrame inner);

// Reads on from a line that began with these words. Properties that bzw(5) does not know add to
// `unknown_lines`.
bool bzw_object_read(BzwObject *out, Lines *lines, const char *word, const char *argument,
                     int *unknown_lines, Error *error);
// Cuts the next line that has any into words, as lines_split does. Returns 0 at the end.
int bzw_next_words(Lines *lines, char **words, int capacity);
#endif
