// view/stage/patches.h: the roads, mud, ice and water that lie on the ground.
#ifndef BZ_VIEW_STAGE_PATCHES_H
#define BZ_VIEW_STAGE_PATCHES_H
#include "view/stage/painter.h"

// Comes after the ground, and before the bases and anything that casts a shadow. It notes in the
// painter which patches are in view.
void paint_patches(Painter *painter, const Arena *arena);
// Road markings, puddles, cracks and waves. They come after every shadow, which would hide them.
void paint_patch_marks(Painter *painter, const Arena *arena, bool bases);
#endif
