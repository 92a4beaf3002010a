#include "rules/rules.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/nearest.h"
#include "base/text.h"
#include "rules/mode.h"

#include <math.h>

const char *const tank_kind_names[TANK_KINDS] = {"regular", "super", "stealth", "runner"};

static const Format file_format = {"bz-rules", 1, TR_LATER("a rule set begins with '%s %d'")};

enum { FAST_PACE = 6, BRISK_PERCENT = 30, KIDS_DIVISOR = 5 };
#define LEAST_JUMP_S 0.5f

// How -fast changes a value, and whether it is a whole number.
typedef enum { RULE_WHOLE, RULE_LENGTH, RULE_FIXED_TIME, RULE_RATE, RULE_TIME } RuleKind;

typedef struct {
    char name[24];
    size_t at;
    RuleKind kind;
    float low, high;
} RuleSpec;

#define AT(field) offsetof(Rules, field)
// clang-format off
#define TANK_VALUES(name, kind)                                                 \
    {name ".points", AT(tanks[kind].points), RULE_WHOLE, 0, 10000},            \
    {name ".speed", AT(tanks[kind].speed_mps), RULE_RATE, 1, 60},              \
    {name ".turn", AT(tanks[kind].turn_dps), RULE_RATE, 5, 360},               \
    {name ".guided-turn", AT(tanks[kind].guided_turn_dps), RULE_RATE, 0, 360}
// clang-format on

// Every rule set has these, if need be from its base.
static const RuleSpec classic_specs[] = {
    TANK_VALUES("regular", TANK_REGULAR),
    TANK_VALUES("super", TANK_SUPER),
    TANK_VALUES("stealth", TANK_STEALTH),
    TANK_VALUES("runner", TANK_RUNNER),
    {"tank.response", AT(track_response_s), RULE_TIME, 0.05f, 10},
    {"tank.respawn", AT(respawn_s), RULE_FIXED_TIME, 1, 60},
    {"viewer.speed", AT(viewer_speed_mps), RULE_RATE, 1, 200},
    {"missile.speed", AT(missile_speed_mps), RULE_RATE, 5, 300},
    {"missile.life", AT(missile_life_s), RULE_TIME, 0.5f, 30},
    {"missile.reload", AT(reload_s), RULE_TIME, 1, 60},
    {"missile.ricochets", AT(ricochets), RULE_WHOLE, 0, 10},
    {"guided.speed", AT(guided_speed_mps), RULE_RATE, 5, 300},
    {"guided.reload", AT(guided_reload_s), RULE_TIME, 1, 120},
    {"mine.radius", AT(mine_radius_m), RULE_LENGTH, 1, 50},
    {"mine.blast-radius", AT(mine_blast_radius_m), RULE_LENGTH, 1, 100},
    {"flag.reach", AT(flag_reach_m), RULE_LENGTH, 1, 30},
    {"flag.capture-points", AT(capture_points), RULE_WHOLE, 0, 10000},
    {"flag.capture-bonus", AT(capture_bonus), RULE_WHOLE, 0, 10000},
    {"flag.carrier-points", AT(carrier_points), RULE_WHOLE, 0, 10000},
    {"death.cost-percent", AT(death_cost_percent), RULE_WHOLE, 0, 100},
    {"radar.range", AT(radar_range_m), RULE_LENGTH, 0, 6000},
    {"round.time", AT(time_limit_s), RULE_WHOLE, 0, 86400},
    {"round.score", AT(score_limit), RULE_WHOLE, 0, 1000000},
    {"solo.kills-per-level", AT(kills_per_level), RULE_WHOLE, 1, 100},
};

// These are 0 unless they are set, and only then written, so the released rule sets keep their
// hashes.
static const RuleSpec further_specs[] = {
    {"field.size", AT(field_m), RULE_LENGTH, 0, 4000},
    {"tank.guard", AT(guard_s), RULE_FIXED_TIME, 0, 30},
    {"tank.pickup", AT(first_pickup), RULE_WHOLE, 0, PICKUP_KINDS - 1},
    {"jump.height", AT(jump_height_m), RULE_LENGTH, 0, 30},
    {"jump.time", AT(jump_time_s), RULE_FIXED_TIME, 0, 6},
    {"jump.rest", AT(jump_rest_s), RULE_FIXED_TIME, 0, 60},
    {"pickup.count", AT(crates), RULE_WHOLE, 0, RULES_MAX_CRATES},
    {"pickup.return", AT(crate_return_s), RULE_FIXED_TIME, 0, 600},
    {"mode.points", AT(points_per_s), RULE_WHOLE, 0, 10000},
    {"mode.bonus", AT(bonus_points), RULE_WHOLE, 0, 100000},
    {"zone.radius", AT(zone_radius_m), RULE_LENGTH, 0, 500},
    {"zone.time", AT(zone_time_s), RULE_WHOLE, 0, 86400},
};

