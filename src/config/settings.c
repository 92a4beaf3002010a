#include "config/settings.h"

#include "base/lines.h"
#include "base/text.h"
#include "config/option_value.h"
#include "config/resources.h"

enum { FORMAT_VERSION = 1 };

Settings settings_default(void) {
    return (Settings){.volume = -1};
}

static bool read_setting(Settings *settings, const char *word, const char *value) {
    int64_t number = 0;
    bool cut = false;
    if (text_same(word, "volume") && option_read_int(value, 0, RESOURCES_MAX_VOLUME, &number))
        settings->volume = (int)number;
    else if (text_same(word, "hints") && option_read_int(value, 0, UINT32_MAX, &number))
        settings->hints_used = (uint32_t)number;
    else if (text_same(word, "window"))
        return option_read_size(value, &settings->window);
    else
        return text_same(word, "name") && option_read_name(settings->name, value, &cut);
    return true;
}

bool settings_parse(Settings *settings, const char *name, Bytes text, bool *later, Error *error) {
    *settings = settings_default();
    *later = false;
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    bool sound = true;
    for (char *word = NULL; !*later && (word = lines_next(&lines));) {
        char *end = word + strcspn(word, " \t");
        const char *value = end + strspn(end, " \t");
        *end = '\0';
        int64_t version = 0;
        if (text_same(word, "bz-settings") && option_read_int(value, 1, INT32_MAX, &version))
            *later = version > FORMAT_VERSION;
        else if (*word != '#' && !read_setting(settings, word, value) && sound)
            sound = FAIL_LINE(&lines, error, "'%.20s %.40s' is not a setting", word, value);
    }
    if (*later)
        sound = FAIL_LINE(&lines, error, "written by a later bz, so it is left as it is");
    lines_close(&lines);
    return sound;
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_printf(out, "bz-settings %d\n", FORMAT_VERSION);
    if (settings->volume >= 0 && settings->volume <= RESOURCES_MAX_VOLUME)
        buffer_printf(out, "volume %d\n", settings->volume);
    char name[NAME_BYTES];
    bool cut = false;
    if (option_read_name(name, settings->name, &cut) && *name)
        buffer_printf(out, "name %s\n", name);
    const WindowSize size = settings->window;
    if (min_int(size.width, size.height) >= OPTIONS_MIN_WINDOW &&
        max_int(size.width, size.height) <= OPTIONS_MAX_WINDOW)
        buffer_printf(out, "window %dx%d\n", size.width, size.height);
    buffer_printf(out, "hints %lu\n", (unsigned long)settings->hints_used);
}
