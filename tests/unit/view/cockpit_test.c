// From keys and clicks to orders and the camera. The keys are those of bz(6D).
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/pilot.h"

static unsigned action_of(Pilot *pilot, Key key) {
    pilot_tap(pilot, key);
    const Order order = pilot_order(pilot);
    assert_int_equal(order.kind, ORDER_ACT);
    return order.command.actions;
}

static Camera camera_of(const Pilot *pilot) {
    return cockpit_camera(&pilot->cockpit, &pilot->snapshot);
}

static Pilot *unspawned(void) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->me->alive = false;
    pilot_wait(pilot, 20);
    return pilot;
}

TEST(the_keys_of_the_manual_fire_and_work_mines_and_flags) {
    Pilot *pilot = pilot_create(&visit_lan);
    assert_int_equal(action_of(pilot, KEY_MOUSE_LEFT), ACTION_FIRE);
    assert_int_equal(action_of(pilot, KEY_MOUSE_MIDDLE), ACTION_GUIDED);
    assert_int_equal(action_of(pilot, 'd'), ACTION_MINE);
    assert_int_equal(action_of(pilot, 'd' | KEY_SHIFT), ACTION_PERMANENT_MINE);
    assert_int_equal(action_of(pilot, 'x'), ACTION_DETONATE);
    assert_int_equal(action_of(pilot, 'p'), ACTION_PICK_UP);
    assert_int_equal(action_of(pilot, 'f'), ACTION_GRAB_FLAG);
    assert_int_equal(action_of(pilot, 'c'), ACTION_DROP_FLAG);
    pilot_input(pilot, (Input){INPUT_REPEAT, .key = 'g'});
    assert_int_equal(pilot->cockpit.order_count, 0); // it would let go of the missile at once
    pilot_destroy(pilot);
}

TEST(the_keys_of_the_manual_work_sound_logos_radar_and_binoculars) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Cockpit *cockpit = &pilot->cockpit;
    pilot_tap(pilot, 's' | KEY_SHIFT);
    pilot_tap(pilot, 'l');
    assert_false(cockpit->preferences.audio || cockpit->logos);
    for (int i = 0; i < 12; i++)
        pilot_tap(pilot, KEY_UP);
    pilot_tap(pilot, KEY_DOWN);
    assert_int_equal(cockpit->preferences.volume, 9);

    const float range_m = cockpit->radar_range_m, fov_rad = camera_of(pilot).fov_rad;
    pilot_tap(pilot, 'a');
    assert_true(cockpit->radar_range_m < range_m);
    pilot_tap(pilot, 'z');
    assert_float_equal(cockpit->radar_range_m, range_m, 0.01f);
    pilot_tap(pilot, 'b');
    pilot_wait(pilot, 300);
    assert_true(camera_of(pilot).fov_rad < fov_rad / 6);
    pilot_destroy(pilot);
}

TEST(the_right_button_identifies_the_tank_under_the_cross) {
    Pilot *pilot = pilot_create(&visit_lan);
    Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){60, 100});
    pilot_tap(pilot, KEY_MOUSE_RIGHT);
    assert_null(pilot_label(pilot, "bob"));
    bob->tank.pose.at.x = 0;
    bob->tank.kind = TANK_STEALTH;
    pilot_tap(pilot, KEY_MOUSE_RIGHT);
    assert_non_null(pilot_label(pilot, "bob"));
    assert_non_null(pilot_label(pilot, "blue team, stealth tank"));
    pilot_destroy(pilot);
}

TEST(escape_closes_the_line_or_a_panel_before_it_exits) {
    static const Key openers[] = {'m', 'h', 's', KEY_F1 + 1};
    Pilot *pilot = pilot_create(&visit_lan);
    for (int i = 0; i < COUNT(openers); i++) {
        pilot_tap(pilot, openers[i]);
        pilot_tap(pilot, KEY_ESCAPE);
        assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    }
    pilot_tap(pilot, KEY_ESCAPE);
    assert_true(pilot->cockpit.requests & REQUEST_EXIT);
    pilot_destroy(pilot);
}

