#include "store/sketch_file.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "os/keep.h"
#include "rules/arena_text.h"
#include "store/game_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define SUFFIX ".arena"

enum { MOST_NAME_BYTES = GAME_TITLE_BYTES - sizeof SUFFIX };

static Path stem_of(const char *path) {
    return path_format("%.*s", file_name_stem_size(path), file_name_of(path));
}

Path sketch_file_name(const SketchFile *file) {
    return stem_of(file->path.text);
}

static Path at_home(const char *name) {
    return path_format("%s/%s" SUFFIX, game_home_arenas().text, name);
}

static Path from_root(const char *path) {
    Path folder;
    return *path == '/' || !getcwd(folder.text, sizeof folder.text)
               ? path_format("%s", path)
               : path_format("%s/%s", folder.text, path);
}

// The first of NAME, NAME-2 and so on that is nobody's.
static Path free_at_home(const char *like) {
    char stem[MOST_NAME_BYTES - 3];
    text_format(stem, sizeof stem, "%s", like + strspn(like, "-"));
    for (char *at = stem; (at = strpbrk(at, " .:"));)
        *at = '-';
    Path name = path_format("%s", *stem ? stem : "arena");
    for (int number = 2; game_arena_is_built_in(name.text) || file_exists(at_home(name.text).text);
         number++)
        name = path_format("%s-%d", *stem ? stem : "arena", number);
    return at_home(name.text);
}

static bool check_name(const char *name, Error *error) {
    if (!*name || *name == '-' || strpbrk(name, "/.:"))
        return FAIL(error, tr("An arena's name is a word, with no / . or : in it."));
    return strlen(name) <= MOST_NAME_BYTES ||
           FAIL(error, tr("An arena's name has at most %d bytes."), (int)MOST_NAME_BYTES);
}

static bool is_only_a_start(const char *name) {
    return game_arena_is_built_in(name) || text_begins(name, "seed:") ||
           file_name_ends_in(name, ".bzw");
}

static bool start_from(SketchFile *file, const char *name, Sketch *sketch, Error *news,
                       Error *error) {
    Game *game = allocate(1, sizeof *game);
    const bool loaded = game_load_arena(game, name, error);
    if (loaded) {
        sketch_from_arena(sketch, &game->arena);
        *file = (SketchFile){free_at_home(stem_of(name).text), .unnamed = true};
        error_format(news, tr("This is a copy of %s, and is saved as %s. %s"), file_name_of(name),
                     sketch_file_name(file).text, game->arena_note);
    }
    free(game);
    return loaded;
}

static bool read_plain_file(const char *path, Buffer *text, Error *error) {
    return file_is_regular(path) ? file_read(path, ARENA_MAX_FILE_BYTES, text, error)
                                 : FAIL(error, tr("%s is not a plain file"), path);
}

static uint32_t hash_of(const Sketch *sketch) {
    Buffer text = {0};
    sketch_write(sketch, &text);
    const uint32_t hash = bytes_hash(buffer_bytes(&text));
    buffer_free(&text);
    return hash;
}

static bool read_sketch(SketchFile *file, const char *path, Sketch *sketch, Error *news,
                        Error *error) {
    Buffer text = {0};
    const bool read = read_plain_file(path, &text, error) &&
                      sketch_parse(sketch, path, buffer_bytes(&text), error);
    file->own_hash = read ? hash_of(sketch) : 0;
    if (read && bytes_hash(buffer_bytes(&text)) != file->own_hash)
        error_format(news, tr("The editor did not write this file. Saving lays it out anew, and "
                              "keeps the original, with its remarks, beside it."));
    buffer_free(&text);
    return read;
}

