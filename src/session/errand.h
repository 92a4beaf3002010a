// session/errand.h: gets together the game that others have described: from what is loaded, from
// the files at hand, and failing those from its players.
#ifndef BZ_SESSION_ERRAND_H
#define BZ_SESSION_ERRAND_H
#include "session/courier.h"
#include "session/repertoire.h"

// What only the program round a session can do with arenas and rule sets.
typedef struct {
    // Makes `game` the one that the spec describes. A part with no title stays as it is.
    bool (*adopt)(Game *game, const GameSpec *spec, Error *error);
    // Loads the part that a player has named.
    bool (*load)(Game *game, PartKind kind, const char *name, Error *error);
    // Keeps one that has come from others, if it can. It may be NULL.
    void (*keep)(PartKind kind, const char *title, Bytes text);
    // Brings the offers up to date. It may be NULL.
    void (*list)(Repertoire *repertoire);
} PartFiles;

typedef enum { ERRAND_NONE, ERRAND_FETCHING, ERRAND_DONE, ERRAND_FAILED } ErrandState;

typedef struct {
    const PartFiles *files; // must outlive the errand
    const Game *loaded;
    GameSpec spec;
    GameKey key;
    uint32_t variant; // of the game in which to ask
    int64_t now_ms;
} ErrandConfig;

// Large. All zero is none.
typedef struct {
    ErrandState state;
    const PartFiles *files;
    GameSpec spec;
    GameKey key;
    uint32_t variant;
    int64_t began_ms;
    bool lacks[PART_KINDS], fetched[PART_KINDS];
    Error error; // why it has failed, or would
    Game game;   // once it is done
} Errand;

void errand_begin(Errand *errand, Courier *courier, const ErrandConfig *config);
ErrandState errand_review(Errand *errand, Courier *courier, int64_t now_ms);
// If it was done, what it fetched is now kept.
void errand_end(Errand *errand, Courier *courier);
// The first part that is still to come.
const GamePart *errand_lack(const Errand *errand);
#endif
