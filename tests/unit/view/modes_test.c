// What a player presses and reads for the modes, pick-ups and jumping; see docs/modes.md.
#include "store/json.h"
#include "store/part_list.h"
#include "support/check.h"
#include "support/screens.h"
#include "view/cockpit/bulletin.h"

#define assert_says(pilot, words)                                                                  \
    assert_non_null((pilot_wait(pilot, 20), pilot_label(pilot, words)))
#define assert_silent(pilot, words) assert_null((pilot_wait(pilot, 20), pilot_label(pilot, words)))

// Ada has just come into a game with bob, who is 100 m to the north, and cy, 100 m to the east.
static Pilot *arrive(const VisitKind *visit, const char *rules) {
    Pilot *pilot = pilot_create(visit);
    screen_use_rules(pilot, rules);
    pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 100});
    pilot_add_player(pilot, "cy", TEAM_GREEN, (Vec2){100, 0});
    pilot->snapshot.serial++;
    pilot_wait(pilot, 20);
    return pilot;
}

static Bulletin own_bulletin(const Pilot *pilot) {
    return bulletin_of(pilot->world, pilot->me);
}

TEST(v_jumps_in_both_sets_and_a_gamepads_a_does_unless_a_panel_wants_it) {
    Pilot *pilot = arrive(&visit_lan, "party");
    for (int set = 0; set < KEY_SETS; set++) {
        cockpit_prefer_number(&pilot->cockpit, PREFERENCE_KEYS, set);
        pilot_tap(pilot, 'v');
        assert_int_equal(pilot_order(pilot).command.actions, ACTION_JUMP);
    }
    pilot_tap(pilot, KEY_PAD_BACK);
    assert_int_equal(pilot->cockpit.opened, PANEL_SCORES);
    pilot_tap(pilot, KEY_PAD_A);
    assert_int_equal(pilot->cockpit.opened, PANEL_NONE);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_tap(pilot, KEY_PAD_A);
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_JUMP);
    pilot_destroy(pilot);
}

TEST(the_trigger_asks_for_the_next_tank_but_not_in_the_classic_game) {
    Pilot *pilot = arrive(&visit_lan, "classic");
    pilot_kill(pilot, pilot->me, &pilot->world->players[1], WEAPON_MISSILE);
    pilot_tap(pilot, ' ');
    assert_int_equal(pilot->cockpit.order_count, 0);
    screen_use_rules(pilot, "party");
    pilot_tap(pilot, KEY_LEFT); // a late turn changes no tank
    pilot_tap(pilot, ' ');
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
    pilot_destroy(pilot);
}

TEST(a_key_that_is_pressed_between_lives_and_held_drives_the_next_tank) {
    Pilot *pilot = arrive(&visit_lan, "party");
    pilot_kill(pilot, pilot->me, &pilot->world->players[1], WEAPON_MISSILE);
    pilot_wait(pilot, 500);
    pilot_input(pilot, (Input){INPUT_PRESS, .key = 'w'});
    pilot->me->alive = true;
    pilot_wait(pilot, 20);
    assert_float_equal(pilot->cockpit.drive.throttle, 1, 0.001f);
    pilot_destroy(pilot);
}

TEST(the_help_offers_only_what_the_rules_have) {
    static const char *const words[] = {"Jump", "Take the flag", "Join red", "Be neutral"};
    static const struct {
        const char *rules;
        bool has[COUNT(words)];
    } cases[] = {{"classic", {false, true, true, true}},
                 {"teams", {true, false, true, false}},
                 {"party", {true, false, false, false}}};
    for (int i = 0; i < COUNT(cases); i++) {
        Pilot *pilot = arrive(&visit_lan, cases[i].rules);
        pilot_tap(pilot, 'h');
        for (int word = 0; word < COUNT(words); word++)
            assert_int_equal(pilot_label(pilot, words[word]) != NULL, cases[i].has[word]);
        pilot_destroy(pilot);
    }
}

