// What each mode asks and gives, as docs/rules.md tells of it, played by real peers.
#include "rules/mode.h"
#include "support/skirmish.h"
#include "support/stock.h"

// Classic tanks worth 50, in rounds of 100 s.
static Skirmish *playing(void **state, const Mode *mode) {
    Skirmish *skirmish = *state;
    Rules *rules = &skirmish->game.rules;
    rules->mode = mode;
    rules->time_limit_s = 100;
    rules->death_cost_percent = 0;
    rules->points_per_s = 10;
    rules->bonus_points = 1000;
    rules->zone_radius_m = 30;
    rules->zone_time_s = 20;
    return skirmish;
}

static Fighter *enter(Skirmish *skirmish, Team team) {
    return skirmish_enter(skirmish, team, TANK_REGULAR);
}

static int gain_in(const Fighter *fighter, int time_ms) {
    const int before = fighter->self->score;
    skirmish_run(fighter->skirmish, time_ms);
    return fighter->self->score - before;
}

TEST(at_a_party_one_of_the_same_colour_is_a_foe_and_there_are_no_flags) {
    Skirmish *skirmish = playing(state, &mode_party);
    Fighter *ada = enter(skirmish, TEAM_RED), *bob = enter(skirmish, TEAM_RED);
    enter(skirmish, TEAM_BLUE);
    fighter_destroys(ada, bob);
    assert_int_equal(ada->self->score, 50);
    assert_false(ada->world->flags_out);
}

TEST(neutrals_are_shared_out_between_the_teams) {
    Skirmish *skirmish = playing(state, &mode_teams);
    Fighter *last = NULL;
    for (int i = 0; i < 6; i++)
        last = skirmish_join(skirmish, (PeerConfig){.team = TEAM_GREEN});
    fighter_command(last, (Command){.actions = ACTION_CHOOSE_TEAM, .team = TEAM_GREEN});
    assert_int_equal(world_team_size(last->world, TEAM_RED), 3);
    assert_int_equal(world_team_size(last->world, TEAM_BLUE), 3);
}

TEST(a_team_keeps_the_kills_of_one_who_leaves_and_wins_at_the_limit) {
    Skirmish *skirmish = playing(state, &mode_teams);
    skirmish->game.rules.score_limit = 2;
    Fighter *ada = enter(skirmish, TEAM_RED), *ann = enter(skirmish, TEAM_RED);
    Fighter *bob = enter(skirmish, TEAM_BLUE);
    fighter_destroys(ada, ann);
    assert_true(bob->world->team_scores[TEAM_RED] == 0 && bob->world->team_scores[TEAM_BLUE] == 0);
    fighter_destroys(ada, bob);
    peer_leave(ada->peer);
    fighter_place(bob, (Vec2){0});
    assert_int_equal(ann->world->team_scores[TEAM_RED], 1);
    assert_false(ann->world->round.over);
    fighter_destroys(ann, bob);
    skirmish_run(skirmish, 6500);
    assert_true(bob->world->round.decided && bob->world->round.between_teams);
    assert_int_equal(bob->world->round.winning_team, TEAM_RED);
}

TEST(the_hill_pays_those_on_it_in_shares_and_moves_where_it_said) {
    Skirmish *skirmish = playing(state, &mode_hill);
    Fighter *ada = enter(skirmish, TEAM_GREEN);
    const Zone first = ada->world->zone;
    fighter_place(ada, first.at);
    assert_int_equal(gain_in(ada, 2000), 0); // with nobody to hold it against
    Fighter *bob = enter(skirmish, TEAM_GREEN);
    assert_int_equal(gain_in(ada, 3000), 30);
    assert_int_equal(bob->self->score, 0);
    fighter_place(bob, vec_add(first.at, (Vec2){29, 0}));
    assert_int_equal(gain_in(ada, 3000), 15);
    skirmish_run(skirmish, 11000);
    assert_int_equal(bob->seen.count[EVENT_ZONE], 1);
    assert_true(vec_distance(bob->world->zone.at, first.next) == 0);
    assert_int_equal(gain_in(ada, 2000), 0);
}

TEST(the_hill_stays_for_a_viewer_whose_round_runs_over) {
    Skirmish *skirmish = playing(state, &mode_hill);
    const Fighter *viewer = skirmish_join(skirmish, (PeerConfig){.viewer = true});
    skirmish_run(skirmish, 101000);
    assert_int_equal(viewer->seen.count[EVENT_ZONE], 4);
}

