// One peer's mistake harms nobody else, and a machine is one witness: docs/protocol.md, promises 5
// and 7.
#include "peer/inner/state.h"
#include "support/check.h"
#include "support/scenario.h"

enum { SEEDS = 4 };
#define STRANGER 0x5eed0000000000aaU

// A second implementation, on a machine of its own, that says just what a test wants.
typedef struct {
    Sim *sim;
    PlayerId id;
    uint32_t sequence, clock_ms;
    SummaryRecord summary;
    int heard; // it names the nodes in turn
} Stranger;

static Stranger stranger_of(Sim *sim) {
    return (Stranger){sim, STRANGER,
                      .summary = {.team = TEAM_GREEN, .hears = 255, .name = "second"}};
}

// Sends the records four times a second, to every node. Events among them are numbered afresh each
// time.
static void repeat(Stranger *stranger, int duration_ms, const Record *records, int count) {
    enum { EVERY_MS = 240 };
    Sim *sim = stranger->sim;
    for (; duration_ms > 0; duration_ms -= EVERY_MS, stranger->clock_ms += EVERY_MS) {
        Packet packet;
        const Header header = {false,        sim->key.id,          sim->nodes[0].peer->variant,
                               stranger->id, ++stranger->sequence, stranger->clock_ms};
        Writer out = packet_begin(&packet, &header);
        uint16_t number = stranger->summary.latest_event;
        for (int i = 0; i < count; i++)
            if (records[i].type >= RECORD_SHOT)
                stranger->summary.latest_event++;
        record_write(&out, &(Record){RECORD_SUMMARY, .summary = stranger->summary});
        record_write(&out, &(Record){RECORD_PROFILE, .profile = {0}});
        record_write(
            &out, &(Record){RECORD_HEARD, .heard.tag = player_tag(
                                              sim_self(sim, stranger->heard++ % sim->count)->id)});
        for (int i = 0; i < count; i++) {
            Record record = records[i];
            record.number = record.type >= RECORD_SHOT ? ++number : 0;
            record_write(&out, &record);
        }
        packet_end(&packet, &out, &sim->key);
        for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++)
            peer_receive(node->peer, packet_bytes(&packet), address_from_ipv4(0xc0000263),
                         node->peer->world.time_ms);
        sim_run(sim, EVERY_MS);
    }
}

#define REPEAT(stranger, duration_ms, ...)                                                         \
    repeat(stranger, duration_ms, (Record[]){__VA_ARGS__}, COUNT(((Record[]){__VA_ARGS__})))

static const Record parked = {RECORD_TANK, .tank = {1, {{-100, 0}, 0}}};

static Sim *start_rounds(uint64_t seed, Weather weather, int players) {
    Sim *sim = sim_create(seed, weather, "classic", "arcade");
    arena_init(&sim->game.arena, 480);
    sim->ledger.rounds = true;
    for (int i = 0; i < players; i++)
        sim_join(sim, (Team)(i % 2), 0);
    sim_run(sim, 6000);
    return sim;
}

static void set_round(Sim *sim, int node, uint16_t round, bool over, uint32_t clock_ms) {
    Peer *peer = sim->nodes[node].peer;
    board_set_round(&peer->board, round, over, clock_ms);
    peer->world.round.number = round;
}

static void capture(Sim *sim, int node) {
    const Team team = sim_self(sim, node)->team;
    scenario_act_at(sim, node, sim->game.arena.bases[team_opponent(team)], ACTION_GRAB_FLAG);
    sim_run(sim, 1000);
    scenario_act_at(sim, node, sim->game.arena.bases[team], ACTION_DROP_FLAG);
    sim_run(sim, 2000);
}

TEST(robots_on_a_machine_that_nobody_hears_throw_nobody_out_take_no_flag_and_know_it) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 3);
        for (int i = 0; i < 3; i++)
            sim_join_aboard(sim, 0, TEAM_BLUE, 0);
        sim_run(sim, 3000);
        sim_cut(sim, 0, seed % 2, true);
        sim_run(sim, 25000);
        assert_int_equal(peer_unheard(sim->nodes[0].peer), seed % 2 == 0);
        capture(sim, 0);
        assert_int_equal(sim->nodes[0].events[EVENT_FLAG_GRAB], 0);
        scenario_end(sim);
    }
}

TEST(a_player_alone_with_its_robots_takes_flags_a_minute_after_the_last_other_was_heard) {
    Sim *sim = scenario_start(1, (Weather){0}, 2);
    sim_join_aboard(sim, 0, TEAM_BLUE, 0);
    sim_crash(sim, 1);
    sim_run(sim, 61000);
    capture(sim, 0);
    assert_int_equal(sim->nodes[0].events[EVENT_CAPTURE], 1);
    scenario_end(sim);
}

