#include "rules/bzw/object.h"

#include "base/language.h"
#include "base/text.h"

enum { MOST_NUMBERS = 4, MOST_WORDS = MOST_NUMBERS + 1 };
#define MOST_VALUE 1e6f

typedef struct {
    const char *word;
    BzwRole role;
    BzwLoss loss;
    BzwShape shape;
    float size[3]; // unless it gives one
} Kind;

static const Kind kinds[] = {
    {"box", ROLE_THING, LOSS_NONE, SHAPE_BOX, {30, 30, 9.42f}},
    {"meshbox", ROLE_THING, LOSS_NONE, SHAPE_BOX, {30, 30, 9.42f}},
    {"pyramid", ROLE_THING, LOSS_NONE, SHAPE_PYRAMID, {8.2f, 8.2f, 10.25f}},
    {"meshpyr", ROLE_THING, LOSS_NONE, SHAPE_PYRAMID, {8.2f, 8.2f, 10.25f}},
    {"arc", ROLE_THING, LOSS_NONE, SHAPE_ARC, {10, 10, 10}},
    {"cone", ROLE_THING, LOSS_NONE, SHAPE_CONE, {10, 10, 10}},
    {"base", ROLE_THING, LOSS_NONE, SHAPE_BASE, {60, 60, 0}},
    {"teleporter", ROLE_THING, LOSS_NONE, SHAPE_TELEPORTER, {0.56f, 4.48f, 20.16f}},
    {"group", ROLE_GROUP, LOSS_NONE, .size = {1, 1, 1}},
    {"world", ROLE_WORLD, LOSS_NONE, .size = {400, 1, 1}},
    {"link", ROLE_LINK, .loss = LOSS_NONE},
    {"mesh", ROLE_SKIPPED, .loss = LOSS_MESH},
    {"sphere", ROLE_SKIPPED, .loss = LOSS_MESH},
    {"tetra", ROLE_SKIPPED, .loss = LOSS_MESH},
    {"weapon", ROLE_SKIPPED, .loss = LOSS_WEAPON},
    {"zone", ROLE_SKIPPED, .loss = LOSS_ZONE},
    {"options", ROLE_SKIPPED, .loss = LOSS_OTHER},
    {"waterlevel", ROLE_SKIPPED, .loss = LOSS_OTHER},
    {"physics", ROLE_SKIPPED, .loss = LOSS_OTHER},
    // What only says how others look is not missed.
    {"material", ROLE_SKIPPED, .loss = LOSS_NONE},
    {"dynamiccolor", ROLE_SKIPPED, .loss = LOSS_NONE},
    {"texturematrix", ROLE_SKIPPED, .loss = LOSS_NONE},
    {"transform", ROLE_SKIPPED, .loss = LOSS_NONE},
};
static const Kind unknown_kind = {"", ROLE_UNKNOWN, .loss = LOSS_OTHER};

// Properties that an arena has no use for.
static const char idle_words[] =
    " addtexture alphathresh ambient border bottom color diffuse divisions dyncol edge emission"
    " endside flagheight flatshading flipz freectfspawns groupalpha horizontal inside matref "
    "matswap"
    " noculling nolighting noradar noshadow nosorting notexalpha notexcolor notextures nowalls"
    " occluder oncap outside phydrv resetmat ricochet shininess shootthrough sides smoothbounce"
    " specular spheremap startside texmat texoffset texsize texture tint top x+ x- y+ y- z+ z- ";

static const BzwFrame unmoved = {.east = {1, 0}, .north = {0, 1}, .z_scale = 1};

typedef struct {
    BzwObject *object;
    Lines *lines;
    Error *error;
    char *words[MOST_WORDS];
    int word_count;
    // They count in this order, and before any shift, scale or spin, wherever they are written.
    BzwFrame size, rotation, position;
} Reading;

static Vec2 frame_stretch(BzwFrame frame, Vec2 v) {
    return vec_along(vec_scale(frame.east, v.x), frame.north, v.y);
}

