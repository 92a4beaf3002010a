#include "config/value.h"

#include "base/language.h"
#include "base/text.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

static bool read_int(const char *text, int64_t min, int64_t max, int64_t *out) {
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
    return read_int(piece, min, max, out);
}

static bool read_bool(const char *text, bool *out) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT(words); i++) {
        if (text_same(text, words[i])) {
            *out = i % 2;
            return true;
        }
    }
    return false;
}

static bool read_size(const ValueSpec *spec, const char *text, WindowSize *out) {
    int64_t width = 0, height = 0;
    if (!read_piece(&text, "xX", spec->min, spec->max, &width) || !*text ||
        !read_int(text + 1, spec->min, spec->max, &height))
        return false;
    *out = (WindowSize){(int)width, (int)height};
    return true;
}

static bool read_name(const char *text, PlayerName *name) {
    text += strspn(text, " \t");
    if (!*text)
        return false;
    const bool fits = text_clean(name->text, NAME_BYTES, text, strlen(text));
    name->cut = text_cut(name->text, NAME_CHARACTERS) || !fits;
    text_trim_end(name->text);
    return true;
}

static bool read_levels(const ValueSpec *spec, const char *text, Levels *out) {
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

static bool read_group(const ValueSpec *spec, const char *text, Endpoint *group) {
    uint32_t address = 0;
    for (int i = 0; i < 4; i++) {
        int64_t part = 0;
        if ((i > 0 && *text++ != '.') || !read_piece(&text, ".:", 0, 255, &part))
            return false;
        address = address << 8 | (uint32_t)part;
    }
    int64_t port = group->port;
    if (address >> 28 != 0xe ||
        (*text && (*text != ':' || !read_int(text + 1, spec->min, spec->max, &port))))
        return false;
    *group = (Endpoint){address_from_ipv4(address), (uint16_t)port};
    return true;
}

static bool read_seconds(const ValueSpec *spec, const char *text, float *out) {
    float seconds = 0;
    if (!text_to_float(text, &seconds) || seconds < (float)spec->min || seconds > (float)spec->max)
        return false;
    *out = seconds;
    return true;
}

static bool read_colour(const char *text, Rgb *out) {
    // A name's index has a bit each for red, green and blue.
    static const char *const primaries[] = {"black", "red",     "green", "yellow",
                                            "blue",  "magenta", "cyan",  "white"};
    for (int i = 0; i < COUNT(primaries); i++) {
        if (text_same(text, primaries[i])) {
            *out = (Rgb){i & 1 ? 255 : 0, i & 2 ? 255 : 0, i & 4 ? 255 : 0};
            return true;
        }
    }
    const size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[1 + digits])
        return false;
    const unsigned long value = strtoul(text + 1, NULL, 16);
    *out = digits == 6 ? (Rgb){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value}
                       : (Rgb){(uint8_t)((value >> 8) * 17), (uint8_t)((value >> 4 & 15) * 17),
                               (uint8_t)((value & 15) * 17)};
    return true;
}

static bool read_word(const ValueSpec *spec, const char *name, const char *text, int *out,
                      Error *error) {
    for (int i = 0; spec->words[i]; i++) {
        if (text_same(text, spec->words[i])) {
            *out = i;
            return true;
        }
    }
    Buffer words = {0};
    for (int i = 0; spec->words[i]; i++)
        buffer_printf(&words, "%s%s", i ? "|" : "", spec->words[i]);
    error_format(error, tr("%s takes %s, not '%.40s'"), name, buffer_text(&words), text);
    buffer_free(&words);
    return false;
}

// The format takes the name, the two limits and the text.
static bool refuse(const ValueSpec *spec, const char *name, const char *format, const char *text,
                   Error *error) {
    return FAIL(error, format, name, (long long)spec->min, (long long)spec->max, text);
}

bool value_read(const ValueSpec *spec, void *holder, const char *name, const char *text,
                Error *error) {
    void *field = (char *)holder + spec->at;
    int64_t number = 0;
    switch (spec->kind) {
    case VALUE_BOOL:
        return read_bool(text, field) ||
               FAIL(error, tr("%s takes true or false, not '%.40s'"), name, text);
    case VALUE_INT:
    case VALUE_UINT32:
        if (!read_int(text, spec->min, spec->max, &number))
            return refuse(spec, name, tr("%s takes a whole number from %lld to %lld, not '%.40s'"),
                          text, error);
        if (spec->kind == VALUE_INT)
            *(int *)field = (int)number;
        else
            *(uint32_t *)field = (uint32_t)number;
        return true;
    case VALUE_SECONDS:
        return read_seconds(spec, text, field) ||
               refuse(spec, name, tr("%s takes seconds from %lld to %lld, not '%.40s'"), text,
                      error);
    case VALUE_LEVELS:
        return read_levels(spec, text, field) ||
               refuse(spec, name,
                      tr("%s takes up to 256 levels with commas between, each from %lld to %lld, "
                         "not '%.40s'"),
                      text, error);
    case VALUE_SIZE:
        return read_size(spec, text, field) ||
               refuse(spec, name, tr("%s takes WIDTHxHEIGHT, each from %lld to %lld, not '%.40s'"),
                      text, error);
    case VALUE_GROUP:
        return read_group(spec, text, field) ||
               refuse(spec, name,
                      tr("%s takes a multicast address (224.0.0.0 to 239.255.255.255) and maybe a "
                         ":PORT from %lld to %lld, not '%.40s'"),
                      text, error);
    case VALUE_COLOUR:
        return read_colour(text, field) ||
               FAIL(error, tr("%s takes a colour's name or #RRGGBB, not '%.40s'"), name, text);
    case VALUE_NAME:
        return read_name(text, field) || FAIL(error, tr("%s is given an empty name"), name);
    case VALUE_WORD:
        return read_word(spec, name, text, field, error);
    case VALUE_TEXT:
        break;
    }
    if (strlen(text) >= spec->size)
        return FAIL(error, tr("%s takes at most %zu bytes, not %zu"), name, spec->size - 1,
                    strlen(text));
    memcpy(field, text, strlen(text) + 1);
    return true;
}

void value_write(const ValueSpec *spec, const void *holder, Buffer *out) {
    const void *field = (const char *)holder + spec->at;
    const WindowSize *size = field;
    const Rgb *colour = field;
    switch (spec->kind) {
    case VALUE_BOOL:
        buffer_printf(out, *(const bool *)field ? "true" : "false");
        break;
    case VALUE_INT:
        buffer_printf(out, "%d", *(const int *)field);
        break;
    case VALUE_UINT32:
        buffer_printf(out, "%" PRIu32, *(const uint32_t *)field);
        break;
    case VALUE_SIZE:
        buffer_printf(out, "%dx%d", size->width, size->height);
        break;
    case VALUE_COLOUR:
        buffer_printf(out, "#%02x%02x%02x", colour->red, colour->green, colour->blue);
        break;
    case VALUE_WORD:
        buffer_printf(out, "%s", spec->words[*(const int *)field]);
        break;
    case VALUE_NAME:
    case VALUE_TEXT:
        buffer_printf(out, "%s", (const char *)field);
        break;
    default:
        assert(!"no preference is of this kind");
    }
}
