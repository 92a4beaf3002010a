#include "view/ui/draw_list.h"

#include "base/text.h"

#define FILLED (-4.0f) // an inner edge that no pixel lies within

void draw_list_clear(DrawList *list, const Layout *layout) {
    list->width_px = layout->width_px;
    list->height_px = layout->height_px;
    list->scale = layout->scale;
    list->text_growth = layout->text_growth;
    list->sheet = SHEET_GLASS;
    list->text.size = 0;
    draw_list_band(list, -INFINITY, INFINITY);
    for (Sheet *sheet = list->sheets; sheet < list->sheets + SHEETS; sheet++) {
        sheet->solid.size = sheet->soft.size = sheet->labels.size = 0;
        sheet->clip_radius = 0;
    }
}

void draw_list_free(DrawList *list) {
    for (Sheet *sheet = list->sheets; sheet < list->sheets + SHEETS; sheet++) {
        buffer_free(&sheet->solid);
        buffer_free(&sheet->soft);
        buffer_free(&sheet->labels);
    }
    buffer_free(&list->text);
}

// By what it shows, and not by where that is stored.
static uint32_t label_hash(const DrawList *list, Label label) {
    const uint32_t content = label.emblem
                                 ? label.emblem->hash
                                 : bytes_hash(bytes_of_text(buffer_text(&list->text) + label.text));
    return content * 31 + bytes_hash((Bytes){(const uint8_t *)&label, offsetof(Label, text)});
}

uint32_t draw_list_sheet_hash(const DrawList *list, SheetKind kind) {
    const Sheet *sheet = &list->sheets[kind];
    const Label *labels = (const Label *)sheet->labels.data;
    uint32_t hash =
        bytes_hash(buffer_bytes(&sheet->solid)) * 31 + bytes_hash(buffer_bytes(&sheet->soft));
    for (size_t i = 0; i < sheet->labels.size / sizeof *labels; i++)
        hash = hash * 31 + label_hash(list, labels[i]);
    return hash;
}

uint32_t draw_list_hash(const DrawList *list) {
    uint32_t hash = 0;
    for (int kind = 0; kind < SHEETS; kind++)
        hash = hash * 31 + draw_list_sheet_hash(list, (SheetKind)kind);
    return hash;
}

void draw_list_clip(DrawList *list, Vec2 centre, float radius) {
    list->sheets[list->sheet].clip_at = vec_scale(centre, list->scale);
    list->sheets[list->sheet].clip_radius = radius * list->scale;
}

void draw_list_band(DrawList *list, float top, float bottom) {
    list->top_px = top * list->scale;
    list->bottom_px = bottom * list->scale;
}

PackedColour packed_mix(PackedColour from, PackedColour to, float share) {
    PackedColour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);
        mixed |= (PackedColour)(a + (b - a) * clamp_float(share, 0, 1)) << shift;
    }
    return mixed;
}

static void add_fan(Buffer *triangles, const DrawVertex *corners, int count) {
    for (int i = 2; i < count; i++) {
        const DrawVertex triangle[] = {corners[0], corners[i - 1], corners[i]};
        buffer_add(triangles, triangle, sizeof triangle);
    }
}

static void add_soft_fan(DrawList *list, const DrawVertex *corners, int count) {
    for (int i = 0; i < count; i++)
        if (!draw_list_in_band(list, corners[i].at.y, 0))
            return;
    add_fan(&list->sheets[list->sheet].soft, corners, count);
}

void draw2d_facet(DrawList *list, const Vec2 *corners, int count, PackedColour top,
                  PackedColour bottom) {
    DrawVertex vertices[12];
    count = min_int(count, COUNT(vertices));
    float highest = INFINITY, lowest = -INFINITY;
    for (int i = 0; i < count; i++) {
        highest = fminf(highest, corners[i].y);
        lowest = fmaxf(lowest, corners[i].y);
    }
    if (lowest * list->scale < list->top_px || highest * list->scale > list->bottom_px)
        return;
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec_scale(corners[i], list->scale);
        const float y = clamp_float(at.y, list->top_px, list->bottom_px);
        const float down = (corners[i].y - highest) / (lowest - highest);
        vertices[i] = (DrawVertex){.at = {roundf(at.x), roundf(y)},
                                   .colour = top == bottom ? top : packed_mix(top, bottom, down)};
    }
    add_fan(&list->sheets[list->sheet].solid, vertices, count);
}

void draw2d_fill(DrawList *list, Box box, PackedColour colour) {
    // A hairline must not be rounded away.
    const float right = box.x + fmaxf(box.width, 1 / list->scale);
    const float bottom = box.y + fmaxf(box.height, 1 / list->scale);
    const Vec2 corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    draw2d_facet(list, corners, COUNT(corners), colour, colour);
}

