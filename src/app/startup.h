// app/startup.h: from a command line and the environment to a Config. bz also has resources and
// saved settings, and calls app/profile.h instead.
//
//     Config config;
//     const int status = startup(&config, PROGRAM_BZWHO, argc, argv);
//     if (status != STARTUP_GO_ON)
//         return status;
#ifndef BZ_APP_STARTUP_H
#define BZ_APP_STARTUP_H
#include "config/config.h"

enum { STARTUP_GO_ON = -1, STARTUP_WRONG_CALL = 2 };

// Reads the command line, the options file and the environment, and wipes a private key from
// `argv`. Prints the help, the version or the one line that says what is wrong, and then returns
// the status to exit with. Free the config only after STARTUP_GO_ON.
int startup(Config *config, Program program, int argc, char **argv);

// The halves of startup(), for app/profile.h to put its own sources between. The second adds to
// `notices` if the name was cut, and prints them all.
int startup_read(Config *config, Program program, int argc, char **argv);
void startup_tell(const Config *config, Buffer *notices);
#endif
