// Lines of light on a black screen, as an arcade's cathode ray drew them.
#include "view/themes/look.h"

// Yellower and dimmer than a green tank, which must not be lost among them.
static const Material green = {.colours = {0x38b01c}};
static const Material lime = {.colours = {0xa8d828}};
static const Material violet = {.colours = {0x9c5cd8}};
static const Material bright = {{0xe0e0d0}, .glow = 0.05f};

const Look look_vector = {
    .weather = {.sunward = {0x03200e, 0x020e07, 0x010603, 0x010302, 0x010302, 0x010302, 0x010302},
                .away = {0x03200e, 0x020e07, 0x010603, 0x010302, 0x010302, 0x010302, 0x010302},
                .sun = 0x9cffb8,
                .cloud = 0x3cff78,
                .ridge_lit = 0x2cdc64,
                .ridge_shaded = 0x1ca84a,
                .sunlight = {0.6f, 0.6f, 0.6f},
                .skylight = {0.6f, 0.6f, 0.6f}},
    .haze_distance_m = 1100,
    .sky = {.orbs = {{{31, 13}, 3, .top = 0.9f, .bottom = 0.9f},
                     {{32.1f, 13.6f}, .radius_deg = 2.7f}},
            .stars = 70,
            .lowest_star_deg = 17,
            .ranges = {{RANGE_PEAKS, 17, 8, 14, 0.6f}}},
    .land = {.shader = "ground_grid.frag",
             .colour = 0x020a06,
             .shadow = 0x06301a,
             .pad = 0x020408,
             .dust = 0x1ca84a,
             .rut = 0x2cdc64,
             .patches = {[GROUND_ROAD] = {0x14181a, 0xe4f0ea, 0xffe04a, 0x0c1012},
                         [GROUND_MUD] = {0x2c1606, 0xff9a30, 0xd87c24, 0x5c300c},
                         [GROUND_ICE] = {0x28505c, 0xd0faff, 0xe4ffff, 0x3c7484},
                         [GROUND_WATER] = {0x04184c, 0x3a80ff, 0x62a8ff, 0x0c3090}}},
    .facade_shader = "facade_outlines.frag",
    .outlined = true,
    .field = PALETTE_FIELD,
    .pylon = PALETTE_FIELD,
    .designs = {
        [OBSTACLE_BLOCK] = {.storeys = {{0, 1, 1, &green},
                                        {.85f, 1, 1, &green},
                                        {1, 1, 1, &lime, true}},
                            .whole = {1, 1, 1, &green}},
        [OBSTACLE_WALL] = {.storeys = {{1, 1, 1, &green}}, .whole = {1, 1, 1, &green}},
        [OBSTACLE_PYRAMID] = {.storeys = {{0, 1, 1, &lime},
                                          {.75f, 1, .25f, &lime},
                                          {1, .25f, 0, &bright}},
                              .whole = {1, 1, 0, &lime}},
        [OBSTACLE_TOWER] = {.storeys = {{0, 1, 1, &green},
                                        {.7f, 1, .8f, &green},
                                        {.88f, .8f, 1, &green},
                                        {1, 1, 1, &lime}},
                            .whole = {1, 1, 1, &green}},
        [OBSTACLE_CRYSTAL] = {.storeys = {{0, 1, 1, &violet}},
                              .whole = {.9f, 1, .25f, &violet},
                              .ornament = ORNAMENT_CRYSTALS,
                              .ornate = &bright},
    }};
