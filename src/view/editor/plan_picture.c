// The plan: the field from above, and what the pointer is doing to it.
#include "view/editor/picture.h"

#include "rules/arena_check.h"
#include "view/editor/gestures.h"
#include "view/editor/glyphs.h"
#include "view/stage/teleporters.h"
#include "view/ui/parts.h"

#define COLOUR_PAPER OPAQUE(0x1c1b36)
#define COLOUR_GRID 0xffffff12U
#define COLOUR_AXIS 0x55f0ff48U
#define LEAST_GRID_PITCH 7.0f

typedef struct {
    const Editor *editor;
    const Sketch *sketch;
    DrawList *list;
    float scale;
} Board;

static Vec2 place(const Board *board, Vec2 at_m) {
    return editor_on_screen(board->editor, at_m);
}

static Outline outline_of(const Board *board, const Piece *piece) {
    Outline outline = piece_outline(piece);
    for (int i = 0; i < outline.count; i++)
        outline.corners[i] = place(board, outline.corners[i]);
    return outline;
}

static Box field_box(const Board *board) {
    const float side = board->sketch->size_m * board->scale;
    return box_around(place(board, (Vec2){0}), side, side);
}

static Box overlap(Box a, Box b) {
    const float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (Box){x, y, fmaxf(0, fminf(box_right(a), box_right(b)) - x),
                 fmaxf(0, fminf(box_bottom(a), box_bottom(b)) - y)};
}

static bool is_in_sight(const Board *board, const Piece *piece) {
    const float reach = (piece->length_m + piece->width_m) * board->scale + 40;
    return box_meets(box_around(place(board, piece->at), reach, reach), board->editor->panes.plan);
}

// On a whole pixel, or half of the lines would be blurred.
static float crisp(const Board *board, float at) {
    return (floorf(at * board->list->scale) + 0.5f) / board->list->scale;
}

static void draw_grid(const Board *board) {
    const Box seen = overlap(field_box(board), board->editor->panes.plan);
    const float width = 1 / board->list->scale;
    float pitch_m = board->editor->grid_m;
    while (pitch_m > 0 && pitch_m * board->scale < LEAST_GRID_PITCH)
        pitch_m *= 2;
    const int lines = pitch_m > 0 ? (int)(board->sketch->size_m / 2 / pitch_m) : -1;
    for (int i = -lines; i <= lines; i++) {
        const Vec2 at = place(board, (Vec2){(float)i * pitch_m, (float)i * pitch_m});
        const float x = crisp(board, at.x), y = crisp(board, at.y);
        const PackedColour colour = COLOUR_GRID + (i % 4 == 0 ? 0x12 : 0);
        if (x > seen.x && x < box_right(seen))
            draw2d_line(board->list, (Vec2){x, seen.y}, (Vec2){x, box_bottom(seen)}, width, colour);
        if (y > seen.y && y < box_bottom(seen))
            draw2d_line(board->list, (Vec2){seen.x, y}, (Vec2){box_right(seen), y}, width, colour);
    }
}

static void draw_mirror(const Board *board) {
    const Mirror mirror = editor_mirror(board->editor);
    if (mirror.count == 1)
        return;
    draw2d_ring(board->list, place(board, (Vec2){0}), 5, 1.5f, COLOUR_AXIS + 0x50);
    if (!mirror.images[1].flips)
        return;
    const Vec2 way = vec_from_angle((float)mirror.images[1].quarter_turns * PI / 4);
    const float reach_m = board->sketch->size_m / 2 / vec_upright_length(way);
    draw2d_line(board->list, place(board, vec_scale(way, reach_m)),
                place(board, vec_scale(way, -reach_m)), 1.5f, COLOUR_AXIS);
}

