// Tanks, missiles and spawning as the manual page tells of them, played by real peers.
#include "rules/spawn.h"
#include "support/skirmish.h"

#include "support/stock.h"
#include <stdlib.h>

static const Vec2 middle = {0, 0};

static void add_wall(Skirmish *skirmish, float x_m, float thickness_m) {
    arena_add(&skirmish->game.arena, (Obstacle){.kind = OBSTACLE_WALL,
                                                .at = {x_m, 0},
                                                .length_m = thickness_m,
                                                .width_m = 60,
                                                .height_m = 6});
}

static void assert_worth(Skirmish *skirmish, TankKind kind, int points) {
    Fighter *killer = skirmish_enter(skirmish, TEAM_GREEN, TANK_SUPER);
    Fighter *victim = skirmish_enter(skirmish, TEAM_GREEN, kind);
    fighter_destroys(killer, victim);
    assert_int_equal(killer->self->score, points);
    assert_int_equal(victim->self->score, -points);
    assert_int_equal(fighter_sees(victim, killer)->score, points);
    assert_int_equal(fighter_sees(killer, victim)->score, -points);
}

TEST(a_regular_tank_earns_its_killer_50_points_and_costs_its_driver_as_many) {
    assert_worth(*state, TANK_REGULAR, 50);
}

TEST(a_super_tank_earns_its_killer_75_points_and_costs_its_driver_as_many) {
    assert_worth(*state, TANK_SUPER, 75);
}

TEST(a_stealth_tank_earns_its_killer_100_points_and_costs_its_driver_as_many) {
    assert_worth(*state, TANK_STEALTH, 100);
}

TEST(a_runner_earns_its_killer_125_points_and_costs_its_driver_as_many) {
    assert_worth(*state, TANK_RUNNER, 125);
}

// Both measure a quarter of a second, once the tracks are up to speed.
static float top_speed_mps(Fighter *fighter) {
    fighter->drive = (TankCommand){.throttle = 1};
    skirmish_run(fighter->skirmish, 1000);
    const Vec2 from = fighter->self->tank.pose.at;
    skirmish_run(fighter->skirmish, 240);
    fighter->drive = (TankCommand){0};
    return vec_distance(from, fighter->self->tank.pose.at) / 0.24f;
}

static float top_turn_rad(Fighter *fighter) {
    fighter->drive = (TankCommand){.turn = -1};
    skirmish_run(fighter->skirmish, 2000);
    const float from_rad = fighter->self->tank.pose.heading_rad;
    skirmish_run(fighter->skirmish, 240);
    fighter->drive = (TankCommand){0};
    return angle_wrap(fighter->self->tank.pose.heading_rad - from_rad);
}

TEST(a_runner_outdoes_a_super_tank_which_outdoes_a_regular_one_which_equals_a_stealth_tank) {
    float speeds[TANK_KINDS], turns[TANK_KINDS];
    for (unsigned kind = 0; kind < TANK_KINDS; kind++) {
        Fighter *fighter = skirmish_enter(*state, TEAM_GREEN, kind);
        speeds[kind] = top_speed_mps(fighter);
        turns[kind] = top_turn_rad(fighter);
    }
    assert_true(speeds[TANK_RUNNER] > speeds[TANK_SUPER] + 1);
    assert_true(speeds[TANK_SUPER] > speeds[TANK_REGULAR] + 1);
    assert_about(speeds[TANK_STEALTH], speeds[TANK_REGULAR], 0.01);
    assert_true(turns[TANK_RUNNER] > turns[TANK_SUPER] * 1.1f);
    assert_true(turns[TANK_SUPER] > turns[TANK_REGULAR] * 1.1f);
    assert_about(turns[TANK_STEALTH], turns[TANK_REGULAR], 0.001);
}

TEST(steering_beyond_the_circle_adds_no_speed) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    const float top_mps = top_speed_mps(ada);
    ada->drive.throttle = 5;
    skirmish_run(*state, 2000);
    assert_about(vec_distance(ada->self->before.at, ada->self->tank.pose.at) / TICK_S, top_mps,
                 0.1);
}

typedef struct {
    int flight_ms, reload_ms;
    Vec2 end;
} Shot;

// Fires from the middle, and keeps the trigger pulled until that fires again.
static Shot time_shot(Fighter *fighter, Action action) {
    fighter_place(fighter, middle);
    skirmish_run(fighter->skirmish, 20000);
    fighter_command(fighter, (Command){.actions = action});
    const int fired = fighter->seen.count[EVENT_FIRE];
    Shot shot = {0};
    while (fighter->seen.count[EVENT_FIRE] == fired && shot.reload_ms < 60000) {
        shot.reload_ms += TICK_MS;
        if (fighter->world->missile_count > 0) {
            shot.flight_ms = shot.reload_ms;
            shot.end = fighter->world->missiles[0].pose.at;
        }
        fighter_command(fighter, (Command){.actions = ACTION_FIRE});
    }
    return shot;
}

