// base/catalogue.h: one language's translations, as gettext's msgfmt compiles them (big-endian).
// The C library would read them only under a locale that is installed: from glibc 2.39 on, not even
// under C.UTF-8.
#ifndef BZ_BASE_CATALOGUE_H
#define BZ_BASE_CATALOGUE_H
#include "base/bytes.h"

enum { CATALOGUE_MAX_BYTES = 4 << 20 };

// It points into the file. All zero is an empty catalogue.
typedef struct {
    Bytes file;
    uint32_t count;
    uint32_t originals, translations; // where each table begins
} Catalogue;

// Empty if the file is no catalogue, or is damaged.
Catalogue catalogue_of(Bytes file);
// A text with plurals goes by its singular, and has several forms. NULL if it has no such form.
const char *catalogue_find(const Catalogue *catalogue, const char *text, int form);
#endif
