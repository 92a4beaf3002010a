// os/locale.h: the language that the environment asks for, and the catalogues behind tr().
#ifndef BZ_OS_LOCALE_H
#define BZ_OS_LOCALE_H
#include "base/language.h"

// Reads the catalogues, and uses the locale's language. Call it first, before any thread starts.
// The C library stays in the C locale, so no number, date or order changes.
void locale_open(void);
// The language of a preference. For an empty one it is the locale's, or else English.
const Language *locale_language(const char *preferred);
#endif
