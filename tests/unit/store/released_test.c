// Players meet by these hashes, which the released build gave. If one changes, so must the code:
// with a new value here, this build could no longer play with that one.
#include "store/game_file.h"
#include "support/check.h"

static const GamePart arenas[] = {
    {"classic", 0x1649d15d},   {"city", 0xab92a12f},
    {"forts", 0x4b042b77},     {"maze", 0x3c6ffaa0},
    {"pit", 0x9048d741},       {"vast", 0xca9829ef},
    {"seed:0", 0x9cc0384f},    {"seed:7", 0xbfab78cb},
    {"seed:1234", 0xcded832f}, {"seed:4294967295", 0xf972546c},
};
static const GamePart rule_sets[] = {{"classic", 0xa914f376}, {"arcade", 0x68adba43}};

static Game game;

static void assert_same_part(const GamePart *loaded, const GamePart *released) {
    assert_string_equal(loaded->title, released->title);
    if (loaded->hash != released->hash)
        fail_msg("%s is %08x, and was released as %08x", loaded->title, loaded->hash,
                 released->hash);
}

TEST(every_released_arena_keeps_its_hash) {
    for (int i = 0; i < COUNT(arenas); i++) {
        Error error;
        if (!game_load_arena(&game, arenas[i].title, &error))
            fail_msg("%s", error.text);
        assert_same_part(&game.spec.arena, &arenas[i]);
    }
}

TEST(every_released_rule_set_keeps_its_hash) {
    for (int i = 0; i < COUNT(rule_sets); i++) {
        Error error;
        if (!game_load_rules(&game, rule_sets[i].title, &error))
            fail_msg("%s", error.text);
        assert_same_part(&game.spec.rules, &rule_sets[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_arena_keeps_its_hash),
        cmocka_unit_test(every_released_rule_set_keeps_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
