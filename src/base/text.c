#include "base/text.h"

#include "base/bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd };

static bool is_clean(uint32_t code_point) {
    if (code_point > 0x10ffff)
        return false;
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    case UTF8PROC_CATEGORY_CF: // Persian, Indic scripts and emoji need the two joiners.
        return code_point == 0x200c || code_point == 0x200d;
    default:
        return true;
    }
}

// Returns the number of bytes read, at least one.
static size_t decode(const char *raw, size_t size, uint32_t *code_point) {
    int32_t value = 0;
    const utf8proc_ssize_t used =
        utf8proc_iterate((const uint8_t *)raw, (utf8proc_ssize_t)size, &value);
    *code_point = used > 0 ? (uint32_t)value : REPLACEMENT;
    return used > 0 ? (size_t)used : 1;
}

static bool encode(char *out, size_t capacity, size_t *size, uint32_t code_point) {
    uint8_t bytes[4];
    const size_t width = (size_t)utf8proc_encode_char((int32_t)code_point, bytes);
    if (*size + width >= capacity)
        return false;
    memcpy(out + *size, bytes, width);
    *size += width;
    out[*size] = '\0';
    return true;
}

bool text_clean(char *out, size_t capacity, const char *raw, size_t size) {
    size_t written = 0;
    for (size_t at = 0; at < size;) {
        if (raw[at] >= ' ' && raw[at] <= '~' && written + 1 < capacity) {
            out[written++] = raw[at++];
            continue;
        }
        uint32_t code_point = 0;
        at += decode(raw + at, size - at, &code_point);
        if (!is_clean(code_point))
            code_point = code_point == '\t' ? ' ' : REPLACEMENT;
        if (!encode(out, capacity, &written, code_point)) {
            out[written] = '\0';
            return false;
        }
    }
    out[written] = '\0';
    return true;
}

void text_format_list(char *out, size_t capacity, const char *format, va_list arguments) {
    char raw[1024];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(out, capacity, raw, strlen(raw));
}

void text_format(char *out, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, capacity, format, arguments);
    va_end(arguments);
}

uint32_t text_next(const char **text) {
    uint32_t code_point = 0;
    if (**text)
        *text += decode(*text, strnlen(*text, 4), &code_point);
    return code_point;
}

bool text_append(char *text, size_t capacity, uint32_t code_point) {
    size_t size = strlen(text);
    return is_clean(code_point) && encode(text, capacity, &size, code_point);
}

// Steps past one character with its accents and joiners.
static const char *skip_character(const char *text) {
    int32_t state = 0;
    for (uint32_t last = text_next(&text); *text;) {
        const char *after = text;
        const uint32_t next = text_next(&after);
        if (utf8proc_grapheme_break_stateful((int32_t)last, (int32_t)next, &state))
            break;
        text = after;
        last = next;
    }
    return text;
}

bool text_cut(char *text, int characters) {
    const char *end = text;
    for (; characters > 0 && *end; characters--)
        end = skip_character(end);
    const bool longer = *end != '\0';
    text[end - text] = '\0';
    return longer;
}

void text_trim_end(char *text) {
    for (size_t size = strlen(text); size > 0 && text[size - 1] == ' ';)
        text[--size] = '\0';
}

int text_characters(const char *text) {
    int count = 0;
    for (; *text; count++)
        text = skip_character(text);
    return count;
}

int text_columns(const char *text) {
    int columns = 0;
    while (*text)
        columns += utf8proc_charwidth((int32_t)text_next(&text));
    return columns;
}

bool text_begins(const char *text, const char *start) {
    while (*start)
        if (utf8proc_tolower((int32_t)text_next(&text)) !=
            utf8proc_tolower((int32_t)text_next(&start)))
            return false;
    return true;
}

bool text_same(const char *a, const char *b) {
    return text_begins(a, b) && text_begins(b, a);
}

static uint32_t latin_twin(uint32_t code_point) {
    static const char twins[] = "аaеeоoрpсcуyхxіiјjѕsАAВBЕEКKМMНHОOРPСCТTХXІI"
                                "οoΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧX";
    for (const char *at = twins; *at && code_point > '~'; at++)
        if (text_next(&at) == code_point)
            return (uint32_t)*at;
    return code_point;
}

uint32_t text_look(const char *text) {
    enum { BRAILLE_BLANK = 0x2800 };
    uint8_t *plain = NULL;
    utf8proc_map((const uint8_t *)text, 0, &plain,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    uint32_t look = TEXT_LOOKS_BLANK;
    bool after_blank = false;
    for (const char *at = plain ? (const char *)plain : text; *at;) {
        const uint32_t code_point = latin_twin(text_next(&at));
        const bool blank = code_point == BRAILLE_BLANK ||
                           utf8proc_category((int32_t)code_point) == UTF8PROC_CATEGORY_ZS;
        uint8_t bytes[9];
        Writer step = {.data = bytes, .capacity = sizeof bytes};
        writer_uint(&step, look, 4);
        writer_uint(&step, look != TEXT_LOOKS_BLANK && after_blank, 1);
        writer_uint(&step, code_point, 4);
        look = blank ? look : bytes_hash((Bytes){bytes, step.size}) | 1;
        after_blank = blank;
    }
    free(plain);
    return look;
}

void text_lower_ascii(char *text) {
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
}

// Reads up to 18 digits, which cannot overflow, and returns how many there were.
static int read_digits(const char **text, int64_t *value) {
    int count = 0;
    for (*value = 0; count < 18 && **text >= '0' && **text <= '9'; count++)
        *value = *value * 10 + (*(*text)++ - '0');
    return count;
}

static int read_sign(const char **text) {
    const int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

bool text_to_int(const char *text, int64_t *out) {
    const int sign = read_sign(&text);
    int64_t value = 0;
    if (read_digits(&text, &value) == 0 || *text)
        return false;
    *out = sign * value;
    return true;
}

bool text_to_float(const char *text, float *out) {
    const int sign = read_sign(&text);
    int64_t whole = 0, fraction = 0;
    const int digits = read_digits(&text, &whole);
    const char mark = *text;
    text += mark == '.' || mark == ',';
    const int places = read_digits(&text, &fraction);
    if (*text || digits + places == 0 || (mark == ',' && places == 3 && whole != 0))
        return false;
    double unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    *out = (float)(sign * ((double)whole + (double)fraction / unit));
    return true;
}
