// view/stage/badge.h: glyphs in the world. They take no light and no haze, and so read at any hour.
#ifndef BZ_VIEW_STAGE_BADGE_H
#define BZ_VIEW_STAGE_BADGE_H
#include "view/stage/glyphs.h"
#include "view/stage/painter.h"

// In dark ink, out to `right` and `up` from its centre.
void paint_glyph(Painter *painter, const Glyph *glyph, vec3s centre, vec3s right, vec3s up);
// An outlined disc turned to the camera, with a glyph on it unless that is NULL.
void paint_badge(Painter *painter, const Glyph *glyph, Colour colour, vec3s at, float radius_m);
#endif
