#include "session/saved_solo.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"
#include "robot/robot.h"
#include "rules/arena_text.h"

#include <inttypes.h>
#include <stdlib.h>

static const Format file_format = {"bz-save", 1, TR_LATER("a saved game begins with '%s %d'")};
static const char *const pace_names[PACES] = {"classic", "brisk", "fast"};

enum { MOST = 1000000000, MOST_TANKS = 10000000, LONGEST_WAIT_S = 600, LONGEST_RANGE_M = 30000 };
enum { HIGHEST_M = 1000 };
// The file has whole numbers only: so many to a metre, a second, a radian, and a track's top speed.
enum { MILLI = 1000, MICRO = 1000000 };

// Each line is read or written, whichever way the codec faces, so the layout stands here once.
typedef struct {
    Buffer *out;
    Lines *in;
    char *line;  // what is left of the one being read; NULL at the end of the file
    bool failed; // the first fault sticks
} SaveCodec;

static void next_line(SaveCodec *c) {
    do
        c->line = lines_next(c->in);
    while (c->line && *c->line == '#');
}

static const char *read_word(SaveCodec *c) {
    c->failed = c->failed || !c->line;
    return c->failed ? "" : lines_cut_word(&c->line);
}

static const char *read_rest(SaveCodec *c) {
    if (c->failed)
        return "";
    const char *rest = c->line;
    c->line += strlen(rest);
    return rest;
}

// Ends one line, and begins the next.
static void code_line(SaveCodec *c, const char *word) {
    if (c->out) {
        buffer_printf(c->out, "\n%s", word);
        return;
    }
    c->failed = c->failed || (c->line && *c->line);
    if (!c->failed)
        next_line(c);
    c->failed = !text_same(read_word(c), word);
}

static int code_int(SaveCodec *c, int value, int min, int max) {
    int64_t read = clamp_int(value, min, max);
    if (c->out)
        buffer_printf(c->out, " %" PRId64, read);
    else if (!text_to_int(read_word(c), &read) || read < min || read > max)
        c->failed = true;
    return c->failed ? min : (int)read;
}

static int code_field(SaveCodec *c, const char *word, int value, int min, int max) {
    code_line(c, word);
    return code_int(c, value, min, max);
}

static void code_real(SaveCodec *c, float *value, int unit, int min, int max) {
    const int whole = (int)lround((double)*value * unit);
    *value = (float)((double)code_int(c, whole, min * unit, max * unit) / unit);
}

static uint64_t code_hex(SaveCodec *c, uint64_t value, int digits) {
    if (c->out) {
        buffer_printf(c->out, " %0*" PRIx64, digits, value);
        return value;
    }
    const char *word = read_word(c);
    c->failed = strlen(word) != (size_t)digits || word[strspn(word, "0123456789abcdefABCDEF")];
    return strtoull(word, NULL, 16);
}

static unsigned code_name(SaveCodec *c, unsigned value, const char *const names[], unsigned count) {
    if (c->out) {
        buffer_printf(c->out, " %s", names[value]);
        return value;
    }
    const char *word = read_word(c);
    for (unsigned i = 0; i < count; i++)
        if (text_same(word, names[i]))
            return i;
    c->failed = true;
    return 0;
}

// It takes the rest of the line.
static void code_text(SaveCodec *c, char *text, size_t capacity) {
    if (!c->out)
        text_format(text, capacity, "%s", read_rest(c));
    else if (*text)
        buffer_printf(c->out, " %s", text);
}

static void code_point(SaveCodec *c, Vec2 *at) {
    code_real(c, &at->x, MILLI, -ARENA_MAX_SIZE_M, ARENA_MAX_SIZE_M);
    code_real(c, &at->y, MILLI, -ARENA_MAX_SIZE_M, ARENA_MAX_SIZE_M);
}

static void code_pose(SaveCodec *c, Pose *pose) {
    code_point(c, &pose->at);
    code_real(c, &pose->heading_rad, MICRO, -7, 7);
}

// Whether a line goes on with what only jumps and pick-ups need.
static bool code_goes_on(const SaveCodec *c, bool needed) {
    return c->out ? needed : !c->failed && c->line && *c->line;
}

static void code_aloft(SaveCodec *c, PickupKind *pickup, float *z_m, float *rate) {
    *pickup = (PickupKind)code_int(c, (int)*pickup, PICKUP_NONE, PICKUP_KINDS - 1);
    code_real(c, z_m, MILLI, 0, HIGHEST_M);
    code_real(c, rate, MILLI, -HIGHEST_M, HIGHEST_M);
}

static void code_options(SaveCodec *c, SoloOptions *options) {
    SoloChoice *choice = &options->choice;
    choice->level = code_field(c, "start", choice->level, 1, ROBOT_MAX_LEVEL);
    choice->kids = code_field(c, "kids", choice->kids, 0, 1);
    code_line(c, "pace");
    choice->pace = code_name(c, choice->pace, pace_names, PACES);
    options->practice = code_field(c, "practice", options->practice, 0, 1);
    options->autopilot = code_field(c, "autopilot", options->autopilot, 0, 1);
    options->handicap = code_field(c, "handicap", options->handicap, 0, TANK_MAX_HANDICAP);
}

