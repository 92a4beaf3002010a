// What the player sees of an evening: the new-game screen, votes, rounds and moves.
#include "base/text.h"
#include "rules/result.h"
#include "store/part_list.h"
#include "support/check.h"
#include "support/pilot.h"

static void tap_all(Pilot *pilot, const Key *keys) {
    for (; *keys; keys++)
        pilot_tap(pilot, *keys);
}
#define TAP(pilot, ...) tap_all(pilot, (const Key[]){__VA_ARGS__, KEY_NONE})

static Pilot *at_panel(const VisitKind *kind, Panel panel) {
    Pilot *pilot = pilot_create(kind);
    text_format(pilot->snapshot.name, NAME_BYTES, "ada");
    part_list_read(&pilot->snapshot.repertoire);
    cockpit_open(&pilot->cockpit, panel, &pilot->snapshot);
    pilot_wait(pilot, 20);
    return pilot;
}

static void click_arrow(Pilot *pilot, const char *value, float side) {
    pilot_point(pilot, vec_along(pilot_label(pilot, value)->at, (Vec2){side, 0}, 180));
    pilot_tap(pilot, KEY_MOUSE_LEFT);
}

TEST(a_new_game_is_set_up_alike_by_mouse_keyboard_and_gamepad) {
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
        const bool pad = device == DEVICE_PAD;
        const Key up = pad ? KEY_PAD_UP : KEY_UP, left = pad ? KEY_PAD_LEFT : KEY_LEFT;
        const Key down = pad ? KEY_PAD_DOWN : KEY_DOWN, right = pad ? KEY_PAD_RIGHT : KEY_RIGHT;
        Pilot *pilot = at_panel(&visit_front, PANEL_HOST);
        if (device == DEVICE_MOUSE) {
            click_arrow(pilot, "classic", 1);
            click_arrow(pilot, "0", 1);
            pilot_point(pilot, vec_add(pilot_label(pilot, "Their level")->at, (Vec2){110, 0}));
            pilot_tap(pilot, KEY_MOUSE_LEFT);
            pilot_point(pilot, pilot_label(pilot, "Start")->at);
        } else {
            TAP(pilot, up, left, up, right, up, up, right, down, down, down, down);
        }
        char line[24];
        text_format(line, sizeof line, "%s",
                    pilot->snapshot.repertoire.offers[PART_ARENA].each[1].remark);
        assert_true(*line && pilot_label(pilot, line));
        assert_string_equal(pilot->cockpit.orders[pilot->cockpit.order_count - 1].text, "circuit");
        const Key press = device == DEVICE_MOUSE ? KEY_MOUSE_LEFT : pad ? KEY_PAD_A : KEY_RETURN;
        pilot->cockpit.order_count = 0; // those that asked for maps
        const Order order = pilot_order_by(pilot, press, ORDER_HOST);
        assert_string_equal(order.text, "ada");
        assert_string_equal(order.host.parts[PART_ARENA], "circuit");
        assert_true(!order.host.private_game && order.host.robots == 1 && order.host.level == 4);
        pilot_destroy(pilot);
    }
}

TEST(typing_replaces_the_offered_name_and_a_private_game_is_never_without_a_key) {
    Pilot *pilot = at_panel(&visit_front, PANEL_HOST);
    pilot_click(pilot, "ada");
    pilot_type(pilot, "friday night ");
    pilot_click(pilot, "Everyone");
    const Order secret = host_form_game(&pilot->cockpit.form, &pilot->snapshot);
    assert_true(secret.host.private_game && strlen(secret.text) >= 8);
    pilot_click(pilot, secret.text);
    TAP(pilot, KEY_DELETE, KEY_RETURN);
    assert_non_null(pilot_label(pilot, secret.text));
    pilot_click(pilot, "Those with the key");
    pilot_point(pilot, pilot_label(pilot, "Start")->at);
    pilot->cockpit.order_count = 0; // those that asked for maps
    assert_string_equal(pilot_order_by(pilot, KEY_MOUSE_LEFT, ORDER_HOST).text, "friday night");
    pilot_destroy(pilot);
}

TEST(the_menu_calls_each_vote_as_its_command_would) {
    static const struct {
        int downs;
        const char *command;
    } cases[] = {{0, "/pause "},        {1, "/restart "},    {2, "/shuffle "},
                 {4, "/arena classic"}, {6, "/rules party"}, {8, "/kick bob"}};
    Pilot *pilot = at_panel(&visit_lan, PANEL_NONE);
    pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 100});
    for (int i = 0; i < COUNT(cases); i++) {
        pilot_tap(pilot, KEY_F1 + 4);
        for (int j = 0; j < cases[i].downs; j++)
            pilot_tap(pilot, KEY_DOWN);
        pilot->cockpit.order_count = 0; // those that asked for maps
        assert_string_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_SAY).text, cases[i].command);
        assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    }
    pilot_destroy(pilot);
}