TEST(the_pointer_is_held_while_driving_and_let_go_in_panels_and_out_of_focus) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Cockpit *cockpit = &pilot->cockpit;
    pilot_point(pilot, (Vec2){640, 0});
    assert_true(cockpit->holds_pointer && cockpit->drive.throttle == 1);
    pilot_tap(pilot, 's');
    assert_false(cockpit->holds_pointer);
    pilot_tap(pilot, 's');
    pilot_input(pilot, (Input){.kind = INPUT_BLUR});
    pilot_wait(pilot, 20);
    assert_true(!cockpit->holds_pointer && cockpit->drive.throttle == 0);
    pilot->cockpit.requests = 0;
    pilot_input(pilot, (Input){.kind = INPUT_FOCUS});
    pilot_wait(pilot, 20);
    assert_true(cockpit->requests & REQUEST_CENTRE_POINTER && cockpit->drive.throttle == 0);
    pilot_destroy(pilot);
}

TEST(m_writes_to_all_in_green_and_t_to_the_team_in_its_colour) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot_tap(pilot, 'm');
    pilot_tap(pilot, 'd');
    pilot_type(pilot, "a \u043c\u0438\u0440e\u0301");
    pilot_tap(pilot, KEY_BACKSPACE);
    const PackedColour to_all = pilot_label(pilot, "da ")->colour;
    assert_true((to_all >> 16 & 0xff) > to_all >> 24);
    Order order = pilot_order_by(pilot, KEY_RETURN, ORDER_SAY);
    assert_string_equal(order.text, "da \u043c\u0438\u0440");
    assert_int_equal(order.audience, AUDIENCE_ALL);

    pilot_tap(pilot, 't');
    pilot_tap(pilot, KEY_UP);
    const PackedColour to_red = pilot_label(pilot, "da ")->colour;
    assert_true((to_red >> 16 & 0xff) < to_red >> 24);
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_SAY).audience, AUDIENCE_TEAM);

    pilot->me->team = TEAM_GREEN;
    pilot_tap(pilot, 't');
    pilot_type(pilot, "hello");
    assert_int_equal(pilot_label(pilot, "hello")->colour, to_all);
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_SAY).audience, AUDIENCE_ALL);
    pilot_destroy(pilot);
}

TEST(digits_recall_messages_shift_sends_them_to_the_team_and_an_ampersand_at_once) {
    Pilot *pilot = pilot_create(&visit_lan);
    text_format(pilot->cockpit.preferences.messages[0], CHAT_BYTES, "Help at ");
    text_format(pilot->cockpit.preferences.messages[4], CHAT_BYTES, "Charge!&");
    pilot_tap(pilot, '1');
    pilot_type(pilot, "base");
    assert_string_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_SAY).text, "Help at base");
    assert_int_equal(pilot_order_by(pilot, '5', ORDER_SAY).audience, AUDIENCE_ALL);
    const Order order = pilot_order_by(pilot, '5' | KEY_SHIFT, ORDER_SAY);
    assert_string_equal(order.text, "Charge!");
    assert_int_equal(order.audience, AUDIENCE_TEAM);
    assert_int_equal(pilot->cockpit.line.purpose, LINE_CLOSED);
    pilot_destroy(pilot);
}

TEST(a_slash_opens_a_command_that_tab_completes) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->me->presence = PRESENCE_WATCHING;
    pilot_type(pilot, "/qu");
    pilot_tap(pilot, KEY_TAB);
    assert_contains(pilot_order_by(pilot, KEY_RETURN, ORDER_SAY).text, "/quit");
    pilot_destroy(pilot);
}