bool sketch_file_open(SketchFile *file, const char *name, Sketch *sketch, Error *news,
                      Error *error) {
    news->text[0] = '\0';
    sketch_init(sketch);
    if (!name) {
        *file = (SketchFile){free_at_home("my-arena"), .unnamed = true};
        return true;
    }
    if (is_only_a_start(name))
        return start_from(file, name, sketch, news, error);
    const bool bare = !strpbrk(name, "/.") && !file_is_regular(name);
    if (bare && !file_exists(at_home(name).text) && !check_name(name, error))
        return false;
    const Path path = bare ? at_home(name) : path_format("%s", name);
    if (!*file_name_of(path.text))
        return FAIL(error, tr("%s is not a plain file"), name);
    *file = (SketchFile){from_root(path.text), .exists = file_exists(path.text)};
    return !file->exists || read_sketch(file, path.text, sketch, news, error);
}

// Leaves `copy` empty if there was no need for one.
static bool keep_strange_text(const SketchFile *file, Bytes next, Path *copy, Error *error) {
    const char *path = file->path.text;
    if (!file_exists(path))
        return true;
    if (access(path, W_OK) != 0)
        return FAIL(error, "%s: %s", path, tr_errno(errno));
    Buffer held = {0};
    bool safe = read_plain_file(path, &held, error);
    const uint32_t hash = bytes_hash(buffer_bytes(&held));
    if (safe && hash != file->own_hash && hash != bytes_hash(next))
        safe = keep_copy(path, buffer_bytes(&held), copy, error);
    buffer_free(&held);
    return safe;
}

bool sketch_file_is_at_home(const SketchFile *file) {
    return strcmp(at_home(sketch_file_name(file).text).text, file->path.text) == 0;
}

static void tell_saved(const SketchFile *file, const Path *copy, Error *news) {
    const Path name = sketch_file_name(file);
    const bool by_name = sketch_file_is_at_home(file);
    Buffer argument = {0};
    buffer_add_shell(&argument, by_name ? name.text : file->path.text);
    if (*copy->text)
        error_format(news, tr("Saved. The file held other work, which is kept as %s"), copy->text);
    else if (by_name)
        error_format(news, tr("Saved. Choose it when you start a game, or run: bz -arena %s"),
                     buffer_text(&argument));
    else
        error_format(news, tr("Saved. To play it, run: bz -arena %s"), buffer_text(&argument));
    buffer_free(&argument);
}

bool sketch_file_save(SketchFile *file, const Sketch *sketch, Error *news) {
    Buffer text = {0};
    Path copy = {""};
    sketch_write(sketch, &text);
    const FileLock lock = file_lock(path_behind_link(file->path.text).text);
    if (file->unnamed && file_exists(file->path.text))
        file->path = free_at_home(sketch_file_name(file).text);
    const bool saved = keep_strange_text(file, buffer_bytes(&text), &copy, news) &&
                       file_save(file->path.text, buffer_bytes(&text), news);
    if (saved) {
        *file =
            (SketchFile){file->path, .exists = true, .own_hash = bytes_hash(buffer_bytes(&text))};
        tell_saved(file, &copy, news);
    } else {
        error_format(news, tr("Not saved: %s"), news->text);
    }
    file_unlock(lock);
    buffer_free(&text);
    return saved;
}

bool sketch_file_rename(SketchFile *file, const char *name, Error *error) {
    if (strcmp(name, sketch_file_name(file).text) == 0)
        return true;
    Path word = path_format("%s", name + strspn(name, " "));
    for (size_t i = strlen(word.text); i-- > 0;)
        if (word.text[i] == ' ')
            word.text[i] = word.text[i + 1] ? '-' : '\0';
    if (!check_name(word.text, error))
        return false;
    const int folder_size = (int)(file_name_of(file->path.text) - file->path.text);
    const Path path = path_format("%.*s%s" SUFFIX, folder_size, file->path.text, word.text);
    if (game_arena_is_built_in(word.text) || file_exists(path.text))
        return FAIL(error, tr("There is an arena called %s already."), word.text);
    *file = (SketchFile){.path = path};
    return true;
}
