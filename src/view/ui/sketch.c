#include "view/ui/sketch.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

#define FILLED (-4.0f) // an inner edge that no pixel lies within

void sketch_clear(Sketch *sketch, const Layout *layout) {
    sketch->width_px = layout->width_px;
    sketch->height_px = layout->height_px;
    sketch->scale = layout->scale;
    sketch->sheet = SHEET_GLASS;
    sketch->text.size = 0;
    for (Sheet *sheet = sketch->sheets; sheet < sketch->sheets + SHEETS; sheet++) {
        sheet->solid.size = sheet->soft.size = sheet->labels.size = 0;
        sheet->clip_radius = 0;
    }
}

void sketch_free(Sketch *sketch) {
    for (Sheet *sheet = sketch->sheets; sheet < sketch->sheets + SHEETS; sheet++) {
        buffer_free(&sheet->solid);
        buffer_free(&sheet->soft);
        buffer_free(&sheet->labels);
    }
    buffer_free(&sketch->text);
}

uint32_t sketch_hash(const Sketch *sketch) {
    uint32_t hash = bytes_hash(buffer_bytes(&sketch->text));
    for (const Sheet *sheet = sketch->sheets; sheet < sketch->sheets + SHEETS; sheet++) {
        const Buffer *parts[] = {&sheet->solid, &sheet->soft, &sheet->labels};
        for (int i = 0; i < COUNT(parts); i++)
            hash = hash * 31 + bytes_hash(buffer_bytes(parts[i]));
    }
    return hash;
}

void sketch_clip(Sketch *sketch, Vec2 centre, float radius) {
    sketch->sheets[sketch->sheet].clip_at = vec_scale(centre, sketch->scale);
    sketch->sheets[sketch->sheet].clip_radius = radius * sketch->scale;
}

Ink ink_mix(Ink from, Ink to, float share) {
    Ink mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);
        mixed |= (Ink)(a + (b - a) * clamp_float(share, 0, 1)) << shift;
    }
    return mixed;
}

static void add_fan(Buffer *triangles, const SketchVertex *corners, int count) {
    for (int i = 2; i < count; i++) {
        const SketchVertex triangle[] = {corners[0], corners[i - 1], corners[i]};
        buffer_add(triangles, triangle, sizeof triangle);
    }
}

void sketch_facet(Sketch *sketch, const Vec2 *corners, int count, Ink top, Ink bottom) {
    SketchVertex vertices[12];
    count = min_int(count, COUNT(vertices));
    float highest = INFINITY, lowest = -INFINITY;
    for (int i = 0; i < count; i++) {
        highest = fminf(highest, corners[i].y);
        lowest = fmaxf(lowest, corners[i].y);
    }
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec_scale(corners[i], sketch->scale);
        const float down = (corners[i].y - highest) / (lowest - highest);
        vertices[i] = (SketchVertex){.at = {roundf(at.x), roundf(at.y)},
                                     .ink = top == bottom ? top : ink_mix(top, bottom, down)};
    }
    add_fan(&sketch->sheets[sketch->sheet].solid, vertices, count);
}

void sketch_fill(Sketch *sketch, Box box, Ink ink) {
    // A hairline must not be rounded away.
    const float right = box.x + fmaxf(box.width, 1 / sketch->scale);
    const float bottom = box.y + fmaxf(box.height, 1 / sketch->scale);
    const Vec2 corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    sketch_facet(sketch, corners, COUNT(corners), ink, ink);
}

void sketch_plate(Sketch *sketch, Box box, float cut, Ink top, Ink bottom) {
    const float x = box.x, y = box.y, right = box_right(box), low = box_bottom(box);
    cut = roundf(cut * sketch->scale) / sketch->scale;
    const Vec2 corners[] = {{x + cut, y},       {right - cut, y},   {right, y + cut},
                            {right, low - cut}, {right - cut, low}, {x + cut, low},
                            {x, low - cut},     {x, y + cut}};
    sketch_facet(sketch, corners, COUNT(corners), top, bottom);
}

