#include "rules/mode.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/stock.h"

#include <ctype.h>

static Rules parse(Bytes text) {
    const Rules classic = stock_rules("classic");
    Rules rules = {0};
    Error error;
    if (!rules_parse(&rules, &classic, "my.rules", text, &error))
        fail_msg("%s", error.text);
    return rules;
}

static void assert_same(Rules a, Rules b) {
    Buffer first = {0}, second = {0};
    rules_write(&a, &first);
    rules_write(&b, &second);
    assert_string_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(classic_tanks_are_worth_50_75_100_and_125_points) {
    const Rules rules = stock_rules("classic");
    assert_int_equal(rules.tanks[TANK_REGULAR].points, 50);
    assert_int_equal(rules.tanks[TANK_SUPER].points, 75);
    assert_int_equal(rules.tanks[TANK_STEALTH].points, 100);
    assert_int_equal(rules.tanks[TANK_RUNNER].points, 125);
}

TEST(a_classic_missile_lives_10_s_and_takes_as_long_to_reload) {
    const Rules rules = stock_rules("classic");
    assert_float_equal(rules.missile_life_s, 10, 0);
    assert_float_equal(rules.reload_s, 10, 0);
    assert_int_equal(rules.ricochets, 0);
}

TEST(both_rule_sets_rank_tanks_and_weapons_as_the_manual_does) {
    const Rules sets[] = {stock_rules("classic"), stock_rules("arcade")};
    for (const Rules *rules = sets; rules < sets + COUNT(sets); rules++) {
        const TankRules regular = rules->tanks[TANK_REGULAR], super = rules->tanks[TANK_SUPER];
        const TankRules stealth = rules->tanks[TANK_STEALTH], runner = rules->tanks[TANK_RUNNER];
        assert_true(regular.speed_mps < super.speed_mps && super.speed_mps < runner.speed_mps);
        assert_true(regular.turn_dps < super.turn_dps && super.turn_dps < runner.turn_dps);
        assert_true(stealth.speed_mps == regular.speed_mps && stealth.turn_dps == regular.turn_dps);
        assert_true(regular.guided_turn_dps > super.guided_turn_dps);
        assert_true(regular.guided_turn_dps > stealth.guided_turn_dps);
        assert_true(stealth.guided_turn_dps > 0 && runner.guided_turn_dps == 0);
        assert_true(rules->guided_speed_mps < rules->missile_speed_mps);
        assert_true(rules->guided_reload_s > rules->reload_s);
        assert_true(rules->mine_blast_radius_m > rules->mine_radius_m);
    }
}

TEST(arcade_reloads_in_3_s_and_has_ricochets_and_rounds) {
    const Rules rules = stock_rules("arcade");
    assert_float_equal(rules.reload_s, 3, 0);
    assert_true(rules.ricochets > 0 && rules.time_limit_s > 0);
}

TEST(a_version_1_file_changes_what_it_names_however_it_was_saved) {
    Rules expected = stock_rules("classic");
    expected.reload_s = 2.5f;
    expected.ricochets = 3;
    expected.tanks[TANK_RUNNER].points = 200;
    expected.radar_range_m = 150;
    expected.time_limit_s = 600;
    Buffer sample = must_read("tests/samples/version-1.rules");
    assert_same(parse(buffer_bytes(&sample)), expected);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer saved = saved_form(sample.data, form);
        assert_same(parse(buffer_bytes(&saved)), expected);
        buffer_free(&saved);
    }
    assert_float_equal(parse(bytes_of_text("BZ-RULES 1\nMissile.Reload 2,5")).reload_s, 2.5f, 0);
    buffer_free(&sample);
}

TEST(written_rules_are_whole_and_read_back_the_same) {
    static const char *const names[] = {"arcade", "party", "teams", "hill", "survivor", "rabbit"};
    for (int i = 0; i < COUNT(names); i++) {
        const Rules rules = stock_rules(names[i]);
        Buffer text = {0};
        rules_write(&rules, &text);
        Rules read = {0};
        Error error;
        assert_true(rules_parse(&read, NULL, "written", buffer_bytes(&text), &error));
        assert_memory_equal(&read, &rules, sizeof read);
        buffer_free(&text);
    }
}

TEST(a_file_with_a_mode_and_pick_ups_reads_alike_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1-modes.rules");
    const Rules rules = parse(buffer_bytes(&sample));
    assert_true(rules.mode == &mode_hill && rules.zone_radius_m == 25 && rules.crates == 6);
    assert_true(rules.pickups[PICKUP_LASER].reload == 1.5f && rules.jump_time_s == 1.4f);
    Buffer shouted = {0};
    for (const char *at = sample.data; *at; at++)
        buffer_printf(&shouted, *at == '\n' ? "\r\n\r%c" : "%c", toupper(*at));
    assert_same(parse(buffer_bytes(&shouted)), rules);
    buffer_free(&shouted);
    buffer_free(&sample);
}

