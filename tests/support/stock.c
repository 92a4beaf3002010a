#include "support/stock.h"

#include "base/text.h"
#include "rules/arena_seed.h"
#include "rules/arena_text.h"
#include "support/check.h"
#include "support/scratch.h"

const char *const stock_arena_names[STOCK_ARENAS] = {"classic", "pit",  "city",
                                                     "forts",   "maze", "vast"};

void stock_arena(Arena *arena, const char *name) {
    int64_t seed = 0;
    if (text_begins(name, "seed:") && text_to_int(name + strlen("seed:"), &seed)) {
        arena_from_seed(arena, (uint32_t)seed);
        return;
    }
    Buffer text = must_read(path_format("data/arenas/%s.arena", name).text);
    Error error;
    if (!arena_parse(arena, name, buffer_bytes(&text), &error))
        fail_msg("%s", error.text);
    buffer_free(&text);
}

static Rules read_rules(const char *name, const Rules *base) {
    Buffer text = must_read(path_format("data/rules/%s.rules", name).text);
    Rules rules = {0};
    Error error;
    if (!rules_parse(&rules, base, name, buffer_bytes(&text), &error))
        fail_msg("%s", error.text);
    buffer_free(&text);
    return rules;
}

Rules stock_rules(const char *name) {
    const Rules classic = read_rules("classic", NULL);
    return read_rules(name, &classic);
}
