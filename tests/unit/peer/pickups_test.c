// Pick-ups, jumps and a new tank's guard, as docs/modes.md tells of them, played by real peers.
#include "peer/inner/state.h"
#include "support/scenario.h"
#include "support/skirmish.h"
#include "support/stock.h"

static const Vec2 middle = {0, 0};

// Numbers of its own, so that tuning `party` changes nothing here.
static Rules test_rules(void) {
    static const char text[] =
        "bz-rules 1\nmode party\nmissile.speed 100\nmissile.life 3\nmissile.reload 2\n"
        "jump.height 9\njump.time 1.5\njump.rest 1\npickup.count 1\npickup.return 4\n"
        "rapid.time 10\nrapid.power 4\nlaser.time 10\nlaser.power 6\nlaser.reload 2\n"
        "shock.time 10\nshock.power 40\nshield.time 10\nshield.power 1\ncloak.time 10\n"
        "cloak.power 40\nspeed.time 10\nspeed.power 2\npierce.time 10\npierce.power 1\n"
        "spread.time 10\nspread.power 10\nhoming.time 10\nhoming.power 90\nbounce.time 10\n"
        "bounce.power 1\nwings.time 10\nwings.power 2\ntiny.time 10\ntiny.power 2\n"
        "ram.time 10\nram.power 1\n";
    const Rules base = stock_rules("classic");
    Rules rules;
    Error error;
    if (!rules_parse(&rules, &base, "test", (Bytes){(const uint8_t *)text, sizeof text - 1},
                     &error))
        fail_msg("%s", error.text);
    return rules;
}

typedef struct {
    Skirmish *skirmish;
    Fighter *ada, *bob;
} Duel;

// Ada stands in the middle with that pick-up, facing east.
static Duel duel(void **state, PickupKind kind, Vec2 bob_at) {
    Skirmish *skirmish = *state;
    skirmish->game.rules = test_rules();
    for (unsigned other = 0; other < PICKUP_KINDS; other++)
        skirmish->game.rules.pickups[other].time_s *= other == kind ? 1 : 0;
    Fighter *ada = skirmish_enter(skirmish, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_enter(skirmish, TEAM_GREEN, TANK_REGULAR);
    skirmish_run(skirmish, 300);
    if (kind != PICKUP_NONE)
        fighter_place(ada, ada->world->crates[0].at);
    assert_int_equal(fighter_sees(bob, ada)->tank.pickup, kind);
    fighter_place(ada, middle);
    fighter_place(bob, bob_at);
    return (Duel){skirmish, ada, bob};
}

static bool shot_kills(Duel it, Vec2 bob_at, int within_ms) {
    fighter_place(it.bob, bob_at);
    fighter_place(it.ada, middle);
    fighter_command(it.ada, (Command){.actions = ACTION_FIRE});
    skirmish_run(it.skirmish, within_ms);
    return !it.bob->self->alive;
}

static void add_wall(void **state, Vec2 at, float height_m) {
    Skirmish *skirmish = *state;
    arena_add(&skirmish->game.arena, (Obstacle){OBSTACLE_BLOCK, at, 12, 60, .height_m = height_m});
}

TEST(a_crate_is_gone_for_all_once_taken_and_comes_back_in_one_place) {
    const Duel it = duel(state, PICKUP_RAPID, (Vec2){0, 99});
    assert_int_equal(it.bob->seen.last[EVENT_PICKUP].player.id, it.ada->self->id);
    assert_int_equal(it.bob->seen.count[EVENT_PICKUP], 1);
    const Vec2 first = it.bob->world->crates[0].at;
    skirmish_run(it.skirmish, 2900);
    assert_int_equal(it.bob->world->crates[0].kind, PICKUP_NONE);
    const Fighter *late = skirmish_enter(it.skirmish, TEAM_GREEN, TANK_REGULAR);
    skirmish_run(it.skirmish, 500);
    assert_int_equal(late->world->crates[0].kind, PICKUP_RAPID);
    assert_true(vec_distance(late->world->crates[0].at, it.ada->world->crates[0].at) == 0);
    assert_true(vec_distance(late->world->crates[0].at, first) > 0);
}

TEST(a_pick_up_ends_with_its_time_or_its_holder) {
    const Duel it = duel(state, PICKUP_RAPID, (Vec2){0, 99});
    skirmish_run(it.skirmish, 9000);
    assert_int_equal(it.ada->self->tank.pickup, PICKUP_RAPID);
    skirmish_run(it.skirmish, 300);
    assert_int_equal(fighter_sees(it.bob, it.ada)->tank.pickup, PICKUP_NONE);
    assert_int_equal(it.ada->seen.count[EVENT_PICKUP_END], 1);
    fighter_place(it.ada, it.ada->world->crates[0].at);
    assert_int_equal(it.ada->self->tank.pickup, PICKUP_RAPID);
    fighter_destroys(it.bob, it.ada);
    assert_int_equal(it.ada->self->tank.pickup, PICKUP_NONE);
}

TEST(two_who_grab_one_at_once_on_a_bad_network_end_with_one_holder) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Sim *sim = sim_create(seed, bad_weather, "classic", "classic");
        sim->game.rules = test_rules();
        for (int node = 0; node < 3; node++)
            sim_join(sim, TEAM_GREEN, 0);
        sim_run(sim, 4000);
        for (int node = 0; node < 3; node++)
            scenario_place(sim, node,
                           vec_along(sim_world(sim, node)->crates[0].at,
                                     vec_from_angle((float)node * 2.1f), 6.2f),
                           0);
        sim_run(sim, 3000);
        int grabs = 0, holders = 0;
        for (int node = 0; node < 3; node++) {
            grabs += sim->nodes[node].events[EVENT_PICKUP_END];
            holders += sim_self(sim, node)->tank.pickup != PICKUP_NONE;
        }
        assert_int_equal(grabs, 2);
        assert_int_equal(holders, 1);
        sim_destroy(sim);
    }
}

