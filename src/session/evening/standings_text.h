// session/evening/standings_text.h: the standings as a file. docs/formats.md gives the format.
#ifndef BZ_SESSION_EVENING_STANDINGS_TEXT_H
#define BZ_SESSION_EVENING_STANDINGS_TEXT_H
#include "base/lines.h"
#include "session/evening/standings.h"

enum { STANDINGS_MAX_FILE_BYTES = 256 * 1024 };

// Merges the rows in, and passes over a line that is none. It adds nothing unless the version is
// known.
Version standings_parse(Standings *standings, Bytes text);
void standings_write(const Standings *standings, Buffer *out);
#endif