// All that a tank cannot reach from the red base, in runs along each row of cells.
static void draw_cut_off(const Board *board) {
    const ArenaGrid *grid = &board->editor->verdict.grid;
    const float cell = grid->cell_m * board->scale;
    if (!grid->cells ||
        grid->cells[arena_grid_cell(grid, board->sketch->pieces[TEAM_RED].at)] == CELL_CLOSED)
        return;
    for (int first = 0, end = 0; first < grid->side * grid->side; first = end + 1) {
        for (end = first; grid->cells[end] == CELL_CUT_OFF;) // each row ends in a closed cell
            end++;
        if (end == first)
            continue;
        const Vec2 at = place(board, arena_grid_centre(grid, first));
        draw2d_fill(board->list,
                    (Box){at.x - cell / 2, at.y - cell / 2, cell * (float)(end - first), cell + 1},
                    packed_mix(COLOUR_PAPER, COLOUR_ALARM, 0.24f));
    }
}

static void draw_base(const Board *board, Team team) {
    const Piece *base = &board->sketch->pieces[team];
    const Outline outline = outline_of(board, base);
    const PackedColour colour = OPAQUE(palette_team(team));
    const Vec2 at = place(board, base->at);
    const float size = clamp_float(base->length_m * board->scale / 6, 3, 14);
    glyph_piece(board->list, PIECE_BASE, &outline, packed_faded(colour, 0.3f));
    draw2d_outline(board->list, outline.corners, outline.count, 2, colour);
    if (team == TEAM_RED)
        glyph_arrow(board->list, at, (Vec2){0, -1}, 1.2f * size, colour);
    else
        draw2d_box(board->list, box_around(at, 1.6f * size, 1.6f * size), 0, colour);
}

// A higher one is lighter, and tells its height if it has the room.
static void draw_obstacle(const Board *board, const Piece *piece) {
    const Outline outline = outline_of(board, piece);
    const float shade = 0.38f * (1 - clamp_float(piece->height_m / 30, 0, 1));
    glyph_piece(board->list, piece->kind, &outline,
                packed_mix(OPAQUE(piece_specs[piece->kind].colour), COLOUR_PAPER, shade));
    if (fminf(piece->length_m, piece->width_m) * board->scale >= 20)
        draw2d_text(board->list, place(board, piece->at),
                    (Pen){12, COLOUR_PANEL, true, .align = ALIGN_CENTRE}, "%.0f",
                    (double)piece->height_m);
}

static void draw_link(const Board *board, Vec2 from, Vec2 to, PackedColour colour) {
    const Vec2 way = vec_unit(vec_sub(to, from));
    const float length = vec_distance(from, to), dash = fmaxf(5, length / 120);
    for (int i = 0; (float)(2 * i + 1) * dash < length / 2; i++) {
        const Vec2 end = vec_along(to, way, -(float)(2 * i) * dash);
        const Vec2 start = vec_along(from, way, (float)(2 * i) * dash);
        draw2d_line(board->list, end, vec_along(end, way, -dash), 1, packed_faded(colour, 0.45f));
        draw2d_line(board->list, start, vec_along(start, way, dash), 1,
                    packed_faded(colour, 0.45f));
    }
    glyph_arrow(board->list, vec_along(to, way, -fminf(20, length / 3)), way, 5, colour);
}

// The ground that must stay clear before a face that is in use.
static void draw_porch(const Board *board, int index, int side, PackedColour colour) {
    const Piece *door = &board->sketch->pieces[index];
    const bool clear =
        arena_face_has_room(&board->editor->arena, 2 * sketch_rank(board->sketch, index) + side);
    Piece porch = *door;
    porch.at = piece_to_field(door, (Vec2){0, TELEPORTER_ROOM_AHEAD_M * (side ? -0.5f : 0.5f)});
    porch.length_m += 2 * TELEPORTER_ROOM_ASIDE_M;
    porch.width_m = TELEPORTER_ROOM_AHEAD_M;
    const Outline outline = outline_of(board, &porch);
    glyph_piece(board->list, porch.kind, &outline,
                clear ? packed_faded(colour, 0.12f) : packed_faded(COLOUR_ALARM, 0.55f));
}