TEST(between_lives_c_and_a_digit_change_tank_and_r_and_b_join_a_team) {
    Pilot *pilot = unspawned();
    pilot_tap(pilot, '3');
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_tap(pilot, 'c');
    const Command command = pilot_order_by(pilot, '3', ORDER_ACT).command;
    assert_true(command.actions == ACTION_CHOOSE_TANK && command.tank == TANK_STEALTH);
    assert_int_equal(pilot_order_by(pilot, 'b', ORDER_ACT).command.team, TEAM_BLUE);
    assert_int_equal(pilot_order_by(pilot, 'r', ORDER_ACT).command.team, TEAM_RED);
    assert_int_equal(pilot_order_by(pilot, KEY_PAD_LEFT, ORDER_ACT).command.tank, TANK_RUNNER);
    pilot_destroy(pilot);
}

TEST(the_mouse_alone_chooses_and_spawns_and_an_early_click_waits) {
    Pilot *pilot = unspawned();
    pilot_click(pilot, "Runner");
    assert_int_equal(pilot_order(pilot).command.tank, TANK_RUNNER);
    pilot_click(pilot, "Blue");
    assert_int_equal(pilot_order(pilot).command.team, TEAM_BLUE);
    pilot->world->spawn_wait_s = 1;
    pilot_wait(pilot, 20);
    pilot_click(pilot, "Ready in 1");
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot->world->spawn_wait_s = 0;
    pilot_wait(pilot, 20);
    assert_int_equal(pilot_order(pilot).command.actions, ACTION_SPAWN);
    pilot->me->alive = true;
    pilot_wait(pilot, 20);
    pilot->me->alive = false;
    pilot_wait(pilot, 100);
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_destroy(pilot);
}

TEST(the_games_panel_joins_starts_adds_robots_and_goes_solo) {
    Pilot *pilot = unspawned();
    pilot->snapshot.listing_count = 2;
    pilot->snapshot.listings[0] = (Listing){.id = 7, .spec = {GAME_PUBLIC, .key = "friday"}};
    pilot->snapshot.listings[1] = (Listing){.id = 8, .spec.kind = GAME_PRIVATE, .locked = true};
    pilot_click(pilot, "Games");
    pilot_click(pilot, "friday");
    assert_int_equal(pilot_order(pilot).id, 7);
    pilot_click(pilot, "Games");
    pilot_click(pilot, "A private game");
    pilot_type(pilot, "secret");
    assert_null(pilot_label(pilot, "secret"));
    const Order join = pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN);
    assert_true(join.id == 8 && strcmp(join.text, "secret") == 0);
    pilot->snapshot.serial++;
    pilot_wait(pilot, 20);
    pilot_click(pilot, "Games");
    pilot_click(pilot, "Start a game");
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_HOST).host.robots, 0);
    pilot_click(pilot, "Games");
    pilot_click(pilot, "Add 3 robots");
    assert_int_equal(pilot_order(pilot).number, 3);
    pilot_click(pilot, "Games");
    pilot_click(pilot, "Play alone");
    pilot_order_by(pilot, KEY_RETURN, ORDER_SOLO);
    pilot->snapshot.traits = visit_solo.traits;
    pilot->snapshot.solo.paused = true;
    pilot_tap(pilot, KEY_F1 + 1);
    pilot_click(pilot, "Go to the LAN");
    assert_int_equal(pilot_order(pilot).kind, ORDER_START);
    pilot_destroy(pilot);
}

TEST(a_refusal_to_join_is_told_where_it_was_asked_and_a_key_can_be_typed_again) {
    Pilot *pilot = unspawned();
    pilot->snapshot.listing_count = 2;
    pilot->snapshot.listings[0] = (Listing){.id = 7, .spec = {GAME_PUBLIC, .key = "friday"}};
    pilot->snapshot.listings[1] = (Listing){.id = 8, .spec.kind = GAME_PRIVATE, .locked = true};
    pilot_click(pilot, "Games");
    pilot_click(pilot, "friday");
    assert_int_equal(pilot_order(pilot).id, 7);
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "That game is no longer heard."});
    assert_contains(pilot->cockpit.toast.text, "no longer heard");

    pilot_click(pilot, "Games");
    pilot_click(pilot, "A private game");
    pilot_type(pilot, "sesam");
    pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN);
    pilot_note(pilot, (Event){EVENT_NOTICE, .text = "Cannot join: that is not its key."});
    pilot_wait(pilot, 10000);
    assert_non_null(pilot_label(pilot, "Join a private game"));
    assert_true(pilot_label(pilot, "not its key")->at.y < pilot->cockpit.layout.sight.y);
    pilot_type(pilot, "sesame");
    const Order again = pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN);
    assert_true(again.id == 8 && strcmp(again.text, "sesame") == 0);
    pilot_wait(pilot, 10000);
    assert_non_null(pilot_label(pilot, "does not answer"));
    pilot_destroy(pilot);
}

