// base/text.h: UTF-8 that is safe to show. Clean text is valid, and holds no control character,
// line break or override of the writing direction.
#ifndef BZ_BASE_TEXT_H
#define BZ_BASE_TEXT_H
#include "base/util.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

// Copies as many whole characters as fit, with U+FFFD for each that is not clean and a blank for
// a tab. Returns false if some did not fit.
bool text_clean(char *out, size_t capacity, const char *raw, size_t size);
// snprintf that gives clean text.
void text_format(char *out, size_t capacity, const char *format, ...) PRINTF_LIKE(3, 4);
// In both, an argument may be `out` itself.
void text_format_list(char *out, size_t capacity, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

// Cuts clean text to so many characters as a reader counts them. Returns true if it was longer.
bool text_cut(char *text, int characters);
// Cuts off the blanks at its end.
void text_trim_end(char *text);
int text_characters(const char *text);
// How many cells of a terminal the text fills.
int text_columns(const char *text);

// Reads one code point and steps past it. Gives 0 at the end, and U+FFFD for a bad byte.
uint32_t text_next(const char **text);
// Adds one code point, if it is clean and fits.
bool text_append(char *text, size_t capacity, uint32_t code_point);

// Equal but for letter case, in any script.
bool text_same(const char *a, const char *b);
bool text_begins(const char *text, const char *start);
// A number that is the same for short texts that look alike, whatever their blanks, their unseen
// characters, their forms of a letter, or their Greek and Cyrillic twins of Latin ones.
uint32_t text_look(const char *text);
enum { TEXT_LOOKS_BLANK = 0 };
// Puts the ASCII letters in lower case, whatever the locale.
void text_lower_ascii(char *text);

// The whole text must be the number. A decimal comma reads as a point, except before exactly three
// digits, where it may as well mark thousands and is refused. The locale plays no part.
bool text_to_int(const char *text, int64_t *out);
bool text_to_float(const char *text, float *out);
#endif
