// The front screen, its questions and the menu, by mouse, keyboard and gamepad.
#include "base/text.h"
#include "support/check.h"
#include "support/pilot.h"

static void tap_times(Pilot *pilot, Key key, int count) {
    for (; count > 0; count--)
        pilot_tap(pilot, key);
}

static Pilot *regular(const VisitKind *kind, const char *keys) {
    Pilot *pilot = pilot_create(kind);
    cockpit_prefer(&pilot->cockpit, PREFERENCE_NAME, "ada");
    cockpit_prefer(&pilot->cockpit, PREFERENCE_KEYS, keys);
    pilot->cockpit.order_count = 0;
    pilot_wait(pilot, 20);
    return pilot;
}

static void hear(Pilot *pilot, int place, uint64_t id, const char *key) {
    Listing *listing = &pilot->snapshot.listings[place];
    *listing = (Listing){id, .spec.kind = GAME_PUBLIC, .player_count = 9 - place};
    text_format(listing->spec.key, sizeof listing->spec.key, "%s", key);
    pilot->snapshot.listing_count = max_int(pilot->snapshot.listing_count, place + 1);
    pilot_wait(pilot, 20);
}

TEST(a_newcomer_types_a_name_over_the_one_offered_and_both_answers_are_saved) {
    Pilot *pilot = pilot_create(&visit_front);
    const Preferences *changes = &pilot->cockpit.changes;
    assert_true(pilot_panel(pilot) == PANEL_NAME && pilot_label(pilot, "player"));
    pilot_type(pilot, "Zo\u00eb the unready");
    assert_string_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_NAME).text, "Zo\u00eb the unr");
    assert_true(pilot_label(pilot, "Classic") && pilot_label(pilot, "Modern"));
    pilot_tap(pilot, KEY_RIGHT);
    pilot_tap(pilot, KEY_RETURN);
    assert_non_null(pilot_label(pilot, "You play as Zo\u00eb the unr"));
    assert_true(changes->keys == KEY_SET_MODERN && strlen(changes->name.text) == 12);
    assert_true(pilot->cockpit.requests & REQUEST_SAVE);
    pilot_destroy(pilot);
}

TEST(the_offered_name_can_be_edited_and_stands_in_for_a_blank_one) {
    Pilot *pilot = pilot_create(&visit_front);
    pilot_tap(pilot, KEY_END);
    pilot_type(pilot, "2");
    assert_non_null(pilot_label(pilot, "player2"));
    tap_times(pilot, KEY_BACKSPACE, 9);
    pilot_type(pilot, "  ");
    assert_string_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_NAME).text, "player");
    pilot_destroy(pilot);
}

TEST(whoever_passes_over_the_questions_has_classic_keys_and_nothing_saved) {
    const Key keys[] = {KEY_ESCAPE, KEY_PAD_B};
    for (int i = 0; i < COUNT(keys); i++) {
        Pilot *pilot = pilot_create(&visit_front);
        tap_times(pilot, keys[i], 2);
        assert_int_equal(pilot_panel(pilot), PANEL_FRONT);
        assert_int_equal(pilot->cockpit.bindings.set, KEY_SET_CLASSIC);
        assert_int_equal(pilot->cockpit.requests, 0);
        pilot_destroy(pilot);
    }
}

TEST(nothing_is_asked_that_is_known_nor_of_one_who_named_a_game) {
    Pilot *pilot = pilot_create(&visit_front);
    Preferences preferences = preferences_default();
    preferences_offer(&preferences, PREFERENCE_NAME, ORIGIN_VARIABLE, "ada", &(Error){0});
    cockpit_init(&pilot->cockpit, &preferences);
    assert_int_equal(pilot_panel(pilot), PANEL_KEY_SETS);
    pilot_destroy(pilot);

    pilot = pilot_create(&visit_solo);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    pilot->snapshot.traits = visit_front.traits;
    pilot->snapshot.serial++;
    pilot_wait(pilot, 20);
    assert_int_equal(pilot_panel(pilot), PANEL_FRONT);
    pilot_destroy(pilot);
}

