// config/resources.h: bz's X resources, once read. app/profile.h fills them in.
#ifndef BZ_CONFIG_RESOURCES_H
#define BZ_CONFIG_RESOURCES_H
#include "config/options.h"
#include "rules/event.h"

enum { RESOURCES_MESSAGES = 5, RESOURCES_MAX_BINDINGS = 128, RESOURCES_MAX_VOLUME = 10 };

typedef struct {
    uint8_t red, green, blue;
} ResourceColor;

// `Bz.key.ACTION: KEY`, as clean text that nobody has checked against the key table yet.
typedef struct {
    char action[32];  // in lower case
    char key[64];     // as written, trimmed
    char origin[192]; // "FILE:LINE", to put before a message about it
} KeyBinding;

// Plain data. Beside each field: its default.
typedef struct {
    ResourceColor cursor_foreground, cursor_background; // yellow, black
    char cursor[32];   // "diamond_cross"; always a shape of the X cursor font
    bool audio;        // true
    int volume;        // 0 to RESOURCES_MAX_VOLUME, or -1 for no wish
    bool rgb_mode;     // true; mvRGBmode
    bool show_man;     // true; always false with -kids
    bool use_textures; // true
    char messages[RESOURCES_MESSAGES][CHAT_BYTES]; // empty; a trailing & is still there

    // These three reach the game through Options, where the command line has had its say.
    int ttl; // -1 for no wish
    char identifier[CHAT_BYTES];
    char logo_file[OPTIONS_PATH_BYTES];

    int binding_count; // one for each action named, in the order of reading
    KeyBinding bindings[RESOURCES_MAX_BINDINGS];
} Resources;

Resources resources_default(void);

// Beside each kind: the type of its field.
typedef enum {
    RESOURCE_BOOL,   // bool
    RESOURCE_INT,    // int: 0 to `max`, or -1
    RESOURCE_COLOR,  // ResourceColor
    RESOURCE_CURSOR, // text
    RESOURCE_TEXT,   // text
} ResourceKind;

typedef struct {
    const char *name, *class_name;
    ResourceKind kind;
    size_t at, size;
    int max;
    const char *also; // another spelling of the name
} ResourceSpec;

extern const ResourceSpec resource_specs[];
extern const int resource_spec_count;
#endif