TEST(robots_do_not_witness_each_others_drops_nor_outnumber_those_who_miss_them) {
    Sim *sim = scenario_start(1, bad_weather, 2);
    for (int i = 0; i < 3; i++)
        sim->ledger.accounts[sim_join_aboard(sim, 0, TEAM_RED, 0)].suspect = true;
    for (int drop = 0; drop < 5; drop++) {
        sim_run(sim, 4000);
        sim_cut(sim, 0, true, true);
        sim_run(sim, 8000);
        sim_heal(sim);
    }
    sim->ledger.accounts[0].suspect = true;
    const int second = sim_join(sim, TEAM_RED, 0);
    sim_join(sim, TEAM_RED, 0);
    sim_run(sim, 4000);
    sim_block(sim, 0, 1);
    sim_block(sim, 0, second);
    sim_run(sim, 40000);
    assert_int_equal(scenario_invalidated(sim), 4);
    scenario_end(sim);
}

TEST(one_machines_ban_puts_nobody_out) {
    Sim *sim = scenario_start(1, (Weather){0}, 2);
    Stranger stranger = stranger_of(sim);
    REPEAT(&stranger, 30000, {RECORD_BAN, .ban = {sim_self(sim, 0)->id, STATUS_DROPPED}});
    assert_int_equal(sim_sees(sim, 1, 0)->presence, PRESENCE_HERE);
    scenario_end(sim);
}

TEST(a_player_who_was_banned_but_never_told_twice_is_let_back) {
    Sim *sim = scenario_start(1, (Weather){0}, 2);
    sim->ledger.accounts[1].suspect = true;
    Stranger stranger = stranger_of(sim);
    sim->nodes[0].peer->members[SLOT_OTHERS].accused_ms =
        sim->now_ms; // as if it had accused it itself
    sim->nodes[0].peer->members[SLOT_OTHERS].accuser = MACHINE_SELF;
    sim_cut(sim, 1, true, false);
    REPEAT(&stranger, 200, {RECORD_BAN, .ban = {sim_self(sim, 1)->id, STATUS_DEAF}});
    sim_run(sim, 12000);
    assert_int_equal(sim_sees(sim, 0, 1)->presence, PRESENCE_INVALID);
    sim_heal(sim);
    sim_run(sim, 13000);
    assert_int_equal(sim_sees(sim, 0, 1)->presence, PRESENCE_HERE);
    scenario_end(sim);
}

TEST(a_list_that_goes_on_naming_a_player_who_crashed_puts_nobody_out) {
    for (uint8_t rank = 0; rank <= 1; rank++) {
        Sim *sim = scenario_start(1, (Weather){0}, 4);
        Stranger stranger = stranger_of(sim);
        sim_crash(sim, 3);
        REPEAT(&stranger, 40000,
               {RECORD_HEARD, .heard = {player_tag(sim_self(sim, 3)->id), rank, 77}});
        scenario_end(sim);
    }
}

TEST(the_healthy_end_stays_when_the_other_sends_no_gaps) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 3);
        sim_blunder(sim, 1, 1 << BLUNDER_LEAVES_OUT);
        sim->nodes[1].blunderer.left_out = RECORD_GAPS;
        const int from = (int)(seed % 2);
        sim_block(sim, from, 1 - from);
        sim_run(sim, 40000);
        scenario_end(sim);
    }
}

TEST(drops_that_are_ten_minutes_apart_are_forgiven) {
    Sim *sim = scenario_start(1, (Weather){0}, 3);
    for (int sleep = 0; sleep < 4; sleep++) {
        sim->nodes[2].stalled_until_ms = sim->now_ms + 10000;
        sim_run(sim, sleep == 2 ? 610000 : 20000);
    }
    assert_int_equal(sim->nodes[0].events[EVENT_DROP], 4);
    scenario_end(sim);
}

TEST(a_wrong_round_neither_stops_nor_wipes_the_game) {
    static const BoardRecord wrong[] = {
        {.round = 65535},  {65535, .over = true},   {1, true, .clock_ms = UINT32_MAX - 99},
        {1, .over = true}, {1, .clock_ms = 299000}, {.round = 2}};
    for (int i = 0; i < 2 * COUNT(wrong); i++) {
        Sim *sim = i % 2 ? start_rounds(1, (Weather){0}, 2) : scenario_start(1, (Weather){0}, 2);
        Stranger stranger = stranger_of(sim);
        scenario_shoot(sim, 0, 1);
        stranger.clock_ms = 1000000;
        REPEAT(&stranger, 12000, {RECORD_BOARD, .board = wrong[i / 2]});
        assert_int_equal(sim_self(sim, 0)->score, 50);
        assert_in_range(sim_world(sim, 0)->round.number, 1, 3); // it may be numbered anew
        sim->nodes[1].given.actions = ACTION_SPAWN;
        sim_run(sim, 100);
        scenario_shoot(sim, 0, 1);
        scenario_end(sim);
    }
}

