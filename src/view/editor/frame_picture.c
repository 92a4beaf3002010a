// All round the plan and the 3D view: tools, measures, help, the verdict, and any question.
#include "view/editor/picture.h"

#include "view/editor/gestures.h"
#include "view/editor/glyphs.h"
#include "view/ui/parts.h"

#define VIEW_FOV_RAD RADIANS(42)

Camera editor_camera(const Editor *editor) {
    const Box view = editor->panes.view;
    const float scale = editor->layout.scale, view_px = ceilf(view.height * scale) + 1;
    const int height_px = editor->layout.height_px - (int)(view.y * scale);
    const float narrowness = fmaxf(1, 1.45f * view.height / view.width);
    const float distance_m = 1.38f * narrowness * editor->sketch.size_m / editor->zoom;
    const Vec2 ahead = vec_from_angle(editor->bearing_rad);
    return (Camera){
        .pose = {vec_along(editor->centre_m, ahead, -distance_m * cosf(editor->dip_rad)),
                 editor->bearing_rad},
        .height_m = CAMERA_COCKPIT_HEIGHT_M + distance_m * sinf(editor->dip_rad),
        .pitch_rad = -editor->dip_rad,
        .fov_rad = 2 * atanf(tanf(VIEW_FOV_RAD / 2) * (float)height_px / view_px),
        .width_px = min_int((int)ceilf(view.width * scale), editor->layout.width_px),
        .height_px = height_px,
        .raise = 0.5f - 0.44f * view_px / (float)height_px,
        .covered_px = max_int(0, height_px - (int)view_px)};
}

static void mark_in_view(const Editor *editor, DrawList *list, const Piece *piece) {
    const Camera camera = editor_camera(editor);
    const Box view = editor->panes.view;
    Vec2 at_px;
    if (!camera_project(&camera, piece->at, piece->height_m, &at_px))
        return;
    const Vec2 at = {at_px.x / list->scale, view.y + at_px.y / list->scale - 11};
    if (!box_holds(box_inset(view, 10), at))
        return;
    glyph_arrow(list, at, (Vec2){0, 1}, 9, COLOUR_SCREEN);
    glyph_arrow(list, at, (Vec2){0, 1}, 6.5f, COLOUR_GOLD);
}

static void draw_view(const Editor *editor, DrawList *list) {
    const Box view = editor->panes.view;
    const char *help = tr("Drag to look around");
    const Pen pen = {12, COLOUR_TEXT, .room = view.width - 30};
    const Vec2 at = {view.x + 13, box_bottom(view) - 16};
    if (editor_selection(editor))
        mark_in_view(editor, list, editor_selection(editor));
    const float width = draw2d_text(list, at, pen, "%s", help);
    draw2d_box(list, (Box){at.x - 7, at.y - 10, width + 14, 20}, 5, COLOUR_SMOKE);
}

static void draw_rule(DrawList *list, Box over) {
    draw2d_fill(list, (Box){over.x, over.y, over.width, 1}, COLOUR_HULL);
}

static void draw_first_steps(const Editor *editor, DrawList *list) {
    static const char *const steps[] = {
        TR_LATER("Choose a tool above."), TR_LATER("Click or drag on the plan."),
        TR_LATER("Try it against robots."), TR_LATER("Save it, and host it.")};
    const Box pane = editor->panes.piece;
    for (int i = 0; i < COUNT(steps); i++) {
        const Vec2 at = {pane.x + 12, pane.y + 25 + 28 * (float)i};
        draw2d_ring(list, at, 9.5f, 1.5f, COLOUR_EDGE);
        draw2d_text(list, at, (Pen){12, COLOUR_GOLD, true, .align = ALIGN_CENTRE}, "%d", i + 1);
        draw2d_text(list, (Vec2){at.x + 20, at.y},
                    (Pen){TEXT_BODY, COLOUR_DIM, .room = pane.width - 34}, "%s", tr(steps[i]));
    }
}

static void draw_side(const Editor *editor, DrawList *list) {
    const Piece *piece = editor_selection(editor);
    const Box pane = editor->panes.piece, side = editor->panes.side;
    draw2d_fill(list, side, COLOUR_PANEL);
    draw2d_fill(list, (Box){box_right(side) - 1, editor->panes.view.y, 2, editor->layout.height},
                COLOUR_HULL);
    draw_rule(list, editor->panes.arena);
    if (!piece) {
        draw_first_steps(editor, list);
        return;
    }
    draw2d_text(list, (Vec2){pane.x + 2, pane.y + 20},
                (Pen){TEXT_BODY + 2, COLOUR_GOLD, true, .room = pane.width * 4 / 11 - 4}, "%s",
                tr(piece_specs[piece->kind].name));
    const bool roofed = piece_family(piece) == FAMILY_OBSTACLE &&
                        obstacle_has_roof(&(Obstacle){.kind = (ObstacleKind)piece->kind});
    if (roofed && piece->height_m < editor->jump_m)
        draw2d_text(list, (Vec2){box_centre(pane).x - 6, pane.y + 90.5f},
                    (Pen){12, COLOUR_GO, .align = ALIGN_RIGHT, .room = pane.width / 2 - 62}, "%s",
                    tr("jump onto it"));
}

