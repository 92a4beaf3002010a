// store/score_file.h: bz.top, in $BZ_SCORE_DIR or else $XDG_STATE_HOME/bz. Many games and many
// users may share it.
#ifndef BZ_STORE_SCORE_FILE_H
#define BZ_STORE_SCORE_FILE_H
#include "base/error.h"
#include "session/topten.h"

typedef struct {
    TopTen top;    // with the new score in its place, even if the file could not be written
    int place;     // from 1; 0 if the score has none
    Error message; // for the player; empty if all went well
} ScoreResult;

// Dates the score and enters it in the ordinary or the kids' table. A score of 0 or less takes no
// place, and so only reads the table. A lock that is stuck costs two seconds.
ScoreResult score_file_enter(TopScore score, bool kids);
#endif
