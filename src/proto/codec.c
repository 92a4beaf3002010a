#include "proto/codec.h"

#include "base/text.h"

#define STEPS_PER_M 16.0f
#define STEPS_PER_RAD (32768 / PI)

static uint64_t nearest_step(float steps, float limit) {
    return (uint64_t)lrintf(clamp_float(steps, -limit, limit));
}

void code_share(Codec *c, float *value) {
    const int8_t steps = (int8_t)code_uint(c, nearest_step(*value * INT8_MAX, INT8_MAX), 1);
    *value = clamp_float((float)steps / INT8_MAX, -1, 1);
}

static void code_scaled(Codec *c, float *value, float scale, float limit) {
    *value = (float)(int16_t)code_uint(c, nearest_step(*value * scale, limit), 2) / scale;
}

void code_signed(Codec *c, float *value, float steps) {
    code_scaled(c, value, steps, INT16_MAX);
}

void code_height(Codec *c, float *z_m) {
    const float steps = clamp_float(ceilf(*z_m * 100 - 0.01f), 0, UINT16_MAX);
    *z_m = (float)((double)code_uint(c, (uint64_t)steps, 2) / 100);
}

void code_point(Codec *c, Vec2 *point) {
    code_signed(c, &point->x, STEPS_PER_M);
    code_signed(c, &point->y, STEPS_PER_M);
}

void code_pose(Codec *c, Pose *pose) {
    code_point(c, &pose->at);
    code_scaled(c, &pose->heading_rad, STEPS_PER_RAD, INT16_MAX + 1);
}

void code_bytes(Codec *c, uint8_t *bytes, size_t size) {
    if (c->out) {
        writer_bytes(c->out, bytes, size);
        return;
    }
    const Bytes read = reader_bytes(&c->in, size);
    if (read.size > 0)
        memcpy(bytes, read.data, read.size);
}

void code_text(Codec *c, char *text, size_t capacity) {
    if (c->out) {
        writer_uint(c->out, strlen(text), 1);
        writer_bytes(c->out, text, strlen(text));
        return;
    }
    const Bytes read = reader_bytes(&c->in, reader_u8(&c->in));
    text_clean(text, capacity, (const char *)read.data, read.size);
}

void code_name(Codec *c, char name[NAME_BYTES]) {
    code_text(c, name, NAME_BYTES);
    if (strlen(name) > NAME_CHARACTERS)
        text_cut(name, NAME_CHARACTERS);
}

void code_part(Codec *c, GamePart *part, const char *usual) {
    code_u32(c, &part->hash);
    if (strcmp(part->title, usual) == 0)
        part->title[0] = '\0';
    code_text(c, part->title, sizeof part->title);
    if (!part->title[0])
        text_format(part->title, sizeof part->title, "%s", usual);
}
