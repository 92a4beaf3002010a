#include "rules/arena_text.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/arena_check.h"
#include "rules/ground.h"

#include <stdlib.h>

enum { FULL_TURN = 360 * ARENA_UNIT, MOST_WORDS = 8, MOST_COPIES = 4 };

// What one line said of a teleporter and its copies.
typedef struct {
    const char *name;
    int first, copies, line;
} Named;

typedef struct {
    Lines lines;
    Error *error;
    char *words[MOST_WORDS];
    int word_count;
    int copies; // of each thing, turned evenly about the centre
    // Where each thing was given; 0 if it was not.
    int size_line, base_size_line, theme_line, base_lines[FLAG_TEAMS];
    int obstacle_lines[ARENA_MAX_OBSTACLES], teleporter_lines[ARENA_MAX_TELEPORTERS];
    int link_lines[2 * ARENA_MAX_TELEPORTERS];
    Named named[ARENA_MAX_TELEPORTERS];
    int named_count;
    Arena arena;
} Parser;

#define REFUSE(parser, ...) FAIL_LINE(&(parser)->lines, (parser)->error, __VA_ARGS__)

static bool read_number(Parser *parser, int word, const char *what, float low, float high,
                        int *units) {
    const char *text = parser->words[word];
    float value = 0;
    if (!text_to_float(text, &value))
        return REFUSE(parser, tr("%s takes a number such as 12.5, not '%.40s'"), what, text);
    if (value < low || value > high)
        return REFUSE(parser, tr("%s must be from %g to %g, not %s"), what, (double)low,
                      (double)high, text);
    *units = arena_to_units(value);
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
        !read_number(parser, 1, "size", ARENA_MIN_SIZE_M, ARENA_MAX_SIZE_M, &size))
        return false;
    if (size % ARENA_UNIT != 0)
        return REFUSE(parser, tr("size takes whole metres, not %s"), parser->words[1]);
    char theme[ARENA_THEME_BYTES];
    memcpy(theme, parser->arena.theme, sizeof theme);
    arena_init(&parser->arena, arena_from_units(size));
    arena_set_theme(&parser->arena, theme);
    return true;
}

static bool read_base_size(Parser *parser) {
    int size = 0;
    if (!set_once(parser, "base-size", &parser->base_size_line) ||
        !read_number(parser, 1, "base-size", BASE_MIN_SIZE_M, BASE_MAX_SIZE_M, &size))
        return false;
    parser->arena.base_size_m = arena_from_units(size);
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
    parser->arena.bases[team] = (Vec2){arena_from_units(x), arena_from_units(y)};
    return true;
}

static bool read_symmetry(Parser *parser) {
    int64_t copies = 0;
    if (!text_to_int(parser->words[1], &copies) || (copies != 1 && copies != 2 && copies != 4))
        return REFUSE(parser, tr("symmetry is 1, 2 or 4, not '%.40s'"), parser->words[1]);
    parser->copies = (int)copies;
    return true;
}

static bool read_theme(Parser *parser) {
    if (!set_once(parser, "theme", &parser->theme_line))
        return false;
    arena_set_theme(&parser->arena, parser->words[1]);
    return true;
}

// Where a thing and its copies stand.
typedef struct {
    int count;
    Vec2 at[MOST_COPIES];
    float turn_deg[MOST_COPIES];
} Placing;

static bool read_placing(Parser *parser, int place_word, int turn_word, Placing *out) {
    int x = 0, y = 0, turn = 0;
    if (!read_place(parser, place_word, &x, &y) ||
        (parser->word_count > turn_word &&
         !read_number(parser, turn_word, "turn", -360, 360, &turn)))
        return false;
    out->count = x == 0 && y == 0 ? 1 : parser->copies;
    for (int copy = 0; copy < out->count; copy++) {
        out->at[copy] = (Vec2){arena_from_units(x), arena_from_units(y)};
        out->turn_deg[copy] = arena_from_units((turn + FULL_TURN) % FULL_TURN);
        for (int quarter = 0; quarter < 4 / out->count; quarter++) {
            const int east = x;
            x = -y;
            y = east;
            turn += FULL_TURN / 4;
        }
    }
    return true;
}

