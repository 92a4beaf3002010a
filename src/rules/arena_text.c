#include "rules/arena_text.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"
#include "rules/arena_check.h"

#include <stdlib.h>

// Numbers are kept in whole hundredths, so that what is written reads back the same.
static const Format file_format = {"bz-arena", 1, TR_LATER("an arena begins with '%s %d'")};

enum { UNIT = 100, FULL_TURN = 360 * UNIT, MOST_WORDS = 8 };
enum { LEAST_FIELD_M = 160, LEAST_BASE_M = 16, MOST_BASE_M = 200, MOST_SIDE_M = 400 };

static const char *const kind_names[OBSTACLE_KINDS] = {"block", "wall", "pyramid", "tower",
                                                       "crystal"};

typedef struct {
    Lines lines;
    Error *error;
    char *words[MOST_WORDS];
    int word_count;
    int copies; // of each obstacle, turned evenly about the centre
    // Where each thing was given; 0 if it was not.
    int size_line, base_size_line, base_lines[FLAG_TEAMS], obstacle_lines[ARENA_MAX_OBSTACLES];
    Arena arena;
} Parser;

#define REFUSE(parser, ...) FAIL_LINE(&(parser)->lines, (parser)->error, __VA_ARGS__)

static int to_units(float value) {
    return (int)lround((double)value * UNIT);
}

static float from_units(int units) {
    return (float)((double)units / UNIT);
}

static bool read_number(Parser *parser, int word, const char *what, float low, float high,
                        int *units) {
    const char *text = parser->words[word];
    float value = 0;
    if (!text_to_float(text, &value))
        return REFUSE(parser, tr("%s takes a number such as 12.5, not '%.40s'"), what, text);
    if (value < low || value > high)
        return REFUSE(parser, tr("%s must be from %g to %g, not %s"), what, (double)low,
                      (double)high, text);
    *units = to_units(value);
    return true;
}

static bool read_coordinate(Parser *parser, int word, const char *axis, int *units) {
    const float edge_m = parser->arena.size_m / 2;
    float value = 0;
    if (text_to_float(parser->words[word], &value) && fabsf(value) > edge_m)
        return REFUSE(parser, tr("%s, to be on the field, must be from %g to %g, not %s"), axis,
                      (double)-edge_m, (double)edge_m, parser->words[word]);
    return read_number(parser, word, axis, -edge_m, edge_m, units);
}

static bool read_place(Parser *parser, int word, int *x, int *y) {
    return read_coordinate(parser, word, "x", x) && read_coordinate(parser, word + 1, "y", y);
}

static bool set_once(Parser *parser, const char *what, int *line) {
    if (*line)
        return REFUSE(parser, tr("%s was already set on line %d"), what, *line);
    *line = parser->lines.number;
    return true;
}

static bool read_size(Parser *parser) {
    int size = 0;
    if (!set_once(parser, "size", &parser->size_line) ||
        !read_number(parser, 1, "size", LEAST_FIELD_M, ARENA_MAX_SIZE_M, &size))
        return false;
    if (size % UNIT != 0)
        return REFUSE(parser, tr("size takes whole metres, not %s"), parser->words[1]);
    arena_init(&parser->arena, from_units(size));
    return true;
}

static bool read_base_size(Parser *parser) {
    int size = 0;
    if (!set_once(parser, "base-size", &parser->base_size_line) ||
        !read_number(parser, 1, "base-size", LEAST_BASE_M, MOST_BASE_M, &size))
        return false;
    parser->arena.base_size_m = from_units(size);
    return true;
}

static bool read_base(Parser *parser) {
    const Team team = text_same(parser->words[1], team_names[TEAM_RED]) ? TEAM_RED : TEAM_BLUE;
    int x = 0, y = 0;
    if (!text_same(parser->words[1], team_names[team]))
        return REFUSE(parser, tr("a base is red or blue, not '%.40s'"), parser->words[1]);
    if (!set_once(parser, team == TEAM_RED ? "base red" : "base blue", &parser->base_lines[team]) ||
        !read_place(parser, 2, &x, &y))
        return false;
    parser->arena.bases[team] = (Vec2){from_units(x), from_units(y)};
    return true;
}

static bool read_symmetry(Parser *parser) {
    int64_t copies = 0;
    if (!text_to_int(parser->words[1], &copies) || (copies != 1 && copies != 2 && copies != 4))
        return REFUSE(parser, tr("symmetry is 1, 2 or 4, not '%.40s'"), parser->words[1]);
    parser->copies = (int)copies;
    return true;
}