TEST(a_missile_flies_straight_for_10_s_which_is_also_the_time_to_reload) {
    const Shot shot = time_shot(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR), ACTION_FIRE);
    assert_about(shot.flight_ms, 10000, TICK_MS);
    assert_int_equal(shot.reload_ms, 10000);
    assert_about(shot.end.y, 0, 0.01);
}

TEST(reloading_takes_10_s_even_when_the_missile_ends_early) {
    add_wall(*state, 30, 3);
    const Shot shot = time_shot(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR), ACTION_FIRE);
    assert_true(shot.flight_ms < 1000);
    assert_int_equal(shot.reload_ms, 10000);
}

TEST(a_guided_missile_is_slower_has_the_same_range_and_takes_longer_to_reload) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    const Shot plain = time_shot(ada, ACTION_FIRE), guided = time_shot(ada, ACTION_GUIDED);
    assert_true(guided.flight_ms > plain.flight_ms + 1000);
    assert_about(guided.end.x, plain.end.x, 1.5);
    assert_true(guided.reload_ms > plain.reload_ms + 1000);
}

// How far a guided missile turns to the right in a second, or 0 if none was fired.
static float guidance_rad(Skirmish *skirmish, TankKind kind) {
    Fighter *fighter = skirmish_enter(skirmish, TEAM_GREEN, kind);
    fighter_do(fighter, ACTION_GUIDED);
    fighter->drive.turn = 1;
    skirmish_run(skirmish, 1000);
    fighter->drive.turn = 0;
    const Missile *missile = world_guided_missile(fighter->world);
    return missile ? -missile->pose.heading_rad : 0;
}

TEST(the_regular_tank_has_the_most_agile_guided_missile_and_the_stealth_tank_a_lesser_one) {
    const float regular = guidance_rad(*state, TANK_REGULAR);
    const float super = guidance_rad(*state, TANK_SUPER);
    const float stealth = guidance_rad(*state, TANK_STEALTH);
    assert_true(super > 0 && regular > super * 1.1f);
    assert_true(stealth > 0 && regular > stealth * 1.1f);
}

TEST(a_runner_has_no_guided_missile_and_is_told_so) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_RUNNER);
    fighter_do(ada, ACTION_GUIDED);
    assert_int_equal(ada->seen.count[EVENT_FIRE], 0);
    assert_refusal(ada, REFUSAL_NO_GUIDED_MISSILE);
}

TEST(a_tank_stands_still_while_it_guides_and_drives_again_once_the_missile_has_ended) {
    add_wall(*state, 120, 3);
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    ada->drive.throttle = 1;
    skirmish_run(*state, 1000);
    const Vec2 at = ada->self->tank.pose.at;
    fighter_do(ada, ACTION_GUIDED);
    skirmish_run(*state, 2000);
    assert_about(vec_distance(at, ada->self->tank.pose.at), 0, 0);
    skirmish_run(*state, 2000);
    assert_false(ada->self->guiding);
    assert_true(vec_distance(at, ada->self->tank.pose.at) > 5);
}

TEST(after_an_abort_the_missile_flies_straight_on_every_screen_and_the_tank_drives) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    fighter_do(ada, ACTION_GUIDED);
    ada->drive = (TankCommand){.throttle = 1, .turn = 0.5f};
    skirmish_run(*state, 1000);
    fighter_do(ada, ACTION_GUIDED);
    const Missile *mine = &ada->world->missiles[0], *theirs = &bob->world->missiles[0];
    const float heading_rad = mine->pose.heading_rad;
    skirmish_run(*state, 3000);
    assert_int_equal(ada->world->missile_count, 1);
    assert_about(mine->pose.heading_rad, heading_rad, 0);
    assert_about(vec_distance(mine->pose.at, theirs->pose.at), 0, 1);
    assert_true(vec_length(ada->self->tank.pose.at) > 10);
}

TEST(a_guided_missile_is_steered_into_a_tank_that_was_not_in_line) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    fighter_place(bob, (Vec2){60, 150});
    fighter_do(ada, ACTION_GUIDED);
    for (const Missile *missile = NULL; (missile = world_guided_missile(ada->world));) {
        const float wanted_rad = vec_angle(vec_sub(bob->self->tank.pose.at, missile->pose.at));
        ada->drive.turn = -4 * angle_wrap(wanted_rad - missile->pose.heading_rad);
        skirmish_run(*state, TICK_MS);
    }
    assert_int_equal(ada->self->score, 50);
    assert_int_equal(bob->seen.last[EVENT_KILL].weapon, WEAPON_GUIDED);
}

