// bz: the game in a window.
#include "app/frontend.h"
#include "os/console.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static Profile profile;
    const int status = profile_open(&profile, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();
    console_guard();

    Error error;
    Frontend *frontend = frontend_open(&profile, &error);
    if (!frontend) {
        fprintf(stderr, "bz: %s\n", error.text);
        profile_close(&profile);
        return EXIT_FAILURE;
    }
    while (!signals_want_exit() && frontend_frame(frontend))
        continue;
    frontend_close(frontend);
    profile_close(&profile);
    return EXIT_SUCCESS;
}