TEST(a_lone_player_keeps_its_round_when_the_only_other_strays_from_it) {
    Sim *sim = start_rounds(1, (Weather){0}, 1);
    Stranger stranger = stranger_of(sim);
    stranger.clock_ms = 1000000;
    peer_self(sim->nodes[0].peer)->score = 75;
    REPEAT(&stranger, 1000, {RECORD_BOARD, .board = sim->nodes[0].peer->board.head});
    REPEAT(&stranger, 12000, {RECORD_BOARD, .board = {.round = 2}});
    assert_true(sim_self(sim, 0)->score == 75 && sim_world(sim, 0)->round.number == 1);
    sim_destroy(sim);
}

TEST(absurd_counts_are_refused_and_the_flags_stay_in_play) {
    Sim *sim = start_rounds(1, (Weather){0}, 2);
    Stranger stranger = stranger_of(sim);
    stranger.clock_ms = 1000000;
    BoardRecord head = sim->nodes[0].peer->board.head;
    REPEAT(&stranger, 1000, {RECORD_BOARD, .board = head},
           {RECORD_TALLY, .tally = {player_tag(STRANGER), {65535}, {0}}},
           {RECORD_TALLY, .tally = {7, {500}, {0}}},
           {RECORD_FLAG, .flag = {TEAM_BLUE, 65535, STRANGER, 0, FLAG_DROPPED, {9, 9}}},
           {RECORD_FLAG, .flag = {TEAM_BLUE, 1, STRANGER, 0, FLAG_DROPPED, {2000, 0}}},
           {RECORD_VERDICT, .verdict = {60000, 9, STRANGER, "far"}});
    head.captures = 65535;
    REPEAT(&stranger, 500, {RECORD_BOARD, .board = head});
    assert_true(sim->nodes[0].peer->board.head.captures == 0 &&
                sim->nodes[0].peer->board.verdict.round == 0);
    capture(sim, 0);
    assert_int_equal(sim_world(sim, 1)->team_scores[TEAM_RED], 500);
    scenario_end(sim);
}

TEST(a_board_that_the_others_refuse_is_given_up) {
    Sim *sim = scenario_start(1, bad_weather, 3);
    capture(sim, 0);
    sim_run(sim, 4000);
    board_merge_tally(&sim->nodes[2].peer->board, (TallyRecord){7, {5000}, {0}});
    sim_run(sim, 15000);
    assert_int_equal(sim_world(sim, 2)->team_scores[TEAM_RED], 500);
    scenario_end(sim);
}

TEST(of_two_equal_camps_the_one_that_believed_a_mistake_gives_it_up) {
    Sim *sim = scenario_start(1, (Weather){0}, 2);
    capture(sim, 0);
    Board *mistaken = &sim->nodes[1].peer->board;
    board_merge_tally(mistaken, (TallyRecord){7, {5000}, {0}});
    const int newcomer = sim_join(sim, TEAM_BLUE, 0);
    sim_run(sim, 2000);
    assert_int_equal(sim->nodes[newcomer].peer->board.digest, mistaken->digest);
    sim_quit(sim, 1);
    sim_run(sim, 15000);
    assert_int_equal(sim_world(sim, 0)->team_scores[TEAM_RED], 500);
    assert_int_equal(sim_world(sim, newcomer)->team_scores[TEAM_RED], 500);
    scenario_end(sim);
}

TEST(a_shot_needs_a_living_tank_near_it_and_a_loaded_gun) {
    const Record near = {RECORD_SHOT, .shot = {1, {{-100, 0}, PI}}},
                 far = {RECORD_SHOT, .shot = {1, {{100, 0}, 0}}};
    Sim *sim = scenario_start(1, (Weather){0}, 1);
    scenario_place(sim, 0, (Vec2){120, 0}, 0);
    Stranger stranger = stranger_of(sim);
    REPEAT(&stranger, 3000, far, {RECORD_BLAST, .blast = {120, 1}});
    REPEAT(&stranger, 3000, parked, far, {RECORD_BLAST, .blast = {120, 1}});
    assert_true(sim_self(sim, 0)->alive && sim->nodes[0].events[EVENT_FIRE] == 0);
    REPEAT(&stranger, 25000, parked, near);
    assert_int_equal(sim->nodes[0].events[EVENT_FIRE], 3);
    scenario_end(sim);
}

