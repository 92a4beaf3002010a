// A city after dark. Its light is nearly as strong as day's, so that tanks stay plain: it is the
// paint that is dark.
#include "view/themes/look.h"

static const Material offices = {{0x2c3058, 0x3a2c52, 0x243a58, 0x40324a}, .windows = 1};
static const Material glass = {{0x1f4468}, .windows = 0.8f};
static const Material concrete = {{0x747aa0}, .joints = 0.3f};
static const Material kerb = {{0x585a80}, .joints = 0.35f};
static const Material tar = {{0x45486c}, .joints = 0.25f};
static const Material cornice = {.colours = {0x1c1d38}};
static const Material neon = {{0xff4fb8, 0x3ff0ff, 0xffb03a, 0xb070ff}, .glow = 1};
static const Material shop = {
    {0xffd9a0, 0xa8e8ff, 0xffc0d8, 0xffe9b8}, .glow = 0.8f, .joints = 0.5f};
static const Material amber = {{0xffb03a}, .glow = 1};
static const Material warning = {{0xff5a70}, .glow = 1};
static const Material sculpture = {{0xd83cc0, 0x22b8d8}, .glow = 0.55f};
static const Material sculpture_tip = {{0xffc4f4, 0xc0faff}, .glow = 0.7f};

const Look look_night = {
    .weather = {.sunward = {0x7a4a96, 0x5c3c90, 0x38307c, 0x222564, 0x141a4a, 0x0b1032, 0x060820},
                .away = {0xb8507e, 0x863a7c, 0x4a2670, 0x261c58, 0x131440, 0x0a0d2c, 0x060820},
                .sun = 0xf4f2ff,
                .cloud = 0x9a5a9c,
                .ridge_lit = 0x2a2458,
                .ridge_shaded = 0x100f2e,
                .sunlight = {0.3f, 0.34f, 0.4f},
                .skylight = {0.76f, 0.72f, 0.84f}},
    .haze_distance_m = 1500,
    .shadow_per_height = 0.8f,
    .sky = {.orbs = {{{0, 13}, 2.8f, 1, 0.8f, {10, 9.5f}, {0.14f, 0.15f, 0.26f}}},
            .stars = 130,
            .lowest_star_deg = 14,
            .cloud_banks = 5,
            .searchlights = 5,
            .ranges = {{RANGE_TOWERS, 70, 11, 1.7f, 0.55f}, {RANGE_TOWERS, 64, 5.5f, 2.6f, 0.95f}}},
    .land = {.shader = "ground_paving.frag",
             .colour = 0x35375c,
             .shadow = 0x242546,
             .pad = 0x1c1d38,
             .dust = 0x6c6c98,
             .rut = 0x08081a,
             .patches = {[GROUND_ROAD] = {0x161728, 0xb4b8d8, 0xffc84a, 0x101120},
                         [GROUND_MUD] = {0x52341f, 0x7a5636, 0x94705a, 0x362014},
                         [GROUND_ICE] = {0x84b8d8, 0xdcf2ff, 0xf0fcff, 0x6a9cc8},
                         [GROUND_WATER] = {0x0a4a6c, 0x48b4e0, 0x8fd8ff, 0x073454}}},
    .facade_shader = "facade_windows.frag",
    .field = PALETTE_FIELD,
    .pylon = 0x34365a,
    .designs = {
        [OBSTACLE_BLOCK] = {.storeys = {{0, 1, 1, &kerb},
                                        {.025f, 1, 1, &shop, true},
                                        {.92f, 1, 1, &offices},
                                        {.965f, 1, 1, &cornice, true},
                                        {1, 1, 1, &neon}},
                            .whole = {1, 1, 1, &offices},
                            .roof = &tar,
                            .coping = &neon},
        [OBSTACLE_WALL] = {.storeys = {{0, 1, 1, &kerb},
                                       {.92f, 1, 1, &concrete},
                                       {1, 1, 1, &amber}},
                           .whole = {1, 1, 1, &concrete},
                           .roof = &tar,
                           .coping = &amber},
        [OBSTACLE_PYRAMID] = {.storeys = {{0, 1, 1, &kerb},
                                          {.02f, 1, .98f, &neon, true},
                                          {.8f, .98f, .2f, &glass},
                                          {1, .2f, 0, &neon}},
                              .whole = {1, 1, 0, &glass}},
        [OBSTACLE_TOWER] = {.storeys = {{0, 1, 1, &kerb},
                                        {.45f, 1, 1, &offices},
                                        {.465f, 1, 1, &neon, true},
                                        {.88f, 1, 1, &offices},
                                        {.91f, 1, 1, &neon},
                                        {.97f, 1, 1, &cornice},
                                        {1, 1, 1, &neon, true}},
                            .whole = {1, 1, 1, &offices},
                            .roof = &tar,
                            .coping = &neon,
                            .ornament = ORNAMENT_BEACON,
                            .ornate = &warning},
        [OBSTACLE_CRYSTAL] = {.storeys = {{0, 1, 1, &concrete}, {.1f, 1, .6f, &kerb}},
                              .whole = {.9f, 1, .25f, &sculpture},
                              .ornament = ORNAMENT_CRYSTALS,
                              .ornate = &sculpture_tip},
    }};
