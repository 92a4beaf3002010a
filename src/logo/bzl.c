#include "logo/bzl.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"

#define HEADING "# BZLOGO Version 1.1"

typedef enum {
    WORD_LEFT,
    WORD_RIGHT,
    WORD_BEGIN,
    WORD_SWAP,
    WORD_END_BEGIN,
    WORD_END,
    WORD_OTHER
} Word;

static const char *const words[WORD_OTHER] = {
    [WORD_LEFT] = "LEFTSIDE",  [WORD_RIGHT] = "RIGHTSIDE",       [WORD_BEGIN] = "BGNTMESH",
    [WORD_SWAP] = "SWAPTMESH", [WORD_END_BEGIN] = "ENDBGNTMESH", [WORD_END] = "RETENDTMESH",
};

typedef struct {
    Lines lines;
    Error *error;
    Logo logo;
    char *fields[2]; // of the line in hand
    int field_count;
    MeshStep step; // owed to the next point: a command may have none of its own
} Parser;

#define REFUSE(parser, ...) FAIL_LINE(&(parser)->lines, (parser)->error, __VA_ARGS__)

static bool next_line(Parser *p) {
    for (char *line = NULL; (line = lines_next(&p->lines));) {
        p->field_count = lines_split(line, p->fields, COUNT(p->fields));
        if (p->field_count > 0)
            return true;
    }
    return REFUSE(p, tr("the file ends before %s"), words[WORD_END]);
}

static Word word_in_hand(const Parser *p) {
    Word word = WORD_LEFT;
    while (word < WORD_OTHER && !text_same(p->fields[0], words[word]))
        word++;
    return word;
}

static bool next_word(Parser *p, Word *word) {
    if (!next_line(p))
        return false;
    *word = word_in_hand(p);
    if (p->field_count > 1 && *word < WORD_END)
        return REFUSE(p, tr("%s must stand alone on its line"), words[*word]);
    return true;
}

static bool read_heading(Parser *p) {
    char *line = lines_next(&p->lines), *fields[3];
    const bool headed = line && *line == '#' && lines_split(line + 1, fields, 3) >= 3 &&
                        text_same(fields[0], "BZLOGO");
    if (!headed)
        return REFUSE(p, tr("this is not a logo: it does not begin with '%s'"), HEADING);
    if (fields[2][0] != '1' || !strchr(".,", fields[2][1]))
        return REFUSE(p, tr("this logo is of version %.20s, and bz reads version 1"), fields[2]);
    return true;
}

static bool read_coordinate(Parser *p, const char *text, uint8_t *out) {
    int64_t value = 0;
    if (!text_to_int(text, &value) || value < 0 || value >= LOGO_GRID)
        return REFUSE(p, tr("'%.40s' is not a whole number from 0 to %d"), text, LOGO_GRID - 1);
    *out = (uint8_t)value;
    return true;
}

static bool read_point(Parser *p) {
    LogoPoint point = {.step = p->step};
    if (p->field_count != 2)
        return REFUSE(p, tr("a point is two numbers, x and y, with a blank between"));
    if (!read_coordinate(p, p->fields[0], &point.x) || !read_coordinate(p, p->fields[1], &point.y))
        return false;
    logo_add(&p->logo, point);
    p->step = MESH_GO_ON;
    return true;
}

// A count, and that many points.
static bool read_points(Parser *p) {
    int64_t count = 0;
    if (!next_line(p))
        return false;
    if (p->field_count != 1 || !text_to_int(p->fields[0], &count) || count < 0)
        return REFUSE(p, tr("expected a count of points: one whole number, 0 or more"));
    if (count > BZL_MAX_POINTS - p->logo.count)
        return REFUSE(p, tr("more than the limit of %d points"), BZL_MAX_POINTS);
    const int promised_on = p->lines.number;
    for (int i = 0; i < count; i++) {
        if (!next_line(p))
            return false;
        if (p->field_count == 1 && word_in_hand(p) != WORD_OTHER)
            return REFUSE(p, tr("line %d promises %d points, but only %d follow"), promised_on,
                          (int)count, i);
        if (!read_point(p))
            return false;
    }
    return true;
}

static bool read_logo(Parser *p) {
    Word word = WORD_OTHER;
    if (!read_heading(p) || !next_word(p, &word))
        return false;
    if (word == WORD_LEFT || word == WORD_RIGHT) {
        p->logo.side = word == WORD_LEFT ? LOGO_LEFT_SIDE : LOGO_RIGHT_SIDE;
        if (!next_word(p, &word))
            return false;
    }
    if (word != WORD_BEGIN)
        return REFUSE(p, tr("expected %s, not '%.40s'"), words[WORD_BEGIN], p->fields[0]);
    p->step = MESH_BEGIN;
    while (read_points(p) && next_word(p, &word)) {
        if (word == WORD_END)
            return true;
        if (word == WORD_END_BEGIN)
            p->step = MESH_BEGIN;
        else if (word != WORD_SWAP)
            return REFUSE(p, tr("expected %s, %s or %s after the counted points, not '%.40s'"),
                          words[WORD_SWAP], words[WORD_END_BEGIN], words[WORD_END], p->fields[0]);
        else if (p->step != MESH_BEGIN)
            p->step = p->step == MESH_SWAP ? MESH_GO_ON : MESH_SWAP;
    }
    return false;
}

static bool read_text(const char *name, Bytes bytes, Logo *out, Error *error) {
    Parser parser = {.error = error};
    if (!lines_open(&parser.lines, name, bytes, error))
        return false;
    const bool done = read_logo(&parser);
    lines_close(&parser.lines);
    if (done)
        *out = parser.logo;
    else
        logo_free(&parser.logo);
    return done;
}

bool bzl_read(const char *name, Bytes bytes, Logo *out, Error *error) {
    if (read_text(name, bytes, out, error))
        return true;
    // What follows the last command is ignored even if it is not text, such as a tape's padding.
    const uint8_t *nul = bytes.size > 0 ? memchr(bytes.data, 0, bytes.size) : NULL;
    return nul &&
           read_text(name, (Bytes){bytes.data, (size_t)(nul - bytes.data)}, out, &(Error){0});
}

void bzl_write(const Logo *logo, Buffer *out) {
    buffer_printf(out, HEADING "\n");
    if (logo->side != LOGO_BOTH_SIDES)
        buffer_printf(out, "%s\n", words[logo->side == LOGO_LEFT_SIDE ? WORD_LEFT : WORD_RIGHT]);
    if (logo->count == 0)
        buffer_printf(out, "%s\n0\n", words[WORD_BEGIN]);
    for (int i = 0; i < logo->count;) {
        int end = i + 1;
        while (end < logo->count && logo->points[end].step == MESH_GO_ON)
            end++;
        const Word later = logo->points[i].step == MESH_SWAP ? WORD_SWAP : WORD_END_BEGIN;
        buffer_printf(out, "%s\n%d\n", words[i == 0 ? WORD_BEGIN : later], end - i);
        for (; i < end; i++)
            buffer_printf(out, "%d %d\n", logo->points[i].x, logo->points[i].y);
    }
    buffer_printf(out, "%s\n", words[WORD_END]);
}
