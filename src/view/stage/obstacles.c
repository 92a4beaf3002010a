#include "view/stage/obstacles.h"

#include "base/random.h"
#include "view/stage/design.h"
#include "view/stage/shadows.h"
#include "view/stage/shapes.h"

#define JOINTS_PIXEL_M 0.2f // masonry fades out as a pixel comes to cover so much
#define DETAIL_PX 22.0f     // of height; anything smaller keeps only its main storeys
#define COPING_PX 9.0f      // of radius
#define COPING_M 0.6f

static const Vec2 window_m = {3.2f, 3.4f};

// An obstacle, and how it is to be drawn.
typedef struct {
    const Obstacle *obstacle;
    const Design *design;
    int dice;     // the same for it in every frame
    float joints; // how strongly its masonry shows from here
    bool detailed, fine_shadow;
    bool coped; // its roof is seen from above, and large enough to have an edge
} Building;

static Finish finish_of(const Painter *painter, const Building *building,
                        const Material *material) {
    int colours = 1;
    while (colours < MATERIAL_MAX_COLOURS && material->colours[colours])
        colours++;
    return (Finish){.colour = colour_of(material->colours[building->dice % colours]),
                    .glow = material->glow,
                    .joints = material->joints * building->joints,
                    .windows = painter->options.textures ? material->windows : 0};
}

// At its nearest.
static float pixel_at_m(const Painter *painter, const Obstacle *obstacle) {
    return painter_pixel_m(
        painter, v3_along(v3_above(obstacle->at, 0), painter->lens.ahead, -obstacle->radius_m));
}

static void outline_at(const Obstacle *obstacle, float size, float height_m, vec3s *out) {
    for (int i = 0; i < obstacle->corner_count; i++)
        out[i] = v3_above(vec_mix(obstacle->at, obstacle->corners[i], size), height_m);
}

// From far off the ground is so foreshortened that a long shadow is a few pixels deep.
static float shadow_depth_px(const Painter *painter, const Obstacle *obstacle) {
    const vec3s foot = v3_above(obstacle->at, 0);
    const float slope = painter->lens.eye.z / (glms_vec3_distance(foot, painter->lens.eye) + 1);
    return slope * (obstacle->radius_m + obstacle->height_m) / painter_pixel_m(painter, foot);
}

// Each side has a whole number of windows each way, and a pattern of lit ones of its own.
static void paint_glazed(Painter *painter, const Building *building, const vec3s *low,
                         const vec3s *high, Finish finish) {
    const int count = building->obstacle->corner_count;
    for (int b = 0; b < count; b++) {
        const int a = (b + count - 1) % count;
        // One too low for a window shows the wall below one. The very edge of a room would glitter.
        const float rows = roundf((high[b].z - low[b].z) / window_m.y);
        const float bottom = roundf(low[b].z / window_m.y) + (rows > 0 ? 0 : 0.03f);
        const float top = bottom + fmaxf(rows, 0.19f);
        const float width_m = glms_vec3_distance(low[a], low[b]);
        const float half = roundf(width_m / window_m.x) / 2;
        const float upper = half * glms_vec3_distance(high[a], high[b]) / width_m;
        const float middle = (float)(building->dice % 64 + 11 * b) + half;
        const Vec2 uv[] = {{middle - half, bottom},
                           {middle + half, bottom},
                           {middle + upper, top},
                           {middle - upper, top}};
        paint_face(painter, (vec3s[]){low[a], low[b], high[b], high[a]}, uv, COUNT(uv), finish);
    }
}

static void paint_storey(Painter *painter, const Building *building, Storey storey, float floor_m) {
    const Obstacle *obstacle = building->obstacle;
    const Finish finish = finish_of(painter, building, storey.material);
    vec3s low[OBSTACLE_MAX_CORNERS], high[OBSTACLE_MAX_CORNERS];
    const float top_m = height_at_m(obstacle, storey.top);
    outline_at(obstacle, storey.from, floor_m, low);
    outline_at(obstacle, storey.to, top_m, high);
    if (finish.windows > 0)
        paint_glazed(painter, building, low, high, finish);
    else if (storey.to > 0)
        paint_band(painter, low, high, obstacle->corner_count, finish);
    else
        paint_spike(painter, low, obstacle->corner_count, v3_above(obstacle->at, top_m), finish);
}

static void shade_storey(Painter *painter, const Obstacle *obstacle, Storey storey, float floor_m) {
    vec3s rings[2 * OBSTACLE_MAX_CORNERS];
    outline_at(obstacle, storey.from, floor_m, rings);
    outline_at(obstacle, storey.to, height_at_m(obstacle, storey.top),
               rings + obstacle->corner_count);
    paint_shadow(painter, rings, 2 * obstacle->corner_count);
}