// What the left button would do where the pointer is.
static const char *gesture_help(const Editor *editor) {
    const DragKind held = editor->drag.hold.kind;
    const DragKind kind = held != DRAG_NONE ? held : gesture_hold(editor).kind;
    if (editor->typing != TYPING_NOTHING)
        return tr("Type, and press Return.");
    if (kind == DRAG_MOVE)
        return tr("Drag to move it. R turns it, and Page Up and Page Down set its height.");
    if (kind == DRAG_RESIZE || kind == DRAG_TURN)
        return kind == DRAG_RESIZE ? tr("Drag to resize it.") : tr("Drag to turn it.");
    if (editor->tool == TOOL_LINK)
        return tr(
            "Drag from one teleporter to another. Again makes it one-way; to nowhere, cuts it.");
    if (editor->tool == TOOL_SELECT)
        return tr("Click a piece or a base to move, resize or turn it.");
    return piece_specs[editor->tool].slender ? tr("Drag from end to end.")
                                             : tr("Click, or drag from corner to corner.");
}

static void draw_help(const Editor *editor, DrawList *list, Box box) {
    Knobs knobs;
    knobs_of_panes(editor, &knobs);
    const Knob *knob = knobs_at(&knobs, editor->pointer);
    const bool on_tool = knob && knob->kind == KNOB_TOOL && knob->task.value < PIECE_KINDS;
    const Pen pen = {TEXT_SMALL, COLOUR_TEXT, .room = box.width};
    if (knob && knob->task.kind == TASK_MIRROR)
        draw2d_text(list, (Vec2){box.x, box.y}, pen, "%s",
                    tr("What you do on one side is done on the others too, so that it is fair."));
    else
        draw2d_text(list, (Vec2){box.x, box.y}, pen, "%s",
                    on_tool ? tr(piece_specs[knob->task.value].help) : gesture_help(editor));
    draw2d_text(list, (Vec2){box.x, box.y + 18}, (Pen){TEXT_SMALL, COLOUR_DIM, .room = box.width},
                "%s", tr("Right click removes. Right drag moves the plan. The wheel zooms."));
}

static void draw_foot(const Editor *editor, DrawList *list) {
    const Box foot = editor->panes.foot;
    const Verdict *verdict = &editor->verdict;
    const bool doubtful = verdict->cause.text[0];
    const PackedColour colour = !verdict->playable ? COLOUR_ALARM
                                : doubtful         ? COLOUR_YELLOW
                                                   : COLOUR_GO;
    draw2d_fill(list, foot, COLOUR_PANEL);
    draw2d_fill(list, (Box){foot.x, foot.y, foot.width, 34},
                packed_mix(COLOUR_PANEL, colour, doubtful ? 0.2f : 0.08f));
    draw2d_disc(list, (Vec2){foot.x + 17, foot.y + 17}, 5, colour);
    glyph_paragraph(list, (Vec2){foot.x + 30, foot.y + 17},
                    (Pen){14, packed_mix(colour, COLOUR_TEXT, 0.5f), .room = foot.width - 40}, 2,
                    doubtful ? verdict->cause.text : tr("Playable."));
    draw_help(editor, list, (Box){foot.x + 12, foot.y + 46, foot.width - 20, 0});
}

// Over the top of the plan. Returns where the next may begin.
static float draw_note(const Editor *editor, DrawList *list, float top, const char *text,
                       PackedColour colour) {
    const Box plan = editor->panes.plan;
    const Pen pen = {14, COLOUR_TEXT, .align = ALIGN_CENTRE, .room = plan.width - 50};
    const float width = draw_list_measure(list, pen, text);
    const int rows = clamp_int((int)ceilf(width / pen.room * (width > pen.room ? 1.2f : 1)), 1, 5);
    const float height = 14 + 17 * (float)rows;
    const Box box = box_around((Vec2){box_centre(plan).x, top + height / 2},
                               fminf(width, pen.room) + 26, height);
    draw2d_plate(list, box, 6, colour, colour);
    draw2d_plate(list, box_inset(box, 2), 5, COLOUR_PANEL, COLOUR_PANEL);
    glyph_paragraph(list, box_centre(box), pen, rows, text);
    return box_bottom(box) + 6;
}

