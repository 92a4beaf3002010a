#include "view/stage/painter.h"

#include <assert.h>
#include <stdlib.h>

static const Vec2 stone_m = {4.4f, 2.0f};

// What is seen from a guided missile, in every theme, and what it does to the ground.
static const Weather alarm = {
    .sunward = {0xff8f55, 0xff5c36, 0xeb3226, 0xc21a20, 0x8f0e1a, 0x5c0814, 0x33050e},
    .away = {0xf2654a, 0xe6412f, 0xcc2423, 0xa6141d, 0x780b17, 0x4d0612, 0x33050e},
    .sun = 0xffe2b0,
    .cloud = 0xff7a4a,
    .ridge_lit = 0xa82a25,
    .ridge_shaded = 0x3d0a1a,
    .sunlight = {0.78f, 0.46f, 0.26f},
    .skylight = {0.58f, 0.38f, 0.44f},
};
static const Colour alarm_on_ground = {0.918f, 0.773f, 0.8f},
                    alarm_on_shadow = {0.805f, 0.526f, 0.525f};

static int by_nearness(const void *first, const void *second) {
    const Visible *a = first, *b = second;
    return (a->pixel_m > b->pixel_m) - (a->pixel_m < b->pixel_m);
}

void visible_sort(Visible *visible, int count) {
    qsort(visible, (size_t)count, sizeof *visible, by_nearness);
}

Painter painter_begin(Scene *scene, const Camera *camera, const Look *look, double time_s,
                      StageOptions options) {
    const Lens lens = camera_lens(camera);
    const Weather *weather = camera->riding ? &alarm : &look->weather;
    scene->camera = *camera;
    // The further off the near plane, the finer the depth buffer is in the distance.
    scene->near_m = fmaxf(0.4f / fminf(camera->fov_rad, 1), (camera->height_m - 100) / 4);
    const float sunward = 0.1f + 0.8f * sunward_share(v3_ground(lens.ahead));
    scene->haze = colour_mix(colour_of(weather->away[0]), colour_of(weather->sunward[0]), sunward);
    scene->haze_distance_m = look->haze_distance_m + 12 * camera->height_m;
    scene->ground_shader = look->land.shader;
    scene->facade_shader = look->facade_shader;
    scene->indexed = options.indexed;
    scene->logo_count = 0;
    for (int i = 0; i < LAYERS; i++)
        scene->layers[i].count = 0;

    Painter painter = {.scene = scene,
                       .lens = lens,
                       .covers.eye = lens.eye,
                       .look = look,
                       .weather = weather,
                       .ground = colour_of(look->land.colour),
                       .shadow = colour_of(look->land.shadow),
                       .dust = colour_of(look->land.dust),
                       .rut = colour_of(look->land.rut),
                       .options = options,
                       .time_s = time_s};
    if (camera->riding) {
        painter.ground = colour_under(painter.ground, alarm_on_ground);
        painter.shadow = colour_under(painter.shadow, alarm_on_shadow);
    }
    const float below_px = (float)(camera->height_px - camera->covered_px) - lens.sight_px.y;
    const vec3s outward[] = {lens.right, glms_vec3_negate(lens.right), lens.up,
                             glms_vec3_negate(lens.up)};
    const float edge_px[] = {lens.sight_px.x, lens.sight_px.x, lens.sight_px.y, below_px};
    for (int i = 0; i < COUNT(outward); i++)
        painter.bounds[i] = glms_vec3_normalize(
            v3_along(glms_vec3_scale(lens.ahead, edge_px[i]), outward[i], -lens.focal_px));
    return painter;
}

