#include "config/resource_value.h"

#include "base/text.h"
#include "config/option_value.h"

#include <X11/Xcursor/Xcursor.h>
#include <stdlib.h>

void resource_lower(char *name) {
    for (; *name; name++)
        if (*name >= 'A' && *name <= 'Z')
            *name += 'a' - 'A';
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

static bool read_hex_color(const char *digits, ResourceColor *out) {
    const size_t size = strlen(digits);
    if ((size != 3 && size != 6) || strspn(digits, "0123456789abcdefABCDEF") != size)
        return false;
    const unsigned long value = strtoul(digits, NULL, 16);
    *out = size == 6
               ? (ResourceColor){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value}
               : (ResourceColor){(uint8_t)((value >> 8) * 17), (uint8_t)((value >> 4 & 15) * 17),
                                 (uint8_t)((value & 15) * 17)};
    return true;
}

static bool read_color(const char *text, ColorNames colors, ResourceColor *out) {
    // A name's index has a bit each for red, green and blue.
    static const char *const primaries[] = {"black", "red",     "green", "yellow",
                                            "blue",  "magenta", "cyan",  "white"};
    for (int i = 0; i < COUNT(primaries); i++) {
        if (text_same(text, primaries[i])) {
            *out = (ResourceColor){i & 1 ? 255 : 0, i & 2 ? 255 : 0, i & 4 ? 255 : 0};
            return true;
        }
    }
    return (*text == '#' && read_hex_color(text + 1, out)) ||
           (colors.find && colors.find(colors.context, text, out));
}

static bool read_cursor(const char *text, char *out, size_t capacity) {
    char name[64];
    text_format(name, sizeof name, "%s", text);
    resource_lower(name);
    if (strcmp(name, "x_cursor") == 0)
        name[0] = 'X'; // the one capital in that font's names
    return XcursorLibraryShape(name) >= 0 && text_clean(out, capacity, name, strlen(name));
}

bool resource_set(Resources *resources, const ResourceSpec *spec, const char *value,
                  ColorNames colors, Error *error) {
    void *field = (char *)resources + spec->at;
    char clean[OPTIONS_PATH_BYTES];
    const bool fits = text_clean(clean, sizeof clean, value, strlen(value));
    int64_t number = 0;
    switch (spec->kind) {
    case RESOURCE_BOOL:
        return read_bool(clean, field) ||
               FAIL(error, "%s takes true or false, not '%.40s'", spec->name, clean);
    case RESOURCE_INT:
        if (!option_read_int(clean, -1, spec->max, &number))
            return FAIL(error, "%s takes a whole number from 0 to %d, not '%.40s'", spec->name,
                        spec->max, clean);
        if (number >= 0)
            *(int *)field = (int)number;
        return true;
    case RESOURCE_COLOR:
        return read_color(clean, colors, field) ||
               FAIL(error, "%s takes a colour's name or #RRGGBB, not '%.40s'", spec->name, clean);
    case RESOURCE_CURSOR:
        return read_cursor(clean, field, spec->size) ||
               FAIL(error, "%s takes a shape of the X cursor font, such as crosshair, not '%.40s'",
                    spec->name, clean);
    default:
        if (!fits || strlen(clean) >= spec->size)
            return FAIL(error, "%s takes at most %zu bytes", spec->name, spec->size - 1);
        memcpy(field, clean, strlen(clean) + 1);
        return true;
    }
}
