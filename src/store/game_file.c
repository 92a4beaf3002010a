#include "store/game_file.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "os/files.h"
#include "os/folder.h"
#include "rules/arena_seed.h"
#include "rules/arena_text.h"
#include "store/fetched_parts.h"

#include <stdlib.h>

typedef struct {
    const char *folder, *suffix;
    size_t limit;
    const char *unknown, *different, *lacking; // sentences for tr()
} PartShelf;

static const PartShelf arenas = {
    "data/arenas",
    ".arena",
    ARENA_MAX_FILE_BYTES,
    TR_LATER("no arena and no file is called '%s'; built in are %s"),
    TR_LATER("that game uses the arena '%s', and yours is not the same. Get the file from a "
             "player, and start bz with -arena FILE"),
    TR_LATER("that game uses the arena '%s', which you do not have. Get the file from a player, "
             "and start bz with -arena FILE")};
static const PartShelf rule_sets = {
    "data/rules",
    ".rules",
    RULES_MAX_FILE_BYTES,
    TR_LATER("no rule set and no file is called '%s'; built in are %s"),
    TR_LATER("that game uses the rule set '%s', and yours is not the same. Get the file from a "
             "player, and start bz with -rules FILE"),
    TR_LATER("that game uses the rule set '%s', which you do not have. Get the file from a player, "
             "and start bz with -rules FILE")};

static Path built_in_path(const PartShelf *kind, const char *name) {
    Path lower = path_format("%s", name);
    text_lower_ascii(lower.text);
    return path_shipped(path_format("%s/%s%s", kind->folder, lower.text, kind->suffix).text);
}

static bool is_built_in(const PartShelf *kind, const char *name) {
    // The usual one counts even when it is missing, so that the message names the missing file.
    return !strpbrk(name, "/.") &&
           (text_same(name, GAME_DEFAULT_ARENA) || file_exists(built_in_path(kind, name).text));
}

bool game_arena_is_built_in(const char *name) {
    return is_built_in(&arenas, name);
}

Path game_home_arenas(void) {
    return path_state("arenas");
}

// A bare name is a built-in part's, or else a file's, or else a home-made arena's.
static Path find_part(const PartShelf *kind, const char *name) {
    if (is_built_in(kind, name))
        return built_in_path(kind, name);
    const Path home = path_format("%s/%s%s", game_home_arenas().text, name, kind->suffix);
    const bool at_home =
        kind == &arenas && !strchr(name, '/') && !file_exists(name) && file_is_regular(home.text);
    return at_home ? home : path_format("%s", name);
}

static bool refuse_unknown(const PartShelf *kind, const char *name, Error *error) {
    Buffer names = {0};
    FileNames files;
    folder_list(path_shipped(kind->folder).text, kind->suffix, &files);
    for (int i = 0; i < files.count; i++)
        buffer_printf(&names, "%s%.*s", i ? ", " : "", file_name_stem_size(files.each[i]),
                      files.each[i]);
    error_format(error, tr(kind->unknown), name, buffer_text(&names));
    file_names_free(&files);
    buffer_free(&names);
    return false;
}

static bool read_part(const PartShelf *kind, const char *name, Path *path, Buffer *text,
                      Error *error) {
    *path = find_part(kind, name);
    if (!strpbrk(path->text, "/.") && !file_exists(name))
        return refuse_unknown(kind, name, error);
    return file_read(path->text, kind->limit, text, error);
}

static GamePart name_part(const Game *game, PartKind kind, const char *name) {
    GamePart part = {.hash = game_part_hash(game, kind)};
    text_format(part.title, sizeof part.title, "%s", file_name_of(name));
    return part;
}

static bool read_bzflag_map(Game *game, const char *path, Error *error) {
    Buffer text = {0};
    const bool sound = file_read(path, BZW_MAX_FILE_BYTES, &text, error) &&
                       bzw_parse(&game->arena, game->arena_note, path, buffer_bytes(&text), error);
    buffer_free(&text);
    return sound;
}

