// os/console.h: standard output and standard error, which may lead to a reader that has stopped.
#ifndef BZ_OS_CONSOLE_H
#define BZ_OS_CONSOLE_H
#include "base/buffer.h"
#include "base/error.h"

// From now on `stderr` never waits, for this program or its libraries. Call it before any thread
// starts.
void console_guard(void);
// Hands on what `stderr` had to keep back. Any thread may call it.
void console_flush(void);
// To standard output. It waits for the reader, but not past Ctrl-C.
bool console_print(const Buffer *text, Error *error);
#endif