const Scene *painter_end(Painter *painter) {
    const Layer *ground = &painter->scene->layers[LAYER_GROUND];
    for (int first = 0, last = ground->count - 1; first < last; first++, last--) {
        const Vertex kept = ground->vertices[first];
        ground->vertices[first] = ground->vertices[last];
        ground->vertices[last] = kept;
    }
    return painter->scene;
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
    const float half_shadow_m = height_m * painter->look->shadow_per_height / 2;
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

static bool is_outside(const Painter *painter, const vec3s *points, int count) {
    for (int side = 0; side < COUNT(painter->bounds); side++) {
        int out = 0;
        while (out < count && glms_vec3_dot(glms_vec3_sub(points[out], painter->lens.eye),
                                            painter->bounds[side]) < 0)
            out++;
        if (out == count)
            return true;
    }
    return false;
}

static bool is_unseen(const Painter *painter, const vec3s *points, int count) {
    return is_outside(painter, points, count) || covers_hide(&painter->covers, points, count);
}

static void add_polygon(Painter *painter, LayerKind layer, const Vertex *corners, int count) {
    Layer *list = &painter->scene->layers[layer];
    if (list->count + 3 * (count - 2) > SCENE_MAX_VERTICES)
        return;
    for (int i = 2; i < count; i++) {
        list->vertices[list->count++] = corners[0];
        list->vertices[list->count++] = corners[i - 1];
        list->vertices[list->count++] = corners[i];
    }
}

// A logo is never left out, since its place among them says which it is.
void paint_polygon(Painter *painter, LayerKind layer, const Vertex *corners, int count) {
    assert(count <= POLYGON_MAX_CORNERS);
    vec3s points[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        points[i] = corners[i].at;
    if (layer == LAYER_LOGOS || !is_unseen(painter, points, count))
        add_polygon(painter, layer, corners, count);
}

// A fan about the middle, so that each triangle has one edge to draw.
void paint_outlined(Painter *painter, LayerKind layer, const Vertex *corners, int count,
                    float fill) {
    Vertex fan[3] = {{.uv = {1, 0}}};
    for (int i = 0; i < count; i++)
        fan[0].at = v3_along(fan[0].at, corners[i].at, 1 / (float)count);
    for (int a = count - 1, b = 0; b < count; a = b++) {
        fan[1] = (Vertex){.at = corners[a].at, .colour = corners[a].colour};
        fan[2] = (Vertex){.at = corners[b].at, .colour = corners[b].colour};
        fan[1].colour.a = fan[2].colour.a = colour_byte(fill);
        fan[0].colour = fan[1].colour;
        paint_polygon(painter, layer, fan, COUNT(fan));
    }
}

// The sky is brightest overhead and to one side, so that two faces in the shade never look alike.
static inline Colour daylight(const Painter *painter, vec3s normal) {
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

static Vec2 level_courses(vec3s at, vec3s normal) {
    if (normal.z > 0.95f)
        return (Vec2){at.x / stone_m.x, at.y / stone_m.x};
    const float along_m = vec_cross(vec_unit(v3_ground(normal)), v3_ground(at));
    return (Vec2){along_m / stone_m.x, at.z / stone_m.y};
}

// Lines need no light, and even the darkest paint makes a bright one. The light goes to the fill.
static void paint_wire_face(Painter *painter, const vec3s *corners, int count, vec3s outward,
                            Finish finish) {
    const Colour paint = finish.colour;
    const float brightest = clamp_float(fmaxf(fmaxf(paint.r, paint.g), paint.b), 0.01f, INFINITY);
    const Colour line = colour_scale(paint, (0.55f + 0.45f * brightest) / brightest);
    Vertex vertices[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        vertices[i] = (Vertex){.at = corners[i],
                               .colour = colour_pack(painter_hazed(painter, line, corners[i]), 1)};

    const float pixel_m = painter_pixel_m(painter, corners[0]);
    const vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(painter->lens.eye, corners[0]));
    const float length_px = glms_vec3_distance(corners[0], corners[count / 2]) / pixel_m;
    const float width_px = glms_vec3_dot(outward, to_eye) / (2 * pixel_m * pixel_m * length_px);
    // A sliver is all line, which takes half as many triangles.
    if (width_px < 2.5f && length_px < 30) {
        paint_polygon(painter, LAYER_SOLID, vertices, count);
        return;
    }
    // What glows fills in as it goes further off, so that a tank stands out among the lines.
    const float fill = 0.06f + finish.glow * (0.9f + 30 / (length_px + 1));
    paint_outlined(painter, LAYER_FACADE, vertices, count,
                   fill * daylight(painter, glms_vec3_normalize(outward)).g);
}

void paint_face(Painter *painter, const vec3s *corners, const Vec2 *uv, int count, Finish finish) {
    assert(count >= 3 && count <= POLYGON_MAX_CORNERS);
    // From the diagonals, which holds even where two corners have run together.
    const vec3s outward = glms_vec3_cross(glms_vec3_sub(corners[count / 2], corners[0]),
                                          glms_vec3_sub(corners[count - 1], corners[count / 4]));
    if (glms_vec3_dot(outward, glms_vec3_sub(painter->lens.eye, corners[0])) <= 0 ||
        is_unseen(painter, corners, count))
        return;
    if (painter->look->outlined && finish.clear == 0 && finish.heart == 0) {
        paint_wire_face(painter, corners, count, outward, finish);
        return;
    }
    const vec3s normal = glms_vec3_normalize(outward);
    const Colour day = daylight(painter, normal);
    const float facing =
        finish.heart > 0
            ? glms_vec3_dot(normal,
                            glms_vec3_normalize(glms_vec3_sub(painter->lens.eye, corners[0])))
            : 0;
    finish.colour = colour_add(finish.colour, (Colour){0.5f, 0.5f, 0.2f},
                               finish.heart * (facing * facing - 0.45f));
    const LayerKind layer = finish.clear > 0     ? LAYER_GLOW
                            : finish.windows > 0 ? LAYER_FACADE
                            : finish.joints > 0  ? LAYER_MASONRY
                                                 : LAYER_SOLID;
    const float pattern = layer == LAYER_FACADE ? finish.windows : finish.joints;
    Vertex vertices[POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        const vec3s at = corners[i];
        const float open = 1 - 0.6f / (3.5f + fabsf(at.z)); // less of the sky reaches a foot
        const Colour light = add_lamps(painter, colour_scale(day, open), at, normal);
        const Colour lit =
            colour_mix(colour_under(finish.colour, light), finish.colour, finish.glow);
        const Colour seen = painter_hazed(painter, lit, at);
        vertices[i] = (Vertex){.at = at,
                               .colour = finish.clear > 0 ? colour_veil(seen, 1 - finish.clear)
                                                          : colour_pack(seen, pattern)};
        if (layer == LAYER_MASONRY || layer == LAYER_FACADE)
            vertices[i].uv = uv ? uv[i] : level_courses(at, normal);
    }
    add_polygon(painter, layer, vertices, count);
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