TEST(rapid_fire_reloads_quickly_and_every_shot_is_believed) {
    const Duel it = duel(state, PICKUP_RAPID, (Vec2){0, 99});
    for (int tick = 0; tick < 100; tick++)
        fighter_command(it.ada, (Command){.actions = ACTION_FIRE});
    assert_int_equal(it.bob->seen.count[EVENT_FIRE], 4);
}

TEST(a_laser_hits_at_once_and_reloads_slowly) {
    const Duel it = duel(state, PICKUP_LASER, (Vec2){0, 99});
    assert_true(shot_kills(it, (Vec2){240, 0}, 500));
    assert_about(it.ada->world->reload_whole_s, 4, 0.01);
    assert_int_equal(it.bob->seen.last[EVENT_KILL].pickup, PICKUP_LASER);
}

TEST(a_shock_wave_takes_all_in_its_reach_through_walls) {
    add_wall(state, (Vec2){-20, 0}, 20);
    const Duel it = duel(state, PICKUP_SHOCK, (Vec2){0, 99});
    assert_false(shot_kills(it, (Vec2){41, 0}, 1000));
    Fighter *third = skirmish_enter(it.skirmish, TEAM_GREEN, TANK_REGULAR);
    fighter_place(third, (Vec2){0, 15});
    assert_true(shot_kills(it, (Vec2){-39, 0}, 1000));
    assert_int_equal(it.ada->self->kills, 2);
}

TEST(a_shield_stops_one_hit_and_the_missile_with_it) {
    const Duel it = duel(state, PICKUP_SHIELD, (Vec2){-30, 0});
    fighter_do(it.bob, ACTION_FIRE);
    skirmish_run(it.skirmish, 700);
    assert_true(it.ada->self->alive);
    assert_int_equal(it.bob->seen.count[EVENT_PARRY], 1);
    assert_int_equal(it.bob->world->missile_count, 0);
    fighter_destroys(it.bob, it.ada);
}

