// The key table, rebinding, keyboard layouts and steering.
#include "support/check.h"
#include "view/input/input.h"
#include "view/input/steering.h"

static void assert_one_meaning(const Bindings *bindings, Control control) {
    const ControlSpec *spec = &control_specs[control];
    const Key *keys = bindings->keys[control];
    assert_true(spec->name && spec->help && keys[0]);
    for (unsigned situation = IN_BATTLE; situation <= IN_MENU; situation *= 2)
        for (int i = 0; spec->situations & situation && i < CONTROL_MAX_KEYS && keys[i]; i++)
            assert_int_equal(bindings_find(bindings, keys[i], situation),
                             keys[i] == KEY_PAD_A && situation <= IN_SOLO ? CONTROL_JUMP : control);
}

TEST(in_no_set_has_a_key_two_meanings_at_once) {
    for (int set = 0; set < KEY_SETS; set++) {
        const Bindings bindings = bindings_of((KeySet)set);
        for (Control control = 0; control < CONTROLS; control++)
            assert_one_meaning(&bindings, control);
    }
}

TEST(in_each_set_the_keyboard_alone_reaches_every_control) {
    for (int set = 0; set < KEY_SETS; set++) {
        const Bindings bindings = bindings_of((KeySet)set);
        for (Control control = 0; control < CONTROLS; control++)
            assert_int_equal(key_device(bindings_key(&bindings, control, DEVICE_KEYBOARD)),
                             DEVICE_KEYBOARD);
    }
}

TEST(a_gamepad_reaches_every_weapon_and_flag_and_is_the_same_in_both_sets) {
    const Bindings classic = bindings_of(KEY_SET_CLASSIC), modern = bindings_of(KEY_SET_MODERN);
    for (Control control = CONTROL_FIRE; control <= CONTROL_DROP_FLAG; control++)
        assert_int_equal(key_device(bindings_key(&classic, control, DEVICE_PAD)), DEVICE_PAD);
    for (unsigned situation = IN_BATTLE; situation <= IN_MENU; situation *= 2)
        for (Key key = KEY_PAD_A; key < KEYS; key++)
            assert_int_equal(bindings_find(&modern, key, situation),
                             bindings_find(&classic, key, situation));
}

TEST(the_modern_set_drives_with_wasd_and_the_arrows_and_shows_scores_on_tab) {
    const Bindings modern = bindings_of(KEY_SET_MODERN);
    const Key arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    for (Control control = CONTROL_FORWARD; control <= CONTROL_RIGHT; control++) {
        assert_int_equal(bindings_find(&modern, "wsad"[control], IN_BATTLE), control);
        assert_int_equal(bindings_find(&modern, "wsad"[control] | KEY_SHIFT, IN_SOLO), control);
        assert_int_equal(bindings_find(&modern, arrows[control], IN_BATTLE), control);
    }
    assert_int_equal(bindings_find(&modern, KEY_TAB, IN_BATTLE), CONTROL_SCORES);
}

TEST(every_key_is_found_by_its_name) {
    for (Key key = ' '; key < KEYS; key++) {
        if ((key >= 'A' && key <= 'Z') || key == 127)
            continue;
        assert_int_equal(key_from_name(key_name(key).text), key);
        if (key_device(key) == DEVICE_KEYBOARD)
            assert_int_equal(key_from_name(key_name(key | KEY_SHIFT).text), key | KEY_SHIFT);
    }
    assert_string_equal(key_name('d' | KEY_SHIFT).text, "D");
    assert_int_equal(key_from_name("pageUP"), KEY_PAGE_UP);
    assert_int_equal(key_from_name("Shift+MouseLeft"), KEY_NONE);
}

TEST(shift_matters_only_where_it_has_a_meaning) {
    const Bindings bindings = bindings_of(KEY_SET_CLASSIC);
    assert_int_equal(bindings_find(&bindings, 'x' | KEY_SHIFT, IN_BATTLE), CONTROL_DETONATE);
    assert_int_equal(bindings_find(&bindings, 'p' | KEY_SHIFT, IN_SOLO), CONTROL_PAUSE);
    assert_int_equal(bindings_find(&bindings, 'p' | KEY_SHIFT, IN_BATTLE), CONTROL_NONE);
}

TEST(a_binding_replaces_the_keys_of_its_own_device_and_wins_a_clash) {
    Bindings bindings = bindings_of(KEY_SET_CLASSIC);
    Error error;
    Rebind rebind;
    assert_true(rebind_read(&rebind, "FIRE", " x,\tF5 ", &error));
    bindings_apply(&bindings, &rebind);
    assert_int_equal(bindings_find(&bindings, 'x', IN_BATTLE), CONTROL_FIRE);
    assert_int_equal(bindings_find(&bindings, KEY_F1 + 4, IN_BATTLE), CONTROL_FIRE);
    assert_int_equal(bindings_find(&bindings, KEY_MOUSE_LEFT, IN_BATTLE), CONTROL_FIRE);
    assert_int_equal(bindings_find(&bindings, ' ', IN_BATTLE), CONTROL_NONE);
    assert_int_equal(bindings.keys[CONTROL_DETONATE][0], KEY_PAD_Y);
    assert_true(rebind_read(&rebind, "fire", "none", &error));
    bindings_apply(&bindings, &rebind);
    assert_int_equal(bindings_key(&bindings, CONTROL_FIRE, DEVICE_MOUSE), KEY_NONE);
}

