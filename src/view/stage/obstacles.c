#include "view/stage/obstacles.h"

#include "view/stage/shapes.h"

#define PLINTH_M (MISSILE_HEIGHT_M + 0.4f)
#define JOINTS_PIXEL_M 0.2f // masonry fades out as a pixel comes to cover so much
#define DETAIL_PX 22.0f     // of height; anything smaller keeps only its main storeys

typedef enum { STONE, CLAY, SLATE, TILE, GILT, LAMP, GEM, GEM_TIP } Material;

static const struct {
    uint32_t colour;
    float glow, joints;
} materials[] = {
    [STONE] = {PALETTE_STONE, 0, 0.26f}, [CLAY] = {0xd98a63, 0, 0.3f},
    [SLATE] = {0x8a7390, 0, 0.3f},       [TILE] = {0x2fa3a8, 0.15f, 0},
    [GILT] = {PALETTE_GOLD, 0.45f, 0},   [LAMP] = {0xffe9a8, 1, 0},
    [GEM] = {0xa678f0, 0.3f, 0},         [GEM_TIP] = {0xe6c2ff, 0.35f, 0},
};

// An obstacle is a stack of storeys, the first a plinth. Each storey runs from the top of the last
// to `top`, a share of the height above the plinth, while its size goes from `from` to `to`, as
// shares of the outline. Trim is left out in the distance, and the storey below takes its place.
typedef struct {
    float top, from, to;
    Material material;
    bool trim;
} Storey;

enum { MAX_STOREYS = 8 };
static const Storey designs[OBSTACLE_KINDS][MAX_STOREYS + 1] = {
    [OBSTACLE_BLOCK] = {{0, 1, 1, SLATE, false},
                        {.54f, 1, .96f, STONE, false},
                        {.63f, .96f, .955f, TILE, true},
                        {.7f, .955f, .95f, STONE, true},
                        {.8f, .95f, 1.02f, STONE, false},
                        {1, .7f, .64f, CLAY, false}},
    [OBSTACLE_WALL] = {{0, 1, 1, SLATE, false},
                       {.58f, 1, 1, CLAY, false},
                       {.7f, 1, 1, STONE, true}},
    [OBSTACLE_PYRAMID] = {{0, 1, 1, CLAY, false},
                          {.3f, .96f, .69f, STONE, false},
                          {.56f, .64f, .42f, STONE, false},
                          {.61f, .42f, .375f, TILE, true},
                          {.78f, .375f, .22f, STONE, true},
                          {1, .22f, 0, GILT, false}},
    [OBSTACLE_TOWER] = {{0, 1, 1, SLATE, false},
                        {.42f, .96f, .8f, STONE, false},
                        {.49f, .8f, .77f, CLAY, true},
                        {.66f, .77f, .7f, STONE, true},
                        {.73f, .7f, .98f, CLAY, false},
                        {.76f, .98f, .98f, STONE, true},
                        {.84f, .56f, .56f, LAMP, false},
                        {1, .84f, 0, TILE, false}},
    [OBSTACLE_CRYSTAL] = {{0, 1, 1, SLATE, false}, {.1f, 1, .6f, SLATE, false}},
};

// The whole of each kind as one storey: its shadow, and all that is seen of it from far off.
static const Storey wholes[OBSTACLE_KINDS] = {[OBSTACLE_BLOCK] = {.8f, 1, 1, STONE, false},
                                              [OBSTACLE_WALL] = {.7f, 1, 1, CLAY, false},
                                              [OBSTACLE_PYRAMID] = {1, 1, 0, STONE, false},
                                              [OBSTACLE_TOWER] = {.8f, 1, .68f, STONE, false},
                                              [OBSTACLE_CRYSTAL] = {.9f, 1, .25f, GEM, false}};

static Finish finish_of(Material material, float joints) {
    return (Finish){.colour = colour_of(materials[material].colour),
                    .glow = materials[material].glow,
                    .joints = materials[material].joints * joints};
}

// At its nearest.
static float pixel_at_m(const Painter *painter, const Obstacle *obstacle) {
    return painter_pixel_m(
        painter, v3_along(v3_above(obstacle->at, 0), painter->lens.ahead, -obstacle->radius_m));
}