TEST(every_new_tank_holds_what_the_rules_give_it) {
    Skirmish *skirmish = *state;
    skirmish->game.rules = test_rules();
    skirmish->game.rules.first_pickup = PICKUP_SHIELD;
    Fighter *ada = skirmish_join(skirmish, (PeerConfig){0}),
            *bob = skirmish_join(skirmish, (PeerConfig){0});
    fighter_do(ada, ACTION_SPAWN);
    fighter_do(bob, ACTION_SPAWN);
    assert_int_equal(fighter_sees(ada, bob)->tank.pickup, PICKUP_SHIELD);
    assert_int_equal(fighter_sees(bob, ada)->tank.pickup, PICKUP_SHIELD);
}

TEST(a_cloak_hides_from_afar_until_its_holder_fires) {
    const Duel it = duel(state, PICKUP_CLOAK, (Vec2){0, 99});
    const Player *ada = fighter_sees(it.bob, it.ada);
    assert_false(world_radar_shows(it.bob->world, (Vec2){0, 41}, ada));
    assert_true(world_radar_shows(it.bob->world, (Vec2){0, 39}, ada));
    fighter_do(it.ada, ACTION_FIRE);
    assert_false(world_cloaks(it.bob->world, (Vec2){0, 99}, ada));
    skirmish_run(it.skirmish, 1600);
    assert_true(world_cloaks(it.bob->world, (Vec2){0, 99}, ada));
}

TEST(others_follow_a_tank_with_turbo_at_its_speed) {
    const Duel it = duel(state, PICKUP_SPEED, (Vec2){0, 99});
    it.ada->drive.throttle = 1;
    skirmish_run(it.skirmish, 3300);
    assert_about(it.ada->self->tank.pose.at.x, 96, 0.5);
    assert_about(fighter_sees(it.bob, it.ada)->tank.pose.at.x, 96, 1);
}

TEST(a_ghost_shot_goes_through_a_wall) {
    add_wall(state, (Vec2){30, 0}, 20);
    assert_true(shot_kills(duel(state, PICKUP_PIERCE, (Vec2){0, 99}), (Vec2){60, 0}, 1000));
}

TEST(a_spread_is_three_missiles_of_which_a_hit_spends_one) {
    const Duel it = duel(state, PICKUP_SPREAD, (Vec2){0, 99});
    assert_true(shot_kills(it, (Vec2){98.5f, -17.4f}, 1300));
    assert_int_equal(it.ada->world->missile_count, 2);
}

TEST(a_homing_shot_bends_to_a_foe_ahead_but_not_to_one_abeam) {
    const Duel it = duel(state, PICKUP_HOMING, (Vec2){0, 99});
    assert_false(shot_kills(it, (Vec2){20, 120}, 3100));
    assert_true(shot_kills(it, (Vec2){120, 40}, 2000));
}

TEST(a_ricochet_bounces_where_a_plain_shot_would_end) {
    add_wall(state, (Vec2){30, 0}, 20);
    assert_true(shot_kills(duel(state, PICKUP_BOUNCE, (Vec2){0, 99}), (Vec2){-40, 0}, 1500));
}

TEST(a_shot_that_would_graze_a_hull_misses_a_tiny_one) {
    const Duel it = duel(state, PICKUP_TINY, (Vec2){-30, 1.3f});
    fighter_do(it.bob, ACTION_FIRE);
    skirmish_run(it.skirmish, 500);
    assert_true(it.ada->self->alive);
    fighter_destroys(it.bob, it.ada);
}

TEST(a_ram_destroys_what_it_drives_into) {
    const Duel it = duel(state, PICKUP_RAM, (Vec2){30, 0});
    it.ada->drive.throttle = 1;
    skirmish_run(it.skirmish, 2500);
    assert_int_equal(it.ada->seen.last[EVENT_KILL].weapon, WEAPON_RAM);
    assert_true(it.ada->self->alive && it.ada->self->kills == 1);
}

TEST(a_ram_that_appears_beside_a_tank_is_seen_before_it_kills) {
    const Duel it = duel(state, PICKUP_RAM, (Vec2){300, 0});
    fighter_place(it.ada, (Vec2){292, 0});
    assert_true(it.bob->self->alive);
    skirmish_run(it.skirmish, 200);
    assert_false(it.bob->self->alive);
}

