#include "view/stage/painter.h"

#include <assert.h>
#include <stdlib.h>

#define HAZE_DISTANCE_M 950.0f
static const Vec2 stone_m = {4.4f, 2.0f};

static int by_nearness(const void *first, const void *second) {
    const Visible *a = first, *b = second;
    return (a->pixel_m > b->pixel_m) - (a->pixel_m < b->pixel_m);
}

void visible_sort(Visible *visible, int count) {
    qsort(visible, (size_t)count, sizeof *visible, by_nearness);
}

Painter painter_begin(Scene *scene, const Camera *camera, const Weather *weather, double time_s,
                      StageOptions options) {
    const Lens lens = camera_lens(camera);
    scene->camera = *camera;
    // The further off the near plane, the finer the depth buffer is in the distance.
    scene->near_m = fmaxf(0.4f / fminf(camera->fov_rad, 1), (camera->height_m - 100) / 4);
    const float sunward = 0.1f + 0.8f * sunward_share(v3_ground(lens.ahead));
    scene->haze = colour_mix(colour_of(weather->away[0]), colour_of(weather->sunward[0]), sunward);
    scene->haze_distance_m = HAZE_DISTANCE_M + 12 * camera->height_m;
    scene->indexed = options.indexed;
    scene->logo_count = 0;
    for (int i = 0; i < LAYERS; i++)
        scene->layers[i].count = 0;

    Painter painter = {
        .scene = scene, .lens = lens, .weather = weather, .options = options, .time_s = time_s};
    painter.dust = colour_of(0xf2cba0);
    painter.rut = colour_of(0x5a3a48);
    const float below_px = (float)(camera->height_px - camera->covered_px) - lens.sight_px.y;
    const vec3s outward[] = {lens.right, glms_vec3_negate(lens.right), lens.up,
                             glms_vec3_negate(lens.up)};
    const float edge_px[] = {lens.sight_px.x, lens.sight_px.x, lens.sight_px.y, below_px};
    for (int i = 0; i < COUNT(outward); i++)
        painter.bounds[i] = glms_vec3_normalize(
            v3_along(glms_vec3_scale(lens.ahead, edge_px[i]), outward[i], -lens.focal_px));
    return painter;
}

static float lamp_rank(const Painter *painter, const Lamp *lamp) {
    return painter_size_px(painter, lamp->at, lamp->reach_m) * lamp->light.r;
}

void painter_lamp(Painter *painter, Lamp lamp) {
    if (lamp_rank(painter, &lamp) < 10)
        return;
    if (painter->lamp_count < PAINTER_MAX_LAMPS) {
        painter->lamps[painter->lamp_count++] = lamp;
        return;
    }
    Lamp *least = &painter->lamps[0];
    for (int i = 1; i < PAINTER_MAX_LAMPS; i++)
        if (lamp_rank(painter, &painter->lamps[i]) < lamp_rank(painter, least))
            least = &painter->lamps[i];
    if (lamp_rank(painter, least) < lamp_rank(painter, &lamp))
        *least = lamp;
}

float painter_pixel_m(const Painter *painter, vec3s at) {
    const float depth_m = glms_vec3_dot(glms_vec3_sub(at, painter->lens.eye), painter->lens.ahead);
    return clamp_float(depth_m, 1, INFINITY) / painter->lens.focal_px;
}

float painter_size_px(const Painter *painter, vec3s centre, float radius_m) {
    const vec3s offset = glms_vec3_sub(centre, painter->lens.eye);
    for (int i = 0; i < COUNT(painter->bounds); i++)
        if (glms_vec3_dot(offset, painter->bounds[i]) < -radius_m)
            return 0;
    if (glms_vec3_dot(offset, painter->lens.ahead) < -radius_m)
        return 0;
    return radius_m / painter_pixel_m(painter, centre);
}

float painter_size_with_shadow_px(const Painter *painter, Vec2 at, float radius_m, float height_m) {
    const float half_shadow_m = height_m * SHADOW_PER_HEIGHT / 2;
    const Vec2 middle = vec_along(at, SUN, -half_shadow_m);
    if (painter_size_px(painter, v3_above(middle, 0), radius_m + half_shadow_m + height_m / 2) == 0)
        return 0;
    return radius_m / painter_pixel_m(painter, v3_above(at, 0));
}

float painter_cycle(const Painter *painter, double hertz) {
    const double periods = painter->time_s * hertz;
    return (float)(periods - floor(periods));
}

float painter_wave(const Painter *painter, double hertz, float phase) {
    return sinf(2 * PI * (painter_cycle(painter, hertz) + phase));
}

void paint_polygon(Painter *painter, LayerKind layer, const Vertex *corners, int count) {
    Layer *list = &painter->scene->layers[layer];
    if (list->count + 3 * (count - 2) > SCENE_MAX_VERTICES)
        return;
    for (int i = 2; i < count; i++) {
        list->vertices[list->count++] = corners[0];
        list->vertices[list->count++] = corners[i - 1];
        list->vertices[list->count++] = corners[i];
    }
}

// The sky is brightest overhead and to one side, so that two faces in the shade never look alike.
static Colour daylight(const Painter *painter, vec3s normal) {
    const Vec2 level = v3_ground(normal);
    const float direct = 0.86f * vec_dot(level, SUN) + 0.5f * normal.z;
    const float open = 1 + 0.14f * normal.z + 0.13f * vec_cross(SUN, level);
    return colour_add(colour_scale(painter->weather->skylight, open), painter->weather->sunlight,
                      clamp_float(direct, 0, 1));
}

