// Only the player's hand steers by the pointer, whatever the window system does or fails to do.
#include "support/check.h"
#include "support/pilot.h"

static const Vec2 corner = {1100, 80}, nudged = {1101, 80};

static Vec2 from_cross(const Pilot *pilot, float right, float down) {
    const Layout *layout = &pilot->cockpit.layout;
    return vec_scale(vec_add(layout->sight, (Vec2){right, down}), layout->scale);
}

static bool stands_still(const Pilot *pilot) {
    return pilot->cockpit.drive.throttle == 0 && pilot->cockpit.drive.turn == 0;
}

static bool takes_centring(Pilot *pilot) {
    const bool asked = pilot->cockpit.requests & REQUEST_CENTRE_POINTER;
    pilot->cockpit.requests = 0;
    return asked;
}

static void give(Pilot *pilot, InputKind kind, Vec2 at) {
    pilot_input(pilot, (Input){kind, .at = at});
    pilot_wait(pilot, 20);
}

// A solo game that goes on after a pause, in which the pointer was left there.
static Pilot *resumed(Vec2 left_at) {
    Pilot *pilot = pilot_create(&visit_solo);
    pilot->snapshot.solo.paused = true;
    pilot_point(pilot, left_at);
    takes_centring(pilot);
    pilot->snapshot.solo.paused = false;
    pilot_wait(pilot, 20);
    assert_true(takes_centring(pilot) && stands_still(pilot));
    return pilot;
}

TEST(a_warp_that_is_ignored_leaves_the_tank_still_until_the_pointer_is_brought_to_the_cross) {
    Pilot *pilot = resumed(corner);
    for (int i = 0; i < 50; i++) {
        pilot_point(pilot, vec_mix(nudged, from_cross(pilot, 3, 3), (float)i / 49));
        assert_true(stands_still(pilot));
        assert_true(i > 40 || pilot_label(pilot, "Bring the pointer to the cross"));
    }
    assert_null(pilot_label(pilot, "Bring the pointer"));
    pilot_point(pilot, corner);
    assert_true(pilot->cockpit.drive.turn > 0);
    pilot_destroy(pilot);
}

TEST(a_warp_that_is_reported_and_then_undone_leaves_the_tank_still) {
    for (int moving = 0; moving <= 1; moving++) {
        Pilot *pilot = resumed(corner);
        if (moving) // a movement that was on its way before the warp
            pilot_point(pilot, nudged);
        pilot_point(pilot, from_cross(pilot, 0, 0));
        give(pilot, INPUT_BLUR, (Vec2){0}); // a second warp learns nothing from the first
        give(pilot, INPUT_FOCUS, (Vec2){0});
        pilot_point(pilot, from_cross(pilot, 0, 0));
        pilot_point(pilot, nudged);
        assert_true(stands_still(pilot));
        pilot_destroy(pilot);
    }
}

TEST(a_warp_that_works_lets_the_player_drive_off_in_any_direction_reported_or_not) {
    for (int reported = 0; reported <= 1; reported++) {
        Pilot *pilot = resumed((Vec2){640, 270});
        if (reported)
            pilot_point(pilot, from_cross(pilot, 0, 0));
        for (int up = 4; up <= 60; up += 4)
            pilot_point(pilot, from_cross(pilot, 0, (float)-up));
        assert_true(pilot->cockpit.drive.throttle > 0);
        pilot_destroy(pilot);
    }
}

TEST(a_pointer_that_comes_in_from_outside_does_not_steer) {
    for (InputKind kind = INPUT_POINTER; kind <= INPUT_POINTER_PUT; kind++) {
        Pilot *pilot = resumed(corner);
        give(pilot, INPUT_POINTER_GONE, (Vec2){0});
        give(pilot, kind, (Vec2){2, 500});
        pilot_point(pilot, (Vec2){4, 500});
        assert_true(stands_still(pilot));
        pilot_destroy(pilot);
    }
}

TEST(moving_or_resizing_the_window_stops_the_tank_and_centres_the_pointer) {
    static const InputKind kinds[] = {INPUT_POINTER_PUT, INPUT_DISPLACED};
    for (int i = 0; i < COUNT(kinds); i++) {
        Pilot *pilot = resumed(corner);
        pilot_point(pilot, from_cross(pilot, 0, -50));
        assert_false(stands_still(pilot));
        cockpit_resize(&pilot->cockpit, 1400, 900);
        give(pilot, kinds[i], from_cross(pilot, -70, 60));
        assert_true(takes_centring(pilot) && stands_still(pilot));
        pilot_point(pilot, from_cross(pilot, -71, 60));
        assert_true(stands_still(pilot));
        pilot_destroy(pilot);
    }
}

TEST(the_keys_keep_the_tank_while_the_pointer_is_astray) {
    Pilot *pilot = resumed(corner);
    pilot_input(pilot, (Input){INPUT_PRESS, .key = 'q'});
    pilot_point(pilot, nudged);
    give(pilot, INPUT_DISPLACED, (Vec2){0});
    pilot_point(pilot, (Vec2){200, 100});
    assert_true(pilot->cockpit.drive.throttle == -1 && pilot->cockpit.drive.turn == 0);
    assert_null(pilot_label(pilot, "Bring the pointer"));
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_warp_that_is_ignored_leaves_the_tank_still_until_the_pointer_is_brought_to_the_cross),
        cmocka_unit_test(a_warp_that_is_reported_and_then_undone_leaves_the_tank_still),
        cmocka_unit_test(
            a_warp_that_works_lets_the_player_drive_off_in_any_direction_reported_or_not),
        cmocka_unit_test(a_pointer_that_comes_in_from_outside_does_not_steer),
        cmocka_unit_test(moving_or_resizing_the_window_stops_the_tank_and_centres_the_pointer),
        cmocka_unit_test(the_keys_keep_the_tank_while_the_pointer_is_astray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
