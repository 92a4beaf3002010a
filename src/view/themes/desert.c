// Temples on a dry lake bed, at dusk.
#include "view/themes/look.h"

static const Material stone = {{PALETTE_STONE}, .joints = 0.26f};
static const Material smooth_stone = {.colours = {PALETTE_STONE}};
static const Material clay = {{0xd98a63}, .joints = 0.3f};
static const Material slate = {{0x8a7390}, .joints = 0.3f};
static const Material tile = {{0x2fa3a8}, .glow = 0.15f};
static const Material gilt = {{PALETTE_GOLD}, .glow = 0.45f};
static const Material lamp = {{0xffe9a8}, .glow = 1};
static const Material gem = {{0xa678f0}, .glow = 0.3f};
static const Material gem_tip = {{0xe6c2ff}, .glow = 0.35f};

static const Design walkable_block = {.storeys = {{0, 1, 1, &slate},
                                                  {.66f, 1, 1, &stone},
                                                  {.76f, 1, 1, &tile, true},
                                                  {.86f, 1, 1, &stone, true},
                                                  {1, 1, 1, &clay}},
                                      .whole = {1, 1, 1, &stone},
                                      .roof = &stone,
                                      .coping = &clay};

static const Design walkable_wall = {
    .storeys = {{0, 1, 1, &slate}, {.8f, 1, 1, &clay}, {1, 1, 1, &stone, true}},
    .whole = {1, 1, 1, &clay},
    .roof = &stone,
    .coping = &clay};

static const Design walkable_tower = {.storeys = {{0, 1, 1, &slate},
                                                  {.42f, 1, .92f, &stone},
                                                  {.49f, .92f, .91f, &clay, true},
                                                  {.74f, .91f, .88f, &stone, true},
                                                  {.82f, .88f, .88f, &lamp},
                                                  {.92f, .88f, 1, &clay},
                                                  {1, 1, 1, &tile}},
                                      .whole = {1, 1, 1, &stone},
                                      .roof = &stone,
                                      .coping = &tile};

const Look look_desert = {
    .weather = {.sunward = {0xffd9a0, 0xffb877, 0xf58f76, 0xb9698d, 0x5c5296, 0x293676, 0x141c4d},
                .away = {0xe6a9a0, 0xd991a3, 0x9d7cb0, 0x5f68a8, 0x35488b, 0x1d2a64, 0x141c4d},
                .sun = 0xfff7dc,
                .cloud = 0xffc093,
                .ridge_lit = 0xd9806f,
                .ridge_shaded = 0x54427f,
                .sunlight = {0.74f, 0.54f, 0.24f},
                .skylight = {0.53f, 0.48f, 0.66f}},
    .haze_distance_m = 950,
    .shadow_per_height = 1.9f,
    .sky = {.orbs = {{{0, 6.2f}, 3.6f, 1, 0.85f, {13, 9.5f}, {0.3f, 0.2f, 0.07f}},
                     {{168, 12.5f}, 5.2f, .top = 0.62f, .bottom = 0.02f},
                     {{157, 17.5f}, 1.1f, .top = 0.75f, .bottom = 0.2f}},
            .stars = 110,
            .lowest_star_deg = 18,
            .cloud_banks = 11,
            .ranges = {{RANGE_PEAKS, 20, 8.6f, 16, 0.45f},
                       {RANGE_PEAKS, 26, 5, 10.5f, 0.8f},
                       {RANGE_MESAS, 19, 2.9f, 5, 1}}},
    .land = {.shader = "ground_plates.frag",
             .colour = PALETTE_SAND,
             .shadow = 0x85617a,
             .pad = PALETTE_DUSK,
             .dust = 0xf2cba0,
             .rut = 0x5a3a48,
             .pebble = 0xd9a583,
             .pebble_m = 0.34f,
             .patches = {[GROUND_ROAD] = {0x585062, 0xf0dcc0, 0xffd25a, 0x484154},
                         [GROUND_MUD] = {0x74452c, 0xa06c46, 0xb08466, 0x512d1f},
                         [GROUND_ICE] = {0xb2e4f0, 0xf6fcff, 0xffffff, 0x8ccbe6},
                         [GROUND_WATER] = {0x12809c, 0x9fe6e0, 0xbdeeff, 0x0e668a}}},
    .field = PALETTE_FIELD,
    .pylon = 0x56507a,
    .designs = {
        [OBSTACLE_BLOCK] = {.storeys = {{0, 1, 1, &slate},
                                        {.54f, 1, .96f, &stone},
                                        {.63f, .96f, .955f, &tile, true},
                                        {.7f, .955f, .95f, &stone, true},
                                        {.8f, .95f, 1.02f, &stone},
                                        {1, .7f, .64f, &clay}},
                            .whole = {.8f, 1, 1, &stone},
                            .walkable = &walkable_block},
        [OBSTACLE_WALL] = {.storeys = {{0, 1, 1, &slate},
                                       {.58f, 1, 1, &clay},
                                       {.7f, 1, 1, &stone, true}},
                           .whole = {.7f, 1, 1, &clay},
                           .ornament = ORNAMENT_BATTLEMENTS,
                           .ornate = &smooth_stone,
                           .walkable = &walkable_wall},
        [OBSTACLE_PYRAMID] = {.storeys = {{0, 1, 1, &clay},
                                          {.3f, .96f, .69f, &stone},
                                          {.56f, .64f, .42f, &stone},
                                          {.61f, .42f, .375f, &tile, true},
                                          {.78f, .375f, .22f, &stone, true},
                                          {1, .22f, 0, &gilt}},
                              .whole = {1, 1, 0, &stone}},
        [OBSTACLE_TOWER] = {.storeys = {{0, 1, 1, &slate},
                                        {.42f, .96f, .8f, &stone},
                                        {.49f, .8f, .77f, &clay, true},
                                        {.66f, .77f, .7f, &stone, true},
                                        {.73f, .7f, .98f, &clay},
                                        {.76f, .98f, .98f, &stone, true},
                                        {.84f, .56f, .56f, &lamp},
                                        {1, .84f, 0, &tile}},
                            .whole = {.8f, 1, .68f, &stone},
                            .spire = {1, 1, 0, &tile},
                            .walkable = &walkable_tower},
        [OBSTACLE_CRYSTAL] = {.storeys = {{0, 1, 1, &slate}, {.1f, 1, .6f, &slate}},
                              .whole = {.9f, 1, .25f, &gem},
                              .ornament = ORNAMENT_CRYSTALS,
                              .ornate = &gem_tip},
    }};
