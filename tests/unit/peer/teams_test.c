// Teams and flags as the manual page tells of them, played by real peers.
#include "support/skirmish.h"

static const Vec2 middle = {0, 0};

static Vec2 base_of(const Fighter *fighter, Team team) {
    return fighter->world->arena->bases[team];
}

static void take_flag(Fighter *fighter, Team flag) {
    fighter_place(fighter, fighter->world->flags[flag].at);
    fighter_do(fighter, ACTION_GRAB_FLAG);
}

static void drop_flag(Fighter *fighter, Vec2 at) {
    fighter_place(fighter, at);
    fighter_do(fighter, ACTION_DROP_FLAG);
}

// Both ask every screen.
static void assert_flag(const Skirmish *skirmish, Team team, FlagPlace place, Vec2 at) {
    for (int i = 0; i < skirmish->count; i++) {
        const Flag *flag = &skirmish->fighters[i]->world->flags[team];
        assert_int_equal(flag->place, place);
        assert_about(vec_distance(flag->at, at), 0, 0.2);
    }
}

static void assert_team_scores(const Skirmish *skirmish, int red, int blue) {
    for (int i = 0; i < skirmish->count; i++) {
        assert_int_equal(skirmish->fighters[i]->world->team_scores[TEAM_RED], red);
        assert_int_equal(skirmish->fighters[i]->world->team_scores[TEAM_BLUE], blue);
    }
}

TEST(destroying_a_team_mate_loses_its_value_and_destroying_any_other_tank_gains_it) {
    Fighter *ada = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    Fighter *mate = skirmish_enter(*state, TEAM_RED, TANK_RUNNER);
    fighter_destroys(ada, mate);
    assert_int_equal(ada->self->score, -125);
    assert_int_equal(mate->self->score, -125);
    fighter_destroys(ada, skirmish_enter(*state, TEAM_BLUE, TANK_SUPER));
    assert_int_equal(ada->self->score, -125 + 75);
    fighter_destroys(ada, skirmish_enter(*state, TEAM_GREEN, TANK_STEALTH));
    assert_int_equal(ada->self->score, -125 + 75 + 100);
    assert_team_scores(*state, 0, 0);
}

TEST(a_tank_and_a_team_are_chosen_at_the_start_and_after_a_death_but_never_in_a_life) {
    const unsigned both = ACTION_CHOOSE_TANK | ACTION_CHOOSE_TEAM;
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *bob = skirmish_join(*state, (PeerConfig){.team = TEAM_GREEN});
    const Player *shown = fighter_sees(ada, bob);
    fighter_command(bob, (Command){.actions = both, .tank = TANK_SUPER, .team = TEAM_RED});
    fighter_do(bob, ACTION_SPAWN);
    fighter_command(bob, (Command){.actions = both, .tank = TANK_RUNNER, .team = TEAM_BLUE});
    fighter_place(bob, middle);
    assert_true(shown->tank.kind == TANK_SUPER && shown->team == TEAM_RED);
    fighter_destroys(ada, bob);
    assert_true(shown->tank.kind == TANK_SUPER && shown->team == TEAM_RED);
    fighter_command(bob, (Command){.actions = both, .tank = TANK_STEALTH, .team = TEAM_BLUE});
    skirmish_run(*state, 3000);
    fighter_do(bob, ACTION_SPAWN);
    assert_true(shown->alive && shown->tank.kind == TANK_STEALTH && shown->team == TEAM_BLUE);
}

static Fighter *enter_picking(Skirmish *skirmish) {
    Fighter *fighter = skirmish_join(skirmish, (PeerConfig){.pick = true});
    fighter_place(fighter, (Vec2){0, -50 * (float)skirmish->count});
    return fighter;
}

TEST(pick_is_neutral_at_first_and_joins_the_smaller_team_at_the_first_death_only) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    Fighter *ada = enter_picking(*state);
    assert_int_equal(fighter_sees(red, ada)->team, TEAM_GREEN);
    fighter_destroys(red, ada);
    assert_int_equal(fighter_sees(red, ada)->team, TEAM_BLUE);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    fighter_place(ada, middle);
    fighter_destroys(red, ada);
    assert_int_equal(ada->self->team, TEAM_BLUE);
    Fighter *bob = enter_picking(*state);
    fighter_destroys(red, bob);
    assert_int_equal(bob->self->team, TEAM_RED);
}

