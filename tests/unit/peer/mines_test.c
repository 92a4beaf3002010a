// Mines as the manual page tells of them, played by real peers.
#include "support/skirmish.h"

static const Vec2 middle = {0, 0}, far_off = {300, -300};

// Returns its owner, who has laid it in the middle and gone elsewhere.
static Fighter *lay(Skirmish *skirmish, Team team, Action mine) {
    Fighter *owner = skirmish_enter(skirmish, team, TANK_REGULAR);
    fighter_place(owner, middle);
    fighter_do(owner, mine);
    fighter_place(owner, far_off);
    return owner;
}

// Whether a tank lives through driving east past the middle, its centre so far to one side.
static bool gets_past(Fighter *fighter, float aside_m) {
    fighter_place(fighter, (Vec2){-30, aside_m});
    fighter->drive.throttle = 1;
    skirmish_run(fighter->skirmish, 4000);
    fighter->drive.throttle = 0;
    return fighter->self->alive;
}

static void assert_passive_circle(Skirmish *skirmish, Action mine) {
    const float radius_m = skirmish->game.rules.mine_radius_m;
    Fighter *owner = lay(skirmish, TEAM_GREEN, mine);
    Fighter *enemy = skirmish_enter(skirmish, TEAM_GREEN, TANK_SUPER);
    assert_true(gets_past(enemy, radius_m + 0.2f));
    assert_false(gets_past(enemy, radius_m - 0.2f));
    assert_int_equal(owner->self->score, 75);
    assert_int_equal(owner->seen.last[EVENT_KILL].weapon, WEAPON_MINE);
    assert_true(gets_past(enemy, 0)); // it is spent
    fighter_do(owner, mine);
    assert_int_equal(owner->seen.count[EVENT_MINE_DROP], 2);
}

TEST(a_mine_destroys_one_tank_whose_centre_comes_within_the_small_circle) {
    assert_passive_circle(*state, ACTION_MINE);
}

TEST(a_permanent_mine_destroys_one_tank_whose_centre_comes_within_its_circle) {
    assert_passive_circle(*state, ACTION_PERMANENT_MINE);
}

TEST(a_fast_tank_does_not_jump_over_the_edge_of_a_mine) {
    Skirmish *skirmish = *state;
    skirmish->game.spec.fast = true;
    lay(skirmish, TEAM_GREEN, ACTION_MINE);
    Fighter *enemy = skirmish_enter(skirmish, TEAM_GREEN, TANK_RUNNER);
    assert_false(gets_past(enemy, skirmish->game.rules.mine_radius_m - 0.01f));
}

// Two tanks, one to each side of the large circle, and both outside the small one.
static void surround(Skirmish *skirmish, Fighter **within, Fighter **beyond) {
    const Rules *rules = &skirmish->game.rules;
    *within = skirmish_enter(skirmish, TEAM_GREEN, TANK_SUPER);
    *beyond = skirmish_enter(skirmish, TEAM_GREEN, TANK_SUPER);
    fighter_place(*within, (Vec2){rules->mine_blast_radius_m - 0.2f, 0});
    fighter_place(*beyond, (Vec2){-rules->mine_blast_radius_m - 0.2f, 0});
    assert_true((*within)->self->alive);
}

TEST(a_mine_that_is_set_off_destroys_a_tank_whose_centre_is_within_the_large_circle) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE), *within = NULL, *beyond = NULL;
    surround(*state, &within, &beyond);
    fighter_do(owner, ACTION_DETONATE);
    assert_false(within->self->alive);
    assert_true(beyond->self->alive);
    assert_int_equal(beyond->seen.count[EVENT_MINE_BLAST], 1);
    assert_int_equal(owner->self->score, 75);
    assert_true(gets_past(beyond, 0));
}

TEST(a_mine_goes_off_with_the_large_circle_when_its_owner_is_destroyed) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE), *within = NULL, *beyond = NULL;
    surround(*state, &within, &beyond);
    fighter_destroys(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR), owner);
    assert_false(within->self->alive);
    assert_true(beyond->self->alive);
    assert_int_equal(owner->self->score, 75 - 50);
}

TEST(a_permanent_mine_cannot_be_set_off_and_stays_when_its_owner_is_destroyed) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_PERMANENT_MINE);
    Fighter *enemy = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_do(owner, ACTION_DETONATE);
    fighter_destroys(enemy, owner);
    assert_int_equal(enemy->seen.count[EVENT_MINE_BLAST], 0);
    assert_false(gets_past(enemy, 0));
}

TEST(a_mine_laid_where_the_last_one_blew_survives_the_news_of_its_victim) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE), *within = NULL, *beyond = NULL;
    surround(*state, &within, &beyond);
    fighter_place(owner, middle);
    fighter_do(owner, ACTION_DETONATE | ACTION_MINE);
    assert_int_equal(owner->self->score, 75);
    assert_true(owner->world->mines[MINE_REGULAR].laid);
}

TEST(a_mine_never_harms_its_owner) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE | ACTION_PERMANENT_MINE);
    assert_true(gets_past(owner, 0));
    fighter_place(owner, middle);
    fighter_do(owner, ACTION_DETONATE);
    assert_int_equal(owner->seen.count[EVENT_MINE_BLAST], 1);
    assert_true(owner->self->alive);
}