BzwFrame bzw_frame_within(BzwFrame outer, BzwFrame inner) {
    return (BzwFrame){.east = frame_stretch(outer, inner.east),
                      .north = frame_stretch(outer, inner.north),
                      .origin = vec_add(outer.origin, frame_stretch(outer, inner.origin)),
                      .z_scale = outer.z_scale * inner.z_scale,
                      .z_shift = outer.z_shift + outer.z_scale * inner.z_shift};
}

static BzwFrame scaled(const float by[3]) {
    return (BzwFrame){.east = {by[0], 0}, .north = {0, by[1]}, .z_scale = by[2]};
}

static BzwFrame shifted(const float by[3]) {
    return (BzwFrame){unmoved.east, unmoved.north, {by[0], by[1]}, 1, by[2]};
}

static BzwFrame spun(float turn_deg) {
    const Vec2 east = vec_from_angle(RADIANS(fmodf(turn_deg, 360)));
    return (BzwFrame){.east = east, .north = vec_left(east), .z_scale = 1};
}

int bzw_next_words(Lines *lines, char **words, int capacity) {
    for (char *line = NULL; (line = lines_next(lines));) {
        line[strcspn(line, "#")] = '\0';
        text_lower_ascii(line);
        const int count = lines_split(line, words, capacity);
        if (count > 0)
            return count;
    }
    return 0;
}

// Modelling programs write exponents, and more decimals than text_to_float takes.
static bool to_number(const char *word, float *out) {
    enum { MOST_DECIMALS = 12 };
    const size_t size = strcspn(word, "e");
    char plain[64];
    if (size >= sizeof plain)
        return false;
    text_format(plain, sizeof plain, "%.*s", (int)size, word);
    char *point = strchr(plain, '.');
    if (point && strspn(point + 1, "0123456789") > MOST_DECIMALS)
        point[1 + MOST_DECIMALS] = '\0';
    int64_t exponent = 0;
    const bool sound =
        text_to_float(plain, out) && (!word[size] || text_to_int(word + size + 1, &exponent));
    if (sound)
        *out *= powf(10, clamp_float((float)exponent, -30, 30));
    return sound && fabsf(*out) <= MOST_VALUE;
}

static bool read_numbers(Reading *r, int count, float *out) {
    bool sound = r->word_count > count;
    for (int i = 0; i < count && sound; i++)
        sound = to_number(r->words[i + 1], &out[i]);
    return sound || FAIL_LINE(r->lines, r->error,
                              tr_count("%s takes %d number, of at most a million",
                                       "%s takes %d numbers, of at most a million", count),
                              r->words[0], count);
}

static void move(Reading *r, BzwFrame by) {
    r->object->frame = bzw_frame_within(by, r->object->frame);
}

static void lose_if(Reading *r, bool lost, BzwLoss loss) {
    if (lost)
        r->object->loss = loss;
}

typedef enum {
    POSITION,
    SIZE,
    ROTATION,
    SHIFT,
    SCALE,
    SPIN,
    SHEAR,
    SWEEP,
    RATIO,
    COLOUR,
    PASSABLE,
    TRANSFORM,
    NAME,
    FROM,
    TO
} Property;

static const struct {
    const char *word;
    Property property;
    int numbers;
} properties[] = {
    {"position", POSITION, 3},
    {"pos", POSITION, 3},
    {"size", SIZE, 3},
    {"rotation", ROTATION, 1},
    {"rot", ROTATION, 1},
    {"shift", SHIFT, 3},
    {"scale", SCALE, 3},
    {"spin", SPIN, 4},
    {"shear", SHEAR, 3},
    {"angle", SWEEP, 1},
    {"ratio", RATIO, 1},
    {"team", COLOUR, 1},
    {"drivethrough", PASSABLE, 0},
    {"passable", PASSABLE, 0},
    {"xform", TRANSFORM, 0},
    {"name", NAME, 0},
    {"from", FROM, 0},
    {"to", TO, 0},
};

