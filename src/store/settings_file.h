// store/settings_file.h: the files `settings` and `preferences`, in $XDG_STATE_HOME/bz.
#ifndef BZ_STORE_SETTINGS_FILE_H
#define BZ_STORE_SETTINGS_FILE_H
#include "config/preferences.h"

// Takes every sound line into `saved`. A file's first fault adds a line to `notices`; a file that
// is not there is no fault. Returns whether one is damaged, which saving would mend.
bool settings_file_read(Preferences *saved, Buffer *notices);
// Merges the changes, whose origin is ORIGIN_SETTING, into the files as they are by now, so that
// another bz's changes stay. A copy is kept of a damaged file, and a later release's is left alone.
bool settings_file_save(const Preferences *changes, Error *error);
#endif
