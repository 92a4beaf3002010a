// view/editor/sketch.h: an arena in the making, which need not be fit to play in.
#ifndef BZ_VIEW_EDITOR_SKETCH_H
#define BZ_VIEW_EDITOR_SKETCH_H
#include "base/buffer.h"
#include "base/error.h"
#include "session/repertoire.h"
#include "view/editor/piece.h"

enum { NO_PIECE = -1 };
enum {
    SKETCH_MAX_PIECES = FLAG_TEAMS + ARENA_MAX_OBSTACLES + ARENA_MAX_PATCHES + ARENA_MAX_TELEPORTERS
};

// Holds no pointers, so assignment copies it. The first pieces are the bases, by Team.
typedef struct {
    float size_m;
    char theme[ARENA_THEME_BYTES];
    char remark[REMARK_BYTES];
    int count;
    Piece pieces[SKETCH_MAX_PIECES];
} Sketch;

// An empty field with two bases.
void sketch_init(Sketch *sketch);
void sketch_from_arena(Sketch *sketch, const Arena *arena);
void sketch_to_arena(const Sketch *sketch, Arena *arena);
// Reads an arena file, playable or not. Of its remarks only the first is kept.
bool sketch_parse(Sketch *sketch, const char *name, Bytes text, Error *error);
void sketch_write(const Sketch *sketch, Buffer *out);

// The part that is in use, which is the same for sketches that are.
Bytes sketch_bytes(const Sketch *sketch);
bool sketch_same(const Sketch *a, const Sketch *b);

// Each of these keeps the sketch within the limits of an arena file.
void sketch_set_theme(Sketch *sketch, const char *name);
void sketch_set_remark(Sketch *sketch, const char *text);
// A base by the edge stays by it. If a piece would be left off the field, nothing changes and that
// piece is returned; otherwise NO_PIECE.
int sketch_resize(Sketch *sketch, float size_m);
// Returns its index, or NO_PIECE if there are as many of its family as an arena holds. It is linked
// to nothing.
int sketch_add(Sketch *sketch, Piece piece);
// The piece keeps its links.
void sketch_put(Sketch *sketch, int index, Piece piece);
// Later pieces move down by one. A base stays.
void sketch_remove(Sketch *sketch, int index);
// Front to front and back to back, one way; with NO_PIECE, the teleporter leads nowhere.
void sketch_lead(Sketch *sketch, int from, int to);

// Where a teleporter leads, by its front if that leads anywhere; or NO_PIECE.
int sketch_exit(const Sketch *sketch, int index);
// Whether anything goes into a face or comes out of it.
bool sketch_uses_face(const Sketch *sketch, int face);
// The uppermost piece at a point, or NO_PIECE.
int sketch_piece_at(const Sketch *sketch, Vec2 point, float margin_m);
// From a piece to its number among those of its family, which is how an Arena counts, and back.
int sketch_rank(const Sketch *sketch, int index);
int sketch_ranked(const Sketch *sketch, Family family, int rank);
#endif
