#include "view/editor/glyphs.h"

#include "base/text.h"
#include "view/input/shortcut.h"
#include "view/ui/parts.h"

#define COLOUR_RIM OPAQUE(0x3d3a5e)
#define COLOUR_FAINT OPAQUE(0x6f6c8f)
#define STEPPER_END 26.0f

static const Pen key_pen = {12, COLOUR_PANEL, true, .align = ALIGN_CENTRE};

void glyph_piece(DrawList *list, PieceKind kind, const Outline *outline, PackedColour colour) {
    const PackedColour dark = packed_mix(colour, colour & 0xff, 0.45f);
    const Vec2 *corners = outline->corners;
    const int count = outline->count;
    const Vec2 middle = vec_mix(corners[0], corners[count / 2], 0.5f);
    const Vec2 along = vec_sub(corners[1], corners[0]), across = vec_sub(corners[2], corners[1]);
    if (count == 4) // which may be large, and in one go has no seams
        draw2d_bar(list, middle, vec_unit(along),
                   (Vec2){vec_length(along) / 2, vec_length(across) / 2}, 0, colour);
    else
        draw2d_polygon(list, corners, count, colour);
    // A point shows by its facets, and a roof by their lack.
    for (int i = 0; i < count && (kind == PIECE_PYRAMID || kind == PIECE_CRYSTAL); i += 2)
        draw2d_polygon(list, (Vec2[]){middle, corners[i], corners[i + 1]}, 3,
                       packed_mix(colour, dark, 0.5f));
    if (piece_specs[kind].family == FAMILY_OBSTACLE)
        draw2d_outline(list, corners, count, 1, dark);
}

void glyph_arrow(DrawList *list, Vec2 at, Vec2 way, float size, PackedColour colour) {
    const Vec2 back = vec_along(at, way, -0.6f * size);
    const Vec2 corners[] = {vec_along(at, way, size), vec_along(back, vec_left(way), 0.8f * size),
                            vec_along(back, vec_left(way), -0.8f * size)};
    draw2d_polygon(list, corners, COUNT(corners), colour);
}

static KeyName label_of(Key key) {
    const Key plain = key & ~KEY_CTRL;
    KeyName label = key_label(plain);
    if (plain >= 'a' && plain <= 'z')
        label.text[0] = (char)(plain - 'a' + 'A');
    const KeyName bare = label;
    if (key & KEY_CTRL)
        text_format(label.text, sizeof label.text, tr("Ctrl+%s"), bare.text);
    return label;
}

float glyph_key_width(const DrawList *list, Key key) {
    return fmaxf(17, draw_list_measure(list, key_pen, label_of(key).text) + 8);
}

float glyph_key(DrawList *list, Vec2 at, Key key) {
    const Box cap = {at.x, at.y - 8.5f, glyph_key_width(list, key), 17};
    draw2d_box(list, cap, 4, OPAQUE(0xbdb9d2));
    draw2d_text(list, box_centre(cap), key_pen, "%s", label_of(key).text);
    return cap.width;
}

static int rows_of(const DrawList *list, Pen pen, const char *text) {
    int rows = 0;
    for (; *text; rows++)
        text += draw_list_wrap(list, pen, text);
    return rows;
}

void glyph_paragraph(DrawList *list, Vec2 at, Pen pen, int most_rows, const char *text) {
    while (pen.size > 12 && rows_of(list, pen, text) > most_rows)
        pen.size--;
    const int rows = min_int(rows_of(list, pen, text), most_rows);
    Pen unbounded = pen;
    unbounded.room = 0;
    at.y -= (pen.size + 3) * (float)(rows - 1) / 2;
    for (int row = 1; row < rows; row++, at.y += pen.size + 3) {
        const int size = draw_list_wrap(list, pen, text);
        draw2d_text(list, at, unbounded, "%.*s", size, text);
        text += size;
    }
    draw2d_cut_text(list, at, pen, text);
}

static void draw_tool_sign(DrawList *list, Vec2 at, Tool tool) {
    if (tool == TOOL_SELECT) {
        const Vec2 way = vec_unit((Vec2){-0.6f, -1});
        glyph_arrow(list, vec_along(at, way, 2), way, 8, COLOUR_TEXT);
        draw2d_line(list, at, vec_along(at, way, -9), 3, COLOUR_TEXT);
    } else if (tool == TOOL_LINK) {
        draw2d_line(list, (Vec2){at.x - 6, at.y}, (Vec2){at.x + 6, at.y}, 2, COLOUR_FIELD);
        glyph_arrow(list, (Vec2){at.x + 7, at.y}, (Vec2){1, 0}, 5, COLOUR_FIELD);
        glyph_arrow(list, (Vec2){at.x - 7, at.y}, (Vec2){-1, 0}, 5, COLOUR_FIELD);
    } else if (tool == PIECE_TELEPORTER) {
        const Vec2 frame[] = {{-8, 9}, {-8, -9}, {8, -9}, {8, 9}};
        draw2d_box(list, box_around(at, 16, 18), 0, packed_faded(COLOUR_FIELD, 0.3f));
        for (int i = 1; i < COUNT(frame); i++)
            draw2d_line(list, vec_add(at, frame[i - 1]), vec_add(at, frame[i]), 2.5f, COLOUR_FIELD);
    } else {
        const PieceSpec *spec = &piece_specs[tool];
        const float strip = tool == PIECE_WALL ? 6 : 11;
        const Piece piece = {(PieceKind)tool, at, spec->slender ? 24 : 20,
                             spec->slender ? strip : 18, .turn_deg = 0};
        const Outline outline = piece_outline(&piece);
        glyph_piece(list, piece.kind, &outline, OPAQUE(spec->colour));
        if (spec->family == FAMILY_GROUND)
            draw2d_outline(list, outline.corners, outline.count, 1, COLOUR_FAINT);
    }
}

