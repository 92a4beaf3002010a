#include "view/stage/zone.h"

#include "view/stage/beacon.h"
#include "view/stage/livery.h"
#include "view/stage/shapes.h"

#define HILL_RAIL_M 8.0f
#define WALL_RAIL_M 16.0f
#define WALL_HEIGHT_M 42.0f
enum { WALL_COLOUR = 0xff2f6d };

// Of the one who has the hill to itself. It is gold while empty, and flashes while it is fought
// for.
static Colour holder_colour(const Painter *painter, const World *world) {
    uint32_t colour = PALETTE_GOLD;
    int holders = 0;
    for (const Player *one = world->players; one < world->players + world->player_count; one++)
        if (player_on_field(one) && zone_holds(&world->zone, one->tank.pose.at)) {
            colour = livery_of(world, one);
            holders++;
        }
    if (holders > 1)
        colour = painter_cycle(painter, 1.2) < 0.5f ? PALETTE_RED : PALETTE_IVORY;
    return colour_of(colour);
}

// Posts of light that walk round a circle. None stands outside the arena.
static void paint_posts(Painter *painter, const Arena *arena, Vec2 centre, Hoop top, int count,
                        float lean_rad) {
    const float walked = painter_cycle(painter, 0.25);
    for (int i = 0; i < count; i++) {
        const float angle_rad = 2 * PI * ((float)i + walked) / (float)count;
        const Vec2 foot = vec_along(centre, vec_from_angle(angle_rad), top.radius_m);
        const Vec2 head = vec_along(centre, vec_from_angle(angle_rad + lean_rad), top.radius_m);
        if (vec_upright_length(foot) < arena->size_m / 2 &&
            vec_distance(foot, v3_ground(painter->lens.eye)) > 3)
            paint_streak(painter, v3_above(foot, 0), v3_above(head, top.z_m), 0.35f, top.colour);
    }
}

static void paint_next_hill(Painter *painter, const World *world) {
    const Zone *zone = &world->zone;
    const Colour pale = pale_against_ground(painter, colour_of(PALETTE_IVORY));
    const float blink = 0.65f + 0.35f * painter_wave(painter, 1.5, 0);
    paint_posts(painter, world->arena, zone->next,
                (Hoop){zone->radius_m, 9, colour_veil(pale, blink)}, 20, 0);
    paint_between_hoops(painter, LAYER_MARKS, zone->next, (Hoop){.radius_m = zone->radius_m - 1.5f},
                        (Hoop){zone->radius_m, 0, colour_veil(pale, blink)});
    paint_beacon(painter, v3_above(zone->next, 0), 0.6f, colour_scale(pale, blink), NULL);
}

static void paint_hill(Painter *painter, const World *world) {
    const Zone *zone = &world->zone;
    const Colour colour = holder_colour(painter, world);
    const float radius_m = zone->radius_m;
    const float band_m = 3 + painter->lens.eye.z / 60; // wider on a map
    const Rgba bright = colour_veil(colour, 1), dark = colour_veil(colour_of(PALETTE_NIGHT), 0.75f);
    // Edged with dark, for sand and snow. From a cockpit only what stands up is seen far.
    paint_between_hoops(painter, LAYER_MARKS, zone->at, (Hoop){.radius_m = radius_m - band_m},
                        (Hoop){radius_m, 0, bright});
    paint_between_hoops(painter, LAYER_MARKS, zone->at, (Hoop){radius_m, 0, dark},
                        (Hoop){radius_m + band_m / 4, 0, dark});
    paint_between_hoops(painter, LAYER_GLOW, zone->at, (Hoop){radius_m, 0, bright},
                        (Hoop){.radius_m = radius_m, .z_m = 1.4f});
    paint_between_hoops(painter, LAYER_GLOW, zone->at, (Hoop){radius_m, HILL_RAIL_M, bright},
                        (Hoop){radius_m, HILL_RAIL_M + 0.7f, bright});
    paint_posts(painter, world->arena, zone->at, (Hoop){radius_m, 2 * HILL_RAIL_M, bright}, 16, 0);
    paint_beacon(painter, v3_above(zone->at, 0), 3.5f, colour_of(PALETTE_GOLD), &glyph_hill);
    if (zone->left_s > 0 && zone->left_s < ZONE_HINT_S)
        paint_next_hill(painter, world);
}

// A lattice, so that the fight beyond it stays in view. The ground glows on its deadly side.
static void paint_wall(Painter *painter, const World *world) {
    const Zone *zone = &world->zone;
    const float radius_m = zone->radius_m;
    const Colour colour = colour_of(WALL_COLOUR);
    // From afar its foot and its rail are drawn thicker, so as not to be lost.
    const float grown_m =
        fabsf(vec_distance(v3_ground(painter->lens.eye), zone->at) - radius_m) / 40;
    const float throb = zone->left_s > 0 ? 0.6f : 0.85f + 0.15f * painter_wave(painter, 1, 0);
    paint_between_hoops(painter, LAYER_MARKS, zone->at,
                        (Hoop){radius_m, 0, colour_veil(colour, 0.6f * throb)},
                        (Hoop){.radius_m = radius_m + 6 + painter->lens.eye.z / 30});
    paint_between_hoops(painter, LAYER_GLOW, zone->at,
                        (Hoop){radius_m, 0, colour_veil(colour, 0.75f * throb)},
                        (Hoop){.radius_m = radius_m, .z_m = 2.5f + grown_m});
    const Rgba hot = colour_veil(colour_mix(colour, colour_of(PALETTE_GOLD), 0.3f), throb);
    paint_between_hoops(painter, LAYER_GLOW, zone->at, (Hoop){radius_m, WALL_RAIL_M, hot},
                        (Hoop){radius_m, WALL_RAIL_M + 0.5f + grown_m / 3, hot});
    // A fixed number, or they would shuffle as it closes.
    enum { POSTS = 56 };
    const Hoop top = {radius_m, WALL_HEIGHT_M, colour_veil(colour, throb)};
    paint_posts(painter, world->arena, zone->at, top, POSTS, 2 * PI / POSTS);
    paint_posts(painter, world->arena, zone->at, top, POSTS, -2 * PI / POSTS);
}

void paint_zone(Painter *painter, const Snapshot *snapshot) {
    if (snapshot->world.zone.kind == ZONE_HILL)
        paint_hill(painter, &snapshot->world);
    else if (snapshot->world.zone.kind == ZONE_SAFE)
        paint_wall(painter, &snapshot->world);
}
