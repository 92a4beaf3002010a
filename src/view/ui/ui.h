// view/ui/ui.h: draws the cockpit and its panels.
#ifndef BZ_VIEW_UI_UI_H
#define BZ_VIEW_UI_UI_H
#include "view/cockpit/cockpit.h"
#include "view/ui/draw_list.h"

// Replaces the list, and tells the cockpit where its buttons now are. The camera's covered rows
// are all painted.
void ui_draw(Cockpit *cockpit, const Snapshot *snapshot, const Camera *camera, DrawList *list);
#endif