TEST(a_gamepad_spells_a_name_and_comes_to_the_next_question) {
    Pilot *pilot = pilot_create(&visit_front);
    const Key keys[] = {KEY_PAD_RIGHT, KEY_PAD_A, KEY_PAD_B,     KEY_PAD_RIGHT,
                        KEY_PAD_A,     KEY_PAD_A, KEY_PAD_RIGHT, KEY_PAD_A};
    for (int i = 0; i < COUNT(keys); i++)
        pilot_tap(pilot, keys[i]);
    assert_string_equal(pilot_order_by(pilot, KEY_PAD_START, ORDER_NAME).text, "ab");
    assert_int_equal(pilot_panel(pilot), PANEL_KEY_SETS);
    pilot_destroy(pilot);
}

TEST(return_enters_the_busiest_game_or_else_starts_the_open_one) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot->snapshot.listings[pilot->snapshot.listing_count++] = (Listing){5, .locked = true};
    pilot_wait(pilot, 20);
    assert_string_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_START).text, "");
    hear(pilot, 0, 7, "friday");
    hear(pilot, 1, 7, "friday");
    hear(pilot, 0, 8, "monday");
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN).id, 8);
    pilot_destroy(pilot);
}

TEST(an_early_return_waits_until_the_games_have_been_heard) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot->snapshot.listening = true;
    pilot_tap(pilot, KEY_RETURN);
    hear(pilot, 0, 7, "friday");
    hear(pilot, 0, 8, "monday");
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot->snapshot.listening = false;
    pilot_wait(pilot, 200);
    assert_int_equal(pilot_order(pilot).id, 8);
    pilot_destroy(pilot);
}

TEST(an_early_return_waits_though_a_game_is_heard_unless_one_is_picked) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot->snapshot.listening = true;
    hear(pilot, 0, 7, "friday");
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot->cockpit.order_count, 0);
    hear(pilot, 1, 7, "friday");
    hear(pilot, 0, 8, "monday");
    pilot->snapshot.listening = false;
    pilot_wait(pilot, 20);
    assert_int_equal(pilot_order(pilot).id, 8);

    pilot->snapshot.listening = true;
    pilot->cockpit.order_count = 0;
    pilot_click(pilot, "monday");
    assert_int_equal(pilot_order(pilot).id, 8);
    pilot_tap(pilot, KEY_DOWN);
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN).id, 7);
    pilot_destroy(pilot);
}

TEST(an_early_return_is_forgotten_when_the_player_chooses_otherwise) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot->snapshot.listening = true;
    pilot_tap(pilot, KEY_RETURN);
    pilot_tap(pilot, KEY_DOWN);
    pilot->snapshot.listening = false;
    pilot_wait(pilot, 200);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(the_focus_stays_on_its_row_as_games_come_and_after_a_visit_to_a_panel) {
    Pilot *pilot = regular(&visit_front, "classic");
    tap_times(pilot, KEY_DOWN, 3);
    for (int i = 0; i < 5; i++)
        hear(pilot, i, 7 + (uint64_t)i, "friday");
    for (int i = 0; i < 2; i++) {
        pilot_tap(pilot, KEY_RETURN);
        assert_int_equal(pilot_panel(pilot), PANEL_SOLO);
        pilot_tap(pilot, KEY_ESCAPE);
    }
    pilot_destroy(pilot);
}

TEST(a_private_game_on_the_front_screen_asks_for_its_key) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot->snapshot.listings[pilot->snapshot.listing_count++] =
        (Listing){5, .spec.kind = GAME_PRIVATE, .locked = true};
    pilot_wait(pilot, 20);
    pilot_click(pilot, "A private game");
    pilot_type(pilot, "sesame");
    const Order order = pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN);
    assert_true(order.id == 5 && strcmp(order.text, "sesame") == 0);
    pilot_destroy(pilot);
}

static void assert_last_level_for_kids_at_classic_pace(Order order) {
    assert_int_equal(order.kind, ORDER_SOLO);
    assert_true(order.solo.level == 10 && order.solo.kids && order.solo.pace == PACE_CLASSIC);
}

