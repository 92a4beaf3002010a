// store/save_folder.h: saved solo games, a file each in $XDG_STATE_HOME/bz/saves. A file goes only
// when its game is over or is forgotten, and one that cannot be read is never touched.
#ifndef BZ_STORE_SAVE_FOLDER_H
#define BZ_STORE_SAVE_FOLDER_H
#include "session/session.h"

// All zero holds no game.
typedef struct {
    uint64_t held; // the game in play
    bool locked;
    int descriptor;
} SaveFolder;

// The folder must outlive what this returns.
Shelf save_folder_shelf(SaveFolder *folder);
void save_folder_release(SaveFolder *folder);
#endif
