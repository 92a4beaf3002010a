#include "view/editor/knobs.h"

#include "base/language.h"
#include "base/text.h"
#include "view/stage/theme.h"

#define GAP 6.0f
#define ROW 28.0f

static const Tool tools[] = {TOOL_SELECT, PIECE_BLOCK,   PIECE_WALL,  PIECE_PYRAMID,
                             PIECE_TOWER, PIECE_CRYSTAL, PIECE_ROAD,  PIECE_MUD,
                             PIECE_ICE,   PIECE_WATER,   PIECE_PLAIN, PIECE_TELEPORTER,
                             TOOL_LINK};

static Knob *add(Knobs *knobs, KnobKind kind, Box box, Task task, const char *text) {
    Knob *knob = &knobs->each[knobs->count++];
    *knob = (Knob){kind, box, task, .key = task_key(task)};
    text_format(knob->text, sizeof knob->text, "%s", text);
    return knob;
}

// Some of a row's equal columns.
static Box columns(Box row, int first, int count, int of) {
    const float pitch = (row.width + GAP) / (float)of;
    return (Box){row.x + pitch * (float)first, row.y, pitch * (float)count - GAP, row.height};
}

static Box row_at(Box pane, float down) {
    return (Box){pane.x, pane.y + down, pane.width, ROW};
}

static const char *tool_name(Tool tool) {
    return tr(tool == TOOL_SELECT ? TR_AS("tool", "Select")
              : tool == TOOL_LINK ? TR_AS("tool", "Link")
                                  : piece_specs[tool].name);
}

static void add_tools(const Editor *editor, Knobs *knobs) {
    const Box bar = box_inset(editor->panes.tools, 5);
    for (int i = 0; i < COUNT(tools); i++) {
        Box box = columns(bar, i, 1, COUNT(tools));
        box.width += i + 1 < COUNT(tools) ? GAP - 2 : 0;
        add(knobs, KNOB_TOOL, box, (Task){TASK_TOOL, tools[i]}, tool_name(tools[i]))->chosen =
            editor->tool == tools[i];
    }
}

static void add_strip(const Editor *editor, Knobs *knobs) {
    const Box row = box_inset(editor->panes.strip, GAP);
    char grid[KNOB_TEXT_BYTES];
    text_format(grid, sizeof grid, tr("Grid: %g m"), (double)editor->grid_m);
    add(knobs, KNOB_BUTTON, columns(row, 0, 4, 21), (Task){TASK_UNDO, -1}, tr("Undo"));
    add(knobs, KNOB_BUTTON, columns(row, 4, 4, 21), (Task){TASK_UNDO, 1}, tr("Redo"));
    add(knobs, KNOB_BUTTON, columns(row, 8, 6, 21), (Task){TASK_MIRROR, 0},
        tr(mirror_names[editor->mirror]));
    add(knobs, KNOB_BUTTON, columns(row, 14, 4, 21), (Task){TASK_GRID, 0},
        editor->grid_m > 0 ? grid : tr("Grid: off"));
    add(knobs, KNOB_BUTTON, columns(row, 18, 3, 21), (Task){TASK_ZOOM, 0},
        tr(TR_AS("zoom", "All")));
}

static void add_stepper(Knobs *knobs, Box box, TaskKind kind, const char *label, const char *text) {
    Knob *knob = add(knobs, KNOB_STEPPER, box, (Task){kind, 1}, text);
    knob->label = label;
    knob->label_box = (Box){box.x, box.y - 19, box.width, 19};
}

static void add_measures(const Editor *editor, const Piece *piece, Knobs *knobs) {
    static const char *const labels[MEASURES] = {TR_LATER("Length"), TR_LATER("Width"),
                                                 TR_LATER("Height"), TR_AS("angle", "Turn")};
    int place = 0;
    for (int measure = 0; measure < MEASURES; measure++) {
        if (!piece_has(piece, (Measure)measure))
            continue;
        char text[KNOB_TEXT_BYTES];
        text_format(text, sizeof text, "%.4g%s",
                    round(10 * (double)piece_measure(piece, (Measure)measure)) / 10,
                    measure == MEASURE_TURN ? "°" : " m");
        const Box row = row_at(editor->panes.piece, place < 2 ? 52 : 100);
        add_stepper(knobs, columns(row, place++ % 2, 1, 2), (TaskKind)(TASK_LENGTH + measure),
                    tr(labels[measure]), text);
    }
    if (piece->kind == PIECE_BASE)
        return;
    const Box head = row_at(editor->panes.piece, GAP);
    add(knobs, KNOB_BUTTON, columns(head, 4, 3, 11), (Task){TASK_COPY, 0}, tr("Copy"));
    add(knobs, KNOB_BUTTON, columns(head, 7, 4, 11), (Task){TASK_DELETE, 0}, tr("Remove"));
}