static void draw_teleporter(const Board *board, int index) {
    const Piece *piece = &board->sketch->pieces[index];
    const PackedColour colour =
        OPAQUE(teleporter_colour(&board->editor->arena, sketch_rank(board->sketch, index)));
    const Vec2 ends[] = {place(board, piece_to_field(piece, (Vec2){-piece->length_m / 2, 0})),
                         place(board, piece_to_field(piece, (Vec2){piece->length_m / 2, 0}))};
    for (int side = 0; side < 2; side++)
        if (sketch_uses_face(board->sketch, 2 * index + side))
            draw_porch(board, index, side, colour);
    draw2d_line(board->list, ends[0], ends[1], 9, packed_faded(colour, 0.3f));
    draw2d_line(board->list, ends[0], ends[1], 2.5f, colour);
    for (int side = 0; side < 2; side++) {
        const int face = piece->leads_to[side];
        draw2d_disc(board->list, ends[side], 4, colour);
        if (face != FACE_NONE && (side == 0 || face / 2 != piece->leads_to[0] / 2))
            draw_link(board, place(board, piece->at),
                      place(board, board->sketch->pieces[face / 2].at), colour);
    }
}

static void draw_family(const Board *board, Family family) {
    for (int i = 0; i < board->sketch->count; i++) {
        const Piece *piece = &board->sketch->pieces[i];
        if (piece_family(piece) != family ||
            (family != FAMILY_TELEPORTER && !is_in_sight(board, piece)))
            continue;
        if (family == FAMILY_GROUND) {
            const Outline outline = outline_of(board, piece);
            glyph_piece(board->list, piece->kind, &outline,
                        OPAQUE(piece_specs[piece->kind].colour));
        } else if (family == FAMILY_BASE) {
            draw_base(board, (Team)i);
        } else if (family == FAMILY_OBSTACLE) {
            draw_obstacle(board, piece);
        } else {
            draw_teleporter(board, i);
        }
    }
}

static void ring_round(const Board *board, Piece piece, float width, PackedColour colour) {
    piece.length_m += (2 + width) / board->scale;
    piece.width_m += (2 + width) / board->scale;
    const Outline outline = outline_of(board, &piece);
    draw2d_outline(board->list, outline.corners, outline.count, width, colour);
}

static void draw_fault(const Board *board) {
    const Verdict *verdict = &board->editor->verdict;
    const PackedColour colour = verdict->playable ? COLOUR_YELLOW : COLOUR_ALARM;
    const Box plan = box_inset(board->editor->panes.plan, 14);
    if (verdict->piece != NO_PIECE && verdict->piece < board->sketch->count)
        ring_round(board, board->sketch->pieces[verdict->piece], 5, colour);
    if (!verdict->has_place)
        return;
    // It waits at the edge for a place that is out of sight.
    const Vec2 spot = place(board, verdict->at);
    const Vec2 at = {clamp_float(spot.x, plan.x, box_right(plan)),
                     clamp_float(spot.y - 22, plan.y, box_bottom(plan))};
    const Vec2 way = vec_unit(vec_sub(spot, at));
    glyph_arrow(board->list, vec_along(at, way, 10), way, 8, colour);
    draw2d_disc(board->list, at, 12, COLOUR_SCREEN);
    draw2d_disc(board->list, at, 10.5f, colour);
    draw2d_text(board->list, at, (Pen){TEXT_BODY, COLOUR_SCREEN, true, .align = ALIGN_CENTRE}, "!");
}

