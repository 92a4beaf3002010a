// The labels of a draw list: measuring, shrinking, wrapping and cutting text.
#include "view/ui/draw_list.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

#define SMALLEST_TEXT 12.0f // ten pixels in the smallest window

enum { LONGEST_TEXT = 512 };

static int size_px(const DrawList *list, float size) {
    return max_int(1, (int)lroundf(size * list->scale));
}

// Measures the longest start of the text that fits, and leaves its length in bytes in *size.
static float fit(const DrawList *list, Pen pen, const char *text, float room, int *size) {
    const float em = (float)size_px(list, pen.size) / list->scale;
    const char *next = text;
    float width = 0;
    *size = 0;
    for (uint32_t code_point; (code_point = text_next(&next)); *size = (int)(next - text)) {
        const float advance = em * list->ruler.advance(list->ruler.fonts, code_point, pen.bold);
        if (width + advance > room && *size > 0)
            break;
        width += advance;
    }
    return width;
}

float draw_list_measure(const DrawList *list, Pen pen, const char *text) {
    int size = 0;
    return fit(list, pen, text, INFINITY, &size);
}

Pen draw_list_shrunk(const DrawList *list, Pen pen, const char *text) {
    const float least = fmaxf(0.7f * pen.size / list->text_growth, SMALLEST_TEXT);
    while (pen.room > 0 && pen.size - 1 >= least && draw_list_measure(list, pen, text) > pen.room)
        pen.size--;
    return pen;
}

// Japanese has no blanks. A row may end at any of its signs, but not begin with one that closes.
static bool may_break(uint32_t before, uint32_t after) {
    enum { FIRST_CJK = 0x3000, LAST_CJK = 0x9fff };
    for (const char *closers = "、。）」：！？ーっゃゅょッャュョ"; *closers;)
        if (text_next(&closers) == after)
            return false;
    return before == ' ' || (before >= FIRST_CJK && before <= LAST_CJK) ||
           (after >= FIRST_CJK && after <= LAST_CJK);
}

int draw_list_wrap(const DrawList *list, Pen pen, const char *text) {
    int size = 0;
    fit(list, pen, text, pen.room, &size);
    if (text[size] == '\0' || text[size] == ' ')
        return text[size] ? size + 1 : size;
    int end = size;
    const char *next = text;
    for (uint32_t before = text_next(&next); next <= text + size;) {
        const int here = (int)(next - text);
        const uint32_t after = text_next(&next);
        if (here > 1 && may_break(before, after))
            end = here;
        before = after;
    }
    return end;
}

static void add_label(DrawList *list, Label label) {
    label.at = vec_scale(label.at, list->scale);
    if (draw_list_in_band(list, label.at.y, (float)label.size_px / 2))
        buffer_add(&list->sheets[list->sheet].labels, &label, sizeof label);
}

float draw2d_text(DrawList *list, Vec2 at, Pen pen, const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw2d_cut_text(list, at, draw_list_shrunk(list, pen, text), text);
}

float draw2d_cut_text(DrawList *list, Vec2 at, Pen pen, const char *whole) {
    static const char dots[] = "\u2026";
    char text[LONGEST_TEXT + sizeof dots];
    snprintf(text, LONGEST_TEXT, "%s", whole);
    float width = draw_list_measure(list, pen, text);
    const bool cut = pen.room > 0 && width > pen.room;
    if (cut) {
        const float dots_width = draw_list_measure(list, pen, dots);
        int size = 0;
        width = fit(list, pen, text, pen.room - dots_width, &size) + dots_width;
        memcpy(text + size, dots, sizeof dots);
    }
    if (*text) {
        add_label(list, (Label){at, pen.colour, size_px(list, pen.size), pen.align, pen.bold, cut,
                                .text = list->text.size});
        buffer_add(&list->text, text, strlen(text) + 1);
    }
    return width;
}

void draw2d_emblem(DrawList *list, Vec2 centre, float size, const Emblem *emblem,
                   PackedColour colour) {
    add_label(list, (Label){centre, colour, size_px(list, size), ALIGN_CENTRE, .emblem = emblem});
}
