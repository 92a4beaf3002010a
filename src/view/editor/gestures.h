// view/editor/gestures.h: what the pointer does on the plan and in the 3D view. At each move a drag
// starts afresh from the sketch as it was, so that it adds up to one step and can be called off.
#ifndef BZ_VIEW_EDITOR_GESTURES_H
#define BZ_VIEW_EDITOR_GESTURES_H
#include "view/editor/editor.h"

enum { GESTURE_MOST_HANDLES = 9 };

typedef struct {
    Hold hold;
    Vec2 at; // on the screen
} Handle;

// Those of the selection. Returns how many there are.
int gesture_handles(const Editor *editor, Handle out[GESTURE_MOST_HANDLES]);
// What the left button would take hold of.
Hold gesture_hold(const Editor *editor);
// What a click with a tool that draws would add.
Piece gesture_stamp(const Editor *editor);

void gesture_press(Editor *editor, Key button);
void gesture_move(Editor *editor, Vec2 to);
void gesture_release(Editor *editor);
void gesture_cancel(Editor *editor);
#endif
