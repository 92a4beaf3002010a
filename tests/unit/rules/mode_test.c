// The seam for a kind of match, shown with a mode that exists only here.
#include "rules/mode.h"
#include "support/skirmish.h"
#include "support/stock.h"

static bool all_are_foes(const World *world, Side a, Side b) {
    (void)world, (void)a, (void)b;
    return true;
}

static int a_point_a_death(const World *world, Deed deed, TankKind tank) {
    (void)world, (void)tank;
    return deed == DEED_DEATH;
}

static bool always(const Rules *rules) {
    (void)rules;
    return true;
}

static bool at_the_first_point(const World *world, const Player *player, uint32_t played_ms) {
    (void)world, (void)played_ms;
    return player->score > 0;
}

static int32_t the_fewer_the_better(const World *world, const Player *player) {
    (void)world;
    return -player->score;
}

TEST(a_mode_decides_who_is_a_foe_what_scores_when_a_round_ends_and_who_has_won) {
    Skirmish *skirmish = *state;
    const Mode golf = {.name = "golf",
                       .are_foes = all_are_foes,
                       .points = a_point_a_death,
                       .team_points = mode_classic.team_points,
                       .has_rounds = always,
                       .round_ends = at_the_first_point,
                       .claim = the_fewer_the_better};
    skirmish->game.rules.mode = &golf;
    Fighter *winner = skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    Fighter *loser = skirmish_enter(skirmish, TEAM_RED, TANK_REGULAR);
    peer_rename(winner->peer, "winner");
    fighter_destroys(winner, loser);
    skirmish_run(skirmish, 7000);
    assert_false(loser->seen.last[EVENT_KILL].friendly);
    assert_true(winner->self->score == 0 && loser->self->score == 1);
    assert_string_equal(loser->world->round.winner, "winner");
    skirmish_enter(skirmish, TEAM_BLUE, TANK_REGULAR);
    assert_false(winner->world->flags_out);
}

TEST(a_rule_set_names_its_mode_and_only_another_than_classic_enters_its_hash) {
    const Rules classic = stock_rules("classic");
    Rules rules;
    Error error;
    Buffer usual = {0}, named = {0};
    assert_false(
        rules_parse(&rules, &classic, "my", bytes_of_text("bz-rules 1\nmode clasic"), &error));
    assert_string_equal(error.text, "my:2: no mode is called 'clasic'; did you mean classic?");
    assert_true(
        rules_parse(&rules, &classic, "my", bytes_of_text("bz-rules 1\nMode CLASSIC"), &error));
    rules_write(&classic, &usual);
    rules_write(&rules, &named);
    assert_string_equal(named.data, usual.data);
    rules.mode = &(Mode){.name = "golf"};
    rules_write(&rules, &named);
    assert_contains(named.data, "bz-rules 1\nmode golf\n");
    buffer_free(&usual);
    buffer_free(&named);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_mode_decides_who_is_a_foe_what_scores_when_a_round_ends_and_who_has_won),
        SKIRMISH_TEST(a_rule_set_names_its_mode_and_only_another_than_classic_enters_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