TEST(the_arrows_reach_the_last_of_many_games) {
    Pilot *pilot = unspawned();
    for (int i = 0; i < LISTINGS_MAX; i++)
        pilot->snapshot.listings[pilot->snapshot.listing_count++].id = (uint64_t)i + 1;
    pilot_tap(pilot, KEY_F1 + 1);
    for (int i = 0; i < 4 + LISTINGS_MAX; i++)
        pilot_tap(pilot, KEY_DOWN);
    assert_int_equal(pilot_order_by(pilot, KEY_RETURN, ORDER_JOIN).id, LISTINGS_MAX);
    pilot_destroy(pilot);
}

TEST(an_invalidated_player_is_told_why_and_rejoins_with_one_key) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->me->alive = false;
    pilot_wait(pilot, 20);
    pilot_point(pilot, pilot_label(pilot, "Games")->at); // the focus must not linger from here
    pilot->me->presence = PRESENCE_INVALID;
    pilot_note(pilot,
               (Event){EVENT_INVALIDATE, event_who(pilot->me), .text = "was dropped four times"});
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "Your tank was dropped four times"));
    pilot_order_by(pilot, KEY_RETURN, ORDER_AGAIN);
    pilot_destroy(pilot);
}

TEST(solo_pauses_on_capital_p_on_losing_focus_and_while_help_is_read) {
    Pilot *pilot = pilot_create(&visit_solo);
    assert_int_equal(pilot_order_by(pilot, 'p' | KEY_SHIFT, ORDER_PAUSE).number, 1);
    pilot->snapshot.solo.paused = true;
    pilot_tap(pilot, 'h');
    pilot_tap(pilot, 'h');
    pilot_tap(pilot, ' ');
    assert_int_equal(pilot->cockpit.order_count, 0);
    pilot_click(pilot, "Play on");
    assert_int_equal(pilot_order(pilot).number, 0);
    pilot->snapshot.solo.paused = false;
    assert_int_equal(pilot_order_by(pilot, 'h', ORDER_PAUSE).number, 1);
    assert_int_equal(pilot_order_by(pilot, 'h', ORDER_PAUSE).number, 0);
    pilot_input(pilot, (Input){.kind = INPUT_BLUR});
    assert_int_equal(pilot_order(pilot).number, 1);
    pilot_destroy(pilot);
}

TEST(a_destroyed_player_sees_the_wreck_and_learns_who_with_what_and_from_where) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){-120, 0});
    arena_add(&pilot->snapshot.game.arena,
              (Obstacle){OBSTACLE_WALL, {12, 0}, 4, 60, .height_m = 20});
    pilot_kill(pilot, pilot->me, bob, WEAPON_GUIDED);
    pilot_wait(pilot, 1000);
    assert_int_equal(pilot_panel(pilot), PANEL_NONE);
    assert_non_null(pilot_label(pilot, "Destroyed by bob"));
    assert_non_null(
        pilot_label(pilot, "A guided missile hit you. It came from the left, 120 m away."));
    const Camera camera = camera_of(pilot);
    Vec2 at;
    assert_true(camera_project(&camera, (Vec2){0}, 1, &at) &&
                box_holds((Box){600, 200, 80, 300}, at));
    assert_true(arena_sees(pilot->world->arena, camera.pose.at, (Vec2){0}));
    pilot_wait(pilot, 2000);
    assert_int_equal(pilot_panel(pilot), PANEL_SPAWN);
    pilot_destroy(pilot);
}

