// config/option_value.h: the text after a flag, checked and put into its field.
#ifndef BZ_CONFIG_OPTION_VALUE_H
#define BZ_CONFIG_OPTION_VALUE_H
#include "config/option_table.h"

// The error names the flag and what it takes. It never quotes a key.
bool option_set(Options *options, const OptionSpec *spec, const char *value, Error *error);

// Makes a player's name of any text. False, leaving `name` alone, if the text is blank; `*cut`
// tells whether it was too long.
bool option_read_name(char name[NAME_BYTES], const char *text, bool *cut);
// Both leave `out` alone unless the whole text is a value in range.
bool option_read_int(const char *text, int64_t min, int64_t max, int64_t *out);
bool option_read_size(const char *text, WindowSize *out);
#endif
