// A session that has only robots, as bzrobot's.
#include "support/check.h"
#include "support/room.h"

// On a machine so busy that one step is longer than a whole goodbye.
static void run_haltingly(Room *room, int ms) {
    enum { STEP_MS = 500 };
    for (; ms > 0; ms -= STEP_MS)
        room_step(room, STEP_MS);
}

TEST(an_invalidated_robot_reports_it_before_it_joins_afresh) {
    Room *room = *state;
    const Guest *ada = room_player(room, "ada");
    room_player(room, "bob");
    Guest *tin = room_guest(room, "tin");
    tin->options.robots = 1;
    guest_enter(tin, &visit_robots);
    room_run(room, 3000);
    const PlayerId first = world_self(guest_world(tin))->id;
    for (int drop = 1; drop <= 4; drop++) {
        tin->unplugged = true;
        run_haltingly(room, 9000);
        tin->unplugged = false;
        run_haltingly(room, 5000);
    }
    assert_int_equal(ada->seen.count[EVENT_INVALIDATE], 1);
    assert_int_not_equal(world_self(guest_world(tin))->id, first);
    assert_true(player_in_game(world_self(guest_world(tin))));
    assert_int_equal(tin->seen.count[EVENT_INVALIDATE], 1);
    assert_int_equal(tin->seen.last[EVENT_INVALIDATE].player.id, first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(an_invalidated_robot_reports_it_before_it_joins_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
