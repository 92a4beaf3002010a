// view/editor/panes.h: where the parts of the editor lie, in the layout's units.
//
//     tools
//     view      strip
//     piece     plan
//     arena
//     finish    foot
#ifndef BZ_VIEW_EDITOR_PANES_H
#define BZ_VIEW_EDITOR_PANES_H
#include "view/ui/layout.h"

#define PANE_MARGIN 10.0f

typedef struct {
    Box tools, strip, plan, foot;
    Box view; // in 3D. It touches the left edge, which is the only place that a renderer draws at.
    Box side; // holds the next three
    Box piece, arena, finish;
    Box question;
} Panes;

// A large view lies over the plan and the side.
Panes panes_of(const Layout *layout, bool large_view);
#endif