TEST(the_view_rides_a_guided_missile) {
    Pilot *pilot = pilot_create(&visit_lan);
    assert_int_equal(camera_of(pilot).inside, PILOT_ID);
    pilot->me->guiding = true;
    pilot->world->missiles[pilot->world->missile_count++] =
        (Missile){.owner = PILOT_ID, .guided = true, .pose = {{0, 80}, 1}};
    assert_int_equal(camera_of(pilot).riding, PILOT_ID);
    assert_float_equal(camera_of(pilot).pose.at.y, 80, 0.01f);
    pilot_destroy(pilot);
}

TEST(a_viewer_cannot_act_and_rides_in_each_tank_with_c_and_n) {
    Pilot *pilot = pilot_create(&visit_watch);
    pilot->me->presence = PRESENCE_WATCHING;
    const Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){10, 0});
    pilot_add_player(pilot, "gone", TEAM_BLUE, (Vec2){0})->presence = PRESENCE_LEFT;
    const Player *eve = pilot_add_player(pilot, "eve", TEAM_RED, (Vec2){20, 0});
    for (const char *key = " gdxpf1tm"; *key; key++)
        pilot_tap(pilot, *key);
    assert_true(pilot->cockpit.order_count == 0 && pilot->cockpit.line.purpose == LINE_CLOSED);
    const PlayerId expected[] = {bob->id, eve->id, bob->id, 0};
    for (int i = 0; i < COUNT(expected); i++) {
        pilot_tap(pilot, "cnnc"[i]);
        assert_int_equal(camera_of(pilot).inside, expected[i]);
    }
    pilot_destroy(pilot);
}

TEST(a_replay_is_paused_wound_sped_and_sought_by_its_bar) {
    Pilot *pilot = pilot_create(&visit_replay);
    pilot->snapshot.replay = (ReplayStatus){.speed = 1, .at_ms = 4000, .length_ms = 100000};
    assert_int_equal(pilot_order_by(pilot, 'p' | KEY_SHIFT, ORDER_PAUSE).number, 1);
    assert_int_equal(pilot_order_by(pilot, 'j', ORDER_SKIP).number, -10000);
    assert_int_equal(pilot_order_by(pilot, 'k', ORDER_SKIP).number, 10000);
    assert_int_equal(pilot_order_by(pilot, 'u', ORDER_SPEED).number, 50);
    assert_int_equal(pilot_order_by(pilot, 'o', ORDER_SPEED).number, 200);
    const Targets *targets = &pilot->cockpit.targets;
    pilot_point(pilot, box_centre(targets->buttons[targets->button_count - 1].box));
    assert_int_equal(pilot_order_by(pilot, KEY_MOUSE_LEFT, ORDER_MARK).number, 1);
    pilot_point(pilot, box_centre(targets->buttons[targets->button_count - 3].box));
    assert_in_range(pilot_order_by(pilot, KEY_MOUSE_LEFT, ORDER_SEEK).number, 49900, 50100);
    pilot_destroy(pilot);
}

TEST(a_paused_replay_has_a_free_camera_and_a_map_of_the_whole_arena) {
    Pilot *pilot = pilot_create(&visit_replay);
    pilot->snapshot.replay.paused = true;
    const Camera before = camera_of(pilot);
    pilot_input(pilot, (Input){INPUT_PRESS, .key = 'w'});
    pilot_input(pilot, (Input){INPUT_PRESS, .key = 'r'});
    pilot_wait(pilot, 1000);
    assert_true(vec_distance(camera_of(pilot).pose.at, before.pose.at) > 50);
    assert_true(camera_of(pilot).height_m > before.height_m + 20);
    pilot_tap(pilot, 'v');
    const Camera map = camera_of(pilot);
    Vec2 north_east, south_west;
    assert_true(camera_project(&map, (Vec2){500, 500}, 0, &north_east));
    assert_true(camera_project(&map, (Vec2){-500, -500}, 0, &south_west));
    assert_true(north_east.y > LAYOUT_VISOR_HEIGHT && north_east.x > south_west.x);
    assert_true(south_west.y < pilot->cockpit.layout.dashboard.y && south_west.y > 500);
    pilot_destroy(pilot);
}