TEST(a_missile_outlives_its_owner_and_still_scores) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_RUNNER);
    Fighter *eve = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    fighter_place(bob, (Vec2){300, 0});
    fighter_do(ada, ACTION_FIRE);
    fighter_destroys(eve, ada);
    skirmish_run(*state, 5000);
    assert_int_equal(ada->self->score, 125 - 50);
}

TEST(a_missile_ends_in_the_first_tank_that_it_meets) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *eve = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(bob, middle);
    fighter_place(eve, (Vec2){30, 0});
    fighter_destroys(ada, bob);
    skirmish_run(*state, 2000);
    assert_true(eve->self->alive);
}

TEST(a_barrel_poked_through_a_wall_shoots_nothing_behind_it) {
    add_wall(*state, 0, 0.2f);
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, (Vec2){-TANK_RADIUS_M - 0.11f, 0});
    bob->drive.turn = 1; // so that its corners sweep through the wall
    for (int shot = 0; shot < 12; shot++) {
        fighter_place(ada, ada->self->tank.pose.at);
        fighter_place(bob, (Vec2){TANK_RADIUS_M + 0.11f, 0});
        skirmish_run(*state, 100 * shot);
        fighter_do(ada, ACTION_FIRE);
        assert_true(bob->self->alive);
    }
    assert_int_equal(bob->seen.count[EVENT_IMPACT], 12);
}

TEST(fast_speeds_tanks_missiles_and_the_reload_by_a_factor_of_6_and_keeps_the_range) {
    Skirmish *skirmish = *state;
    const Rules usual = skirmish->game.rules;
    skirmish->game.spec.fast = true;
    Fighter *ada = skirmish_enter(skirmish, TEAM_GREEN, TANK_REGULAR);
    assert_about(top_speed_mps(ada), 6 * usual.tanks[TANK_REGULAR].speed_mps, 0.1);
    const Shot shot = time_shot(ada, ACTION_FIRE);
    assert_about(shot.flight_ms * 6, 10000, 6 * TICK_MS);
    assert_about(shot.reload_ms * 6, 10000, 6 * TICK_MS);
    assert_about(shot.end.x, rules_range_m(&usual), 8);
}

TEST(a_fast_missile_tunnels_through_no_tank_and_no_wall) {
    Skirmish *skirmish = *state;
    skirmish->game.spec.fast = true;
    add_wall(skirmish, 0, 0.2f);
    Fighter *ada = skirmish_enter(skirmish, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(skirmish, TEAM_GREEN, TANK_RUNNER);
    for (int step = 0; step < 16; step++) { // every way that a tick's path can straddle them
        fighter_place(ada, (Vec2){-100 - (float)step / 2, 0});
        fighter_place(bob, (Vec2){4, 0});
        fighter_do(ada, ACTION_FIRE);
        assert_true(bob->self->alive);
        fighter_place(ada, ada->self->tank.pose.at);
        fighter_place(bob, (Vec2){-80, 0});
        bob->drive.throttle = -1;
        fighter_do(ada, ACTION_FIRE);
        bob->drive.throttle = 0;
        assert_false(bob->self->alive);
    }
}

TEST(a_stealth_tank_is_off_the_radar_and_the_other_three_are_on_it) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    for (unsigned kind = 0; kind < TANK_KINDS; kind++) {
        const Player *other = fighter_sees(ada, skirmish_enter(*state, TEAM_GREEN, kind));
        assert_int_equal(world_radar_shows(ada->world, middle, other), kind != TANK_STEALTH);
    }
}

TEST(a_radar_of_limited_range_shows_nothing_beyond_it) {
    ((Skirmish *)*state)->game.rules.radar_range_m = 200;
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(bob, (Vec2){199, 0});
    assert_true(world_radar_shows(ada->world, middle, fighter_sees(ada, bob)));
    fighter_place(bob, (Vec2){201, 0});
    assert_false(world_radar_shows(ada->world, middle, fighter_sees(ada, bob)));
}

static const Player *identified(const Fighter *fighter) {
    return world_identify(fighter->world, fighter->self->tank.pose, fighter->self->id);
}