TEST(a_vote_is_shown_and_one_press_answers_it_only_while_it_asks) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->snapshot.vote =
        (VoteStatus){true, MOTION_ARENA, "bob", "pit", 2, 1, 7, 13.2f, .asks = true};
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "Play in the arena pit?"));
    assert_non_null(pilot_label(pilot, "bob asks · 2 yes of 4 needed · 1 no · 14 s left"));
    const float range_m = pilot->cockpit.radar_range_m;
    assert_int_equal(pilot_order_by(pilot, 'y', ORDER_ANSWER).number, BALLOT_YES);
    assert_int_equal(pilot_order_by(pilot, 'n', ORDER_ANSWER).number, BALLOT_NO);
    assert_int_equal(pilot_order_by(pilot, KEY_PAD_UP, ORDER_ANSWER).number, BALLOT_YES);
    pilot_point(pilot, box_centre(pilot->cockpit.targets.buttons[1].box));
    assert_int_equal(pilot_order_by(pilot, KEY_MOUSE_LEFT, ORDER_ANSWER).number, BALLOT_NO);
    assert_true(pilot->cockpit.radar_range_m == range_m);

    pilot->snapshot.vote.asks = false;
    TAP(pilot, 'y', KEY_PAD_UP);
    assert_int_equal(pilot->cockpit.order_count, 0);
    assert_true(pilot->cockpit.radar_range_m < range_m);
    pilot_destroy(pilot);
}

TEST(one_press_joins_a_game_that_was_just_missed_or_declines_it) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->snapshot.near_miss = 7;
    assert_int_equal(pilot_order_by(pilot, 'y', ORDER_JOIN).id, 7);
    assert_non_null(pilot_label(pilot, "Join them?"));
    TAP(pilot, 'n', 'y');
    assert_null(pilot_label(pilot, "Join them?"));
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

// The player is last, and blue has won.
static Pilot *after_round(int players) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->me->line = (RoundLine){true, TEAM_RED, -50, 771, 772, 773, 774};
    for (int i = 1; i < players; i++)
        pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, -100})->line =
            (RoundLine){true, TEAM_BLUE, .score = i};
    pilot->world->round = (Round){.number = 3,
                                  .over = true,
                                  .ended = 3,
                                  .decided = true,
                                  .between_teams = true,
                                  .winning_team = TEAM_BLUE};
    pilot_wait(pilot, 40);
    return pilot;
}

static void count_down(Pilot *pilot, float left_s) {
    Round *round = &pilot->world->round;
    round->over = false;
    round->prelude = PRELUDE_COUNTDOWN;
    round->left_s = left_s;
    pilot_wait(pilot, 20);
}

static void enter_game(Pilot *pilot, bool by_vote) {
    pilot->snapshot.serial++;
    pilot->snapshot.follows_vote = by_vote;
    pilot->world->round = (Round){.number = 1};
    pilot->me->alive = false;
    pilot_note(pilot, (Event){.kind = EVENT_RESET});
    pilot_wait(pilot, 20);
}

TEST(the_result_names_the_winner_and_has_the_own_row_however_many_play) {
    for (int players = 3; players <= 99; players += 48) {
        Pilot *pilot = after_round(players);
        assert_non_null(pilot_label(pilot, "Blue wins round 3"));
        for (const char *const *words = (const char *const[]){"771", "772", "773", "774", NULL};
             *words; words++)
            assert_non_null(pilot_label(pilot, *words));
        pilot_destroy(pilot);
    }
}

TEST(the_result_stays_until_the_last_three_seconds_and_can_be_called_up_after_a_move) {
    Pilot *pilot = after_round(3);
    count_down(pilot, 3.1f);
    assert_int_equal(pilot_panel(pilot), PANEL_RESULT);
    count_down(pilot, 3);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    enter_game(pilot, true);
    pilot->me->alive = true;
    pilot_tap(pilot, KEY_F1 + 3);
    assert_non_null(pilot_label(pilot, "Blue wins round 3"));
    pilot_tap(pilot, KEY_F1 + 3);
    assert_int_equal(pilot_panel(pilot), PANEL_STANDINGS);
    TAP(pilot, KEY_F1 + 3, KEY_PAD_BACK, KEY_PAD_BACK);
    assert_int_equal(pilot_panel(pilot), PANEL_RESULT);
    TAP(pilot, KEY_ESCAPE, '/');
    pilot_type(pilot, "standings");
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot_panel(pilot), PANEL_STANDINGS);
    pilot_destroy(pilot);
}

