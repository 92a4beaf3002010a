#include "support/hand.h"

#include "base/text.h"
#include "support/check.h"
#include "view/editor/knobs.h"

static void point(Editor *editor, Vec2 at) {
    editor_input(editor, &(Input){INPUT_POINTER, .at = vec_scale(at, editor->layout.scale)});
}

void hand_point(Editor *editor, Vec2 at_m) {
    point(editor, editor_on_screen(editor, at_m));
}

void hand_tap(Editor *editor, Key key) {
    editor_input(editor, &(Input){INPUT_PRESS, .key = key});
    editor_input(editor, &(Input){INPUT_RELEASE, .key = key});
}

void hand_click(Editor *editor, Key button, Vec2 at_m) {
    hand_point(editor, at_m);
    hand_tap(editor, button);
}

// The plan may move under the pointer, so the places are found first.
static void pull(Editor *editor, Key button, Vec2 from_m, Vec2 to_m) {
    const Vec2 from = editor_on_screen(editor, from_m), to = editor_on_screen(editor, to_m);
    point(editor, from);
    editor_input(editor, &(Input){INPUT_PRESS, .key = button});
    point(editor, vec_mix(from, to, 0.5f));
    point(editor, to);
}

void hand_begin_drag(Editor *editor, Vec2 from_m, Vec2 to_m) {
    pull(editor, KEY_MOUSE_LEFT, from_m, to_m);
}

void hand_drag(Editor *editor, Key button, Vec2 from_m, Vec2 to_m) {
    pull(editor, button, from_m, to_m);
    editor_input(editor, &(Input){INPUT_RELEASE, .key = button});
}

void hand_type(Editor *editor, const char *text) {
    while (*text)
        editor_input(editor, &(Input){INPUT_TEXT, .code_point = text_next(&text)});
}

void hand_push(Editor *editor, Task task) {
    Knobs knobs;
    (editor->asking != ASKING_NOTHING ? knobs_of_question : knobs_of_panes)(editor, &knobs);
    for (int end = 0; end < 2 * knobs.count; end++) {
        const Box box = knobs.each[end / 2].box;
        const Vec2 at = {end % 2 ? box_right(box) - 5 : box.x + 5, box_centre(box).y};
        const Task there = knob_task_at(&knobs.each[end / 2], at);
        if (there.kind == task.kind && there.value == task.value) {
            point(editor, at);
            hand_tap(editor, KEY_MOUSE_LEFT);
            return;
        }
    }
    fail_msg("no button for task %d with %d", task.kind, task.value);
}
