// app/startup.h: from a command line to Options, for bzwho, bzlogo and bzrobot. bz also has
// resources and remembered settings, and calls app/profile.h instead.
//
//     Options options;
//     const int status = startup(&options, PROGRAM_BZWHO, argc, argv);
//     if (status != STARTUP_GO_ON)
//         return status;
#ifndef BZ_APP_STARTUP_H
#define BZ_APP_STARTUP_H
#include "config/request.h"

enum { STARTUP_GO_ON = -1, STARTUP_WRONG_CALL = 2 };

// Reads the command line, the options file and the environment, and wipes a private key from
// `argv`. Prints the help, the version or the one line that says what is wrong, and then returns
// the status to exit with.
int startup(Options *options, Program program, int argc, char **argv);

// The parts of startup(), for app/profile.h to put resources between. A name that was not given
// with -n is that of $BZ_ID, or else `otherwise`; if it is cut, a line is added to `notices`.
int startup_read(Request *request, Program program, int argc, char **argv);
void startup_choose_name(Request *request, const char *otherwise, Buffer *notices);
void startup_print(Program program, const Buffer *notices);
// Puts the home folder in place of a leading ~/, which no shell does for a path in a file.
void startup_expand_home(char path[OPTIONS_PATH_BYTES]);
#endif
