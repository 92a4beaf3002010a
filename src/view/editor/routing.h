// view/editor/routing.h: where each input goes: to a question, a field that is being typed in, a
// drag, a button or a key's task.
#ifndef BZ_VIEW_EDITOR_ROUTING_H
#define BZ_VIEW_EDITOR_ROUTING_H
#include "view/editor/editor.h"

void editor_input(Editor *editor, const Input *input);
// The window's own button. It asks only if there is unsaved work, and only once.
void editor_close(Editor *editor);
#endif
