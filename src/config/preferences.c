#include "config/preferences.h"

#define FIELD(kind, name) VALUE_OF(Preferences, kind, name)
#define MESSAGE(number)                                                                            \
    { {FIELD(VALUE_TEXT, messages[(number)-1])}, .resource = "message" #number, "String" }

// The resources and their classes are those of bz(6D), which misspells two.
// clang-format off
const PreferenceSpec preference_specs[PREFERENCES] = {
    [PREFERENCE_VOLUME] = {{FIELD(VALUE_INT, volume), .max = MAX_VOLUME}, "7",
        .setting = "volume", .resource = "volume", "Integer"},
    [PREFERENCE_NAME] = {{FIELD(VALUE_NAME, name)}, "player",
        .flag = "-n", .variable = "BZ_ID", .setting = "name", .resource = "identifier", "String"},
    [PREFERENCE_WINDOW] = {{FIELD(VALUE_SIZE, window), MIN_WINDOW, MAX_WINDOW},
        .flag = "-geometry", .setting = "window"},
    [PREFERENCE_HINTS] = {{FIELD(VALUE_UINT32, hints_used), .max = UINT32_MAX},
        .setting = "hints"},
    [PREFERENCE_LOGO] = {{FIELD(VALUE_TEXT, logo)},
        .flag = "-logo", .resource = "logoFile", "String"},
    [PREFERENCE_TTL] = {{FIELD(VALUE_INT, ttl), .max = 255}, "1",
        .flag = "-T", .resource = "ttl", "Int"},
    [PREFERENCE_FULLSCREEN] = {{FIELD(VALUE_BOOL, fullscreen)},
        .flag = "-fullscreen"},
    [PREFERENCE_FPS] = {{FIELD(VALUE_INT, fps), .max = 1000},
        .flag = "-fps"},
    [PREFERENCE_AUDIO] = {{FIELD(VALUE_BOOL, audio)}, "true",
        .resource = "audio", "Boolean"},
    [PREFERENCE_CURSOR] = {{FIELD(VALUE_TEXT, cursor)}, "diamond_cross",
        .resource = "cursor", "Cursor"},
    [PREFERENCE_CURSOR_FOREGROUND] = {{FIELD(VALUE_COLOUR, cursor_foreground)}, "yellow",
        .resource = "cursorForeground", "Foreground", .misspelt = "cursorForegound"},
    [PREFERENCE_CURSOR_BACKGROUND] = {{FIELD(VALUE_COLOUR, cursor_background)}, "black",
        .resource = "cursorBackground", "Background", .misspelt = "cursorBackgound"},
    [PREFERENCE_RGB_MODE] = {{FIELD(VALUE_BOOL, rgb_mode)}, "true",
        .resource = "mvRGBmode", "Boolean"},
    [PREFERENCE_SHOW_MAN] = {{FIELD(VALUE_BOOL, show_man)}, "true",
        .resource = "showMan", "Boolean"},
    [PREFERENCE_TEXTURES] = {{FIELD(VALUE_BOOL, use_textures)}, "true",
        .resource = "useTextures", "Boolean"},
    [PREFERENCE_MESSAGE_1] = MESSAGE(1), MESSAGE(2), MESSAGE(3), MESSAGE(4), MESSAGE(5),
};
// clang-format on

Preferences preferences_default(void) {
    Preferences preferences = {.fps = FPS_OF_DISPLAY, .bindings = bindings_default()};
    for (const PreferenceSpec *spec = preference_specs; spec < preference_specs + PREFERENCES;
         spec++)
        if (spec->usual)
            value_read(&spec->value, &preferences, "", spec->usual, &(Error){0});
    return preferences;
}

static void take(Preferences *preferences, const Preferences *from, Preference which,
                 Origin origin) {
    const ValueSpec *value = &preference_specs[which].value;
    if (origin < preferences->origins[which])
        return;
    memcpy((char *)preferences + value->at, (const char *)from + value->at, value->size);
    preferences->origins[which] = origin;
}

bool preferences_offer(Preferences *preferences, Preference which, Origin origin, const char *text,
                       Error *error) {
    const PreferenceSpec *spec = &preference_specs[which];
    const char *const names[] = {[ORIGIN_SETTING] = spec->setting,
                                 [ORIGIN_RESOURCE] = spec->resource,
                                 [ORIGIN_VARIABLE] = spec->variable,
                                 [ORIGIN_FLAG] = spec->flag};
    Preferences offered = *preferences;
    if (!value_read(&spec->value, &offered, names[origin] ? names[origin] : "", text, error))
        return false;
    take(preferences, &offered, which, origin);
    return true;
}

void preferences_merge(Preferences *preferences, const Preferences *more) {
    for (Preference which = 0; which < PREFERENCES; which++)
        if (more->origins[which] != ORIGIN_DEFAULT)
            take(preferences, more, which, more->origins[which]);
}

Preference preference_of_flag(const char *flag) {
    Preference which = 0;
    while (which < PREFERENCES &&
           !(preference_specs[which].flag && strcmp(preference_specs[which].flag, flag) == 0))
        which++;
    return which;
}