static void draw_speck(DrawList *list, Box box, const Sketch *sketch, int index) {
    const Piece *piece = &sketch->pieces[index];
    const float scale = box.width / sketch->size_m;
    const uint32_t colour =
        index < FLAG_TEAMS ? palette_team((Team)index) : piece_specs[piece->kind].colour;
    draw2d_bar(list, vec_along(box_centre(box), (Vec2){piece->at.x, -piece->at.y}, scale),
               vec_from_angle(-RADIANS(piece->turn_deg)),
               vec_scale((Vec2){piece->length_m, piece->width_m}, scale / 2), 0, OPAQUE(colour));
}

// So that no draft is thrown away unseen.
static void draw_thumbnail(DrawList *list, Box box, const Sketch *sketch) {
    draw2d_fill(list, box_inset(box, -1), COLOUR_EDGE);
    draw2d_fill(list, box, COLOUR_SCREEN);
    for (int family = 0; family < FAMILIES; family++)
        for (int i = 0; i < sketch->count; i++)
            if (piece_family(&sketch->pieces[i]) == (Family)family)
                draw_speck(list, box, sketch, i);
}

static void draw_question(const Editor *editor, DrawList *list) {
    const bool drafted = editor->asking == ASKING_DRAFT, unsaved = editor->asking == ASKING_UNSAVED;
    Knobs knobs;
    knobs_of_question(editor, &knobs);
    Box box = editor->panes.question;
    box.height = box_bottom(knobs.each[knobs.count - 1].box) + 20 - box.y;
    list->sheet = SHEET_RADAR;
    draw2d_box(list, (Box){0, 0, editor->layout.width, editor->layout.height}, 0, 0x0b0b1aa0U);
    list->sheet = SHEET_PANEL;
    draw2d_plate(list, box, 10, COLOUR_EDGE, COLOUR_EDGE);
    draw2d_plate(list, box_inset(box, 2), 9, COLOUR_PANEL, COLOUR_PANEL);
    const float room = box.width - (drafted ? 160.0f : 40);
    if (drafted)
        draw_thumbnail(list, (Box){box_right(box) - 128, box.y + 20, 108, 108}, editor->draft);
    draw2d_text(list, (Vec2){box.x + 20, box.y + 34},
                (Pen){TEXT_LARGE, COLOUR_GOLD, true, .room = room}, "%s",
                drafted ? tr("There is unsaved work from before") : tr("Quit the editor?"));
    const char *words = drafted                    ? editor->about_draft.text
                        : !unsaved                 ? tr("There is nothing to save.")
                        : editor->peril.text[0]    ? editor->peril.text
                        : editor->verdict.playable ? tr("Your changes are not saved. A draft is "
                                                        "offered at the next start.")
                                                   : tr("This arena is not playable yet. A draft "
                                                        "is offered at the next start.");
    glyph_paragraph(list, (Vec2){box.x + 20, box.y + 94},
                    (Pen){TEXT_BODY, COLOUR_TEXT, .room = room}, 4, words);
    glyph_knobs(list, editor, &knobs, true);
}

void editor_draw_frame(const Editor *editor, DrawList *list) {
    Knobs knobs;
    knobs_of_panes(editor, &knobs);
    draw_list_clear(list, &editor->layout);
    draw_view(editor, list);
    list->sheet = SHEET_FRAME;
    draw2d_fill(list, editor->panes.tools, COLOUR_HULL_DARK);
    if (!editor->large_view) {
        draw2d_fill(list, editor->panes.strip, COLOUR_PANEL);
        draw_foot(editor, list);
        draw_side(editor, list);
    }
    glyph_knobs(list, editor, &knobs,
                editor->asking == ASKING_NOTHING && editor->drag.hold.kind == DRAG_NONE);
    float top = editor->panes.plan.y + 8;
    if (editor->peril.text[0])
        top = draw_note(editor, list, top, editor->peril.text, COLOUR_ALARM);
    if (editor->now_ms < editor->news_until_ms)
        draw_note(editor, list, top, editor->news.text,
                  editor->bad_news ? COLOUR_ALARM : COLOUR_GO);
    if (editor->asking != ASKING_NOTHING)
        draw_question(editor, list);
}

void editor_draw_way_back(const Layout *layout, DrawList *list) {
    const Pen pen = {TEXT_SMALL, COLOUR_TEXT, .room = 220};
    const Vec2 at = {layout->width - 16, layout->dashboard.y - 22};
    const char *text = tr("Back to the editor");
    const float width = fminf(draw_list_measure(list, pen, text), pen.room);
    const float left = at.x - width - 7 - glyph_key_width(list, KEY_ESCAPE);
    list->sheet = SHEET_FRAME;
    draw2d_box(list, (Box){left - 6, at.y - 13, at.x - left + 14, 26}, 6, COLOUR_SMOKE);
    glyph_key(list, (Vec2){left, at.y}, KEY_ESCAPE);
    draw2d_text(list, (Vec2){at.x - width, at.y}, pen, "%s", text);
}
