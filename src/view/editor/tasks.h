// view/editor/tasks.h: what the editor's keys and buttons do.
#ifndef BZ_VIEW_EDITOR_TASKS_H
#define BZ_VIEW_EDITOR_TASKS_H
#include "view/editor/editor.h"

// Beside each: what its value is.
typedef enum {
    TASK_NONE,
    TASK_TOOL,   // a Tool
    TASK_UNDO,   // -1, or 1 to redo
    TASK_LENGTH, // these four, in the order of Measure: steps up, or down
    TASK_WIDTH,
    TASK_HEIGHT,
    TASK_TURN,
    TASK_EAST, // steps; with nothing selected, the plan moves
    TASK_NORTH,
    TASK_COPY,
    TASK_DELETE,
    TASK_SIZE,  // steps
    TASK_THEME, // steps
    TASK_TYPE,  // a Typing
    TASK_MIRROR,
    TASK_GRID,
    TASK_ZOOM, // steps; 0 shows the whole field
    TASK_LARGE_VIEW,
    TASK_ESCAPE,
    TASK_LEAVE, // asks first
    TASK_WISH,  // any Wishes; it answers the question
} TaskKind;
enum { TASK_KINDS = TASK_WISH + 1 };

typedef struct {
    TaskKind kind;
    int value;
} Task;

// One that is `repeated`, by a key that is held, is undone together with the first.
void task_do(Editor *editor, Task task, bool repeated);
// Whether it would have any effect.
bool task_is_possible(const Editor *editor, Task task);

Task task_of_key(Key key);
// The first that does it, or KEY_NONE.
Key task_key(Task task);
#endif
