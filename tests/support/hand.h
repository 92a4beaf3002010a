// support/hand.h: works the arena editor by its inputs alone, as a person would.
#ifndef BZ_SUPPORT_HAND_H
#define BZ_SUPPORT_HAND_H
#include "view/editor/routing.h"
#include "view/editor/tasks.h"
#include "view/input/shortcut.h"

// Places are on the field, in metres.
void hand_point(Editor *editor, Vec2 at_m);
void hand_click(Editor *editor, Key button, Vec2 at_m);
void hand_drag(Editor *editor, Key button, Vec2 from_m, Vec2 to_m);
// With the left button, which stays down.
void hand_begin_drag(Editor *editor, Vec2 from_m, Vec2 to_m);

void hand_tap(Editor *editor, Key key);
void hand_type(Editor *editor, const char *text);
// Clicks the button for a task, and fails the test if there is none on the screen.
void hand_push(Editor *editor, Task task);
#endif
