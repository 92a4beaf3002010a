// rules/bzw/map.h: a BZFlag map as bzw(5) gives it, in its own units, with its groups unpacked.
#ifndef BZ_RULES_BZW_MAP_H
#define BZ_RULES_BZW_MAP_H
#include "base/lines.h"
#include "base/vec.h"

enum { BZW_MAX_OBJECTS = 16384, BZW_MAX_LINKS = 1024, BZW_MAX_DEPTH = 16, BZW_NAME_BYTES = 96 };

typedef enum {
    SHAPE_BOX,
    SHAPE_PYRAMID,
    SHAPE_ARC,
    SHAPE_CONE,
    SHAPE_BASE,
    SHAPE_TELEPORTER
} BzwShape;

// Why something of the map is not in the arena.
typedef enum {
    LOSS_RAISED,
    LOSS_NO_OBSTACLE,
    LOSS_MESH,
    LOSS_EXCESS,
    LOSS_SEALING,
    LOSS_BASE,
    LOSS_TELEPORTER,
    LOSS_LINK,
    LOSS_WEAPON,
    LOSS_ZONE,
    LOSS_OTHER,
    LOSS_NONE
} BzwLoss;
enum { BZW_LOSSES = LOSS_NONE };

typedef struct {
    BzwShape shape;
    Vec2 at, half; // half of its length and of its width
    float turn_deg, bottom, top;
    int colour; // of a base
    int number; // among things of its shape, from 0
    char name[BZW_NAME_BYTES];
} BzwThing;

// Each end is a face's number or a pattern.
typedef struct {
    char from[BZW_NAME_BYTES], to[BZW_NAME_BYTES];
} BzwLink;

typedef struct {
    float half_size;
    int thing_count, link_count;
    BzwThing things[BZW_MAX_OBJECTS];
    BzwLink links[BZW_MAX_LINKS];
    int losses[BZW_LOSSES];
} BzwMap;

// `map` must be zeroed.
bool bzw_map_read(BzwMap *map, Lines *lines, Error *error);
#endif
