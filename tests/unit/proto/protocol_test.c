// The wire format. Expected bytes are read from docs/protocol.md, or written out from its tables.
#include "peer/inner/board.h"
#include "peer/inner/stream.h"
#include "store/game_file.h"
#include "support/check.h"
#include "support/scenario.h"
#include "support/scratch.h"
#include "support/stock.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

// The pairs of hex digits at the start of each line, up to the end of the text or of a code block.
static Packet from_hex(const char *text) {
    Packet packet = {0};
    while (*text && *text != '`') {
        for (; isxdigit(text[0]) && isxdigit(text[1]) && !isgraph(text[2]);
             text += 2 + (text[2] == ' '))
            packet.bytes[packet.size++] = (uint8_t)strtoul((char[]){text[0], text[1], 0}, NULL, 16);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return packet;
}

static Packet example(int number) {
    Buffer page = must_read("docs/protocol.md");
    const char *block = buffer_text(&page);
    for (int i = 0; i <= number && block; i++)
        block = strstr(block + 1, "```hex\n");
    const Packet packet = from_hex(block ? block + strlen("```hex\n") : "");
    buffer_free(&page);
    return packet;
}

static const Pose adas_pose = {{100, -25.5f}, PI / 2};

#define ID 0x0102030405060708

// In the examples' game.
static Packet packet_of(GameKind kind, Header header, const Record *records, int count) {
    const GameSpec spec = {.arena.hash = 0x11111111, .rules.hash = 0x22222222};
    GameKey key;
    assert_true(game_key_derive(&key, kind, "friday"));
    header.sealed = key.sealed;
    header.key_id = key.id;
    header.variant = game_variant(&key, &spec);
    Packet packet;
    Writer out = packet_begin(&packet, &header);
    for (int i = 0; i < count; i++)
        assert_true(record_write(&out, &records[i]));
    packet_end(&packet, &out, &key);
    return packet;
}

static Packet adas_packet(GameKind kind) {
    const Record records[] = {
        {RECORD_SUMMARY, .summary = {.tank = TANK_SUPER, .score = 150, 3, 2, 0xbeef, "ada"}},
        {RECORD_TANK, .tank = {1, adas_pose, 1, 1, {1, 0}}},
        {RECORD_SHOT, 3, 250, .shot = {1, adas_pose, TEAM_RED, TANK_SUPER, false}},
    };
    return packet_of(kind, (Header){.sender = ID, 42, 10000}, records, COUNT(records));
}

static void assert_same_bytes(Bytes actual, Packet expected) {
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.bytes, expected.size);
}

TEST(the_worked_examples_are_what_a_peer_sends) {
    const Packet public = adas_packet(GAME_PUBLIC), private = adas_packet(GAME_PRIVATE);
    assert_same_bytes(packet_bytes(&public), example(0));
    assert_same_bytes(packet_bytes(&private), example(1));
}

TEST(the_worked_death_is_what_a_peer_sends) {
    const Record records[] = {
        {RECORD_SUMMARY, .summary = {.team = TEAM_BLUE, .score = -50, 1, 1, 0xbeef, "bob"}},
        {RECORD_HEARD, .heard = {player_tag(ID), 0, 42}},
        {RECORD_PROFILE, .profile = {0, 0, 1, ABLE_TO_YIELD}},
        {RECORD_DEATH, 1,
         .death =
             {ID, WEAPON_MISSILE, 1, adas_pose.at, {{100, 40}, PI}, TANK_REGULAR, false, 1, 1}},
    };
    const Packet packet = packet_of(GAME_PUBLIC, (Header){.sender = 0x1112131415161718, 32, 8000},
                                    records, COUNT(records));
    assert_same_bytes(packet_bytes(&packet), example(2));
}

