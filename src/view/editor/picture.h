// view/editor/picture.h: how the editor looks. It is drawn in three goes, each over the one before:
// the plan, which spills out of its pane; the 3D view, by the camera; and the frame round both.
#ifndef BZ_VIEW_EDITOR_PICTURE_H
#define BZ_VIEW_EDITOR_PICTURE_H
#include "view/editor/editor.h"
#include "view/stage/camera.h"
#include "view/ui/draw_list.h"

// Each replaces the list.
void editor_draw_plan(const Editor *editor, DrawList *list);
void editor_draw_frame(const Editor *editor, DrawList *list);
// Adds to the cockpit's list, during a trial.
void editor_draw_way_back(const Layout *layout, DrawList *list);

// Its picture reaches from the top of the view to the window's foot, and is covered below the view.
Camera editor_camera(const Editor *editor);
#endif
