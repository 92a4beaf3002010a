// os/outlet.h: output that no reader can hold up. What a pipe or a terminal will not take is kept
// for later, up to a limit; past that, whole pieces are left out, and counted.
#ifndef BZ_OS_OUTLET_H
#define BZ_OS_OUTLET_H
#include "rules/event.h"

#include <stdio.h>

enum { OUTLET_BACKLOG_BYTES = 1 << 20 };

typedef struct {
    bool patient;            // no game goes on meanwhile, so it waits for its reader, until Ctrl-C
    EventQueue *notices;     // where it tells of trouble, or NULL. It then needs these words:
    const char *leaving_out; // while it is not read: "lines are left out until it is"
    const char *left_out;    // at the end, with their number: "lines left out: %zu"
    const char *outcome;     // of a write that fails: "the log stops here"
} OutletConfig;

// In every call, NULL is an outlet that takes nothing.
typedef struct Outlet Outlet;

// Takes over an open file.
Outlet *outlet_of_file(int file, const char *name, OutletConfig config);
// STDOUT_FILENO or STDERR_FILENO, which stays as it is for the programs that share it.
Outlet *outlet_of_standard(int standard, OutletConfig config);
// A pipe or a device, by its name. A pipe need have no reader yet. NULL on failure.
Outlet *outlet_of_device(const char *path, OutletConfig config, Error *error);

void outlet_put(Outlet *outlet, Bytes piece);
// A stream that puts what it holds as one piece, whenever it is flushed. Close it first.
FILE *outlet_stream(Outlet *outlet);
// Hands on what the reader will now take. Call it often.
void outlet_flush(Outlet *outlet);
// The errno of the write that ended it, or 0.
int outlet_fault(const Outlet *outlet);
// Gives the reader a last second. Returns the fault, or else EAGAIN if anything was left out.
int outlet_close(Outlet *outlet);

// Puts one piece, and closes. Fails unless all of it was taken.
bool outlet_deliver(Outlet *outlet, Bytes piece, Error *error);
#endif
