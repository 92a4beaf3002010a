// The pictures that stand for controls where there are no keys, and for what a mode is about.
#include "view/ui/parts.h"

#include "view/stage/glyphs.h"

// A sign is drawn within 12 of its centre.
typedef struct {
    const Ui *ui;
    Vec2 centre;
    float zoom;
    PackedColour colour;
} Stamp;

static Vec2 spot(const Stamp *stamp, float x, float y) {
    return vec_along(stamp->centre, (Vec2){x, y}, stamp->zoom);
}

static void stroke(const Stamp *stamp, float x, float y, float to_x, float to_y) {
    draw2d_line(stamp->ui->list, spot(stamp, x, y), spot(stamp, to_x, to_y), 2.2f * stamp->zoom,
                stamp->colour);
}

static void dot(const Stamp *stamp, float x, float y, float radius) {
    draw2d_disc(stamp->ui->list, spot(stamp, x, y), radius * stamp->zoom, stamp->colour);
}

static void ring(const Stamp *stamp, float x, float y, float radius) {
    draw2d_ring(stamp->ui->list, spot(stamp, x, y), radius * stamp->zoom, 2.2f * stamp->zoom,
                stamp->colour);
}

static void rays(const Stamp *stamp, int count, float from, float to) {
    for (int i = 0; i < count; i++) {
        const Vec2 way = vec_from_angle(2 * PI * (float)i / (float)count);
        stroke(stamp, from * way.x, from * way.y, to * way.x, to * way.y);
    }
}

static void head(const Stamp *stamp, float x, float y, Vec2 way) {
    ui_arrow(stamp->ui, spot(stamp, x, y), way, 4.5f * stamp->zoom, stamp->colour);
}

static void fire(const Stamp *stamp) {
    ring(stamp, 0, 0, 8);
    rays(stamp, 4, 5, 11);
    dot(stamp, 0, 0, 1.5f);
}

static void guided(const Stamp *stamp) {
    stroke(stamp, -9, 10, -8, 2);
    stroke(stamp, -8, 2, -3, -3);
    stroke(stamp, -3, -3, 4, -5);
    head(stamp, 7, -5.8f, (Vec2){0.96f, -0.28f});
}

static void jump(const Stamp *stamp) {
    for (int i = 0; i < 2; i++) {
        const float top = -10 + 8 * (float)i;
        stroke(stamp, -7, top + 6, 0, top);
        stroke(stamp, 7, top + 6, 0, top);
    }
    stroke(stamp, -8, 10, 8, 10);
}

static void mine(const Stamp *stamp) {
    dot(stamp, 0, 0, 6.5f);
    rays(stamp, 8, 6, 9.5f);
}

static void blast(const Stamp *stamp) {
    dot(stamp, 0, 0, 2.5f);
    rays(stamp, 10, 6.5f, 11);
}

static void flag(const Stamp *stamp) {
    const Vec2 cloth[] = {spot(stamp, -7, -11), spot(stamp, 9, -5), spot(stamp, -7, 1)};
    stroke(stamp, -7, -10, -7, 10);
    draw2d_polygon(stamp->ui->list, cloth, COUNT(cloth), stamp->colour);
}

static void flag_up(const Stamp *stamp) {
    flag(stamp);
    head(stamp, 5, 7, (Vec2){0, -1});
}

static void flag_down(const Stamp *stamp) {
    flag(stamp);
    head(stamp, 5, 6, (Vec2){0, 1});
}

static void binoculars(const Stamp *stamp) {
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        ring(stamp, 6.5f * side, 3, 4.5f);
        stroke(stamp, 10 * side, 0, 6 * side, -8);
        stroke(stamp, 6 * side, -8, 3 * side, -8);
        stroke(stamp, 3 * side, -8, 2 * side, 2);
    }
}

static void speech(const Stamp *stamp) {
    const Vec2 bubble[] = {spot(stamp, -10, -8), spot(stamp, 10, -8), spot(stamp, 10, 5),
                           spot(stamp, 0, 5),    spot(stamp, -5, 10), spot(stamp, -5, 5),
                           spot(stamp, -10, 5)};
    draw2d_outline(stamp->ui->list, bubble, COUNT(bubble), 2.2f * stamp->zoom, stamp->colour);
}

static void menu(const Stamp *stamp) {
    for (int i = -1; i <= 1; i++)
        stroke(stamp, -9, 7 * (float)i, 9, 7 * (float)i);
}

