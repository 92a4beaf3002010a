// The arena's geometry, and how tanks and missiles move through it.
#include "base/random.h"
#include "rules/missile.h"
#include "support/check.h"
#include "support/stock.h"

#define assert_at(point, east, north)                                                              \
    assert_true(vec_distance((point), (Vec2){(east), (north)}) < 0.02f)

static Arena arena;

static void arena_with_wall(float length_m, float width_m, float turn_deg) {
    arena_init(&arena, 400);
    arena_add(&arena, (Obstacle){.kind = OBSTACLE_WALL,
                                 .length_m = length_m,
                                 .width_m = width_m,
                                 .height_m = 3,
                                 .turn_deg = turn_deg});
}

static Vec2 any_point(Random *random) {
    const float x = random_between(random, -.5f, .5f), y = random_between(random, -.5f, .5f);
    return vec_scale((Vec2){x, y}, arena.size_m);
}

// Thin, turned and overlapping: full of sharp wedges and narrow gaps.
static void arena_jumble(Random *random) {
    arena_init(&arena, 200);
    for (int i = 0; i < 70; i++) {
        Obstacle obstacle = {
            .kind = (ObstacleKind)(i % OBSTACLE_KINDS), .at = any_point(random), .height_m = 3};
        obstacle.length_m = random_between(random, 1, 40);
        obstacle.width_m = random_between(random, 1, 6);
        obstacle.turn_deg = random_between(random, 0, 360);
        arena_add(&arena, obstacle);
    }
}

static Pose any_free_pose(Random *random) {
    Pose pose = {.heading_rad = random_between(random, -PI, PI)};
    do
        pose.at = any_point(random);
    while (!arena_fits(&arena, pose.at, TANK_RADIUS_M));
    return pose;
}

// The slow, plain way, which shares nothing with the code under test.
static bool inside_something(Vec2 point, float depth_m) {
    for (const Obstacle *it = arena.obstacles; it < arena.obstacles + arena.obstacle_count; it++) {
        bool inside = true;
        for (int i = 0; inside && i < it->corner_count; i++) {
            const Vec2 side = vec_sub(it->corners[(i + 1) % it->corner_count], it->corners[i]);
            inside = vec_cross(vec_unit(side), vec_sub(point, it->corners[i])) > depth_m;
        }
        if (inside)
            return true;
    }
    return fmaxf(fabsf(point.x), fabsf(point.y)) > arena.size_m / 2 + depth_m;
}

static void drive(Tank *tank, TankCommand command, const Rules *rules, float time_s) {
    for (long tick = lroundf(time_s / TICK_S); tick > 0; tick--)
        tank_drive(tank, command, rules, &arena);
}

TEST(a_cast_stops_at_the_first_face_or_at_the_force_field) {
    arena_with_wall(40, 4, 90);
    Contact contact = arena_cast(&arena, (Vec2){-50, 10}, (Vec2){500, 10});
    assert_int_equal(contact.surface, SURFACE_OBSTACLE);
    assert_at(contact.at, -2, 10);
    assert_at(contact.normal, -1, 0);
    contact = arena_cast(&arena, (Vec2){-50, 21}, (Vec2){500, 21});
    assert_int_equal(contact.surface, SURFACE_FIELD);
    assert_at(contact.at, 200, 21);
    assert_true(arena_sees(&arena, (Vec2){-50, 10}, (Vec2){-3, 10}));
}

TEST(a_turned_wall_stands_where_it_was_turned_to) {
    arena_with_wall(40, 2, 45);
    assert_false(arena_fits(&arena, (Vec2){12, 12}, 0.1f));
    assert_true(arena_fits(&arena, (Vec2){12, -12}, 15));
    assert_true(arena_fits(&arena, (Vec2){15, 0}, 9));
    assert_at(arena_cast(&arena, (Vec2){30, 0}, (Vec2){-30, 0}).normal, 0.707f, -0.707f);
}