static void code_tank(SaveCodec *c, SavedTank *saved) {
    Standing *standing = &saved->standing;
    code_line(c, "tank");
    standing->tank.kind = code_name(c, standing->tank.kind, tank_kind_names, TANK_KINDS);
    standing->alive = code_int(c, standing->alive, 0, 1);
    code_pose(c, &standing->tank.pose);
    code_real(c, &standing->tank.left, MILLI, -1, 1);
    code_real(c, &standing->tank.right, MILLI, -1, 1);
    saved->logo = (uint32_t)code_hex(c, saved->logo, 8);
    if (code_goes_on(c, standing->tank.pickup || standing->tank.z_m > 0)) {
        code_aloft(c, &standing->tank.pickup, &standing->tank.z_m, &standing->tank.climb_mps);
        code_real(c, &standing->pickup_left_s, MILLI, 0, LONGEST_WAIT_S);
    }
    standing->score = code_field(c, "score", standing->score, -MOST, MOST);
    standing->kills = code_int(c, standing->kills, 0, MOST);
    standing->deaths = code_int(c, standing->deaths, 0, MOST);
    code_line(c, "waits");
    code_real(c, &standing->reload_left_s, MILLI, 0, LONGEST_WAIT_S);
    code_real(c, &standing->reload_whole_s, MILLI, 0, LONGEST_WAIT_S);
    code_real(c, &standing->spawn_wait_s, MILLI, 0, LONGEST_WAIT_S);
    code_line(c, "mines");
    for (Mine *mine = standing->mines; mine < standing->mines + MINE_KINDS; mine++) {
        mine->laid = code_int(c, mine->laid, 0, 1);
        code_point(c, &mine->at);
    }
}

static void code_missile(SaveCodec *c, SavedMissile *saved, int seat_count) {
    Missile *missile = &saved->missile;
    saved->seat = code_field(c, "missile", saved->seat, 0, seat_count - 1);
    missile->tank = code_name(c, missile->tank, tank_kind_names, TANK_KINDS);
    missile->guided = code_int(c, missile->guided, 0, 1);
    saved->steered = code_int(c, saved->steered, 0, missile->guided);
    code_pose(c, &missile->pose);
    code_point(c, &missile->origin);
    code_real(c, &missile->left_m, MILLI, 0, LONGEST_RANGE_M);
    missile->bounces = code_int(c, missile->bounces, 0, MOST);
    if (code_goes_on(c, missile->pickup || missile->z_m > 0 || missile->slope != 0))
        code_aloft(c, &missile->pickup, &missile->z_m, &missile->slope);
}

static void code_progress(SaveCodec *c, SavedSolo *save) {
    code_line(c, "game");
    save->id = code_hex(c, save->id, 16);
    c->failed = c->failed || !save->id;
    code_line(c, "random");
    save->seed = (uint32_t)code_hex(c, save->seed, 8);
    save->random.state = code_hex(c, save->random.state, 16);
    code_line(c, "name");
    code_text(c, save->name, sizeof save->name);
    code_options(c, &save->options);
    save->level = code_field(c, "level", save->level, 1, ROBOT_MAX_LEVEL);
    save->kills_to_go = code_field(c, "kills-to-go", save->kills_to_go, 1, MOST);
    save->tanks = code_field(c, "lives", save->tanks, 0, MOST_TANKS);
    save->extra_tanks = code_field(c, "extra-lives", save->extra_tanks, 0, MOST_TANKS);
    save->seat_count = code_field(c, "tanks", save->seat_count, 1, SOLO_MAX_SEATS);
}

static void code_play(SaveCodec *c, SavedSolo *save) {
    code_progress(c, save);
    for (int i = 0; i < save->seat_count; i++)
        code_tank(c, &save->seats[i]);
    save->missile_count = code_field(c, "missiles", save->missile_count, 0, SOLO_MAX_MISSILES);
    for (int i = 0; i < save->missile_count; i++)
        code_missile(c, &save->missiles[i], save->seat_count);
}

// An arena or a rule set: its title, and then its own file, line by line behind a bar.
static void code_part(SaveCodec *c, const char *word, GamePart *part, bool *home_made,
                      Buffer *file) {
    const char *text = buffer_text(file);
    int lines = 0;
    for (const char *at = text; *at; at++)
        lines += *at == '\n';
    lines = code_field(c, word, lines, 0, SAVED_SOLO_MAX_BYTES);
    *home_made = code_int(c, *home_made, 0, 1);
    code_text(c, part->title, sizeof part->title);
    if (c->out) {
        for (int size = 0; lines > 0; lines--, text += size + 1) {
            size = (int)strcspn(text, "\n");
            buffer_printf(c->out, "\n| %.*s", size, text);
        }
        return;
    }
    for (; lines > 0 && !c->failed; lines--) {
        code_line(c, "|");
        buffer_printf(file, "%s\n", read_rest(c));
    }
}

typedef struct {
    Buffer arena, rules;
} Parts;