static float height_at_m(const Obstacle *obstacle, float share) {
    return PLINTH_M + share * fmaxf(obstacle->height_m - PLINTH_M, 0.5f);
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

static void paint_storey(Painter *painter, const Obstacle *obstacle, Storey storey, float floor_m,
                         Finish finish) {
    vec3s low[OBSTACLE_MAX_CORNERS], high[OBSTACLE_MAX_CORNERS];
    const float top_m = height_at_m(obstacle, storey.top);
    outline_at(obstacle, storey.from, floor_m, low);
    outline_at(obstacle, storey.to, top_m, high);
    if (storey.to > 0)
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

// Where the size jumps between two storeys: a terrace, a roof, or the underside of the eaves.
static void paint_ledge(Painter *painter, const Obstacle *obstacle, Storey below, float above,
                        Finish finish) {
    vec3s inner[OBSTACLE_MAX_CORNERS], outer[OBSTACLE_MAX_CORNERS];
    outline_at(obstacle, below.to, height_at_m(obstacle, below.top), inner);
    outline_at(obstacle, above, height_at_m(obstacle, below.top), outer);
    if (above > below.to)
        paint_band(painter, inner, outer, obstacle->corner_count, finish_of(SLATE, 0));
    else if (above < below.to)
        paint_face(painter, inner, NULL, obstacle->corner_count, finish);
}

static void paint_storeys(Painter *painter, const Obstacle *obstacle, bool detailed) {
    const Storey *storeys = designs[obstacle->kind];
    const float joints =
        painter->options.textures
            ? clamp_float(2.5f - 2.5f * pixel_at_m(painter, obstacle) / JOINTS_PIXEL_M, 0, 1)
            : 0;
    float floor_m = 0;
    for (int i = 0; storeys[i].from > 0; i++) {
        Storey storey = storeys[i];
        while (storeys[i + 1].trim && !(detailed && painter->options.textures)) {
            storey.top = storeys[++i].top;
            storey.to = storeys[i].to;
        }
        const Finish finish = finish_of(storey.material, joints);
        paint_storey(painter, obstacle, storey, floor_m, finish);
        paint_ledge(painter, obstacle, storey, storeys[i + 1].from, finish);
        floor_m = height_at_m(obstacle, storey.top);
    }
}

static Frame frame_of(const Obstacle *obstacle) {
    Frame frame = frame_at((Pose){obstacle->at, RADIANS(obstacle->turn_deg)}, 0);
    frame.ahead = glms_vec3_scale(frame.ahead, obstacle->length_m / 2);
    frame.left = glms_vec3_scale(frame.left, obstacle->width_m / 2);
    return frame;
}

static void paint_battlements(Painter *painter, const Obstacle *obstacle, bool shadow) {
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
                            height_at_m(obstacle, i < 4 ? 0.7f : 1));
        if (painter_size_with_shadow_px(painter, v3_ground(corners[0]),
                                        glms_vec3_distance(corners[2], corners[0]),
                                        corners[4].z) == 0)
            continue;
        paint_solid(painter, corners, corners + 4, 4, finish_of(STONE, 0));
        if (shadow)
            paint_shadow(painter, corners, COUNT(corners));
    }
}

// One great crystal, and lesser ones that lean away from it.
static void paint_crystals(Painter *painter, const Obstacle *obstacle, bool detailed, bool shadow) {
    static const struct {
        Vec2 foot, tip;
        float size, height;
    } shards[] = {{{0, 0}, {.12f, .08f}, .58f, 1},
                  {{.42f, .25f}, {.95f, .5f}, .3f, .58f},
                  {{-.45f, .2f}, {-1, .35f}, .34f, .68f},
                  {{0, -.5f}, {-.1f, -1}, .3f, .45f}};
    enum { SIDES = 5 };
    const Frame frame = frame_of(obstacle);
    for (int i = 0; i < (detailed ? COUNT(shards) : 3); i++) {
        const vec3s foot = frame_point(&frame, shards[i].foot.x, shards[i].foot.y, PLINTH_M);
        const vec3s tip = frame_point(&frame, shards[i].tip.x, shards[i].tip.y,
                                      height_at_m(obstacle, shards[i].height));
        const vec3s first = glms_vec3_scale(frame.ahead, shards[i].size);
        const vec3s quarter = glms_vec3_scale(frame.left, shards[i].size);
        vec3s corners[2 * SIDES + 1];
        shape_ring(foot, glms_vec3_scale(first, 0.8f), glms_vec3_scale(quarter, 0.8f), SIDES,
                   corners);
        shape_ring(glms_vec3_lerp(foot, tip, 0.7f), first, quarter, SIDES, corners + SIDES);
        corners[2 * SIDES] = tip;
        Finish finish = finish_of(GEM, 0);
        finish.glow += 0.1f * painter_wave(painter, 0.3, (float)i / 3 + obstacle->at.x);
        paint_band(painter, corners, corners + SIDES, SIDES, finish);
        paint_spike(painter, corners + SIDES, SIDES, tip, finish_of(GEM_TIP, 0));
        if (shadow)
            paint_shadow(painter, corners, COUNT(corners));
    }
}

static void paint_obstacle(Painter *painter, const Obstacle *obstacle, bool distant) {
    static const Storey tower_roof = {1, 1, 0, TILE, false};
    const Storey whole = wholes[obstacle->kind];
    const bool detailed = obstacle->height_m > DETAIL_PX * pixel_at_m(painter, obstacle);
    const float shadow_px = shadow_depth_px(painter, obstacle);
    const bool fine_shadow = !distant && shadow_px > 14;
    if (shadow_px > 1)
        shade_storey(painter, obstacle, whole, 0);
    if (distant) {
        paint_storey(painter, obstacle, whole, 0, finish_of(whole.material, 0));
        paint_ledge(painter, obstacle, whole, 0, finish_of(whole.material, 0));
        return;
    }
    paint_storeys(painter, obstacle, detailed);
    if (obstacle->kind == OBSTACLE_WALL && detailed)
        paint_battlements(painter, obstacle, fine_shadow);
    if (obstacle->kind == OBSTACLE_CRYSTAL)
        paint_crystals(painter, obstacle, detailed, fine_shadow);
    if (obstacle->kind == OBSTACLE_TOWER && fine_shadow)
        shade_storey(painter, obstacle, tower_roof, height_at_m(obstacle, whole.top));
}

void paint_obstacles(Painter *painter, const Arena *arena) {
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
        paint_obstacle(painter, obstacle, obstacle->height_m < least_m);
    }
}
