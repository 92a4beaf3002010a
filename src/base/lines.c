#include "base/lines.h"

#include "base/language.h"
#include "base/text.h"

#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

// With `latin_1`, each byte that does not fit the encoding is taken as that. Only those bytes are,
// so a line from an old editor does not garble the others.
static bool convert(const char *encoding, bool latin_1, Bytes bytes, Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t left = bytes.size, room = 2 * bytes.size;
    char *from = (char *)bytes.data, *text = allocate(room, 1), *to = text;
    while (left > 0 && iconv(converter, &from, &left, &to, &room) == (size_t)-1 && latin_1) {
        to += utf8proc_encode_char((uint8_t)*from++, (uint8_t *)to);
        left -= 1;
        room -= 2;
    }
    buffer_add(out, text, (size_t)(to - text));
    iconv_close(converter);
    free(text);
    return left == 0;
}

// Every format begins with an ASCII letter or a BOM, so two bytes tell UTF-16 and its order.
static bool decode(Bytes bytes, Buffer *out) {
    Reader start = reader_of(bytes);
    const uint16_t first = reader_u16(&start);
    if (first == 0xfeff || (first > 0 && first < 0x100))
        return convert("UTF-16BE", false, bytes, out);
    if (first == 0xfffe || (first > 0 && first % 0x100 == 0))
        return convert("UTF-16LE", false, bytes, out);
    return convert("UTF-8", true, bytes, out);
}

// Takes out what editors add unasked: BOMs, carriage returns, no-break spaces and a last Ctrl-Z.
static void tidy(Buffer *text) {
    static const char *const swaps[][2] = {
        {"\xef\xbb\xbf", ""}, {"\r\n", "\n"}, {"\r", "\n"}, {"\xc2\xa0", " "}};
    char *to = text->data;
    for (const char *from = to; *from && strcmp(from, "\x1a") != 0;) {
        int swap = 0;
        while (swap < COUNT(swaps) && strncmp(from, swaps[swap][0], strlen(swaps[swap][0])) != 0)
            swap++;
        if (swap == COUNT(swaps)) {
            *to++ = *from++;
            continue;
        }
        from += strlen(swaps[swap][0]);
        if (*swaps[swap][1])
            *to++ = *swaps[swap][1];
    }
    *to = '\0';
    text->size = (size_t)(to - text->data);
}

bool lines_open(Lines *lines, const char *name, Bytes bytes, Error *error) {
    *lines = (Lines){.name = name};
    const bool is_text =
        decode(bytes, &lines->text) && strlen(buffer_text(&lines->text)) == lines->text.size;
    if (lines->text.data)
        tidy(&lines->text);
    if (is_text)
        return true;
    int number = 1;
    for (const char *at = buffer_text(&lines->text); *at; at++)
        number += *at == '\n';
    lines_close(lines);
    return FAIL(error, tr("%s:%d: this is not a text file"), name, number);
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

const char *lines_cut_word(char **line) {
    char *word = *line, *end = word + strcspn(word, " \t");
    *line = end + strspn(end, " \t");
    *end = '\0';
    return word;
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

Version format_read_version(Format format, const char *word, const char *rest, Error *error) {
    int64_t version = 0;
    const bool named = text_same(word, format.word);
    if (!named || !text_to_int(rest, &version) || version < 1) {
        error_format(error, tr(format.rule), format.word, format.version);
        return named ? VERSION_GARBLED : VERSION_ABSENT;
    }
    if (version <= format.version)
        return VERSION_KNOWN;
    error_format(error, tr("version %s needs a later bz"), rest);
    return VERSION_LATER;
}

Version lines_read_version(Lines *lines, Format format) {
    char *rest = lines_next(lines);
    const char *word = rest ? lines_cut_word(&rest) : "";
    return format_read_version(format, word, rest ? rest : "", &(Error){0});
}

bool lines_expect_version(Lines *lines, Format format, Error *error) {
    char *words[2];
    int count = 0;
    for (char *line = NULL; count == 0 && (line = lines_next(lines));)
        count = lines_split(line, words, COUNT(words));
    return format_read_version(format, count ? words[0] : "", count == 2 ? words[1] : "", error) ==
               VERSION_KNOWN ||
           FAIL_LINE(lines, error, count ? "%s" : tr("empty; %s"), error->text);
}

void format_write_version(Format format, Buffer *out) {
    buffer_printf(out, "%s %d\n", format.word, format.version);
}
