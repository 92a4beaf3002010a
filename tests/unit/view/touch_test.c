// Playing with fingers. Places are in CSS pixels, as docs/touch.md gives them.
#include "support/check.h"
#include "support/screens.h"

enum { LEFT_THUMB = 7, RIGHT_THUMB = 12 };

static const struct {
    const char *gadget;
    Vec2 stick, fire, menu, chat, more, play, yes;
} manual[] = {
    {"small-on-side", {77, 286}, {583, 303}, {26, 26}, {72, 26}, {118, 26}, {550, 326}, {416, 32}},
    {"small-upright", {77, 557}, {303, 574}, {26, 26}, {72, 26}, {118, 26}, {180, 606}, {262, 78}},
};

static Pilot *hold(const VisitKind *visit, const char *gadget) {
    Pilot *pilot = pilot_create(visit);
    gadget_use(gadget_find(gadget), pilot);
    pilot_wait(pilot, 20);
    return pilot;
}

static void finger(Pilot *pilot, InputKind kind, int number, Vec2 at) {
    pilot_input(pilot,
                (Input){kind, .at = vec_scale(at, pilot->cockpit.glass.density), .finger = number});
    pilot_wait(pilot, 20);
}

static void tap(Pilot *pilot, Vec2 at) {
    finger(pilot, INPUT_TOUCH, RIGHT_THUMB, at);
    finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, at);
}

static void push_forward(Pilot *pilot, Vec2 from) {
    finger(pilot, INPUT_TOUCH, LEFT_THUMB, from);
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){from.x, from.y - 60});
}

static void drag(Pilot *pilot, Vec2 from, float down) {
    finger(pilot, INPUT_TOUCH, RIGHT_THUMB, from);
    finger(pilot, INPUT_TOUCH_MOVE, RIGHT_THUMB, (Vec2){from.x, from.y + down});
    finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, (Vec2){from.x, from.y + down});
}

static Vec2 place_of(const Pilot *pilot, const char *words) {
    const Label *label = pilot_label(pilot, words);
    if (!label) {
        fail_msg("nothing on the screen says '%s'", words);
        return (Vec2){0};
    }
    return vec_scale(label->at, 1 / pilot->cockpit.glass.density);
}

// The actions that a tap on the control's button asks for; 0 if it has none.
static unsigned trigger(Pilot *pilot, Control control) {
    const Cockpit *cockpit = &pilot->cockpit;
    pilot_wait(pilot, 20);
    for (int i = 0; i < cockpit->targets.button_count; i++) {
        const Button button = cockpit->targets.buttons[i];
        if (button.choice == CHOICE_CONTROL && button.value == control) {
            tap(pilot,
                vec_scale(box_centre(button.box), cockpit->layout.scale / cockpit->glass.density));
            return pilot_order(pilot).command.actions;
        }
    }
    return 0;
}

TEST(one_thumb_drives_while_the_other_fires_both_ways_up) {
    for (int i = 0; i < COUNT(manual); i++) {
        Pilot *pilot = hold(&visit_lan, manual[i].gadget);
        push_forward(pilot, manual[i].stick);
        finger(pilot, INPUT_TOUCH, RIGHT_THUMB, manual[i].fire);
        assert_int_equal(pilot_order(pilot).command.actions, ACTION_FIRE);
        finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, manual[i].fire);
        assert_int_equal(pilot->cockpit.order_count, 0);
        assert_float_equal(pilot->cockpit.drive.throttle, 1, 0.001);
        assert_float_equal(pilot->cockpit.drive.turn, 0, 0.001);
        finger(pilot, INPUT_TOUCH_END, LEFT_THUMB, manual[i].stick);
        assert_float_equal(pilot->cockpit.drive.throttle, 0, 0.001);
        pilot_destroy(pilot);
    }
}

TEST(the_buttons_lie_where_the_manual_says) {
    for (int i = 0; i < COUNT(manual); i++) {
        Pilot *pilot = hold(&visit_lan, manual[i].gadget);
        Cockpit *cockpit = &pilot->cockpit;
        tap(pilot, manual[i].chat);
        assert_int_equal(cockpit->line.purpose, LINE_TO_ALL);
        pilot_tap(pilot, KEY_ESCAPE);
        tap(pilot, manual[i].more);
        assert_int_equal(cockpit->opened, PANEL_ACTIONS);
        cockpit_open(cockpit, PANEL_NONE, &pilot->snapshot);
        pilot->me->alive = false;
        pilot_wait(pilot, 20);
        tap(pilot, manual[i].play);
        assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
        pilot->me->alive = true;
        pilot_wait(pilot, 20);
        tap(pilot, manual[i].menu);
        assert_int_equal(cockpit->opened, PANEL_MENU);
        pilot->snapshot.vote = (VoteStatus){.open = true, .asks = true, .people = 3, .left_s = 9};
        pilot_wait(pilot, 20);
        tap(pilot, manual[i].yes);
        assert_int_equal(pilot_order(pilot).number, BALLOT_YES);
        pilot_destroy(pilot);
    }
}

