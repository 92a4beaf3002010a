// os/folder.h: what a folder holds, and the marks that programs put on what they are using in it.
#ifndef BZ_OS_FOLDER_H
#define BZ_OS_FOLDER_H
#include <stdbool.h>
#include <stdint.h>

// In the order of their bytes, so that a seed deals the same everywhere.
typedef struct {
    int count;
    char **each;
} FileNames;

// The names in a folder that have this suffix, in any letter case, and do not begin with a dot. On
// failure there are none, and errno tells why. Free them in either case.
bool folder_list(const char *path, const char *suffix, FileNames *out);
void file_names_free(FileNames *names);

// A mark is a lock on one byte of the folder. So it outlasts the replacing of a file, goes with a
// crash, and leaves nothing behind. Where there are no locks, nothing is ever marked.

// A descriptor, whose marks last until it is closed; or -1.
int folder_open(const char *path);
void folder_mark(int folder, uint32_t number);
bool folder_is_marked(const char *path, uint32_t number);
#endif
