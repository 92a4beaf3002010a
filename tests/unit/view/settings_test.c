// The settings screen, worked by keyboard, mouse and gamepad.
#include "support/check.h"
#include "support/pilot.h"

#include <stdlib.h>

enum { KEY_F3 = KEY_F1 + 2 };

#define TAP(pilot, ...) tap_all(pilot, (const Key[]){__VA_ARGS__, KEY_NONE})

static void tap_all(Pilot *pilot, const Key *keys) {
    while (*keys)
        pilot_tap(pilot, *keys++);
}

static Pilot *at_settings(const VisitKind *kind) {
    Pilot *pilot = pilot_create(kind);
    pilot_tap(pilot, KEY_F3);
    return pilot;
}

static Pilot *at_keys(void) {
    Pilot *pilot = at_settings(&visit_lan);
    pilot_click(pilot, "Keys and buttons");
    return pilot;
}

static void point_at(Pilot *pilot, const char *words) {
    assert_non_null(pilot_label(pilot, words));
    pilot_point(pilot, pilot_label(pilot, words)->at);
}

static Control meaning(const Pilot *pilot, Key key) {
    return bindings_find(&pilot->cockpit.bindings, key, IN_BATTLE);
}

TEST(every_preference_with_a_row_is_shown_and_a_step_changes_it_and_asks_to_save_it_alone) {
    for (Preference which = 0; which < PREFERENCES; which++) {
        const PreferenceSpec *spec = &preference_specs[which];
        if (!spec->row || which == PREFERENCE_NAME || which == PREFERENCE_LOGO)
            continue;
        Pilot *pilot = at_settings(&visit_lan);
        const Cockpit *cockpit = &pilot->cockpit;
        const Preferences before = cockpit->preferences;
        point_at(pilot, spec->label);
        assert_non_null(pilot_label(pilot, spec->about));
        pilot_tap(pilot, KEY_RIGHT);
        assert_memory_not_equal((const char *)&before + spec->value.at,
                                (const char *)&cockpit->preferences + spec->value.at,
                                spec->value.size);
        assert_true(cockpit->requests & REQUEST_SAVE);
        for (Preference other = 0; other < PREFERENCES; other++)
            assert_int_equal(cockpit->changes.origins[other] == ORIGIN_SETTING, other == which);
        pilot_destroy(pilot);
    }
}

