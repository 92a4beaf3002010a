#include "os/files.h"

#include "base/language.h"
#include "os/clock.h"
#include "os/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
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
    const char *slash = strrchr(path, '/');
    return path_format("%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
}

static const char *last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The folder bears the lock, since the file itself is replaced.
FileLock file_lock(const char *path) {
    enum { STUCK_MS = 2000, RETRY_US = 2000 };
    file_make_folders(path);
    const int folder = open(folder_of(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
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
    return strcmp(last_name(a), last_name(b)) == 0 &&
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

Path path_shipped(const char *name) {
    const char *chosen = getenv("BZ_DATA_DIR");
    if (chosen && *chosen)
        return path_format("%s/%s", chosen, name);
    Path folder = {{0}};
    if (readlink("/proc/self/exe", folder.text, sizeof folder.text - 1) < 0)
        return path_format("%s", name);
    // Upwards from the program: build/bz finds the checkout, and bin/bz finds share/bz.
    for (char *slash = NULL; (slash = strrchr(folder.text, '/'));) {
        *slash = '\0';
        if (file_exists(path_format("%s/data/rules", folder.text).text))
            return path_format("%s/%s", folder.text, name);
        if (file_exists(path_format("%s/share/bz/data", folder.text).text))
            return path_format("%s/share/bz/%s", folder.text, name);
    }
    return path_format("/usr/share/bz/%s", name);
}

Path path_built(const char *name) {
    Path folder = {{0}};
    if (readlink("/proc/self/exe", folder.text, sizeof folder.text - 1) < 0)
        return path_shipped(name);
    for (char *slash = NULL; (slash = strrchr(folder.text, '/'));) {
        *slash = '\0';
        if (file_exists(path_format("%s/libbz.a", folder.text).text))
            return path_format("%s/%s", folder.text, name);
    }
    return path_shipped(name);
}

static Path path_of_user(const char *variable, const char *below_home, const char *name) {
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && *folder == '/')
        return path_format("%s/bz/%s", folder, name);
    struct passwd entry, *user = NULL;
    char room[4096];
    if (!home || !*home) {
        getpwuid_r(getuid(), &entry, room, sizeof room, &user);
        home = user ? user->pw_dir : "";
    }
    return path_format("%s/%s/bz/%s", home, below_home, name);
}

Path path_state(const char *name) {
    return path_of_user("XDG_STATE_HOME", ".local/state", name);
}

Path path_config(const char *name) {
    return path_of_user("XDG_CONFIG_HOME", ".config", name);
}