static bool read_obstacle(Parser *parser, ObstacleKind kind) {
    int x = 0, y = 0, length = 0, width = 0, height = 0, turn = 0;
    if (!read_place(parser, 1, &x, &y) ||
        !read_number(parser, 3, "length", 1, MOST_SIDE_M, &length) ||
        !read_number(parser, 4, "width", 1, MOST_SIDE_M, &width) ||
        !read_number(parser, 5, "height", 3, 100, &height) ||
        (parser->word_count > 6 && !read_number(parser, 6, "turn", -360, 360, &turn)))
        return false;
    const int copies = x == 0 && y == 0 ? 1 : parser->copies;
    for (int copy = 0; copy < copies; copy++) {
        const Obstacle obstacle = {.kind = kind,
                                   .at = {from_units(x), from_units(y)},
                                   .length_m = from_units(length),
                                   .width_m = from_units(width),
                                   .height_m = from_units(height),
                                   .turn_deg = from_units((turn + FULL_TURN) % FULL_TURN)};
        if (!arena_add(&parser->arena, obstacle))
            return REFUSE(parser, tr("an arena holds at most %d obstacles, copies included"),
                          ARENA_MAX_OBSTACLES);
        parser->obstacle_lines[parser->arena.obstacle_count - 1] = parser->lines.number;
        for (int quarter = 0; quarter < 4 / copies; quarter++) {
            const int east = x;
            x = -y;
            y = east;
            turn += FULL_TURN / 4;
        }
    }
    return true;
}

static const struct {
    const char *name, *values;
    int value_count;
    bool (*read)(Parser *parser);
} settings[] = {
    {"size", "METRES", 1, read_size},
    {"base-size", "METRES", 1, read_base_size},
    {"base", "red|blue X Y", 3, read_base},
    {"symmetry", "1|2|4", 1, read_symmetry},
};

static bool read_line(Parser *parser) {
    const char *word = parser->words[0];
    const int values = parser->word_count - 1;
    if (!parser->size_line && !text_same(word, "size"))
        return REFUSE(parser, tr("the field's size comes first, as in 'size 480', not '%.40s'"),
                      word);
    for (int i = 0; i < COUNT(settings); i++) {
        if (!text_same(word, settings[i].name))
            continue;
        if (values != settings[i].value_count)
            return REFUSE(parser, tr("expected '%s %s'"), settings[i].name, settings[i].values);
        return settings[i].read(parser);
    }
    for (int kind = 0; kind < OBSTACLE_KINDS; kind++) {
        if (!text_same(word, kind_names[kind]))
            continue;
        if (values != 5 && values != 6)
            return REFUSE(parser, tr("expected '%s X Y LENGTH WIDTH HEIGHT [TURN]'"),
                          kind_names[kind]);
        return read_obstacle(parser, (ObstacleKind)kind);
    }
    return REFUSE(parser,
                  tr("a line begins with size, base-size, base, symmetry, block, wall, pyramid, "
                     "tower or crystal, not '%.40s'"),
                  word);
}

static bool next_line(Parser *parser) {
    for (char *line = NULL; (line = lines_next(&parser->lines));)
        if ((parser->word_count = lines_split(line, parser->words, MOST_WORDS)) > 0)
            return true;
    return false;
}

static int line_to_blame(const Parser *parser, const ArenaFault *fault) {
    if (fault->blame == BLAME_OBSTACLE)
        return parser->obstacle_lines[fault->index];
    if (fault->blame == BLAME_FIELD)
        return parser->size_line;
    // A base that was left in its usual place is not to blame; what was changed round it is.
    const int own = parser->base_lines[fault->index];
    const int other = parser->base_lines[team_opponent((Team)fault->index)];
    return own ? own : max_int(other, max_int(parser->base_size_line, parser->size_line));
}

static bool read_arena(Parser *parser) {
    if (!lines_expect_version(&parser->lines, file_format, parser->error))
        return false;
    while (next_line(parser))
        if (!read_line(parser))
            return false;
    if (!parser->size_line)
        return REFUSE(parser, tr("the field's size is missing, as in 'size 480'"));
    ArenaFault fault;
    if (arena_check(&parser->arena, &fault))
        return true;
    parser->lines.number = line_to_blame(parser, &fault);
    return REFUSE(parser, "%s", fault.cause.text);
}

bool arena_parse(Arena *arena, const char *name, Bytes text, Error *error) {
    if (text.size > ARENA_MAX_FILE_BYTES)
        return FAIL(error, tr("%s: an arena is at most %d KiB"), name, ARENA_MAX_FILE_BYTES / 1024);
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    Parser *parser = allocate(1, sizeof *parser);
    parser->lines = lines;
    parser->error = error;
    parser->copies = 1;
    const bool sound = read_arena(parser);
    if (sound)
        *arena = parser->arena;
    lines_close(&parser->lines);
    free(parser);
    return sound;
}

static void write_line(Buffer *out, const char *start, const float *values, int count) {
    buffer_printf(out, "%s", start);
    for (int i = 0; i < count; i++) {
        const int units = to_units(values[i]);
        buffer_printf(out, " %s%d", units < 0 ? "-" : "", abs(units) / UNIT);
        if (units % UNIT != 0)
            buffer_printf(out, ".%02d", abs(units) % UNIT);
    }
    buffer_printf(out, "\n");
}

void arena_write(const Arena *arena, Buffer *out) {
    format_write_version(file_format, out);
    write_line(out, "size", &arena->size_m, 1);
    write_line(out, "base-size", &arena->base_size_m, 1);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        buffer_printf(out, "base ");
        write_line(out, team_names[team], (float[]){arena->bases[team].x, arena->bases[team].y}, 2);
    }
    buffer_printf(out, "# kind x y length width height turn\n");
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *it = &arena->obstacles[i];
        const float values[] = {it->at.x,    it->at.y,     it->length_m,
                                it->width_m, it->height_m, it->turn_deg};
        write_line(out, kind_names[it->kind], values, COUNT(values));
    }
}
