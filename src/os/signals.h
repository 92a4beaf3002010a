// os/signals.h: turns Ctrl-C and its kin into a request to end in good order.
#ifndef BZ_OS_SIGNALS_H
#define BZ_OS_SIGNALS_H
#include <stdbool.h>

// Catches SIGINT, SIGTERM and SIGHUP. A closed pipe or a file past its limit becomes an error from
// the write, and no longer ends the program.
void signals_catch(void);
bool signals_want_exit(void);
#endif