TEST(the_worked_board_and_its_digest_are_what_a_peer_sends) {
    static Board board;
    const Rules rules = stock_rules("classic");
    const FlagRecord flag = {TEAM_BLUE, 1, ID, 0, FLAG_CARRIED, {0, 0}};
    const TallyRecord tally = {player_tag(ID), {1, 0}, {0, 0}};
    board_init(&board);
    assert_int_equal(board.digest, 0x3f9c);
    board_bring_out_flags(&board);
    board_merge_tally(&board, tally);
    board_merge_captures(&board, 1);
    board_merge_flag(&board, flag);
    for (unsigned team = 0; team < FLAG_TEAMS; team++)
        board.head.team_scores[team] = board_team_score(&board, team, &rules);
    const Record records[] = {
        {RECORD_SUMMARY, .summary = {.tank = TANK_SUPER, .score = 325, 6, 1, board.digest, "ada"}},
        {RECORD_TANK, .tank = {1, adas_pose, 0, 0, {0, 0}}},
        {RECORD_FLAG_NEWS, 6, .flag_news = {NEWS_GRAB, TEAM_BLUE}},
        {RECORD_BOARD, .board = board.head},
        {RECORD_FLAG, .flag = flag},
        {RECORD_TALLY, .tally = tally},
    };
    const Packet packet =
        packet_of(GAME_PUBLIC, (Header){.sender = ID, 400, 100000}, records, COUNT(records));
    assert_same_bytes(packet_bytes(&packet), example(3));
}

TEST(the_built_in_arenas_and_rules_have_their_documented_hashes) {
    static Game game;
    Buffer page = must_read("docs/protocol.md");
    int rows = 0;
    for (const char *line = buffer_text(&page); (line = strchr(line + 1, '\n'));) {
        char part[6], name[16], hash[9];
        Error error;
        if (sscanf(line, " | %5[a-z] `%15[a-z]` | `%8[0-9a-f]`", part, name, hash) != 3)
            continue;
        const bool arena = strcmp(part, "arena") == 0;
        assert_true((arena ? game_load_arena : game_load_rules)(&game, name, &error));
        assert_int_equal(arena ? game.spec.arena.hash : game.spec.rules.hash,
                         strtoul(hash, NULL, 16));
        rows++;
    }
    assert_int_equal(rows, 17);
    buffer_free(&page);
}

