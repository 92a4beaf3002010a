// The file is its own lock, and is replaced whole. Where that cannot be done, as with another
// user's file in /var/tmp, one line is added to its end instead: readers sort.
#include "store/score_file.h"

#include "base/file_name.h"
#include "base/language.h"
#include "os/clock.h"
#include "os/date.h"
#include "os/files.h"
#include "session/ranked_games.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STUCK_MS = 2000, LONGEST_WAIT_MS = 8000, LOCK_RETRY_US = 2000, MAX_KEPT_ASIDE = 1000 };
// Others may write in the folder, so neither a link nor a named pipe is trusted.
enum { CAREFULLY = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };

typedef struct {
    Path path;
    int descriptor;
    bool locked;
    Buffer text;
    TopScores scores;
    TopTenHealth health;
} ScoreFile;

static Path score_path(const char *name) {
    const char *folder = getenv("BZ_SCORE_DIR");
    return folder && *folder ? path_format("%s/%s", folder, name) : path_state(name);
}

// Whoever may write in the folder may write the file, whatever its first player's umask.
static void share_like_folder(int descriptor, Path path) {
    struct stat folder;
    strrchr(path.text, '/')[1] = '\0';
    if (stat(path.text, &folder) == 0 && folder.st_mode & 0022)
        fchmod(descriptor, 0644 | (folder.st_mode & 0022));
}

static int open_or_make(const Path *path) {
    if (!file_make_folders(path->text))
        return -1;
    int descriptor = open(path->text, O_RDWR | O_APPEND | O_CREAT | O_EXCL | CAREFULLY, 0666);
    if (descriptor >= 0)
        share_like_folder(descriptor, *path);
    if (descriptor >= 0 || errno != EEXIST)
        return descriptor;
    descriptor = open(path->text, O_RDWR | O_APPEND | CAREFULLY);
    return descriptor >= 0 ? descriptor : open(path->text, O_RDONLY | CAREFULLY);
}

static bool is_at(int descriptor, const char *path) {
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

// Opens the file, with the lock unless its holder is stuck. While the file keeps changing, nobody
// is.
static bool open_and_lock(ScoreFile *file, Error *error) {
    const char *path = file->path.text;
    const int64_t start_ms = clock_now_ms();
    int64_t changed_ms = start_ms;
    for (struct stat status, before = {0};; before = status) {
        file->descriptor = open_or_make(&file->path);
        if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
            return FAIL(error, "%s: %s", path,
                        errno == ELOOP ? tr("a symbolic link") : tr_errno(errno));
        if (!S_ISREG(status.st_mode))
            return FAIL(error, tr("%s: not a plain file"), path);
        // The holder before us may have put a new file in this one's place.
        file->locked =
            flock(file->descriptor, LOCK_EX | LOCK_NB) == 0 && is_at(file->descriptor, path);
        const int64_t now_ms = clock_now_ms();
        if (status.st_ino != before.st_ino || status.st_mtime != before.st_mtime)
            changed_ms = now_ms;
        if (file->locked || now_ms - changed_ms > STUCK_MS || now_ms - start_ms > LONGEST_WAIT_MS)
            return true;
        close(file->descriptor);
        clock_sleep_us(LOCK_RETRY_US);
    }
}

// False if the file is there but cannot be read. `fault` tells why it is not sound.
static bool load(ScoreFile *file, Error *fault) {
    Error unread;
    const bool whole = file_read(file->path.text, TOPTEN_MAX_FILE_BYTES, &file->text, &unread);
    file->health = topten_parse(&file->scores, file->path.text, buffer_bytes(&file->text), fault);
    if (!whole && file->health != TOPTEN_LATER_VERSION) {
        file->health = TOPTEN_DAMAGED;
        *fault = unread;
    }
    return whole || file->text.size > TOPTEN_MAX_FILE_BYTES;
}

// Gives the file a second name, so that bz.top is never missing.
static bool keep_aside(const ScoreFile *file, Error *message) {
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        const Path aside = path_format("%s.damaged-%d", file->path.text, number);
        if (link(file->path.text, aside.text) == 0 || is_at(file->descriptor, aside.text)) {
            error_format(message, tr("%s; the file is kept as %s"), message->text,
                         file_name_of(aside.text));
            return true;
        }
        if (!file_exists(aside.text))
            break;
    }
    return false;
}