TEST(solo_is_set_up_alike_by_mouse_keyboard_and_gamepad) {
    enum { UP, DOWN, LEFT, GO };
    static const Key devices[][4] = {{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RETURN},
                                     {'w', 's', 'a', KEY_RETURN},
                                     {KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_A}};
    for (int i = 0; i < COUNT(devices); i++) {
        Pilot *pilot = regular(&visit_front, "modern");
        static const int steps[] = {DOWN, DOWN, DOWN, GO,   UP,   LEFT, UP,
                                    GO,   UP,   LEFT, DOWN, DOWN, DOWN, GO};
        for (int j = 0; j < COUNT(steps); j++)
            pilot_tap(pilot, devices[i][steps[j]]);
        assert_last_level_for_kids_at_classic_pace(pilot_order(pilot));
        pilot_destroy(pilot);
    }
    Pilot *pilot = regular(&visit_front, "classic");
    static const char *const clicks[] = {"Play alone", "10", "On", "Classic", "Start"};
    for (int i = 0; i < COUNT(clicks); i++)
        pilot_click(pilot, clicks[i]);
    assert_last_level_for_kids_at_classic_pace(pilot_order(pilot));
    pilot_destroy(pilot);
}

TEST(a_push_of_the_stick_moves_the_focus_by_one) {
    Pilot *pilot = regular(&visit_front, "classic");
    static const float tilts[] = {0.7f, 1, 0.5f, 0.9f, 0.1f, 0.8f, 0, 1};
    for (int i = 0; i < COUNT(tilts); i++)
        pilot_input(pilot, (Input){INPUT_STICK, .at = {0, tilts[i]}});
    pilot_tap(pilot, KEY_PAD_A);
    const Order order = pilot_order_by(pilot, KEY_PAD_START, ORDER_SOLO);
    assert_true(order.solo.level == 1 && !order.solo.kids && order.solo.pace == PACE_BRISK);
    pilot_destroy(pilot);
}

TEST(one_saved_game_is_a_row_and_more_are_a_list) {
    Pilot *pilot = regular(&visit_front, "classic");
    assert_null(pilot_label(pilot, "saved game"));
    pilot->snapshot.saved = (SavedGames){1, {{.id = 3, .level = 4}, {.id = 9, .level = 7}}};
    pilot_wait(pilot, 20);
    pilot_click(pilot, "Go on with the saved game");
    assert_int_equal(pilot_order(pilot).kind, ORDER_RESUME);
    pilot->snapshot.saved.count = 2;
    pilot_wait(pilot, 20);
    pilot_click(pilot, "Go on with a saved game");
    pilot_click(pilot, "Level 7");
    assert_int_equal(pilot_order(pilot).id, 9);
    pilot_destroy(pilot);
}

TEST(the_front_screen_shows_notices_and_keeps_its_fight_out_of_the_messages) {
    Pilot *pilot = regular(&visit_front, "classic");
    Player *cog = pilot_add_player(pilot, "Cog", TEAM_BLUE, (Vec2){0});
    pilot_kill(pilot, cog, pilot_add_player(pilot, "Anvil", TEAM_RED, (Vec2){9, 9}),
               WEAPON_MISSILE);
    assert_int_equal(pilot->cockpit.feed.entry_count, 0);
    pilot_tap(pilot, 's');
    assert_int_equal(pilot_panel(pilot), PANEL_FRONT);
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "The save is damaged."});
    assert_non_null(pilot_label(pilot, "The save is damaged."));
    pilot_destroy(pilot);
}

TEST(the_camera_keeps_the_closest_fight_clear_of_the_column) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot_add_player(pilot, "Gasket", TEAM_RED, (Vec2){-400, -400});
    pilot_add_player(pilot, "Cog", TEAM_BLUE, (Vec2){200, 100});
    pilot_add_player(pilot, "Anvil", TEAM_RED, (Vec2){200, 140});
    pilot_wait(pilot, 1000);
    const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    const float left = layout_front_width(&pilot->cockpit.layout);
    for (int i = 2; i < 4; i++) {
        Vec2 at;
        assert_true(camera_project(&camera, pilot->world->players[i].tank.pose.at, 1, &at));
        assert_true(box_holds((Box){left, 0, 1280 - left, 720}, at));
    }
    pilot_destroy(pilot);
}

