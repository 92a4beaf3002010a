// store/standings_file.h: an evening's standings, kept for a bz that is started again when nobody
// else is left to tell them. Nothing depends on the file, so trouble with it is passed over.
#ifndef BZ_STORE_STANDINGS_FILE_H
#define BZ_STORE_STANDINGS_FILE_H
#include "session/evening/standings.h"

enum { STANDINGS_LAST_S = 600 }; // after so long an absence it is another evening

// All zero has kept nothing.
typedef struct {
    uint32_t key_id, hash;
    int64_t stamped_ms;
} StandingsFile;

void standings_file_recall(uint32_t key_id, Standings *standings);
// Writes them when they have changed, and otherwise keeps the file's date fresh.
void standings_file_keep(StandingsFile *file, uint32_t key_id, const Standings *standings,
                         int64_t now_ms);
#endif
