#include "os/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool caught; // a handler can reach nothing else

static void note(int number) {
    (void)number;
    caught = true;
}

void signals_catch(void) {
    const struct sigaction action = {.sa_handler = note}, ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    sigaction(SIGPIPE, &ignore, NULL);
    sigaction(SIGXFSZ, &ignore, NULL);
}

bool signals_want_exit(void) {
    return caught;
}
