// os/files.h: whole files in and out, and where bz keeps them.
#ifndef BZ_OS_FILES_H
#define BZ_OS_FILES_H
#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    char text[4096];
} Path;

// Adds the file to `out`. A file of more than `limit` bytes is refused without reading it all.
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
// Replaces the file in one step, making its folder if need be: a crash leaves the old or the new.
bool file_replace(const char *path, Bytes bytes, Error *error);
// The same for a file that the user named: a link is followed, and a pipe or device written to.
bool file_save(const char *path, Bytes bytes, Error *error);
bool file_exists(const char *path);
// Not a folder, a pipe or a device.
bool file_is_regular(const char *path);
// Makes each missing folder on the way to a file. On failure, errno tells why.
bool file_make_folders(const char *path);

Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
// A file that comes with bz, such as "sounds/pop.aiff": under $BZ_DATA_DIR if that is set, else in
// the checkout or under the prefix that the program runs from.
Path path_shipped(const char *name);
// A file in $XDG_STATE_HOME/bz, and in $XDG_CONFIG_HOME/bz.
Path path_state(const char *name);
Path path_config(const char *name);
#endif