TEST(bad_rules_are_refused_with_their_line_and_cause) {
    static const char *const cases[][2] = {
        {"", ":1: empty"},
        {"missile.life 3\n", ":1: a rule set begins with 'bz-rules 1'"},
        {"bz-rules 2\n", ":1: version 2 needs a later bz"},
        {"bz-rules 1\n\nsuper.speed -3\n", ":3: super.speed must be from 1 to 60"},
        {"bz-rules 1\nmissle.speed 30\n", "did you mean missile.speed?"},
        {"bz-rules 1\nmissile.speed\n", ":2: expected a name and a number"},
        {"bz-rules 1\nmissile.speed 3 0\n", ":2: expected a name and a number"},
        {"bz-rules 1\nmissile.speed fast\n", ":2: missile.speed takes a number"},
        {"bz-rules 1\nround.score 1.500\n", ":2: round.score takes a whole number"},
        {"bz-rules 1\nradar.range 1,500\n", ":2: radar.range takes a number"},
        {"bz-rules 1\nmine.radius 5\nmine.radius 6\n", ":3: mine.radius was already set on line 2"},
        {"bz-rules 1\nlazer.time 5\n", "did you mean laser.time?"},
        {"bz-rules 1\nlaser.time 5\n", "laser.power is missing"},
        {"bz-rules 1\ntiny.power 0\n", ":2: tiny.power must be from 1 to 4"},
        {"bz-rules 1\njump.height 5\n", "jump.time must be at least 0.5"},
        {"bz-rules 1\nmode hill\n", "zone.radius is missing"},
        {"bz-rules 1\nmode survivor\nzone.radius 9\n", "round.time is missing"},
    };
    const Rules classic = stock_rules("classic");
    for (int i = 0; i < COUNT(cases); i++) {
        Rules rules = classic;
        Error error = {0};
        assert_false(rules_parse(&rules, &classic, "my.rules", bytes_of_text(cases[i][0]), &error));
        assert_contains(error.text, "my.rules:");
        assert_contains(error.text, cases[i][1]);
        assert_same(rules, classic);
    }
}

TEST(fast_is_six_times_the_pace_over_the_same_distances) {
    const Rules classic = stock_rules("classic"), fast = rules_fast(classic);
    for (int kind = 0; kind < TANK_KINDS; kind++) {
        assert_float_equal(fast.tanks[kind].speed_mps, 6 * classic.tanks[kind].speed_mps, 0.01f);
        assert_float_equal(fast.tanks[kind].turn_dps, 6 * classic.tanks[kind].turn_dps, 0.01f);
    }
    assert_float_equal(fast.missile_speed_mps, 6 * classic.missile_speed_mps, 0.01f);
    assert_float_equal(fast.reload_s, 10.0f / 6, 0.01f);
    assert_float_equal(rules_range_m(&fast), rules_range_m(&classic), 0.01f);
    assert_float_equal(fast.mine_radius_m, classic.mine_radius_m, 0);
}

TEST(the_manual_of_rules_names_every_value) {
    const Rules hill = stock_rules("hill");
    Buffer manual = must_read("docs/rules.md"), text = {0};
    rules_write(&hill, &text);
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        line[strcspn(line, " ")] = '\0';
        // The four tanks share their rows, as TANK.speed.
        for (int kind = 0; kind < TANK_KINDS; kind++)
            if (strncmp(line, tank_kind_names[kind], strlen(tank_kind_names[kind])) == 0)
                line += strlen(tank_kind_names[kind]);
        for (int kind = PICKUP_NONE + 1; kind < PICKUP_KINDS; kind++) {
            assert_contains(manual.data, pickups[kind].name);
            if (strncmp(line, pickups[kind].name, strlen(pickups[kind].name)) == 0)
                line += strlen(pickups[kind].name);
        }
        assert_contains(manual.data, line);
    }
    buffer_free(&manual);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_tanks_are_worth_50_75_100_and_125_points),
        cmocka_unit_test(a_classic_missile_lives_10_s_and_takes_as_long_to_reload),
        cmocka_unit_test(both_rule_sets_rank_tanks_and_weapons_as_the_manual_does),
        cmocka_unit_test(arcade_reloads_in_3_s_and_has_ricochets_and_rounds),
        cmocka_unit_test(a_version_1_file_changes_what_it_names_however_it_was_saved),
        cmocka_unit_test(written_rules_are_whole_and_read_back_the_same),
        cmocka_unit_test(a_file_with_a_mode_and_pick_ups_reads_alike_however_it_was_saved),
        cmocka_unit_test(bad_rules_are_refused_with_their_line_and_cause),
        cmocka_unit_test(fast_is_six_times_the_pace_over_the_same_distances),
        cmocka_unit_test(the_manual_of_rules_names_every_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
