// view/stage/zone.h: a mode's circle: the hill, or the wall round what is still safe.
#ifndef BZ_VIEW_STAGE_ZONE_H
#define BZ_VIEW_STAGE_ZONE_H
#include "view/stage/painter.h"

#define ZONE_HINT_S 8.0f // before the hill moves, its next place is shown

void paint_zone(Painter *painter, const Snapshot *snapshot);
#endif
