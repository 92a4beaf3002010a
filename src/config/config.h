// config/config.h: words to options and preferences. First the command line, then an options file
// if it names one, then config_finish. No error shows a private key.
#ifndef BZ_CONFIG_CONFIG_H
#define BZ_CONFIG_CONFIG_H
#include "config/option_table.h"

enum { OPTIONS_MAX_FILE_BYTES = 64 * 1024 };

// By row of option_specs.
typedef struct {
    bool has[OPTION_SPECS_MAX];
} OptionSet;

typedef struct {
    Options options;
    Preferences preferences;
    OptionSet given;
    const char *home;               // what a leading ~/ in a path stands for; or NULL
    Buffer paths[OPTION_SPECS_MAX]; // the options point into these
} Config;

// What a program has when it is given nothing.
void config_init(Config *config, Program program, const char *home);
void config_free(Config *config);

// What -language names, wherever it stands, so that -help and a wrong call can be answered in it.
// Empty if it is not given.
const char *config_peek_language(int count, char **words);
// `words` is the command line without the program's name. A private key is wiped from it. Reading
// ends at -help or -version.
bool config_parse(Config *config, int count, char **words, Error *error);
// Adds those options of a file that the command line neither gave nor contradicts.
// docs/configuration.md gives the format.
bool config_add_file(Config *config, const char *name, Bytes text, Error *error);
// Checks what can only be checked once everything is known, and fills in what follows from it.
bool config_finish(Config *config, Error *error);
#endif