TEST(a_bad_binding_names_its_fault) {
    static const char *const cases[][3] = {{"fier", "x", "the nearest is key.fire"},
                                           {"fire", "x Spcae", "no key called 'Spcae'"},
                                           {"fire", " ", "name a key"},
                                           {"fire", "a b c d e f g", "more than 6 keys"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Error error;
        assert_false(rebind_read(&(Rebind){0}, cases[i][0], cases[i][1], &error));
        assert_contains(error.text, cases[i][2]);
    }
}

TEST(letters_follow_the_layout_and_digits_their_place) {
    assert_int_equal(input_key_of_layout('a', 'q'), 'a');       // French
    assert_int_equal(input_key_of_layout('m', ';'), 'm');       // French
    assert_int_equal(input_key_of_layout('&', '1'), '1');       // French
    assert_int_equal(input_key_of_layout(0xe9, '2'), '2');      // French e acute
    assert_int_equal(input_key_of_layout('z', 'y'), 'z');       // German
    assert_int_equal(input_key_of_layout(0xf6, ';'), KEY_NONE); // German o umlaut
    assert_int_equal(input_key_of_layout(0x432, 'd'), 'd');     // Russian ve
}

static TankCommand pointed(float x, float y) {
    Steering steering = {.device = DEVICE_MOUSE};
    steering_point(&steering, (Vec2){x, y});
    return steering_command(&steering);
}

static void assert_command(TankCommand command, float throttle, float turn) {
    assert_float_equal(command.throttle, throttle, 0.001f);
    assert_float_equal(command.turn, turn, 0.001f);
}

TEST(the_pointer_in_the_circle_drives_and_outside_it_adds_no_speed) {
    assert_command(pointed(0.05f, -0.05f), 0, 0);
    assert_command(pointed(0, -1), 1, 0);
    assert_command(pointed(0, -4), 1, 0);
    assert_command(pointed(0, 1), -1, 0);
    assert_command(pointed(3, 0), 0, 1);
    assert_command(pointed(-1, 0), 0, -1);
    assert_command(pointed(0.02f, -1), 1, 0);
    assert_in_range(lroundf(100 * pointed(0, -0.5f).throttle), 40, 50);
}

TEST(a_stick_has_a_dead_zone_and_full_speed_on_diagonals) {
    Steering steering = {.device = DEVICE_PAD};
    steering_tilt(&steering, (Vec2){0.12f, 0.12f});
    assert_command(steering_command(&steering), 0, 0);
    steering_tilt(&steering, (Vec2){-0.7072f, -0.7072f});
    assert_command(steering_command(&steering), 1, -1);
}

TEST(keys_keep_the_tank_until_the_pointer_is_moved_on_purpose) {
    Steering steering = {.device = DEVICE_MOUSE, .pointer = {0.5f, 0}};
    steering_press(&steering, CONTROL_FORWARD, 'w');
    steering_press(&steering, CONTROL_LEFT, KEY_LEFT);
    steering_advance(&steering, 0.4f);
    steering_point(&steering, (Vec2){0.55f, 0});
    assert_command(steering_command(&steering), 1, -1);
    steering_release(&steering, 'w' | KEY_SHIFT);
    assert_command(steering_command(&steering), 0, -1);
    steering_point(&steering, (Vec2){1, 0});
    assert_command(steering_command(&steering), 0, 1);
}

TEST(a_pad_reports_each_change_once) {
    PadState known = {0}, now = {.stick = {0, -1}};
    Input input;
    now.down[KEY_PAD_RT - KEY_PAD_A] = true;
    assert_true(input_from_pad(&known, &now, &input));
    assert_true(input.kind == INPUT_PRESS && input.key == KEY_PAD_RT);
    assert_true(input_from_pad(&known, &now, &input));
    assert_true(input.kind == INPUT_STICK && input.at.y == -1);
    assert_false(input_from_pad(&known, &now, &input));
    assert_true(input_from_pad(&known, &(PadState){0}, &input)); // unplugged
    assert_true(input.kind == INPUT_RELEASE && input.key == KEY_PAD_RT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_no_set_has_a_key_two_meanings_at_once),
        cmocka_unit_test(in_each_set_the_keyboard_alone_reaches_every_control),
        cmocka_unit_test(a_gamepad_reaches_every_weapon_and_flag_and_is_the_same_in_both_sets),
        cmocka_unit_test(the_modern_set_drives_with_wasd_and_the_arrows_and_shows_scores_on_tab),
        cmocka_unit_test(every_key_is_found_by_its_name),
        cmocka_unit_test(shift_matters_only_where_it_has_a_meaning),
        cmocka_unit_test(a_binding_replaces_the_keys_of_its_own_device_and_wins_a_clash),
        cmocka_unit_test(a_bad_binding_names_its_fault),
        cmocka_unit_test(letters_follow_the_layout_and_digits_their_place),
        cmocka_unit_test(the_pointer_in_the_circle_drives_and_outside_it_adds_no_speed),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_full_speed_on_diagonals),
        cmocka_unit_test(keys_keep_the_tank_until_the_pointer_is_moved_on_purpose),
        cmocka_unit_test(a_pad_reports_each_change_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
