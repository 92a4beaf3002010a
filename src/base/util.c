#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): program_invocation_short_name
#include "base/util.h"

#include "base/language.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// It goes past `stderr` and the exit handlers, which might want memory too.
static void *or_end(void *memory) {
    enum { STANDARD_ERROR = 2 };
    if (memory)
        return memory;
    dprintf(STANDARD_ERROR, "%s: %s\n", program_invocation_short_name, tr("out of memory"));
    _Exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    return or_end(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size) {
    return or_end(count > SIZE_MAX / size ? NULL : realloc(memory, (count ? count : 1) * size));
}
