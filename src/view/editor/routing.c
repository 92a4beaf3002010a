#include "view/editor/routing.h"

#include "view/editor/gestures.h"
#include "view/editor/knobs.h"

static bool is_button(Key key) {
    return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT;
}

static bool is_dragging(const Editor *editor) {
    return editor->drag.hold.kind != DRAG_NONE;
}

static void answer(Editor *editor, Key key) {
    Knobs knobs;
    knobs_of_question(editor, &knobs);
    const Knob *pointed = key == KEY_MOUSE_LEFT ? knobs_at(&knobs, editor->pointer) : NULL;
    for (const Knob *knob = knobs.each; knob < knobs.each + knobs.count; knob++)
        if (knob == pointed || (key != KEY_NONE && knob->key == key))
            task_do(editor, knob->task, false);
}

static void end_typing(Editor *editor, bool keep) {
    if (editor->typing == TYPING_NAME && keep && editor->line.text[0]) {
        memcpy(editor->new_name, editor->line.text, sizeof editor->new_name);
        editor->wishes |= WISH_RENAME;
    }
    if (editor->typing == TYPING_REMARK) {
        if (!keep)
            history_go(&editor->history, 0, &editor->sketch);
        editor_commit(editor, false);
    }
    editor->typing = TYPING_NOTHING;
}

// A remark is in the sketch from its first letter, and so in the draft. Returns false if the input
// ends the typing and has a meaning of its own too.
static bool type(Editor *editor, const Input *input) {
    const Key key = input->kind == INPUT_PRESS ? input->key : KEY_NONE;
    const TaskKind meaning = task_of_key(key).kind;
    const bool leaves = is_button(key) || meaning == TASK_WISH || meaning == TASK_LEAVE;
    if (leaves || key == KEY_RETURN || key == KEY_TAB || meaning == TASK_ESCAPE) {
        end_typing(editor, key != KEY_ESCAPE);
        return !leaves;
    }
    const Key plain = input->key & ~KEY_SHIFT;
    if (plain != KEY_RETURN && plain != KEY_ESCAPE && plain < KEY_MOUSE_LEFT)
        message_line_input(&editor->line, input, NULL, &(Order){0});
    if (editor->typing == TYPING_REMARK) {
        sketch_set_remark(&editor->sketch, editor->line.text);
        editor->edition++;
    }
    return true;
}

static void roll(Editor *editor, const Knob *knob, int steps) {
    if (knob && knob->kind == KNOB_STEPPER)
        task_do(editor, (Task){knob->task.kind, steps}, false);
    else if (box_holds(editor->panes.view, editor->pointer))
        task_do(editor, (Task){TASK_ZOOM, steps}, false);
    else if (box_holds(editor->panes.plan, editor->pointer))
        editor_zoom(editor, steps > 0 ? 1.25f : 0.8f, editor->pointer);
}

static void press(Editor *editor, Key key) {
    Knobs knobs;
    knobs_of_panes(editor, &knobs);
    const Knob *knob = knobs_at(&knobs, editor->pointer);
    // After a trial, a last shot must not land where the pointer was before it.
    if (key_device(key) == DEVICE_MOUSE && !editor->pointing)
        return;
    if (editor->asking != ASKING_NOTHING) {
        answer(editor, key);
    } else if (is_dragging(editor)) {
        if (key == KEY_ESCAPE || is_button(key))
            gesture_cancel(editor);
    } else if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        roll(editor, knob, key == KEY_WHEEL_UP ? 1 : -1);
    } else if (!is_button(key)) {
        task_do(editor, task_of_key(key), false);
    } else if (!knob) {
        gesture_press(editor, key);
    } else if (key == KEY_MOUSE_LEFT) {
        task_do(editor, knob_task_at(knob, editor->pointer), false);
    }
}

void editor_input(Editor *editor, const Input *input) {
    if (editor->typing != TYPING_NOTHING && input->kind <= INPUT_TEXT && type(editor, input))
        return;
    const bool busy = is_dragging(editor) || editor->asking != ASKING_NOTHING;
    const bool lets_go = input->kind == INPUT_BLUR ||
                         (input->kind == INPUT_RELEASE && input->key == editor->drag.button);
    if (input->kind == INPUT_PRESS) {
        press(editor, input->key);
    } else if (input->kind == INPUT_REPEAT && !busy) {
        task_do(editor, task_of_key(input->key), true);
    } else if (lets_go && is_dragging(editor)) {
        gesture_release(editor);
    } else if (input->kind == INPUT_POINTER || input->kind == INPUT_POINTER_PUT) {
        editor->pointing = true;
        gesture_move(editor, vec_scale(input->at, 1 / editor->layout.scale));
    } else if (input->kind == INPUT_POINTER_GONE) {
        editor->pointing = false;
    }
}

void editor_close(Editor *editor) {
    end_typing(editor, true);
    if (is_dragging(editor))
        gesture_release(editor);
    if (editor_is_unsaved(editor) && editor->asking != ASKING_UNSAVED)
        editor->asking = ASKING_UNSAVED;
    else
        editor->wishes |= WISH_LEAVE;
}
