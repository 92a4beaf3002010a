// base/error.h: one line that tells a person what went wrong.
#ifndef BZ_BASE_ERROR_H
#define BZ_BASE_ERROR_H
#include "base/util.h"

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

// Words the error, made safe for a terminal. It may quote error->text itself.
void error_format(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// The same, and yields false: `return FAIL(error, "no %s", thing);`
#define FAIL(error, ...) (error_format((error), __VA_ARGS__), false)
#endif