enum { PICKUP_VALUES = 3 };
enum { SPECS = COUNT(classic_specs) + COUNT(further_specs) + PICKUP_VALUES * (PICKUP_KINDS - 1) };

// Both tables, and then the values of each pick-up.
static RuleSpec spec_at(int index) {
    if (index < COUNT(classic_specs))
        return classic_specs[index];
    index -= COUNT(classic_specs);
    if (index < COUNT(further_specs))
        return further_specs[index];
    index -= COUNT(further_specs);
    const size_t kind = (size_t)index / PICKUP_VALUES + 1;
    const Pickup *pickup = &pickups[kind];
    const RuleSpec values[PICKUP_VALUES] = {
        {"time", AT(pickups[0].time_s), RULE_FIXED_TIME, 0, 600},
        {"power", AT(pickups[0].power), RULE_LENGTH, pickup->least_power, pickup->most_power},
        {"reload", AT(pickups[0].reload), RULE_LENGTH, 0.2f, 10},
    };
    const RuleSpec *value = &values[index % PICKUP_VALUES];
    RuleSpec spec = *value;
    spec.at += kind * sizeof(PickupRules);
    text_format(spec.name, sizeof spec.name, "%s.%s", pickup->name, value->name);
    return spec;
}

static float value_get(const Rules *rules, const RuleSpec *spec) {
    const void *field = (const char *)rules + spec->at;
    return spec->kind == RULE_WHOLE ? (float)*(const int *)field : *(const float *)field;
}

static void value_set(Rules *rules, const RuleSpec *spec, float value) {
    void *field = (char *)rules + spec->at;
    if (spec->kind == RULE_WHOLE)
        *(int *)field = (int)value;
    else
        *(float *)field = value;
}

// The index of the value with that name, or else of the one most like it.
static int nearest_spec(const char *name) {
    Nearest nearest = {.typed = name};
    RuleSpec specs[SPECS];
    int found = 0;
    for (int i = 0; i < SPECS; i++) {
        specs[i] = spec_at(i);
        if (text_same(name, specs[i].name))
            return i;
    }
    for (int i = 0; i < SPECS; i++) // far slower, and so only for a slip
        found = nearest_offer(&nearest, specs[i].name) ? i : found;
    return found;
}

static bool read_mode(Rules *rules, const Lines *lines, const char *name, Error *error) {
    Nearest nearest = {.typed = name};
    for (int i = 0; i < mode_count; i++)
        if (nearest_offer(&nearest, modes[i]->name))
            rules->mode = modes[i];
    return nearest_is_same(&nearest) ||
           FAIL_LINE(lines, error, tr("no mode is called '%.40s'; did you mean %s?"), name,
                     nearest.word);
}

static bool read_value(Rules *rules, const Lines *lines, char *const words[2], int set_on[],
                       Error *error) {
    const int index = nearest_spec(words[0]);
    const RuleSpec found = spec_at(index), *spec = &found;
    int *line = &set_on[index];
    float value = 0;
    if (!text_same(words[0], spec->name))
        return FAIL_LINE(lines, error, tr("no rule is called '%.40s'; did you mean %s?"), words[0],
                         spec->name);
    if (*line)
        return FAIL_LINE(lines, error, tr("%s was already set on line %d"), spec->name, *line);
    if (!text_to_float(words[1], &value) || (spec->kind == RULE_WHOLE && strpbrk(words[1], ".,")))
        return FAIL_LINE(lines, error,
                         spec->kind == RULE_WHOLE
                             ? tr("%s takes a whole number, not '%.40s'")
                             : tr("%s takes a number such as 12.5, not '%.40s'"),
                         spec->name, words[1]);
    if (value < spec->low || value > spec->high)
        return FAIL_LINE(lines, error, tr("%s must be from %g to %.0f, not %s"), spec->name,
                         (double)spec->low, (double)spec->high, words[1]);
    // Hundredths are what rules_write keeps.
    value_set(rules, spec, (float)(round((double)value * 100) / 100));
    *line = lines->number;
    return true;
}

