// Robots against robots, in the real game.
#include "support/bout.h"
#include "support/check.h"
#include "support/stock.h"

static Game game;

static void set_game(const char *arena, const char *rules, bool fast) {
    stock_arena(&game.arena, arena);
    game.rules = stock_rules(rules);
    game.spec.fast = fast;
}

static int duels_won(int level, int other_level, int duels) {
    int wins = 0;
    for (int duel = 0; duel < duels; duel++) {
        const Bout bout = bout_play(
            &game, (BoutLineup){2, {level, other_level}, false, .time_s = 180}, (uint64_t)duel);
        wins += bout.scores[0] > bout.scores[1];
    }
    return wins;
}

// tests/bench/robots plays the full 200 of each.
TEST(level_10_beats_level_5_and_level_5_beats_level_1_three_times_in_four) {
    set_game("classic", "classic", false);
    assert_in_range(duels_won(10, 5, 40), 30, 40);
    assert_in_range(duels_won(5, 1, 40), 30, 40);
}

TEST(a_seed_gives_one_match) {
    set_game("classic", "classic", false);
    const BoutLineup lineup = {4, {9, 4}, true, .time_s = 120};
    const Bout first = bout_play(&game, lineup, 1), again = bout_play(&game, lineup, 1),
               other = bout_play(&game, lineup, 2);
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(&first, &other, sizeof first);
}

TEST(teams_capture_flags_use_every_weapon_and_spare_their_own) {
    set_game("classic", "classic", false);
    int kills[WEAPONS] = {0}, team_kills = 0, captures = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        const Bout bout = bout_play(&game, (BoutLineup){6, {7, 7}, true, .time_s = 400}, seed);
        for (int weapon = 0; weapon < WEAPONS; weapon++)
            kills[weapon] += bout.kills[weapon];
        team_kills += bout.friendly_kills;
        captures += bout.events[EVENT_CAPTURE];
    }
    assert_true(captures >= 2);
    assert_true(kills[WEAPON_GUIDED] > 0 && kills[WEAPON_MINE] > 0);
    assert_true(team_kills * 50 < kills[WEAPON_MISSILE]);
}

TEST(on_every_arena_and_under_any_rules_they_fight_and_nobody_stays_stuck) {
    static const char *const seeded[] = {"seed:11", "seed:12", "seed:13"};
    for (int i = 0; i < STOCK_ARENAS + COUNT(seeded); i++)
        for (int style = 0; style < 3; style++) {
            const char *name = i < STOCK_ARENAS ? stock_arena_names[i] : seeded[i - STOCK_ARENAS];
            const bool fast = style == 2;
            set_game(name, style == 1 ? "arcade" : "classic", fast);
            const BoutLineup lineup = {
                6, {1 + i, 10 - i}, (i + style) % 2, .time_s = fast ? 40 : 150};
            const Bout bout = bout_play(&game, lineup, (uint64_t)i);
            // To guide a missile and then reload behind cover takes about 20 s.
            if (bout.longest_halt_s > (fast ? 10.0f : 40.0f) || bout.kills[WEAPON_MISSILE] == 0)
                fail_msg("%s, style %d: a halt of %.0f s, and %d kills", name, style,
                         (double)bout.longest_halt_s, bout.kills[WEAPON_MISSILE]);
        }
}

static Bout play_round(const char *arena, const char *rules, int level, int other, uint64_t seed) {
    set_game(arena, rules, false);
    const BoutLineup lineup = {
        BOUT_MOST_ROBOTS, {level, other}, .time_s = game.rules.time_limit_s + 15};
    const Bout bout = bout_play(&game, lineup, seed);
    assert_true(bout.winner >= 0);
    return bout;
}

// tests/bench/robots plays many more of each of those that follow.
TEST(teams_of_four_capture_a_flag_a_round_on_forts) {
    enum { ROUNDS = 3 };
    set_game("forts", "arcade", false);
    int captures = 0;
    for (uint64_t seed = 1; seed <= ROUNDS; seed++)
        captures += bout_play(&game, (BoutLineup){8, {5, 5}, true, .time_s = 300}, seed)
                        .events[EVENT_CAPTURE];
    assert_true(captures >= ROUNDS);
}

TEST(a_party_in_the_city_has_three_kills_a_player_a_minute) {
    const Bout bout = play_round("city", "party", 5, 5, 1);
    assert_true(bout_kills(&bout) * 60 >= 3 * BOUT_MOST_ROBOTS * game.rules.time_limit_s);
    assert_true(bout.events[EVENT_PICKUP] > 30 && bout.events[EVENT_JUMP] > 0);
}

TEST(the_higher_level_wins_a_round_of_each_mode) {
    static const char *const games[][2] = {{"circuit", "party"},
                                           {"lake", "hill"},
                                           {"crater", "survivor"},
                                           {"harbour", "rabbit"},
                                           {"maze", "teams"}};
    for (int i = 0; i < COUNT(games); i++) {
        const Bout bout = play_round(games[i][0], games[i][1], 2, 8, 1);
        assert_int_equal(bout.winner % 2, 1);
        assert_true(bout.longest_halt_s < 30);
        assert_int_equal(bout.kills[WEAPON_FIELD], 0);
        assert_true(bout.friendly_kills * 10 < bout_kills(&bout));
    }
}

TEST(survivors_keep_alive_for_a_minute_and_a_half) {
    const Bout bout = play_round("city", "survivor", 5, 5, 1);
    assert_true(bout.ticks * TICK_MS >= 90000 && bout_won_by_aim(&bout));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_10_beats_level_5_and_level_5_beats_level_1_three_times_in_four),
        cmocka_unit_test(a_seed_gives_one_match),
        cmocka_unit_test(teams_capture_flags_use_every_weapon_and_spare_their_own),
        cmocka_unit_test(on_every_arena_and_under_any_rules_they_fight_and_nobody_stays_stuck),
        cmocka_unit_test(teams_of_four_capture_a_flag_a_round_on_forts),
        cmocka_unit_test(a_party_in_the_city_has_three_kills_a_player_a_minute),
        cmocka_unit_test(the_higher_level_wins_a_round_of_each_mode),
        cmocka_unit_test(survivors_keep_alive_for_a_minute_and_a_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
