// session/snapshot.h: what passes between the game and the person at the window. Snapshots and
// events come out; steering and orders go in.
#ifndef BZ_SESSION_SNAPSHOT_H
#define BZ_SESSION_SNAPSHOT_H
#include "logo/emblem.h"
#include "rules/event.h"
#include "rules/game.h"
#include "session/topten.h"

enum { LISTINGS_MAX = 32 };

typedef enum { MODE_NETWORK, MODE_SOLO, MODE_REPLAY } Mode;

// A game that is heard on the LAN.
typedef struct {
    uint64_t id;
    GameSpec spec; // of a locked game only the kind is known
    bool locked;   // private, under a key that we lack
    bool joined;
    int player_count;
    char names[128]; // some of the players, with commas between
} Listing;

typedef struct {
    bool kids, practice, paused, over;
    int level, kills_to_go;
    int tanks; // counting the one in play; not used in practice
    uint32_t seed;
    TopTen top; // known once the game is over
    int place;  // of this game in `top`, from 1; 0 if it has none
} SoloStatus;

typedef struct {
    bool paused;
    float speed;
    int64_t at_ms, length_ms;
    PlayerId recorder; // whose game it was
} ReplayStatus;

// Large, but mostly untouched: allocate it. `world` points into it, so it cannot be moved.
typedef struct {
    Game game;
    Rules rules; // as played
    World world;
    Emblems emblems;

    // From here to the end it is small, and is copied whole.
    Mode mode;
    int serial;       // changes whenever `game` does; never 0
    float tick_share; // how far the present lies between each `before` and each pose, 0 to 1
    bool autopilot;
    bool chosen;                   // the game was asked for, so the list need not offer others
    char advice[EVENT_TEXT_BYTES]; // stands while it is true: "Nobody else is here. ..."
    int listing_count;
    Listing listings[LISTINGS_MAX];
    SoloStatus solo;
    ReplayStatus replay;
    bool finished; // the program should end: /quit, or ORDER_QUIT
} Snapshot;

typedef enum {
    ORDER_ACT,    // command: its actions and choices
    ORDER_SAY,    // text, audience; a line that begins with / is a command
    ORDER_PAUSE,  // number: 1 or 0; in solo and in a replay
    ORDER_AGAIN,  // a new solo game once it is over, or a fresh start after being invalidated
    ORDER_JOIN,   // id: a listing's; text: the key, if it is locked
    ORDER_START,  // text: the key of a public game, or empty for the open game
    ORDER_SOLO,   // leaves for a solo game
    ORDER_ROBOTS, // number: how many more to bring in
    ORDER_SEEK,   // number: milliseconds from the start of the replay
    ORDER_SKIP,   // number: milliseconds on from where the replay is by then, or back if negative
    ORDER_SPEED,  // number: the replay's, in percent
    ORDER_QUIT,
} OrderKind;

typedef struct {
    OrderKind kind;
    Command command;
    Audience audience;
    uint64_t id;
    int64_t number;
    char text[CHAT_BYTES];
} Order;
#endif
