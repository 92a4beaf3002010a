// view/stage/obstacle_cover.h: which obstacles hide things, and with how much of themselves.
#ifndef BZ_VIEW_STAGE_OBSTACLE_COVER_H
#define BZ_VIEW_STAGE_OBSTACLE_COVER_H
#include "view/stage/painter.h"

// Lets the largest in view hide what is painted afterwards. paint_obstacles must follow, with
// the same `walkable`.
void obstacles_give_cover(Painter *painter, const Arena *arena, bool walkable);
#endif