TEST(a_cast_agrees_with_walking_the_path) {
    Random random = {1};
    for (int i = 0; i < 600; i++) {
        if (i % 50 == 0)
            arena_jumble(&random);
        const Vec2 from = any_free_pose(&random).at, to = vec_scale(any_point(&random), 1.2f);
        const Contact contact = arena_cast(&arena, from, to);
        const int steps = 1 + (int)(4 * vec_distance(from, contact.at));
        for (int step = 0; step <= steps; step++)
            assert_false(
                inside_something(vec_mix(from, contact.at, (float)step / (float)steps), .01f));
        if (contact.surface == SURFACE_NONE)
            assert_at(contact.at, to.x, to.y);
        else
            assert_true(inside_something(contact.at, -.01f) &&
                        vec_dot(contact.normal, vec_sub(to, from)) < 0);
    }
}

TEST(a_tank_slides_along_a_wall_with_a_bump) {
    arena_with_wall(300, 4, 0);
    const Rules rules = stock_rules("classic");
    Tank tank = {.pose = {{-100, -10}, RADIANS(30)}};
    drive(&tank, (TankCommand){.throttle = 1}, &rules, 5);
    assert_int_equal(tank_drive(&tank, (TankCommand){.throttle = 1}, &rules, &arena).surface,
                     SURFACE_OBSTACLE);
    assert_float_equal(tank.pose.at.y, -2 - TANK_RADIUS_M, 0.01f);
    assert_true(tank.pose.at.x > -50);
}

TEST(the_fastest_tank_never_tunnels_or_ends_inside_anything) {
    Rules rules = stock_rules("classic");
    rules.tanks[TANK_RUNNER].speed_mps = 60; // the most that a rule set may ask for
    const Rules speeds[] = {rules_fast(stock_rules("classic")), rules_fast(rules)};
    Random random = {2};
    for (int run = 0; run < 60; run++) {
        arena_jumble(&random);
        Tank tank = {.kind = TANK_RUNNER, .pose = any_free_pose(&random)};
        for (int tick = 0; tick < 500; tick++) {
            const Vec2 before = tank.pose.at;
            const TankCommand command = {tick / 100 % 2 ? -1.0f : 1.0f,
                                         random_between(&random, -.6f, 1)};
            tank_drive(&tank, command, &speeds[run % 2], &arena);
            assert_true(arena_fits(&arena, tank.pose.at, TANK_RADIUS_M - 0.01f));
            assert_true(arena_sees(&arena, before, tank.pose.at));
        }
    }
}

TEST(a_tank_driven_into_a_wedge_backs_out_of_it) {
    const Rules paces[] = {stock_rules("classic"), rules_fast(stock_rules("classic"))};
    for (int half_deg = 4; half_deg < 60; half_deg++) {
        const Rules *rules = &paces[half_deg % 2];
        arena_with_wall(150, 2, (float)half_deg);
        arena_add(&arena, (Obstacle){.length_m = 150, .width_m = 2, .turn_deg = (float)-half_deg});
        Tank tank = {.kind = TANK_RUNNER, .pose.at = {-90, 0.5f}};
        drive(&tank, (TankCommand){.throttle = 1}, rules, 8);
        assert_true(tank.pose.at.x < 0 && arena_fits(&arena, tank.pose.at, TANK_RADIUS_M - 0.01f));
        const float stopped_m = tank.pose.at.x;
        drive(&tank, (TankCommand){.throttle = -1}, rules, 3);
        assert_true(tank.pose.at.x < stopped_m - 20);
    }
}

TEST(tracks_give_the_speed_and_turn_of_the_rules) {
    arena_init(&arena, 400);
    const Rules rules = stock_rules("classic");
    Tank tank = {.kind = TANK_SUPER, .left = 1, .right = 1};
    drive(&tank, (TankCommand){.throttle = 1}, &rules, 1);
    assert_at(tank.pose.at, rules.tanks[TANK_SUPER].speed_mps, 0);
    tank = (Tank){.kind = TANK_SUPER, .left = 1, .right = -1};
    drive(&tank, (TankCommand){.turn = 1}, &rules, 1);
    assert_at(tank.pose.at, 0, 0);
    assert_float_equal(tank.pose.heading_rad, -RADIANS(rules.tanks[TANK_SUPER].turn_dps), 0.001f);
}

TEST(each_step_of_handicap_takes_8_percent_of_speed_and_adds_20_to_the_reload) {
    const Rules rules = stock_rules("classic");
    const Tank tank = {.handicap = 5};
    assert_float_equal(tank_top_speed_mps(&tank, &rules), .6f * rules.tanks[0].speed_mps, 0.001f);
    assert_float_equal(tank_reload_s(&tank, &rules, false), 20, 0.001f);
}