static bool read_metres(Parser *parser, int word, const char *what, float low_m, float high_m,
                        float *out_m) {
    int units = 0;
    const bool sound = read_number(parser, word, what, low_m, high_m, &units);
    *out_m = arena_from_units(units);
    return sound;
}

static bool read_obstacle(Parser *parser, ObstacleKind kind) {
    Obstacle it = {.kind = kind};
    Placing placing;
    if (parser->word_count != 6 && parser->word_count != 7)
        return REFUSE(parser, tr("expected '%s X Y LENGTH WIDTH HEIGHT [TURN]'"),
                      obstacle_kind_names[kind]);
    if (!read_placing(parser, 1, 6, &placing) ||
        !read_metres(parser, 3, "length", OBSTACLE_MIN_SIDE_M, OBSTACLE_MAX_SIDE_M, &it.length_m) ||
        !read_metres(parser, 4, "width", OBSTACLE_MIN_SIDE_M, OBSTACLE_MAX_SIDE_M, &it.width_m) ||
        !read_metres(parser, 5, "height", OBSTACLE_MIN_HEIGHT_M, OBSTACLE_MAX_HEIGHT_M,
                     &it.height_m))
        return false;
    for (int copy = 0; copy < placing.count; copy++) {
        it.at = placing.at[copy];
        it.turn_deg = placing.turn_deg[copy];
        if (!arena_add(&parser->arena, it))
            return REFUSE(parser, tr("an arena holds at most %d obstacles, copies included"),
                          ARENA_MAX_OBSTACLES);
        parser->obstacle_lines[parser->arena.obstacle_count - 1] = parser->lines.number;
    }
    return true;
}

static bool read_patch(Parser *parser, GroundKind kind) {
    Arena *arena = &parser->arena;
    Patch it = {.kind = kind};
    Placing placing;
    if (parser->word_count != 5 && parser->word_count != 6)
        return REFUSE(parser, tr("expected '%s %s'"), grounds[kind].name,
                      "X Y LENGTH WIDTH [TURN]");
    if (!read_placing(parser, 1, 5, &placing) ||
        !read_metres(parser, 3, "length", PATCH_MIN_SIDE_M, PATCH_MAX_SIDE_M, &it.length_m) ||
        !read_metres(parser, 4, "width", PATCH_MIN_SIDE_M, PATCH_MAX_SIDE_M, &it.width_m))
        return false;
    if (arena->patch_count + placing.count > ARENA_MAX_PATCHES)
        return REFUSE(parser, tr("an arena holds at most %d patches of ground, copies included"),
                      ARENA_MAX_PATCHES);
    for (int copy = 0; copy < placing.count; copy++) {
        it.at = placing.at[copy];
        it.turn_deg = placing.turn_deg[copy];
        arena->patches[arena->patch_count++] = it;
    }
    return true;
}

static const Named *find_named(const Parser *parser, const char *name) {
    for (int i = 0; i < parser->named_count; i++)
        if (text_same(name, parser->named[i].name))
            return &parser->named[i];
    return NULL;
}

static bool read_teleporter(Parser *parser) {
    Arena *arena = &parser->arena;
    const char *name = parser->words[1];
    const Named *namesake = find_named(parser, name);
    Teleporter it = {.leads_to = {FACE_NONE, FACE_NONE}};
    Placing placing;
    if (strpbrk(name, ".'") || text_to_float(name, &(float){0}))
        return REFUSE(parser, tr("a teleporter's name is a word such as 'north', not '%.40s'"),
                      name);
    if (namesake)
        return REFUSE(parser, tr("%s was already set on line %d"), name, namesake->line);
    if (!read_placing(parser, 2, 5, &placing) ||
        !read_metres(parser, 4, "width", TELEPORTER_MIN_WIDTH_M, TELEPORTER_MAX_WIDTH_M,
                     &it.width_m))
        return false;
    if (arena->teleporter_count + placing.count > ARENA_MAX_TELEPORTERS)
        return REFUSE(parser, tr("an arena holds at most %d teleporters, copies included"),
                      ARENA_MAX_TELEPORTERS);
    parser->named[parser->named_count++] =
        (Named){name, arena->teleporter_count, placing.count, parser->lines.number};
    for (int copy = 0; copy < placing.count; copy++) {
        it.at = placing.at[copy];
        it.turn_deg = placing.turn_deg[copy];
        parser->teleporter_lines[arena->teleporter_count] = parser->lines.number;
        arena->teleporters[arena->teleporter_count++] = it;
    }
    return true;
}

