// view/stage/missiles.h: missiles in flight, glowing, with a trail behind each.
#ifndef BZ_VIEW_STAGE_MISSILES_H
#define BZ_VIEW_STAGE_MISSILES_H
#include "view/stage/painter.h"

void paint_missiles(Painter *painter, const Snapshot *snapshot);
#endif
