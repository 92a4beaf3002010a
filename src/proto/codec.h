// proto/codec.h: fields to and from bytes. Each call reads or writes, whichever way the codec
// faces, so a record's layout is written down once and the two directions cannot drift apart.
#ifndef BZ_PROTO_CODEC_H
#define BZ_PROTO_CODEC_H
#include "base/bytes.h"
#include "rules/game.h"
#include "rules/world.h"

// With `out` set it writes, and otherwise reads. A value out of range fails the reader.
typedef struct Codec {
    Reader in;
    Writer *out;
} Codec;

static inline uint64_t code_uint(Codec *c, uint64_t value, size_t width) {
    if (!c->out)
        return reader_uint(&c->in, width);
    writer_uint(c->out, value, width);
    return value;
}

static inline void code_u8(Codec *c, uint8_t *value) {
    *value = (uint8_t)code_uint(c, *value, 1);
}

static inline void code_u16(Codec *c, uint16_t *value) {
    *value = (uint16_t)code_uint(c, *value, 2);
}

static inline void code_u32(Codec *c, uint32_t *value) {
    *value = (uint32_t)code_uint(c, *value, 4);
}

static inline void code_u64(Codec *c, uint64_t *value) {
    *value = code_uint(c, *value, 8);
}

static inline void code_i32(Codec *c, int32_t *value) {
    *value = (int32_t)code_uint(c, (uint32_t)*value, 4);
}

// One byte, from 0 to count - 1.
static inline unsigned code_choice(Codec *c, unsigned value, unsigned count) {
    value = (unsigned)code_uint(c, value, 1);
    c->in.failed = c->in.failed || value >= count;
    return value < count ? value : 0;
}

static inline void code_bool(Codec *c, bool *value) {
    *value = code_choice(c, *value, 2);
}

static inline void code_two_bits(Codec *c, bool *first, bool *second) {
    const uint64_t bits = code_uint(c, (unsigned)(*first | *second << 1), 1);
    *first = bits & 1;
    *second = bits & 2;
}

// Whether fields that the first release did not have are there: they are left out when all are 0.
static inline bool code_goes_on(const Codec *c, bool any_set, size_t width) {
    return c->out ? any_set : c->in.left >= width;
}

// One such field, which is 0 when it is left out.
static inline uint64_t code_last(Codec *c, uint64_t value, size_t width) {
    return code_goes_on(c, value != 0, width) ? code_uint(c, value, width) : 0;
}

// From -1 to 1, in one byte.
void code_share(Codec *c, float *value);
// In two bytes with a sign, of so many steps to the unit.
void code_signed(Codec *c, float *value, float steps);
// In hundredths of a metre, rounded up, so that nothing sinks into a roof.
void code_height(Codec *c, float *z_m);
// In sixteenths of a metre.
void code_point(Codec *c, Vec2 *point);
// A point, and a heading in 65536ths of a turn.
void code_pose(Codec *c, Pose *pose);
void code_bytes(Codec *c, uint8_t *bytes, size_t size);
// Behind a length of one byte. What is read comes out clean.
void code_text(Codec *c, char *text, size_t capacity);
void code_name(Codec *c, char name[NAME_BYTES]);
// The usual title travels as no text at all.
void code_part(Codec *c, GamePart *part, const char *usual);
#endif