TEST(the_result_comes_back_after_a_message_but_not_once_it_is_closed) {
    Pilot *pilot = after_round(3);
    pilot_tap(pilot, 'm');
    pilot_type(pilot, "gg");
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot_panel(pilot), PANEL_RESULT);
    pilot_tap(pilot, KEY_ESCAPE);
    pilot_wait(pilot, 100);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(a_driver_who_died_late_in_a_round_starts_the_next_with_everyone) {
    Pilot *pilot = after_round(3);
    pilot->me->alive = false;
    count_down(pilot, 2);
    assert_int_equal(pilot->cockpit.order_count, 0);
    count_down(pilot, 1);
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
    pilot_destroy(pilot);
}

TEST(a_driver_drives_on_after_a_vote_with_the_messages_and_no_news_of_the_move) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Who bob = event_who(pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, -100}));
    pilot_note(pilot, (Event){EVENT_CHAT, bob, .text = "to the pit"});
    pilot_note(pilot, (Event){EVENT_LEAVE, bob, .quiet = true});
    enter_game(pilot, true);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
    assert_string_equal(feed_entry(&pilot->cockpit.feed, 0)->text, "to the pit");

    enter_game(pilot, false);
    enter_game(pilot, true); // before it has chosen a tank
    assert_int_equal(pilot_panel(pilot), PANEL_SPAWN);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(a_watcher_rides_with_the_same_player_after_a_vote) {
    Pilot *pilot = pilot_create(&visit_watch);
    Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 100});
    bob->origin = bob->id;
    pilot_tap(pilot, 'c');
    bob->id = 77;
    enter_game(pilot, true);
    assert_int_equal(cockpit_camera(&pilot->cockpit, &pilot->snapshot).inside, 77);
    pilot_destroy(pilot);
}

TEST(a_round_won_on_level_scores_says_by_what) {
    Pilot *pilot = after_round(4);
    result_decide(pilot->world);
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "on its players' points, 6 to -50"));
    pilot->snapshot.projects = true;
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "on its players' points, 6 to -50"));
    pilot->world->round.team_scores[TEAM_BLUE] = 500;
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "on its players' points"));
    pilot_destroy(pilot);
}

TEST(the_projector_names_the_winner_until_the_next_round_begins) {
    Pilot *pilot = after_round(3);
    pilot->snapshot.projects = true;
    pilot->world->round.number++;
    count_down(pilot, 1);
    assert_non_null(pilot_label(pilot, "Blue wins round 3"));
    pilot->world->round.prelude = PRELUDE_NONE;
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "Blue wins"));
    pilot_destroy(pilot);
}

TEST(a_command_covers_the_view_with_its_whole_answer_and_no_more) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "old news"});
    pilot_tap(pilot, '/');
    pilot_type(pilot, "who");
    pilot_tap(pilot, KEY_RETURN);
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "first of the answer"});
    for (int i = 0; i < 9; i++)
        pilot_note(pilot, (Event){EVENT_NOTICE, .text = "more of it"});
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "first of the answer"));
    assert_null(pilot_label(pilot, "old news"));
    pilot_tap(pilot, KEY_PAGE_UP);
    assert_non_null(pilot_label(pilot, "old news"));
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_is_set_up_alike_by_mouse_keyboard_and_gamepad),
        cmocka_unit_test(
            typing_replaces_the_offered_name_and_a_private_game_is_never_without_a_key),
        cmocka_unit_test(the_menu_calls_each_vote_as_its_command_would),
        cmocka_unit_test(a_vote_is_shown_and_one_press_answers_it_only_while_it_asks),
        cmocka_unit_test(one_press_joins_a_game_that_was_just_missed_or_declines_it),
        cmocka_unit_test(the_result_names_the_winner_and_has_the_own_row_however_many_play),
        cmocka_unit_test(
            the_result_stays_until_the_last_three_seconds_and_can_be_called_up_after_a_move),
        cmocka_unit_test(the_result_comes_back_after_a_message_but_not_once_it_is_closed),
        cmocka_unit_test(a_driver_who_died_late_in_a_round_starts_the_next_with_everyone),
        cmocka_unit_test(a_driver_drives_on_after_a_vote_with_the_messages_and_no_news_of_the_move),
        cmocka_unit_test(a_watcher_rides_with_the_same_player_after_a_vote),
        cmocka_unit_test(a_round_won_on_level_scores_says_by_what),
        cmocka_unit_test(the_projector_names_the_winner_until_the_next_round_begins),
        cmocka_unit_test(a_command_covers_the_view_with_its_whole_answer_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
