// view/editor/knobs.h: the editor's buttons and fields, which follow from its state alone. One list
// serves the pointer and the picture.
#ifndef BZ_VIEW_EDITOR_KNOBS_H
#define BZ_VIEW_EDITOR_KNOBS_H
#include "view/editor/tasks.h"

enum { KNOBS_MOST = 48, KNOB_TEXT_BYTES = EDITOR_NAME_BYTES };

typedef enum {
    KNOB_BUTTON,
    KNOB_TOOL,
    KNOB_STEPPER, // its left half steps down, and its right half up
    KNOB_FIELD,
} KnobKind;

typedef struct {
    KnobKind kind;
    Box box;
    Task task;
    Key key;
    bool chosen;
    const char *label; // stands before it; or NULL
    Box label_box;
    char text[KNOB_TEXT_BYTES];
} Knob;

typedef struct {
    int count;
    Knob each[KNOBS_MOST];
} Knobs;

void knobs_of_panes(const Editor *editor, Knobs *out);
// While a question stands, only these answer. The first is Return's, and the last Escape's.
void knobs_of_question(const Editor *editor, Knobs *out);
// NULL if there is none.
const Knob *knobs_at(const Knobs *knobs, Vec2 point);
Task knob_task_at(const Knob *knob, Vec2 point);
#endif