TEST(a_solo_game_waits_while_the_settings_are_open) {
    Pilot *pilot = at_settings(&visit_solo);
    Order order = pilot_order(pilot);
    assert_true(order.kind == ORDER_PAUSE && order.number == 1);
    pilot->snapshot.solo.paused = true;
    pilot_tap(pilot, KEY_ESCAPE);
    order = pilot_order(pilot);
    assert_true(order.kind == ORDER_PAUSE && order.number == 0);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(the_volume_stops_at_its_ends_and_muting_keeps_it) {
    Pilot *pilot = at_settings(&visit_lan);
    const Preferences *preferences = &pilot->cockpit.preferences;
    point_at(pilot, "Volume");
    TAP(pilot, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT);
    pilot_click(pilot, "Sound");
    assert_true(preferences->volume == 10 && !preferences->audio);
    pilot_click(pilot, "10");
    pilot_tap(pilot, KEY_LEFT);
    assert_int_equal(preferences->volume, 0);
    pilot_destroy(pilot);
}

TEST(a_typed_name_has_eleven_characters_and_escape_or_a_blank_one_changes_nothing) {
    Pilot *pilot = at_settings(&visit_lan);
    TAP(pilot, KEY_RETURN, 'x', KEY_ESCAPE, KEY_RETURN, KEY_DELETE, ' ', KEY_RETURN);
    assert_false(pilot->cockpit.requests & REQUEST_SAVE);
    TAP(pilot, KEY_RETURN, KEY_DELETE);
    pilot_type(pilot, "Александрия II");
    pilot_tap(pilot, KEY_RETURN);
    const Order order = pilot_order(pilot);
    assert_int_equal(order.kind, ORDER_NAME);
    assert_string_equal(order.text, "Александрия");
    assert_string_equal(pilot->cockpit.changes.name.text, "Александрия");
    pilot_destroy(pilot);
}

TEST(a_gamepad_alone_reaches_the_settings_in_a_fight_spells_a_name_and_rebinds_a_button) {
    Pilot *pilot = pilot_create(&visit_lan);
    TAP(pilot, KEY_PAD_START, KEY_PAD_RIGHT, KEY_PAD_RIGHT, KEY_PAD_RIGHT, KEY_PAD_RIGHT, KEY_PAD_A,
        KEY_PAD_DOWN, KEY_PAD_DOWN, KEY_PAD_DOWN, KEY_PAD_A);
    assert_int_equal(pilot->cockpit.opened, PANEL_SETTINGS);
    TAP(pilot, KEY_PAD_A, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_DOWN, KEY_PAD_RIGHT, KEY_PAD_A,
        KEY_PAD_START);
    assert_string_equal(pilot_order(pilot).text, "playeO");
    for (int push = 0; push < 3; push++) {
        pilot_input(pilot, (Input){INPUT_STICK, .at = {0, 0.8f}});
        pilot_input(pilot, (Input){INPUT_STICK, .at = {0, 1}});
        pilot_input(pilot, (Input){INPUT_STICK, .at = {0, 0}});
    }
    TAP(pilot, KEY_PAD_A, KEY_PAD_A, KEY_PAD_RT, KEY_PAD_RT);
    assert_int_equal(meaning(pilot, KEY_PAD_RT), CONTROL_FORWARD);
    assert_int_equal(meaning(pilot, 'w'), CONTROL_FORWARD);
    TAP(pilot, KEY_PAD_B, KEY_PAD_B);
    assert_int_equal(pilot->cockpit.opened, PANEL_MENU);
    pilot_destroy(pilot);
}

TEST(a_mouse_alone_spells_a_name_and_picks_a_logo) {
    Gallery *gallery = allocate(1, sizeof *gallery);
    *gallery = (Gallery){1, {{"owl.bzl", "owl", .emblem.hash = 1}}};
    Pilot *pilot = at_settings(&visit_lan);
    pilot->cockpit.gallery = gallery;
    pilot_click(pilot, "Name");
    pilot_click(pilot, "Erase");
    pilot_click(pilot, "7");
    pilot_click(pilot, "Done");
    assert_string_equal(pilot_order(pilot).text, "playe7");
    pilot_click(pilot, "No logo");
    assert_string_equal(pilot->cockpit.changes.logo, "owl.bzl");
    pilot_click(pilot, "Go back");
    assert_int_equal(pilot->cockpit.opened, PANEL_NONE);
    pilot_destroy(pilot);
    free(gallery);
}

TEST(a_free_key_is_bound_at_a_press_and_a_taken_one_is_named_and_needs_a_second) {
    Pilot *pilot = at_keys();
    pilot_click(pilot, "Fire");
    pilot_tap(pilot, 'y');
    assert_true(meaning(pilot, 'y') == CONTROL_FIRE && meaning(pilot, ' ') == CONTROL_NONE);
    assert_int_equal(meaning(pilot, KEY_MOUSE_LEFT), CONTROL_FIRE);
    TAP(pilot, KEY_RETURN, 'd');
    assert_non_null(pilot_label(pilot, "The key d is taken: Lay the mine"));
    assert_int_equal(meaning(pilot, 'd'), CONTROL_MINE);
    assert_null(pilot_label(pilot, "no key"));
    pilot_tap(pilot, 'd');
    assert_int_equal(meaning(pilot, 'd'), CONTROL_FIRE);
    assert_non_null(pilot_label(pilot, "no key"));
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(escape_or_waiting_leaves_a_key_as_it_was) {
    Pilot *pilot = at_keys();
    TAP(pilot, KEY_RETURN, KEY_ESCAPE, KEY_RETURN, 'd');
    pilot_wait(pilot, 6000);
    assert_null(pilot_label(pilot, "is taken"));
    TAP(pilot, 'y', KEY_RETURN, 'd', KEY_ESCAPE);
    assert_false(pilot->cockpit.requests & REQUEST_SAVE);
    pilot_destroy(pilot);
}

TEST(no_binding_shuts_the_player_out_and_undoing_asks_once_more) {
    Pilot *pilot = at_keys();
    cockpit_rebind(&pilot->cockpit, (Rebind){CONTROL_SOUND, {KEY_RETURN, KEY_UP, KEY_ESCAPE}});
    TAP(pilot, KEY_UP, KEY_RETURN);
    assert_int_equal(meaning(pilot, KEY_RETURN), CONTROL_SOUND);
    pilot_tap(pilot, KEY_RETURN);
    const Bindings classic = bindings_of(KEY_SET_CLASSIC);
    assert_memory_equal(&pilot->cockpit.bindings, &classic, sizeof classic);
    pilot_destroy(pilot);
}

TEST(drumming_on_a_gamepads_a_does_not_take_it_from_the_menus) {
    Pilot *pilot = at_keys();
    TAP(pilot, KEY_PAD_A, KEY_PAD_A, KEY_PAD_A, KEY_PAD_A);
    assert_non_null(pilot_label(pilot, "The menus need the key PadA"));
    assert_int_equal(bindings_find(&pilot->cockpit.bindings, KEY_PAD_A, IN_MENU), CONTROL_CONFIRM);
    pilot_destroy(pilot);
}

TEST(a_new_gamepad_button_is_not_prompted_to_one_who_plays_by_the_mouse) {
    Pilot *pilot = at_keys();
    pilot_click(pilot, "Lay the mine");
    TAP(pilot, KEY_PAD_Y, KEY_PAD_Y);
    assert_int_equal(meaning(pilot, KEY_PAD_Y), CONTROL_MINE);
    assert_int_equal(bindings_key(&pilot->cockpit.bindings, CONTROL_MINE, DEVICE_MOUSE), 'd');
    pilot_destroy(pilot);
}

TEST(every_control_can_be_scrolled_to) {
    Pilot *pilot = at_keys();
    for (Control control = 0; control < CONTROLS; control++) {
        assert_non_null(pilot_label(pilot, control_specs[control].help));
        pilot_tap(pilot, KEY_DOWN);
    }
    pilot_destroy(pilot);
}

TEST(the_screen_names_the_option_variable_or_resource_that_wins) {
    static const struct {
        Origin origin;
        const char *words;
    } rivals[] = {{ORIGIN_RESOURCE, "The resource Bz.identifier wins"},
                  {ORIGIN_VARIABLE, "The variable BZ_ID wins"},
                  {ORIGIN_FLAG, "The option -n wins"}};
    Pilot *pilot = at_settings(&visit_lan);
    Preferences *preferences = &pilot->cockpit.preferences;
    assert_null(pilot_label(pilot, "wins"));
    for (int i = 0; i < COUNT(rivals); i++) {
        preferences_offer(preferences, PREFERENCE_NAME, rivals[i].origin, "cy", &(Error){0});
        TAP(pilot, KEY_RETURN, 'x', KEY_RETURN);
        assert_non_null(pilot_label(pilot, rivals[i].words));
    }
    preferences_offer(preferences, PREFERENCE_WINDOW, ORIGIN_FLAG, "640x480", &(Error){0});
    point_at(pilot, "Full screen");
    assert_non_null(pilot_label(pilot, "The option -geometry wins"));
    preferences_rebind(preferences, (Rebind){CONTROL_FORWARD, {'y'}}, ORIGIN_RESOURCE);
    pilot_click(pilot, "Keys and buttons");
    assert_non_null(pilot_label(pilot, "The resource Bz.key.forward wins"));
    pilot_destroy(pilot);
}

TEST(only_the_chosen_device_steers) {
    static const char *const choices[] = {"keys", "mouse", "gamepad"};
    static const Input forward[] = {
        {INPUT_PRESS, .key = 'w'}, {INPUT_POINTER, .at = {640, 100}}, {INPUT_STICK, .at = {0, -1}}};
    for (int chosen = 0; chosen < COUNT(choices); chosen++)
        for (int used = 0; used < COUNT(forward); used++) {
            Pilot *pilot = pilot_create(&visit_lan);
            cockpit_prefer(&pilot->cockpit, PREFERENCE_STEERING, choices[chosen]);
            pilot_point(pilot, pilot->cockpit.layout.sight);
            pilot_point(pilot, vec_add(pilot->cockpit.layout.sight, (Vec2){5, 0}));
            pilot_input(pilot, forward[used]);
            pilot_wait(pilot, 20);
            assert_int_equal(pilot->cockpit.drive.throttle > 0, used == chosen);
            pilot_destroy(pilot);
        }
}

TEST(messages_grow_at_once_with_the_size_of_text_in_any_window) {
    static const WindowSize windows[] = {{640, 480}, {1280, 720}, {3840, 2160}};
    for (int i = 0; i < COUNT(windows); i++) {
        Pilot *pilot = pilot_create(&visit_lan);
        cockpit_resize(&pilot->cockpit, windows[i].width, windows[i].height);
        pilot_note(pilot, (Event){.kind = EVENT_NOTICE, .text = "hullo"});
        const int normal_px = pilot_label(pilot, "hullo")->size_px;
        cockpit_prefer(&pilot->cockpit, PREFERENCE_TEXT_SIZE, "largest");
        pilot_wait(pilot, 20);
        assert_in_range(100 * pilot_label(pilot, "hullo")->size_px / normal_px, 125, 150);
        pilot_destroy(pilot);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_preference_with_a_row_is_shown_and_a_step_changes_it_and_asks_to_save_it_alone),
        cmocka_unit_test(a_solo_game_waits_while_the_settings_are_open),
        cmocka_unit_test(the_volume_stops_at_its_ends_and_muting_keeps_it),
        cmocka_unit_test(
            a_typed_name_has_eleven_characters_and_escape_or_a_blank_one_changes_nothing),
        cmocka_unit_test(
            a_gamepad_alone_reaches_the_settings_in_a_fight_spells_a_name_and_rebinds_a_button),
        cmocka_unit_test(a_mouse_alone_spells_a_name_and_picks_a_logo),
        cmocka_unit_test(
            a_free_key_is_bound_at_a_press_and_a_taken_one_is_named_and_needs_a_second),
        cmocka_unit_test(escape_or_waiting_leaves_a_key_as_it_was),
        cmocka_unit_test(no_binding_shuts_the_player_out_and_undoing_asks_once_more),
        cmocka_unit_test(drumming_on_a_gamepads_a_does_not_take_it_from_the_menus),
        cmocka_unit_test(a_new_gamepad_button_is_not_prompted_to_one_who_plays_by_the_mouse),
        cmocka_unit_test(every_control_can_be_scrolled_to),
        cmocka_unit_test(the_screen_names_the_option_variable_or_resource_that_wins),
        cmocka_unit_test(only_the_chosen_device_steers),
        cmocka_unit_test(messages_grow_at_once_with_the_size_of_text_in_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
