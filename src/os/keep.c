#include "os/keep.h"

#include "base/language.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TO_ADD = O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, MOST_TRIES = 8 };

// Makes the first free one of PATH.1, PATH.2 and so on, no more readable than PATH is.
static int open_numbered(const char *path, Path *numbered) {
    struct stat status;
    const mode_t mode = stat(path, &status) == 0 ? status.st_mode & 0666 : 0666;
    for (unsigned number = 1;; number++) {
        *numbered = path_format("%s.%u", path, number);
        const int file = open(numbered->text, TO_ADD | O_EXCL, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

bool keep_moved(const char *path, Path *aside) {
    const int placeholder = open_numbered(path, aside);
    if (placeholder < 0)
        return false;
    close(placeholder);
    if (rename(path, aside->text) == 0)
        return true;
    const int cause = errno;
    unlink(aside->text);
    errno = cause;
    return false;
}

static bool is_same(int file, const char *path) {
    struct stat opened, named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

// The lock lasts while the file is open. A file system that has no locks gives other errors.
static bool take_lock(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void tell(EventQueue *notices, const char *format, const char *path, const Path *other) {
    Error news;
    error_format(&news, format, path, other->text);
    event_trouble(notices, &news, "");
}

// Returns a file that is empty and locked, or -1.
static int claim(const char *path, EventQueue *notices, Error *error) {
    struct stat status = {.st_mode = 0666};
    Path other;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const int file = open(path, TO_ADD, status.st_mode & 0666);
        if (file < 0 || fstat(file, &status) != 0) {
            error_format(error, "%s: %s", path, tr_errno(errno));
            return -1;
        }
        if (!take_lock(file)) {
            close(file);
            break;
        }
        // Whoever had the lock before may have written the file, or moved it aside.
        const bool current = is_same(file, path) && fstat(file, &status) == 0;
        if (current && status.st_size == 0)
            return file;
        const bool stuck = current && !keep_moved(path_behind_link(path).text, &other);
        if (stuck)
            error_format(error, tr("%s: what it holds cannot be moved aside: %s"), path,
                         tr_errno(errno));
        close(file);
        if (stuck)
            return -1;
        if (current)
            tell(notices, tr("%s: what it held is kept as %s"), path, &other);
    }
    const int file = open_numbered(path, &other);
    if (file < 0) {
        error_format(error, tr("%s: another program is writing it"), path);
        return -1;
    }
    take_lock(file);
    tell(notices, tr("%s: another program is writing it, so this one writes %s"), path, &other);
    return file;
}

Outlet *keep_open(const char *path, OutletConfig config, Error *error) {
    // What the shell has opened is not ours to move.
    for (int standard = STDOUT_FILENO; standard <= STDERR_FILENO; standard++)
        if (is_same(standard, path))
            return outlet_of_standard(standard, config);
    if (text_begins(path, "/dev/fd/") || text_begins(path, "/proc/") ||
        (file_exists(path) && !file_is_regular(path)))
        return outlet_of_device(path, config, error);
    const int file = claim(path, config.notices, error);
    return file < 0 ? NULL : outlet_of_file(file, path, config);
}

bool keep_copy(const char *path, Bytes held, Path *copy, Error *error) {
    const int file = open_numbered(path, copy);
    if (file < 0)
        return FAIL(error, "%s: %s", copy->text, tr_errno(errno));
    close(file);
    if (file_replace(copy->text, held, error))
        return true;
    unlink(copy->text);
    return false;
}
