// view/stage/explosion.h: fire, smoke and flying parts.
#ifndef BZ_VIEW_STAGE_EXPLOSION_H
#define BZ_VIEW_STAGE_EXPLOSION_H
#include "view/stage/effects.h"

#define SCORCH_S 25.0f // the last trace of an explosion

// A tank flies apart.
void paint_wreck(Painter *painter, const Effect *effect, const Arena *arena, Colour paint,
                 float age_s);
// A mine goes off, and a ring runs out as far as it kills.
void paint_blast(Painter *painter, const Effect *effect, const Arena *arena, float age_s);
void paint_impact(Painter *painter, Random seed, vec3s at, float age_s);
// `age` runs from 0 to 1.
void paint_dust_cloud(Painter *painter, Random seed, vec3s at, float radius_m, float age);
// Either, as one short ball of fire. False once that is over.
bool paint_burst(Painter *painter, const Effect *effect, float age_s);
#endif
