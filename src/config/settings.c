#include "config/settings.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"

#define KEY_PREFIX "key."

static const Format file_format = {"bz-settings", 1,
                                   TR_LATER("a settings file begins with '%s %d'")};

typedef enum { SETTING_SOUND, SETTING_FAULTY, SETTING_UNKNOWN } Reading;

static Reading read_keys(Preferences *preferences, const char *control, const char *value) {
    Rebind rebind;
    if (!rebind_read(&rebind, control, "none", &(Error){0}))
        return SETTING_UNKNOWN;
    if (!rebind_read(&rebind, control, value, &(Error){0}))
        return SETTING_FAULTY;
    preferences_rebind(preferences, rebind, ORIGIN_SETTING);
    return SETTING_SOUND;
}

static Reading read_setting(Preferences *preferences, const char *word, const char *value) {
    if (text_begins(word, KEY_PREFIX))
        return read_keys(preferences, word + strlen(KEY_PREFIX), value);
    for (Preference which = 0; which < PREFERENCES; which++)
        if (preference_specs[which].setting && text_same(word, preference_specs[which].setting))
            return preferences_offer(preferences, which, ORIGIN_SETTING, value, &(Error){0})
                       ? SETTING_SOUND
                       : SETTING_FAULTY;
    return SETTING_UNKNOWN;
}

static bool take_line(Preferences *preferences, const char *word, const char *value,
                      Buffer *unknown) {
    const Reading reading = read_setting(preferences, word, value);
    if (reading != SETTING_UNKNOWN || !unknown)
        return reading == SETTING_SOUND;
    buffer_printf(unknown, "%s %s\n", word, value);
    return true;
}

bool settings_parse(Preferences *preferences, const char *name, Bytes text, bool *later,
                    Buffer *unknown, Error *error) {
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
            sound = FAIL_LINE(&lines, error, tr("written by a later bz, so it is left as it is"));
        else if (version != VERSION_KNOWN && *word != '#' &&
                 !take_line(preferences, word, value, unknown) && sound)
            sound = FAIL_LINE(&lines, error, tr("'%.20s %.40s' is not a setting"), word, value);
    }
    lines_close(&lines);
    return sound;
}

static void write_keys(const Rebind *rebind, Buffer *out) {
    buffer_printf(out, KEY_PREFIX "%s", control_specs[rebind->control].name);
    for (int i = 0; i == 0 || (i < CONTROL_MAX_KEYS && rebind->keys[i]); i++)
        buffer_printf(out, " %s", key_name(rebind->keys[i]).text);
    buffer_printf(out, "\n");
}

void settings_write(const Preferences *preferences, SettingsPart part, Buffer *out) {
    format_write_version(file_format, out);
    for (Preference which = 0; which < PREFERENCES; which++) {
        const SettingsPart own = which <= PREFERENCE_HINTS ? SETTINGS_FIRST : SETTINGS_SECOND;
        if (own != part || preferences->origins[which] != ORIGIN_SETTING)
            continue;
        buffer_printf(out, "%s ", preference_specs[which].setting);
        value_write(&preference_specs[which].value, preferences, out);
        buffer_printf(out, "\n");
    }
    for (int i = 0; part == SETTINGS_SECOND && i < preferences->key_change_count; i++) {
        const KeyChange *change = &preferences->key_changes[i];
        if (change->origin == ORIGIN_SETTING && change->rebind.control != CONTROL_NONE)
            write_keys(&change->rebind, out);
    }
}
