#include "config/option_value.h"

#include "base/text.h"

#include <inttypes.h>

bool option_read_int(const char *text, int64_t min, int64_t max, int64_t *out) {
    int64_t value = 0;
    if (!text_to_int(text, &value) || value < min || value > max)
        return false;
    *out = value;
    return true;
}

// Reads a number that ends at one of `marks` or with the text, and stops on that mark.
static bool read_piece(const char **text, const char *marks, int64_t min, int64_t max,
                       int64_t *out) {
    char piece[24] = {0};
    const size_t size = strcspn(*text, marks);
    if (size >= sizeof piece)
        return false;
    memcpy(piece, *text, size);
    *text += size;
    return option_read_int(piece, min, max, out);
}

bool option_read_size(const char *text, WindowSize *out) {
    int64_t width = 0, height = 0;
    if (!read_piece(&text, "xX", OPTIONS_MIN_WINDOW, OPTIONS_MAX_WINDOW, &width) || !*text ||
        !option_read_int(text + 1, OPTIONS_MIN_WINDOW, OPTIONS_MAX_WINDOW, &height))
        return false;
    *out = (WindowSize){(int)width, (int)height};
    return true;
}

bool option_read_name(char name[NAME_BYTES], const char *text, bool *cut) {
    text += strspn(text, " \t");
    if (!*text)
        return false;
    const bool fits = text_clean(name, NAME_BYTES, text, strlen(text));
    *cut = text_cut(name, NAME_CHARACTERS) || !fits;
    for (size_t size = strlen(name); size > 0 && name[size - 1] == ' ';)
        name[--size] = '\0';
    return true;
}

static bool read_levels(const OptionSpec *spec, const char *text, Levels *out) {
    Levels levels = {0};
    do {
        int64_t level = 0;
        if (levels.count == COUNT(levels.each) ||
            !read_piece(&text, ",", spec->min, spec->max, &level))
            return false;
        levels.each[levels.count++] = (uint8_t)level;
    } while (*text++ == ',');
    *out = levels;
    return true;
}

static bool read_group(const OptionSpec *spec, const char *text, GroupAddress *group) {
    uint32_t address = 0;
    for (int i = 0; i < 4; i++) {
        int64_t part = 0;
        if ((i > 0 && *text++ != '.') || !read_piece(&text, ".:", 0, 255, &part))
            return false;
        address = address << 8 | (uint32_t)part;
    }
    int64_t port = group->port;
    if (*text && (*text != ':' || !option_read_int(text + 1, spec->min, spec->max, &port)))
        return false;
    *group = (GroupAddress){address, (uint16_t)port};
    return address >> 28 == 0xe;
}

static bool read_seconds(const OptionSpec *spec, const char *text, float *out) {
    return text_to_float(text, out) && *out >= (float)spec->min && *out <= (float)spec->max;
}

static bool set_text(char *field, const OptionSpec *spec, const char *value, Error *error) {
    const size_t size = strlen(value);
    if (size == 0)
        return FAIL(error, "%s is given an empty text", spec->flag);
    if (size >= spec->size)
        return FAIL(error, "%s takes at most %zu bytes, not %zu", spec->flag, spec->size - 1, size);
    memcpy(field, value, size + 1);
    return true;
}

// A key that was quietly cleaned would open another game than the one that was meant.
static bool set_key(Options *options, const OptionSpec *spec, const char *value, Error *error) {
    if (!set_text(options->key, spec, value, error))
        return false;
    options->kind = (GameKind)spec->choice;
    char clean[GAME_KEY_BYTES];
    text_clean(clean, sizeof clean, value, strlen(value));
    if (!value[strspn(value, " ")])
        return FAIL(error, "%s is given a key of blanks only", spec->flag);
    return strcmp(clean, value) == 0 ||
           FAIL(error, "%s takes a key of UTF-8 text with no control characters", spec->flag);
}

static bool refuse(const OptionSpec *spec, const char *what, const char *value, Error *error) {
    return FAIL(error, "%s takes %s from %" PRId64 " to %" PRId64 ", not '%.40s'", spec->flag, what,
                spec->min, spec->max, value);
}

bool option_set(Options *options, const OptionSpec *spec, const char *value, Error *error) {
    void *field = (char *)options + spec->at;
    int64_t number = 0;
    switch (spec->kind) {
    case OPTION_SWITCH:
        *(bool *)field = true;
        return true;
    case OPTION_TEAM:
        options->team = (Team)spec->choice;
        return true;
    case OPTION_INT:
    case OPTION_SEED:
        if (!option_read_int(value, spec->min, spec->max, &number))
            return refuse(spec, "a whole number", value, error);
        if (spec->kind == OPTION_SEED)
            *(uint32_t *)field = (uint32_t)number;
        else
            *(int *)field = (int)number;
        return true;
    case OPTION_SECONDS:
        return read_seconds(spec, value, field) || refuse(spec, "seconds", value, error);
    case OPTION_LEVELS:
        return read_levels(spec, value, field) ||
               refuse(spec, "up to 256 levels with commas between, each", value, error);
    case OPTION_SIZE:
        return option_read_size(value, field) || refuse(spec, "WIDTHxHEIGHT, each", value, error);
    case OPTION_GROUP:
        return read_group(spec, value, field) ||
               refuse(spec, "a multicast address (224.0.0.0 to 239.255.255.255) and maybe a :PORT",
                      value, error);
    case OPTION_NAME:
        return option_read_name(field, value, &options->name_cut) ||
               FAIL(error, "%s is given an empty name", spec->flag);
    case OPTION_KEY:
        return set_key(options, spec, value, error);
    default:
        return set_text(field, spec, value, error);
    }
}