// A strip of coping round the roof itself, so that its edge shows from above and from on it. It
// falls a little outwards, so that where two roofs of one height overlap, each hides the other's.
static void paint_roof(Painter *painter, const Building *building, const vec3s *edge,
                       Finish finish) {
    const Obstacle *obstacle = building->obstacle;
    const Vec2 along = vec_from_angle(RADIANS(obstacle->turn_deg));
    const float pixel_m = painter_pixel_m(painter, edge[0]);
    const float strip_m = fmaxf(1.5f * pixel_m, COPING_M), fall_m = 0.02f + pixel_m / 8;
    const Vec2 inward = {fminf(2 * strip_m / obstacle->length_m, 0.4f),
                         fminf(2 * strip_m / obstacle->width_m, 0.4f)};
    vec3s inner[OBSTACLE_MAX_CORNERS], outer[OBSTACLE_MAX_CORNERS];
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 offset = vec_sub(v3_ground(edge[i]), obstacle->at);
        const Vec2 at =
            vec_along(vec_along(v3_ground(edge[i]), along, -inward.x * vec_dot(along, offset)),
                      vec_left(along), -inward.y * vec_cross(along, offset));
        inner[i] = v3_above(at, edge[i].z);
        outer[i] = v3_along(edge[i], GLMS_ZUP, -fall_m);
    }
    paint_band(painter, outer, inner, obstacle->corner_count,
               finish_of(painter, building, building->design->coping));
    paint_face(painter, inner, NULL, obstacle->corner_count, finish);
}

// Where the size jumps between two storeys: a terrace, a roof, or the underside of the eaves.
static void paint_ledge(Painter *painter, const Building *building, Storey below, float above) {
    if (above == below.to)
        return;
    const Obstacle *obstacle = building->obstacle;
    const Design *design = building->design;
    vec3s inner[OBSTACLE_MAX_CORNERS], outer[OBSTACLE_MAX_CORNERS];
    outline_at(obstacle, below.to, height_at_m(obstacle, below.top), inner);
    outline_at(obstacle, above, height_at_m(obstacle, below.top), outer);
    const Finish level = finish_of(painter, building, design->roof ? design->roof : below.material);
    const Finish underside = {.colour =
                                  finish_of(painter, building, design->storeys[0].material).colour};
    if (above > below.to)
        paint_band(painter, inner, outer, obstacle->corner_count, underside);
    else if (above == 0 && design->coping && building->coped)
        paint_roof(painter, building, inner, level);
    else
        paint_face(painter, inner, NULL, obstacle->corner_count, level);
}

static void paint_storeys(Painter *painter, const Building *building) {
    const Storey *storeys = building->design->storeys;
    float floor_m = 0;
    for (int i = 0; storeys[i].from > 0; i++) {
        Storey storey = storeys[i];
        while (storeys[i + 1].trim && !(building->detailed && painter->options.textures)) {
            storey.top = storeys[++i].top;
            storey.to = storeys[i].to;
        }
        paint_storey(painter, building, storey, floor_m);
        paint_ledge(painter, building, storey, storeys[i + 1].from);
        floor_m = height_at_m(building->obstacle, storey.top);
    }
}

static Frame frame_of(const Obstacle *obstacle) {
    Frame frame = frame_at((Pose){obstacle->at, RADIANS(obstacle->turn_deg)}, 0);
    frame.ahead = glms_vec3_scale(frame.ahead, obstacle->length_m / 2);
    frame.left = glms_vec3_scale(frame.left, obstacle->width_m / 2);
    return frame;
}

static void paint_battlements(Painter *painter, const Building *building) {
    if (!building->detailed)
        return;
    const Obstacle *obstacle = building->obstacle;
    Frame frame = frame_of(obstacle);
    if (obstacle->width_m > obstacle->length_m)
        frame = (Frame){frame.origin, frame.left, glms_vec3_negate(frame.ahead), frame.up};
    const int teeth = clamp_int((int)(glms_vec3_norm(frame.ahead) / 4.5f), 2, 24);
    const float width = 2 / (float)(2 * teeth - 1);
    for (int tooth = 0; tooth < teeth; tooth++) {
        const float back = 2 * (float)tooth * width - 1;
        vec3s corners[8];
        for (int i = 0; i < COUNT(corners); i++)
            corners[i] =
                frame_point(&frame, i % 4 < 2 ? back + width : back, (i + 1) % 4 < 2 ? -1 : 1,
                            height_at_m(obstacle, i < 4 ? building->design->whole.top : 1));
        if (painter_size_with_shadow_px(painter, v3_ground(corners[0]),
                                        glms_vec3_distance(corners[2], corners[0]),
                                        corners[4].z) == 0)
            continue;
        paint_solid(painter, corners, corners + 4, 4,
                    finish_of(painter, building, building->design->ornate));
        if (building->fine_shadow)
            paint_shadow(painter, corners, COUNT(corners));
    }
}