TEST(every_zone_lies_on_open_ground_in_every_arena) {
    Skirmish *skirmish = playing(state, &mode_hill);
    static World world;
    world = (World){.rules = &skirmish->game.rules, .arena = &skirmish->game.arena};
    for (int i = 0; i < STOCK_ARENAS; i++) {
        stock_arena(&skirmish->game.arena, stock_arena_names[i]);
        for (world.round.number = 1; world.round.number < 20; world.round.number++) {
            const Zone hill = mode_hill.zone(&world, (uint32_t)world.round.number * 7000);
            assert_true(arena_fits(world.arena, hill.at, TANK_RADIUS_M));
            assert_true(vec_distance(hill.at, hill.next) > 10);
            const Zone last = mode_survivor.zone(&world, 100000);
            assert_true(arena_fits(world.arena, last.at, TANK_RADIUS_M) && last.radius_m == 30);
        }
    }
}

TEST(the_dead_and_the_late_wait_and_the_last_survivor_wins) {
    Skirmish *skirmish = playing(state, &mode_survivor);
    Fighter *ada = enter(skirmish, TEAM_GREEN), *bob = enter(skirmish, TEAM_GREEN);
    Fighter *cy = enter(skirmish, TEAM_GREEN);
    fighter_destroys(ada, bob);
    skirmish_run(skirmish, 6000);
    Fighter *late = skirmish_join(skirmish, (PeerConfig){.team = TEAM_GREEN});
    fighter_do(bob, ACTION_SPAWN);
    fighter_do(late, ACTION_SPAWN);
    assert_true(bob->world->out && !bob->self->alive && late->world->out && !late->self->alive);
    assert_false(ada->world->round.over);

    fighter_destroys(cy, ada);
    const int before = cy->self->score;
    skirmish_run(skirmish, 6500);
    assert_int_equal(cy->self->score, before + 1000);
    assert_int_equal(late->world->round.winner_id, cy->self->id);
    skirmish_run(skirmish, 4000);
    fighter_do(late, ACTION_SPAWN);
    assert_int_equal(mode_tanks_alive(bob->world), 4);
}

TEST(the_closing_field_takes_a_tank_that_is_outside_it_for_four_seconds) {
    Skirmish *skirmish = playing(state, &mode_survivor);
    Fighter *ada = enter(skirmish, TEAM_GREEN), *bob = enter(skirmish, TEAM_GREEN);
    fighter_place(ada, ada->world->zone.next);
    fighter_place(bob, (Vec2){0});
    skirmish_run(skirmish, 40000);
    assert_int_equal(bob->seen.count[EVENT_ZONE], 1);
    fighter_place(bob, (Vec2){990, 990});
    skirmish_run(skirmish, 3600);
    assert_true(bob->self->alive);
    skirmish_run(skirmish, 300);
    assert_int_equal(ada->seen.last[EVENT_KILL].weapon, WEAPON_FIELD);
    assert_int_equal(ada->self->kills, 0);
    assert_true(ada->world->round.over);
}

TEST(whoever_gets_the_rabbit_is_next_and_hunters_are_allies) {
    Skirmish *skirmish = playing(state, &mode_rabbit);
    skirmish->game.rules.guard_s = 3;
    Fighter *rabbit = enter(skirmish, TEAM_GREEN);
    skirmish_run(skirmish, 4000);
    Fighter *ada = enter(skirmish, TEAM_GREEN), *bob = enter(skirmish, TEAM_GREEN);
    assert_int_equal(bob->world->rabbit, rabbit->self->id);
    assert_int_equal(gain_in(rabbit, 3000), 30);
    fighter_destroys(ada, bob);
    assert_int_equal(ada->self->score, -50);
    fighter_destroys(ada, rabbit);
    assert_int_equal(bob->world->rabbit, ada->self->id);
    assert_about(ada->self->score, 955, 5);
    assert_true(fighter_sees(bob, ada)->guarded);
}

TEST(a_rabbit_that_leaves_or_takes_no_tank_is_replaced) {
    Skirmish *skirmish = playing(state, &mode_rabbit);
    Fighter *ada = enter(skirmish, TEAM_GREEN);
    skirmish_run(skirmish, 4000);
    Fighter *bob = enter(skirmish, TEAM_GREEN), *cy = enter(skirmish, TEAM_GREEN);
    fighter_place(ada, (Vec2){0});
    fighter_do(bob, ACTION_PERMANENT_MINE);
    const Vec2 mine = bob->self->tank.pose.at;
    fighter_destroys(ada, bob);
    fighter_place(ada, mine);
    assert_int_equal(cy->world->rabbit, bob->self->id);
    skirmish_run(skirmish, 6500);
    assert_int_equal(ada->world->rabbit, cy->self->id);
    fighter_place(ada, (Vec2){0});
    peer_leave(cy->peer);
    skirmish_run(skirmish, 300);
    assert_int_equal(bob->world->rabbit, ada->self->id);
}