// Some values mean nothing without another.
static bool check_needs(const Rules *rules, const Lines *lines, Error *error) {
    if (rules->jump_height_m > 0 && rules->jump_time_s < LEAST_JUMP_S)
        return FAIL_LINE(lines, error, tr("to jump, jump.time must be at least %g"),
                         (double)LEAST_JUMP_S);
    if (mode_of(rules)->zone && rules->zone_radius_m == 0)
        return FAIL_LINE(lines, error, tr("%s is missing"), "zone.radius");
    if (mode_of(rules)->zone && rules->time_limit_s == 0)
        return FAIL_LINE(lines, error, tr("%s is missing"), "round.time");
    if (rules->first_pickup && rules->pickups[rules->first_pickup].time_s == 0)
        return FAIL_LINE(lines, error, tr("%s.time is missing"), pickups[rules->first_pickup].name);
    for (int kind = PICKUP_NONE + 1; kind < PICKUP_KINDS; kind++)
        if (rules->pickups[kind].time_s > 0 && rules->pickups[kind].power == 0)
            return FAIL_LINE(lines, error, tr("%s.power is missing"), pickups[kind].name);
    return true;
}

static bool read_rules(Rules *rules, bool partial, Lines *lines, Error *error) {
    int set_on[SPECS] = {0};
    if (!lines_expect_version(lines, file_format, error))
        return false;
    for (char *line = NULL; (line = lines_next(lines));) {
        char *words[2];
        const int count = lines_split(line, words, COUNT(words));
        if (count == 0)
            continue;
        if (count != 2)
            return FAIL_LINE(lines, error,
                             tr("expected a name and a number, as in 'missile.life 10'"));
        if (text_same(words[0], "mode") ? !read_mode(rules, lines, words[1], error)
                                        : !read_value(rules, lines, words, set_on, error))
            return false;
    }
    for (int i = 0; i < COUNT(classic_specs); i++)
        if (!partial && !set_on[i])
            return FAIL_LINE(lines, error, tr("%s is missing"), classic_specs[i].name);
    return check_needs(rules, lines, error);
}

bool rules_parse(Rules *rules, const Rules *base, const char *name, Bytes text, Error *error) {
    Rules read = base ? *base : (Rules){0};
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    const bool sound = read_rules(&read, base != NULL, &lines, error);
    lines_close(&lines);
    if (sound)
        *rules = read;
    return sound;
}

void rules_write(const Rules *rules, Buffer *out) {
    format_write_version(file_format, out);
    if (mode_of(rules) != &mode_classic) // or the released rule sets would change their hashes
        buffer_printf(out, "mode %s\n", rules->mode->name);
    for (int i = 0; i < SPECS; i++) {
        const RuleSpec spec = spec_at(i);
        const long hundredths = lround((double)value_get(rules, &spec) * 100);
        if (i >= COUNT(classic_specs) && hundredths == 0)
            continue;
        buffer_printf(out, "%s %ld", spec.name, hundredths / 100);
        if (hundredths % 100)
            buffer_printf(out, ".%02ld", hundredths % 100);
        buffer_printf(out, "\n");
    }
}

Rules rules_fast(Rules rules) {
    for (const RuleSpec *spec = classic_specs; spec < classic_specs + COUNT(classic_specs);
         spec++) {
        if (spec->kind == RULE_RATE)
            value_set(&rules, spec, value_get(&rules, spec) * FAST_PACE);
        if (spec->kind == RULE_TIME)
            value_set(&rules, spec, value_get(&rules, spec) / FAST_PACE);
    }
    return rules;
}

// No shorter than a rule set may say, since a recording holds them as one.
Rules rules_brisk(Rules rules) {
    rules.reload_s = fmaxf(1, roundf(rules.reload_s * BRISK_PERCENT) / 100);
    rules.guided_reload_s = fmaxf(1, roundf(rules.guided_reload_s * BRISK_PERCENT) / 100);
    return rules;
}

Rules rules_solo(Rules rules, bool kids) {
    const float best_guidance_dps = rules.tanks[TANK_REGULAR].guided_turn_dps;
    for (int kind = 0; kind < TANK_KINDS; kind++) {
        rules.tanks[kind].guided_turn_dps = kids && kind == TANK_RUNNER ? best_guidance_dps : 0;
        rules.tanks[kind].points /= kids ? KIDS_DIVISOR : 1;
    }
    rules.mode = NULL; // it is one against all, whatever the rule set
    rules.death_cost_percent = rules.time_limit_s = rules.score_limit = 0;
    return rules;
}