TEST(no_run_of_keys_and_clicks_upsets_any_kind_of_game) {
    Random random = {5};
    const VisitKind *const kinds[] = {&visit_lan, &visit_watch, &visit_solo, &visit_replay,
                                      &visit_front};
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        Pilot *pilot = pilot_create(kinds[kind]);
        const Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0});
        for (int i = 0; i < 1500; i++) {
            const ControlSpec *spec = &control_specs[random_below(&random, CONTROLS)];
            pilot_tap(pilot, random_chance(&random, 0.2f) ? KEY_MOUSE_LEFT : spec->keys[0]);
            pilot_input(pilot, (Input){INPUT_POINTER, .at = {random_between(&random, 0, 1280),
                                                             random_between(&random, 0, 720)}});
            if (i % 100 == 0)
                cockpit_resize(&pilot->cockpit, random_below(&random, 3) * 700 + i % 3,
                               random_below(&random, 3) * 400 + i % 3);
            if (i % 300 == 0)
                pilot_kill(pilot, pilot->me, bob, WEAPON_MISSILE);
            pilot->me->alive = i % 300 > 150;
            const Camera camera = camera_of(pilot);
            assert_true(isfinite(camera.pose.at.x + camera.height_m + camera.fov_rad));
            assert_true(fabsf(pilot->cockpit.drive.throttle) <= 1);
            pilot->cockpit.order_count = 0;
        }
        pilot_destroy(pilot);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_of_the_manual_fire_and_work_mines_and_flags),
        cmocka_unit_test(the_keys_of_the_manual_work_sound_logos_radar_and_binoculars),
        cmocka_unit_test(the_right_button_identifies_the_tank_under_the_cross),
        cmocka_unit_test(escape_closes_the_line_or_a_panel_before_it_exits),
        cmocka_unit_test(the_pointer_is_held_while_driving_and_let_go_in_panels_and_out_of_focus),
        cmocka_unit_test(m_writes_to_all_in_green_and_t_to_the_team_in_its_colour),
        cmocka_unit_test(
            digits_recall_messages_shift_sends_them_to_the_team_and_an_ampersand_at_once),
        cmocka_unit_test(a_slash_opens_a_command_that_tab_completes),
        cmocka_unit_test(between_lives_c_and_a_digit_change_tank_and_r_and_b_join_a_team),
        cmocka_unit_test(the_mouse_alone_chooses_and_spawns_and_an_early_click_waits),
        cmocka_unit_test(the_games_panel_joins_starts_adds_robots_and_goes_solo),
        cmocka_unit_test(a_refusal_to_join_is_told_where_it_was_asked_and_a_key_can_be_typed_again),
        cmocka_unit_test(the_arrows_reach_the_last_of_many_games),
        cmocka_unit_test(an_invalidated_player_is_told_why_and_rejoins_with_one_key),
        cmocka_unit_test(solo_pauses_on_capital_p_on_losing_focus_and_while_help_is_read),
        cmocka_unit_test(a_destroyed_player_sees_the_wreck_and_learns_who_with_what_and_from_where),
        cmocka_unit_test(the_view_rides_a_guided_missile),
        cmocka_unit_test(a_viewer_cannot_act_and_rides_in_each_tank_with_c_and_n),
        cmocka_unit_test(a_replay_is_paused_wound_sped_and_sought_by_its_bar),
        cmocka_unit_test(a_paused_replay_has_a_free_camera_and_a_map_of_the_whole_arena),
        cmocka_unit_test(no_run_of_keys_and_clicks_upsets_any_kind_of_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
