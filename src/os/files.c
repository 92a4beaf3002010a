#include "os/files.h"

#include "base/file_name.h"
#include "base/language.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return FAIL(error, "%s: %s", path, tr_errno(errno));
    char block[16384];
    size_t total = 0;
    while (total <= limit && !feof(file) && !ferror(file)) {
        const size_t size = fread(block, 1, sizeof block, file);
        buffer_add(out, block, size);
        total += size;
    }
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause)
        return FAIL(error, "%s: %s", path, tr_errno(cause));
    return total <= limit ||
           FAIL(error, tr("%s: larger than the limit of %zu KiB"), path, limit / 1024);
}

bool file_make_folders(const char *path) {
    Path folder = path_format("%s", path);
    for (char *slash = strchr(folder.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder.text && !file_exists(folder.text) && mkdir(folder.text, 0777) != 0 &&
            errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

static bool write_all(int file, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        const ssize_t size = write(file, bytes.data + done, bytes.size - done);
        if (size < 0 && errno != EINTR)
            return false;
        done += size < 0 ? 0 : (size_t)size;
    }
    return true;
}

bool file_replace(const char *path, Bytes bytes, Error *error) {
    if (!file_make_folders(path))
        return FAIL(error, "%s: %s", path, tr_errno(errno));
    const Path draft = path_format("%s.%ld.new", path, (long)getpid());
    unlink(draft.text);
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return FAIL(error, "%s: %s", path, tr_errno(errno));
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(file, old.st_mode & 0777);
    const bool done = write_all(file, bytes) && fsync(file) == 0 && rename(draft.text, path) == 0;
    const int cause = errno;
    close(file);
    if (!done)
        unlink(draft.text);
    return done || FAIL(error, "%s: %s", path, tr_errno(cause));
}

bool file_save(const char *path, Bytes bytes, Error *error) {
    if (file_exists(path) && !file_is_regular(path))
        return outlet_deliver(outlet_of_device(path, (OutletConfig){.patient = true}, error), bytes,
                              error);
    return file_replace(path_behind_link(path).text, bytes, error);
}

bool file_append(const char *path, Bytes bytes, Error *error) {
    const int file = file_make_folders(path)
                         ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666)
                         : -1;
    const bool done = file >= 0 && write_all(file, bytes);
    const int cause = errno;
    if (file >= 0)
        close(file);
    return done || FAIL(error, "%s: %s", path, tr_errno(cause));
}

bool file_reserve(const char *path) {
    file_make_folders(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno != EEXIST;
    close(file);
    return true;
}

static Path folder_of(const char *path) {
    return path_format("%.*s.", (int)(file_name_of(path) - path), path);
}

// The folder bears the lock, since the file itself is replaced.
FileLock file_lock(const char *path) {
    enum { STUCK_MS = 2000, RETRY_US = 2000 };
    file_make_folders(path);
    const int folder = folder_open(folder_of(path).text);
    const int64_t end_ms = clock_now_ms() + STUCK_MS;
    while (folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           clock_now_ms() < end_ms)
        clock_sleep_us(RETRY_US);
    return (FileLock){folder};
}

void file_unlock(FileLock lock) {
    if (lock.folder >= 0)
        close(lock.folder);
}

static bool same_inode(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && !S_ISCHR(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool file_same(const char *a, const char *b) {
    if (file_exists(a))
        return same_inode(a, b);
    return strcmp(file_name_of(a), file_name_of(b)) == 0 &&
           same_inode(folder_of(a).text, folder_of(b).text);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_behind_link(const char *path) {
    struct stat status;
    Path target;
    const bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    return is_link && realpath(path, target.text) ? target : path_format("%s", path);
}