TEST(a_player_has_one_mine_of_each_kind_at_a_time) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE | ACTION_PERMANENT_MINE);
    fighter_do(owner, ACTION_MINE | ACTION_PERMANENT_MINE);
    assert_int_equal(owner->seen.count[EVENT_MINE_DROP], 2);
    for (int kind = 0; kind < MINE_KINDS; kind++)
        assert_about(vec_length(owner->world->mines[kind].at), 0, 0.1);
}

TEST(both_kinds_are_picked_up_by_their_owner_standing_over_them_and_can_be_laid_again) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE | ACTION_PERMANENT_MINE);
    Fighter *enemy = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    fighter_do(owner, ACTION_PICK_UP);
    assert_int_equal(owner->seen.count[EVENT_MINE_PICK_UP], 0);
    fighter_place(owner, (Vec2){2, 0});
    fighter_do(owner, ACTION_PICK_UP);
    fighter_do(owner, ACTION_PICK_UP);
    assert_int_equal(owner->seen.count[EVENT_MINE_PICK_UP], 2);
    fighter_place(owner, far_off);
    fighter_do(owner, ACTION_MINE | ACTION_PERMANENT_MINE);
    assert_int_equal(owner->seen.count[EVENT_MINE_DROP], 4);
    assert_true(gets_past(enemy, 0));
}

TEST(a_red_mine_spares_red_tanks_even_when_it_is_set_off_and_destroys_blue_ones) {
    Fighter *owner = lay(*state, TEAM_RED, ACTION_MINE | ACTION_PERMANENT_MINE);
    Fighter *mate = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    assert_true(gets_past(mate, 0));
    fighter_place(mate, middle);
    fighter_do(owner, ACTION_DETONATE);
    assert_true(mate->self->alive);
    fighter_place(mate, (Vec2){0, 100});
    assert_false(gets_past(skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR), 0));
}

TEST(a_neutral_mine_destroys_anyone_without_penalty) {
    Fighter *owner = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    for (unsigned team = 0; team < TEAMS; team++) {
        fighter_place(owner, middle);
        fighter_do(owner, ACTION_MINE);
        fighter_place(owner, far_off);
        assert_false(gets_past(skirmish_enter(*state, team, TANK_REGULAR), 0));
    }
    assert_int_equal(owner->self->score, 150);
}

TEST(a_mine_is_on_the_present_team_of_its_owner) {
    Fighter *owner = lay(*state, TEAM_RED, ACTION_PERMANENT_MINE);
    Fighter *blue = skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    fighter_destroys(blue, owner);
    fighter_command(owner, (Command){.actions = ACTION_CHOOSE_TEAM, .team = TEAM_BLUE});
    assert_true(gets_past(blue, 0));
    assert_false(gets_past(skirmish_enter(*state, TEAM_RED, TANK_REGULAR), 0));
}

TEST(mines_leave_with_their_owner) {
    Fighter *owner = lay(*state, TEAM_GREEN, ACTION_MINE | ACTION_PERMANENT_MINE);
    Fighter *enemy = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    peer_leave(owner->peer);
    assert_true(gets_past(enemy, 0));
    assert_int_equal(enemy->seen.count[EVENT_MINE_BLAST], 0);
}

TEST(nobody_but_its_owner_sees_or_hears_a_mine) {
    const Fighter *mate = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *owner = lay(*state, TEAM_RED, ACTION_MINE | ACTION_PERMANENT_MINE);
    for (int kind = 0; kind < MINE_KINDS; kind++) {
        assert_true(owner->world->mines[kind].laid);
        assert_false(mate->world->mines[kind].laid);
    }
    assert_int_equal(mate->seen.count[EVENT_MINE_DROP], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_mine_destroys_one_tank_whose_centre_comes_within_the_small_circle),
        SKIRMISH_TEST(a_permanent_mine_destroys_one_tank_whose_centre_comes_within_its_circle),
        SKIRMISH_TEST(a_fast_tank_does_not_jump_over_the_edge_of_a_mine),
        SKIRMISH_TEST(
            a_mine_that_is_set_off_destroys_a_tank_whose_centre_is_within_the_large_circle),
        SKIRMISH_TEST(a_mine_goes_off_with_the_large_circle_when_its_owner_is_destroyed),
        SKIRMISH_TEST(a_permanent_mine_cannot_be_set_off_and_stays_when_its_owner_is_destroyed),
        SKIRMISH_TEST(a_mine_laid_where_the_last_one_blew_survives_the_news_of_its_victim),
        SKIRMISH_TEST(a_mine_never_harms_its_owner),
        SKIRMISH_TEST(a_player_has_one_mine_of_each_kind_at_a_time),
        SKIRMISH_TEST(
            both_kinds_are_picked_up_by_their_owner_standing_over_them_and_can_be_laid_again),
        SKIRMISH_TEST(a_red_mine_spares_red_tanks_even_when_it_is_set_off_and_destroys_blue_ones),
        SKIRMISH_TEST(a_neutral_mine_destroys_anyone_without_penalty),
        SKIRMISH_TEST(a_mine_is_on_the_present_team_of_its_owner),
        SKIRMISH_TEST(mines_leave_with_their_owner),
        SKIRMISH_TEST(nobody_but_its_owner_sees_or_hears_a_mine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