static int jumps_in(Duel it, int time_ms) {
    for (; time_ms > 0; time_ms -= 320)
        fighter_do(it.ada, ACTION_JUMP);
    assert_int_equal(it.bob->seen.count[EVENT_JUMP], it.ada->seen.count[EVENT_JUMP]);
    return it.ada->seen.count[EVENT_JUMP];
}

TEST(wings_jump_again_in_the_air) {
    assert_int_equal(jumps_in(duel(state, PICKUP_WINGS, (Vec2){0, 99}), 1200), 2);
}

TEST(a_tank_rests_between_jumps) {
    const Duel it = duel(state, PICKUP_NONE, (Vec2){0, 99});
    assert_int_equal(jumps_in(it, 2400), 1);
    assert_int_equal(it.bob->seen.count[EVENT_LAND], 1);
    assert_int_equal(jumps_in(it, 320), 2);
}

TEST(a_jump_clears_a_shot_and_a_mine) {
    const Duel it = duel(state, PICKUP_NONE, (Vec2){-60, 0});
    fighter_command(it.bob, (Command){.actions = ACTION_FIRE});
    fighter_do(it.ada, ACTION_JUMP);
    assert_about(fighter_sees(it.bob, it.ada)->tank.z_m, it.ada->self->tank.z_m, 0.5);
    it.bob->peer->world.mines[MINE_REGULAR] = (Mine){.laid = true, .at = middle};
    skirmish_run(it.skirmish, 1000);
    assert_true(it.ada->self->alive);
    skirmish_run(it.skirmish, 400);
    assert_int_equal(it.ada->seen.last[EVENT_KILL].weapon, WEAPON_MINE);
}

TEST(the_gun_aims_up_at_a_roof_and_down_from_one) {
    add_wall(state, (Vec2){80, 0}, 6);
    const Duel it = duel(state, PICKUP_NONE, (Vec2){0, 99});
    peer_self(it.bob->peer)->tank.z_m = 6;
    fighter_place(it.bob, (Vec2){80, 0});
    fighter_place(it.ada, (Vec2){150, 0});
    fighter_do(it.bob, ACTION_FIRE);
    skirmish_run(it.skirmish, 700);
    assert_false(it.ada->self->alive);
    assert_true(shot_kills(it, (Vec2){80, 0}, 1000));
    assert_true(it.ada->seen.last[EVENT_KILL].z_m == 6);
}

TEST(a_pause_holds_a_tank_in_mid_air_on_every_screen) {
    const Duel it = duel(state, PICKUP_RAPID, (Vec2){0, 99});
    fighter_do(it.ada, ACTION_JUMP);
    const float z_m = it.ada->self->tank.z_m, left_s = it.ada->world->pickup_left_s;
    peer_set_terms(it.ada->peer, (Terms){.paused = true});
    peer_set_terms(it.bob->peer, (Terms){.paused = true});
    skirmish_run(it.skirmish, 3100);
    assert_true(it.ada->self->tank.z_m == z_m && it.ada->world->pickup_left_s == left_s);
    assert_about(fighter_sees(it.bob, it.ada)->tank.z_m, z_m, 0.05);
}

TEST(a_new_tank_is_guarded_until_its_time_is_up_or_it_fires) {
    Skirmish *skirmish = *state;
    skirmish->game.rules.guard_s = 3;
    Fighter *ada = skirmish_enter(skirmish, TEAM_GREEN, TANK_REGULAR);
    for (int fires = 0; fires < 2; fires++) {
        Fighter *bob = skirmish_join(skirmish, (PeerConfig){.team = TEAM_GREEN});
        fighter_do(bob, ACTION_SPAWN);
        assert_true(fighter_sees(ada, bob)->guarded);
        fighter_place(bob, middle);
        fighter_place(ada, (Vec2){-12, 0});
        fighter_do(ada, ACTION_FIRE);
        assert_true(bob->self->alive);
        if (fires)
            fighter_do(bob, ACTION_FIRE);
        else
            skirmish_run(skirmish, 1800);
        assert_false(fighter_sees(ada, bob)->guarded);
        fighter_destroys(ada, bob);
    }
}

