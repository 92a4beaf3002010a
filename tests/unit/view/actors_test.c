// What moves on the field, judged by the triangles of a scene, and the cameras that follow it.
#include "rules/mode.h"
#include "support/check.h"
#include "support/stock.h"
#include "support/studio.h"
#include "view/cockpit/cockpit.h"
#include "view/stage/glyphs.h"
#include "view/stage/livery.h"
#include "view/stage/missiles.h"

#include <stdlib.h>

// A studio with no renderer, in a party on an empty field. The camera looks east from the origin.
static Studio set_open(void) {
    Studio studio = {.stage = stage_create(),
                     .snapshot = allocate(1, sizeof(Snapshot)),
                     .camera = {.width_px = 800, .height_px = 600}};
    studio_clear(&studio);
    studio.snapshot->rules = stock_rules("party");
    return studio;
}

static void set_close(Studio *studio) {
    stage_destroy(studio->stage);
    free(studio->snapshot);
}

static Player *cast(Studio *studio, float x_m, float y_m) {
    Player *player = studio_tank(studio, TANK_REGULAR, TEAM_GREEN, (Pose){{x_m, y_m}, PI / 2});
    player->origin = player->id;
    return player;
}

// The corners that a layer has above a round place.
typedef struct {
    int count;
    float low_m, high_m;
} Corners;

static Corners corners_near(Studio *studio, LayerKind kind, Vec2 at, float radius_m) {
    const Layer *layer = &studio_build(studio)->layers[kind];
    Corners found = {0, INFINITY, -INFINITY};
    for (const Vertex *vertex = layer->vertices; vertex < layer->vertices + layer->count; vertex++)
        if (vec_distance(v3_ground(vertex->at), at) <= radius_m)
            found = (Corners){found.count + 1, fminf(found.low_m, vertex->at.z),
                              fmaxf(found.high_m, vertex->at.z)};
    return found;
}

static int lights_near(Studio *studio, Vec2 at, float radius_m) {
    return corners_near(studio, LAYER_GLOW, at, radius_m).count;
}

TEST(a_tank_is_drawn_at_its_height_between_ticks_and_its_shadow_stays_under_it) {
    Studio studio = set_open();
    Player *tank = cast(&studio, 40, 0);
    const Corners shadow = corners_near(&studio, LAYER_GROUND, tank->tank.pose.at, 12);
    const Corners standing = corners_near(&studio, LAYER_SOLID, tank->tank.pose.at, 6);
    tank->before_z_m = 8;
    tank->tank.z_m = 9;
    studio.snapshot->tick_share = 0.5f;
    const Corners flying = corners_near(&studio, LAYER_SOLID, tank->tank.pose.at, 6);
    assert_float_equal(flying.high_m - standing.high_m, 8.5, 0.1);
    assert_true(shadow.count > 0);
    assert_int_equal(corners_near(&studio, LAYER_GROUND, tank->tank.pose.at, 12).count,
                     shadow.count);
    set_close(&studio);
}

enum { GRID = 16 };

static bool covers(const GlyphPolygon *polygon, Vec2 point) {
    int sides = 0;
    for (int a = polygon->count - 1, b = 0; b < polygon->count; a = b++) {
        const Vec2 from = polygon->corners[a];
        sides += vec_cross(vec_sub(polygon->corners[b], from), vec_sub(point, from)) > 0;
    }
    return sides == 0 || sides == polygon->count;
}

static void print_glyph(const Glyph *glyph, bool ink[GRID * GRID]) {
    GlyphPolygon polygons[GLYPH_MAX_POLYGONS];
    for (int i = glyph_polygons(glyph, polygons) - 1; i >= 0; i--)
        for (int y = 0; y < GRID; y++)
            for (int x = 0; x < GRID; x++)
                ink[y * GRID + x] |= covers(&polygons[i], (Vec2){(float)(2 * x + 1) / GRID - 1,
                                                                 (float)(2 * y + 1) / GRID - 1});
}

TEST(at_16_pixels_any_two_glyphs_differ_in_an_eighth_of_them) {
    bool ink[PICKUP_KINDS][GRID * GRID] = {0}; // the first is blank
    for (int kind = 1; kind < PICKUP_KINDS; kind++) {
        print_glyph(&pickup_glyphs[kind], ink[kind]);
        for (int other = 0; other < kind; other++) {
            int differing = 0;
            for (int i = 0; i < GRID * GRID; i++)
                differing += ink[kind][i] != ink[other][i];
            if (differing < GRID * GRID / 8)
                fail_msg("%s and %s: %d", pickups[kind].name, pickups[other].name, differing);
        }
    }
}

