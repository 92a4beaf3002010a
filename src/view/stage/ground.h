// view/stage/ground.h: the ground, with the patches and the bases that are marked on it.
#ifndef BZ_VIEW_STAGE_GROUND_H
#define BZ_VIEW_STAGE_GROUND_H
#include "view/stage/painter.h"

// Comes before anything that casts a shadow.
void paint_land(Painter *painter, const Arena *arena, bool bases);
// Stones too small to matter to a tank, which stream past as it drives.
void paint_pebbles(Painter *painter, const Arena *arena);
#endif