static void code_save(SaveCodec *c, SavedSolo *save, Parts *parts) {
    Game *game = &save->game;
    code_play(c, save);
    code_part(c, "arena", &game->spec.arena, &game->home_made_arena, &parts->arena);
    code_part(c, "rules", &game->spec.rules, &game->home_made_rules, &parts->rules);
}

static void parts_free(Parts *parts) {
    buffer_free(&parts->arena);
    buffer_free(&parts->rules);
}

// Of the words before the line `check`, so that blanks, remarks and letter case make no difference.
static uint32_t checksum(Bytes text) {
    Lines lines;
    Buffer words = {0};
    if (!lines_open(&lines, "", text, &(Error){0}))
        return 0;
    for (char *line = NULL; (line = lines_next(&lines)) && !text_begins(line, "check");)
        for (const bool remark = *line == '#'; *line && !remark;)
            buffer_printf(&words, "%s ", lines_cut_word(&line));
    if (words.data)
        text_lower_ascii(words.data);
    const uint32_t sum = bytes_hash(buffer_bytes(&words));
    buffer_free(&words);
    lines_close(&lines);
    return sum;
}

static bool read_lines(SavedSolo *save, Parts *parts, Lines *lines, uint32_t sum, Error *error) {
    if (!lines_expect_version(lines, file_format, error))
        return false;
    SaveCodec codec = {.in = lines};
    code_save(&codec, save, parts);
    code_line(&codec, "check");
    const uint64_t check = code_hex(&codec, 0, 8);
    if (!codec.failed && !*codec.line)
        next_line(&codec);
    if (codec.failed && !codec.line)
        return FAIL(error, tr("%s: the saved game is cut short"), lines->name);
    if (codec.line)
        return FAIL_LINE(lines, error, "%s", tr("the saved game is damaged"));
    return check == sum || FAIL(error, "%s: %s", lines->name, tr("the saved game is damaged"));
}

static bool read_text(SavedSolo *save, Parts *parts, const char *name, Bytes text, Error *error) {
    Lines lines;
    memset(save, 0, sizeof *save);
    if (!lines_open(&lines, name, text, error))
        return false;
    const bool sound = read_lines(save, parts, &lines, checksum(text), error);
    lines_close(&lines);
    return sound;
}

static bool build_game(Game *game, const Parts *parts, Error *error) {
    if (!arena_parse(&game->arena, "arena", buffer_bytes(&parts->arena), error) ||
        !rules_parse(&game->rules, NULL, "rules", buffer_bytes(&parts->rules), error))
        return false;
    game->spec.arena.hash = game_part_hash(game, PART_ARENA);
    game->spec.rules.hash = game_part_hash(game, PART_RULES);
    return true;
}

bool saved_solo_parse(SavedSolo *save, const char *name, Bytes text, Error *error) {
    Parts parts = {0};
    const bool sound =
        read_text(save, &parts, name, text, error) &&
        (build_game(&save->game, &parts, error) || FAIL(error, "%s: %s", name, error->text));
    parts_free(&parts);
    return sound;
}

static SavedGame summary_of(const SavedSolo *save) {
    return (SavedGame){.id = save->id,
                       .kids = save->options.choice.kids,
                       .practice = save->options.practice,
                       .pace = save->options.choice.pace,
                       .level = save->level,
                       .tanks = save->tanks,
                       .score = save->seats[0].standing.score};
}

bool saved_solo_glance(SavedGame *out, const char *name, Bytes text, Error *error) {
    SavedSolo *save = allocate(1, sizeof *save);
    Parts parts = {0};
    const bool sound = read_text(save, &parts, name, text, error);
    *out = summary_of(save);
    parts_free(&parts);
    free(save);
    return sound;
}

bool saved_solo_peek(SavedGame *out, Bytes text) {
    enum { HEAD_BYTES = 400 };
    Lines lines;
    text.size = text.size < HEAD_BYTES ? text.size : HEAD_BYTES;
    if (!lines_open(&lines, "", text, &(Error){0}))
        return false;
    SavedSolo *save = allocate(1, sizeof *save);
    SaveCodec codec = {.in = &lines};
    codec.failed = !lines_expect_version(&lines, file_format, &(Error){0});
    code_progress(&codec, save);
    code_tank(&codec, &save->seats[0]);
    *out = summary_of(save);
    free(save);
    lines_close(&lines);
    return !codec.failed;
}

void saved_solo_seal(Buffer *text) {
    buffer_printf(text, "\ncheck %08" PRIx32 "\n", checksum(buffer_bytes(text)));
}

void saved_solo_write(const SavedSolo *save, Buffer *out) {
    SavedSolo *copy = allocate(1, sizeof *copy);
    *copy = *save;
    Parts parts = {0};
    game_store_part(&save->game, PART_ARENA, &parts.arena);
    game_store_part(&save->game, PART_RULES, &parts.rules);
    format_write_version(file_format, out);
    buffer_printf(out, "# bz -resume goes on with this game.");
    code_save(&(SaveCodec){.out = out}, copy, &parts);
    saved_solo_seal(out);
    parts_free(&parts);
    free(copy);
}
