// config/request.h: words to Options. First the command line, then an options file if it names one,
// then request_finish. No error shows a private key.
#ifndef BZ_CONFIG_REQUEST_H
#define BZ_CONFIG_REQUEST_H
#include "config/options.h"

enum { REQUEST_MAX_FILE_BYTES = 64 * 1024 };

// A bit for each row of option_specs.
typedef uint64_t OptionSet;

typedef struct {
    Options options;
    OptionSet given;
} Request;

// `words` is the command line without the program's name. A private key is wiped from it. Reading
// ends at -help or -version.
bool request_parse(Request *request, Program program, int count, char **words, Error *error);
// Adds those options of a file that the command line neither gave nor contradicts.
// docs/configuration.md gives the format.
bool request_add_file(Request *request, const char *name, Bytes text, Error *error);
// Checks what can only be checked once everything is known, and fills in what follows from it.
bool request_finish(Request *request, Error *error);

bool request_has(const Request *request, const char *flag);
#endif
