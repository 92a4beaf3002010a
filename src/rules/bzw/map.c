#include "rules/bzw/map.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/bzw/object.h"

#include <stdlib.h>

enum { MOST_DEFINITIONS = 1024, WORLD = -1 };
#define USUAL_HALF_SIZE 400.0f
#define FAR_OFF 1e7f // only groups within groups get so far

// Its members lie side by side.
typedef struct {
    const char *name;
    int first, end, line;
} Definition;

typedef struct {
    BzwMap *map;
    Lines *lines;
    Error *error;
    bool has_objects;
    int defining; // or WORLD
    int definition_count, object_count, placed_count, shape_counts[SHAPE_TELEPORTER + 1];
    Definition definitions[MOST_DEFINITIONS];
    BzwObject objects[BZW_MAX_OBJECTS];
    bool defined[BZW_MAX_OBJECTS]; // it is placed only through a group
} Parser;

#define REFUSE(parser, ...) FAIL_LINE((parser)->lines, (parser)->error, __VA_ARGS__)

static bool refuse_excess(Parser *parser) {
    return REFUSE(
        parser,
        tr("a map has at most %d objects, %d links and %d definitions, in groups at most %d deep"),
        BZW_MAX_OBJECTS, BZW_MAX_LINKS, MOST_DEFINITIONS, BZW_MAX_DEPTH);
}

static bool add_link(Parser *parser, const BzwObject *object) {
    if (parser->map->link_count == BZW_MAX_LINKS)
        return refuse_excess(parser);
    BzwLink *link = &parser->map->links[parser->map->link_count++];
    text_format(link->from, sizeof link->from, "%s", object->from);
    text_format(link->to, sizeof link->to, "%s", object->to);
    return true;
}

static bool read_object(Parser *parser, const char *word, const char *argument) {
    BzwObject object;
    if (!bzw_object_read(&object, parser->lines, word, argument, &parser->map->losses[LOSS_OTHER],
                         parser->error))
        return false;
    parser->has_objects |= object.role != ROLE_UNKNOWN;
    if (object.role == ROLE_LINK)
        return add_link(parser, &object);
    if (object.role == ROLE_WORLD) {
        parser->map->half_size = vec_length(object.frame.east);
        return true;
    }
    if (parser->object_count == BZW_MAX_OBJECTS)
        return refuse_excess(parser);
    parser->defined[parser->object_count] = parser->defining != WORLD;
    parser->objects[parser->object_count++] = object;
    return true;
}

static bool refuse_open_definition(Parser *parser) {
    parser->lines->number = parser->definitions[parser->defining].line;
    return REFUSE(parser, tr("this define has no 'enddef'"));
}

static bool begin_definition(Parser *parser, const char *name) {
    if (parser->defining != WORLD)
        return refuse_open_definition(parser);
    if (parser->definition_count == MOST_DEFINITIONS)
        return refuse_excess(parser);
    parser->defining = parser->definition_count++;
    parser->definitions[parser->defining] =
        (Definition){name, .first = parser->object_count, .line = parser->lines->number};
    return true;
}

static bool read_line(Parser *parser, const char *word, const char *argument) {
    if (strcmp(word, "define") == 0)
        return begin_definition(parser, argument);
    if (strcmp(word, "enddef") == 0) {
        if (parser->defining != WORLD)
            parser->definitions[parser->defining].end = parser->object_count;
        parser->defining = WORLD;
        return true;
    }
    if (strcmp(word, "include") == 0) { // a map must not be able to open other files
        parser->map->losses[LOSS_OTHER]++;
        return true;
    }
    return strcmp(word, "end") == 0 || read_object(parser, word, argument);
}

static bool is_near(BzwFrame frame) {
    return vec_length(frame.east) + vec_length(frame.north) + vec_length(frame.origin) +
               fabsf(frame.z_scale) + fabsf(frame.z_shift) <
           FAR_OFF;
}

// A teleporter is known by its own name behind those of its groups, or else by its number.
static void add_thing(Parser *parser, const BzwObject *object, const char *prefix) {
    const BzwFrame frame = object->frame;
    BzwThing *thing = &parser->map->things[parser->map->thing_count++];
    *thing = (BzwThing){.shape = object->shape,
                        .at = frame.origin,
                        .half = {vec_length(frame.east), vec_length(frame.north)},
                        .turn_deg = vec_angle(frame.east) / RADIANS(1),
                        .bottom = frame.z_shift,
                        .top = frame.z_shift + fabsf(frame.z_scale),
                        .colour = object->colour,
                        .number = parser->shape_counts[object->shape]++};
    const char *name = object->argument[0] ? object->argument : object->name;
    if (name[0])
        text_format(thing->name, sizeof thing->name, "%s%.*s", prefix, BZW_NAME_BYTES, name);
    else
        text_format(thing->name, sizeof thing->name, "%s/t%d", prefix, thing->number);
}

static const Definition *find_definition(const Parser *parser, const char *name) {
    for (int i = 0; i < parser->definition_count; i++)
        if (strcmp(parser->definitions[i].name, name) == 0)
            return &parser->definitions[i];
    return NULL;
}

static bool place(Parser *parser, const BzwObject *object, const char *prefix, int depth) {
    parser->lines->number = object->line;
    if (++parser->placed_count > BZW_MAX_OBJECTS || depth > BZW_MAX_DEPTH)
        return refuse_excess(parser);
    if (object->role != ROLE_GROUP) {
        const BzwLoss loss = is_near(object->frame) ? object->loss : LOSS_NO_OBSTACLE;
        if (loss != LOSS_NONE)
            parser->map->losses[loss]++;
        else if (object->role == ROLE_THING)
            add_thing(parser, object, prefix);
        return true;
    }
    const Definition *definition = find_definition(parser, object->argument);
    if (!definition)
        return REFUSE(parser, tr("no define is called '%.40s'"), object->argument);
    char longer[BZW_NAME_BYTES];
    text_format(longer, sizeof longer, "%s%.*s:", prefix, BZW_NAME_BYTES,
                object->name[0] ? object->name : definition->name);
    for (int i = definition->first; i < definition->end; i++) {
        BzwObject member = parser->objects[i];
        member.frame = bzw_frame_within(object->frame, member.frame);
        member.colour = object->colour ? object->colour : member.colour;
        member.loss = object->loss != LOSS_NONE ? object->loss : member.loss;
        if (!place(parser, &member, longer, depth + 1))
            return false;
    }
    return true;
}

static bool read_map(Parser *parser) {
    char *words[2];
    for (int count = 0; (count = bzw_next_words(parser->lines, words, COUNT(words))) > 0;)
        if (!read_line(parser, words[0], count > 1 ? words[1] : ""))
            return false;
    if (parser->defining != WORLD)
        return refuse_open_definition(parser);
    if (!parser->has_objects)
        return REFUSE(parser, tr("there is no object of a BZFlag map in this file"));
    for (int i = 0; i < parser->object_count; i++)
        if (!parser->defined[i] && !place(parser, &parser->objects[i], "", 0))
            return false;
    return true;
}

bool bzw_map_read(BzwMap *map, Lines *lines, Error *error) {
    Parser *parser = allocate(1, sizeof *parser);
    parser->map = map;
    parser->lines = lines;
    parser->error = error;
    parser->defining = WORLD;
    map->half_size = USUAL_HALF_SIZE;
    const bool sound = read_map(parser);
    free(parser);
    return sound;
}
