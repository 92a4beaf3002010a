#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): FNM_CASEFOLD
#include "store/save_folder.h"

#include "base/language.h"
#include "os/folder.h"
#include "os/keep.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Games with nothing at stake pile up, and must not crowd the others out of the list.
enum { MOST_READ = 1000, MOST_SLIGHT_SHOWN = 3 };

typedef struct {
    char name[NAME_MAX + 1];
    struct timespec date;
} Entry;

// The latest first.
typedef struct {
    int count;
    Entry *each;
} Entries;

static Path path_of_name(const char *name) {
    return path_state(path_format("saves/%s", name).text);
}

static Path path_of_game(uint64_t id) {
    return path_of_name(path_format("%016" PRIx64 ".save", id).text);
}

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->date.tv_sec != b->date.tv_sec)
        return a->date.tv_sec < b->date.tv_sec ? 1 : -1;
    if (a->date.tv_nsec != b->date.tv_nsec)
        return a->date.tv_nsec < b->date.tv_nsec ? 1 : -1;
    return strcmp(a->name, b->name);
}

static Entries read_entries(void) {
    Entries entries = {0};
    DIR *folder = opendir(path_of_name("").text);
    if (!folder)
        return entries;
    struct stat status;
    for (const struct dirent *found = NULL; (found = readdir(folder));) {
        if (fnmatch("*.save", found->d_name, FNM_CASEFOLD) != 0 ||
            fstatat(dirfd(folder), found->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;
        entries.each = reallocate(entries.each, (size_t)++entries.count, sizeof(Entry));
        Entry *entry = &entries.each[entries.count - 1];
        entry->date = status.st_mtim;
        snprintf(entry->name, sizeof entry->name, "%s", found->d_name);
    }
    closedir(folder);
    if (entries.each)
        qsort(entries.each, (size_t)entries.count, sizeof(Entry), compare_entries);
    entries.count = min_int(entries.count, MOST_READ);
    return entries;
}

static bool glance(const Path *path, SavedGame *out, Error *error) {
    Buffer text = {0};
    const bool sound = file_read(path->text, SAVED_SOLO_MAX_BYTES, &text, error) &&
                       saved_solo_glance(out, path->text, buffer_bytes(&text), error);
    buffer_free(&text);
    return sound;
}

static bool peek(const Path *path, SavedGame *out) {
    Buffer text = {0};
    const bool told = file_read(path->text, SAVED_SOLO_MAX_BYTES, &text, &(Error){0}) &&
                      saved_solo_peek(out, buffer_bytes(&text));
    buffer_free(&text);
    return told;
}

static bool holds_game(const Path *path, uint64_t id) {
    SavedGame game;
    if (peek(path, &game) && game.id != id)
        return false;
    return glance(path, &game, &(Error){0}) && game.id == id;
}

// The latest file of this game or, for 0, of all.
static bool find(uint64_t id, Path *path) {
    Entries entries = read_entries();
    bool found = false;
    for (int i = 0; i < entries.count && !found; i++) {
        *path = path_of_name(entries.each[i].name);
        found = !id || holds_game(path, id);
    }
    free(entries.each);
    return found;
}

// A game in play has this mark on the folder.
static uint32_t mark_of(uint64_t id) {
    return (uint32_t)(id >> 34);
}

static bool is_in_play(uint64_t id) {
    return folder_is_marked(path_of_name("").text, mark_of(id));
}

void save_folder_release(SaveFolder *folder) {
    if (folder->locked)
        close(folder->descriptor);
    *folder = (SaveFolder){0};
}

static void hold(void *context, uint64_t id) {
    SaveFolder *folder = context;
    if (folder->locked && folder->held == id)
        return;
    save_folder_release(folder);
    const int descriptor = id ? folder_open(path_of_name("").text) : -1;
    *folder = (SaveFolder){id, descriptor >= 0, descriptor};
    folder_mark(descriptor, mark_of(id));
}

static bool is_listed(const SavedGames *games, uint64_t id) {
    for (int i = 0; i < games->count; i++)
        if (games->games[i].id == id)
            return true;
    return false;
}

static bool is_slight(const SavedGame *game) {
    return game->practice || game->score <= 0;
}

static void list(void *context, SavedGames *out, Error *fault) {
    const SaveFolder *folder = context;
    Entries entries = read_entries();
    *out = (SavedGames){0};
    for (int i = 0, slight_count = 0; i < entries.count && out->count < SAVES_SHOWN; i++) {
        const Path path = path_of_name(entries.each[i].name);
        SavedGame game;
        if (slight_count >= MOST_SLIGHT_SHOWN && peek(&path, &game) && is_slight(&game))
            continue;
        if (!glance(&path, &game, i == 0 ? fault : &(Error){0}) || game.id == folder->held ||
            is_listed(out, game.id) || is_in_play(game.id))
            continue;
        if (!is_slight(&game) || slight_count++ < MOST_SLIGHT_SHOWN)
            out->games[out->count++] = game;
    }
    if (fault->text[0])
        error_format(fault, tr("%s; the file is kept"), fault->text);
    free(entries.each);
}

static bool take(void *context, uint64_t id, SavedSolo *out, Error *error) {
    (void)context;
    Path path;
    if (!find(id, &path))
        return FAIL(error, tr("there is no saved game in %s; bz -solo starts a new one"),
                    path_state("saves").text);
    Buffer text = {0};
    const bool sound = file_read(path.text, SAVED_SOLO_MAX_BYTES, &text, error) &&
                       saved_solo_parse(out, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    if (!sound)
        return FAIL(error, tr("%s; the file is kept"), error->text);
    if (is_in_play(out->id))
        return FAIL(error, "%s", tr("the saved game is being played in another bz"));
    const Path own = path_of_game(out->id);
    if (!file_exists(own.text)) // it came under another name
        rename(path.text, own.text);
    return true;
}

// Whatever has come to stand under a game's name, and is not that game, gets a name of its own.
static bool make_way(const Path *path, uint64_t id, Error *error) {
    if (!file_exists(path->text) || holds_game(path, id))
        return true;
    Path aside;
    return keep_moved(path->text, &aside) || FAIL(error, "%s: %s", path->text, tr_errno(errno));
}

static bool keep(void *context, const SavedSolo *save, Error *error) {
    const Path path = path_of_game(save->id);
    Buffer text = {0};
    saved_solo_write(save, &text);
    const bool done =
        make_way(&path, save->id, error) && file_replace(path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    hold(context, save->id); // there may have been no folder before
    return done || FAIL(error, tr("The game is not saved: %s"), error->text);
}

static bool discard(void *context, uint64_t id, Error *error) {
    (void)context;
    for (Path path; find(id, &path);)
        if (unlink(path.text) != 0)
            return FAIL(error, "%s: %s", path.text, tr_errno(errno));
    return true;
}

Shelf save_folder_shelf(SaveFolder *folder) {
    return (Shelf){list, take, hold, keep, discard, folder};
}
