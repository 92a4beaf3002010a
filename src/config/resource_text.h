// config/resource_text.h: resources from text in X's syntax. Only this and resource_value.c link
// Xlib, and they need no display.
#ifndef BZ_CONFIG_RESOURCE_TEXT_H
#define BZ_CONFIG_RESOURCE_TEXT_H
#include "config/resource_value.h"

enum { RESOURCES_MAX_FILE_BYTES = 256 * 1024, RESOURCES_MAX_NOTICES = 10 };

typedef struct {
    const char *name; // for messages
    Bytes text;
    bool shared; // it holds other programs' resources too, and their faults are not ours to tell
    ColorNames colors;
} ResourceText;

// Lays the text's resources over those that are there. A bad line is passed over, and adds a line
// with its place and cause to `notices`.
void resources_read(Resources *resources, ResourceText source, Buffer *notices);
#endif
