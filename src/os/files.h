// os/files.h: whole files in and out, and where bz keeps them.
#ifndef BZ_OS_FILES_H
#define BZ_OS_FILES_H
#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    char text[4096];
} Path;

typedef struct {
    int folder;
} FileLock;

// Adds the file to `out`. A file of more than `limit` bytes is refused without reading it all.
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
// Replaces the file in one step, making its folder if need be: a crash leaves the old or the new.
bool file_replace(const char *path, Bytes bytes, Error *error);
// The same for a file that the user named: a link is followed, and a pipe or device written to.
bool file_save(const char *path, Bytes bytes, Error *error);
// Adds to the end in one step, so that two programs may. It makes the file and its folder.
bool file_append(const char *path, Bytes bytes, Error *error);
// Takes a name by making an empty file of it. False only if the name was taken already.
bool file_reserve(const char *path);

// Held from reading a file to replacing it. A holder that is stuck is passed after two seconds.
FileLock file_lock(const char *path);
void file_unlock(FileLock lock);

// Whether two paths lead to one file or pipe, which need not be there yet. Devices are for sharing.
bool file_same(const char *a, const char *b);
bool file_exists(const char *path);
// Not a folder, a pipe or a device.
bool file_is_regular(const char *path);
// Makes each missing folder on the way to a file. On failure, errno tells why.
bool file_make_folders(const char *path);

Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
// Where a symbolic link leads; any other path is itself.
Path path_behind_link(const char *path);
// A file that comes with bz, such as "sounds/pop.aiff": under $BZ_DATA_DIR if that is set, else in
// the checkout or under the prefix that the program runs from.
Path path_shipped(const char *name);
// A file that make builds: in the build folder that the program runs from, or else as shipped.
Path path_built(const char *name);
// A file in $XDG_STATE_HOME/bz, and in $XDG_CONFIG_HOME/bz.
Path path_state(const char *name);
Path path_config(const char *name);
#endif
