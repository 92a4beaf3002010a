// view/ui/sketch.h: a list of flat things to draw. Calls take the layout's units; the list holds
// pixels. There is no multisampling to lean on, so shapes come in two sorts. Solid ones are opaque,
// cheap, and best with upright or diagonal edges. Soft ones are blended, with smooth edges.
#ifndef BZ_VIEW_UI_SKETCH_H
#define BZ_VIEW_UI_SKETCH_H
#include "base/buffer.h"
#include "logo/emblem.h"
#include "view/ui/layout.h"

typedef uint32_t Ink; // 0xRRGGBBAA

// A soft shape covers the pixels that lie between `inner` and `outer` from a box, which reaches
// `core` to each side of the origin of `local`. That gives lines, discs, rings and rounded boxes.
typedef struct {
    Vec2 at;
    Ink ink;
    Vec2 local, core;
    float inner, outer;
} SketchVertex;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// A line of text, or an emblem. `at` is half way up its capitals, or its centre.
typedef struct {
    Vec2 at;
    Ink ink;
    int size_px;
    Align align;
    int bold;
    size_t text;          // where it begins in Sketch.text
    const Emblem *emblem; // in place of text; valid for as long as the snapshot is unchanged
} Label;

// Sheets are drawn in this order, and within each the solid shapes, the soft ones, the labels.
typedef enum { SHEET_GLASS, SHEET_FRAME, SHEET_RADAR, SHEET_PANEL } SheetKind;
enum { SHEETS = 4 };

typedef struct {
    Buffer solid, soft; // SketchVertex, three to a triangle
    Buffer labels;      // Label
    Vec2 clip_at;
    float clip_radius; // soft shapes show only within this circle; 0 for no limit
} Sheet;

// How far a character moves the pen, in ems.
typedef struct {
    float (*advance)(void *fonts, uint32_t code_point, bool bold);
    void *fonts;
} Ruler;

// All zero but for the ruler is an empty sketch.
typedef struct {
    Ruler ruler;
    int width_px, height_px;
    float scale;
    SheetKind sheet; // being drawn on
    Sheet sheets[SHEETS];
    Buffer text;
} Sketch;

typedef struct {
    float size;
    Ink ink;
    bool bold;
    Align align;
    float room; // longer text is cut, and ends in dots; 0 for no limit
} Pen;

void sketch_clear(Sketch *sketch, const Layout *layout);
void sketch_free(Sketch *sketch);
// Differs, but for chance, whenever the picture would.
uint32_t sketch_hash(const Sketch *sketch);
void sketch_clip(Sketch *sketch, Vec2 centre, float radius);

// Solid. A polygon is convex, and is shaded from its top to its bottom.
void sketch_fill(Sketch *sketch, Box box, Ink ink);
void sketch_facet(Sketch *sketch, const Vec2 *corners, int count, Ink top, Ink bottom);
// A box with its corners cut off.
void sketch_plate(Sketch *sketch, Box box, float cut, Ink top, Ink bottom);

// Soft. Angles run clockwise from straight up.
void sketch_box(Sketch *sketch, Box box, float rounding, Ink ink);
// A box that reaches `half.x` along the unit vector `axis`, and `half.y` across it.
void sketch_bar(Sketch *sketch, Vec2 centre, Vec2 axis, Vec2 half, float rounding, Ink ink);
void sketch_line(Sketch *sketch, Vec2 from, Vec2 to, float width, Ink ink);
void sketch_outline(Sketch *sketch, const Vec2 *corners, int count, float width, Ink ink);
void sketch_polygon(Sketch *sketch, const Vec2 *corners, int count, Ink ink);
void sketch_disc(Sketch *sketch, Vec2 centre, float radius, Ink ink);
void sketch_ring(Sketch *sketch, Vec2 centre, float radius, float width, Ink ink);
void sketch_arc(Sketch *sketch, Vec2 centre, float radius, float width, float from_rad,
                float to_rad, Ink ink);

// Returns the width of what it drew.
float sketch_print(Sketch *sketch, Vec2 at, Pen pen, const char *format, ...) PRINTF_LIKE(4, 5);
void sketch_emblem(Sketch *sketch, Vec2 centre, float size, const Emblem *emblem, Ink ink);
float sketch_measure(const Sketch *sketch, Pen pen, const char *text);
// How many bytes make the first row of text in the pen's room: whole words, if there are any.
int sketch_wrap(const Sketch *sketch, Pen pen, const char *text);

static inline Ink ink_faded(Ink ink, float share) {
    return (ink & 0xffffff00) | (Ink)((float)(ink & 0xff) * clamp_float(share, 0, 1));
}

Ink ink_mix(Ink from, Ink to, float share);

// The point at an angle clockwise from straight up.
static inline Vec2 dial_point(Vec2 centre, float radius, float angle_rad) {
    return vec_along(centre, (Vec2){sinf(angle_rad), -cosf(angle_rad)}, radius);
}
#endif
