// store/archive.h: writes recordings into store/recording_folder.h, keeps that within its cap, and
// lists it. A thread of its own does all that, so no call here but the last waits for the disk.
#ifndef BZ_STORE_ARCHIVE_H
#define BZ_STORE_ARCHIVE_H
#include "session/recording.h"
#include "session/snapshot.h"

enum { ARCHIVE_CAP_BYTES = 500 * 1000 * 1000 };

typedef struct Archive Archive;

// NULL if there is no thread to be had.
Archive *archive_open(Endpoint group, int64_t cap_bytes);
// Adds packets to the recording of that id, whose card this is now, and leaves `packets` empty. Any
// other recording ends. False if the disk is too far behind, and nothing was taken.
bool archive_put(Archive *archive, const RecordedGame *game, Recording *packets);
void archive_end_recording(Archive *archive);
void archive_ask_for_list(Archive *archive);
// Takes the notices of trouble and, if there is a new one, the list.
void archive_collect(Archive *archive, EventQueue *notices, RecordedGames *list);
// Writes what is left. It takes NULL.
void archive_close(Archive *archive, EventQueue *notices);
#endif