static bool replace(const ScoreFile *file, Error *error) {
    Buffer text = {0};
    topten_write(&file->scores, &text);
    const bool done = file_replace(file->path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return done;
}

static bool append(const ScoreFile *file, const TopScore *score, bool kids, Error *error) {
    Buffer text = {0};
    if (file->text.size == 0)
        topten_write(&(TopScores){0}, &text);
    else if (file->text.data[file->text.size - 1] != '\n')
        buffer_printf(&text, "\n");
    topten_write_entry(score, kids, &text);
    errno = ENOSPC; // the cause of a short write
    const bool done = write(file->descriptor, text.data, text.size) == (ssize_t)text.size &&
                      fsync(file->descriptor) == 0;
    const int cause = errno == EBADF ? EACCES : errno; // it could be opened for reading only
    buffer_free(&text);
    return done || FAIL(error, "%s: %s", file->path.text, tr_errno(cause));
}

// `message` holds the file's fault, if it has one; `error` tells why the score is not saved.
static bool save(const ScoreFile *file, const TopScore *score, bool kids, ScoreResult *result,
                 Error *error) {
    if (file->health == TOPTEN_LATER_VERSION)
        return FAIL(error, "%s", result->message.text);
    const bool damaged = file->health == TOPTEN_DAMAGED;
    if (!result->place && !damaged)
        return true;
    if (file->locked && (!damaged || keep_aside(file, &result->message)) && replace(file, error))
        return true;
    if (!file->locked)
        error_format(&result->message, tr("%s stayed locked, so the score is added at its end"),
                     file->path.text);
    return !result->place || append(file, score, kids, error);
}

// The score file's lock guards bz.ranked too. Where that cannot be had, a score goes in without.
static bool has_ranked(uint64_t game, Buffer *text) {
    const Path path = score_path("bz.ranked");
    if (game && file_is_regular(path.text))
        file_read(path.text, RANKED_GAMES_MAX_FILE_BYTES, text, &(Error){0});
    return ranked_games_include(buffer_bytes(text), game);
}

static bool note_ranked(uint64_t game, Bytes text) {
    const Path path = score_path("bz.ranked");
    const int descriptor = open_or_make(&path);
    if (descriptor < 0)
        return false;
    Buffer entry = {0};
    ranked_games_write_entry(text, game, &entry);
    const bool done = write(descriptor, entry.data, entry.size) == (ssize_t)entry.size;
    buffer_free(&entry);
    close(descriptor);
    return done;
}

ScoreResult score_file_enter(TopScore score, bool kids) {
    if (!date_write(score.date, sizeof score.date, "%F", date_now_s()))
        memcpy(score.date, "0000-00-00", sizeof score.date);

    ScoreResult result = {0};
    ScoreFile file = {.path = score_path(score.pace == PACE_BRISK ? "bz-brisk.top" : "bz.top")};
    Error error = {{0}};
    const bool opened = open_and_lock(&file, &error),
               loaded = opened && load(&file, &result.message);
    if (opened && !loaded)
        error = result.message;
    TopTen *top = kids ? &file.scores.kids : &file.scores.solo;
    Buffer ranked = {0};
    result.again = has_ranked(score.game, &ranked);
    result.place = result.again ? 0 : topten_enter(top, &score);
    result.top = *top;
    if (!(loaded && save(&file, &score, kids, &result, &error)) && result.place)
        error_format(&result.message, tr("The score is not saved: %s"), error.text);
    else if (result.place && score.game)
        note_ranked(score.game, buffer_bytes(&ranked));
    if (file.descriptor >= 0)
        close(file.descriptor);
    buffer_free(&ranked);
    buffer_free(&file.text);
    return result;
}
