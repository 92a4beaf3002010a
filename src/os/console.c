#include "os/console.h"

#include "os/outlet.h"

#include <stdlib.h>
#include <unistd.h>

// There is one `stderr`, and its lock guards these.
static Outlet *errors;
static FILE *plain;
static char line[BUFSIZ];

static void finish(void) {
    FILE *stream = stderr;
    stderr = plain;
    fclose(stream);
    outlet_close(errors);
    errors = NULL;
}

void console_guard(void) {
    errors = outlet_of_standard(STDERR_FILENO, (OutletConfig){0});
    FILE *stream = outlet_stream(errors);
    if (!stream)
        return;
    setvbuf(stream, line, _IOLBF, sizeof line);
    plain = stderr;
    stderr = stream; // glibc's manual allows this
    atexit(finish);
}

void console_flush(void) {
    flockfile(stderr);
    outlet_flush(errors);
    funlockfile(stderr);
}

bool console_print(const Buffer *text, Error *error) {
    return outlet_deliver(outlet_of_standard(STDOUT_FILENO, (OutletConfig){.patient = true}),
                          buffer_bytes(text), error);
}
