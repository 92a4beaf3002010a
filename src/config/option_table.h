// config/option_table.h: every option of the five programs, said once. The parser, -help, bash
// completion and the test of the manual pages all read it.
#ifndef BZ_CONFIG_OPTION_TABLE_H
#define BZ_CONFIG_OPTION_TABLE_H
#include "config/preferences.h"

typedef enum {
    OPTION_VALUE,      // as `field` says; a flag that takes no value gives "true"
    OPTION_PREFERENCE, // config/preferences.c has its row
    OPTION_TEAM,       // sets the team to `choice`
    OPTION_KEY,        // for a game of the kind `choice`
    OPTION_DEVICE,     // a network interface
    OPTION_LINK,       // to a gate
    OPTION_HOST,       // of this program's own link
    OPTION_SECRET,     // and its secret
    // The field of each of these is a pointer to a path.
    OPTION_INPUT,  // a file that is read
    OPTION_OUTPUT, // a file that is written
    OPTION_PART,   // a file that is read, or the name of one in data/`shipped`
} OptionKind;

typedef struct {
    const char *flag;  // with its dash; a bare argument has a name in capitals instead
    const char *value; // what follows it, as -help shows it; NULL if nothing does, in brackets if
                       // it may be left out
    const char *help;
    unsigned programs; // a bit for each Program
    OptionKind kind;
    ValueSpec field; // in Options
    int choice;
    const char *shipped;
    bool chooses_game;
    const char *needs;    // a flag that must be given too
    const char *excludes; // flags that may not be; a pair is listed under one of the two
} OptionSpec;

typedef struct {
    const char *name, *purpose;
    const char *usage[4]; // what follows the name; NULL after the last
} ProgramSpec;

enum { OPTION_SPECS_MAX = 96 };
extern const OptionSpec option_specs[];
extern const int option_spec_count;
extern const ProgramSpec program_specs[PROGRAMS];

static inline bool option_is_for(const OptionSpec *spec, Program program) {
    return spec->programs >> program & 1;
}

static inline bool option_is_bare(const OptionSpec *spec) {
    return spec->flag[0] != '-';
}

static inline bool option_may_stand_alone(const OptionSpec *spec) {
    return !spec->value || spec->value[0] == '[';
}

static inline bool option_names_file(const OptionSpec *spec) {
    return spec->kind >= OPTION_INPUT || preference_of_flag(spec->flag) == PREFERENCE_LOGO;
}

// The option with exactly this flag, whichever program has it; NULL if none has.
const OptionSpec *option_named(const char *flag);
bool options_contradict(const OptionSpec *a, const OptionSpec *b);

void options_write_help(Program program, Buffer *out);
#endif
