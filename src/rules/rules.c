#include "rules/rules.h"

#include "base/lines.h"
#include "base/text.h"

#include <math.h>

const char *const tank_kind_names[TANK_KINDS] = {"regular", "super", "stealth", "runner"};

enum { FORMAT_VERSION = 1, FAST_PACE = 6, KIDS_DIVISOR = 5 };

// How -fast changes a value, and whether it is a whole number.
typedef enum { VALUE_WHOLE, VALUE_LENGTH, VALUE_FIXED_TIME, VALUE_RATE, VALUE_TIME } ValueKind;

typedef struct {
    const char *name;
    size_t at;
    ValueKind kind;
    float low, high;
} ValueSpec;

#define AT(field) offsetof(Rules, field)
// clang-format off
#define TANK_VALUES(name, kind)                                                 \
    {name ".points", AT(tanks[kind].points), VALUE_WHOLE, 0, 10000},            \
    {name ".speed", AT(tanks[kind].speed_mps), VALUE_RATE, 1, 60},              \
    {name ".turn", AT(tanks[kind].turn_dps), VALUE_RATE, 5, 360},               \
    {name ".guided-turn", AT(tanks[kind].guided_turn_dps), VALUE_RATE, 0, 360}
// clang-format on

static const ValueSpec value_specs[] = {
    TANK_VALUES("regular", TANK_REGULAR),
    TANK_VALUES("super", TANK_SUPER),
    TANK_VALUES("stealth", TANK_STEALTH),
    TANK_VALUES("runner", TANK_RUNNER),
    {"tank.response", AT(track_response_s), VALUE_TIME, 0.05f, 10},
    {"tank.respawn", AT(respawn_s), VALUE_FIXED_TIME, 1, 60},
    {"viewer.speed", AT(viewer_speed_mps), VALUE_RATE, 1, 200},
    {"missile.speed", AT(missile_speed_mps), VALUE_RATE, 5, 300},
    {"missile.life", AT(missile_life_s), VALUE_TIME, 0.5f, 30},
    {"missile.reload", AT(reload_s), VALUE_TIME, 1, 60},
    {"missile.ricochets", AT(ricochets), VALUE_WHOLE, 0, 10},
    {"guided.speed", AT(guided_speed_mps), VALUE_RATE, 5, 300},
    {"guided.reload", AT(guided_reload_s), VALUE_TIME, 1, 120},
    {"mine.radius", AT(mine_radius_m), VALUE_LENGTH, 1, 50},
    {"mine.blast-radius", AT(mine_blast_radius_m), VALUE_LENGTH, 1, 100},
    {"flag.reach", AT(flag_reach_m), VALUE_LENGTH, 1, 30},
    {"flag.capture-points", AT(capture_points), VALUE_WHOLE, 0, 10000},
    {"flag.capture-bonus", AT(capture_bonus), VALUE_WHOLE, 0, 10000},
    {"flag.carrier-points", AT(carrier_points), VALUE_WHOLE, 0, 10000},
    {"death.cost-percent", AT(death_cost_percent), VALUE_WHOLE, 0, 100},
    {"radar.range", AT(radar_range_m), VALUE_LENGTH, 0, 6000},
    {"round.time", AT(time_limit_s), VALUE_WHOLE, 0, 86400},
    {"round.score", AT(score_limit), VALUE_WHOLE, 0, 1000000},
    {"solo.kills-per-level", AT(kills_per_level), VALUE_WHOLE, 1, 100},
};

static float value_get(const Rules *rules, const ValueSpec *spec) {
    const void *field = (const char *)rules + spec->at;
    return spec->kind == VALUE_WHOLE ? (float)*(const int *)field : *(const float *)field;
}

static void value_set(Rules *rules, const ValueSpec *spec, float value) {
    void *field = (char *)rules + spec->at;
    if (spec->kind == VALUE_WHOLE)
        *(int *)field = (int)value;
    else
        *(float *)field = value;
}

// The value with that name, or else the one most like it.
static const ValueSpec *nearest_spec(const char *name) {
    const ValueSpec *nearest = value_specs;
    for (const ValueSpec *spec = value_specs; spec < value_specs + COUNT(value_specs); spec++)
        if (text_same(name, spec->name))
            return spec;
    for (const ValueSpec *spec = value_specs; spec < value_specs + COUNT(value_specs); spec++)
        if (text_distance(name, spec->name) < text_distance(name, nearest->name))
            nearest = spec;
    return nearest;
}

