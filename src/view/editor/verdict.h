// view/editor/verdict.h: whether a sketch can be played in, and if not, where to look.
#ifndef BZ_VIEW_EDITOR_VERDICT_H
#define BZ_VIEW_EDITOR_VERDICT_H
#include "rules/arena_grid.h"
#include "view/editor/sketch.h"

// All zero may be freed, or judged anew.
typedef struct {
    bool playable;
    Error cause;    // of a refusal; or else of a doubt, or empty
    int piece;      // to blame for either, or NO_PIECE
    bool has_place; // as all faults have but that of the whole field
    Vec2 at;
    ArenaGrid grid; // of an arena that is refused; its cells are NULL otherwise
} Verdict;

// `arena` is the sketch's.
void verdict_judge(Verdict *verdict, const Sketch *sketch, const Arena *arena);
void verdict_free(Verdict *verdict);
#endif
