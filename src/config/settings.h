// config/settings.h: what bz remembers from one run to the next, and its file format.
#ifndef BZ_CONFIG_SETTINGS_H
#define BZ_CONFIG_SETTINGS_H
#include "config/options.h"

enum { SETTINGS_MAX_FILE_BYTES = 16 * 1024 };

typedef struct {
    int volume;            // 0 to 10, or -1
    char name[NAME_BYTES]; // or empty
    WindowSize window;     // or 0 by 0
    uint32_t hints_used;   // a bit for each hint of a first game; the view gives them meaning
} Settings;

// Nothing remembered.
Settings settings_default(void);

// Takes every sound line, and fails with the first fault if there is one. `*later` tells that the
// file is of a later version, and must not be written over.
bool settings_parse(Settings *settings, const char *name, Bytes text, bool *later, Error *error);
// Leaves out what settings_parse would refuse, such as the size of a minimised window.
void settings_write(const Settings *settings, Buffer *out);
#endif
