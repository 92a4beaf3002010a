// view/stage/crates.h: the pick-ups that lie about, each a floating box with its glyph on every
// side.
#ifndef BZ_VIEW_STAGE_CRATES_H
#define BZ_VIEW_STAGE_CRATES_H
#include "view/stage/painter.h"

#define CRATE_FLOAT_M 3.4f

void paint_crates(Painter *painter, const Snapshot *snapshot);
#endif
