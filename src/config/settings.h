// config/settings.h: the preferences that bz remembers from one run to the next, as a file.
#ifndef BZ_CONFIG_SETTINGS_H
#define BZ_CONFIG_SETTINGS_H
#include "config/preferences.h"

enum { SETTINGS_MAX_FILE_BYTES = 16 * 1024 };

// Offers every sound line, and fails with the first fault if there is one. `*later` tells that the
// file is of a later version, and must not be written over.
bool settings_parse(Preferences *preferences, const char *name, Bytes text, bool *later,
                    Error *error);
// Writes those whose origin is a setting.
void settings_write(const Preferences *preferences, Buffer *out);
#endif
