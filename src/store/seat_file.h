// store/seat_file.h: keeps a player's place in a game through a crash, in $XDG_STATE_HOME/bz/seats.
// A running bz holds a lock on its file, so two copies are two players. Where no file can be had,
// the game goes on without.
#ifndef BZ_STORE_SEAT_FILE_H
#define BZ_STORE_SEAT_FILE_H
#include "session/saved_seat.h"

// All zero holds none.
typedef struct {
    bool held;
    int descriptor;
    SavedSeat seat;
} SeatFile;

// Lets go of any file that is held, and takes that which this player left in this game, or else
// the oldest. Returns the player's past, or all zero. A team that is asked for anew wins over it.
Past seat_file_take(SeatFile *file, uint64_t game_id, const char *name, Team asked_team);
// Cheap enough for every tick: it writes at a change, and once a second.
void seat_file_keep(SeatFile *file, const char *name, const Past *past);
void seat_file_release(SeatFile *file);
#endif