TEST(the_nearest_tank_under_the_cross_is_identified_at_any_range_unless_it_is_hidden) {
    add_wall(*state, 900, 3);
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_STEALTH);
    Fighter *eve = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, (Vec2){-900, 0});
    fighter_place(bob, (Vec2){880, 0});
    assert_ptr_equal(identified(ada), fighter_sees(ada, bob));
    fighter_place(eve, (Vec2){-850, 2});
    assert_ptr_equal(identified(ada), fighter_sees(ada, eve));
    fighter_place(eve, (Vec2){-850, 6});
    fighter_place(bob, (Vec2){920, 0});
    assert_null(identified(ada));
    fighter_place(eve, (Vec2){-950, 0});
    assert_null(identified(ada));
}

TEST(a_destroyed_tank_spawns_when_asked_and_3_s_later_at_the_earliest) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    fighter_place(bob, (Vec2){100, 0});
    fighter_do(ada, ACTION_FIRE);
    for (int tick = 0; tick < 500 && bob->self->alive; tick++)
        skirmish_run(*state, TICK_MS);
    int waited_ms = 0;
    for (; !bob->self->alive && waited_ms < 9000; waited_ms += TICK_MS)
        fighter_command(bob, (Command){.actions = ACTION_SPAWN});
    assert_int_equal(waited_ms, 3000);
    fighter_destroys(bob, ada);
    skirmish_run(*state, 9000);
    assert_false(ada->self->alive);
}

TEST(a_tank_never_spawns_on_a_missile) {
    World *world = allocate(1, sizeof *world);
    world_copy(world, peer_world(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR)->peer));
    Random random = {1};
    for (world->missile_count = 0; world->missile_count < 100; world->missile_count++) {
        Pose *pose = &world->missiles[world->missile_count].pose;
        pose->at.x = random_between(&random, -200, 200);
        pose->at.y = random_between(&random, -200, 200);
    }
    for (int spawn = 0; spawn < 500; spawn++) {
        const Vec2 place = spawn_choose(world, &random).at;
        for (int i = 0; i < world->missile_count; i++)
            assert_true(vec_distance(place, world->missiles[i].pose.at) > TANK_LENGTH_M);
    }
    free(world);
}

TEST(a_tank_spawns_far_from_enemies_and_never_inside_anything) {
    Skirmish *skirmish = *state;
    stock_arena(&skirmish->game.arena, "city");
    Fighter *ada = skirmish_join(skirmish, (PeerConfig){.team = TEAM_GREEN});
    fighter_do(ada, ACTION_SPAWN);
    for (int i = 1; i < SKIRMISH_MAX_FIGHTERS; i++) {
        Fighter *next = skirmish_join(skirmish, (PeerConfig){.team = TEAM_GREEN});
        fighter_do(next, ACTION_SPAWN);
        const Vec2 at = next->self->tank.pose.at;
        assert_true(next->self->alive && arena_fits(next->world->arena, at, TANK_RADIUS_M));
        const float least_m = skirmish->game.arena.size_m / (i == 1 ? 2.5f : 10);
        for (int other = 0; other < i; other++)
            assert_true(vec_distance(at, skirmish->fighters[other]->self->tank.pose.at) > least_m);
    }
}

static float apart_m(const Fighter *a, const Fighter *b) {
    return vec_distance(a->self->tank.pose.at, b->self->tank.pose.at);
}

TEST(tanks_on_one_spot_come_apart_by_themselves) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    place_tank(ada->peer, middle);
    fighter_place(bob, middle);
    skirmish_run(*state, 4000);
    assert_true(apart_m(ada, bob) > TANK_LENGTH_M - 0.5f);
}

TEST(a_tank_bumps_into_another_can_neither_pass_nor_shove_it_and_backs_away) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_RUNNER);
    Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, (Vec2){-40, 0});
    fighter_place(bob, middle);
    ada->drive.throttle = 1;
    for (int tick = 0; tick < 250; tick++) {
        skirmish_run(*state, TICK_MS);
        assert_true(apart_m(ada, bob) > TANK_LENGTH_M);
    }
    assert_int_equal(ada->seen.count[EVENT_BUMP], 1);
    assert_about(vec_length(bob->self->tank.pose.at), 0, 0.5);
    ada->drive.throttle = -1;
    skirmish_run(*state, 3000);
    assert_true(apart_m(ada, bob) > 30);
}