TEST(the_sealed_example_opens_to_the_plain_one_and_only_unaltered_under_its_key) {
    GameKey key, wrong;
    assert_true(game_key_derive(&key, GAME_PRIVATE, "friday"));
    const Packet plain = example(0);
    Packet sealed = example(1), scratch;
    Header header;
    Reader records;
    assert_true(packet_header(packet_bytes(&sealed), &header));
    assert_true(packet_open(packet_bytes(&sealed), &header, &key, &scratch, &records));
    assert_memory_equal(records.next, plain.bytes + 28, plain.size - 28);
    wrong = key;
    wrong.secret[0] ^= 1;
    assert_false(packet_open(packet_bytes(&sealed), &header, &wrong, &scratch, &records));
    for (size_t bit = 0; bit < sealed.size * 8; bit++) {
        sealed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(packet_header(packet_bytes(&sealed), &header) && header.sealed &&
                     packet_open(packet_bytes(&sealed), &header, &key, &scratch, &records));
        sealed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

#define ID_HEX "01 02 03 04 05 06 07 08"
#define ZEROS_HEX "00 00 00 00 00 00 00 00 "
static const struct {
    Record record;
    const char *hex;
} layouts[] = {
    {{RECORD_SUMMARY,
      .summary = {STATUS_LEAVING, TEAM_GREEN, TANK_RUNNER, 5, true, -2, 1, 9, 2, "é"}},
     "01 0e 01 de ff ff ff fe 00 01 09 00 02 02 c3 a9"},
    {{RECORD_MINE, .mine = {MINE_PERMANENT, {1, -1}}}, "03 05 01 00 10 ff f0"},
    {{RECORD_GUIDED, .guided = {2, {{1, 2}, -PI / 2}, -1, true}},
     "04 0a 00 02 00 10 00 20 c0 00 81 01"},
    {{RECORD_PROFILE, .profile = {7, 8, 9, 0}}, "05 08 00 00 00 07 00 08 00 09"},
    {{RECORD_GAME, .game = {GAME_PUBLIC, "k", false, true, {"pit", 1}, {"classic", 2}}},
     "06 11 01 02 01 6b 00 00 00 01 03 70 69 74 00 00 00 02 00"},
    {{RECORD_ORIGIN, .origin = ID}, "07 08 " ID_HEX},
    {{RECORD_HEARD, .heard = {5, 6, 0}}, "08 05 00 00 00 05 06"},
    {{RECORD_GAPS, .gaps = {3, 1, {4}}}, "09 06 03 01 00 00 00 04"},
    {{RECORD_LOST, .lost = 5}, "0a 04 00 00 00 05"},
    {{RECORD_BAN, .ban = {ID, STATUS_DEAF}}, "0b 09 " ID_HEX " 04"},
    {{RECORD_HOLD, .hold = {3, 258}}, "0c 03 03 01 02"},
    {{RECORD_CRATES, .crates = {2, {1, 258}}}, "0d 05 02 00 01 01 02"},
    {{RECORD_TURN, .turn = 258}, "0e 02 01 02"},
    {{RECORD_PARRY, 1, .parry = {ID, WEAPON_RAM, 2, {1, 2}}},
     "86 13 00 01 00 00 " ID_HEX " 03 00 02 00 10 00 20"},
    {{RECORD_BOARD, .board = {1, false, true, 2, 3, {500, -500}}},
     "10 11 00 01 02 00 00 00 02 00 03 00 00 01 f4 ff ff fe 0c"},
    {{RECORD_FLAG, .flag = {TEAM_BLUE, 2, ID, 3, FLAG_DROPPED, {1, 2}}},
     "11 12 01 00 02 " ID_HEX " 00 03 02 00 10 00 20"},
    {{RECORD_TALLY, .tally = {9, {1, 2}, {3, 4}}}, "12 0c 00 00 00 09 00 01 00 03 00 02 00 04"},
    {{RECORD_VERDICT, .verdict = {1, 2, ID, "a"}}, "13 10 00 01 00 00 00 02 " ID_HEX " 01 61"},
    {{RECORD_WANT_EVENTS, .want_events = {1, 2}}, "18 06 00 00 00 01 00 02"},
    {{.type = RECORD_WANT_BOARD}, "19 00"},
    {{RECORD_WANT_LOGO, .want_logo = {1, 2}}, "1a 08 00 00 00 01 00 00 00 02"},
    {{RECORD_SETUP, .setup = {ID, PART_RULES, 1, "a"}}, "1c 0b " ID_HEX " 01 01 61"},
    {{RECORD_WANT_PART, .want_part = {PART_RULES, 2, {{0, 5}}}}, "1d 08 01 00 00 00 02 02 00 05"},
    {{RECORD_PART, .part = {PART_ARENA, 2, 3, {[31] = 9}}},
     "1e 29 00 00 00 00 02 00 00 00 03 " ZEROS_HEX ZEROS_HEX ZEROS_HEX "00 00 00 00 00 00 00 09"},
    {{RECORD_PIECE, .piece = {258, 1, "a"}}, "1f 04 01 02 01 61"},
    {{RECORD_STANCE,
      .stance =
          {ID, true, 3, {4, 5, 6, 7, true, false, true, {"pit", 8}, {"classic", 9}, 1, {10}}}},
     "20 2a " ID_HEX " 03 00 03 00 00 00 04 00 05 00 06 00 00 00 07 02 "
     "00 00 00 08 03 70 69 74 00 00 00 09 00 01 00 00 00 0a"},
    {{RECORD_MOTION, .motion = {{1, 2, MOTION_KICK, 3, ID, "a", "b"}, 1500, BALLOT_NO}},
     "21 1b 00 00 00 01 00 00 00 02 06 00 00 00 03 " ID_HEX " 0f 02 01 61 01 62"},
    {{RECORD_TOTAL, .total = {1, 2, 3, 5, 4, 6, 7, 8, -1, true, "a"}},
     "22 1d 00 00 00 01 00 00 00 02 00 00 00 03 00 05 00 04 00 06 00 07 00 08 ff ff ff ff 01 01 "
     "61"},
    {{RECORD_DEATH, 1, 20,
      .death = {ID, WEAPON_MINE, 1, {1, 2}, {{3, 4}, 0}, TANK_STEALTH, true, 7, 8}},
     "81 1d 00 01 00 02 " ID_HEX " 02 00 01 00 10 00 20 00 30 00 40 00 00 02 01 07 08"},
    {{RECORD_BLAST, 1, .blast = {1, 2}}, "82 08 00 01 00 00 00 10 00 20"},
    {{RECORD_CHAT, 1, .chat = {AUDIENCE_ONE, TEAM_BLUE, 3, "a"}},
     "83 0c 00 01 00 00 02 01 00 00 00 03 01 61"},
    {{RECORD_FLAG_NEWS, 1, .flag_news = {NEWS_CAPTURE, TEAM_BLUE}}, "84 06 00 01 00 00 02 01"},
    {{RECORD_PING, 1, .ping = {2, true, 3}}, "85 0d 00 01 00 00 00 00 00 02 01 00 00 00 03"},
};

static void assert_written_as(const Record *record, Packet expected) {
    uint8_t bytes[PACKET_MAX_BYTES];
    Writer out = {.data = bytes, .capacity = sizeof bytes};
    assert_true(record_write(&out, record));
    assert_same_bytes((Bytes){bytes, out.size}, expected);
}

TEST(each_record_has_its_documented_layout_and_may_grow_but_not_shrink) {
    for (int i = 0; i < COUNT(layouts); i++) {
        const Packet wire = from_hex(layouts[i].hex);
        assert_written_as(&layouts[i].record, wire);
        for (size_t size = 0; size <= wire.size; size++) {
            Packet changed = wire;
            changed.bytes[1] = (uint8_t)size;
            Reader in = reader_of((Bytes){changed.bytes, size + 2});
            Record read;
            const bool sound = record_next(&in, &read) && read.type == layouts[i].record.type;
            assert_int_equal(sound, size + 2 >= wire.size);
            if (sound)
                assert_written_as(&read, wire);
        }
    }
}

TEST(what_a_released_peer_passes_over_comes_last_or_in_spare_bits) {
    assert_written_as(&(Record){RECORD_PROFILE, .profile = {7, 8, 9, 3, 1, 2}},
                      from_hex("05 0b 00 00 00 07 00 08 00 09 03 01 02"));
    assert_written_as(
        &(Record){RECORD_BOARD, .board = {.round = 1, .prelude = PRELUDE_COUNTDOWN, .match = 258}},
        from_hex("10 13 00 01 08 00 00 00 00 00 00 " ZEROS_HEX "01 02"));
}

TEST(heights_and_pick_ups_follow_the_fields_of_the_first_release) {
    assert_written_as(&(Record){RECORD_TANK, .tank = {.pickup = PICKUP_LASER, .guarded = true}},
                      from_hex("02 0c " ZEROS_HEX "00 00 00 42"));
    assert_written_as(&(Record){RECORD_TANK, .tank = {.z_m = 2.575f, .climb_mps = -1}},
                      from_hex("02 10 " ZEROS_HEX "00 00 00 00 01 02 ff 9c"));
    assert_written_as(
        &(Record){RECORD_SHOT, .shot = {.pickup = PICKUP_RAM, .z_m = 6, .slope = 0.5f}},
        from_hex("80 14 " ZEROS_HEX "00 00 00 00 00 00 00 0d 02 58 08 00"));
    assert_written_as(
        &(Record){RECORD_DEATH, .death = {.pickup = PICKUP_RAPID, .prize = true, .z_m = 6}},
        from_hex("81 20 " ZEROS_HEX ZEROS_HEX ZEROS_HEX "00 00 00 00 00 41 02 58"));
}

TEST(unknown_and_unsound_records_are_skipped_but_an_event_keeps_its_number) {
    const Packet wire =
        from_hex("63 02 aa bb\n03 05 07 00 00 00 00\n84 06 00 09 00 00 09 00\n0a 04 00 00 00 05");
    Reader in = reader_of(packet_bytes(&wire));
    Record read;
    assert_true(record_next(&in, &read) && read.type == 0x63);
    assert_true(record_next(&in, &read) && read.type == RECORD_VOID && read.number == 9);
    assert_true(record_next(&in, &read) && read.type == RECORD_LOST && read.lost == 5);
    assert_false(record_next(&in, &read));
}

TEST(text_from_the_wire_comes_out_clean) {
    const Packet wire = from_hex("83 12 00 01 00 00 00 00 00 00 00 00 07 1b 61 ff e2 80 ae 00");
    Reader in = reader_of(packet_bytes(&wire));
    Record read;
    assert_true(record_next(&in, &read));
    assert_string_equal(read.chat.text, "\uFFFDa\uFFFD\uFFFD\uFFFD");
}

TEST(a_packet_is_taken_once_and_loss_is_counted) {
    SequenceWindow window = {0};
    assert_true(sequence_window_note(&window, 100) && sequence_window_note(&window, 103));
    assert_int_equal(sequence_window_loss_percent(&window), 50);
    assert_true(sequence_window_note(&window, 101));
    assert_false(sequence_window_note(&window, 101) || sequence_window_note(&window, 103 - 64));
    assert_int_equal(sequence_window_loss_percent(&window), 25);
}

TEST(event_numbers_wrap_round) {
    Inbox inbox;
    inbox_start(&inbox, 65534, 0);
    inbox_learn(&inbox, 1, 0);
    assert_false(inbox_take(&inbox, 0, true));
    assert_true(inbox_take(&inbox, 1, false) && inbox_take(&inbox, 65535, true));
    assert_true(inbox_has_gap(&inbox) && inbox_take(&inbox, 0, true));
    assert_false(inbox_has_gap(&inbox) || inbox_take(&inbox, 1, false));
}

TEST(games_that_differ_in_anything_never_meet) {
    Sim *sim = scenario_start(1, (Weather){0}, 1);
    GameSpec *spec = &sim->game.spec;
    const GameSpec usual = *spec;
    for (int change = 0; change < 7; change++) {
        spec->fast = change == 0;
        spec->noflag = change == 1;
        spec->arena.hash = change == 2;
        spec->rules.hash = change == 3;
        const GameKind kind = change == 4 ? GAME_OPEN : change == 5 ? GAME_PRIVATE : GAME_PUBLIC;
        assert_true(game_key_derive(&sim->key, kind, change == 6 ? "Friday" : usual.key));
        sim_join(sim, TEAM_RED, 0);
    }
    sim_run(sim, 2000);
    for (int i = 0; i < sim->count; i++)
        assert_true(sim_world(sim, i)->player_count == 1 && sim->nodes[i].received_bytes > 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_are_what_a_peer_sends),
        cmocka_unit_test(the_worked_death_is_what_a_peer_sends),
        cmocka_unit_test(the_worked_board_and_its_digest_are_what_a_peer_sends),
        cmocka_unit_test(the_built_in_arenas_and_rules_have_their_documented_hashes),
        cmocka_unit_test(
            the_sealed_example_opens_to_the_plain_one_and_only_unaltered_under_its_key),
        cmocka_unit_test(each_record_has_its_documented_layout_and_may_grow_but_not_shrink),
        cmocka_unit_test(heights_and_pick_ups_follow_the_fields_of_the_first_release),
        cmocka_unit_test(unknown_and_unsound_records_are_skipped_but_an_event_keeps_its_number),
        cmocka_unit_test(text_from_the_wire_comes_out_clean),
        cmocka_unit_test(a_packet_is_taken_once_and_loss_is_counted),
        cmocka_unit_test(event_numbers_wrap_round),
        cmocka_unit_test(games_that_differ_in_anything_never_meet),
        cmocka_unit_test(
            the_sealed_example_opens_to_the_plain_one_and_only_unaltered_under_its_key),
        cmocka_unit_test(what_a_released_peer_passes_over_comes_last_or_in_spare_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
