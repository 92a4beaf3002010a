// base/bytes.h: big-endian integers in and out of a bounded buffer. Going past the end sets
// `failed`, which sticks: check it once, at the end.
#ifndef BZ_BASE_BYTES_H
#define BZ_BASE_BYTES_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Bytes that someone else owns.
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} Reader;

typedef struct {
    uint8_t *data;
    size_t capacity, size;
    bool failed;
} Writer;

static inline Bytes bytes_of_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static inline Reader reader_of(Bytes bytes) {
    return (Reader){.next = bytes.data, .left = bytes.size};
}

// A short read gives no bytes.
static inline Bytes reader_bytes(Reader *r, size_t size) {
    r->failed = r->failed || size > r->left;
    const Bytes bytes = {r->next, r->failed ? 0 : size};
    if (bytes.size > 0) {
        r->next += bytes.size;
        r->left -= bytes.size;
    }
    return bytes;
}

// 1 to 8 bytes wide. A short read gives 0.
static inline uint64_t reader_uint(Reader *r, size_t width) {
    const Bytes bytes = reader_bytes(r, width);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.size; i++)
        value = value << 8 | bytes.data[i];
    return value;
}

static inline uint8_t reader_u8(Reader *r) {
    return (uint8_t)reader_uint(r, 1);
}

static inline uint16_t reader_u16(Reader *r) {
    return (uint16_t)reader_uint(r, 2);
}

static inline uint32_t reader_u32(Reader *r) {
    return (uint32_t)reader_uint(r, 4);
}

static inline void writer_bytes(Writer *w, const void *data, size_t size) {
    w->failed = w->failed || size > w->capacity - w->size;
    if (w->failed || size == 0)
        return;
    memcpy(w->data + w->size, data, size);
    w->size += size;
}

// The low `width` bytes of the value.
static inline void writer_uint(Writer *w, uint64_t value, size_t width) {
    uint8_t bytes[8];
    for (size_t i = width; i-- > 0; value >>= 8)
        bytes[i] = (uint8_t)value;
    writer_bytes(w, bytes, width);
}

// FNV-1a: names content, with no defence against forgery.
static inline uint32_t bytes_hash(Bytes bytes) {
    uint32_t hash = 0x811c9dc5U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ bytes.data[i]) * 0x01000193U;
    return hash;
}
#endif
