// base/buffer.h: bytes or text that grow. All zero is an empty buffer.
#ifndef BZ_BASE_BUFFER_H
#define BZ_BASE_BUFFER_H
#include "base/bytes.h"
#include "base/util.h"

typedef struct {
    char *data; // once anything was added, a NUL follows the last byte
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *data, size_t size);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds text as one word of a shell command, quoted if it has to be.
void buffer_add_shell(Buffer *buffer, const char *text);

const char *buffer_text(const Buffer *buffer);
Bytes buffer_bytes(const Buffer *buffer);
// Leaves the buffer empty, and fit to use again.
void buffer_free(Buffer *buffer);
#endif
