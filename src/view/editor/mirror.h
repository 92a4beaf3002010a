// view/editor/mirror.h: changes that keep an arena fair. Nothing records which pieces belong
// together: a piece's twins are whatever looks like its images, so any file can be edited this way.
#ifndef BZ_VIEW_EDITOR_MIRROR_H
#define BZ_VIEW_EDITOR_MIRROR_H
#include "view/editor/sketch.h"

typedef enum { MIRROR_OPPOSITE, MIRROR_FOURFOLD, MIRROR_FLIP, MIRROR_OFF } MirrorKind;
enum { MIRROR_KINDS = MIRROR_OFF + 1, MIRROR_MOST_IMAGES = 4 };

// For tr().
extern const char *const mirror_names[MIRROR_KINDS];

// About the field's centre: north becomes south if it flips, and then it turns anticlockwise.
typedef struct {
    bool flips;
    int quarter_turns;
} Symmetry;

// The first image changes nothing, and the second takes one base to the other.
typedef struct {
    int count;
    Symmetry images[MIRROR_MOST_IMAGES];
} Mirror;

// By image; NO_PIECE where there is none. A piece at the centre may be its own.
typedef struct {
    int of[MIRROR_MOST_IMAGES];
} Twins;

// A flip is across the line between the bases, to the nearest eighth of a turn.
Mirror mirror_of(MirrorKind kind, const Sketch *sketch);
// The one that the sketch seems to have been made with.
MirrorKind mirror_guess(const Sketch *sketch);
Piece mirror_image(Symmetry image, Piece piece);
Twins mirror_twins(const Mirror *mirror, const Sketch *sketch, int index);

// As those of sketch.h, for a piece and its twins. The first two return the piece's index.
// A new teleporter is linked to its twin or, with none, to the last that leads nowhere. If there is
// no room for every image, none is added.
int mirror_add(const Mirror *mirror, Sketch *sketch, Piece piece);
// Twins that come to lie on one another become one, and part again as they leave.
int mirror_put(const Mirror *mirror, Sketch *sketch, int index, Piece piece);
void mirror_remove(const Mirror *mirror, Sketch *sketch, int index);
// Links two teleporters both ways or, if they were so already, one way only. With NO_PIECE, it cuts
// the first one's link.
void mirror_link(const Mirror *mirror, Sketch *sketch, int from, int to);
#endif