TEST(the_stick_begins_where_the_thumb_lands_and_turns_gently_near_there) {
    Pilot *pilot = hold(&visit_lan, "small-on-side");
    const TankCommand *drive = &pilot->cockpit.drive;
    finger(pilot, INPUT_TOUCH, LEFT_THUMB, (Vec2){200, 150});
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){203, 152});
    assert_true(drive->turn == 0 && drive->throttle == 0);
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){227, 150});
    assert_true(drive->turn > 0.1f && drive->turn < 0.35f);
    // A long slide pulls the stick along, so the way back is short.
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){500, 150});
    assert_float_equal(drive->turn, 1, 0.001);
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){360, 150});
    assert_float_equal(drive->turn, -1, 0.001);
    pilot_destroy(pilot);
}

TEST(stray_fingers_neither_steer_nor_take_the_stick) {
    Pilot *pilot = hold(&visit_lan, "small-on-side");
    push_forward(pilot, (Vec2){400, 200});
    assert_float_equal(pilot->cockpit.drive.throttle, 0, 0.001);
    push_forward(pilot, manual[0].stick); // its end was lost
    for (int i = 20; i < 30; i++) {
        finger(pilot, INPUT_TOUCH, i, (Vec2){200, 150});
        finger(pilot, INPUT_TOUCH_MOVE, i, (Vec2){200, 300});
    }
    finger(pilot, INPUT_TOUCH_END, 99, manual[0].fire);
    finger(pilot, INPUT_TOUCH_END, 20, manual[0].fire);
    assert_float_equal(pilot->cockpit.drive.throttle, 1, 0.001);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(leaving_the_page_lets_go_of_everything) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    push_forward(pilot, manual[1].stick);
    finger(pilot, INPUT_TOUCH, RIGHT_THUMB, manual[1].menu);
    pilot_input(pilot, (Input){.kind = INPUT_BLUR});
    pilot_input(pilot, (Input){.kind = INPUT_FOCUS});
    finger(pilot, INPUT_TOUCH_MOVE, LEFT_THUMB, (Vec2){77, 400});
    finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, manual[1].menu);
    assert_float_equal(pilot->cockpit.drive.throttle, 0, 0.001);
    assert_int_equal(pilot->cockpit.opened, PANEL_NONE);
    pilot_destroy(pilot);
}

TEST(a_button_is_pressed_only_by_a_finger_that_rises_from_it) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    finger(pilot, INPUT_TOUCH, RIGHT_THUMB, manual[1].menu);
    assert_int_equal(pilot->cockpit.opened, PANEL_NONE);
    finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, (Vec2){26, 200});
    assert_int_equal(pilot->cockpit.opened, PANEL_NONE);

    pilot->me->alive = false;
    pilot_wait(pilot, 20);
    finger(pilot, INPUT_TOUCH, RIGHT_THUMB, place_of(pilot, "Runner"));
    pilot->me->alive = true; // and the panel is gone
    finger(pilot, INPUT_TOUCH_END, RIGHT_THUMB, place_of(pilot, "Runner"));
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(a_weapon_has_a_button_for_as_long_as_it_can_be_used) {
    Pilot *pilot = hold(&visit_lan, "small-on-side");
    World *world = pilot->world;
    assert_int_equal(trigger(pilot, CONTROL_GUIDED), ACTION_GUIDED);
    assert_int_equal(trigger(pilot, CONTROL_MINE), ACTION_MINE);
    assert_int_equal(trigger(pilot, CONTROL_DETONATE), 0);
    pilot->me->tank.kind = TANK_RUNNER;
    world->mines[MINE_REGULAR].laid = true;
    assert_int_equal(trigger(pilot, CONTROL_GUIDED), 0);
    assert_int_equal(trigger(pilot, CONTROL_DETONATE), ACTION_DETONATE);

    world->flags_out = true;
    world->flags[TEAM_BLUE].at = (Vec2){200, 0};
    assert_int_equal(trigger(pilot, CONTROL_GRAB_FLAG), 0);
    world->flags[TEAM_BLUE].at = (Vec2){1, 0};
    assert_int_equal(trigger(pilot, CONTROL_GRAB_FLAG), ACTION_GRAB_FLAG);
    world->flags[TEAM_BLUE].carrier = PILOT_ID;
    assert_int_equal(trigger(pilot, CONTROL_DROP_FLAG), ACTION_DROP_FLAG);
    pilot_destroy(pilot);
}

