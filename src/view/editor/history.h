// view/editor/history.h: undo and redo. It keeps each state whole, which costs 36 bytes a piece and
// cannot get out of step with any kind of change.
#ifndef BZ_VIEW_EDITOR_HISTORY_H
#define BZ_VIEW_EDITOR_HISTORY_H
#include "view/editor/sketch.h"

enum { HISTORY_MOST_STEPS = 1000 }; // then the oldest goes

// All zero is one with no state yet.
typedef struct {
    int count, present;
    Buffer states[HISTORY_MOST_STEPS + 1];
} History;

// Makes the sketch the present state and, if that is a change, forgets what was undone.
// Returns whether it was one.
bool history_record(History *history, const Sketch *sketch);
// Puts the sketch in place of the state that was just recorded.
void history_amend(History *history, const Sketch *sketch);
// Gives the state so many steps later, or earlier; with 0, the present. False if there is none.
bool history_go(History *history, int steps, Sketch *sketch);
bool history_reaches(const History *history, int steps);
void history_free(History *history);
#endif
