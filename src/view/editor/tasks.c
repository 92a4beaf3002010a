#include "view/editor/tasks.h"

#include "base/language.h"
#include "view/input/shortcut.h"
#include "view/stage/theme.h"

static const struct {
    Key key;
    Task task;
} keys[] = {
    {'v', {TASK_TOOL, TOOL_SELECT}},
    {'1', {TASK_TOOL, PIECE_BLOCK}},
    {'2', {TASK_TOOL, PIECE_WALL}},
    {'3', {TASK_TOOL, PIECE_PYRAMID}},
    {'4', {TASK_TOOL, PIECE_TOWER}},
    {'5', {TASK_TOOL, PIECE_CRYSTAL}},
    {'6', {TASK_TOOL, PIECE_ROAD}},
    {'7', {TASK_TOOL, PIECE_MUD}},
    {'8', {TASK_TOOL, PIECE_ICE}},
    {'9', {TASK_TOOL, PIECE_WATER}},
    {'0', {TASK_TOOL, PIECE_PLAIN}},
    {'t', {TASK_TOOL, PIECE_TELEPORTER}},
    {'l', {TASK_TOOL, TOOL_LINK}},
    {'z' | KEY_CTRL, {TASK_UNDO, -1}},
    {'y' | KEY_CTRL, {TASK_UNDO, 1}},
    {'z' | KEY_CTRL | KEY_SHIFT, {TASK_UNDO, 1}},
    {KEY_PAGE_UP, {TASK_HEIGHT, 1}},
    {KEY_PAGE_DOWN, {TASK_HEIGHT, -1}},
    {'r', {TASK_TURN, 1}},
    {'r' | KEY_SHIFT, {TASK_TURN, -1}},
    {KEY_RIGHT, {TASK_EAST, 1}},
    {KEY_LEFT, {TASK_EAST, -1}},
    {KEY_UP, {TASK_NORTH, 1}},
    {KEY_DOWN, {TASK_NORTH, -1}},
    {'d', {TASK_COPY, 0}},
    {'d' | KEY_CTRL, {TASK_COPY, 0}},
    {KEY_DELETE, {TASK_DELETE, 0}},
    {KEY_BACKSPACE, {TASK_DELETE, 0}},
    {'m', {TASK_MIRROR, 0}},
    {'g', {TASK_GRID, 0}},
    {'+', {TASK_ZOOM, 1}},
    {'=', {TASK_ZOOM, 1}},
    {'=' | KEY_SHIFT, {TASK_ZOOM, 1}},
    {'-', {TASK_ZOOM, -1}},
    {'f', {TASK_ZOOM, 0}},
    {KEY_HOME, {TASK_ZOOM, 0}},
    {KEY_TAB, {TASK_LARGE_VIEW, 0}},
    {KEY_ESCAPE, {TASK_ESCAPE, 0}},
    {'q' | KEY_CTRL, {TASK_LEAVE, 0}},
    {'s' | KEY_CTRL, {TASK_WISH, WISH_SAVE}},
    {KEY_F1 + 4, {TASK_WISH, WISH_TRY}},
    {KEY_F1 + 10, {TASK_WISH, WISH_FULLSCREEN}},
};

Task task_of_key(Key key) {
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].key == key)
            return keys[i].task;
    return (Task){TASK_NONE, 0};
}

Key task_key(Task task) {
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].task.kind == task.kind && keys[i].task.value == task.value)
            return keys[i].key;
    return KEY_NONE;
}

static void show_large(Editor *editor, bool large) {
    editor->large_view = large;
    editor_resize(editor, editor->layout);
}

static void choose_tool(Editor *editor, Task task) {
    editor->tool = task.value;
    if (task.value != TOOL_SELECT)
        editor->selected = NO_PIECE;
    show_large(editor, false);
}

// A selection is an index, which means the same piece only while none comes or goes.
static void undo(Editor *editor, Task task) {
    const int count = editor->sketch.count;
    history_go(&editor->history, task.value, &editor->sketch);
    if (editor->sketch.count != count)
        editor->selected = NO_PIECE;
    editor_refresh(editor);
}

static void put_selection(Editor *editor, Piece piece) {
    const Mirror mirror = editor_mirror(editor);
    editor->selected = mirror_put(&mirror, &editor->sketch, editor->selected, piece);
}

static void step_measure(Editor *editor, Task task) {
    const Measure measure = (Measure)(task.kind - TASK_LENGTH);
    put_selection(editor, piece_stepped(*editor_selection(editor), measure, task.value));
    if (measure == MEASURE_HEIGHT)
        editor->heights_m[editor_selection(editor)->kind] = editor_selection(editor)->height_m;
}

static void nudge(Editor *editor, Task task) {
    const Vec2 way =
        vec_scale(task.kind == TASK_EAST ? (Vec2){1, 0} : (Vec2){0, 1}, (float)task.value);
    if (editor->selected == NO_PIECE || editor->large_view) {
        editor_pan(editor, vec_scale(way, 40 / editor_scale(editor)));
        return;
    }
    Piece piece = *editor_selection(editor);
    piece.at = vec_along(piece.at, way, editor->grid_m > 0 ? editor->grid_m / 2 : 1);
    put_selection(editor, piece);
}

static void copy(Editor *editor, Task task) {
    const Mirror mirror = editor_mirror(editor);
    Piece piece = *editor_selection(editor);
    (void)task;
    piece.at = vec_add(piece.at, (Vec2){10, -10});
    editor->selected = mirror_add(&mirror, &editor->sketch, piece);
    if (editor->selected == NO_PIECE)
        editor_tell(editor, true, "%s", tr("An arena holds no more of this kind."));
}