TEST(where_tanks_jump_a_thumb_has_a_button_for_it) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    assert_int_equal(trigger(pilot, CONTROL_JUMP), 0);
    screen_use_rules(pilot, "party");
    assert_int_equal(trigger(pilot, CONTROL_JUMP), ACTION_JUMP);
    pilot_destroy(pilot);
}

TEST(the_other_actions_are_two_taps_away_and_the_tank_drives_on) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    Cockpit *cockpit = &pilot->cockpit;
    push_forward(pilot, manual[1].stick);
    tap(pilot, manual[1].more);
    tap(pilot, place_of(pilot, "radar out"));
    assert_true(cockpit->radar_range_m > 200);
    assert_float_equal(cockpit->drive.throttle, 1, 0.001);
    tap(pilot, place_of(pilot, "permanent mine"));
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_PERMANENT_MINE);
    assert_int_equal(cockpit->opened, PANEL_NONE);
    tap(pilot, manual[1].more);
    tap(pilot, place_of(pilot, "to team"));
    assert_int_equal(cockpit->line.purpose, LINE_TO_TEAM);
    pilot_destroy(pilot);

    pilot = hold(&visit_solo, "small-upright");
    tap(pilot, manual[1].chat);
    assert_int_equal(pilot_order(pilot).kind, ORDER_PAUSE);
    pilot_destroy(pilot);

    pilot = hold(&visit_watch, "small-upright");
    const Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 50});
    tap(pilot, place_of(pilot, "Next"));
    assert_int_equal(pilot->cockpit.rig.followed, bob->id);
    pilot_destroy(pilot);
}

TEST(the_phones_keyboard_leaves_the_thumbs_their_controls) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    tap(pilot, manual[1].chat);
    pilot_type(pilot, "gg");
    pilot_tap(pilot, KEY_RETURN);
    assert_string_equal(pilot_order(pilot).text, "gg");
    assert_int_equal(trigger(pilot, CONTROL_FIRE), ACTION_FIRE);

    tap(pilot, manual[1].chat);
    tap(pilot, manual[1].fire);
    assert_int_equal(pilot->cockpit.line.purpose, LINE_CLOSED);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(a_message_shows_for_a_while_even_between_lives) {
    Pilot *pilot = hold(&visit_lan, "small-on-side");
    const Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 50});
    pilot_note(pilot, (Event){EVENT_CHAT, event_who(bob), .text = "good game"});
    assert_non_null(pilot_label(pilot, "good game"));
    pilot->me->alive = false;
    pilot_wait(pilot, 8000);
    assert_non_null(pilot_label(pilot, "good game"));
    pilot_wait(pilot, 2000);
    assert_null(pilot_label(pilot, "good game"));
    pilot_destroy(pilot);
}

TEST(dragging_scrolls_the_scores_and_the_messages) {
    Pilot *pilot = hold(&visit_lan, "small-on-side");
    for (int i = 0; i < 30; i++) {
        const Player *player = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 50});
        pilot_note(pilot, (Event){EVENT_CHAT, event_who(player), .text = "gg"});
    }
    tap(pilot, place_of(pilot, "ada"));
    assert_int_equal(pilot->cockpit.opened, PANEL_SCORES);
    drag(pilot, (Vec2){300, 250}, -110);
    assert_int_equal(pilot->cockpit.scroll, 5);

    cockpit_open(&pilot->cockpit, PANEL_ACTIONS, &pilot->snapshot);
    pilot_wait(pilot, 20);
    tap(pilot, place_of(pilot, "Messages"));
    drag(pilot, (Vec2){300, 150}, 110);
    assert_non_null(pilot_label(pilot, "5 newer below"));
    tap(pilot, (Vec2){600, 200});
    assert_false(cockpit_shows_history(&pilot->cockpit));
    pilot_destroy(pilot);
}

