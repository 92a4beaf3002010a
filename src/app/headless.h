// app/headless.h: the `main` of a program that has no window, and goes on until it is done or
// interrupted.
#ifndef BZ_APP_HEADLESS_H
#define BZ_APP_HEADLESS_H
#include "config/config.h"

// Reads the options, runs it, tells its error unless that is empty, and gives the exit status.
int headless_main(Program program, int argc, char **argv,
                  bool (*run)(Config *config, Error *error));
#endif
