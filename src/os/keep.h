// os/keep.h: writing under a name that may hold something already. What was there is kept, as
// NAME.1, or under the first such number that is free.
#ifndef BZ_OS_KEEP_H
#define BZ_OS_KEEP_H
#include "os/files.h"
#include "os/outlet.h"

// Opens a log or a recording. A file that holds anything moves aside; if another bz is writing it,
// this run takes the numbered name instead. Either costs a notice, so the config must have a queue.
// A link is followed, and a pipe or a device is written to. NULL on failure.
Outlet *keep_open(const char *path, OutletConfig config, Error *error);

// Moves a file out of the way. On failure, errno tells why.
bool keep_moved(const char *path, Path *aside);
// Saves what a small file holds, before it is replaced. `copy` is where.
bool keep_copy(const char *path, Bytes held, Path *copy, Error *error);
#endif