TEST(pick_chooses_at_random_between_equal_teams) {
    Fighter *killer = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    int picked[TEAMS] = {0};
    for (int i = 0; i < 8; i++) {
        Fighter *next = enter_picking(*state);
        fighter_destroys(killer, next);
        picked[next->self->team]++;
        peer_leave(next->peer);
    }
    assert_true(picked[TEAM_RED] > 0 && picked[TEAM_BLUE] > 0 && picked[TEAM_GREEN] == 0);
}

TEST(a_team_chosen_by_hand_ends_pick) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    Fighter *ada = skirmish_join(*state, (PeerConfig){.pick = true});
    fighter_command(ada, (Command){.actions = ACTION_CHOOSE_TEAM, .team = TEAM_RED});
    fighter_place(ada, middle);
    fighter_destroys(red, ada);
    assert_int_equal(ada->self->team, TEAM_RED);
}

TEST(flags_appear_in_the_middle_of_their_bases_once_both_teams_have_and_then_stay) {
    const Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    assert_false(red->world->flags_out);
    const Fighter *blue = skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    assert_true(red->world->flags_out && blue->world->flags_out);
    assert_flag(*state, TEAM_RED, FLAG_HOME, base_of(red, TEAM_RED));
    assert_flag(*state, TEAM_BLUE, FLAG_HOME, base_of(red, TEAM_BLUE));
    peer_leave(blue->peer);
    assert_true(skirmish_enter(*state, TEAM_RED, TANK_REGULAR)->world->flags_out);
}

TEST(with_noflag_no_flag_appears_or_can_be_taken) {
    ((Skirmish *)*state)->game.spec.noflag = true;
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    take_flag(red, TEAM_BLUE);
    assert_false(red->world->flags_out);
    assert_int_equal(red->seen.count[EVENT_FLAG_GRAB], 0);
}

TEST(players_meet_only_if_they_agree_on_fast_and_noflag) {
    Skirmish *skirmish = *state;
    const Fighter *plain = skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    skirmish->game.spec.fast = true;
    const Fighter *fast = skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    skirmish->game.spec = (GameSpec){.noflag = true};
    const Fighter *flagless = skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    assert_int_equal(plain->world->player_count, 1);
    assert_int_equal(fast->world->player_count, 1);
    assert_int_equal(flagless->world->player_count, 2);
}

TEST(the_enemy_flag_is_taken_only_from_beneath_it_and_only_when_asked_and_goes_with_the_tank) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *blue = skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    const Vec2 base = base_of(red, TEAM_BLUE);
    fighter_place(red, vec_add(base, (Vec2){TANK_LENGTH_M, 0}));
    fighter_do(red, ACTION_GRAB_FLAG);
    fighter_place(red, base);
    assert_flag(*state, TEAM_BLUE, FLAG_HOME, base);
    fighter_do(red, ACTION_GRAB_FLAG);
    fighter_place(red, middle);
    assert_flag(*state, TEAM_BLUE, FLAG_CARRIED, middle);
    assert_int_equal(blue->seen.count[EVENT_FLAG_GRAB], 1);
    assert_int_equal(blue->world->flags[TEAM_BLUE].carrier, red->self->id);
}

TEST(a_dropped_flag_stays_where_it_fell_and_neither_its_own_team_nor_a_neutral_can_take_it) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    Fighter *others[] = {skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR),
                         skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR)};
    take_flag(red, TEAM_BLUE);
    drop_flag(red, middle);
    fighter_place(red, (Vec2){0, 50});
    for (int i = 0; i < COUNT(others); i++) {
        take_flag(others[i], TEAM_BLUE);
        fighter_place(others[i], (Vec2){100, 50 * (float)i});
        assert_flag(*state, TEAM_BLUE, FLAG_DROPPED, middle);
    }
    take_flag(others[1], TEAM_RED);
    assert_flag(*state, TEAM_RED, FLAG_HOME, base_of(red, TEAM_RED));
    take_flag(skirmish_enter(*state, TEAM_RED, TANK_REGULAR), TEAM_BLUE);
    assert_flag(*state, TEAM_BLUE, FLAG_CARRIED, middle);
    assert_team_scores(*state, 0, 0);
}

