// view/stage/beacon.h: rings and columns of light. Each is hollow or thin, since a blended pixel is
// the dearest thing that a processor draws.
#ifndef BZ_VIEW_STAGE_BEACON_H
#define BZ_VIEW_STAGE_BEACON_H
#include "view/stage/glyphs.h"
#include "view/stage/painter.h"

// A pale colour, or on snow a darker one in its place.
static inline Colour pale_against_ground(const Painter *painter, Colour pale) {
    const Colour ground = painter->ground;
    const bool white = fminf(ground.r, fminf(ground.g, ground.b)) > 0.75f;
    return white ? colour_mix(pale, colour_of(PALETTE_DUSK), 0.8f) : pale;
}

// A level circle, and its colour.
typedef struct {
    float radius_m, z_m;
    Rgba colour;
} Hoop;

// The surface between two circles about one upright axis: a band on the ground, a wall, a cone.
void paint_between_hoops(Painter *painter, LayerKind layer, Vec2 axis, Hoop first, Hoop second);
// A ring turned to the camera, sharp outside and fading inwards, as a bubble's rim is.
void paint_halo(Painter *painter, vec3s at, float radius_m, float width_m, Rgba colour);
// A column that shows from anywhere, with a badge that rides just above the buildings.
void paint_beacon(Painter *painter, vec3s foot, float radius_m, Colour colour, const Glyph *glyph);
#endif