TEST(on_the_front_screen_only_the_classic_escape_exits_at_once) {
    Pilot *pilot = regular(&visit_front, "classic");
    pilot_tap(pilot, KEY_PAD_B);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_tap(pilot, KEY_ESCAPE);
    assert_true(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);

    pilot = regular(&visit_front, "modern");
    tap_times(pilot, KEY_ESCAPE, 3);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_tap(pilot, KEY_RETURN);
    assert_true(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(escape_and_return_quit_the_front_screen_even_within_one_frame) {
    Pilot *pilot = regular(&visit_front, "modern");
    pilot_input(pilot, (Input){INPUT_PRESS, .key = KEY_ESCAPE});
    pilot_input(pilot, (Input){INPUT_PRESS, .key = KEY_RETURN});
    assert_true(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(the_modern_escape_opens_a_menu_that_pauses_solo_and_leads_everywhere) {
    Pilot *pilot = regular(&visit_solo, "modern");
    assert_int_equal(pilot_order_by(pilot, KEY_ESCAPE, ORDER_PAUSE).number, 1);
    assert_false(pilot->cockpit.holds_pointer);
    pilot_click(pilot, "Settings");
    pilot_tap(pilot, KEY_ESCAPE);
    assert_true(pilot_panel(pilot) == PANEL_MENU && pilot->cockpit.order_count == 0);
    assert_int_equal(pilot_order_by(pilot, KEY_ESCAPE, ORDER_PAUSE).number, 0);
    pilot_destroy(pilot);

    pilot = regular(&visit_lan, "modern");
    pilot_tap(pilot, KEY_ESCAPE);
    pilot_click(pilot, "Controls");
    assert_true(pilot_label(pilot, "Close, or the menu") && !pilot_label(pilot, "exit"));
    tap_times(pilot, KEY_ESCAPE, 2);
    pilot_click(pilot, "Leave for the front screen");
    assert_int_equal(pilot_order(pilot).kind, ORDER_FRONT);
    pilot_tap(pilot, KEY_ESCAPE);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_click(pilot, "Quit");
    assert_true(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(a_gamepad_reaches_the_menu_with_either_set_of_keys) {
    Pilot *pilot = regular(&visit_lan, "modern");
    pilot_tap(pilot, KEY_PAD_START);
    assert_int_equal(pilot_panel(pilot), PANEL_MENU);
    pilot_destroy(pilot);

    pilot = regular(&visit_lan, "classic");
    pilot_tap(pilot, KEY_PAD_START);
    pilot_tap(pilot, KEY_PAD_LEFT);
    pilot_tap(pilot, KEY_PAD_A);
    assert_int_equal(pilot_panel(pilot), PANEL_MENU);
    pilot_destroy(pilot);

    pilot = regular(&visit_solo, "classic");
    pilot->snapshot.solo.paused = pilot_order_by(pilot, KEY_PAD_START, ORDER_PAUSE).number;
    pilot_tap(pilot, KEY_PAD_B);
    assert_int_equal(pilot_panel(pilot), PANEL_MENU);
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_types_a_name_over_the_one_offered_and_both_answers_are_saved),
        cmocka_unit_test(the_offered_name_can_be_edited_and_stands_in_for_a_blank_one),
        cmocka_unit_test(whoever_passes_over_the_questions_has_classic_keys_and_nothing_saved),
        cmocka_unit_test(nothing_is_asked_that_is_known_nor_of_one_who_named_a_game),
        cmocka_unit_test(a_gamepad_spells_a_name_and_comes_to_the_next_question),
        cmocka_unit_test(return_enters_the_busiest_game_or_else_starts_the_open_one),
        cmocka_unit_test(an_early_return_waits_until_the_games_have_been_heard),
        cmocka_unit_test(an_early_return_waits_though_a_game_is_heard_unless_one_is_picked),
        cmocka_unit_test(an_early_return_is_forgotten_when_the_player_chooses_otherwise),
        cmocka_unit_test(the_focus_stays_on_its_row_as_games_come_and_after_a_visit_to_a_panel),
        cmocka_unit_test(a_private_game_on_the_front_screen_asks_for_its_key),
        cmocka_unit_test(solo_is_set_up_alike_by_mouse_keyboard_and_gamepad),
        cmocka_unit_test(a_push_of_the_stick_moves_the_focus_by_one),
        cmocka_unit_test(one_saved_game_is_a_row_and_more_are_a_list),
        cmocka_unit_test(the_front_screen_shows_notices_and_keeps_its_fight_out_of_the_messages),
        cmocka_unit_test(the_camera_keeps_the_closest_fight_clear_of_the_column),
        cmocka_unit_test(on_the_front_screen_only_the_classic_escape_exits_at_once),
        cmocka_unit_test(escape_and_return_quit_the_front_screen_even_within_one_frame),
        cmocka_unit_test(the_modern_escape_opens_a_menu_that_pauses_solo_and_leads_everywhere),
        cmocka_unit_test(a_gamepad_reaches_the_menu_with_either_set_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