static Colour add_lamps(const Painter *painter, Colour light, vec3s at, vec3s normal) {
    for (int i = 0; i < painter->lamp_count; i++) {
        const Lamp *lamp = &painter->lamps[i];
        const vec3s towards = glms_vec3_sub(lamp->at, at);
        const float left = 1 - glms_vec3_dot(towards, towards) / (lamp->reach_m * lamp->reach_m);
        if (left > 0)
            light = colour_add(
                light, lamp->light,
                left * left * (0.5f + 0.5f * glms_vec3_dot(glms_vec3_normalize(towards), normal)));
    }
    return light;
}

static Colour hazed(const Painter *painter, Colour colour, vec3s at) {
    const float distance_m = glms_vec3_distance(at, painter->lens.eye);
    return colour_mix(colour, painter->scene->haze,
                      distance_m / (distance_m + painter->scene->haze_distance_m));
}

static Vec2 level_courses(vec3s at, vec3s normal) {
    if (normal.z > 0.95f)
        return (Vec2){at.x / stone_m.x, at.y / stone_m.x};
    const float along_m = vec_cross(vec_unit(v3_ground(normal)), v3_ground(at));
    return (Vec2){along_m / stone_m.x, at.z / stone_m.y};
}

void paint_face(Painter *painter, const vec3s *corners, const Vec2 *uv, int count, Finish finish) {
    assert(count >= 3 && count <= POLYGON_MAX_CORNERS);
    // From the diagonals, which holds even where two corners have run together.
    const vec3s outward = glms_vec3_cross(glms_vec3_sub(corners[count / 2], corners[0]),
                                          glms_vec3_sub(corners[count - 1], corners[count / 4]));
    if (glms_vec3_dot(outward, glms_vec3_sub(painter->lens.eye, corners[0])) <= 0)
        return;
    const vec3s normal = glms_vec3_normalize(outward);
    const Colour day = daylight(painter, normal);
    const float facing =
        finish.heart > 0
            ? glms_vec3_dot(normal,
                            glms_vec3_normalize(glms_vec3_sub(painter->lens.eye, corners[0])))
            : 0;
    finish.colour = colour_add(finish.colour, (Colour){0.5f, 0.5f, 0.2f},
                               finish.heart * (facing * facing - 0.45f));
    const bool masonry = finish.joints > 0 && finish.clear == 0;
    Vertex vertices[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        const vec3s at = corners[i];
        const float open = 1 - 0.6f / (3.5f + fabsf(at.z)); // less of the sky reaches a foot
        const Colour light = add_lamps(painter, colour_scale(day, open), at, normal);
        const Colour lit =
            colour_mix(colour_under(finish.colour, light), finish.colour, finish.glow);
        const Colour seen = hazed(painter, lit, at);
        vertices[i] = (Vertex){.at = at,
                               .colour = finish.clear > 0 ? colour_veil(seen, 1 - finish.clear)
                                                          : colour_pack(seen, finish.joints)};
        if (masonry)
            vertices[i].uv = uv ? uv[i] : level_courses(at, normal);
    }
    const LayerKind layer = masonry ? LAYER_MASONRY : finish.clear > 0 ? LAYER_GLOW : LAYER_SOLID;
    paint_polygon(painter, layer, vertices, count);
}

void paint_band(Painter *painter, const vec3s *low, const vec3s *high, int count, Finish finish) {
    for (int a = count - 1, b = 0; b < count; a = b++)
        paint_face(painter, (vec3s[]){low[a], low[b], high[b], high[a]}, NULL, 4, finish);
}

void paint_solid(Painter *painter, const vec3s *low, const vec3s *high, int count, Finish finish) {
    vec3s bottom[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        bottom[i] = low[count - 1 - i];
    paint_band(painter, low, high, count, finish);
    paint_face(painter, high, NULL, count, finish);
    paint_face(painter, bottom, NULL, count, finish);
}

void paint_spike(Painter *painter, const vec3s *ring, int count, vec3s tip, Finish finish) {
    for (int a = count - 1, b = 0; b < count; a = b++)
        paint_face(painter, (vec3s[]){ring[a], ring[b], tip}, NULL, 3, finish);
}

void paint_ground(Painter *painter, const Vec2 *corners, int count, Colour colour, float markings) {
    assert(count <= POLYGON_MAX_CORNERS);
    Vertex vertices[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        vertices[i] = (Vertex){v3_above(corners[i], 0), colour_pack(colour, markings), corners[i]};
    paint_polygon(painter, LAYER_GROUND, vertices, count);
}

// Andrew's monotone chain, on points sorted from west to east. `hull` needs room for twice as many.
static int convex_hull(const Vec2 *points, int count, Vec2 *hull) {
    int size = 0;
    for (int step = 0, kept = 1; step < 2 * count - 1; step++) {
        const Vec2 point = points[step < count ? step : 2 * count - 2 - step];
        if (step == count)
            kept = size;
        while (size > kept && vec_cross(vec_sub(hull[size - 1], hull[size - 2]),
                                        vec_sub(point, hull[size - 2])) <= 0)
            size--;
        hull[size++] = point;
    }
    return size - 1;
}

void paint_shadow(Painter *painter, const vec3s *corners, int count) {
    assert(count >= 3 && count < POLYGON_MAX_CORNERS);
    Vec2 cast[POLYGON_MAX_CORNERS], hull[2 * POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec_along(v3_ground(corners[i]), SUN,
                                  -SHADOW_PER_HEIGHT * clamp_float(corners[i].z, 0, INFINITY));
        int place = i;
        for (; place > 0 && (cast[place - 1].x > at.x ||
                             (cast[place - 1].x == at.x && cast[place - 1].y > at.y));
             place--)
            cast[place] = cast[place - 1];
        cast[place] = at;
    }
    const int size = min_int(convex_hull(cast, count, hull), count);
    paint_ground(painter, hull, size, colour_of(painter->weather->shadow), 1);
}
