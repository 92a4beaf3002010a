#include "os/locale.h"

#include "os/files.h"

#include <stdlib.h>
#include <string.h>

static const Language *of_environment = ENGLISH;
static Buffer files[LANGUAGES]; // kept for good, as what tr() returns lies in them

static const char *locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "";
}

// By gettext's rules: the first of $LANGUAGE's list that bz speaks, or else the locale's own.
static const Language *asked_for(void) {
    const char *name = locale_name(), *list = getenv("LANGUAGE");
    if (strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        return ENGLISH;
    for (; list && *list; list += strcspn(list, ":"), list += *list == ':')
        if (language_find(list))
            return language_find(list);
    return language_find(name) ? language_find(name) : ENGLISH;
}

void locale_open(void) {
    const Path folder = path_built("languages");
    for (int i = 1; i < LANGUAGES; i++) {
        const Path path = path_format("%s/%s.mo", folder.text, languages[i].code);
        if (files[i].size == 0 && file_read(path.text, CATALOGUE_MAX_BYTES, &files[i], &(Error){0}))
            language_learn(&languages[i], catalogue_of(buffer_bytes(&files[i])));
    }
    of_environment = asked_for();
    language_use(of_environment);
}

const Language *locale_language(const char *preferred) {
    return language_find(preferred) ? language_find(preferred) : of_environment;
}
