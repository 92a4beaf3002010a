// store/settings_file.h: the settings file, in $XDG_STATE_HOME/bz.
#ifndef BZ_STORE_SETTINGS_FILE_H
#define BZ_STORE_SETTINGS_FILE_H
#include "config/preferences.h"

typedef struct {
    Preferences saved; // offer what is to be remembered to these, as ORIGIN_SETTING
    Preferences found; // as they were read
    bool damaged;
    bool later; // it is a later release's, and is left as it is
} SettingsFile;

// Keeps every sound line, and fails with the first fault. A file that is not there is no fault.
bool settings_file_open(SettingsFile *file, Error *error);
// Writes what has changed into the file as it is by now, so that another bz's changes stay. A
// damaged file is mended, and a copy of it kept.
bool settings_file_close(SettingsFile *file, Error *error);
#endif
