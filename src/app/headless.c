#include "app/headless.h"

#include "app/startup.h"
#include "os/console.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

int headless_main(Program program, int argc, char **argv,
                  bool (*run)(Config *config, Error *error)) {
    Config config;
    const int status = startup(&config, program, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();
    console_guard();
    Error error = {""};
    const bool done = run(&config, &error);
    if (!done && *error.text)
        fprintf(stderr, "%s: %s\n", program_specs[program].name, error.text);
    config_free(&config);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
