// config/settings.h: the preferences that bz remembers from one run to the next, as text.
//
// They are kept in two files of one format. The first release takes a line that it does not know
// for damage, and drops it, so its file holds only what it knows, and all else is in a second.
#ifndef BZ_CONFIG_SETTINGS_H
#define BZ_CONFIG_SETTINGS_H
#include "config/preferences.h"

enum { SETTINGS_MAX_FILE_BYTES = 64 * 1024 };

typedef enum { SETTINGS_SECOND, SETTINGS_FIRST } SettingsPart;
enum { SETTINGS_PARTS = 2 };

// Offers every sound line, and fails with the first fault if there is one. `*later` tells that the
// file is of a later version, and must not be written over. Lines that name no setting, which a
// later release may know, are added to `unknown`; if that is NULL they are faults.
bool settings_parse(Preferences *preferences, const char *name, Bytes text, bool *later,
                    Buffer *unknown, Error *error);
// Writes those of one file whose origin is a setting.
void settings_write(const Preferences *preferences, SettingsPart part, Buffer *out);
#endif
