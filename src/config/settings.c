#include "config/settings.h"

#include "base/lines.h"
#include "base/text.h"

static const Format file_format = {"bz-settings", 1, "a settings file"};

static bool read_setting(Preferences *preferences, const char *word, const char *value) {
    for (Preference which = 0; which < PREFERENCES; which++)
        if (preference_specs[which].setting && text_same(word, preference_specs[which].setting))
            return preferences_offer(preferences, which, ORIGIN_SETTING, value, &(Error){0});
    return false;
}

bool settings_parse(Preferences *preferences, const char *name, Bytes text, bool *later,
                    Error *error) {
    *later = false;
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    bool sound = true;
    for (char *value = NULL; !*later && (value = lines_next(&lines));) {
        const char *word = lines_cut_word(&value);
        const Version version = format_read_version(file_format, word, value, &(Error){0});
        *later = version == VERSION_LATER;
        if (*later)
            sound = FAIL_LINE(&lines, error, "written by a later bz, so it is left as it is");
        else if (version != VERSION_KNOWN && *word != '#' &&
                 !read_setting(preferences, word, value) && sound)
            sound = FAIL_LINE(&lines, error, "'%.20s %.40s' is not a setting", word, value);
    }
    lines_close(&lines);
    return sound;
}

void settings_write(const Preferences *preferences, Buffer *out) {
    format_write_version(file_format, out);
    for (Preference which = 0; which < PREFERENCES; which++) {
        if (preferences->origins[which] != ORIGIN_SETTING)
            continue;
        buffer_printf(out, "%s ", preference_specs[which].setting);
        value_write(&preference_specs[which].value, preferences, out);
        buffer_printf(out, "\n");
    }
}
