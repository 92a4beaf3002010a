// session/saved_seat.h: what a player had in a game, as text that outlasts the program.
// docs/formats.md gives the format.
#ifndef BZ_SESSION_SAVED_SEAT_H
#define BZ_SESSION_SAVED_SEAT_H
#include "base/lines.h"
#include "peer/peer.h"

enum { SAVED_SEAT_BYTES = 512 }; // one sector, which a disk writes whole or not at all

typedef struct {
    uint64_t game_id;
    int64_t date_ms;                               // when it was last in the game, since 1970
    char name[NAME_BYTES], first_name[NAME_BYTES]; // as it left, and as it came
    Team asked_team;                               // by its options
    Past past;                                     // but for `certain` and `away_ms`
} SavedSeat;

// VERSION_KNOWN only if all of it is sound.
Version saved_seat_parse(SavedSeat *seat, Bytes text);
// Fills it up with blank lines.
void saved_seat_write(const SavedSeat *seat, Buffer *out);
#endif
