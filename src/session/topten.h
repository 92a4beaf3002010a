// session/topten.h: the best solo scores, and their file format.
#ifndef BZ_SESSION_TOPTEN_H
#define BZ_SESSION_TOPTEN_H
#include "base/error.h"
#include "rules/world.h"

enum { TOPTEN_PLACES = 10, TOPTEN_MAX_FILE_BYTES = 64 * 1024 };

typedef struct {
    char name[NAME_BYTES];
    int32_t score;
    int level;
    char date[11]; // YYYY-MM-DD
    // Of a new score only:
    Pace pace;     // each has a file of its own
    uint64_t game; // its id, by which it enters once; or 0
} TopScore;

// Best first.
typedef struct {
    int count;
    TopScore places[TOPTEN_PLACES];
} TopTen;

// All that bz.top holds. docs/formats.md gives the format.
typedef struct {
    TopTen solo, kids;
} TopScores;

// What came of entering a score.
typedef struct {
    TopTen top;    // with the new score in its place, even if the file could not be written
    int place;     // from 1; 0 if the score has none
    bool again;    // it has none because its game has had one before
    Error message; // for the player; empty if all went well
} ScoreResult;

typedef enum { TOPTEN_SOUND, TOPTEN_DAMAGED, TOPTEN_LATER_VERSION } TopTenHealth;

// Returns the place that the score takes, from 1, or 0 for none. It must be above 0, and it goes
// behind an equal one.
int topten_enter(TopTen *top, const TopScore *score);

// Takes every entry that can be read, in any order and number. Unless the file is sound, the error
// tells the first fault. An empty file is sound.
TopTenHealth topten_parse(TopScores *scores, const char *name, Bytes text, Error *error);
void topten_write(const TopScores *scores, Buffer *out);
// One line, fit to be added to the end of a file.
void topten_write_entry(const TopScore *score, bool kids, Buffer *out);
#endif
