// Robots against robots, in the real game.
#include "session/party.h"
#include "support/check.h"
#include "support/stock.h"

enum { MOST_ROBOTS = 8 };

typedef struct {
    int count, levels[2]; // dealt in turn, as the teams are
    bool teams;
    int time_s;
} Lineup;

typedef struct {
    int kills[WEAPONS], team_kills, captures;
    int32_t scores[MOST_ROBOTS];
    float longest_halt_s; // that any robot spent alive within a few lengths of one spot
} Outcome;

typedef struct {
    Vec2 at;
    float time_s;
} Halt;

static Game game;

static void set_game(const char *arena, const char *rules, bool fast) {
    stock_arena(&game.arena, arena);
    game.rules = stock_rules(rules);
    game.spec.fast = fast;
}

static const Player *robot_at(Party *party, int seat) {
    return &peer_world(party_seat(party, seat)->peer)->players[SLOT_SELF];
}

static void note_tick(Party *party, Halt halts[], Outcome *outcome) {
    for (Packet unsent; party_next_packet(party, &unsent);)
        continue;
    for (Event event; peer_next_event(party_seat(party, 0)->peer, &event);) {
        outcome->captures += event.kind == EVENT_CAPTURE;
        if (event.kind == EVENT_KILL) {
            outcome->kills[event.weapon]++;
            outcome->team_kills += team_mates(event.killer.team, event.player.team);
        }
    }
    for (int i = 0; i < party_size(party); i++) {
        const Player *robot = robot_at(party, i);
        if (!robot->alive || vec_distance(robot->tank.pose.at, halts[i].at) > TANK_LENGTH_M)
            halts[i] = (Halt){.at = robot->tank.pose.at};
        halts[i].time_s += TICK_S;
        outcome->longest_halt_s = fmaxf(outcome->longest_halt_s, halts[i].time_s);
        outcome->scores[i] = robot->score;
    }
}

static Outcome play(Lineup lineup, uint64_t seed) {
    PartyConfig config = {.game = &game, .seed = seed, .entropy = seed};
    assert_true(game_key_derive(&config.key, GAME_OPEN, ""));
    Party *party = party_create(config, 0);
    for (int i = 0; i < lineup.count; i++)
        party_add(party, (SeatConfig){.peer = {.name = "tin",
                                               .team = lineup.teams ? (Team)(i % 2) : TEAM_GREEN},
                                      .robot.level = lineup.levels[i % 2]});
    Outcome outcome = {0};
    Halt halts[MOST_ROBOTS] = {0};
    for (int now_ms = TICK_MS; now_ms <= lineup.time_s * 1000; now_ms += TICK_MS) {
        party_advance(party, now_ms, (Command){0});
        note_tick(party, halts, &outcome);
    }
    party_destroy(party);
    return outcome;
}

static int duels_won(int level, int other_level, int duels) {
    int wins = 0;
    for (int duel = 0; duel < duels; duel++) {
        const Outcome outcome = play((Lineup){2, {level, other_level}, false, 180}, (uint64_t)duel);
        wins += outcome.scores[0] > outcome.scores[1];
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
    const Lineup lineup = {4, {9, 4}, true, 120};
    const Outcome first = play(lineup, 1), again = play(lineup, 1), other = play(lineup, 2);
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(&first, &other, sizeof first);
}

TEST(teams_capture_flags_use_every_weapon_and_spare_their_own) {
    set_game("classic", "classic", false);
    int kills[WEAPONS] = {0}, team_kills = 0, captures = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        const Outcome outcome = play((Lineup){6, {7, 7}, true, 400}, seed);
        for (int weapon = 0; weapon < WEAPONS; weapon++)
            kills[weapon] += outcome.kills[weapon];
        team_kills += outcome.team_kills;
        captures += outcome.captures;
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
            const Lineup lineup = {6, {1 + i, 10 - i}, (i + style) % 2, fast ? 40 : 150};
            const Outcome outcome = play(lineup, (uint64_t)i);
            // To guide a missile and then reload behind cover takes about 20 s.
            if (outcome.longest_halt_s > (fast ? 10.0f : 40.0f) ||
                outcome.kills[WEAPON_MISSILE] == 0)
                fail_msg("%s, style %d: a halt of %.0f s, and %d kills", name, style,
                         (double)outcome.longest_halt_s, outcome.kills[WEAPON_MISSILE]);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_10_beats_level_5_and_level_5_beats_level_1_three_times_in_four),
        cmocka_unit_test(a_seed_gives_one_match),
        cmocka_unit_test(teams_capture_flags_use_every_weapon_and_spare_their_own),
        cmocka_unit_test(on_every_arena_and_under_any_rules_they_fight_and_nobody_stays_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