static void draw_tool(DrawList *list, const Knob *knob, PackedColour ink) {
    const Box box = knob->box;
    const Vec2 centre = box_centre(box);
    draw_tool_sign(list, (Vec2){centre.x - 11, box.y + 18}, knob->task.value);
    glyph_key(list, (Vec2){centre.x + 6, box.y + 18}, knob->key);
    draw2d_text(list, (Vec2){centre.x, box_bottom(box) - 11},
                (Pen){TEXT_SMALL, ink, .align = ALIGN_CENTRE, .room = box.width - 1}, "%s",
                knob->text);
}

// Where there is room for the words or the key, but not both, the key shows under the pointer.
static void draw_button(DrawList *list, const Knob *knob, PackedColour ink, bool lit) {
    const bool large = knob->box.height > 32;
    Pen pen = {large ? TEXT_BODY : TEXT_SMALL, ink, large, .room = knob->box.width - 8};
    pen = draw_list_shrunk(list, pen, knob->text);
    const float words = fminf(draw_list_measure(list, pen, knob->text), pen.room);
    const float key = knob->key ? glyph_key_width(list, knob->key) : 0;
    const float gap = key > 0 && words + key + 6 <= pen.room ? 6 : 0;
    const Vec2 centre = box_centre(knob->box);
    if (gap == 0 && key > 0 && lit) {
        glyph_key(list, (Vec2){centre.x - key / 2, centre.y}, knob->key);
        return;
    }
    const float left = centre.x - (gap > 0 ? words + gap + key : words) / 2;
    draw2d_text(list, (Vec2){left, centre.y}, pen, "%s", knob->text);
    if (gap > 0)
        glyph_key(list, (Vec2){left + words + gap, centre.y}, knob->key);
}

static void draw_stepper(DrawList *list, const Knob *knob, int lit_side) {
    const Vec2 centre = box_centre(knob->box);
    for (int side = -1; side <= 1; side += 2)
        glyph_arrow(list,
                    (Vec2){centre.x + (float)side * (knob->box.width - STEPPER_END) / 2, centre.y},
                    (Vec2){(float)side, 0}, 6, side == lit_side ? COLOUR_FIELD : COLOUR_DIM);
    draw2d_text(
        list, centre,
        (Pen){TEXT_BODY, COLOUR_TEXT, true, ALIGN_CENTRE, knob->box.width - 2 * STEPPER_END + 8},
        "%s", knob->text);
}

// A long text slides left, to keep the caret in sight.
static void draw_field(DrawList *list, const Editor *editor, const Knob *knob) {
    const Pen pen = {TEXT_BODY, *knob->text ? COLOUR_TEXT : COLOUR_FAINT,
                     .room = knob->box.width - 16};
    const Vec2 at = {knob->box.x + 8, box_centre(knob->box).y};
    if (!knob->chosen) {
        draw2d_cut_text(list, at, pen, *knob->text ? knob->text : tr("One line about it"));
        return;
    }
    char before[KNOB_TEXT_BYTES] = "";
    memcpy(before, knob->text, editor->line.caret);
    const char *start = before;
    while (draw_list_measure(list, pen, start) > pen.room - 20)
        text_next(&start);
    draw2d_cut_text(list, at, pen, knob->text + (start - before));
    draw2d_box(list, (Box){at.x + draw_list_measure(list, pen, start), at.y - 9, 1.5f, 18}, 0,
               COLOUR_GOLD);
}

static void draw_knob(DrawList *list, const Editor *editor, const Knob *knob, bool pointed) {
    const bool possible = task_is_possible(editor, knob->task), lit = pointed && possible;
    const PackedColour rim = knob->chosen ? COLOUR_GOLD : lit ? COLOUR_FIELD : COLOUR_RIM;
    const PackedColour face = knob->kind == KNOB_FIELD
                                  ? COLOUR_SCREEN
                                  : packed_mix(COLOUR_WELL, rim, knob->chosen || lit ? 0.14f : 0);
    const PackedColour ink = knob->chosen ? COLOUR_GOLD : possible ? COLOUR_TEXT : COLOUR_FAINT;
    draw2d_plate(list, knob->box, 5, rim, rim);
    draw2d_plate(list, box_inset(knob->box, (knob->chosen ? 2.0f : 1) / fminf(list->scale, 1)), 4,
                 face, face);
    if (knob->label)
        draw2d_text(list, (Vec2){knob->label_box.x + 2, box_centre(knob->label_box).y},
                    (Pen){TEXT_SMALL, COLOUR_DIM, .room = knob->label_box.width}, "%s",
                    knob->label);
    switch (knob->kind) {
    case KNOB_BUTTON:
        draw_button(list, knob, ink, lit);
        break;
    case KNOB_TOOL:
        draw_tool(list, knob, ink);
        break;
    case KNOB_STEPPER:
        draw_stepper(list, knob, lit ? knob_task_at(knob, editor->pointer).value : 0);
        break;
    case KNOB_FIELD:
        draw_field(list, editor, knob);
        break;
    }
}

void glyph_knobs(DrawList *list, const Editor *editor, const Knobs *knobs, bool live) {
    const Knob *pointed = live && editor->pointing ? knobs_at(knobs, editor->pointer) : NULL;
    for (const Knob *knob = knobs->each; knob < knobs->each + knobs->count; knob++)
        draw_knob(list, editor, knob, knob == pointed);
}
