// view/stage/cover.h: what lies wholly behind something opaque, and so need not be drawn.
#ifndef BZ_VIEW_STAGE_COVER_H
#define BZ_VIEW_STAGE_COVER_H
#include "view/stage/space.h"

#include <stdbool.h>

enum { COVER_CORNERS = 4, COVERS_MAX = 6 };

// The space behind a flat screen: inward normals of four planes through the eye, and of its own.
typedef struct {
    vec3s sides[COVER_CORNERS], behind;
    float away; // how far along `behind` the screen is
} Cover;

typedef struct {
    vec3s eye;
    int count;
    Cover list[COVERS_MAX];
} Covers;

// The corners run anticlockwise as the eye sees them. Two may be the same. There must be room.
void covers_add(Covers *covers, const vec3s corners[COVER_CORNERS]);
// Whether any one of them hides all these points.
bool covers_hide(const Covers *covers, const vec3s *points, int count);
#endif