static void add_field(const Editor *editor, Knobs *knobs, Box row, Typing typing, const char *label,
                      const char *text) {
    const float label_width = 78;
    const bool open = editor->typing == typing;
    Knob *knob = add(knobs, KNOB_FIELD,
                     (Box){row.x + label_width, row.y, row.width - label_width, row.height},
                     (Task){TASK_TYPE, (int)typing}, open ? editor->line.text : text);
    knob->chosen = open;
    knob->label = label;
    knob->label_box = (Box){row.x, row.y, label_width - GAP, row.height};
}

static void add_arena(const Editor *editor, Knobs *knobs) {
    const Box pane = editor->panes.arena;
    char size[KNOB_TEXT_BYTES];
    text_format(size, sizeof size, "%g m", (double)editor->sketch.size_m);
    add_stepper(knobs, columns(row_at(pane, 26), 0, 1, 2), TASK_SIZE, tr("Size of the field"),
                size);
    add_stepper(knobs, columns(row_at(pane, 26), 1, 1, 2), TASK_THEME, tr("Theme"),
                tr(theme_find(editor->sketch.theme)->title));
    add_field(editor, knobs, row_at(pane, 64), TYPING_NAME, tr("Name"), editor->name);
    add_field(editor, knobs, row_at(pane, 98), TYPING_REMARK, tr("Remark"), editor->sketch.remark);
}

static void add_finish(const Editor *editor, Knobs *knobs) {
    const bool saved = editor->has_file && !editor_is_unsaved(editor);
    add(knobs, KNOB_BUTTON, columns(editor->panes.finish, 0, 1, 2), (Task){TASK_WISH, WISH_SAVE},
        saved ? tr("Saved") : tr("Save"));
    add(knobs, KNOB_BUTTON, columns(editor->panes.finish, 1, 1, 2), (Task){TASK_WISH, WISH_TRY},
        tr("Try it"))
        ->chosen = editor->verdict.playable;
}

void knobs_of_panes(const Editor *editor, Knobs *out) {
    const Box view = editor->panes.view;
    out->count = 0;
    add_tools(editor, out);
    add(out, KNOB_BUTTON, (Box){box_right(view) - 116, view.y + GAP, 110, 26},
        (Task){TASK_LARGE_VIEW, 0}, editor->large_view ? tr("Plan") : tr("Larger"));
    if (editor->large_view)
        return;
    add_strip(editor, out);
    if (editor_selection(editor))
        add_measures(editor, editor_selection(editor), out);
    add_arena(editor, out);
    add_finish(editor, out);
}

void knobs_of_question(const Editor *editor, Knobs *out) {
    static const struct {
        Asking asking;
        int wishes;
        const char *text;
    } answers[] = {
        {ASKING_DRAFT, WISH_TAKE_DRAFT, TR_LATER("Go on with it")},
        {ASKING_DRAFT, WISH_DROP_DRAFT, TR_LATER("Throw it away")},
        {ASKING_DRAFT, WISH_PASS_DRAFT, TR_LATER("Keep it for another time")},
        {ASKING_LEAVE, WISH_LEAVE, TR_LATER("Quit")},
        {ASKING_LEAVE, 0, TR_LATER("Back to the editor")},
        {ASKING_UNSAVED, WISH_SAVE | WISH_LEAVE, TR_LATER("Save and quit")},
        {ASKING_UNSAVED, WISH_LEAVE, TR_LATER("Quit, and keep a draft")},
        {ASKING_UNSAVED, WISH_ABANDON, TR_LATER("Quit, and throw the changes away")},
        {ASKING_UNSAVED, 0, TR_LATER("Back to the editor")},
    };
    const Box inside = box_inset(editor->panes.question, 20);
    out->count = 0;
    for (int i = 0; i < COUNT(answers); i++)
        if (answers[i].asking == editor->asking &&
            (editor->verdict.playable || !(answers[i].wishes & WISH_SAVE)))
            add(out, KNOB_BUTTON,
                (Box){inside.x, inside.y + 120 + 44 * (float)out->count, inside.width, 38},
                (Task){TASK_WISH, answers[i].wishes}, tr(answers[i].text));
    if (out->count == 0)
        return;
    out->each[0].key = KEY_RETURN;
    out->each[0].chosen = true;
    out->each[out->count - 1].key = KEY_ESCAPE;
}

const Knob *knobs_at(const Knobs *knobs, Vec2 point) {
    for (int i = 0; i < knobs->count; i++)
        if (box_holds(knobs->each[i].box, point))
            return &knobs->each[i];
    return NULL;
}

Task knob_task_at(const Knob *knob, Vec2 point) {
    const bool down = knob->kind == KNOB_STEPPER && point.x < box_centre(knob->box).x;
    return (Task){knob->task.kind, down ? -1 : knob->task.value};
}
