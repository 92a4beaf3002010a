#include "config/preferences.h"

#include "base/language.h"

#define FIELD(kind, name) VALUE_OF(Preferences, kind, name)
#define MESSAGE(number)                                                                            \
    { {FIELD(VALUE_TEXT, messages[(number)-1])}, .resource = "message" #number, "String" }

static const char *const key_set_choices[] = {TR_LATER("Classic"), TR_LATER("Modern")};
static const char *const steering_words[] = {"any", "keys", "mouse", "gamepad", NULL};
static const char *const steering_choices[] = {TR_LATER("Whichever I use"), TR_LATER("Keys only"),
                                               TR_LATER("Mouse only"), TR_LATER("Gamepad only")};
static const char *const text_size_words[] = {"normal", "large", "largest", NULL};
static const char *const text_size_choices[] = {TR_LATER("Normal"), TR_LATER("Large"),
                                                TR_LATER("Largest")};

// The resources and their classes are those of bz(6D), which misspells two.
// clang-format off
const PreferenceSpec preference_specs[PREFERENCES] = {
    [PREFERENCE_VOLUME] = {{FIELD(VALUE_INT, volume), .max = MAX_VOLUME}, "7",
        .setting = "volume", .resource = "volume", "Integer",
        .row = 8, TR_LATER("Volume"), TR_LATER("How loud the game is.")},
    [PREFERENCE_NAME] = {{FIELD(VALUE_NAME, name)}, "player",
        .flag = "-n", .variable = "BZ_ID", .setting = "name", .resource = "identifier", "String",
        .row = 1, TR_LATER("Name"), TR_LATER("What the other players call you.")},
    [PREFERENCE_WINDOW] = {{FIELD(VALUE_SIZE, window), MIN_WINDOW, MAX_WINDOW},
        .flag = "-geometry", .setting = "window"},
    [PREFERENCE_HINTS] = {{FIELD(VALUE_UINT32, hints_used), .max = UINT32_MAX},
        .setting = "hints"},
    [PREFERENCE_LOGO] = {{FIELD(VALUE_TEXT, logo)},
        .flag = "-logo", .setting = "logo", .resource = "logoFile", "String",
        .row = 2, TR_LATER("Logo"),
        TR_LATER("Painted on your tank. To use a picture of your own, drop it on this window.")},
    [PREFERENCE_KEYS] = {{FIELD(VALUE_WORD, keys), .words = key_set_names},
        .flag = "-keys", .setting = "keys",
        .row = 3, TR_LATER("Set of keys"),
        TR_LATER("Classic is the set of the original game. Modern drives with WASD."),
        key_set_choices},
    [PREFERENCE_STEERING] = {{FIELD(VALUE_WORD, steering), .words = steering_words},
        .setting = "steering",
        .row = 4, TR_LATER("Steering"), TR_LATER("What drives your tank. Any of them can fire."),
        steering_choices},
    [PREFERENCE_TEXT_SIZE] = {{FIELD(VALUE_WORD, text_size), .words = text_size_words},
        .setting = "text",
        .row = 6, TR_LATER("Size of text"),
        TR_LATER("Messages grow in any window, and the rest as far as there is room."),
        text_size_choices},
    [PREFERENCE_LANGUAGE] = {{FIELD(VALUE_TEXT, language)},
        .flag = "-language", .setting = "language",
        .row = 9, TR_LATER("Language"), TR_LATER("The language of screens and messages.")},
    [PREFERENCE_RECORD] = {{FIELD(VALUE_BOOL, record)}, "true",
        .setting = "record",
        .row = 10, TR_LATER("Record games"),
        TR_LATER("Keeps your latest network games to watch again, in 500 MB at most.")},
    [PREFERENCE_TTL] = {{FIELD(VALUE_INT, ttl), .max = 255}, "1",
        .flag = "-T", .resource = "ttl", "Int"},
    [PREFERENCE_FULLSCREEN] = {{FIELD(VALUE_BOOL, fullscreen)},
        .flag = "-fullscreen", .setting = "fullscreen",
        .row = 5, TR_LATER("Full screen"), TR_LATER("Fills the screen, or plays in a window.")},
    [PREFERENCE_FPS] = {{FIELD(VALUE_INT, fps), .max = 1000},
        .flag = "-fps"},
    [PREFERENCE_AUDIO] = {{FIELD(VALUE_BOOL, audio)}, "true",
        .setting = "sound", .resource = "audio", "Boolean",
        .row = 7, TR_LATER("Sound"), TR_LATER("Turn it off to mute the game and keep the volume.")},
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
    Preferences preferences = {.fps = FPS_OF_DISPLAY};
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
    for (int i = 0; i < more->key_change_count; i++)
        preferences_rebind(preferences, more->key_changes[i].rebind, more->key_changes[i].origin);
}

bool preferences_choose(Preferences *preferences, Preference which, const char *text) {
    if (!value_read(&preference_specs[which].value, preferences, "", text, &(Error){0}))
        return false;
    if (preferences->origins[which] == ORIGIN_DEFAULT)
        preferences->origins[which] = ORIGIN_SETTING;
    return true;
}

static bool undoes(const Rebind *later, const Rebind *earlier) {
    return later->control == CONTROL_NONE || (later->control == earlier->control &&
                                              !(rebind_devices(earlier) & ~rebind_devices(later)));
}

void preferences_rebind(Preferences *preferences, Rebind rebind, Origin origin) {
    KeyChange *changes = preferences->key_changes;
    int count = 0;
    for (int i = 0; i < preferences->key_change_count; i++)
        if (changes[i].origin != origin || !undoes(&rebind, &changes[i].rebind))
            changes[count++] = changes[i];
    if (count < MAX_REBINDS)
        changes[count++] = (KeyChange){rebind, origin};
    preferences->key_change_count = count;
}

bool preferences_rebound(const Preferences *preferences, Control control, Origin origin) {
    for (int i = 0; i < preferences->key_change_count; i++)
        if (preferences->key_changes[i].rebind.control == control &&
            preferences->key_changes[i].origin == origin)
            return true;
    return false;
}

Bindings preferences_bindings(const Preferences *preferences) {
    Bindings bindings = bindings_of(preferences->keys);
    for (int i = 0; i < preferences->key_change_count; i++)
        if (preferences->key_changes[i].rebind.control != CONTROL_NONE)
            bindings_apply(&bindings, &preferences->key_changes[i].rebind);
    return bindings;
}

Preference preference_of_flag(const char *flag) {
    Preference which = 0;
    while (which < PREFERENCES &&
           !(preference_specs[which].flag && strcmp(preference_specs[which].flag, flag) == 0))
        which++;
    return which;
}
