#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static char *extend(Buffer *buffer, size_t size) {
    if (!buffer->data || buffer->size + size >= buffer->capacity) {
        buffer->capacity = (buffer->size + size) * 3 / 2 + 64;
        buffer->data = reallocate(buffer->data, buffer->capacity, 1);
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size - size;
}

void buffer_add(Buffer *buffer, const void *data, size_t size) {
    if (size > 0)
        memcpy(extend(buffer, size), data, size);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)max_int(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_add_shell(Buffer *buffer, const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-.,:/+@";
    if (*text && text[strspn(text, plain)] == '\0') {
        buffer_printf(buffer, "%s", text);
        return;
    }
    buffer_add(buffer, "'", 1);
    for (; *text; text++)
        buffer_printf(buffer, *text == '\'' ? "'\\%c'" : "%c", *text);
    buffer_add(buffer, "'", 1);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer_text(buffer), buffer->size};
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
