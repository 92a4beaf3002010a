// Jumps, roofs, teleporters and the kinds of ground, by the numbers of docs/protocol.md.
#include "rules/missile.h"
#include "support/skirmish.h"

static const TankCommand ahead = {.throttle = 1};

static Game *game_of(void **state) {
    Game *game = &((Skirmish *)*state)->game;
    game->rules.jump_height_m = 9;
    game->rules.jump_time_s = 1.5f;
    return game;
}

static void drive(Tank *tank, TankCommand command, const Game *game, float time_s) {
    for (int tick = 0; tick < lroundf(time_s / TICK_S); tick++)
        tank_drive(tank, command, &game->rules, &game->arena);
}

static void add_obstacle(Game *game, ObstacleKind kind, float height_m) {
    arena_add(&game->arena, (Obstacle){kind, {30, 0}, 40, 40, .height_m = height_m});
}

static Missile flown(Missile missile, const Game *game, float distance_m) {
    for (missile.left_m = distance_m; missile.left_m > 0;)
        missile_fly(&missile, &game->rules, &game->arena);
    return missile;
}

TEST(a_jump_is_as_high_and_as_long_as_the_rules_say) {
    const Game *game = game_of(state);
    Tank tank = {0};
    tank_jump(&tank, &game->rules);
    float top_m = 0, time_s = 0;
    for (int tick = 1; tank_in_air(&tank) && tick < 500; tick++) {
        drive(&tank, (TankCommand){0}, game, TICK_S);
        top_m = fmaxf(top_m, tank.z_m);
        time_s = (float)tick * TICK_S;
    }
    assert_about(top_m, 9, 0.01);
    assert_about(time_s, 1.5, 0.021);
    assert_true(tank.z_m == 0);
}

TEST(a_tank_lands_on_a_low_roof_and_falls_off_its_far_edge) {
    Game *game = game_of(state);
    add_obstacle(game, OBSTACLE_BLOCK, 6);
    Tank tank = {.left = 1, .right = 1};
    tank_jump(&tank, &game->rules);
    drive(&tank, ahead, game, 2);
    assert_true(tank.z_m == 6 && !tank_in_air(&tank));
    drive(&tank, ahead, game, 3);
    assert_true(tank.z_m == 0 && tank.pose.at.x > 50 + TANK_RADIUS_M);
}

TEST(neither_a_high_block_nor_a_low_pyramid_can_be_jumped_onto) {
    Game *game = game_of(state);
    for (int high = 0; high < 2; high++) {
        arena_init(&game->arena, 480);
        add_obstacle(game, high ? OBSTACLE_BLOCK : OBSTACLE_PYRAMID, high ? 9.5f : 3);
        Tank tank = {.left = 1, .right = 1};
        tank_jump(&tank, &game->rules);
        drive(&tank, ahead, game, 3);
        assert_about(tank.pose.at.x, 10 - TANK_RADIUS_M, 0.01);
        assert_true(tank.z_m == 0);
    }
}

TEST(a_tank_that_jumps_about_at_random_is_never_inside_anything) {
    Game *game = game_of(state);
    Random random = {16};
    arena_init(&game->arena, 200);
    for (int i = 0; i < 30; i++) {
        Obstacle obstacle = {
            .kind = (ObstacleKind)(i % OBSTACLE_KINDS), .length_m = 18, .width_m = 9};
        obstacle.at = vec_scale(vec_from_angle((float)i), random_between(&random, 25, 90));
        obstacle.height_m = random_between(&random, 3, 12);
        arena_add(&game->arena, obstacle);
    }
    Tank tank = {0};
    int on_roofs = 0;
    for (int step = 0; step < 20000; step++) {
        if (step % 100 == 0) // before it spends its time along the edge
            tank = (Tank){.pose.heading_rad = random_between(&random, -PI, PI)};
        if (!tank_in_air(&tank) && random_chance(&random, 0.2f))
            tank_jump(&tank, &game->rules);
        drive(&tank, (TankCommand){1, random_between(&random, -0.5f, 0.5f)}, game, 0.1f);
        const Vec2 at = tank.pose.at;
        assert_int_equal(
            arena_slide_at(&game->arena, at, at, TANK_RADIUS_M - 0.01f, tank.z_m).surface,
            SURFACE_NONE);
        on_roofs += tank.z_m > 0 && !tank_in_air(&tank);
    }
    assert_true(on_roofs > 100);
}

TEST(a_missile_passes_over_what_is_lower_than_it) {
    Game *game = game_of(state);
    add_obstacle(game, OBSTACLE_BLOCK, 6);
    assert_about(flown((Missile){.z_m = 3.7f}, game, 100).pose.at.x, 10, 0.01);
    assert_about(flown((Missile){.z_m = 3.9f}, game, 100).pose.at.x, 100, 0.01);
}