static bool make_arena(Game *game, const char *name, Error *error) {
    Arena *arena = &game->arena;
    game->arena_note[0] = '\0';
    if (file_name_ends_in(name, ".bzw"))
        return read_bzflag_map(game, name, error);
    if (text_begins(name, "seed:")) {
        int64_t seed = 0;
        if (!text_to_int(name + strlen("seed:"), &seed) || seed < 0 || seed > UINT32_MAX)
            return FAIL(error, tr("-arena %s: the seed must be from 0 to %u"), name, UINT32_MAX);
        arena_from_seed(arena, (uint32_t)seed);
        return true;
    }
    Path path;
    Buffer text = {0};
    const bool sound = read_part(&arenas, name, &path, &text, error) &&
                       arena_parse(arena, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return sound;
}

bool game_load_arena(Game *game, const char *name, Error *error) {
    if (!make_arena(game, name, error))
        return false;
    game->spec.arena = name_part(game, PART_ARENA, name);
    game->home_made_arena = !is_built_in(&arenas, name) && !text_begins(name, "seed:");
    return true;
}

static bool read_rules(Rules *rules, const Rules *base, const char *name, Error *error) {
    Path path;
    Buffer text = {0};
    const bool sound = read_part(&rule_sets, name, &path, &text, error) &&
                       rules_parse(rules, base, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return sound;
}

bool game_load_rules(Game *game, const char *name, Error *error) {
    Rules classic;
    if (!read_rules(&classic, NULL, GAME_DEFAULT_RULES, error) ||
        !read_rules(&game->rules, &classic, name, error))
        return false;
    game->spec.rules = name_part(game, PART_RULES, name);
    game->home_made_rules = !is_built_in(&rule_sets, name);
    return true;
}

// No shell has seen the name, and a pipe would hold the game up.
bool game_load_part(Game *game, PartKind kind, const char *name, Error *error) {
    const char *home = getenv("HOME");
    const Path kept = path_format("%s/%s", fetched_parts_folder().text, name);
    const bool fetched = !strchr(name, '/') && !file_exists(name) && file_is_regular(kept.text);
    const Path path = fetched                               ? kept
                      : home && strncmp(name, "~/", 2) == 0 ? path_format("%s%s", home, name + 1)
                                                            : path_format("%s", name);
    if (!is_built_in(kind == PART_ARENA ? &arenas : &rule_sets, name) && file_exists(path.text) &&
        !file_is_regular(path.text))
        return FAIL(error, tr("%s is not a plain file"), name);
    if (!(kind == PART_ARENA ? game_load_arena : game_load_rules)(game, path.text, error))
        return false;
    if (fetched)
        fetched_parts_title(name,
                            (kind == PART_ARENA ? &game->spec.arena : &game->spec.rules)->title);
    return true;
}

// A title comes from a stranger, so it may name nothing outside the working directory, and what
// is wrong with a file of that name is not repeated.
static bool adopt_part(Game *game, GamePart *held, const GamePart *wanted, const PartShelf *kind,
                       Error *error) {
    const char *title = wanted->title;
    const bool is_arena = kind == &arenas;
    if (!title[0] || held->hash == wanted->hash)
        return true;
    const bool there = !strchr(title, '/') && (is_built_in(kind, title) || file_is_regular(title) ||
                                               (is_arena && text_begins(title, "seed:")));
    if (there && (is_arena ? game_load_arena : game_load_rules)(game, title, error) &&
        held->hash == wanted->hash)
        return true;
    return FAIL(error, tr(there ? kind->different : kind->lacking), title);
}

bool game_adopt(Game *game, const GameSpec *spec, Error *error) {
    GameSpec *mine = &game->spec;
    if (!adopt_part(game, &mine->arena, &spec->arena, &arenas, error) ||
        !adopt_part(game, &mine->rules, &spec->rules, &rule_sets, error))
        return false;
    const GamePart arena = mine->arena, rules = mine->rules;
    *mine = *spec;
    mine->arena = arena;
    mine->rules = rules;
    return true;
}

bool game_from_recording(Game *game, const RecordingHeader *opening, Error *error) {
    if (opening->arena.size == 0)
        return game_adopt(game, &opening->spec, error);
    game->spec = opening->spec;
    return arena_parse(&game->arena, tr("its arena"), buffer_bytes(&opening->arena), error) &&
           rules_parse(&game->rules, &game->rules, tr("its rules"), buffer_bytes(&opening->rules),
                       error);
}