static bool read_value(Rules *rules, const Lines *lines, char *const words[2], int set_on[],
                       Error *error) {
    const ValueSpec *spec = nearest_spec(words[0]);
    int *line = &set_on[spec - value_specs];
    float value = 0;
    if (!text_same(words[0], spec->name))
        return FAIL_LINE(lines, error, "no rule is called '%.40s'; did you mean %s?", words[0],
                         spec->name);
    if (*line)
        return FAIL_LINE(lines, error, "%s was already set on line %d", spec->name, *line);
    if (!text_to_float(words[1], &value) || (spec->kind == VALUE_WHOLE && strpbrk(words[1], ".,")))
        return FAIL_LINE(lines, error, "%s takes a %s, not '%.40s'", spec->name,
                         spec->kind == VALUE_WHOLE ? "whole number" : "number such as 12.5",
                         words[1]);
    if (value < spec->low || value > spec->high)
        return FAIL_LINE(lines, error, "%s must be from %g to %.0f, not %s", spec->name,
                         (double)spec->low, (double)spec->high, words[1]);
    // Hundredths are what rules_write keeps.
    value_set(rules, spec, (float)(round((double)value * 100) / 100));
    *line = lines->number;
    return true;
}

static bool read_rules(Rules *rules, bool partial, Lines *lines, Error *error) {
    int set_on[COUNT(value_specs)] = {0};
    int64_t version = 0;
    for (char *line = NULL; (line = lines_next(lines));) {
        char *words[2];
        const int count = lines_split(line, words, COUNT(words));
        if (count == 0)
            continue;
        if (version == 0) {
            if (count != 2 || !text_same(words[0], "bz-rules") ||
                !text_to_int(words[1], &version) || version < 1)
                return FAIL_LINE(lines, error, "a rule set begins with 'bz-rules 1'");
            if (version > FORMAT_VERSION)
                return FAIL_LINE(lines, error, "version %s needs a later bz", words[1]);
        } else if (count != 2) {
            return FAIL_LINE(lines, error, "expected a name and a number, as in 'missile.life 10'");
        } else if (!read_value(rules, lines, words, set_on, error)) {
            return false;
        }
    }
    if (version == 0)
        return FAIL_LINE(lines, error, "empty; a rule set begins with 'bz-rules 1'");
    for (int i = 0; i < COUNT(value_specs); i++)
        if (!partial && !set_on[i])
            return FAIL_LINE(lines, error, "%s is missing", value_specs[i].name);
    return true;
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
    buffer_printf(out, "bz-rules %d\n", FORMAT_VERSION);
    for (int i = 0; i < COUNT(value_specs); i++) {
        const long hundredths = lround((double)value_get(rules, &value_specs[i]) * 100);
        buffer_printf(out, "%s %ld", value_specs[i].name, hundredths / 100);
        if (hundredths % 100)
            buffer_printf(out, ".%02ld", hundredths % 100);
        buffer_printf(out, "\n");
    }
}

Rules rules_fast(Rules rules) {
    for (const ValueSpec *spec = value_specs; spec < value_specs + COUNT(value_specs); spec++) {
        if (spec->kind == VALUE_RATE)
            value_set(&rules, spec, value_get(&rules, spec) * FAST_PACE);
        if (spec->kind == VALUE_TIME)
            value_set(&rules, spec, value_get(&rules, spec) / FAST_PACE);
    }
    return rules;
}

Rules rules_solo(Rules rules, bool kids) {
    const float best_guidance_dps = rules.tanks[TANK_REGULAR].guided_turn_dps;
    for (int kind = 0; kind < TANK_KINDS; kind++) {
        rules.tanks[kind].guided_turn_dps = kids && kind == TANK_RUNNER ? best_guidance_dps : 0;
        rules.tanks[kind].points /= kids ? KIDS_DIVISOR : 1;
    }
    rules.death_cost_percent = rules.time_limit_s = rules.score_limit = 0;
    return rules;
}
