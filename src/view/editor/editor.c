#include "view/editor/editor.h"

#include "base/text.h"

#include <stdlib.h>

// To find the ways through a larger field takes too long to do at each move of the pointer.
#define JUDGED_LIVE_M 1000.0f
#define PLAN_MARGIN 22.0f
#define MOST_SCALE 16.0f

Editor *editor_create(void) {
    Editor *editor = allocate(1, sizeof *editor);
    editor->tool = PIECE_BLOCK;
    editor->grid_m = 10;
    for (int kind = 0; kind < PIECE_KINDS; kind++)
        editor->heights_m[kind] = piece_specs[kind].height_m;
    editor->zoom = 1;
    editor->bearing_rad = RADIANS(90);
    editor->dip_rad = RADIANS(32);
    editor_resize(editor, layout_of(1280, 720, 1, (Glass){0}));
    sketch_init(&editor->saved);
    editor_replace(editor, &editor->saved);
    return editor;
}

void editor_open(Editor *editor, const Sketch *sketch) {
    history_free(&editor->history);
    editor->saved = *sketch;
    editor_replace(editor, sketch);
}

void editor_destroy(Editor *editor) {
    if (!editor)
        return;
    history_free(&editor->history);
    verdict_free(&editor->verdict);
    free(editor);
}

void editor_resize(Editor *editor, Layout layout) {
    editor->layout = layout;
    editor->panes = panes_of(&layout, editor->large_view);
}

void editor_refresh(Editor *editor) {
    if (editor->selected >= editor->sketch.count)
        editor->selected = NO_PIECE;
    sketch_to_arena(&editor->sketch, &editor->arena);
    if (editor->drag.hold.kind == DRAG_NONE || editor->sketch.size_m <= JUDGED_LIVE_M)
        verdict_judge(&editor->verdict, &editor->sketch, &editor->arena);
    editor->edition++;
}

void editor_commit(Editor *editor, bool continues) {
    const bool joins = continues && editor->step_edition == editor->edition;
    if (joins)
        history_amend(&editor->history, &editor->sketch);
    const bool stepped = joins || history_record(&editor->history, &editor->sketch);
    editor_refresh(editor);
    if (stepped)
        editor->step_edition = editor->edition;
}

void editor_replace(Editor *editor, const Sketch *sketch) {
    editor->sketch = *sketch;
    editor->selected = NO_PIECE;
    editor->mirror = mirror_guess(sketch);
    editor_commit(editor, false);
}

void editor_note_saved(Editor *editor) {
    editor->saved = editor->sketch;
    editor->edition++;
}

void editor_note_renamed(Editor *editor) {
    editor->saved.count = 0;
    editor->edition++;
}

bool editor_is_unsaved(const Editor *editor) {
    return !sketch_same(&editor->sketch, &editor->saved);
}

void editor_tell(Editor *editor, bool bad, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(editor->news.text, sizeof editor->news.text, format, arguments);
    va_end(arguments);
    editor->bad_news = bad;
    editor->news_until_ms =
        editor->now_ms + EDITOR_NEWS_MS + 50 * (int64_t)strlen(editor->news.text);
}

Mirror editor_mirror(const Editor *editor) {
    return mirror_of(editor->mirror, &editor->sketch);
}

const Piece *editor_selection(const Editor *editor) {
    return editor->selected == NO_PIECE ? NULL : &editor->sketch.pieces[editor->selected];
}

float editor_scale(const Editor *editor) {
    const Box plan = editor->panes.plan;
    return editor->zoom * (fminf(plan.width, plan.height) - 2 * PLAN_MARGIN) /
           editor->sketch.size_m;
}

Vec2 editor_on_screen(const Editor *editor, Vec2 at_m) {
    const Vec2 offset_m = vec_sub(at_m, editor->centre_m);
    return vec_along(box_centre(editor->panes.plan), (Vec2){offset_m.x, -offset_m.y},
                     editor_scale(editor));
}

Vec2 editor_on_field(const Editor *editor, Vec2 at) {
    const Vec2 offset = vec_sub(at, box_centre(editor->panes.plan));
    return vec_along(editor->centre_m, (Vec2){offset.x, -offset.y}, 1 / editor_scale(editor));
}

void editor_pan(Editor *editor, Vec2 by_m) {
    const float edge_m = editor->sketch.size_m / 2;
    editor->centre_m = (Vec2){clamp_float(editor->centre_m.x + by_m.x, -edge_m, edge_m),
                              clamp_float(editor->centre_m.y + by_m.y, -edge_m, edge_m)};
}

void editor_zoom(Editor *editor, float factor, Vec2 about) {
    const Vec2 before_m = editor_on_field(editor, about);
    const float most = editor->zoom * MOST_SCALE / editor_scale(editor);
    editor->zoom = clamp_float(editor->zoom * factor, 0.75f, most);
    editor_pan(editor, vec_sub(before_m, editor_on_field(editor, about)));
}
