// sys/startup.h: from a command line to Options, for bzwho, bzlogo and bzrobot. bz also has
// resources and remembered settings, and calls sys/profile.h instead.
//
//     Options options;
//     const int status = startup(&options, PROGRAM_BZWHO, argc, argv);
//     if (status != STARTUP_GO_ON)
//         return status;
#ifndef BZ_SYS_STARTUP_H
#define BZ_SYS_STARTUP_H
#include "config/options.h"

enum { STARTUP_GO_ON = -1, STARTUP_WRONG_CALL = 2 };

// Reads the command line, the options file and the environment, and wipes a private key from
// `argv`. Prints the help, the version or the one line that says what is wrong, and then returns
// the status to exit with.
int startup(Options *options, Program program, int argc, char **argv);
#endif
