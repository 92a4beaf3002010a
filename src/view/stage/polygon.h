// view/stage/polygon.h: convex polygons on the ground. Their corners run anticlockwise.
#ifndef BZ_VIEW_STAGE_POLYGON_H
#define BZ_VIEW_STAGE_POLYGON_H
#include "base/vec.h"

enum { POLYGON_MAX_CORNERS = 32 };

typedef struct {
    int count; // less than 3 if there is nothing of it
    Vec2 corners[POLYGON_MAX_CORNERS];
} Polygon;

// The least polygon that holds the points, of which there are 3 to POLYGON_MAX_CORNERS - 1.
Polygon polygon_around(const Vec2 *points, int count);
// Cuts away what lies outside another. Corners beyond the most that it can hold are dropped.
void polygon_clip(Polygon *polygon, const Vec2 *outline, int count);
#endif
