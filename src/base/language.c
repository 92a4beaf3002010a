#include "base/language.h"

#include "base/util.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

// Each is the Plural-Forms line of some catalogues.
static int one_and_others(unsigned long count) {
    return count != 1;
}

static int up_to_one_and_more(unsigned long count) {
    return count > 1;
}

static int all_alike(unsigned long count) {
    (void)count;
    return 0;
}

// clang-format off
const Language languages[LANGUAGES] = {
    {"en", "English", "English", "fonts-dejavu-core", one_and_others},
    {"de", "Deutsch", "German", "fonts-dejavu-core", one_and_others},
    {"es", "Español", "Spanish", "fonts-dejavu-core", one_and_others},
    {"fr", "Français", "French", "fonts-dejavu-core", up_to_one_and_more},
    {"pt", "Português", "Portuguese", "fonts-dejavu-core", one_and_others},
    {"ja", "日本語", "Japanese", "fonts-vlgothic", all_alike},
};
// clang-format on

static _Atomic(const Language *) spoken = ENGLISH;
static Catalogue catalogues[LANGUAGES];

const Language *language_find(const char *code) {
    const size_t size = strcspn(code, "_-.@:");
    for (const Language *language = languages; language < languages + LANGUAGES; language++)
        if (strlen(language->code) == size && strncasecmp(language->code, code, size) == 0)
            return language;
    return NULL;
}

const Language *language_now(void) {
    return spoken;
}

void language_use(const Language *language) {
    spoken = language;
}

void language_learn(const Language *language, Catalogue catalogue) {
    catalogues[language - languages] = catalogue;
}

const char *tr(const char *text) {
    const char *said = catalogue_find(&catalogues[spoken - languages], text, 0);
    if (said)
        return said;
    const char *end_of_meaning = strchr(text, '\004');
    return end_of_meaning ? end_of_meaning + 1 : text;
}

const char *tr_count(const char *one, const char *many, long count) {
    const Language *language = spoken;
    const unsigned long size = count < 0 ? -(unsigned long)count : (unsigned long)count;
    const char *said =
        catalogue_find(&catalogues[language - languages], one, language->plural_form(size));
    return said ? said : size == 1 ? one : many;
}

// The C library translates these only where the locale is installed.
const char *tr_errno(int cause) {
    static const struct {
        int cause;
        const char *text;
    } usual[] = {
        {EPERM, TR_LATER("Operation not permitted")},
        {ENOENT, TR_LATER("No such file or directory")},
        {EIO, TR_LATER("Input/output error")},
        {EBADF, TR_LATER("Bad file descriptor")},
        {EACCES, TR_LATER("Permission denied")},
        {ENOTDIR, TR_LATER("Not a directory")},
        {EISDIR, TR_LATER("Is a directory")},
        {EFBIG, TR_LATER("File too large")},
        {ENOSPC, TR_LATER("No space left on device")},
        {EROFS, TR_LATER("Read-only file system")},
        {EPIPE, TR_LATER("Broken pipe")},
        {ENAMETOOLONG, TR_LATER("File name too long")},
        {EADDRINUSE, TR_LATER("Address already in use")},
        {ENETUNREACH, TR_LATER("Network is unreachable")},
        {EDQUOT, TR_LATER("Disk quota exceeded")},
    };
    for (int i = 0; i < COUNT(usual); i++)
        if (usual[i].cause == cause)
            return tr(usual[i].text);
    return strerror(cause);
}
