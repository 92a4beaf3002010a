// base/file_name.h: the parts of a path, as text. Each result points into the path.
#ifndef BZ_BASE_FILE_NAME_H
#define BZ_BASE_FILE_NAME_H
#include "base/text.h"

#include <string.h>

// All after the last slash.
static inline const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// From the name's last dot on, unless that opens it. With no such dot, it is the path's own NUL.
static inline const char *file_name_suffix(const char *path) {
    const char *name = file_name_of(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

// How many bytes of the name come before its suffix.
static inline int file_name_stem_size(const char *path) {
    return (int)(file_name_suffix(path) - file_name_of(path));
}

// In any letter case.
static inline bool file_name_ends_in(const char *path, const char *suffix) {
    const char *dot = strrchr(path, '.');
    return dot && text_same(dot, suffix);
}
#endif
