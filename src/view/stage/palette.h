// view/stage/palette.h: the colours of a desert at dusk, shared by the world and the cockpit.
#ifndef BZ_VIEW_STAGE_PALETTE_H
#define BZ_VIEW_STAGE_PALETTE_H
#include "rules/arena.h"

// Each is 0xRRGGBB, as the screen shows it. The teams differ in lightness as well as in hue.
enum {
    PALETTE_RED = 0xf5402f,
    PALETTE_BLUE = 0x3a9bff,
    PALETTE_GREEN = 0x7fe8a2,

    PALETTE_NIGHT = 0x14132b, // the darkest tone: panels, outlines
    PALETTE_DUSK = 0x4b3f72,  // whatever the sun does not reach
    PALETTE_STEEL = 0x77798f,
    PALETTE_SAND = 0xdba373,
    PALETTE_STONE = 0xe8cfae,
    PALETTE_IVORY = 0xfff4dc, // the lightest tone: text, markings
    PALETTE_GOLD = 0xffcf4a,
    PALETTE_EMBER = 0xff7a26,
    PALETTE_FIELD = 0x55f0ff, // the force field
};

static inline uint32_t palette_team(Team team) {
    return team == TEAM_RED ? PALETTE_RED : team == TEAM_BLUE ? PALETTE_BLUE : PALETTE_GREEN;
}

// A team is told by shape too: red is a triangle, blue a square and green a circle.
static inline int palette_team_corners(Team team) {
    return team == TEAM_RED ? 3 : team == TEAM_BLUE ? 4 : 10;
}
#endif
