// view/stage/teleporters.h: the doorways that lead elsewhere.
#ifndef BZ_VIEW_STAGE_TELEPORTERS_H
#define BZ_VIEW_STAGE_TELEPORTERS_H
#include "view/stage/painter.h"

// 0xRRGGBB. Teleporters that are linked, directly or through others, share one.
uint32_t teleporter_colour(const Arena *arena, int index);

void paint_teleporters(Painter *painter, const Arena *arena);
#endif
