// base/language.h: text for the player, in the player's language. Options, commands, JSON, logs and
// file formats never pass through here.
#ifndef BZ_BASE_LANGUAGE_H
#define BZ_BASE_LANGUAGE_H
#include <libintl.h>

// Takes a whole sentence or label, never a piece of one.
#define tr(text) gettext(text)
#define tr_count(one, many, count) ngettext(one, many, (unsigned long)(count))
// Marks a text in a table, which goes through tr() when it is shown.
#define TR_LATER(text) text
#endif
