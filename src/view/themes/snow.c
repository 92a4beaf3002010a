// Forts and firs in a high valley, on a bright morning.
#include "view/themes/look.h"

static const Material snow = {{0xf8fbff}, .glow = 0.45f};
static const Material rime = {.colours = {0x8ea6d4}};
static const Material trodden = {{0xf0f5fd}, .glow = 0.2f, .joints = 0.12f};
static const Material granite = {{0x8791a6}, .joints = 0.36f};
static const Material basalt = {{0x535a70}, .joints = 0.36f};
static const Material timber = {{0xa8683c, 0x8f5334, 0xb9814c}, .glow = 0.15f, .windows = 1};
static const Material beam = {.colours = {0x54342a}};
static const Material hearth = {{0xffc95e}, .glow = 1};
static const Material ice = {{0x86d0f2}, .glow = 0.3f, .joints = 0.22f};
static const Material deep_ice = {{0x4b9fdc}, .glow = 0.25f, .joints = 0.22f};
static const Material fir = {{0x1f6450, 0x27584e, 0x2c6e4a}, .glow = 0.1f};

const Look look_snow = {
    .weather = {.sunward = {0xfff6e4, 0xf6f1e6, 0xcfe4f4, 0x9fcdf4, 0x6fb0ee, 0x488fe0, 0x2c68c4},
                .away = {0xdceafa, 0xc4def8, 0x98c8f5, 0x6fb0ee, 0x4f97e6, 0x377bd4, 0x2c68c4},
                .sun = 0xffffff,
                .cloud = 0xffffff,
                .ridge_lit = 0x9aa6c4,
                .ridge_shaded = 0x4a6398,
                .sunlight = {0.52f, 0.44f, 0.26f},
                .skylight = {0.62f, 0.69f, 0.85f}},
    .haze_distance_m = 800,
    .shadow_per_height = 1.4f,
    .sky = {.orbs = {{{0, 13.5f}, 2.2f, 1, 1, {8.4f, 8}, {0.45f, 0.26f, 0.04f}}},
            .cloud_banks = 7,
            .snowflakes = 340,
            .ranges = {{RANGE_ALPS, 15, 13, 18, 0.8f}, {RANGE_ALPS, 20, 6, 10, 1}}},
    .land = {.shader = "ground_drifts.frag",
             .colour = 0xe9f0fa,
             .shadow = 0x9db6e2,
             .pad = 0x5c6a90,
             .dust = 0xffffff,
             .rut = 0x5372b0,
             .pebble = 0x7d869c,
             .pebble_m = 0.26f,
             .patches = {[GROUND_ROAD] = {0x4e5466, 0xa9b4c8, 0xffd25a, 0x41465a},
                         [GROUND_MUD] = {0x70492f, 0xb29a86, 0xab8a70, 0x4e301f},
                         [GROUND_ICE] = {0x92dcee, 0x5fb6dc, 0xf6ffff, 0x6cc4e6},
                         [GROUND_WATER] = {0x125478, 0x8fd0f0, 0xaadcff, 0x0d4066}}},
    .facade_shader = "facade_logs.frag",
    .field = 0x0a64ff,
    .pylon = 0x535a70,
    .designs = {
        [OBSTACLE_BLOCK] = {.storeys = {{0, 1, 1, &basalt},
                                        {.38f, 1, 1, &granite},
                                        {.43f, 1, 1, &beam, true},
                                        {.84f, 1, 1, &timber},
                                        {.89f, 1, 1, &beam, true},
                                        {1, 1.02f, 1, &snow}},
                            .whole = {1, 1, 1, &timber},
                            .roof = &trodden,
                            .coping = &rime},
        [OBSTACLE_WALL] = {.storeys = {{0, 1, 1, &basalt},
                                       {.78f, 1, 1, &granite},
                                       {1, 1, 1, &snow}},
                           .whole = {1, 1, 1, &granite},
                           .roof = &trodden,
                           .coping = &rime},
        [OBSTACLE_PYRAMID] = {.storeys = {{0, 1, 1, &deep_ice},
                                          {.26f, .96f, .72f, &ice},
                                          {.3f, .73f, .67f, &snow, true},
                                          {.62f, .64f, .36f, &ice},
                                          {1, .39f, 0, &snow}},
                              .whole = {1, 1, 0, &ice},
                              .roof = &snow},
        [OBSTACLE_TOWER] = {.storeys = {{0, 1, 1, &basalt},
                                        {.62f, 1, .88f, &granite},
                                        {.69f, .88f, 1, &beam},
                                        {.77f, 1, 1, &timber},
                                        {.83f, .94f, .94f, &hearth},
                                        {.92f, 1, 1, &timber},
                                        {1, 1.04f, 1, &snow}},
                            .whole = {1, 1, 1, &granite},
                            .roof = &trodden,
                            .coping = &rime},
        [OBSTACLE_CRYSTAL] = {.storeys = {{0, 1, 1, &basalt},
                                          {.03f, 1, .8f, &snow},
                                          {.2f, 1, .7f, &fir},
                                          {.32f, .7f, .46f, &snow},
                                          {.48f, .74f, .46f, &fir},
                                          {.6f, .46f, .26f, &snow},
                                          {.8f, .48f, .22f, &fir},
                                          {1, .22f, 0, &snow}},
                              .whole = {1, 1, 0, &fir}},
    }};