TEST(a_crate_shows_near_and_far_until_it_is_taken) {
    Studio studio = set_open();
    Crate *crate = &studio.snapshot->world.crates[0];
    for (int away_m = 20; away_m <= 200; away_m += 180) {
        *crate = (Crate){PICKUP_NONE, {(float)away_m, 0}};
        assert_true(corners_near(&studio, LAYER_SOLID, crate->at, 6).high_m < 1);
        crate->kind = PICKUP_WINGS;
        assert_true(corners_near(&studio, LAYER_SOLID, crate->at, 6).high_m > 4);
    }
    set_close(&studio);
}

TEST(every_pick_up_but_the_cloak_adds_to_its_holder_and_tiny_halves_it) {
    Studio studio = set_open();
    Player *holder = cast(&studio, 30, 0);
    const Vec2 at = holder->tank.pose.at, muzzle = {30, 5};
    const int plain = corners_near(&studio, LAYER_SOLID, at, 9).count;
    for (PickupKind kind = PICKUP_RAPID; kind <= PICKUP_RAM; kind++) {
        holder->tank.pickup = kind;
        assert_int_equal(corners_near(&studio, LAYER_SOLID, at, 9).count > plain,
                         kind != PICKUP_CLOAK);
    }
    assert_true(corners_near(&studio, LAYER_SOLID, muzzle, 1).high_m > 2);
    holder->tank.pickup = PICKUP_TINY;
    studio_wait(&studio, 1);
    assert_true(corners_near(&studio, LAYER_SOLID, muzzle, 1).high_m < 1);
    assert_true(corners_near(&studio, LAYER_SOLID, (Vec2){30, 2.5f}, 0.5f).high_m > 1);
    set_close(&studio);
}

TEST(a_cloak_shimmers_nearby_hides_from_afar_and_fools_no_onlooker) {
    Studio studio = set_open();
    Player *holder = cast(&studio, 39, 0);
    const Vec2 at = holder->tank.pose.at;
    holder->tank.pickup = PICKUP_CLOAK;
    studio.snapshot->rules.pickups[PICKUP_CLOAK].power = 40;
    assert_true(lights_near(&studio, at, 6) > 0);
    studio.camera.pose.at.x = -2;
    assert_int_equal(lights_near(&studio, at, 6), 0);
    assert_true(corners_near(&studio, LAYER_SOLID, at, 6).high_m < 1);
    studio.snapshot->traits.watching = true;
    assert_true(lights_near(&studio, at, 6) > 0);
    studio.snapshot->traits.watching = false;
    holder->uncloaked = true;
    assert_true(corners_near(&studio, LAYER_SOLID, at, 6).high_m > 3);
    set_close(&studio);
}

TEST(a_missile_climbs_between_ticks_and_its_trail_ends_at_a_teleporter) {
    Studio studio = set_open();
    const World *world = &studio.snapshot->world;
    Arena *arena = &studio.snapshot->game.arena;
    Missile *missile = studio_missile(&studio, cast(&studio, 0, 0), 100);
    missile->before.at.y -= 2;
    missile->z_m = 5;
    missile->slope = 0.25f;
    const Frame frame = missile_frame(missile, arena, 0.5f);
    assert_float_equal(frame.origin.z, 4.75f + MISSILE_HEIGHT_M, 0.001);
    assert_float_equal(frame.ahead.z / frame.ahead.y, 0.25, 0.001);
    assert_float_equal(missile_trail_m(missile, &frame, world, 42), 42, 0.001);
    arena->teleporters[arena->teleporter_count++] = (Teleporter){{4, 89}, .width_m = 10};
    assert_float_equal(missile_trail_m(missile, &frame, world, 42), 10, 0.001);
    arena->teleporters[0].at.x = 6;
    assert_float_equal(missile_trail_m(missile, &frame, world, 42), 42, 0.001);
    set_close(&studio);
}

TEST(a_teleport_flashes_at_both_ends) {
    Studio studio = set_open();
    const Event event = {EVENT_TELEPORT, .pose.at = {60, 20}, .from = {60, -20}};
    stage_note(studio.stage, &event);
    studio_wait(&studio, 0.1f);
    assert_true(lights_near(&studio, event.pose.at, 8) > 0 &&
                lights_near(&studio, event.from, 8) > 0);
    assert_int_equal(lights_near(&studio, (Vec2){60, 0}, 5), 0);
    set_close(&studio);
}

