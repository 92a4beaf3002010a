#include "config/resources.h"

#define FIELD(name) .at = offsetof(Resources, name), .size = sizeof(((Resources *)0)->name)

// Names and classes are those of bz(6D), which misspells the first two.
const ResourceSpec resource_specs[] = {
    {"cursorForeground", "Foreground", RESOURCE_COLOR, FIELD(cursor_foreground),
     .also = "cursorForegound"},
    {"cursorBackground", "Background", RESOURCE_COLOR, FIELD(cursor_background),
     .also = "cursorBackgound"},
    {"cursor", "Cursor", RESOURCE_CURSOR, FIELD(cursor)},
    {"audio", "Boolean", RESOURCE_BOOL, FIELD(audio)},
    {"volume", "Integer", RESOURCE_INT, FIELD(volume), .max = RESOURCES_MAX_VOLUME},
    {"mvRGBmode", "Boolean", RESOURCE_BOOL, FIELD(rgb_mode)},
    {"showMan", "Boolean", RESOURCE_BOOL, FIELD(show_man)},
    {"ttl", "Int", RESOURCE_INT, FIELD(ttl), .max = 255},
    {"identifier", "String", RESOURCE_TEXT, FIELD(identifier)},
    {"logoFile", "String", RESOURCE_TEXT, FIELD(logo_file)},
    {"useTextures", "Boolean", RESOURCE_BOOL, FIELD(use_textures)},
    {"message1", "String", RESOURCE_TEXT, FIELD(messages[0])},
    {"message2", "String", RESOURCE_TEXT, FIELD(messages[1])},
    {"message3", "String", RESOURCE_TEXT, FIELD(messages[2])},
    {"message4", "String", RESOURCE_TEXT, FIELD(messages[3])},
    {"message5", "String", RESOURCE_TEXT, FIELD(messages[4])},
};
const int resource_spec_count = COUNT(resource_specs);

Resources resources_default(void) {
    return (Resources){
        .cursor_foreground = {255, 255, 0},
        .cursor = "diamond_cross",
        .audio = true,
        .volume = -1,
        .rgb_mode = true,
        .show_man = true,
        .use_textures = true,
        .ttl = -1,
    };
}