TEST(between_lives_there_is_no_green_where_teams_are_needed_and_no_team_where_there_are_none) {
    Pilot *pilot = arrive(&visit_lan, "teams");
    pilot->me->alive = false;
    assert_says(pilot, "Blue (1)");
    assert_silent(pilot, "Neutral");
    pilot_tap(pilot, 'g');
    assert_int_equal(pilot->cockpit.order_count, 0);
    screen_use_rules(pilot, "hill");
    assert_silent(pilot, "Blue");
    pilot_tap(pilot, 'b');
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(the_aim_is_said_on_coming_and_at_each_round_but_not_in_the_classic_game) {
    Pilot *pilot = arrive(&visit_lan, "hill");
    assert_says(pilot, "Hold the hill");
    pilot_wait(pilot, 5000);
    assert_silent(pilot, "Hold the hill");
    pilot_note(pilot, (Event){EVENT_ROUND_START, .number = 2});
    assert_says(pilot, "Hold the hill");
    screen_use_rules(pilot, "arcade");
    pilot_note(pilot, (Event){EVENT_ROUND_START, .number = 3});
    assert_silent(pilot, "Destroy your foes");
    assert_string_equal(own_bulletin(pilot).headline, "");
    pilot_destroy(pilot);
}

TEST(a_party_gives_ones_place_and_the_gap_to_the_leader) {
    Pilot *pilot = arrive(&visit_lan, "party");
    Player *players = pilot->world->players;
    players[1].score = 300;
    players[0].score = players[2].score = 100;
    assert_says(pilot, "Place 2 of 3");
    assert_says(pilot, "bob is 200 ahead of you");
    assert_string_equal(bulletin_of(pilot->world, NULL).headline, "bob leads by 200");
    players[0].score = 300;
    assert_says(pilot, "The lead is shared");
    players[0].score = 400;
    assert_says(pilot, "You lead by 100");
    pilot_destroy(pilot);
}

TEST(teams_have_their_kills_and_the_target_shown_with_no_flags_out) {
    static const VisitKind *const visits[] = {&visit_lan, &visit_watch};
    for (int i = 0; i < COUNT(visits); i++) {
        Pilot *pilot = arrive(visits[i], "teams");
        pilot_add_player(pilot, "di", TEAM_RED, (Vec2){0, -100});
        pilot->snapshot.projects = visits[i] == &visit_watch;
        pilot->snapshot.rules.score_limit = 55;
        pilot->world->team_scores[TEAM_RED] = 17;
        pilot->world->team_scores[TEAM_BLUE] = 23;
        pilot_wait(pilot, 5000);
        assert_says(pilot, "17");
        assert_says(pilot, "23");
        assert_says(pilot, "Blue leads by 6");
        assert_says(pilot, "First to 55 kills");
        pilot_destroy(pilot);
    }
}

TEST(the_hill_names_its_holder_and_ones_share_and_is_pointed_to_from_outside) {
    Pilot *pilot = arrive(&visit_lan, "hill");
    Zone *zone = &pilot->world->zone;
    pilot->snapshot.rules.points_per_s = 12;
    *zone = (Zone){ZONE_HILL, {0, 90}, 30, .next = {-50, 0}, .left_s = 20};
    assert_says(pilot, "bob holds the hill");
    assert_says(pilot, "It moves in 20 s");
    assert_true(own_bulletin(pilot).points && !own_bulletin(pilot).points_ahead);
    *zone = (Zone){ZONE_HILL, {0, 50}, 60, .next = {-50, 0}, .left_s = 5};
    assert_string_equal(own_bulletin(pilot).headline, "You share the hill: +6 a second");
    assert_true(!own_bulletin(pilot).points && own_bulletin(pilot).points_ahead);
    pilot->world->players[1].alive = false;
    assert_string_equal(own_bulletin(pilot).headline, "You hold the hill: +12 a second");
    pilot_destroy(pilot);
}

TEST(outside_the_field_a_survivor_is_warned_and_shown_the_way_back) {
    Pilot *pilot = arrive(&visit_lan, "survivor");
    pilot->world->zone = (Zone){ZONE_SAFE, {0, 0}, 300, .left_s = 9};
    assert_says(pilot, "3 tanks left");
    assert_says(pilot, "The field closes in 9 s");
    assert_silent(pilot, "Back into");
    assert_false(own_bulletin(pilot).points);
    pilot->world->zone = (Zone){ZONE_SAFE, {0, -310}, .radius_m = 300};
    pilot->world->exposed_s = 1.5f;
    assert_says(pilot, "Back into the field! 3");
    assert_true(own_bulletin(pilot).points && own_bulletin(pilot).at.y == -310);
    pilot_destroy(pilot);
}

TEST(the_rabbit_is_told_so_and_the_hunters_where_it_is) {
    Pilot *pilot = arrive(&visit_lan, "rabbit");
    pilot->world->rabbit = pilot->world->players[2].id;
    assert_says(pilot, "cy is the rabbit");
    assert_true(own_bulletin(pilot).points && own_bulletin(pilot).at.x == 100);
    pilot->world->rabbit = PILOT_ID;
    assert_says(pilot, "You are the rabbit!");
    assert_false(own_bulletin(pilot).points);
    pilot_destroy(pilot);
}

TEST(one_who_is_out_watches_may_choose_a_tank_and_is_given_it_in_the_next_round) {
    Pilot *pilot = arrive(&visit_lan, "survivor");
    pilot->world->out = true;
    pilot_kill(pilot, pilot->me, &pilot->world->players[1], WEAPON_MISSILE);
    pilot_wait(pilot, 4000);
    assert_int_equal(pilot->cockpit.shown, PANEL_NONE);
    assert_says(pilot, "You are out until the next round");
    pilot_tap(pilot, 'c');
    assert_says(pilot, "One life a round");
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot->cockpit.shown, PANEL_NONE);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot->world->out = false;
    pilot_wait(pilot, 20);
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
    pilot_destroy(pilot);
}

