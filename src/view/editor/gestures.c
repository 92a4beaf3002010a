#include "view/editor/gestures.h"

#include "base/language.h"

// In the layout's units.
#define CLICK_SLACK 4.0f
#define HANDLE_REACH 7.0f
#define PIECE_REACH 3.0f
#define TURN_STALK 24.0f

static float rounded(float value, float step) {
    return roundf(value / step) * step;
}

// With no grid, half a metre is fine enough, and keeps a file readable.
static float step_m(const Editor *editor) {
    return editor->grid_m > 0 ? editor->grid_m : 0.5f;
}

static Vec2 snapped(const Editor *editor, Vec2 point, float share) {
    const float edge_m = editor->sketch.size_m / 2, step = share * step_m(editor);
    return (Vec2){clamp_float(rounded(point.x, step), -edge_m, edge_m),
                  clamp_float(rounded(point.y, step), -edge_m, edge_m)};
}

static Vec2 pointer_m(const Editor *editor) {
    return editor_on_field(editor, editor->pointer);
}

static bool draws(Tool tool) {
    return tool < PIECE_KINDS;
}

// Walls and roads are drawn from the ends of others, and across them.
static bool only_draws(Tool tool) {
    return tool == PIECE_WALL || tool == PIECE_ROAD;
}

int gesture_handles(const Editor *editor, Handle out[GESTURE_MOST_HANDLES]) {
    static const Vec2 places[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1},
                                  {1, 0}, {-1, 0}, {0, 1},   {0, -1}};
    const Piece *piece = editor_selection(editor);
    if (!piece || only_draws(editor->tool) || editor->tool == TOOL_LINK)
        return 0;
    // They stand clear of a small piece, which must still be taken by its middle.
    const float unit_m = 1 / editor_scale(editor);
    const Vec2 half = {fmaxf(piece->length_m / 2, 12 * unit_m),
                       fmaxf(piece->width_m / 2, 12 * unit_m)};
    const bool thin = piece->width_m < 20 * unit_m && piece->length_m > 2 * piece->width_m;
    int count = 0;
    for (int i = 0; i < COUNT(places); i++) {
        const Vec2 place = places[i];
        const bool corner = place.x != 0 && place.y != 0;
        const bool wanted = piece->kind == PIECE_TELEPORTER ? place.y == 0
                            : piece->kind == PIECE_BASE     ? corner
                                                            : !(corner && thin);
        const Vec2 at_m = piece_to_field(piece, (Vec2){place.x * half.x, place.y * half.y});
        if (wanted)
            out[count++] =
                (Handle){{DRAG_RESIZE, editor->selected, place}, editor_on_screen(editor, at_m)};
    }
    const Vec2 knob_m = piece_to_field(piece, (Vec2){0, half.y + TURN_STALK * unit_m});
    if (piece_has(piece, MEASURE_TURN))
        out[count++] =
            (Handle){{DRAG_TURN, .piece = editor->selected}, editor_on_screen(editor, knob_m)};
    return count;
}

static int pointed_piece(const Editor *editor) {
    return sketch_piece_at(&editor->sketch, pointer_m(editor), PIECE_REACH / editor_scale(editor));
}

static int pointed_teleporter(const Editor *editor) {
    const int index =
        sketch_piece_at(&editor->sketch, pointer_m(editor), 4 * PIECE_REACH / editor_scale(editor));
    return index != NO_PIECE && editor->sketch.pieces[index].kind == PIECE_TELEPORTER ? index
                                                                                      : NO_PIECE;
}

// A tool that draws moves what it could not sensibly be drawn over.
static bool takes_hold(const Editor *editor, int index) {
    if (index == NO_PIECE || only_draws(editor->tool))
        return false;
    if (!draws(editor->tool) || index == editor->selected)
        return true;
    return piece_specs[editor->tool].family != FAMILY_GROUND &&
           piece_family(&editor->sketch.pieces[index]) != FAMILY_GROUND;
}