void draw2d_plate(DrawList *list, Box box, float cut, PackedColour top, PackedColour bottom) {
    const float x = box.x, y = box.y, right = box_right(box), low = box_bottom(box);
    cut = roundf(cut * list->scale) / list->scale;
    const Vec2 corners[] = {{x + cut, y},       {right - cut, y},   {right, y + cut},
                            {right, low - cut}, {right - cut, low}, {x + cut, low},
                            {x, low - cut},     {x, y + cut}};
    draw2d_facet(list, corners, COUNT(corners), top, bottom);
}

// Places the corners, given in the shape's own frame in pixels, about `shape.at`.
static void add_soft(DrawList *list, DrawVertex shape, Vec2 axis, const Vec2 *locals, int count) {
    DrawVertex vertices[4];
    for (int i = 0; i < count; i++) {
        vertices[i] = shape;
        vertices[i].local = locals[i];
        vertices[i].at =
            vec_along(vec_along(shape.at, axis, locals[i].x), vec_left(axis), locals[i].y);
    }
    add_soft_fan(list, vertices, count);
}

void draw2d_bar(DrawList *list, Vec2 centre, Vec2 axis, Vec2 half, float rounding,
                PackedColour colour) {
    const float x = fmaxf(half.x * list->scale, 0.5f), y = fmaxf(half.y * list->scale, 0.5f);
    const float radius = clamp_float(rounding * list->scale, 0.5f, fminf(x, y));
    const DrawVertex shape = {.at = vec_scale(centre, list->scale),
                              .colour = colour,
                              .core = {x - radius, y - radius},
                              .inner = FILLED,
                              .outer = radius};
    const Vec2 reach = {x + 0.5f, y + 0.5f};
    const Vec2 locals[] = {{-reach.x, -reach.y}, {reach.x, -reach.y}, reach, {-reach.x, reach.y}};
    add_soft(list, shape, axis, locals, COUNT(locals));
}

void draw2d_box(DrawList *list, Box box, float rounding, PackedColour colour) {
    draw2d_bar(list, box_centre(box), (Vec2){1, 0}, (Vec2){box.width / 2, box.height / 2}, rounding,
               colour);
}

void draw2d_line(DrawList *list, Vec2 from, Vec2 to, float width, PackedColour colour) {
    const Vec2 half = {(vec_distance(from, to) + width) / 2, width / 2};
    draw2d_bar(list, vec_mix(from, to, 0.5f), vec_unit(vec_sub(to, from)), half, width, colour);
}

void draw2d_outline(DrawList *list, const Vec2 *corners, int count, float width,
                    PackedColour colour) {
    for (int i = 0; i < count; i++)
        draw2d_line(list, corners[i], corners[(i + 1) % count], width, colour);
}

void draw2d_disc(DrawList *list, Vec2 centre, float radius, PackedColour colour) {
    draw2d_bar(list, centre, (Vec2){1, 0}, (Vec2){radius, radius}, radius, colour);
}

// A fan from the centre. In each triangle `local.x` is the way out towards its own edge.
void draw2d_polygon(DrawList *list, const Vec2 *corners, int count, PackedColour colour) {
    Vec2 centre = {0};
    for (int i = 0; i < count; i++)
        centre = vec_along(centre, corners[i], list->scale / (float)count);
    for (int i = 0; i < count; i++) {
        const Vec2 a = vec_sub(vec_scale(corners[i], list->scale), centre);
        const Vec2 b = vec_sub(vec_scale(corners[(i + 1) % count], list->scale), centre);
        const float out = fmaxf(fabsf(vec_cross(vec_unit(vec_sub(b, a)), a)), 0.25f);
        const float grown = (out + 0.5f) / out;
        const DrawVertex triangle[] = {
            {centre, colour, .inner = FILLED, .outer = out},
            {vec_along(centre, a, grown), colour, {out + 0.5f, 0}, .inner = FILLED, .outer = out},
            {vec_along(centre, b, grown), colour, {out + 0.5f, 0}, .inner = FILLED, .outer = out}};
        add_soft_fan(list, triangle, COUNT(triangle));
    }
}

// A few quadrilaterals hug the arc, so that neither triangles nor pixels are many.
void draw2d_arc(DrawList *list, Vec2 centre, float radius, float width, float from_rad,
                float to_rad, PackedColour colour) {
    const float half = fmaxf(width * list->scale, 1) / 2, middle = radius * list->scale;
    const DrawVertex shape = {.at = vec_scale(centre, list->scale),
                              .colour = colour,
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
        add_soft(list, shape, (Vec2){1, 0}, locals, COUNT(locals));
    }
}

void draw2d_ring(DrawList *list, Vec2 centre, float radius, float width, PackedColour colour) {
    draw2d_arc(list, centre, radius, width, 0, 2 * PI, colour);
}
