// view/editor/glyphs.h: the small things that the editor's picture is made of.
#ifndef BZ_VIEW_EDITOR_GLYPHS_H
#define BZ_VIEW_EDITOR_GLYPHS_H
#include "view/editor/knobs.h"
#include "view/ui/draw_list.h"

// `outline` is the piece's, on the screen.
void glyph_piece(DrawList *list, PieceKind kind, const Outline *outline, PackedColour colour);
// A triangle that points along the unit vector `way`.
void glyph_arrow(DrawList *list, Vec2 at, Vec2 way, float size, PackedColour colour);
// A key's cap, from its left edge. Returns its width.
float glyph_key(DrawList *list, Vec2 at, Key key);
float glyph_key_width(const DrawList *list, Key key);
// Wraps text in the pen's room, in so many rows at most, which are centred on `at.y`.
void glyph_paragraph(DrawList *list, Vec2 at, Pen pen, int most_rows, const char *text);
// Those that are `live` light up under the pointer.
void glyph_knobs(DrawList *list, const Editor *editor, const Knobs *knobs, bool live);
#endif