// One great crystal, and lesser ones that lean away from it.
static void paint_crystals(Painter *painter, const Building *building) {
    static const struct {
        Vec2 foot, tip;
        float size, height;
    } shards[] = {{{0, 0}, {.12f, .08f}, .58f, 1},
                  {{.42f, .25f}, {.95f, .5f}, .3f, .58f},
                  {{-.45f, .2f}, {-1, .35f}, .34f, .68f},
                  {{0, -.5f}, {-.1f, -1}, .3f, .45f}};
    enum { SIDES = 5 };
    const Obstacle *obstacle = building->obstacle;
    const Frame frame = frame_of(obstacle);
    for (int i = 0; i < (building->detailed ? COUNT(shards) : 3); i++) {
        const vec3s foot =
            frame_point(&frame, shards[i].foot.x, shards[i].foot.y, height_at_m(obstacle, 0));
        const vec3s tip = frame_point(&frame, shards[i].tip.x, shards[i].tip.y,
                                      height_at_m(obstacle, shards[i].height));
        const vec3s first = glms_vec3_scale(frame.ahead, shards[i].size);
        const vec3s quarter = glms_vec3_scale(frame.left, shards[i].size);
        vec3s corners[2 * SIDES + 1];
        shape_ring(foot, glms_vec3_scale(first, 0.8f), glms_vec3_scale(quarter, 0.8f), SIDES,
                   corners);
        shape_ring(glms_vec3_lerp(foot, tip, 0.7f), first, quarter, SIDES, corners + SIDES);
        corners[2 * SIDES] = tip;
        Finish finish = finish_of(painter, building, building->design->whole.material);
        finish.glow += 0.1f * painter_wave(painter, 0.3, (float)i / 3 + obstacle->at.x);
        paint_band(painter, corners, corners + SIDES, SIDES, finish);
        paint_spike(painter, corners + SIDES, SIDES, tip,
                    finish_of(painter, building, building->design->ornate));
        if (building->fine_shadow)
            paint_shadow(painter, corners, COUNT(corners));
    }
}

static void paint_beacon(Painter *painter, const Building *building) {
    const vec3s at = v3_above(building->obstacle->at, building->obstacle->height_m + 2.5f);
    const float strength = 0.4f + painter_wave(painter, 0.5, (float)(building->dice % 16) / 16);
    if (strength > 0)
        paint_glow(painter, at, fmaxf(1.1f, 3 * painter_pixel_m(painter, at)),
                   colour_light(finish_of(painter, building, building->design->ornate).colour,
                                fminf(strength, 1)));
}

static void (*const ornaments[])(Painter *painter, const Building *building) = {
    [ORNAMENT_BATTLEMENTS] = paint_battlements,
    [ORNAMENT_CRYSTALS] = paint_crystals,
    [ORNAMENT_BEACON] = paint_beacon,
};

static void paint_obstacle(Painter *painter, const Obstacle *obstacle, const Design *design,
                           bool distant) {
    Random random = {(uint64_t)(lroundf(obstacle->at.x) * 8191 + lroundf(obstacle->at.y))};
    Building building = {obstacle, design, .dice = random_below(&random, 1 << 20)};
    const float pixel_m = pixel_at_m(painter, obstacle);
    building.coped =
        painter->lens.eye.z > obstacle->height_m && obstacle->radius_m > COPING_PX * pixel_m;
    const float shadow_px =
        painter->look->shadow_per_height > 0 ? shadow_depth_px(painter, obstacle) : 0;
    if (shadow_px > 1)
        shade_storey(painter, obstacle, design->whole, 0);
    if (distant) {
        paint_storey(painter, &building, design->whole, 0);
        paint_ledge(painter, &building, design->whole, 0);
        return;
    }
    building.detailed = obstacle->height_m > DETAIL_PX * pixel_m;
    building.fine_shadow = shadow_px > 14;
    if (painter->options.textures)
        building.joints = clamp_float(2.5f - 2.5f * pixel_m / JOINTS_PIXEL_M, 0, 1);
    paint_storeys(painter, &building);
    if (design->ornament != ORNAMENT_NONE)
        ornaments[design->ornament](painter, &building);
    if (design->spire.from > 0 && building.fine_shadow)
        shade_storey(painter, obstacle, design->spire, height_at_m(obstacle, design->whole.top));
}

void paint_obstacles(Painter *painter, const Arena *arena, bool walkable) {
    Visible visible[ARENA_MAX_OBSTACLES];
    int count = 0;
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *obstacle = &arena->obstacles[i];
        const float size_px = painter_size_with_shadow_px(painter, obstacle->at, obstacle->radius_m,
                                                          obstacle->height_m);
        if (size_px > 0.5f)
            visible[count++] = (Visible){i, painter_pixel_m(painter, v3_above(obstacle->at, 0))};
    }
    visible_sort(visible, count);
    for (int i = 0; i < count; i++) {
        const Obstacle *obstacle = &arena->obstacles[visible[i].index];
        // The more there are in front of it, the sooner one counts as distant.
        const float least_m = (8 + (float)i / 3) * visible[i].pixel_m;
        paint_obstacle(painter, obstacle, design_of(painter, obstacle, walkable),
                       obstacle->height_m < least_m);
    }
}