static void set_property(Reading *r, Property property, const float v[MOST_NUMBERS]) {
    BzwObject *object = r->object;
    const char *text = r->word_count > 1 ? r->words[1] : "";
    switch (property) {
    case POSITION:
        r->position = shifted(v);
        break;
    case SIZE:
        r->size = scaled(v);
        break;
    case ROTATION:
        r->rotation = spun(v[0]);
        break;
    case SHIFT:
        move(r, shifted(v));
        break;
    case SCALE:
        move(r, scaled(v));
        break;
    case SPIN:
        lose_if(r, v[0] != 0 && (v[1] != 0 || v[2] != 0), LOSS_MESH);
        move(r, spun(v[3] < 0 ? -v[0] : v[0]));
        break;
    case SHEAR:
        lose_if(r, v[0] != 0 || v[1] != 0 || v[2] != 0, LOSS_MESH);
        break;
    case SWEEP:
        lose_if(r, fabsf(v[0]) < 360, LOSS_MESH);
        break;
    case RATIO:
        lose_if(r, v[0] < 1, LOSS_MESH);
        break;
    case COLOUR:
        object->colour = (int)v[0];
        break;
    case PASSABLE:
        lose_if(r, object->shape < SHAPE_BASE, LOSS_NO_OBSTACLE);
        break;
    case TRANSFORM:
        object->loss = LOSS_MESH;
        break;
    case NAME:
        object->name = text;
        break;
    case FROM:
        object->from = text;
        break;
    case TO:
        object->to = text;
        break;
    }
}

static bool is_idle(const char *word) {
    char spaced[32];
    text_format(spaced, sizeof spaced, " %s ", word);
    return strstr(idle_words, spaced);
}

static bool read_property(Reading *r, int *unknown_lines) {
    // Elsewhere, `color` is paint.
    const bool says_team = r->object->shape == SHAPE_BASE && strcmp(r->words[0], "color") == 0;
    for (int i = 0; i < COUNT(properties); i++) {
        if (strcmp(says_team ? "team" : r->words[0], properties[i].word) != 0)
            continue;
        const bool one_size = properties[i].property == SIZE && r->object->role == ROLE_WORLD;
        float values[MOST_NUMBERS] = {0};
        if (!read_numbers(r, one_size ? 1 : properties[i].numbers, values))
            return false;
        set_property(r, properties[i].property, values);
        return true;
    }
    *unknown_lines += !is_idle(r->words[0]);
    return true;
}

static const Kind *kind_of(const char *word) {
    for (int i = 0; i < COUNT(kinds); i++)
        if (strcmp(word, kinds[i].word) == 0)
            return &kinds[i];
    return &unknown_kind;
}

// Only a mesh's drawInfo has blocks of its own, each with an `end`.
static bool opens_block(const char *word, int depth) {
    return (depth == 0 && strcmp(word, "drawinfo") == 0) ||
           (depth == 1 && (strcmp(word, "lod") == 0 || strcmp(word, "radarlod") == 0)) ||
           (depth == 2 && strcmp(word, "matref") == 0);
}

bool bzw_object_read(BzwObject *out, Lines *lines, const char *word, const char *argument,
                     int *unknown_lines, Error *error) {
    const Kind *kind = kind_of(word);
    *out =
        (BzwObject){kind->role, kind->shape,          kind->loss, lines->number, .frame = unmoved,
                    .name = "", .argument = argument, .from = "", .to = ""};
    Reading r = {
        out, lines, error, .size = scaled(kind->size), .rotation = unmoved, .position = unmoved};
    for (int depth = 0; (r.word_count = bzw_next_words(lines, r.words, MOST_WORDS)) > 0;) {
        if (strcmp(r.words[0], "end") == 0) {
            if (depth-- > 0)
                continue;
            const BzwFrame placed =
                bzw_frame_within(r.position, bzw_frame_within(r.rotation, r.size));
            out->frame = bzw_frame_within(out->frame, placed);
            return true;
        }
        if (kind_of(r.words[0])->role < ROLE_SKIPPED)
            break;
        if (kind->role >= ROLE_SKIPPED)
            depth += opens_block(r.words[0], depth);
        else if (!read_property(&r, unknown_lines))
            return false;
    }
    lines->number = out->line;
    return kind->role == ROLE_UNKNOWN
               ? FAIL_LINE(lines, error, tr("'%.40s' is no object of a BZFlag map"), word)
               : FAIL_LINE(lines, error, tr("this %s has no 'end'"), word);
}
