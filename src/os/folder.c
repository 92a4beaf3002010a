#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): F_OFD_SETLK
#include "os/folder.h"

#include "base/file_name.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

// Not glob, which would take brackets and backslashes in the folder's own name for a pattern.
bool folder_list(const char *path, const char *suffix, FileNames *out) {
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, by_bytes);
    *out = (FileNames){0};
    if (count < 0)
        return false;
    out->each = allocate((size_t)count, sizeof(char *));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const size_t size = strlen(name) + 1;
        if (*name != '.' && file_name_ends_in(name, suffix))
            out->each[out->count++] = memcpy(allocate(size, 1), name, size);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void file_names_free(FileNames *names) {
    for (int i = 0; i < names->count; i++)
        free(names->each[i]);
    free(names->each);
    *names = (FileNames){0};
}

int folder_open(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static struct flock lock_of(uint32_t number, short type) {
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
}

void folder_mark(int folder, uint32_t number) {
    const struct flock lock = lock_of(number, F_RDLCK);
    if (folder >= 0)
        fcntl(folder, F_OFD_SETLK, &lock);
}

bool folder_is_marked(const char *path, uint32_t number) {
    struct flock lock = lock_of(number, F_WRLCK);
    const int folder = folder_open(path);
    if (folder < 0)
        return false;
    const bool marked = fcntl(folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(folder);
    return marked;
}
