#include "base/lines.h"

#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

typedef enum { UTF8, UTF16_BIG, UTF16_LITTLE } Encoding;
enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, END_OF_FILE = 0x1a };

static Encoding encoding_of(Bytes bytes) {
    if (bytes.size < 2)
        return UTF8;
    const uint8_t first = bytes.data[0], second = bytes.data[1];
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0))
        return UTF16_BIG;
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0))
        return UTF16_LITTLE;
    return UTF8;
}

static int32_t read_unit(Reader *r, Encoding encoding) {
    const int32_t unit = reader_u16(r);
    return encoding == UTF16_BIG ? unit : (unit & 0xff) << 8 | unit >> 8;
}

// Gives 0 for what cannot be text.
static int32_t read_code_point(Reader *r, Encoding encoding) {
    if (encoding == UTF8) {
        int32_t value = 0;
        const utf8proc_ssize_t used = utf8proc_iterate(r->next, (utf8proc_ssize_t)r->left, &value);
        if (used <= 0)
            return reader_u8(r); // Latin-1
        reader_bytes(r, (size_t)used);
        return value;
    }
    const int32_t high = read_unit(r, encoding);
    if (high < 0xd800 || high > 0xdfff)
        return high;
    const int32_t low = read_unit(r, encoding);
    const bool paired = high < 0xdc00 && low >= 0xdc00 && low <= 0xdfff;
    return paired ? 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00) : 0;
}

bool lines_open(Lines *lines, const char *name, Bytes bytes, Error *error) {
    *lines = (Lines){.name = name};
    const Encoding encoding = encoding_of(bytes);
    int32_t last = 0;
    int number = 1;
    for (Reader r = reader_of(bytes); r.left > 0;) {
        const int32_t read = read_code_point(&r, encoding);
        if (read == 0) {
            lines_close(lines);
            return FAIL(error, "%s:%d: this is not a text file", name, number);
        }
        const bool ignored = read == BYTE_ORDER_MARK || (read == '\n' && last == '\r') ||
                             (read == END_OF_FILE && r.left == 0);
        last = read;
        if (ignored)
            continue;
        const int32_t kept = read == '\r' ? '\n' : read == NO_BREAK_SPACE ? ' ' : read;
        uint8_t encoded[4];
        buffer_add(&lines->text, encoded, (size_t)utf8proc_encode_char(kept, encoded));
        number += kept == '\n';
    }
    return true;
}

void lines_close(Lines *lines) {
    buffer_free(&lines->text);
}

char *lines_next(Lines *lines) {
    while (lines->next < lines->text.size) {
        char *line = lines->text.data + lines->next;
        size_t size = strcspn(line, "\n");
        lines->next += size + 1;
        lines->number++;
        while (size > 0 && (line[size - 1] == ' ' || line[size - 1] == '\t'))
            size--;
        line[size] = '\0';
        if (size > 0)
            return line + strspn(line, " \t");
    }
    return NULL;
}

int lines_split(char *line, char **words, int capacity) {
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, " \t", &rest); word && *word != '#';
         word = strtok_r(NULL, " \t", &rest), count++)
        if (count < capacity)
            words[count] = word;
    return count;
}

void lines_error(const Lines *lines, Error *error, const char *format, ...) {
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_format(error, "%s:%d: %s", lines->name, max_int(lines->number, 1), cause);
}
