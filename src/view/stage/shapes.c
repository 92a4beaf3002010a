#include "view/stage/shapes.h"

void shape_ring(vec3s centre, vec3s first, vec3s quarter, int count, vec3s *out) {
    const Vec2 step = vec_from_angle(2 * PI / (float)count);
    Vec2 spoke = {1, 0};
    for (int i = 0; i < count; i++) {
        out[i] = v3_along(v3_along(centre, first, spoke.x), quarter, spoke.y);
        spoke = vec_along(vec_scale(spoke, step.x), vec_left(spoke), step.y);
    }
}

int shape_sign(Team team, vec3s centre, vec3s right, vec3s up, vec3s out[POLYGON_MAX_CORNERS]) {
    const int count = palette_team_corners(team);
    const float half_side_rad = PI / (float)count;
    // Each stands on a side, and all have about the same area.
    const Vec2 first =
        vec_scale(vec_from_angle(half_side_rad - PI / 2), 1 / sqrtf(cosf(half_side_rad)));
    shape_ring(centre, v3_along(glms_vec3_scale(right, first.x), up, first.y),
               v3_along(glms_vec3_scale(right, -first.y), up, first.x), count, out);
    return count;
}

void paint_sign(Painter *painter, Team team, vec3s at, float radius_m) {
    const Lens *lens = &painter->lens;
    const Colour colours[] = {colour_of(PALETTE_NIGHT), colour_of(palette_team(team))};
    const float radii_m[] = {radius_m * 1.15f + painter_pixel_m(painter, at), radius_m};
    for (int i = 0; i < COUNT(colours); i++) {
        vec3s corners[POLYGON_MAX_CORNERS];
        Vertex vertices[POLYGON_MAX_CORNERS];
        const vec3s centre = v3_along(at, glms_vec3_normalize(glms_vec3_sub(lens->eye, at)),
                                      radius_m * (float)(i + 1) / 4);
        const int count = shape_sign(team, centre, glms_vec3_scale(lens->right, radii_m[i]),
                                     glms_vec3_scale(lens->up, radii_m[i]), corners);
        for (int k = 0; k < count; k++)
            vertices[k] = (Vertex){.at = corners[k], .colour = colour_pack(colours[i], 1)};
        paint_polygon(painter, LAYER_SOLID, vertices, count);
    }
}

void paint_rod(Painter *painter, vec3s from, vec3s to, float radius_m, Finish finish) {
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    const vec3s first =
        glms_vec3_scale(glms_vec3_crossn(along, (vec3s){{0.6f, 0.8f, 0.01f}}), radius_m);
    vec3s low[4], high[4];
    shape_ring(from, first, glms_vec3_cross(along, first), COUNT(low), low);
    shape_ring(to, first, glms_vec3_cross(along, first), COUNT(high), high);
    paint_solid(painter, low, high, COUNT(low), finish);
}

// Rings of corners from pole to pole, each turned half a step against the last.
void paint_ball(Painter *painter, const Frame *frame, Finish finish) {
    const float size_px = painter_size_px(painter, frame->origin, glms_vec3_norm(frame->up));
    if (size_px < 0.7f)
        return;
    const int rings = size_px < 6 ? 1 : size_px < 30 ? 2 : 3, count = 3 + rings + rings / 3;
    vec3s last[POLYGON_MAX_CORNERS], ring[POLYGON_MAX_CORNERS];
    for (int level = 0; level <= rings + 1; level++) {
        const Vec2 slice = vec_from_angle(PI * (float)level / (float)(rings + 1));
        const Vec2 first = vec_scale(vec_from_angle(PI * (float)level / (float)count), slice.y);
        const Frame axes = {.ahead = frame->ahead, .left = frame->left};
        shape_ring(frame_point(frame, 0, 0, -slice.x), frame_point(&axes, first.x, first.y, 0),
                   frame_point(&axes, -first.y, first.x, 0), count, ring);
        for (int a = count - 1, b = 0; level > 0 && b < count; a = b++) {
            if (level > 1)
                paint_face(painter, (vec3s[]){last[a], last[b], ring[a]}, NULL, 3, finish);
            if (level <= rings)
                paint_face(painter, (vec3s[]){ring[a], last[b], ring[b]}, NULL, 3, finish);
        }
        for (int i = 0; i < count; i++)
            last[i] = ring[i];
    }
}

// A hexagon wastes fewer blended pixels on empty corners than a square, but costs more triangles.
static void soft_disc(Painter *painter, LayerKind layer, vec3s at, vec3s right, vec3s up,
                      bool large, Rgba colour) {
    static const Vec2 square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const Vec2 hexagon[] = {{1.1f, 0},  {.55f, .95f},   {-.55f, .95f},
                                   {-1.1f, 0}, {-.55f, -.95f}, {.55f, -.95f}};
    const Vec2 *outline = large ? hexagon : square;
    const int count = large ? COUNT(hexagon) : COUNT(square);
    Vertex vertices[COUNT(hexagon)];
    for (int i = 0; i < count; i++)
        vertices[i] = (Vertex){v3_along(v3_along(at, right, outline[i].x), up, outline[i].y),
                               colour, outline[i]};
    paint_polygon(painter, layer, vertices, count);
}