static void remove_selection(Editor *editor, Task task) {
    const Mirror mirror = editor_mirror(editor);
    (void)task;
    mirror_remove(&mirror, &editor->sketch, editor->selected);
    editor->selected = NO_PIECE;
}

static void step_size(Editor *editor, Task task) {
    const float size_m = editor->sketch.size_m;
    const float step_m = size_m + (float)task.value > 800 ? 200 : 40;
    const float steps = task.value > 0 ? floorf(size_m / step_m) + 1 : ceilf(size_m / step_m) - 1;
    const int stranded = sketch_resize(&editor->sketch, steps * step_m);
    if (stranded != NO_PIECE) {
        editor->selected = stranded;
        editor_tell(editor, true, "%s",
                    tr("A smaller field would leave the marked piece outside."));
    }
    editor->centre_m = (Vec2){0};
    editor->zoom = 1;
}

static void step_theme(Editor *editor, Task task) {
    const int now = (int)(theme_find(editor->sketch.theme) - themes);
    const int next = (now + task.value + theme_count) % theme_count;
    sketch_set_theme(&editor->sketch, next > 0 ? themes[next].name : "");
}

// A name that no file has yet is mostly one that the editor made up, and so in the way.
static void begin_typing(Editor *editor, Task task) {
    const char *name = editor->has_file ? editor->name : "";
    editor->typing = (Typing)task.value;
    message_line_open(&editor->line, LINE_LINK, // the longest kind of line
                      editor->typing == TYPING_NAME ? name : editor->sketch.remark, KEY_NONE);
}

static void step_mirror(Editor *editor, Task task) {
    (void)task;
    editor->mirror = (MirrorKind)((editor->mirror + 1) % MIRROR_KINDS);
}

static void step_grid(Editor *editor, Task task) {
    static const float grids_m[] = {10, 5, 2, 0, 20};
    int now = 0;
    (void)task;
    while (now + 1 < COUNT(grids_m) && grids_m[now] != editor->grid_m)
        now++;
    editor->grid_m = grids_m[(now + 1) % COUNT(grids_m)];
}

static void zoom(Editor *editor, Task task) {
    editor_zoom(editor, powf(1.25f, (float)task.value), box_centre(editor->panes.plan));
    if (task.value == 0) {
        editor->centre_m = (Vec2){0};
        editor->zoom = 1;
    }
}

static void toggle_view(Editor *editor, Task task) {
    (void)task;
    show_large(editor, !editor->large_view);
}

static void ask_to_leave(Editor *editor, Task task) {
    (void)task;
    editor->asking = editor_is_unsaved(editor) ? ASKING_UNSAVED : ASKING_LEAVE;
}

// One Escape too many, on the way back from a trial, must not end the editor and its undo.
static void escape(Editor *editor, Task task) {
    if (editor->large_view) {
        show_large(editor, false);
    } else if (editor->selected != NO_PIECE || editor->tool != TOOL_SELECT) {
        editor->selected = NO_PIECE;
        editor->tool = TOOL_SELECT;
    } else {
        ask_to_leave(editor, task);
    }
}

static void wish(Editor *editor, Task task) {
    editor->wishes |= (unsigned)task.value;
    editor->asking = ASKING_NOTHING;
}

static const struct {
    void (*perform)(Editor *editor, Task task);
    bool edits, repeats;
} tasks[TASK_KINDS] = {
    [TASK_TOOL] = {.perform = choose_tool},
    [TASK_UNDO] = {undo, .repeats = true},
    [TASK_LENGTH] = {step_measure, .edits = true, .repeats = true},
    [TASK_WIDTH] = {step_measure, .edits = true, .repeats = true},
    [TASK_HEIGHT] = {step_measure, .edits = true, .repeats = true},
    [TASK_TURN] = {step_measure, .edits = true, .repeats = true},
    [TASK_EAST] = {nudge, .edits = true, .repeats = true},
    [TASK_NORTH] = {nudge, .edits = true, .repeats = true},
    [TASK_COPY] = {copy, .edits = true},
    [TASK_DELETE] = {remove_selection, .edits = true},
    [TASK_SIZE] = {step_size, .edits = true},
    [TASK_THEME] = {step_theme, .edits = true},
    [TASK_TYPE] = {.perform = begin_typing},
    [TASK_MIRROR] = {.perform = step_mirror},
    [TASK_GRID] = {.perform = step_grid},
    [TASK_ZOOM] = {zoom, .repeats = true},
    [TASK_LARGE_VIEW] = {.perform = toggle_view},
    [TASK_ESCAPE] = {.perform = escape},
    [TASK_LEAVE] = {.perform = ask_to_leave},
    [TASK_WISH] = {.perform = wish},
};

bool task_is_possible(const Editor *editor, Task task) {
    const Piece *piece = editor_selection(editor);
    if (task.kind >= TASK_LENGTH && task.kind <= TASK_TURN)
        return piece && piece_has(piece, (Measure)(task.kind - TASK_LENGTH));
    if (task.kind == TASK_COPY || task.kind == TASK_DELETE)
        return piece && piece->kind != PIECE_BASE;
    return task.kind == TASK_UNDO ? history_reaches(&editor->history, task.value)
                                  : task.kind != TASK_NONE;
}

void task_do(Editor *editor, Task task, bool repeated) {
    if (!task_is_possible(editor, task) || (repeated && !tasks[task.kind].repeats))
        return;
    tasks[task.kind].perform(editor, task);
    if (tasks[task.kind].edits)
        editor_commit(editor, repeated);
}
