#include "net/switchboard.h"
#include "support/check.h"

static void send_numbered(Switchboard *board, uint32_t connection, int number) {
    const uint8_t bytes[1000] = {(uint8_t)number};
    switchboard_send(board, 0, &(Route){.connection = connection}, (Bytes){bytes, sizeof bytes});
}

static void assert_next(Switchboard *board, uint32_t connection, int number) {
    MessageBytes message;
    assert_true(switchboard_next_output(board, connection, &message));
    assert_int_equal(message.size, 1000);
    assert_int_equal(message.bytes[0], number);
}

TEST(a_stalled_line_keeps_64_kib_in_order_and_costs_no_other_a_message) {
    Switchboard *board = switchboard_create("");
    const uint32_t stalled = switchboard_connect(board, (Endpoint){.port = 1});
    const uint32_t brisk = switchboard_connect(board, (Endpoint){.port = 2});
    for (int i = 0; i < 200; i++) {
        send_numbered(board, stalled, i);
        send_numbered(board, brisk, i);
        assert_next(board, brisk, i);
    }
    assert_next(board, stalled, 0);
    send_numbered(board, stalled, 200);
    for (int i = 1; i < 65; i++)
        assert_next(board, stalled, i);
    assert_next(board, stalled, 200);
    assert_false(switchboard_has_output(board, stalled));
    switchboard_destroy(board);
}

TEST(a_line_that_has_closed_makes_room_for_one_with_another_number) {
    Switchboard *board = switchboard_create("");
    Gate *gate = gate_create(&(GateConfig){.most_guests = 1});
    const uint32_t first = switchboard_connect(board, (Endpoint){.port = 1});
    for (int i = 1; i < SWITCHBOARD_LINES; i++)
        assert_int_not_equal(switchboard_connect(board, (Endpoint){.port = 1}), 0);
    assert_int_equal(switchboard_connect(board, (Endpoint){.port = 1}), 0);
    switchboard_hang_up(board, first);
    switchboard_deliver(board, gate, 0);
    assert_true(switchboard_connect(board, (Endpoint){.port = 1}) > SWITCHBOARD_LINES);
    gate_destroy(gate);
    switchboard_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalled_line_keeps_64_kib_in_order_and_costs_no_other_a_message),
        cmocka_unit_test(a_line_that_has_closed_makes_room_for_one_with_another_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