TEST(a_lasers_beam_outlasts_its_shot_by_a_moment) {
    Studio studio = set_open();
    const Player *shooter = cast(&studio, 100, -40);
    studio_missile(&studio, shooter, 40)->pickup = PICKUP_LASER;
    assert_true(lights_near(&studio, (Vec2){100, 0}, 3) > 0);
    studio.snapshot->world.missile_count = 0;
    const Vec2 muzzle = {100, -34.5f};
    studio_wait(&studio, 0.2f);
    assert_true(lights_near(&studio, muzzle, 2) > 0);
    studio_wait(&studio, 0.4f);
    assert_int_equal(lights_near(&studio, muzzle, 2), 0);
    set_close(&studio);
}

TEST(a_laser_that_hits_between_two_frames_has_a_beam_all_the_same) {
    Studio studio = set_open();
    const Player *shooter = cast(&studio, 100, -20);
    Event event = studio_event(EVENT_FIRE, shooter);
    event.pickup = PICKUP_LASER;
    stage_note(studio.stage, &event);
    event.kind = EVENT_KILL;
    event.killer = event.player;
    event.pose.at.y = 60;
    stage_note(studio.stage, &event);
    const Layer *lights = &studio_build(&studio)->layers[LAYER_GLOW];
    int spans = 0;
    for (int i = 1; i < lights->count; i++)
        spans += lights->vertices[i].at.x < 102 && lights->vertices[i].at.x > 98 &&
                 fabsf(lights->vertices[i].at.y - lights->vertices[i - 1].at.y - 74.5f) < 1;
    assert_true(spans > 0);
    set_close(&studio);
}

TEST(a_shock_wave_is_drawn_as_far_out_as_it_kills) {
    Studio studio = set_open();
    Missile *wave = studio_missile(&studio, cast(&studio, 100, 0), 0);
    wave->pickup = PICKUP_SHOCK;
    wave->left_m = missile_range_m(wave, &studio.snapshot->rules) - 20;
    studio.snapshot->tick_share = 1;
    const int all = lights_near(&studio, wave->origin, 60);
    assert_int_equal(lights_near(&studio, wave->origin, 20.1f), all);
    assert_true(lights_near(&studio, wave->origin, 19.9f) < all);
    set_close(&studio);
}

TEST(the_hill_and_the_rabbit_show_over_buildings_and_the_next_hill_only_at_the_last) {
    Studio studio = set_open();
    World *world = &studio.snapshot->world;
    const Player *rabbit = cast(&studio, 150, 0);
    world->rabbit = rabbit->id;
    world->zone = (Zone){ZONE_HILL, {150, 60}, 25, {150, -60}, .left_s = 9};
    assert_true(corners_near(&studio, LAYER_GLOW, rabbit->tank.pose.at, 6).high_m > 200);
    assert_true(corners_near(&studio, LAYER_GLOW, world->zone.at, 6).high_m > 200);
    assert_int_equal(lights_near(&studio, world->zone.next, 30), 0);
    world->zone.left_s = 7;
    assert_true(corners_near(&studio, LAYER_GLOW, world->zone.next, 6).high_m > 200);
    set_close(&studio);
}

TEST(the_safe_fields_wall_shows_from_inside_and_outside) {
    Studio studio = set_open();
    for (int centre_m = 0; centre_m <= 200; centre_m += 200) {
        studio.snapshot->world.zone = (Zone){ZONE_SAFE, {(float)centre_m, 0}, .radius_m = 100};
        assert_true(corners_near(&studio, LAYER_GLOW, (Vec2){100, 0}, 15).high_m > 30);
    }
    set_close(&studio);
}

TEST(players_have_hues_of_their_own_only_where_all_are_foes) {
    const Rules party = {.mode = &mode_party}, teams = {.mode = &mode_teams}, classic = {0};
    for (PlayerId origin = 1; origin < 20; origin++) {
        assert_int_equal(livery_colour(&classic, TEAM_GREEN, origin), PALETTE_GREEN);
        assert_int_equal(livery_colour(&teams, TEAM_RED, origin), PALETTE_RED);
        assert_int_not_equal(livery_colour(&party, TEAM_GREEN, origin),
                             livery_colour(&party, TEAM_GREEN, origin + 1));
    }
}

static Camera camera_after(CameraRig *rig, const Studio *studio, int frames) {
    const Layout layout = {.width = 800, .height = 600, .width_px = 800, .height_px = 600};
    for (int i = 0; i < frames; i++)
        rig_advance(rig, studio->snapshot, TICK_S);
    return rig_camera(rig, studio->snapshot, &layout);
}

