// view/stage/obstacles.h: what stands on the field. Up to the height of a missile each obstacle
// is exactly its outline, so that what looks like a miss is one.
#ifndef BZ_VIEW_STAGE_OBSTACLES_H
#define BZ_VIEW_STAGE_OBSTACLES_H
#include "view/stage/painter.h"

// `walkable` is for a game in which tanks jump: each roof is then flat, bare and at its full
// height.
void paint_obstacles(Painter *painter, const Arena *arena, bool walkable);
#endif