TEST(an_obstacle_and_the_force_field_each_stop_a_tank_with_one_bump) {
    add_wall(*state, 30, 3);
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_place(ada, middle);
    ada->drive.throttle = 1;
    skirmish_run(*state, 5000);
    assert_int_equal(ada->seen.count[EVENT_BUMP], 1);
    assert_int_equal(ada->seen.last[EVENT_BUMP].surface, SURFACE_OBSTACLE);
    fighter_place(ada, (Vec2){970, 0});
    skirmish_run(*state, 5000);
    assert_int_equal(ada->seen.count[EVENT_BUMP], 2);
    assert_int_equal(ada->seen.last[EVENT_BUMP].surface, SURFACE_FIELD);
    assert_about(ada->self->tank.pose.at.x, 1000 - TANK_RADIUS_M, 0.01);
}

TEST(a_handicap_slows_its_player_and_is_seen_by_all) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_join(*state, (PeerConfig){.team = TEAM_GREEN, .handicap = 5});
    fighter_place(bob, middle);
    assert_about(top_speed_mps(bob) / top_speed_mps(ada), 0.6, 0.01);
    assert_int_equal(time_shot(bob, ACTION_FIRE).reload_ms, 20000);
    assert_int_equal(fighter_sees(ada, bob)->tank.handicap, 5);
}

TEST(a_viewer_is_faster_than_the_fastest_tank) {
    const float runner_mps = top_speed_mps(skirmish_enter(*state, TEAM_GREEN, TANK_RUNNER));
    Fighter *viewer = skirmish_join(*state, (PeerConfig){.viewer = true});
    assert_true(top_speed_mps(viewer) > runner_mps * 1.5f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_regular_tank_earns_its_killer_50_points_and_costs_its_driver_as_many),
        SKIRMISH_TEST(a_super_tank_earns_its_killer_75_points_and_costs_its_driver_as_many),
        SKIRMISH_TEST(a_stealth_tank_earns_its_killer_100_points_and_costs_its_driver_as_many),
        SKIRMISH_TEST(a_runner_earns_its_killer_125_points_and_costs_its_driver_as_many),
        SKIRMISH_TEST(
            a_runner_outdoes_a_super_tank_which_outdoes_a_regular_one_which_equals_a_stealth_tank),
        SKIRMISH_TEST(steering_beyond_the_circle_adds_no_speed),
        SKIRMISH_TEST(a_missile_flies_straight_for_10_s_which_is_also_the_time_to_reload),
        SKIRMISH_TEST(reloading_takes_10_s_even_when_the_missile_ends_early),
        SKIRMISH_TEST(a_guided_missile_is_slower_has_the_same_range_and_takes_longer_to_reload),
        SKIRMISH_TEST(
            the_regular_tank_has_the_most_agile_guided_missile_and_the_stealth_tank_a_lesser_one),
        SKIRMISH_TEST(a_runner_has_no_guided_missile_and_is_told_so),
        SKIRMISH_TEST(
            a_tank_stands_still_while_it_guides_and_drives_again_once_the_missile_has_ended),
        SKIRMISH_TEST(
            after_an_abort_the_missile_flies_straight_on_every_screen_and_the_tank_drives),
        SKIRMISH_TEST(a_guided_missile_is_steered_into_a_tank_that_was_not_in_line),
        SKIRMISH_TEST(a_missile_outlives_its_owner_and_still_scores),
        SKIRMISH_TEST(a_missile_ends_in_the_first_tank_that_it_meets),
        SKIRMISH_TEST(a_barrel_poked_through_a_wall_shoots_nothing_behind_it),
        SKIRMISH_TEST(
            fast_speeds_tanks_missiles_and_the_reload_by_a_factor_of_6_and_keeps_the_range),
        SKIRMISH_TEST(a_fast_missile_tunnels_through_no_tank_and_no_wall),
        SKIRMISH_TEST(a_stealth_tank_is_off_the_radar_and_the_other_three_are_on_it),
        SKIRMISH_TEST(a_radar_of_limited_range_shows_nothing_beyond_it),
        SKIRMISH_TEST(
            the_nearest_tank_under_the_cross_is_identified_at_any_range_unless_it_is_hidden),
        SKIRMISH_TEST(a_destroyed_tank_spawns_when_asked_and_3_s_later_at_the_earliest),
        SKIRMISH_TEST(a_tank_never_spawns_on_a_missile),
        SKIRMISH_TEST(a_tank_spawns_far_from_enemies_and_never_inside_anything),
        SKIRMISH_TEST(tanks_on_one_spot_come_apart_by_themselves),
        SKIRMISH_TEST(a_tank_bumps_into_another_can_neither_pass_nor_shove_it_and_backs_away),
        SKIRMISH_TEST(an_obstacle_and_the_force_field_each_stop_a_tank_with_one_bump),
        SKIRMISH_TEST(a_handicap_slows_its_player_and_is_seen_by_all),
        SKIRMISH_TEST(a_viewer_is_faster_than_the_fastest_tank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
