// A base among craters, with no air to soften the light, and the Earth overhead.
#include "view/themes/look.h"

static const Material panel = {{0xf4f4f0}, .glow = 0.25f, .windows = 1};
static const Material shell = {{0xf4f4f0}, .glow = 0.25f};
static const Material deck = {{0xa4a8b4}, .joints = 0.3f};
static const Material steel = {{0x565a6a}, .joints = 0.35f};
static const Material sinter = {{0x9c9aa0}, .joints = 0.34f};
static const Material stripe = {{0xff8a24}, .glow = 0.6f};
static const Material foil = {{0xf0b838}, .glow = 0.5f, .joints = 0.3f};
static const Material port = {{0x9ff0ff}, .glow = 1};
static const Material solar = {{0x3458b8}, .glow = 0.45f, .joints = 0.7f};
static const Material warning = {{0xffa040}, .glow = 1};
static const Material ore = {{0x6c6e80}, .glow = 0.15f};
static const Material ore_tip = {{0xd4ff5a}, .glow = 0.6f};

const Look look_moon = {
    .weather = {.sunward = {0x1c1e2c, 0x11131f, 0x0a0b15, 0x06070f, 0x04050b, 0x030409, 0x020307},
                .away = {0x141826, 0x0c0f1b, 0x070912, 0x05060d, 0x04050b, 0x030409, 0x020307},
                .sun = 0xffffff,
                .cloud = 0xffffff,
                .ridge_lit = 0xb4b2b0,
                .ridge_shaded = 0x2a2b36,
                .sunlight = {0.74f, 0.7f, 0.6f},
                .skylight = {0.44f, 0.47f, 0.56f}},
    .haze_distance_m = 5000,
    .shadow_per_height = 1.7f,
    .sky = {.orbs = {{{0, 14}, 1.3f, 1, 1, {4.6f, 4.5f}, {0.62f, 0.7f, 0.9f}}},
            .planet = {{44, 13.5f}, 7, 0x2064d4, 0x62a84c},
            .stars = 420,
            .lowest_star_deg = 6.5f,
            .ranges = {{RANGE_HILLS, 16, 6, 20, 0.8f}, {RANGE_MESAS, 17, 2, 11, 1}}},
    .land = {.shader = "ground_craters.frag",
             .colour = 0x96959a,
             .shadow = 0x3a3c4c,
             .pad = 0x2c2e3c,
             .dust = 0xc4c3c6,
             .rut = 0x20212c,
             .pebble = 0xa09fa4,
             .pebble_m = 0.45f,
             .patches = {[GROUND_ROAD] = {0x383a48, 0xe8e8e4, 0xffb03a, 0x2c2e3c},
                         [GROUND_MUD] = {0x6a4630, 0x82695a, 0xa48268, 0x482c1e},
                         [GROUND_ICE] = {0xaee0f0, 0xf6fcff, 0xffffff, 0x88c6e4},
                         [GROUND_WATER] = {0x0f587c, 0x7cc8e8, 0xaadcff, 0x0a4264}}},
    .facade_shader = "facade_panels.frag",
    .field = PALETTE_FIELD,
    .pylon = 0xd8d8d4,
    .designs = {
        [OBSTACLE_BLOCK] = {.storeys = {{0, 1, 1, &steel},
                                        {.12f, 1, 1, &foil, true},
                                        {.84f, 1, 1, &panel},
                                        {.92f, 1, 1, &steel, true},
                                        {1, 1, 1, &stripe}},
                            .whole = {1, 1, 1, &panel},
                            .roof = &deck,
                            .coping = &stripe},
        [OBSTACLE_WALL] = {.storeys = {{0, 1, 1, &steel},
                                       {.82f, 1, 1, &sinter},
                                       {1, 1, 1, &stripe, true}},
                           .whole = {1, 1, 1, &sinter},
                           .roof = &deck,
                           .coping = &stripe},
        [OBSTACLE_PYRAMID] = {.storeys = {{0, 1, 1, &steel},
                                          {.1f, 1, .9f, &shell},
                                          {.66f, .9f, .34f, &solar},
                                          {.82f, .34f, .18f, &shell},
                                          {1, .18f, 0, &foil}},
                              .whole = {1, 1, 0, &solar},
                              .ornament = ORNAMENT_BEACON,
                              .ornate = &warning},
        [OBSTACLE_TOWER] = {.storeys = {{0, 1, 1, &steel},
                                        {.16f, 1, .86f, &foil},
                                        {.46f, .86f, .86f, &panel},
                                        {.54f, .86f, .86f, &stripe, true},
                                        {.74f, .86f, .86f, &panel},
                                        {.84f, .86f, 1, &steel},
                                        {.92f, 1, 1, &port},
                                        {1, 1, 1, &shell}},
                            .whole = {1, 1, 1, &panel},
                            .roof = &deck,
                            .coping = &stripe,
                            .ornament = ORNAMENT_BEACON,
                            .ornate = &warning},
        [OBSTACLE_CRYSTAL] = {.storeys = {{0, 1, 1, &ore}, {.1f, 1, .6f, &ore}},
                              .whole = {.9f, 1, .25f, &ore},
                              .ornament = ORNAMENT_CRYSTALS,
                              .ornate = &ore_tip},
    }};
