#include "store/fetched_parts.h"

#include "base/text.h"

#include <glob.h>
#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEM_CHARACTERS = 12, DIGEST_BYTES = 32, DIGITS = 12 };

Path fetched_parts_folder(void) {
    return path_state("fetched");
}

void fetched_parts_title(const char *name, char out[GAME_TITLE_BYTES]) {
    text_format(out, GAME_TITLE_BYTES, "%.*s%s", (int)strcspn(name, "-."), name,
                name + strcspn(name, "."));
}

static void make_room(void) {
    glob_t found = {0};
    glob(path_format("%s/*-????????????.*", fetched_parts_folder().text).text, 0, NULL, &found);
    const char *oldest = NULL;
    time_t oldest_s = 0;
    for (size_t i = 0; found.gl_pathc >= FETCHED_PARTS_MOST && i < found.gl_pathc; i++) {
        struct stat status;
        if (stat(found.gl_pathv[i], &status) == 0 && (!oldest || status.st_mtime < oldest_s)) {
            oldest = found.gl_pathv[i];
            oldest_s = status.st_mtime;
        }
    }
    if (oldest)
        unlink(oldest);
    globfree(&found);
}

void fetched_parts_keep(PartKind kind, const char *title, Bytes text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const int stem = min_int((int)strspn(title, plain), STEM_CHARACTERS);
    uint8_t digest[DIGEST_BYTES];
    char digits[2 * DIGEST_BYTES + 1];
    crypto_generichash(digest, sizeof digest, text.data, text.size, NULL, 0);
    sodium_bin2hex(digits, sizeof digits, digest, sizeof digest);
    const Path path =
        path_format("%s/%.*s-%.*s.%s", fetched_parts_folder().text, stem ? stem : 1,
                    stem ? title : "x", DIGITS, digits, kind == PART_ARENA ? "arena" : "rules");
    if (file_exists(path.text))
        return;
    make_room();
    file_replace(path.text, text, &(Error){0});
}
