// bz: the game in a window.
#include "app/frontend.h"
#include "app/workshop.h"
#include "os/console.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

static bool play(Profile *profile, Error *error) {
    Frontend *frontend = frontend_open(profile, error);
    if (!frontend)
        return false;
    while (!signals_want_exit() && frontend_frame(frontend))
        continue;
    frontend_close(frontend);
    return true;
}

int main(int argc, char **argv) {
    static Profile profile;
    const int status = profile_open(&profile, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();
    console_guard();

    Error error;
    const bool ran = (profile.config.options.edit.asked ? workshop_run : play)(&profile, &error);
    if (!ran)
        fprintf(stderr, "bz: %s\n", error.text);
    profile_close(&profile);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