TEST(a_pickup_is_named_in_its_crate_while_it_is_held_and_when_it_ends) {
    Pilot *pilot = arrive(&visit_lan, "party");
    pilot->world->crates[3] = (Crate){PICKUP_LASER, {0, 200}};
    assert_silent(pilot, "Laser");
    pilot->world->crates[3].at.y = 50;
    assert_says(pilot, "Laser");
    arena_add(&pilot->snapshot.game.arena,
              (Obstacle){OBSTACLE_WALL, {0, 25}, .length_m = 40, .width_m = 2, .height_m = 10});
    assert_silent(pilot, "Laser");
    pilot->me->tank.pickup = PICKUP_SPREAD;
    pilot->world->pickup_left_s = 10.5f;
    assert_says(pilot, "Three shots at once");
    assert_says(pilot, "11");
    pilot_note(pilot, (Event){EVENT_PICKUP_END, .pickup = PICKUP_SPREAD, .number = 1});
    assert_says(pilot, "Spread: another tank was first");
    pilot_destroy(pilot);
}

TEST(a_kill_names_the_killers_pickup_and_one_by_the_field_names_nobody) {
    Pilot *pilot = arrive(&visit_lan, "survivor");
    Event kill = {EVENT_KILL, event_who(pilot->me), event_who(&pilot->world->players[1]),
                  .weapon = WEAPON_RAM, .pickup = PICKUP_RAM};
    Buffer log = {0};
    pilot->me->alive = false;
    pilot_note(pilot, kill);
    json_add_event(&log, &kill, NULL, pilot->world, 0);
    assert_says(pilot, "Destroyed by bob (Ram)");
    assert_contains(buffer_text(&log), "\"weapon\": \"ram\", \"pickup\": \"ram\"");

    kill = (Event){EVENT_KILL, event_who(pilot->me), .weapon = WEAPON_FIELD};
    pilot_note(pilot, kill);
    json_add_event(&log, &kill, NULL, pilot->world, 0);
    assert_says(pilot, "Caught by the closing field");
    assert_silent(pilot, "someone");
    assert_contains(buffer_text(&log), "\"killer\": null, \"victim\": \"ada\"");

    json_add_event(&log, &(Event){EVENT_PICKUP, kill.player, .pickup = PICKUP_SPEED}, NULL,
                   pilot->world, 0);
    assert_contains(buffer_text(&log), "\"pickup\", \"player\": \"ada\", \"kind\": \"speed\"}");
    buffer_free(&log);
    pilot_destroy(pilot);
}

TEST(a_name_tag_rises_with_its_tank_and_does_not_give_away_a_cloak) {
    Pilot *pilot = arrive(&visit_watch, "party");
    Player *bob = &pilot->world->players[1];
    pilot->cockpit.rig.followed = pilot_add_player(pilot, "di", TEAM_RED, (Vec2){0})->id;
    bob->score = -1; // so that it is not named as the leader
    pilot_wait(pilot, 20);
    const float low_px = pilot_label(pilot, "bob")->at.y;
    bob->tank.z_m = bob->before_z_m = 9;
    pilot_wait(pilot, 20);
    assert_true(pilot_label(pilot, "bob")->at.y < low_px - 30);
    bob->tank.pickup = PICKUP_CLOAK;
    assert_silent(pilot, "bob");
    pilot_destroy(pilot);
}

TEST(a_new_game_is_a_party_unless_the_host_chooses_otherwise) {
    Pilot *pilot = pilot_create(&visit_front);
    part_list_read(&pilot->snapshot.repertoire);
    const Order order = host_form_game(&pilot->cockpit.form, &pilot->snapshot);
    assert_string_equal(order.host.parts[PART_RULES], "party");
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(v_jumps_in_both_sets_and_a_gamepads_a_does_unless_a_panel_wants_it),
        cmocka_unit_test(the_trigger_asks_for_the_next_tank_but_not_in_the_classic_game),
        cmocka_unit_test(a_key_that_is_pressed_between_lives_and_held_drives_the_next_tank),
        cmocka_unit_test(the_help_offers_only_what_the_rules_have),
        cmocka_unit_test(
            between_lives_there_is_no_green_where_teams_are_needed_and_no_team_where_there_are_none),
        cmocka_unit_test(the_aim_is_said_on_coming_and_at_each_round_but_not_in_the_classic_game),
        cmocka_unit_test(a_party_gives_ones_place_and_the_gap_to_the_leader),
        cmocka_unit_test(teams_have_their_kills_and_the_target_shown_with_no_flags_out),
        cmocka_unit_test(the_hill_names_its_holder_and_ones_share_and_is_pointed_to_from_outside),
        cmocka_unit_test(outside_the_field_a_survivor_is_warned_and_shown_the_way_back),
        cmocka_unit_test(the_rabbit_is_told_so_and_the_hunters_where_it_is),
        cmocka_unit_test(
            one_who_is_out_watches_may_choose_a_tank_and_is_given_it_in_the_next_round),
        cmocka_unit_test(a_pickup_is_named_in_its_crate_while_it_is_held_and_when_it_ends),
        cmocka_unit_test(a_kill_names_the_killers_pickup_and_one_by_the_field_names_nobody),
        cmocka_unit_test(a_name_tag_rises_with_its_tank_and_does_not_give_away_a_cloak),
        cmocka_unit_test(a_new_game_is_a_party_unless_the_host_chooses_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