TEST(a_sinking_missile_skims_a_roof_and_then_the_ground) {
    Game *game = game_of(state);
    add_obstacle(game, OBSTACLE_BLOCK, 6);
    const Missile missile = {.pose.at = {20, 0}, .z_m = 6, .slope = -0.5f};
    assert_true(flown(missile, game, 25).z_m == 6);
    assert_true(flown(missile, game, 80).z_m == 0);
}

// The first looks west, and leads to the front of the second, which looks north.
static void add_teleporters(Game *game) {
    game->arena.teleporter_count = 2;
    game->arena.teleporters[0] = (Teleporter){{20, 0}, 20, 90, {2, FACE_NONE}};
    game->arena.teleporters[1] = (Teleporter){{300, 300}, 40, 0, {0, FACE_NONE}};
}

TEST(a_tank_comes_out_of_a_teleporter_as_far_across_and_at_the_same_slant) {
    Game *game = game_of(state);
    add_teleporters(game);
    Tank tank = {.pose = {{19.9f, 5}, RADIANS(10)}, .left = 1, .right = 1};
    const Contact contact = tank_drive(&tank, ahead, &game->rules, &game->arena);
    assert_int_equal(contact.surface, SURFACE_TELEPORTER);
    assert_about(contact.at.x, 20, 0.001);
    assert_about(tank.pose.at.x, 290, 0.1);
    assert_about(tank.pose.at.y, 300.5, 0.001);
    assert_about(tank.pose.heading_rad, RADIANS(100), 0.001);
}

TEST(a_teleporter_does_nothing_beside_it_above_it_or_by_a_dead_face) {
    Game *game = game_of(state);
    add_teleporters(game);
    const Pose starts[] = {{{19.9f, 10.5f}, 0}, {{19.9f, 0}, 0}, {{20.1f, 0}, PI}};
    for (int i = 0; i < COUNT(starts); i++) {
        Tank tank = {.pose = starts[i], .left = 1, .right = 1, .z_m = i == 1 ? 13 : 0};
        drive(&tank, ahead, game, 0.1f);
        assert_about(tank.pose.at.x, 20, 2);
    }
}

TEST(a_missile_flies_on_from_a_teleporter_and_crosses_nothing_between) {
    Game *game = game_of(state);
    add_teleporters(game);
    Missile missile = {.left_m = 100};
    while (missile.left_m > 0) {
        missile_fly(&missile, &game->rules, &game->arena);
        assert_true(vec_distance(missile.before.at, missile.pose.at) < 1.21f);
    }
    assert_about(missile.pose.at.x, 300, 0.01);
    assert_about(missile.pose.at.y, 380, 1.5);
}

TEST(each_kind_of_ground_has_its_speed_and_ice_is_slow_to_obey) {
    static const float speeds[GROUND_KINDS] = {1, 1.3f, 0.5f, 1.15f, 0.65f};
    Game *game = game_of(state);
    game->arena.patch_count = 2;
    game->arena.patches[0] = (Patch){GROUND_MUD, {0, 0}, 400, 400, 0}; // and covered
    for (unsigned kind = 0; kind < GROUND_KINDS; kind++) {
        game->arena.patches[1] = (Patch){kind, {0, 0}, 20, 300, 90};
        Tank tank = {.left = 1, .right = 1};
        drive(&tank, ahead, game, 2);
        assert_about(tank.pose.at.x, 32 * speeds[kind], 0.01);
        drive(&tank, (TankCommand){0}, game, 1.5f);
        assert_int_equal(tank.left > 0, kind == GROUND_ICE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_jump_is_as_high_and_as_long_as_the_rules_say),
        SKIRMISH_TEST(a_tank_lands_on_a_low_roof_and_falls_off_its_far_edge),
        SKIRMISH_TEST(neither_a_high_block_nor_a_low_pyramid_can_be_jumped_onto),
        SKIRMISH_TEST(a_tank_that_jumps_about_at_random_is_never_inside_anything),
        SKIRMISH_TEST(a_missile_passes_over_what_is_lower_than_it),
        SKIRMISH_TEST(a_sinking_missile_skims_a_roof_and_then_the_ground),
        SKIRMISH_TEST(a_tank_comes_out_of_a_teleporter_as_far_across_and_at_the_same_slant),
        SKIRMISH_TEST(a_teleporter_does_nothing_beside_it_above_it_or_by_a_dead_face),
        SKIRMISH_TEST(a_missile_flies_on_from_a_teleporter_and_crosses_nothing_between),
        SKIRMISH_TEST(each_kind_of_ground_has_its_speed_and_ice_is_slow_to_obey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
