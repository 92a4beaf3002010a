#include "view/stage/livery.h"

#include "base/random.h"
#include "rules/mode.h"
#include "view/stage/colour.h"

// Round the wheel, with none so dark that it is lost on a panel or at night.
static const uint32_t wheel[] = {0xff4a3d, 0xff9020, 0xffdc2e, 0x8fe62e, 0x1fd98a, 0x22d8f0,
                                 0x3a8cff, 0x9470ff, 0xe055f5, 0xff5aa5, 0xff4a3d};

bool livery_is_personal(const Rules *rules) {
    return mode_of(rules)->are_foes == mode_all_foes;
}

uint32_t livery_colour(const Rules *rules, Team team, PlayerId origin) {
    if (!livery_is_personal(rules))
        return palette_team(team);
    const float share = random_between(&(Random){origin}, 0, 1);
    const Rgba hue = colour_pack(colour_ramp(wheel, COUNT(wheel), share), 1);
    return (uint32_t)(hue.r << 16 | hue.g << 8 | hue.b);
}

uint32_t livery_of(const World *world, const Player *player) {
    if (world->rabbit && player->id == world->rabbit)
        return LIVERY_RABBIT;
    return livery_colour(world->rules, player->team, player->origin);
}
