// view/ui/draw_list.h: a list of flat things to draw. Calls take the layout's units; the list holds
// pixels. There is no multisampling to lean on, so shapes come in two sorts. Solid ones are opaque,
// cheap, and best with upright or diagonal edges. Soft ones are blended, with smooth edges.
#ifndef BZ_VIEW_UI_DRAW_LIST_H
#define BZ_VIEW_UI_DRAW_LIST_H
#include "base/buffer.h"
#include "logo/emblem.h"
#include "view/ui/layout.h"

typedef uint32_t PackedColour; // 0xRRGGBBAA

// A soft shape covers the pixels that lie between `inner` and `outer` from a box, which reaches
// `core` to each side of the origin of `local`. That gives lines, discs, rings and rounded boxes.
typedef struct {
    Vec2 at;
    PackedColour colour;
    Vec2 local, core;
    float inner, outer;
} DrawVertex;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// A line of text, or an emblem. `at` is half way up its capitals, or its centre.
typedef struct {
    Vec2 at;
    PackedColour colour;
    int size_px;
    Align align;
    uint16_t bold, cut;   // each 0 or 1, and wide enough to leave no padding for the hash
    size_t text;          // where it begins in DrawList.text
    const Emblem *emblem; // in place of text; valid for as long as the snapshot is unchanged
} Label;

// Sheets are drawn in this order, and within each the solid shapes, the soft ones, the labels.
// The dashboard's is for what seldom changes, and fills the rows that the camera leaves out.
typedef enum { SHEET_GLASS, SHEET_DASHBOARD, SHEET_FRAME, SHEET_RADAR, SHEET_PANEL } SheetKind;
enum { SHEETS = SHEET_PANEL + 1 };

typedef struct {
    Buffer solid, soft; // DrawVertex, three to a triangle
    Buffer labels;      // Label
    Vec2 clip_at;
    float clip_radius; // soft shapes show only within this circle; 0 for no limit
} Sheet;

// How far a character moves the pen, in ems.
typedef struct {
    float (*advance)(void *fonts, uint32_t code_point, bool bold);
    void *fonts;
} Ruler;

// All zero but for the ruler is an empty list.
typedef struct {
    Ruler ruler;
    int width_px, height_px;
    float scale, text_growth;
    SheetKind sheet;         // being drawn on
    float top_px, bottom_px; // see draw_list_band
    Sheet sheets[SHEETS];
    Buffer text;
} DrawList;

typedef struct {
    float size;
    PackedColour colour;
    bool bold;
    Align align;
    float room; // longer text shrinks, and at last is cut and ends in dots; 0 for no limit
} Pen;

void draw_list_clear(DrawList *list, const Layout *layout);
void draw_list_free(DrawList *list);
// Each differs, but for chance, whenever its picture would.
uint32_t draw_list_hash(const DrawList *list);
uint32_t draw_list_sheet_hash(const DrawList *list, SheetKind kind);
void draw_list_clip(DrawList *list, Vec2 centre, float radius);
// What is drawn from now on shows only between these heights. A solid shape is cut there, and any
// other thing that crosses them is left out.
void draw_list_band(DrawList *list, float top, float bottom);

static inline bool draw_list_in_band(const DrawList *list, float y_px, float reach_px) {
    return y_px - reach_px >= list->top_px && y_px + reach_px <= list->bottom_px;
}

// Solid. A polygon is convex, and is shaded from its top to its bottom.
void draw2d_fill(DrawList *list, Box box, PackedColour colour);
void draw2d_facet(DrawList *list, const Vec2 *corners, int count, PackedColour top,
                  PackedColour bottom);
// A box with its corners cut off.
void draw2d_plate(DrawList *list, Box box, float cut, PackedColour top, PackedColour bottom);

// Soft. Angles run clockwise from straight up.
void draw2d_box(DrawList *list, Box box, float rounding, PackedColour colour);
// A box that reaches `half.x` along the unit vector `axis`, and `half.y` across it.
void draw2d_bar(DrawList *list, Vec2 centre, Vec2 axis, Vec2 half, float rounding,
                PackedColour colour);
void draw2d_line(DrawList *list, Vec2 from, Vec2 to, float width, PackedColour colour);
void draw2d_outline(DrawList *list, const Vec2 *corners, int count, float width,
                    PackedColour colour);
void draw2d_polygon(DrawList *list, const Vec2 *corners, int count, PackedColour colour);
void draw2d_disc(DrawList *list, Vec2 centre, float radius, PackedColour colour);
void draw2d_ring(DrawList *list, Vec2 centre, float radius, float width, PackedColour colour);
void draw2d_arc(DrawList *list, Vec2 centre, float radius, float width, float from_rad,
                float to_rad, PackedColour colour);

// Returns the width of what it drew.
float draw2d_text(DrawList *list, Vec2 at, Pen pen, const char *format, ...) PRINTF_LIKE(4, 5);
// The same for what a player typed, which keeps its size.
float draw2d_cut_text(DrawList *list, Vec2 at, Pen pen, const char *whole);
void draw2d_emblem(DrawList *list, Vec2 centre, float size, const Emblem *emblem,
                   PackedColour colour);
float draw_list_measure(const DrawList *list, Pen pen, const char *text);
// The pen, made as much smaller as the text needs to fit its room, while it stays readable.
Pen draw_list_shrunk(const DrawList *list, Pen pen, const char *text);
// How many bytes make the first row of text in the pen's room: whole words, if there are any.
int draw_list_wrap(const DrawList *list, Pen pen, const char *text);

static inline PackedColour packed_faded(PackedColour colour, float share) {
    return (colour & 0xffffff00) |
           (PackedColour)((float)(colour & 0xff) * clamp_float(share, 0, 1));
}

PackedColour packed_mix(PackedColour from, PackedColour to, float share);

// The point at an angle clockwise from straight up.
static inline Vec2 dial_point(Vec2 centre, float radius, float angle_rad) {
    return vec_along(centre, (Vec2){sinf(angle_rad), -cosf(angle_rad)}, radius);
}
#endif