// Places the corners, given in the shape's own frame in pixels, about `shape.at`.
static void add_soft(Sketch *sketch, SketchVertex shape, Vec2 axis, const Vec2 *locals, int count) {
    SketchVertex vertices[4];
    for (int i = 0; i < count; i++) {
        vertices[i] = shape;
        vertices[i].local = locals[i];
        vertices[i].at =
            vec_along(vec_along(shape.at, axis, locals[i].x), vec_left(axis), locals[i].y);
    }
    add_fan(&sketch->sheets[sketch->sheet].soft, vertices, count);
}

void sketch_bar(Sketch *sketch, Vec2 centre, Vec2 axis, Vec2 half, float rounding, Ink ink) {
    const float x = fmaxf(half.x * sketch->scale, 0.5f), y = fmaxf(half.y * sketch->scale, 0.5f);
    const float radius = clamp_float(rounding * sketch->scale, 0.5f, fminf(x, y));
    const SketchVertex shape = {.at = vec_scale(centre, sketch->scale),
                                .ink = ink,
                                .core = {x - radius, y - radius},
                                .inner = FILLED,
                                .outer = radius};
    const Vec2 reach = {x + 0.5f, y + 0.5f};
    const Vec2 locals[] = {{-reach.x, -reach.y}, {reach.x, -reach.y}, reach, {-reach.x, reach.y}};
    add_soft(sketch, shape, axis, locals, COUNT(locals));
}

void sketch_box(Sketch *sketch, Box box, float rounding, Ink ink) {
    sketch_bar(sketch, box_centre(box), (Vec2){1, 0}, (Vec2){box.width / 2, box.height / 2},
               rounding, ink);
}

void sketch_line(Sketch *sketch, Vec2 from, Vec2 to, float width, Ink ink) {
    const Vec2 half = {(vec_distance(from, to) + width) / 2, width / 2};
    sketch_bar(sketch, vec_mix(from, to, 0.5f), vec_unit(vec_sub(to, from)), half, width, ink);
}

void sketch_outline(Sketch *sketch, const Vec2 *corners, int count, float width, Ink ink) {
    for (int i = 0; i < count; i++)
        sketch_line(sketch, corners[i], corners[(i + 1) % count], width, ink);
}

void sketch_disc(Sketch *sketch, Vec2 centre, float radius, Ink ink) {
    sketch_bar(sketch, centre, (Vec2){1, 0}, (Vec2){radius, radius}, radius, ink);
}

// A fan from the centre. In each triangle `local.x` is the way out towards its own edge.
void sketch_polygon(Sketch *sketch, const Vec2 *corners, int count, Ink ink) {
    Vec2 centre = {0};
    for (int i = 0; i < count; i++)
        centre = vec_along(centre, corners[i], sketch->scale / (float)count);
    for (int i = 0; i < count; i++) {
        const Vec2 a = vec_sub(vec_scale(corners[i], sketch->scale), centre);
        const Vec2 b = vec_sub(vec_scale(corners[(i + 1) % count], sketch->scale), centre);
        const float out = fmaxf(fabsf(vec_cross(vec_unit(vec_sub(b, a)), a)), 0.25f);
        const float grown = (out + 0.5f) / out;
        const SketchVertex triangle[] = {
            {centre, ink, .inner = FILLED, .outer = out},
            {vec_along(centre, a, grown), ink, {out + 0.5f, 0}, .inner = FILLED, .outer = out},
            {vec_along(centre, b, grown), ink, {out + 0.5f, 0}, .inner = FILLED, .outer = out}};
        add_fan(&sketch->sheets[sketch->sheet].soft, triangle, COUNT(triangle));
    }
}

