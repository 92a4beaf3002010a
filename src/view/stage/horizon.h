// view/stage/horizon.h: the mountains, hills or towers that ring the field.
#ifndef BZ_VIEW_STAGE_HORIZON_H
#define BZ_VIEW_STAGE_HORIZON_H
#include "view/stage/painter.h"

// Comes after the sky.
void paint_horizon(Painter *painter);
#endif