TEST(a_tank_that_teleports_is_shown_there_at_once_and_its_shots_count) {
    Arena *arena = &((Skirmish *)*state)->game.arena;
    arena->teleporter_count = 2;
    arena->teleporters[0] = (Teleporter){{10, 0}, 20, 90, {3, FACE_NONE}};
    arena->teleporters[1] = (Teleporter){{500, 0}, 20, 90, {FACE_NONE, 0}};
    const Duel it = duel(state, PICKUP_NONE, (Vec2){560, 0});
    it.ada->drive.throttle = 1;
    skirmish_run(it.skirmish, 1040);
    assert_about(fighter_sees(it.bob, it.ada)->tank.pose.at.x, 502, 2);
    assert_int_equal(it.bob->seen.count[EVENT_TELEPORT], 1);
    fighter_do(it.ada, ACTION_FIRE);
    skirmish_run(it.skirmish, 500);
    assert_int_equal(it.ada->self->kills, 1);
}

TEST(a_laser_that_climbs_far_in_one_tick_hits_a_tank_on_a_roof) {
    add_wall(state, (Vec2){40, 0}, 8);
    ((Skirmish *)*state)->game.spec.fast = true;
    const Duel it = duel(state, PICKUP_LASER, (Vec2){0, 99});
    peer_self(it.bob->peer)->tank.z_m = 8;
    assert_true(shot_kills(it, (Vec2){37, 0}, 300));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_crate_is_gone_for_all_once_taken_and_comes_back_in_one_place),
        SKIRMISH_TEST(a_pick_up_ends_with_its_time_or_its_holder),
        SKIRMISH_TEST(two_who_grab_one_at_once_on_a_bad_network_end_with_one_holder),
        SKIRMISH_TEST(rapid_fire_reloads_quickly_and_every_shot_is_believed),
        SKIRMISH_TEST(a_laser_hits_at_once_and_reloads_slowly),
        SKIRMISH_TEST(a_shock_wave_takes_all_in_its_reach_through_walls),
        SKIRMISH_TEST(a_shield_stops_one_hit_and_the_missile_with_it),
        SKIRMISH_TEST(every_new_tank_holds_what_the_rules_give_it),
        SKIRMISH_TEST(a_cloak_hides_from_afar_until_its_holder_fires),
        SKIRMISH_TEST(others_follow_a_tank_with_turbo_at_its_speed),
        SKIRMISH_TEST(a_ghost_shot_goes_through_a_wall),
        SKIRMISH_TEST(a_spread_is_three_missiles_of_which_a_hit_spends_one),
        SKIRMISH_TEST(a_homing_shot_bends_to_a_foe_ahead_but_not_to_one_abeam),
        SKIRMISH_TEST(a_ricochet_bounces_where_a_plain_shot_would_end),
        SKIRMISH_TEST(a_shot_that_would_graze_a_hull_misses_a_tiny_one),
        SKIRMISH_TEST(a_ram_destroys_what_it_drives_into),
        SKIRMISH_TEST(a_ram_that_appears_beside_a_tank_is_seen_before_it_kills),
        SKIRMISH_TEST(wings_jump_again_in_the_air),
        SKIRMISH_TEST(a_tank_rests_between_jumps),
        SKIRMISH_TEST(a_jump_clears_a_shot_and_a_mine),
        SKIRMISH_TEST(the_gun_aims_up_at_a_roof_and_down_from_one),
        SKIRMISH_TEST(a_pause_holds_a_tank_in_mid_air_on_every_screen),
        SKIRMISH_TEST(a_new_tank_is_guarded_until_its_time_is_up_or_it_fires),
        SKIRMISH_TEST(a_tank_that_teleports_is_shown_there_at_once_and_its_shots_count),
        SKIRMISH_TEST(a_laser_that_climbs_far_in_one_tick_hits_a_tank_on_a_roof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
