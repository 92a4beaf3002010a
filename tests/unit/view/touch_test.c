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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_thumb_drives_while_the_other_fires_both_ways_up),
        cmocka_unit_test(the_buttons_lie_where_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