// One end of a link: NAME, a ' for each copy further round, and perhaps .front or .back.
enum { BOTH_SIDES = -1 };
typedef struct {
    const Named *named;
    int copy, side;
} End;

static bool read_end(Parser *parser, char *word, End *out) {
    char *marks = word + strcspn(word, ".'");
    *out = (End){.copy = (int)strspn(marks, "'"), .side = BOTH_SIDES};
    const char *rest = marks + out->copy;
    for (int side = 0; side < 2; side++)
        if (rest[0] == '.' && text_same(rest + 1, face_side_names[side]))
            out->side = side;
    if (rest[0] && out->side == BOTH_SIDES)
        return REFUSE(parser, tr("a face is NAME.front or NAME.back, not '%.40s'"), word);
    *marks = '\0';
    out->named = find_named(parser, word);
    if (!out->named)
        return REFUSE(parser, tr("no teleporter above this line is called '%.40s'"), word);
    return out->copy < out->named->copies ||
           REFUSE(parser, tr("symmetry made no such copy of '%.40s'"), word);
}

static int face_of(End end, int copy, int side) {
    return 2 * (end.named->first + (end.copy + copy) % end.named->copies) + side;
}

static bool lead(Parser *parser, int from, int to) {
    int *leads_to = &parser->arena.teleporters[from / 2].leads_to[from % 2];
    if (*leads_to != FACE_NONE && *leads_to != to)
        return REFUSE(parser, tr("one of these faces already leads elsewhere, by line %d"),
                      parser->link_lines[from]);
    *leads_to = to;
    parser->link_lines[from] = parser->lines.number;
    return true;
}

static bool join(Parser *parser, int a, int b) {
    return lead(parser, a, b) && lead(parser, b, a);
}

static bool read_link(Parser *parser) {
    End a, b;
    if (!read_end(parser, parser->words[1], &a) || !read_end(parser, parser->words[2], &b))
        return false;
    if ((a.side == BOTH_SIDES) != (b.side == BOTH_SIDES))
        return REFUSE(parser, tr("a link joins two teleporters, or leads from a face to a face"));
    const int copies = a.named->copies == b.named->copies ? a.named->copies : 1;
    bool sound = true;
    for (int copy = 0; copy < copies && sound; copy++)
        sound = a.side == BOTH_SIDES
                    ? join(parser, face_of(a, copy, 0), face_of(b, copy, 0)) &&
                          join(parser, face_of(a, copy, 1), face_of(b, copy, 1))
                    : lead(parser, face_of(a, copy, a.side), face_of(b, copy, b.side));
    return sound;
}

static const struct {
    const char *name, *values;
    int least_values, most_values;
    bool (*read)(Parser *parser);
} settings[] = {
    {"size", "METRES", 1, 1, read_size},
    {"base-size", "METRES", 1, 1, read_base_size},
    {"base", "red|blue X Y", 3, 3, read_base},
    {"symmetry", "1|2|4", 1, 1, read_symmetry},
    {"theme", "NAME", 1, 1, read_theme},
    {"teleporter", "NAME X Y WIDTH [TURN]", 4, 5, read_teleporter},
    {"link", "FROM TO", 2, 2, read_link},
};

