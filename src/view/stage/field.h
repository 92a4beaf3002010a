// view/stage/field.h: the force field round the arena.
#ifndef BZ_VIEW_STAGE_FIELD_H
#define BZ_VIEW_STAGE_FIELD_H
#include "view/stage/painter.h"

void paint_field(Painter *painter, const Arena *arena);
// A wave of light that spreads from a hit. `hit` faces into the arena, and `age` runs from 0 to 1.
void paint_flare(Painter *painter, const Arena *arena, Pose hit, float age, float reach_m);
#endif
