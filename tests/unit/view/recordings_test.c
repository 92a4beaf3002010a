// The front screen's list of recordings, and the way into a replay and out again.
#include "support/check.h"
#include "support/pilot.h"

// The second is private.
static Pilot *at_the_list(int count) {
    Pilot *pilot = pilot_create(&visit_front);
    pilot->cockpit.front.asks_name = pilot->cockpit.front.asks_keys = false;
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "Watch a recording"));
    RecordedGames *list = &pilot->snapshot.recordings;
    for (; list->count < count; list->count++)
        list->games[list->count] = (RecordedGame){
            .id = (uint64_t)list->count + 1,
            .length_ms = 754000,
            .when = "1999-05-01 20:00",
            .spec = {list->count == 1 ? GAME_PRIVATE : GAME_PUBLIC, "friday", .arena.title = "pit"},
            .player_count = 12,
            .names = "ada, bob"};
    pilot_wait(pilot, 20);
    pilot_click(pilot, "Watch a recording");
    return pilot;
}

static void begin_replay(Pilot *pilot) {
    pilot->snapshot.traits = visit_replay.traits;
    pilot->snapshot.serial++;
    pilot_wait(pilot, 20);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
}

TEST(a_listed_recording_plays_and_escape_leads_back_to_the_front_screen) {
    static const char *const facts[] = {"1999-05-01 20:00", "friday",  "pit", "12:34",
                                        "12 players",       "ada, bob"};
    Pilot *pilot = at_the_list(1);
    for (int i = 0; i < COUNT(facts); i++)
        assert_non_null(pilot_label(pilot, facts[i]));
    pilot_click(pilot, "friday");
    assert_int_equal(pilot_order(pilot).kind, ORDER_REPLAY);
    begin_replay(pilot);
    pilot_tap(pilot, '.');
    assert_int_equal(pilot_order(pilot).number, 1);
    pilot_tap(pilot, ',');
    assert_int_equal(pilot_order(pilot).number, -1);
    pilot_tap(pilot, KEY_ESCAPE);
    assert_int_equal(pilot_order(pilot).kind, ORDER_FRONT);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(a_private_one_asks_for_its_key_until_that_is_right) {
    Pilot *pilot = at_the_list(2);
    pilot_click(pilot, "A private game");
    pilot_type(pilot, "hush");
    assert_null(pilot_label(pilot, "hush"));
    pilot_tap(pilot, KEY_RETURN);
    const Order order = pilot_order(pilot);
    assert_int_equal(order.kind, ORDER_REPLAY);
    assert_int_equal(order.id, 2);
    assert_string_equal(order.text, "hush");
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "Cannot play it: that is not its key."});
    assert_non_null(pilot_label(pilot, "not its key"));
    assert_int_equal(pilot->cockpit.line.purpose, LINE_PRIVATE_KEY);
    begin_replay(pilot);
    assert_int_equal(pilot->cockpit.line.purpose, LINE_CLOSED);
    pilot_destroy(pilot);
}

TEST(the_arrows_reach_every_recording_both_ways) {
    Pilot *pilot = at_the_list(20);
    pilot_point(pilot, (Vec2){0});
    pilot->cockpit.focus = 0;
    for (int i = 0; i < 19; i++)
        pilot_tap(pilot, KEY_DOWN);
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot_order(pilot).id, 20);
    for (int i = 0; i < 19; i++)
        pilot_tap(pilot, KEY_UP);
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot_order(pilot).id, 1);
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_recording_plays_and_escape_leads_back_to_the_front_screen),
        cmocka_unit_test(a_private_one_asks_for_its_key_until_that_is_right),
        cmocka_unit_test(the_arrows_reach_every_recording_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
