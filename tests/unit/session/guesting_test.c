// Coming in through a gate that is slow to answer, as it seems to a busy browser.
#include "session/guesting.h"
#include "support/check.h"
#include "support/room.h"

static Guest *at_gate(Room *room) {
    Guest *guest = room_guest(room, "bob");
    guest_enter(guest, &visit_lobby);
    Error error;
    assert_true(invitation_read("198.51.100.1", &guest->session->gate, &error));
    return guest;
}

static void finds(Guest *guest, GuestState state) {
    guest->session->health.guest.state = state;
    room_run(guest->room, 200);
}

TEST(a_late_refusal_is_told_after_the_gate_was_taken_for_silent) {
    Guest *bob = at_gate(*state);
    finds(bob, GUEST_NO_ANSWER);
    assert_non_null(strstr(buffer_text(&bob->notices), "no gate answers"));
    finds(bob, GUEST_WRONG_SECRET);
    const char *told = strstr(buffer_text(&bob->notices), "the link is wrong");
    assert_non_null(told);
    assert_null(strstr(told + 1, "the link is wrong"));
}

TEST(a_key_that_is_given_while_the_gate_is_in_doubt_counts) {
    Guest *bob = at_gate(*state);
    GameKey key;
    assert_true(game_key_derive(&key, GAME_PRIVATE, "green tea"));
    bob->session->health.guest.game = gate_game(GAME_PRIVATE, "", &key);
    finds(bob, GUEST_IN);
    finds(bob, GUEST_KNOCKING);
    assert_true(guesting_lacks_key(bob->session));
    session_order(bob->session, &(Order){ORDER_JOIN, .text = "green tea"});
    finds(bob, GUEST_IN);
    assert_ptr_equal(bob->session->visit->kind, &visit_lan);
    assert_int_equal(bob->session->key.id, key.id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_late_refusal_is_told_after_the_gate_was_taken_for_silent),
        ROOM_TEST(a_key_that_is_given_while_the_gate_is_in_doubt_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