static bool refuse_word(Parser *parser) {
    Buffer known = {0};
    for (int i = 0; i < COUNT(settings); i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", settings[i].name);
    for (int kind = 0; kind < OBSTACLE_KINDS; kind++)
        buffer_printf(&known, ", %s", obstacle_kind_names[kind]);
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        buffer_printf(&known, ", %s", grounds[kind].name);
    lines_error(&parser->lines, parser->error, tr("a line begins with one of %s; not '%.40s'"),
                buffer_text(&known), parser->words[0]);
    buffer_free(&known);
    return false;
}

static bool read_line(Parser *parser) {
    const char *word = parser->words[0];
    const int values = parser->word_count - 1;
    if (!parser->size_line && !text_same(word, "size") && !text_same(word, "theme"))
        return REFUSE(parser, tr("the field's size comes first, as in 'size 480', not '%.40s'"),
                      word);
    for (int i = 0; i < COUNT(settings); i++) {
        if (!text_same(word, settings[i].name))
            continue;
        if (values < settings[i].least_values || values > settings[i].most_values)
            return REFUSE(parser, tr("expected '%s %s'"), settings[i].name, settings[i].values);
        return settings[i].read(parser);
    }
    for (int kind = 0; kind < OBSTACLE_KINDS; kind++)
        if (text_same(word, obstacle_kind_names[kind]))
            return read_obstacle(parser, (ObstacleKind)kind);
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        if (text_same(word, grounds[kind].name))
            return read_patch(parser, (GroundKind)kind);
    return refuse_word(parser);
}

// Any other aside is a remark. A plain theme line overrules one.
static void read_aside(Parser *parser, char *line) {
    char *words[2];
    if (lines_split(line, words, COUNT(words)) == 2 && text_same(words[0], "theme") &&
        !parser->theme_line)
        arena_set_theme(&parser->arena, words[1]);
}

static bool next_line(Parser *parser) {
    for (char *line = NULL; (line = lines_next(&parser->lines));)
        if (text_begins(line, ARENA_ASIDE))
            read_aside(parser, line + strlen(ARENA_ASIDE));
        else if ((parser->word_count = lines_split(line, parser->words, MOST_WORDS)) > 0)
            return true;
    return false;
}

static int line_to_blame(const Parser *parser, const ArenaFault *fault) {
    if (fault->blame == BLAME_OBSTACLE)
        return parser->obstacle_lines[fault->index];
    if (fault->blame == BLAME_TELEPORTER)
        return parser->teleporter_lines[fault->index];
    if (fault->blame == BLAME_FIELD)
        return parser->size_line;
    // A base that was left in its usual place is not to blame; what was changed round it is.
    const int own = parser->base_lines[fault->index];
    const int other = parser->base_lines[team_opponent((Team)fault->index)];
    return own ? own : max_int(other, max_int(parser->base_size_line, parser->size_line));
}

static bool read_arena(Parser *parser, bool checked) {
    if (!lines_expect_version(&parser->lines, arena_format, parser->error))
        return false;
    while (next_line(parser))
        if (!read_line(parser))
            return false;
    if (!parser->size_line)
        return REFUSE(parser, tr("the field's size is missing, as in 'size 480'"));
    ArenaFault fault;
    if (!checked || arena_check(&parser->arena, &fault))
        return true;
    parser->lines.number = line_to_blame(parser, &fault);
    return REFUSE(parser, "%s", fault.cause.text);
}

static bool parse(Arena *arena, const char *name, Bytes text, bool checked, Error *error) {
    if (text.size > ARENA_MAX_FILE_BYTES)
        return FAIL(error, tr("%s: an arena is at most %d KiB"), name, ARENA_MAX_FILE_BYTES / 1024);
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    Parser *parser = allocate(1, sizeof *parser);
    parser->lines = lines;
    parser->error = error;
    parser->copies = 1;
    const bool sound = read_arena(parser, checked);
    if (sound)
        *arena = parser->arena;
    lines_close(&parser->lines);
    free(parser);
    return sound;
}

bool arena_parse(Arena *arena, const char *name, Bytes text, Error *error) {
    return parse(arena, name, text, true, error);
}

bool arena_parse_draft(Arena *arena, const char *name, Bytes text, Error *error) {
    return parse(arena, name, text, false, error);
}