TEST(a_tall_panel_slides_and_only_what_shows_can_be_pressed) {
    Pilot *pilot = hold(&visit_solo, "under-a-bar");
    cockpit_open(&pilot->cockpit, PANEL_SOLO, &pilot->snapshot);
    pilot_wait(pilot, 20);
    pilot->cockpit.order_count = 0;
    const Vec2 level = place_of(pilot, "7");
    drag(pilot, level, -200);
    assert_true(pilot->cockpit.pan > 0);
    tap(pilot, (Vec2){level.x, 48}); // that row lies behind the title now
    assert_int_equal(pilot->cockpit.front.solo.level, 1);
    drag(pilot, level, 200);
    tap(pilot, level);
    assert_int_equal(pilot->cockpit.front.solo.level, 7);
    pilot_destroy(pilot);
}

TEST(settings_are_changed_by_tapping) {
    Pilot *pilot = hold(&visit_lan, "small-upright");
    Cockpit *cockpit = &pilot->cockpit;
    const int volume = cockpit->preferences.volume;
    tap(pilot, manual[1].menu);
    tap(pilot, place_of(pilot, "Settings"));
    tap(pilot, (Vec2){325, place_of(pilot, "Volume").y});
    assert_int_equal(cockpit->preferences.volume, volume + 1);
    tap(pilot, place_of(pilot, "Name"));
    pilot_type(pilot, "eve");
    tap(pilot, place_of(pilot, "Done"));
    assert_contains(cockpit->preferences.name.text, "eve");
    tap(pilot, place_of(pilot, "Go back"));
    assert_int_equal(cockpit->opened, PANEL_MENU);
    pilot_destroy(pilot);
}

TEST(a_laptops_controls_follow_the_device_last_used) {
    Pilot *pilot = hold(&visit_lan, "laptop");
    Cockpit *cockpit = &pilot->cockpit;
    cockpit_prefer_number(cockpit, PREFERENCE_STEERING, STEER_BY_KEYS);
    assert_false(cockpit->layout.compact);
    push_forward(pilot, (Vec2){200, 400});
    assert_true(cockpit->drive.throttle > 0.5f && !cockpit->holds_pointer);
    assert_non_null(pilot_label(pilot, "thumb"));
    finger(pilot, INPUT_TOUCH_END, LEFT_THUMB, (Vec2){200, 340});
    pilot_input(pilot, (Input){INPUT_PRESS, .key = KEY_KP_0 + 2});
    pilot_wait(pilot, 20);
    assert_float_equal(cockpit->drive.throttle, -1, 0.001);
    assert_false(cockpit->layout.compact);
    assert_null(pilot_label(pilot, "thumb"));
    pilot_destroy(pilot);
}

TEST(in_a_small_window_the_keys_and_the_wheel_reach_all_of_a_tall_panel) {
    Pilot *pilot = hold(&visit_lan, "small-window");
    cockpit_resize(&pilot->cockpit, 400, 400);
    cockpit_open(&pilot->cockpit, PANEL_SETTINGS, &pilot->snapshot);
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "Language"));
    pilot_tap(pilot, KEY_PAGE_DOWN);
    assert_non_null(pilot_label(pilot, "Language"));
    assert_null(pilot_label(pilot, "Name"));
    for (int i = 0; i < 10; i++)
        pilot_tap(pilot, KEY_WHEEL_UP);
    assert_non_null(pilot_label(pilot, "Name"));
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_thumb_drives_while_the_other_fires_both_ways_up),
        cmocka_unit_test(the_buttons_lie_where_the_manual_says),
        cmocka_unit_test(the_stick_begins_where_the_thumb_lands_and_turns_gently_near_there),
        cmocka_unit_test(stray_fingers_neither_steer_nor_take_the_stick),
        cmocka_unit_test(leaving_the_page_lets_go_of_everything),
        cmocka_unit_test(a_button_is_pressed_only_by_a_finger_that_rises_from_it),
        cmocka_unit_test(a_weapon_has_a_button_for_as_long_as_it_can_be_used),
        cmocka_unit_test(where_tanks_jump_a_thumb_has_a_button_for_it),
        cmocka_unit_test(the_other_actions_are_two_taps_away_and_the_tank_drives_on),
        cmocka_unit_test(the_phones_keyboard_leaves_the_thumbs_their_controls),
        cmocka_unit_test(a_message_shows_for_a_while_even_between_lives),
        cmocka_unit_test(dragging_scrolls_the_scores_and_the_messages),
        cmocka_unit_test(a_tall_panel_slides_and_only_what_shows_can_be_pressed),
        cmocka_unit_test(settings_are_changed_by_tapping),
        cmocka_unit_test(a_laptops_controls_follow_the_device_last_used),
        cmocka_unit_test(in_a_small_window_the_keys_and_the_wheel_reach_all_of_a_tall_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
