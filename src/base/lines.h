// base/lines.h: the one reader behind every text format, so that all of them take files as people
// save them: UTF-8 or UTF-16, with or without a BOM, Latin-1, any line ending, tabs, blank lines.
#ifndef BZ_BASE_LINES_H
#define BZ_BASE_LINES_H
#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    Buffer text;      // the whole file as UTF-8 with \n endings, until reading cuts it up
    const char *name; // the file's, for messages
    size_t next;
    int number; // of the line last read, from 1
} Lines;

// Fails, naming the file, on bytes that are not text. Close it after success only.
bool lines_open(Lines *lines, const char *name, Bytes bytes, Error *error);
void lines_close(Lines *lines);

// The next line that is not blank, trimmed, for the caller to cut up; NULL at the end.
char *lines_next(Lines *lines);

// Cuts off the first word, and steps past it and the blanks that follow.
const char *lines_cut_word(char **line);
// Cuts a line into words at blanks, up to a word that begins with #. Returns how many there are,
// of which the first `capacity` are stored.
int lines_split(char *line, char **words, int capacity);

// Like FAIL, behind "name:number: ".
void lines_error(const Lines *lines, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
#define FAIL_LINE(lines, error, ...) (lines_error((lines), (error), __VA_ARGS__), false)

// A file format of ours. Its first line gives the word and the version: "bz-arena 1".
typedef struct {
    const char *word;
    int version;      // the latest that this release reads
    const char *rule; // for tr(), with the word and the version: "an arena begins with '%s %d'"
} Format;

typedef enum { VERSION_KNOWN, VERSION_ABSENT, VERSION_GARBLED, VERSION_LATER } Version;

// Judges a line by its first word and the rest. Unless the version is known, the error says why.
Version format_read_version(Format format, const char *word, const char *rest, Error *error);
// Judges the next line, for a file of which nobody is told.
Version lines_read_version(Lines *lines, Format format);
// Reads the first line that is no remark, which must give a known version.
bool lines_expect_version(Lines *lines, Format format, Error *error);
void format_write_version(Format format, Buffer *out);
#endif
