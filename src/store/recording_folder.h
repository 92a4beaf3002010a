// store/recording_folder.h: $XDG_STATE_HOME/bz/recordings, which several programs may use at once.
// A recording there is auto-ID.pcap, with its card in auto-ID.json. A file of any other name is the
// user's, and is neither counted nor removed.
#ifndef BZ_STORE_RECORDING_FOLDER_H
#define BZ_STORE_RECORDING_FOLDER_H
#include "os/files.h"
#include "session/snapshot.h"

// The date and the local time in its decimal digits, and then five digits of chance.
uint64_t recording_folder_id(int64_t began_s, uint64_t entropy);
Path recording_folder_path(uint64_t id);

// Makes the folder, for the user's eyes only.
bool recording_folder_make(Error *error);
bool recording_folder_put_card(const RecordedGame *game, Error *error);
// Removes the oldest, but none that is being written, until RECORDINGS_MOST are left at most, in so
// many bytes. False if those that are being written take more.
bool recording_folder_trim(int64_t most_bytes);
void recording_folder_list(RecordedGames *out);
#endif