TEST(a_death_that_is_told_again_and_again_is_credited_once) {
    Sim *sim = scenario_start(1, (Weather){0}, 1);
    Stranger stranger = stranger_of(sim);
    const Record death = {RECORD_DEATH,
                          .death = {.killer = sim_self(sim, 0)->id, .shot = 1, .life = 1}};
    REPEAT(&stranger, 1000, death);
    assert_int_equal(sim_self(sim, 0)->score, 0);
    sim->nodes[0].given.actions = ACTION_FIRE;
    REPEAT(&stranger, 3000, death);
    assert_int_equal(sim_self(sim, 0)->score, 50);
    sim_destroy(sim);
}

TEST(a_clock_or_a_count_that_jumps_or_wraps_is_followed_again_within_seconds) {
    static const struct {
        uint32_t clock_ms, sequence;
        uint16_t number;
        int within_ms;
    } jumps[] = {{.clock_ms = 3600000},
                 {.clock_ms = (uint32_t)-3600000, .within_ms = 3000},
                 {.clock_ms = UINT32_MAX - 10500},
                 {.sequence = 100000, .within_ms = 3000},
                 {.number = 5000, .within_ms = 1000},
                 {.number = (uint16_t)-5, .within_ms = 1000},
                 {.number = 10, .within_ms = 9000}};
    const Record chat = {RECORD_CHAT, .chat.text = "hello"},
                 shot = {RECORD_SHOT, .shot = {1, {{-100, 0}, 0}}};
    for (int i = 0; i < COUNT(jumps); i++) {
        Sim *sim = scenario_start(1, (Weather){0}, 1);
        Stranger stranger = stranger_of(sim);
        REPEAT(&stranger, 10000, parked, {.type = RECORD_VOID});
        stranger.clock_ms += jumps[i].clock_ms;
        stranger.sequence += jumps[i].sequence;
        stranger.summary.latest_event += jumps[i].number;
        REPEAT(&stranger, jumps[i].within_ms + (jumps[i].within_ms ? 0 : 3000), parked);
        scenario_place(sim, 0, (Vec2){-50, 0}, 0);
        REPEAT(&stranger, 1, parked, chat, shot);
        REPEAT(&stranger, 1500, parked);
        assert_int_equal(sim->nodes[0].events[EVENT_CHAT], 1);
        assert_false(sim_self(sim, 0)->alive);
        sim_destroy(sim);
    }
}

TEST(a_latecomer_from_a_later_round_takes_up_the_round_of_three) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = start_rounds(seed, bad_weather, 1);
        sim_cut(sim, 0, true, true);
        set_round(sim, 0, 2, false, 60000);
        sim_join(sim, TEAM_RED, 0);
        for (int i = 0; i < 2; i++) // on three machines, or on one
            seed % 2 ? sim_join(sim, TEAM_BLUE, 0) : sim_join_aboard(sim, 1, TEAM_BLUE, 0);
        sim_run(sim, 6000);
        scenario_shoot(sim, 1, 2);
        sim_heal(sim);
        sim_run(sim, 4000);
        assert_true(sim_sees(sim, 0, 1)->score == 50 && sim_world(sim, 0)->round.number == 1);
        assert_float_equal(sim_world(sim, 0)->round.left_s, sim_world(sim, 1)->round.left_s, 1);
        scenario_end(sim);
    }
}

TEST(newcomers_take_up_the_round_of_a_lone_player_however_many_they_are) {
    Sim *sim = start_rounds(1, bad_weather, 1);
    set_round(sim, 0, 40000, false, 60000);
    for (int i = 0; i < 5; i++)
        sim_join(sim, TEAM_BLUE, 0);
    sim_run(sim, 8000);
    assert_true(sim_world(sim, 5)->round.number == 40000 &&
                sim->nodes[0].events[EVENT_ROUND_START] == 0);
    sim_destroy(sim);
}

TEST(for_a_released_latecomer_the_round_takes_a_later_number_and_keeps_its_scores) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = start_rounds(seed, bad_weather, 3);
        Stranger released = stranger_of(sim);
        released.clock_ms = 400000;
        capture(sim, 0);
        REPEAT(&released, 3500, {RECORD_BOARD, .board = {.round = 2, .clock_ms = 90000}});
        sim_run(sim, 3000);
        for (int i = 0; i < sim->count; i++)
            assert_true(sim_world(sim, i)->round.number == 3 &&
                        sim_world(sim, i)->team_scores[TEAM_RED] == 500 &&
                        sim_sees(sim, i, 0)->score == 150);
        scenario_end(sim);
    }
}