Hold gesture_hold(const Editor *editor) {
    if (box_holds(editor->panes.view, editor->pointer))
        return (Hold){DRAG_ORBIT, .piece = NO_PIECE};
    if (!box_holds(editor->panes.plan, editor->pointer))
        return (Hold){DRAG_NONE, .piece = NO_PIECE};
    if (editor->tool == TOOL_LINK) {
        const int teleporter = pointed_teleporter(editor);
        return (Hold){teleporter == NO_PIECE ? DRAG_PAN : DRAG_LINK, .piece = teleporter};
    }
    Handle handles[GESTURE_MOST_HANDLES];
    for (int count = gesture_handles(editor, handles), i = 0; i < count; i++)
        if (vec_distance(handles[i].at, editor->pointer) <= HANDLE_REACH)
            return handles[i].hold;
    const int index = pointed_piece(editor);
    if (takes_hold(editor, index))
        return (Hold){DRAG_MOVE, .piece = index};
    const Vec2 at_m = pointer_m(editor);
    const float reach_m = editor->sketch.size_m / 2 + 4 * PIECE_REACH / editor_scale(editor);
    const bool on_field = vec_upright_length(at_m) <= reach_m;
    return (Hold){draws(editor->tool) && on_field ? DRAG_DRAW : DRAG_PAN, .piece = NO_PIECE};
}

static Piece stamp_at(const Editor *editor, Vec2 at_m) {
    Piece piece = piece_new((PieceKind)editor->tool, snapped(editor, at_m, 1));
    piece.height_m = editor->heights_m[editor->tool];
    return piece;
}

Piece gesture_stamp(const Editor *editor) {
    return stamp_at(editor, pointer_m(editor));
}

static Piece drawn(const Editor *editor) {
    Piece piece = stamp_at(editor, editor->drag.from_m);
    const Vec2 end_m = snapped(editor, pointer_m(editor), 1), span_m = vec_sub(end_m, piece.at);
    if (!editor->drag.moved || vec_length(span_m) == 0)
        return piece;
    piece.at = vec_mix(piece.at, end_m, 0.5f);
    if (piece_specs[piece.kind].slender) {
        piece.length_m = vec_length(span_m);
        piece.turn_deg = vec_angle(span_m) / RADIANS(1);
    } else {
        piece.length_m = fmaxf(fabsf(span_m.x), step_m(editor));
        piece.width_m = fmaxf(fabsf(span_m.y), step_m(editor));
    }
    return piece;
}

// A centre may lie between the lines, as it does when the corners are on them.
static Piece moved(const Editor *editor, Piece piece) {
    const Vec2 by_m = vec_sub(pointer_m(editor), editor->drag.from_m);
    piece.at = snapped(editor, vec_add(piece.at, by_m), 0.5f);
    return piece;
}

static float stretched_m(const Editor *editor, float side_m, float by_m) {
    const float step = step_m(editor) / 2;
    return fmaxf(rounded(side_m + by_m, step), fminf(side_m, step));
}

// The far side stays put, unless the piece would lose its place in the middle of things by that.
static Piece resized(const Editor *editor, Piece piece) {
    const Vec2 handle = editor->drag.hold.handle;
    const bool centred =
        piece.kind == PIECE_BASE || (editor->mirror != MIRROR_OFF && vec_length(piece.at) == 0);
    const Vec2 by_m = vec_scale(vec_sub(piece_from_field(&piece, pointer_m(editor)),
                                        piece_from_field(&piece, editor->drag.from_m)),
                                centred ? 2 : 1);
    Piece result = piece;
    if (handle.x != 0)
        result.length_m = stretched_m(editor, piece.length_m, handle.x * by_m.x);
    if (handle.y != 0)
        result.width_m = stretched_m(editor, piece.width_m, handle.y * by_m.y);
    result = piece_tidy(result, editor->sketch.size_m);
    if (!centred)
        result.at = piece_to_field(&piece, (Vec2){handle.x * (result.length_m - piece.length_m) / 2,
                                                  handle.y * (result.width_m - piece.width_m) / 2});
    return result;
}

