// config/option_set.h: the text after a flag, checked and put in its place.
#ifndef BZ_CONFIG_OPTION_SET_H
#define BZ_CONFIG_OPTION_SET_H
#include "config/config.h"

// The error names the flag and what it takes. It never quotes a key.
bool option_set(Config *config, const OptionSpec *spec, const char *value, Error *error);
// The file that an option names, or "".
const char *option_path(const Config *config, const OptionSpec *spec);
#endif
