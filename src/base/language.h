// base/language.h: text for the player, in the player's language. Options, commands, JSON, logs and
// file formats never pass through here.
#ifndef BZ_BASE_LANGUAGE_H
#define BZ_BASE_LANGUAGE_H
#include "base/catalogue.h"

typedef struct {
    const char *code; // as -language takes it, and as its catalogue is named
    const char *name; // in the language itself
    const char *english_name;
    const char *font_package; // Debian's, with its letters
    int (*plural_form)(unsigned long count);
} Language;

enum { LANGUAGES = 6 };
// English comes first.
extern const Language languages[LANGUAGES];
#define ENGLISH (&languages[0])

// By a code or a locale's name: "de", "pt-BR", "ja_JP.UTF-8". NULL if bz does not speak it.
const Language *language_find(const char *code);
// Call it before any thread starts. What the catalogue lacks is said in English.
void language_learn(const Language *language, Catalogue catalogue);
const Language *language_now(void);
// Takes effect at once, in every thread. What was worded before stays as it is.
void language_use(const Language *language);

// Both take a whole sentence or label, never a piece of one. The result lasts for good.
const char *tr(const char *text) __attribute__((format_arg(1)));
const char *tr_count(const char *one, const char *many, long count)
    __attribute__((format_arg(1), format_arg(2)));
// strerror, for the causes that a player is likely to meet. Others are in English.
const char *tr_errno(int cause);
// Marks a text in a table, which goes through tr() when it is shown.
#define TR_LATER(text) text
// The same, for an English word with two meanings: tr(TR_AS("compass", "N")).
#define TR_AS(meaning, text) (meaning "\004" text)
#endif
