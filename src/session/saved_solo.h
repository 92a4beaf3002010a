// session/saved_solo.h: a solo game, from its options to the last missile in the air, and the text
// that it is saved as. docs/formats.md gives the format.
#ifndef BZ_SESSION_SAVED_SOLO_H
#define BZ_SESSION_SAVED_SOLO_H
#include "base/random.h"
#include "peer/peer.h"
#include "session/snapshot.h"

enum { SOLO_MAX_SEATS = 9, SOLO_MAX_MISSILES = 512, SAVED_SOLO_MAX_BYTES = 512 * 1024 };

typedef struct {
    SoloChoice choice;
    bool practice, autopilot;
    int handicap;
} SoloOptions;

typedef struct {
    Standing standing;
    uint32_t logo; // a robot's
} SavedTank;

typedef struct {
    int seat; // its owner's
    bool steered;
    Missile missile; // but for its owner, number and team
} SavedMissile;

// Large, and owns no memory.
typedef struct {
    uint64_t id; // never 0, and the same however often the game is saved or copied
    Game game;   // as loaded, before solo bends it
    SoloOptions options;
    uint32_t seed;
    char name[NAME_BYTES]; // the player's, if an option gave it; or empty

    int seat_count; // 0 in a game that has yet to begin, of which nothing below counts
    int level, kills_to_go, tanks, extra_tanks;
    Random random;
    SavedTank seats[SOLO_MAX_SEATS];
    int missile_count;
    SavedMissile missiles[SOLO_MAX_MISSILES];
} SavedSolo;

// `name` is for messages. On failure `save` is in disorder.
bool saved_solo_parse(SavedSolo *save, const char *name, Bytes text, Error *error);
// The same for a list, and quicker: it does not build the arena.
bool saved_solo_glance(SavedGame *out, const char *name, Bytes text, Error *error);
// Quicker still, to pass a file over: it reads the first lines only, and vouches for nothing. False
// if those do not tell.
bool saved_solo_peek(SavedGame *out, Bytes text);
void saved_solo_write(const SavedSolo *save, Buffer *out);
// Adds the last line, which vouches for those before it.
void saved_solo_seal(Buffer *text);
#endif
