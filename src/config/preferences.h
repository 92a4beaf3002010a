// config/preferences.h: what a player prefers. One table gives each preference's flag, variable,
// resource, saved setting and row on the settings screen. Every source offers its values as text,
// in any order: the strongest stays.
#ifndef BZ_CONFIG_PREFERENCES_H
#define BZ_CONFIG_PREFERENCES_H
#include "config/keys.h"
#include "config/value.h"
#include "rules/event.h"

enum { STORED_MESSAGES = 5, MAX_VOLUME = 10, FPS_OF_DISPLAY = -1, MAX_REBINDS = 384 };

// In the order in which they are saved.
typedef enum {
    PREFERENCE_VOLUME,
    PREFERENCE_NAME,
    PREFERENCE_WINDOW,
    PREFERENCE_HINTS,
    PREFERENCE_LOGO,
    PREFERENCE_KEYS,
    PREFERENCE_STEERING,
    PREFERENCE_TEXT_SIZE,
    PREFERENCE_LANGUAGE,
    PREFERENCE_RECORD,
    PREFERENCE_TTL,
    PREFERENCE_FULLSCREEN,
    PREFERENCE_FPS,
    PREFERENCE_AUDIO,
    PREFERENCE_CURSOR,
    PREFERENCE_CURSOR_FOREGROUND,
    PREFERENCE_CURSOR_BACKGROUND,
    PREFERENCE_RGB_MODE,
    PREFERENCE_SHOW_MAN,
    PREFERENCE_TEXTURES,
    PREFERENCE_MESSAGE_1,
    PREFERENCES = PREFERENCE_MESSAGE_1 + STORED_MESSAGES,
} Preference;

// From the weakest to the strongest.
typedef enum {
    ORIGIN_DEFAULT,
    ORIGIN_SETTING,
    ORIGIN_RESOURCE,
    ORIGIN_VARIABLE,
    ORIGIN_FLAG
} Origin;

// Which device drives the tank. With the first, whichever was last used does.
typedef enum { STEER_BY_ANY, STEER_BY_KEYS, STEER_BY_MOUSE, STEER_BY_PAD } SteerBy;
typedef enum { TEXT_SIZE_NORMAL, TEXT_SIZE_LARGE, TEXT_SIZE_LARGEST } TextSize;

// One of CONTROL_NONE undoes all the earlier ones of its origin.
typedef struct {
    Rebind rebind;
    Origin origin;
} KeyChange;

// Plain data, so assignment copies it.
typedef struct {
    int volume;
    PlayerName name;
    WindowSize window;   // 0 by 0: one that suits the screen
    uint32_t hints_used; // a bit for each hint of a first game; the view gives them meaning
    char logo[PATH_BYTES];
    KeySet keys;
    SteerBy steering;
    TextSize text_size;
    char language[16]; // a code such as "de"; empty for the locale's
    bool record;       // every network game
    int ttl;
    bool fullscreen;
    int fps; // or FPS_OF_DISPLAY; 0 is no cap and no vsync
    bool audio;
    char cursor[32]; // a shape of the X cursor font
    Rgb cursor_foreground, cursor_background;
    bool rgb_mode, show_man, use_textures;
    char messages[STORED_MESSAGES][CHAT_BYTES]; // a trailing & is still there
    int key_change_count;
    KeyChange key_changes[MAX_REBINDS]; // to the set of keys, in the order in which they apply
    Origin origins[PREFERENCES];
} Preferences;

// A name is NULL where the preference cannot be set that way.
typedef struct {
    ValueSpec value;
    const char *usual;
    const char *flag, *variable, *setting;
    const char *resource, *resource_class, *misspelt;
    // For the settings screen, in English.
    int row; // from 1; 0 if it is not there
    const char *label, *about;
    const char *const *choices; // what each of the value's words is called
} PreferenceSpec;

extern const PreferenceSpec preference_specs[PREFERENCES];

Preferences preferences_default(void);
// Takes the value unless a stronger source has given one. A bad value is an error even then, and
// the error calls the preference as that source does.
bool preferences_offer(Preferences *preferences, Preference which, Origin origin, const char *text,
                       Error *error);
// Offers all that is in `more`, each as from its own origin.
void preferences_merge(Preferences *preferences, const Preferences *more);
// The player's own choice, which counts at once whatever set the value before. A stronger origin
// stays on record, since it will win again at the next start.
bool preferences_choose(Preferences *preferences, Preference which, const char *text);

// Comes after every change of keys so far.
void preferences_rebind(Preferences *preferences, Rebind rebind, Origin origin);
bool preferences_rebound(const Preferences *preferences, Control control, Origin origin);
// The set of keys, with its changes.
Bindings preferences_bindings(const Preferences *preferences);

// PREFERENCES if the flag sets none.
Preference preference_of_flag(const char *flag);
#endif