TEST(a_missile_meets_the_turned_rectangle_of_a_hull) {
    Random random = {3};
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        const Pose pose = {{0, 0}, random_between(&random, -PI, PI)};
        arena_with_wall(TANK_LENGTH_M, TANK_WIDTH_M, pose.heading_rad / RADIANS(1));
        const Vec2 from = vec_scale(any_point(&random), .05f),
                   to = vec_scale(any_point(&random), .05f);
        assert_int_equal(tank_crossed(pose, from, to), !arena_sees(&arena, from, to));
        hits += tank_crossed(pose, from, to);
    }
    assert_in_range(hits, 400, 1600);
}

TEST(both_kinds_of_missile_have_one_range_and_the_plain_one_flies_10_s) {
    arena_init(&arena, 4000);
    const Rules rules = stock_rules("classic");
    int ticks[2] = {0};
    for (int guided = 0; guided < 2; guided++) {
        Missile missile = {.guided = guided, .left_m = rules_range_m(&rules)};
        for (; missile.left_m > 0; ticks[guided]++)
            missile_fly(&missile, &rules, &arena);
        assert_float_equal(missile.pose.at.x, rules_range_m(&rules), 0.1f);
    }
    assert_in_range(ticks[false] * TICK_MS, 10000, 10000 + TICK_MS);
    assert_true(ticks[true] > ticks[false]);
}

TEST(a_ricochet_leaves_at_the_angle_that_it_came_and_a_guided_missile_has_none) {
    arena_with_wall(300, 4, 0);
    const Rules rules = stock_rules("arcade");
    for (int guided = 0; guided < 2; guided++) {
        Missile missile = {.guided = guided, .pose = {{0, -20}, RADIANS(30)}, .left_m = 300};
        while (missile_fly(&missile, &rules, &arena).surface == SURFACE_NONE)
            assert_true(missile.left_m > 0);
        assert_int_equal(missile.left_m == 0, guided);
        assert_float_equal(missile.pose.heading_rad, RADIANS(guided ? 30.0f : -30.0f), 0.001f);
    }
}

TEST(a_fast_missile_bounces_as_often_as_allowed_and_never_gets_inside_anything) {
    Rules rules = rules_fast(stock_rules("classic"));
    Random random = {4};
    for (int i = 0; i < 1500; i++) {
        if (i % 100 == 0)
            arena_jumble(&random);
        rules.ricochets = i % 11;
        Missile missile = {.pose = any_free_pose(&random), .left_m = 1e6f};
        int contacts = 0;
        while (missile.left_m > 0) {
            contacts += missile_fly(&missile, &rules, &arena).surface != SURFACE_NONE;
            for (int part = 1; part <= 8; part++)
                assert_false(inside_something(
                    vec_mix(missile.before.at, missile.pose.at, (float)part / 8), 0.02f));
        }
        assert_int_equal(contacts, rules.ricochets + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cast_stops_at_the_first_face_or_at_the_force_field),
        cmocka_unit_test(a_turned_wall_stands_where_it_was_turned_to),
        cmocka_unit_test(a_cast_agrees_with_walking_the_path),
        cmocka_unit_test(a_tank_slides_along_a_wall_with_a_bump),
        cmocka_unit_test(the_fastest_tank_never_tunnels_or_ends_inside_anything),
        cmocka_unit_test(a_tank_driven_into_a_wedge_backs_out_of_it),
        cmocka_unit_test(tracks_give_the_speed_and_turn_of_the_rules),
        cmocka_unit_test(each_step_of_handicap_takes_8_percent_of_speed_and_adds_20_to_the_reload),
        cmocka_unit_test(a_missile_meets_the_turned_rectangle_of_a_hull),
        cmocka_unit_test(both_kinds_of_missile_have_one_range_and_the_plain_one_flies_10_s),
        cmocka_unit_test(a_ricochet_leaves_at_the_angle_that_it_came_and_a_guided_missile_has_none),
        cmocka_unit_test(a_fast_missile_bounces_as_often_as_allowed_and_never_gets_inside_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
