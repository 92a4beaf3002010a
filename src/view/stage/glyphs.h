// view/stage/glyphs.h: the small pictures that tell pick-ups apart without their colours.
#ifndef BZ_VIEW_STAGE_GLYPHS_H
#define BZ_VIEW_STAGE_GLYPHS_H
#include "base/vec.h"
#include "rules/pickup.h"

enum { GLYPH_MAX_MARKS = 5, GLYPH_MAX_CORNERS = 10, GLYPH_MAX_POLYGONS = 16 };

typedef enum {
    GLYPH_END,
    GLYPH_FILL, // a convex polygon
    GLYPH_LINE, // through each point in turn
    GLYPH_DOT,  // about the first point; the second's x is the radius
    GLYPH_RING, // the same, hollow
} GlyphStyle;

// In tenths, from -10 to 10, with y up.
typedef struct {
    GlyphStyle style;
    int count;
    Vec2 points[6];
} GlyphMark;

typedef struct {
    GlyphMark marks[GLYPH_MAX_MARKS];
} Glyph;

extern const Glyph pickup_glyphs[PICKUP_KINDS], glyph_rabbit, glyph_hill;

// Convex, and within -1 to 1, with y up. Its corners may run either way round.
typedef struct {
    int count;
    Vec2 corners[GLYPH_MAX_CORNERS];
} GlyphPolygon;

// Returns how many there are. They overlap, so they want an opaque ink.
int glyph_polygons(const Glyph *glyph, GlyphPolygon out[GLYPH_MAX_POLYGONS]);
#endif