static void more(const Stamp *stamp) {
    for (int i = -1; i <= 1; i++)
        dot(stamp, 8 * (float)i, 0, 2.5f);
}

static void pause_bars(const Stamp *stamp) {
    stroke(stamp, -4, -8, -4, 8);
    stroke(stamp, 4, -8, 4, 8);
}

static void cross(const Stamp *stamp) {
    stroke(stamp, -7, -7, 7, 7);
    stroke(stamp, -7, 7, 7, -7);
}

static void stick(const Stamp *stamp) {
    ring(stamp, 0, 0, 11);
    dot(stamp, 2, -3, 5);
}

static void emblem(const Stamp *stamp, const Glyph *glyph) {
    GlyphPolygon polygons[GLYPH_MAX_POLYGONS];
    const int count = glyph_polygons(glyph, polygons);
    for (GlyphPolygon *one = polygons; one < polygons + count; one++) {
        for (Vec2 *corner = one->corners; corner < one->corners + one->count; corner++)
            *corner = spot(stamp, 12 * corner->x, -12 * corner->y);
        draw2d_polygon(stamp->ui->list, one->corners, one->count, stamp->colour);
    }
}

static void hill(const Stamp *stamp) {
    emblem(stamp, &glyph_hill);
}

static void rabbit(const Stamp *stamp) {
    emblem(stamp, &glyph_rabbit);
}

static void field(const Stamp *stamp) {
    ring(stamp, 0, 0, 10);
    dot(stamp, 0, 0, 4);
}

void ui_arrow(const Ui *ui, Vec2 at, Vec2 way, float size, PackedColour colour) {
    const Vec2 tail = vec_along(at, way, -0.75f * size), side = vec_left(way);
    const Vec2 corners[] = {vec_along(at, way, size), vec_along(tail, side, size),
                            vec_along(tail, side, -size)};
    draw2d_polygon(ui->list, corners, COUNT(corners), colour);
}

void ui_sign(const Ui *ui, Vec2 at, float radius, Sign sign, PackedColour colour) {
    static void (*const drawings[])(const Stamp *) = {
        [SIGN_FIRE] = fire,         [SIGN_GUIDED] = guided,
        [SIGN_MINE] = mine,         [SIGN_BLAST] = blast,
        [SIGN_GRAB_FLAG] = flag_up, [SIGN_DROP_FLAG] = flag_down,
        [SIGN_SPEECH] = speech,     [SIGN_BINOCULARS] = binoculars,
        [SIGN_MENU] = menu,         [SIGN_MORE] = more,
        [SIGN_CLOSE] = cross,       [SIGN_STICK] = stick,
        [SIGN_PAUSE] = pause_bars,  [SIGN_JUMP] = jump,
        [SIGN_HILL] = hill,         [SIGN_FIELD] = field,
        [SIGN_RABBIT] = rabbit};
    if (sign != SIGN_NONE)
        drawings[sign](&(Stamp){ui, at, radius / 12, colour});
}

PackedColour ui_pickup_colour(PickupKind kind) {
    return packed_mix(OPAQUE(pickups[kind].colour), OPAQUE(0xffffff), 0.15f);
}

void ui_pickup_sign(const Ui *ui, Vec2 at, float radius, PickupKind kind) {
    emblem(&(Stamp){ui, at, radius / 12, ui_pickup_colour(kind)}, &pickup_glyphs[kind]);
}

Sign ui_sign_for(Control control) {
    static const Sign signs[CONTROLS + 1] = {[CONTROL_FIRE] = SIGN_FIRE,
                                             [CONTROL_GUIDED] = SIGN_GUIDED,
                                             [CONTROL_JUMP] = SIGN_JUMP,
                                             [CONTROL_MINE] = SIGN_MINE,
                                             [CONTROL_DETONATE] = SIGN_BLAST,
                                             [CONTROL_GRAB_FLAG] = SIGN_GRAB_FLAG,
                                             [CONTROL_DROP_FLAG] = SIGN_DROP_FLAG,
                                             [CONTROL_SAY] = SIGN_SPEECH,
                                             [CONTROL_BINOCULARS] = SIGN_BINOCULARS,
                                             [CONTROL_COMMAND] = SIGN_SPEECH,
                                             [CONTROL_PAUSE] = SIGN_PAUSE,
                                             [CONTROL_HELP] = SIGN_MORE};
    return signs[control];
}