TEST(neither_coming_late_nor_a_mine_makes_use_of_a_guard) {
    Skirmish *skirmish = playing(state, &mode_survivor);
    skirmish->game.rules.guard_s = 8;
    Fighter *ada = skirmish_join(skirmish, (PeerConfig){0}),
            *bob = skirmish_join(skirmish, (PeerConfig){0});
    skirmish_run(skirmish, 3000);
    fighter_do(ada, ACTION_SPAWN);
    fighter_do(bob, ACTION_SPAWN);
    fighter_do(bob, ACTION_MINE);
    assert_true(ada->self->guarded && !bob->self->guarded);
    skirmish_run(skirmish, 1200);
    assert_false(ada->self->guarded);
}

TEST(one_who_never_took_a_tank_is_given_one_for_the_next_round) {
    Skirmish *skirmish = playing(state, &mode_survivor);
    enter(skirmish, TEAM_GREEN);
    const Fighter *idler = skirmish_join(skirmish, (PeerConfig){0});
    skirmish_run(skirmish, 30000);
    assert_true(idler->self->alive && idler->world->round.number == 2 && !idler->world->round.over);
}

TEST(what_was_done_in_a_warm_up_is_no_part_of_a_past) {
    Skirmish *skirmish = playing(state, &mode_survivor);
    Fighter *ada = skirmish_join(skirmish, (PeerConfig){.ceremony = true});
    Fighter *bob = skirmish_join(skirmish, (PeerConfig){.ceremony = true});
    fighter_place(bob, (Vec2){0});
    fighter_destroys(ada, bob);
    Past past;
    assert_true(ada->self->score == 50 && peer_past(ada->peer, &past) && past.score == 0);
    assert_true(peer_past(bob->peer, &past) && past.deaths == 0);
}

TEST(a_team_that_is_left_alone_divides_for_the_next_round) {
    Skirmish *skirmish = playing(state, &mode_teams);
    skirmish->game.rules.time_limit_s = 10;
    const Fighter *last = NULL;
    for (int i = 0; i < 4; i++)
        last = enter(skirmish, TEAM_RED);
    skirmish_run(skirmish, 15000);
    assert_int_equal(world_team_size(last->world, TEAM_BLUE), 2);
}

TEST(the_last_blast_of_a_rabbit_spares_the_next_and_its_last_shot_is_a_fair_one) {
    Skirmish *skirmish = playing(state, &mode_rabbit);
    skirmish->game.rules.guard_s = 3;
    Fighter *rabbit = enter(skirmish, TEAM_GREEN);
    skirmish_run(skirmish, 4000);
    Fighter *ada = enter(skirmish, TEAM_GREEN), *bob = enter(skirmish, TEAM_GREEN);
    fighter_place(bob, (Vec2){200, 0});
    fighter_place(rabbit, (Vec2){0});
    fighter_do(rabbit, ACTION_MINE | ACTION_FIRE);
    fighter_destroys(ada, rabbit);
    assert_true(ada->self->alive);
    skirmish_run(skirmish, 3000);
    assert_true(!bob->self->alive && !bob->seen.last[EVENT_KILL].friendly);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(at_a_party_one_of_the_same_colour_is_a_foe_and_there_are_no_flags),
        SKIRMISH_TEST(neutrals_are_shared_out_between_the_teams),
        SKIRMISH_TEST(a_team_keeps_the_kills_of_one_who_leaves_and_wins_at_the_limit),
        SKIRMISH_TEST(the_hill_pays_those_on_it_in_shares_and_moves_where_it_said),
        SKIRMISH_TEST(the_hill_stays_for_a_viewer_whose_round_runs_over),
        SKIRMISH_TEST(every_zone_lies_on_open_ground_in_every_arena),
        SKIRMISH_TEST(the_dead_and_the_late_wait_and_the_last_survivor_wins),
        SKIRMISH_TEST(the_closing_field_takes_a_tank_that_is_outside_it_for_four_seconds),
        SKIRMISH_TEST(whoever_gets_the_rabbit_is_next_and_hunters_are_allies),
        SKIRMISH_TEST(a_rabbit_that_leaves_or_takes_no_tank_is_replaced),
        SKIRMISH_TEST(neither_coming_late_nor_a_mine_makes_use_of_a_guard),
        SKIRMISH_TEST(one_who_never_took_a_tank_is_given_one_for_the_next_round),
        SKIRMISH_TEST(what_was_done_in_a_warm_up_is_no_part_of_a_past),
        SKIRMISH_TEST(a_team_that_is_left_alone_divides_for_the_next_round),
        SKIRMISH_TEST(the_last_blast_of_a_rabbit_spares_the_next_and_its_last_shot_is_a_fair_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
