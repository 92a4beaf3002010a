// config/resource_value.h: the text of one resource, checked and put into its field.
#ifndef BZ_CONFIG_RESOURCE_VALUE_H
#define BZ_CONFIG_RESOURCE_VALUE_H
#include "config/resources.h"

// The X server knows what "dark sea green" is. All zero knows only the eight primary names.
typedef struct {
    bool (*find)(void *context, const char *name, ResourceColor *out);
    void *context;
} ColorNames;

// A bad value leaves the field alone.
bool resource_set(Resources *resources, const ResourceSpec *spec, const char *value,
                  ColorNames colors, Error *error);
// The names of cursors and actions are ASCII, and may come in any letter case.
void resource_lower(char *name);
#endif