TEST(a_capture_wins_the_team_500_points_and_costs_the_other_500) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *blue = skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    take_flag(red, TEAM_BLUE);
    fighter_place(red, base_of(red, TEAM_RED));
    assert_team_scores(*state, 0, 0); // it must be dropped there
    fighter_do(red, ACTION_DROP_FLAG);
    assert_team_scores(*state, 500, -500);
    assert_int_equal(blue->self->score, 0);
    assert_int_equal(blue->seen.last[EVENT_CAPTURE].flag, TEAM_BLUE);
}

TEST(a_capture_earns_its_tank_200_points_less_its_own_value) {
    static const int bonuses[TANK_KINDS] = {200 - 50, 200 - 75, 200 - 100, 200 - 125};
    const Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    for (unsigned kind = 0; kind < TANK_KINDS; kind++) {
        Fighter *blue = skirmish_enter(*state, TEAM_BLUE, kind);
        take_flag(blue, TEAM_RED);
        drop_flag(blue, vec_add(base_of(blue, TEAM_BLUE), (Vec2){8 * (float)kind - 12, 15}));
        assert_int_equal(fighter_sees(red, blue)->score, bonuses[kind]);
    }
    assert_team_scores(*state, -2000, 2000);
}

TEST(a_capture_sends_both_flags_home) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    Fighter *blue = skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    take_flag(blue, TEAM_RED);
    fighter_place(blue, middle);
    take_flag(red, TEAM_BLUE);
    drop_flag(red, base_of(red, TEAM_RED));
    assert_flag(*state, TEAM_RED, FLAG_HOME, base_of(red, TEAM_RED));
    assert_flag(*state, TEAM_BLUE, FLAG_HOME, base_of(red, TEAM_BLUE));
    drop_flag(blue, base_of(blue, TEAM_BLUE));
    assert_team_scores(*state, 500, -500);
}

TEST(a_destroyed_carrier_gives_the_team_of_the_flag_500_points_and_sends_it_home) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    take_flag(red, TEAM_BLUE);
    fighter_place(red, middle);
    fighter_destroys(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR), red);
    assert_team_scores(*state, 0, 500);
    assert_flag(*state, TEAM_BLUE, FLAG_HOME, base_of(red, TEAM_BLUE));
}

TEST(a_carrier_who_leaves_sends_the_flag_home_for_no_points) {
    Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    take_flag(red, TEAM_BLUE);
    fighter_place(red, middle);
    peer_leave(red->peer);
    skirmish_run(*state, 500);
    assert_team_scores(*state, 0, 0);
    assert_flag(*state, TEAM_BLUE, FLAG_HOME, base_of(red, TEAM_BLUE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(
            destroying_a_team_mate_loses_its_value_and_destroying_any_other_tank_gains_it),
        SKIRMISH_TEST(
            a_tank_and_a_team_are_chosen_at_the_start_and_after_a_death_but_never_in_a_life),
        SKIRMISH_TEST(pick_is_neutral_at_first_and_joins_the_smaller_team_at_the_first_death_only),
        SKIRMISH_TEST(pick_chooses_at_random_between_equal_teams),
        SKIRMISH_TEST(a_team_chosen_by_hand_ends_pick),
        SKIRMISH_TEST(flags_appear_in_the_middle_of_their_bases_once_both_teams_have_and_then_stay),
        SKIRMISH_TEST(with_noflag_no_flag_appears_or_can_be_taken),
        SKIRMISH_TEST(players_meet_only_if_they_agree_on_fast_and_noflag),
        SKIRMISH_TEST(
            the_enemy_flag_is_taken_only_from_beneath_it_and_only_when_asked_and_goes_with_the_tank),
        SKIRMISH_TEST(
            a_dropped_flag_stays_where_it_fell_and_neither_its_own_team_nor_a_neutral_can_take_it),
        SKIRMISH_TEST(a_capture_wins_the_team_500_points_and_costs_the_other_500),
        SKIRMISH_TEST(a_capture_earns_its_tank_200_points_less_its_own_value),
        SKIRMISH_TEST(a_capture_sends_both_flags_home),
        SKIRMISH_TEST(a_destroyed_carrier_gives_the_team_of_the_flag_500_points_and_sends_it_home),
        SKIRMISH_TEST(a_carrier_who_leaves_sends_the_flag_home_for_no_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
