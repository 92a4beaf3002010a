// bz: the game in a window.
#include "cmd/session.h"
#include "sys/signals.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static Profile profile;
    const int status = profile_open(&profile, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();

    Error error;
    Session *session = session_open(&profile, &error);
    if (!session) {
        fprintf(stderr, "bz: %s\n", error.text);
        profile_close(&profile);
        return EXIT_FAILURE;
    }
    while (!signals_want_exit() && session_frame(session))
        continue;
    session_close(session);
    profile_close(&profile);
    return EXIT_SUCCESS;
}
