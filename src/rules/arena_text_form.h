// rules/arena_text_form.h: the written form of an arena, and the values that it can hold.
#ifndef BZ_RULES_ARENA_TEXT_FORM_H
#define BZ_RULES_ARENA_TEXT_FORM_H
#include "base/lines.h"
#include "rules/arena.h"

enum { ARENA_MIN_SIZE_M = 160, BASE_MIN_SIZE_M = 16, BASE_MAX_SIZE_M = 200 };
enum { OBSTACLE_MIN_SIDE_M = 1, OBSTACLE_MAX_SIDE_M = 400 };
enum { OBSTACLE_MIN_HEIGHT_M = 3, OBSTACLE_MAX_HEIGHT_M = 100 };
enum { PATCH_MIN_SIDE_M = 1, PATCH_MAX_SIDE_M = ARENA_MAX_SIZE_M };
enum { TELEPORTER_MIN_WIDTH_M = 8, TELEPORTER_MAX_WIDTH_M = 60 };

extern const Format arena_format;
extern const char *const obstacle_kind_names[OBSTACLE_KINDS];
extern const char *const face_side_names[2];
// To earlier releases, a line behind this mark is a remark.
#define ARENA_ASIDE "#!"

// Numbers are kept in whole hundredths, so that what is written reads back the same.
enum { ARENA_UNIT = 100 };

static inline int arena_to_units(float value) {
    return (int)lround((double)value * ARENA_UNIT);
}

static inline float arena_from_units(int units) {
    return (float)((double)units / ARENA_UNIT);
}

// The nearest values that the written form can hold.
static inline float arena_round(float value) {
    return arena_from_units(arena_to_units(value));
}

static inline Vec2 arena_round_place(Vec2 at) {
    return (Vec2){arena_round(at.x), arena_round(at.y)};
}

static inline float arena_round_turn(float turn_deg) {
    const int full_turn = 360 * ARENA_UNIT;
    return arena_from_units((arena_to_units(turn_deg) % full_turn + full_turn) % full_turn);
}

// A name that is too long, or not of letters, digits, - and _, is no theme's: it gives the usual.
void arena_set_theme(Arena *arena, const char *name);

// Writes the one form that names the arena on the network: the same bytes on every machine, and
// again after reading them back. It leaves the theme out.
void arena_write(const Arena *arena, Buffer *out);
// The same with the theme, for files. A release that reads the one reads the other.
void arena_write_themed(const Arena *arena, Buffer *out);
// Adds the theme to what arena_write wrote.
void arena_write_theme(const Arena *arena, Buffer *out);
// What a file says of itself in its first remark. Empty if that is an aside, or arena_write's own.
void arena_read_remark(Bytes text, char *out, size_t capacity);
#endif
