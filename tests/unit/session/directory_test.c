// What bzwho makes of a thousand players' packets.
#include "base/text.h"
#include "proto/record.h"
#include "session/report.h"
#include "support/check.h"

enum { PLAYERS = 1000, READER = 700 };

// Player n is in place n. The reader shares its machine with a robot, the next player.
static Address address_of(int player) {
    return address_from_ipv4(0x0a000000 + (uint32_t)(player == READER + 1 ? READER : player));
}

static void hear(Directory *directory, int player, uint32_t sequence) {
    const Header header = {.sender = (PlayerId)player * 0x9e3779b97f4a7c15U, .sequence = sequence};
    Record summary = {RECORD_SUMMARY, .summary = {.robot = player != READER, .score = -player}};
    text_format(summary.summary.name, NAME_BYTES, "p%d", player);
    const Record game = {RECORD_GAME, .game = {.arena.title = "vast", .rules.title = "party"}};
    Packet packet;
    Writer records = packet_begin(&packet, &header);
    assert_true(record_write(&records, &summary) && record_write(&records, &game));
    packet_end(&packet, &records, &directory->key);
    directory_receive(directory, packet_bytes(&packet), address_of(player), 0);
}

static Buffer table_of(int players, int screen_rows) {
    Directory directory = {0};
    for (uint32_t sequence = 1; sequence <= 2; sequence++)
        for (int player = 1; player <= players; player++)
            hear(&directory, player, sequence);
    const Address here = address_of(READER);
    Buffer table = {0};
    report_games_table(&table, &directory, (TableStyle){false, screen_rows, &here, 1});
    directory_free(&directory);
    return table;
}

static int count_of(const Buffer *table, const char *words) {
    int count = 0;
    for (const char *at = table->data; (at = strstr(at, words)); at++)
        count++;
    return count;
}

TEST(a_pipe_gets_each_of_a_thousand_players_once) {
    Buffer table = table_of(PLAYERS, 0);
    assert_contains(table.data, ": 1000 players\n");
    assert_int_equal(count_of(&table, "\n  p"), PLAYERS);
    buffer_free(&table);
}

TEST(a_terminal_gets_the_best_and_the_person_at_this_machine) {
    Buffer table = table_of(PLAYERS, 24);
    assert_in_range(count_of(&table, "\n"), 12, 23);
    assert_contains(table.data, "\n  p1 ");
    assert_contains(table.data, "\n  p700 ");
    assert_contains(table.data, "10.0.2.188  <- Place 700 of 1000\n");
    assert_int_equal(count_of(&table, "<-"), 1);
    char rest[32];
    text_format(rest, sizeof rest, "and %d more", PLAYERS - count_of(&table, "\n  p"));
    assert_contains(table.data, rest);
    buffer_free(&table);
}

TEST(a_terminal_gets_all_of_64) {
    Buffer table = table_of(64, 24);
    assert_int_equal(count_of(&table, "\n  p"), 64);
    buffer_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gets_each_of_a_thousand_players_once),
        cmocka_unit_test(a_terminal_gets_the_best_and_the_person_at_this_machine),
        cmocka_unit_test(a_terminal_gets_all_of_64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
