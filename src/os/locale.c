#include "os/locale.h"

#include "os/files.h"

#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const Language *of_environment = ENGLISH;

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

// gettext translates only under a locale that is installed, and from glibc 2.39 on it passes over
// $LANGUAGE under C.UTF-8, the one that always is. So that locale holds every catalogue, each as a
// domain, and a change of language touches neither the locale nor the environment.
void locale_open(void) {
    of_environment = asked_for();
    unsetenv("LANGUAGE");
    setlocale(LC_MESSAGES, "C.UTF-8");
    const Path folder = path_built("languages");
    for (const Language *language = languages; language < languages + LANGUAGES; language++) {
        bindtextdomain(language->code, folder.text);
        bind_textdomain_codeset(language->code, "UTF-8");
    }
    language_use(of_environment);
}

const Language *locale_language(const char *preferred) {
    return language_find(preferred) ? language_find(preferred) : of_environment;
}
