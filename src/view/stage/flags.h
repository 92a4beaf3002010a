// view/stage/flags.h: the two flags, each under a beacon that shows from anywhere on the field.
#ifndef BZ_VIEW_STAGE_FLAGS_H
#define BZ_VIEW_STAGE_FLAGS_H
#include "view/stage/painter.h"

void paint_flag(Painter *painter, const Snapshot *snapshot, Team team);
#endif