static Piece turned(const Editor *editor, Piece piece) {
    const float towards_deg = vec_angle(vec_sub(pointer_m(editor), piece.at)) / RADIANS(1);
    piece.turn_deg = rounded(towards_deg - 90, editor->grid_m > 0 ? 15 : 1);
    return piece;
}

static void draw_piece(Editor *editor) {
    history_go(&editor->history, 0, &editor->sketch);
    const Mirror mirror = editor_mirror(editor);
    editor->selected = mirror_add(&mirror, &editor->sketch, drawn(editor));
    if (editor->selected == NO_PIECE)
        editor_tell(editor, true, "%s", tr("An arena holds no more of this kind."));
    editor_refresh(editor);
}

static void reshape(Editor *editor, Piece (*change)(const Editor *, Piece)) {
    const int index = editor->drag.hold.piece;
    history_go(&editor->history, 0, &editor->sketch);
    const Mirror mirror = editor_mirror(editor);
    editor->selected =
        mirror_put(&mirror, &editor->sketch, index, change(editor, editor->sketch.pieces[index]));
    editor_refresh(editor);
}

void gesture_press(Editor *editor, Key button) {
    Hold hold = gesture_hold(editor);
    if (hold.kind == DRAG_NONE)
        return;
    if (button != KEY_MOUSE_LEFT && hold.kind != DRAG_ORBIT)
        hold = (Hold){DRAG_PAN, .piece = pointed_piece(editor)};
    editor->drag = (Drag){hold, button, editor->pointer, pointer_m(editor), .moved = false};
    if (hold.kind == DRAG_MOVE || hold.kind == DRAG_LINK)
        editor->selected = hold.piece;
    if (hold.kind == DRAG_DRAW)
        draw_piece(editor);
}

void gesture_move(Editor *editor, Vec2 to) {
    static Piece (*const changes[DRAG_ORBIT + 1])(const Editor *, Piece) = {
        [DRAG_MOVE] = moved, [DRAG_RESIZE] = resized, [DRAG_TURN] = turned};
    Drag *drag = &editor->drag;
    const Vec2 by = vec_sub(to, editor->pointer);
    editor->pointer = to;
    drag->moved = drag->moved || vec_distance(drag->from, to) > CLICK_SLACK;
    if (!drag->moved)
        return;
    if (changes[drag->hold.kind]) {
        reshape(editor, changes[drag->hold.kind]);
    } else if (drag->hold.kind == DRAG_DRAW) {
        draw_piece(editor);
    } else if (drag->hold.kind == DRAG_PAN) {
        editor_pan(editor, vec_sub(drag->from_m, pointer_m(editor)));
    } else if (drag->hold.kind == DRAG_ORBIT) {
        editor->bearing_rad = angle_wrap(editor->bearing_rad - by.x / 150);
        editor->dip_rad = clamp_float(editor->dip_rad + by.y / 200, RADIANS(3), RADIANS(80));
    }
}

void gesture_release(Editor *editor) {
    const Drag drag = editor->drag;
    const Mirror mirror = editor_mirror(editor);
    const bool click = drag.hold.kind == DRAG_PAN && !drag.moved;
    editor->drag = (Drag){0};
    if (drag.hold.kind == DRAG_LINK && pointed_teleporter(editor) != drag.hold.piece)
        mirror_link(&mirror, &editor->sketch, drag.hold.piece, pointed_teleporter(editor));
    if (click && drag.button == KEY_MOUSE_RIGHT && drag.hold.piece != NO_PIECE)
        mirror_remove(&mirror, &editor->sketch, drag.hold.piece);
    if (click && drag.button != KEY_MOUSE_MIDDLE)
        editor->selected = NO_PIECE;
    editor_commit(editor, false);
}

void gesture_cancel(Editor *editor) {
    const Hold hold = editor->drag.hold;
    editor->drag = (Drag){0};
    history_go(&editor->history, 0, &editor->sketch);
    if (hold.kind != DRAG_PAN && hold.kind != DRAG_ORBIT)
        editor->selected = hold.piece;
    editor_refresh(editor);
}