// A few quadrilaterals hug the arc, so that neither triangles nor pixels are many.
void sketch_arc(Sketch *sketch, Vec2 centre, float radius, float width, float from_rad,
                float to_rad, Ink ink) {
    const float half = fmaxf(width * sketch->scale, 1) / 2, middle = radius * sketch->scale;
    const SketchVertex shape = {.at = vec_scale(centre, sketch->scale),
                                .ink = ink,
                                .inner = middle - half,
                                .outer = middle + half};
    const int pieces = (int)ceilf((to_rad - from_rad) / RADIANS(middle > 40 ? 30.1f : 60.1f));
    const float step_rad = (to_rad - from_rad) / (float)max_int(pieces, 1);
    const float near = fmaxf(shape.inner - 0.5f, 0),
                far = (shape.outer + 0.5f) / cosf(step_rad / 2);
    for (int i = 0; i < pieces; i++) {
        const Vec2 a = dial_point((Vec2){0}, 1, from_rad + step_rad * (float)i);
        const Vec2 b = dial_point((Vec2){0}, 1, from_rad + step_rad * (float)(i + 1));
        const Vec2 locals[] = {vec_scale(a, near), vec_scale(a, far), vec_scale(b, far),
                               vec_scale(b, near)};
        add_soft(sketch, shape, (Vec2){1, 0}, locals, COUNT(locals));
    }
}

void sketch_ring(Sketch *sketch, Vec2 centre, float radius, float width, Ink ink) {
    sketch_arc(sketch, centre, radius, width, 0, 2 * PI, ink);
}

static int size_px(const Sketch *sketch, float size) {
    return max_int(1, (int)lroundf(size * sketch->scale));
}

// Measures the longest start of the text that fits, and leaves its length in bytes in *size.
static float fit(const Sketch *sketch, Pen pen, const char *text, float room, int *size) {
    const float em = (float)size_px(sketch, pen.size) / sketch->scale;
    const char *next = text;
    float width = 0;
    *size = 0;
    for (uint32_t code_point; (code_point = text_next(&next)); *size = (int)(next - text)) {
        const float advance = em * sketch->ruler.advance(sketch->ruler.fonts, code_point, pen.bold);
        if (width + advance > room && *size > 0)
            break;
        width += advance;
    }
    return width;
}

float sketch_measure(const Sketch *sketch, Pen pen, const char *text) {
    int size = 0;
    return fit(sketch, pen, text, INFINITY, &size);
}

int sketch_wrap(const Sketch *sketch, Pen pen, const char *text) {
    int size = 0;
    fit(sketch, pen, text, pen.room, &size);
    for (int end = size; text[size] && end > 0; end--)
        if (text[end] == ' ')
            return end + 1;
    return size;
}

static void add_label(Sketch *sketch, Label label) {
    label.at = vec_scale(label.at, sketch->scale);
    buffer_add(&sketch->sheets[sketch->sheet].labels, &label, sizeof label);
}

float sketch_print(Sketch *sketch, Vec2 at, Pen pen, const char *format, ...) {
    static const char dots[] = "\u2026";
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text - sizeof dots, format, arguments);
    va_end(arguments);

    float width = sketch_measure(sketch, pen, text);
    if (pen.room > 0 && width > pen.room) {
        const float dots_width = sketch_measure(sketch, pen, dots);
        int size = 0;
        width = fit(sketch, pen, text, pen.room - dots_width, &size) + dots_width;
        memcpy(text + size, dots, sizeof dots);
    }
    if (*text) {
        add_label(sketch, (Label){at, pen.ink, size_px(sketch, pen.size), pen.align, pen.bold,
                                  .text = sketch->text.size});
        buffer_add(&sketch->text, text, strlen(text) + 1);
    }
    return width;
}

void sketch_emblem(Sketch *sketch, Vec2 centre, float size, const Emblem *emblem, Ink ink) {
    add_label(sketch, (Label){centre, ink, size_px(sketch, size), ALIGN_CENTRE, .emblem = emblem});
}