TEST(a_cockpit_rises_nose_up_falls_nose_down_and_is_jolted_on_landing) {
    Studio studio = set_open();
    Player *me = cast(&studio, 0, 0);
    CameraRig rig = {0};
    me->tank.z_m = me->before_z_m = 2;
    me->tank.climb_mps = 15;
    Camera camera = camera_after(&rig, &studio, 10);
    assert_float_equal(camera.height_m, 2 + CAMERA_COCKPIT_HEIGHT_M, 0.001);
    assert_true(camera.pitch_rad > RADIANS(1) && camera.pitch_rad < RADIANS(6));
    me->tank.climb_mps = -15;
    assert_true(camera_after(&rig, &studio, 20).pitch_rad < RADIANS(-1));
    me->tank.z_m = me->before_z_m = me->tank.climb_mps = 0;
    rig_note(&rig, &(Event){EVENT_LAND, .player.id = me->id}, studio.snapshot);
    assert_true(camera_after(&rig, &studio, 5).height_m < CAMERA_COCKPIT_HEIGHT_M - 0.3f);
    camera = camera_after(&rig, &studio, 45);
    assert_float_equal(camera.height_m, CAMERA_COCKPIT_HEIGHT_M, 0.001);
    assert_float_equal(camera.pitch_rad, 0, 0.001);
    set_close(&studio);
}

TEST(a_cockpit_is_never_between_two_teleporters) {
    Studio studio = set_open();
    cast(&studio, 0, 0)->tank.pose.at.x = 100;
    studio.snapshot->tick_share = 0.5f;
    assert_float_equal(camera_after(&(CameraRig){0}, &studio, 1).pose.at.x, 100, 0.001);
    set_close(&studio);
}

TEST(one_who_is_out_sees_its_wreck_and_then_the_others_even_on_a_roof) {
    Studio studio = set_open();
    Player *me = cast(&studio, -100, 0), *star = cast(&studio, 100, 0);
    arena_add(&studio.snapshot->game.arena,
              (Obstacle){OBSTACLE_BLOCK, {100, 0}, .length_m = 30, .width_m = 30, .height_m = 25});
    star->tank.z_m = star->before_z_m = 25;
    CameraRig rig = {0};
    Event death = studio_event(EVENT_KILL, me);
    death.z_m = 20;
    me->alive = false;
    studio.snapshot->world.out = true;
    rig_note(&rig, &death, studio.snapshot);
    assert_true(camera_after(&rig, &studio, 50).height_m > 24);
    assert_int_equal(rig_camera_kind(&rig, studio.snapshot), CAMERA_WRECK);
    Camera camera = camera_after(&rig, &studio, 200);
    camera.raise = 0;
    Vec2 at_px;
    assert_true(camera_project(&camera, star->tank.pose.at, 27, &at_px));
    assert_true(vec_distance(at_px, (Vec2){400, 300}) < 100);
    set_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tank_is_drawn_at_its_height_between_ticks_and_its_shadow_stays_under_it),
        cmocka_unit_test(at_16_pixels_any_two_glyphs_differ_in_an_eighth_of_them),
        cmocka_unit_test(a_crate_shows_near_and_far_until_it_is_taken),
        cmocka_unit_test(every_pick_up_but_the_cloak_adds_to_its_holder_and_tiny_halves_it),
        cmocka_unit_test(a_cloak_shimmers_nearby_hides_from_afar_and_fools_no_onlooker),
        cmocka_unit_test(a_missile_climbs_between_ticks_and_its_trail_ends_at_a_teleporter),
        cmocka_unit_test(a_teleport_flashes_at_both_ends),
        cmocka_unit_test(a_lasers_beam_outlasts_its_shot_by_a_moment),
        cmocka_unit_test(a_laser_that_hits_between_two_frames_has_a_beam_all_the_same),
        cmocka_unit_test(a_shock_wave_is_drawn_as_far_out_as_it_kills),
        cmocka_unit_test(
            the_hill_and_the_rabbit_show_over_buildings_and_the_next_hill_only_at_the_last),
        cmocka_unit_test(the_safe_fields_wall_shows_from_inside_and_outside),
        cmocka_unit_test(players_have_hues_of_their_own_only_where_all_are_foes),
        cmocka_unit_test(a_cockpit_rises_nose_up_falls_nose_down_and_is_jolted_on_landing),
        cmocka_unit_test(a_cockpit_is_never_between_two_teleporters),
        cmocka_unit_test(one_who_is_out_sees_its_wreck_and_then_the_others_even_on_a_roof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
