// store/score_file.h: bz.top, in $BZ_SCORE_DIR or else $XDG_STATE_HOME/bz. Many games and many
// users may share it.
#ifndef BZ_STORE_SCORE_FILE_H
#define BZ_STORE_SCORE_FILE_H
#include "base/error.h"
#include "session/topten.h"

// Dates the score and enters it in the ordinary or the kids' table. A score of 0 or less takes no
// place, and so only reads the table; nor does a game that has had one. A lock that is stuck costs
// two seconds.
ScoreResult score_file_enter(TopScore score, bool kids);
#endif
