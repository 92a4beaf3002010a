#include "store/fetched_parts.h"

#include "base/text.h"
#include "os/folder.h"

#include <fnmatch.h>
#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEM_CHARACTERS = 12, DIGEST_BYTES = 32, DIGITS = 12 };

static const char *const suffixes[PART_KINDS] = {[PART_ARENA] = ".arena", [PART_RULES] = ".rules"};

Path fetched_parts_folder(void) {
    return path_state("fetched");
}

void fetched_parts_title(const char *name, char out[GAME_TITLE_BYTES]) {
    text_format(out, GAME_TITLE_BYTES, "%.*s%s", (int)strcspn(name, "-."), name,
                name + strcspn(name, "."));
}

// Only a file with a name of ours counts, or is removed.
static void make_room(void) {
    const Path folder = fetched_parts_folder();
    Path oldest = {""};
    time_t oldest_s = 0;
    int count = 0;
    for (int kind = 0; kind < PART_KINDS; kind++) {
        FileNames files;
        folder_list(folder.text, suffixes[kind], &files);
        for (int i = 0; i < files.count; i++) {
            const Path path = path_format("%s/%s", folder.text, files.each[i]);
            struct stat status;
            if (fnmatch("*-????????????.*", files.each[i], 0) == 0 &&
                stat(path.text, &status) == 0 && (count++ == 0 || status.st_mtime < oldest_s)) {
                oldest = path;
                oldest_s = status.st_mtime;
            }
        }
        file_names_free(&files);
    }
    if (count >= FETCHED_PARTS_MOST)
        unlink(oldest.text);
}

void fetched_parts_keep(PartKind kind, const char *title, Bytes text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const int stem = min_int((int)strspn(title, plain), STEM_CHARACTERS);
    uint8_t digest[DIGEST_BYTES];
    char digits[2 * DIGEST_BYTES + 1];
    crypto_generichash(digest, sizeof digest, text.data, text.size, NULL, 0);
    sodium_bin2hex(digits, sizeof digits, digest, sizeof digest);
    const Path path = path_format("%s/%.*s-%.*s%s", fetched_parts_folder().text, stem ? stem : 1,
                                  stem ? title : "x", DIGITS, digits, suffixes[kind]);
    if (file_exists(path.text))
        return;
    make_room();
    file_replace(path.text, text, &(Error){0});
}