static Rgba faded(Rgba colour, float share) {
    const Colour light = {colour.r, colour.g, colour.b};
    return colour_pack(colour_scale(light, share / 255), (float)colour.a * share / 255);
}

void paint_glow(Painter *painter, vec3s at, float radius_m, Rgba colour) {
    const float size_px = painter_size_px(painter, at, radius_m);
    const float share = 2 - size_px / (0.2f * (float)painter->scene->camera.height_px);
    if (size_px > 0.7f && share > 0)
        soft_disc(painter, LAYER_GLOW, at, glms_vec3_scale(painter->lens.right, radius_m),
                  glms_vec3_scale(painter->lens.up, radius_m), size_px > 40,
                  faded(colour, fminf(share, 1)));
}

void paint_pool(Painter *painter, Vec2 at, float radius_m, Rgba colour) {
    const float size_px = painter_size_px(painter, v3_above(at, 0), radius_m);
    if (size_px > 4)
        soft_disc(painter, LAYER_MARKS, v3_above(at, 0), (vec3s){{radius_m, 0, 0}},
                  (vec3s){{0, radius_m, 0}}, size_px > 100, colour);
}

void paint_streak(Painter *painter, vec3s head, vec3s tail, float radius_m, Rgba colour) {
    const vec3s along = glms_vec3_sub(tail, head);
    if (painter_size_px(painter, glms_vec3_lerp(head, tail, 0.5f),
                        glms_vec3_norm(along) / 2 + radius_m) < 1)
        return;
    const vec3s across = glms_vec3_crossn(along, glms_vec3_sub(head, painter->lens.eye));
    const float head_m = fmaxf(radius_m, 1.4f * painter_pixel_m(painter, head));
    const float tail_m = fmaxf(radius_m, 1.4f * painter_pixel_m(painter, tail));
    const Vertex vertices[] = {{v3_along(head, across, -head_m), colour, {-1, 0}},
                               {v3_along(head, across, head_m), colour, {1, 0}},
                               {v3_along(tail, across, tail_m), {0}, {1, 0}},
                               {v3_along(tail, across, -tail_m), {0}, {-1, 0}}};
    paint_polygon(painter, LAYER_GLOW, vertices, COUNT(vertices));
}

void paint_ripple(Painter *painter, vec3s centre, float radius_m, float width_m, Rgba colour) {
    const float size_px = painter_size_px(painter, centre, radius_m);
    if (size_px < 6)
        return;
    const int count = size_px < 60 ? 10 : 20;
    const float inner = fmaxf(1 - width_m / radius_m, 0);
    vec3s rim[POLYGON_MAX_CORNERS];
    shape_ring(centre, (vec3s){{radius_m, 0, 0}}, (vec3s){{0, radius_m, 0}}, count, rim);
    for (int a = count - 1, b = 0; b < count; a = b++) {
        const Vertex vertices[] = {{.at = rim[a], .colour = colour},
                                   {.at = rim[b], .colour = colour},
                                   {.at = glms_vec3_lerp(centre, rim[b], inner)},
                                   {.at = glms_vec3_lerp(centre, rim[a], inner)}};
        paint_polygon(painter, LAYER_GLOW, vertices, COUNT(vertices));
    }
}

void paint_star(Painter *painter, vec3s at, float radius_m, float turn_rad, Rgba colour) {
    enum { RAYS = 4 };
    if (painter_size_px(painter, at, radius_m) < 3)
        return;
    const Lens *lens = &painter->lens;
    for (int i = 0; i < RAYS; i++) {
        const Vec2 ray = vec_scale(vec_from_angle(turn_rad + PI * (float)i / RAYS),
                                   radius_m * (i % 2 ? 0.6f : 1));
        const vec3s along = v3_along(glms_vec3_scale(lens->right, ray.x), lens->up, ray.y);
        const vec3s across = glms_vec3_scale(glms_vec3_cross(along, lens->ahead), 0.11f);
        const Vertex vertices[] = {{glms_vec3_add(at, across), colour, {0, 0}},
                                   {glms_vec3_add(at, along), colour, {0.6f, 0}},
                                   {glms_vec3_sub(at, across), colour, {0, 0}},
                                   {glms_vec3_sub(at, along), colour, {0.6f, 0}}};
        paint_polygon(painter, LAYER_GLOW, vertices, COUNT(vertices));
    }
}
