#include "base/language.h"

#include <libintl.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>

// clang-format off
const Language languages[LANGUAGES] = {
    {"en", "English", "fonts-dejavu-core"},
    {"de", "Deutsch", "fonts-dejavu-core"},
    {"es", "Español", "fonts-dejavu-core"},
    {"fr", "Français", "fonts-dejavu-core"},
    {"pt", "Português", "fonts-dejavu-core"},
    {"ja", "日本語", "fonts-vlgothic"},
};
// clang-format on

static _Atomic(const Language *) spoken = ENGLISH;

const Language *language_find(const char *code) {
    const size_t size = strcspn(code, "_-.@");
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

// Each language is a domain of gettext's; os/locale.c says why.
const char *tr(const char *text) {
    const Language *language = spoken;
    const char *said = language == ENGLISH || !*text ? text : dgettext(language->code, text);
    const char *end_of_meaning = strchr(said, '\004');
    return end_of_meaning ? end_of_meaning + 1 : said;
}

const char *tr_count(const char *one, const char *many, long count) {
    const Language *language = spoken;
    const unsigned long size = count < 0 ? -(unsigned long)count : (unsigned long)count;
    if (language == ENGLISH)
        return size == 1 ? one : many;
    return dngettext(language->code, one, many, size);
}