TEST(the_round_keeps_up_with_two_released_clocks_that_gain_but_not_with_one) {
    for (int count = 1; count <= 2; count++) {
        Sim *sim = start_rounds(1, (Weather){0}, 3);
        const BoardRecord *ours = &sim->nodes[0].peer->board.head;
        const uint32_t start_ms = ours->clock_ms;
        Stranger released[] = {stranger_of(sim), stranger_of(sim)};
        released[1].id = ~STRANGER;
        BoardRecord theirs = *ours;
        for (int turn = 0; turn < 100; turn++, theirs.clock_ms += 300) // for each 240 ms
            REPEAT(&released[turn % count], 1, {RECORD_BOARD, .board = theirs});
        assert_float_equal((float)(ours->clock_ms - start_ms), count == 1 ? 24000 : 30000, 500);
        sim_destroy(sim);
    }
}

TEST(play_goes_on_when_the_clocks_the_round_and_the_flags_counts_wrap) {
    Sim *sim = start_rounds(1, bad_weather, 2);
    for (int i = 0; i < sim->count; i++) {
        Peer *peer = sim->nodes[i].peer;
        peer->joined_ms -= (INT64_C(1) << 32) / 100 * 100 - 20000; // 14 s short of 49.7 days
        set_round(sim, i, 65535, false, 290000);
        board_merge_captures(&peer->board, 65535);
        board_merge_flag(
            &peer->board,
            (FlagRecord){TEAM_BLUE, 65535, STRANGER, FLAG_LAST_STEP, FLAG_HOME, {0, 0}});
    }
    capture(sim, 0);
    assert_int_equal(sim_world(sim, 1)->team_scores[TEAM_RED], 500);
    assert_int_equal(sim->nodes[1].peer->board.head.captures, 1);
    sim_run(sim, 20000);
    assert_true(sim_world(sim, 1)->round.number == 1 &&
                sim->nodes[1].events[EVENT_ROUND_OVER] == 1);
    scenario_shoot(sim, 0, 1);
    sim_run(sim, 2000);
    assert_int_equal(sim_sees(sim, 1, 0)->score, 50);
    scenario_end(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            robots_on_a_machine_that_nobody_hears_throw_nobody_out_take_no_flag_and_know_it),
        cmocka_unit_test(
            a_player_alone_with_its_robots_takes_flags_a_minute_after_the_last_other_was_heard),
        cmocka_unit_test(robots_do_not_witness_each_others_drops_nor_outnumber_those_who_miss_them),
        cmocka_unit_test(one_machines_ban_puts_nobody_out),
        cmocka_unit_test(a_player_who_was_banned_but_never_told_twice_is_let_back),
        cmocka_unit_test(a_list_that_goes_on_naming_a_player_who_crashed_puts_nobody_out),
        cmocka_unit_test(the_healthy_end_stays_when_the_other_sends_no_gaps),
        cmocka_unit_test(drops_that_are_ten_minutes_apart_are_forgiven),
        cmocka_unit_test(a_wrong_round_neither_stops_nor_wipes_the_game),
        cmocka_unit_test(a_lone_player_keeps_its_round_when_the_only_other_strays_from_it),
        cmocka_unit_test(absurd_counts_are_refused_and_the_flags_stay_in_play),
        cmocka_unit_test(a_board_that_the_others_refuse_is_given_up),
        cmocka_unit_test(of_two_equal_camps_the_one_that_believed_a_mistake_gives_it_up),
        cmocka_unit_test(a_shot_needs_a_living_tank_near_it_and_a_loaded_gun),
        cmocka_unit_test(a_death_that_is_told_again_and_again_is_credited_once),
        cmocka_unit_test(a_clock_or_a_count_that_jumps_or_wraps_is_followed_again_within_seconds),
        cmocka_unit_test(a_latecomer_from_a_later_round_takes_up_the_round_of_three),
        cmocka_unit_test(newcomers_take_up_the_round_of_a_lone_player_however_many_they_are),
        cmocka_unit_test(
            for_a_released_latecomer_the_round_takes_a_later_number_and_keeps_its_scores),
        cmocka_unit_test(the_round_keeps_up_with_two_released_clocks_that_gain_but_not_with_one),
        cmocka_unit_test(play_goes_on_when_the_clocks_the_round_and_the_flags_counts_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