static void draw_selection(const Board *board, Hold pointed) {
    const Editor *editor = board->editor;
    const Mirror mirror = editor_mirror(editor);
    const Twins twins = mirror_twins(&mirror, board->sketch, editor->selected);
    for (int i = mirror.count - 1; i >= 0; i--)
        if (twins.of[i] != NO_PIECE)
            ring_round(board, board->sketch->pieces[twins.of[i]], i == 0 ? 2 : 1,
                       packed_faded(COLOUR_GOLD, i == 0 ? 1 : 0.7f));
    Handle handles[GESTURE_MOST_HANDLES];
    const int count = editor->drag.hold.kind == DRAG_DRAW ? 0 : gesture_handles(editor, handles);
    for (const Handle *handle = handles; handle < handles + count; handle++) {
        const bool lit = handle->hold.kind == pointed.kind &&
                         vec_distance(handle->hold.handle, pointed.handle) == 0;
        const PackedColour colour = lit ? COLOUR_FIELD : COLOUR_GOLD;
        if (handle->hold.kind == DRAG_TURN) {
            draw2d_disc(board->list, handle->at, 9, COLOUR_SCREEN);
            draw2d_arc(board->list, handle->at, 5.5f, 2, RADIANS(80), RADIANS(360), colour);
            glyph_arrow(board->list, vec_add(handle->at, (Vec2){1, -5.5f}), (Vec2){1, 0}, 4,
                        colour);
        } else {
            draw2d_box(board->list, box_around(handle->at, 10, 10), 2, COLOUR_SCREEN);
            draw2d_box(board->list, box_around(handle->at, 7, 7), 1, colour);
        }
    }
}

static void draw_stamp(const Board *board) {
    const Mirror mirror = editor_mirror(board->editor);
    const Piece stamp = gesture_stamp(board->editor);
    for (int i = 0; i < mirror.count; i++) {
        const Piece image = mirror_image(mirror.images[i], stamp);
        draw2d_disc(board->list, place(board, image.at), 3,
                    packed_faded(COLOUR_TEXT, i == 0 ? 1 : 0.5f));
        if (piece_specs[stamp.kind].slender) // the dot is where it will begin
            continue;
        const Outline outline = outline_of(board, &image);
        draw2d_polygon(board->list, outline.corners, outline.count,
                       packed_faded(OPAQUE(piece_specs[stamp.kind].colour), 0.25f));
        draw2d_outline(board->list, outline.corners, outline.count, 1,
                       packed_faded(COLOUR_TEXT, i == 0 ? 0.7f : 0.3f));
    }
}

static void draw_pointing(const Board *board) {
    const Editor *editor = board->editor;
    const bool dragging = editor->drag.hold.kind != DRAG_NONE;
    const bool hovering = !dragging && editor->pointing && editor->asking == ASKING_NOTHING;
    const Hold hold = hovering ? gesture_hold(editor) : editor->drag.hold;
    if (hovering && hold.kind == DRAG_DRAW)
        draw_stamp(board);
    if (hovering && (hold.kind == DRAG_MOVE || hold.kind == DRAG_LINK))
        ring_round(board, board->sketch->pieces[hold.piece], 2, COLOUR_FIELD);
    if (editor->selected != NO_PIECE)
        draw_selection(board, hold);
    if (dragging && hold.kind == DRAG_LINK)
        draw_link(board, place(board, board->sketch->pieces[hold.piece].at), editor->pointer,
                  COLOUR_TEXT);
}

void editor_draw_plan(const Editor *editor, DrawList *list) {
    const Board board = {editor, &editor->sketch, list, editor_scale(editor)};
    draw_list_clear(list, &editor->layout);
    if (editor->large_view)
        return;
    draw2d_fill(list, box_inset(editor->panes.plan, -2), COLOUR_SCREEN);
    draw2d_fill(list, overlap(box_inset(field_box(&board), -2), editor->panes.plan),
                packed_mix(COLOUR_FIELD, COLOUR_SCREEN, 0.45f));
    draw2d_fill(list, overlap(field_box(&board), editor->panes.plan), COLOUR_PAPER);
    draw_cut_off(&board);
    draw_family(&board, FAMILY_GROUND);
    draw_grid(&board);
    draw_mirror(&board);
    for (int family = FAMILY_BASE; family < FAMILIES; family++)
        draw_family(&board, (Family)family);
    list->sheet = SHEET_FRAME; // over the heights
    draw_pointing(&board);
    draw_fault(&board);
}
