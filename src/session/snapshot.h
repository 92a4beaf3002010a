// session/snapshot.h: what passes between the game and the person at the window. Snapshots and
// events come out; steering and orders go in.
#ifndef BZ_SESSION_SNAPSHOT_H
#define BZ_SESSION_SNAPSHOT_H
#include "base/invitation.h"
#include "base/qr_code.h"
#include "config/keys.h"
#include "logo/emblem.h"
#include "proto/evening_records.h"
#include "session/repertoire.h"
#include "session/topten.h"

enum { LISTINGS_MAX = 32, SAVES_SHOWN = 9, TOTALS_SHOWN = 64, RECORDINGS_MOST = 100 };

// What sets one kind of visit apart from another: a game on the LAN, looking on at one, solo, a
// replay, the front screen.
typedef struct {
    bool shared;          // other programs take part
    bool watching;        // this player has no tank
    bool waits;           // it pauses while the player reads, or is away
    bool has_levels;      // and lives, as SoloStatus tells
    bool has_timeline;    // as ReplayStatus tells. The pointer is for the time bar, and the camera
                          // flies.
    Situation situation;  // which keys work while nothing is in the way
    bool has_spawn_panel; // between lives
    bool between_games;   // it listens to the network, and is neither logged nor recorded
    bool front;           // no game has been chosen: this one is only the front screen's backdrop
} Traits;

// A game that is heard on the LAN.
typedef struct {
    uint64_t id;
    GameSpec spec; // of a locked game only the kind is known
    bool locked;   // private, under a key that we lack
    bool joined;
    int player_count;
    char names[128]; // some of the players, with commas between
} Listing;

// How a solo game begins.
typedef struct {
    int level; // 1 to 10
    bool kids;
    Pace pace;
} SoloChoice;

// A solo game that waits to be gone on with.
typedef struct {
    uint64_t id;
    bool kids, practice;
    Pace pace;
    int level, tanks;
    int32_t score;
} SavedGame;

// The latest first. The game in play is not among them, and a new game replaces none of them.
typedef struct {
    int count;
    SavedGame games[SAVES_SHOWN];
} SavedGames;

typedef struct {
    bool kids, practice, paused, over;
    Pace pace;
    int first_level, level, kills_to_go;
    int tanks; // counting the one in play; not used in practice
    uint32_t seed;
    const char *unranked; // why it can take no place, as a sentence for tr(); or NULL
    TopTen top;           // known once the game is over
    int place;            // of this game in `top`, from 1; 0 if it has none
} SoloStatus;

// A network game that was recorded by itself.
typedef struct {
    uint64_t id;
    int64_t began_s, length_ms; // the first since 1970
    char when[sizeof "1999-05-01 20:00"];
    GameSpec spec; // of a private game only the kind is known, and none of the names
    int player_count;
    char names[96];
} RecordedGame;

// The latest first.
typedef struct {
    int count;
    RecordedGame games[RECORDINGS_MOST];
} RecordedGames;

typedef enum { MARK_KILL = 1 << 0, MARK_ROUND = 1 << 1, MARK_PAUSE = 1 << 2 } MarkKind;
enum { TIME_BAR_CELLS = 160 };

typedef struct {
    bool paused;
    float speed;
    int64_t at_ms, length_ms;
    PlayerId recorder;             // whose game it was
    uint8_t cells[TIME_BAR_CELLS]; // the MarkKinds of each stretch of it, as far as they are found
} ReplayStatus;

typedef struct {
    bool open;
    MotionKind kind;
    char caller[NAME_BYTES], subject[NAME_BYTES];
    int yes, no, people; // it is carried by more than half of them
    float left_s;
    bool asks; // this player, who has yet to answer
    Ballot ballot;
} VoteStatus;

// The evening's totals, best first.
typedef struct {
    int count;     // of all rows, of which only the first may be here
    int own_place; // from 1; 0 if this player has no row
    Total own;
    Total rows[TOTALS_SHOWN];
} StandingsStatus;

// How far the player is on the way into a game that others play.
typedef enum { JOINING_NOT, JOINING_SEEKS, JOINING_FETCHES, JOINING_LACKS_KEY } Joining;

typedef enum { INVITE_CLOSED, INVITE_OPENING, INVITE_OPEN, INVITE_AS_GUEST } InviteState;

// The gate whose link this player can give to others.
typedef struct {
    InviteState state;
    LinkText link;
    QrCode code; // of the link, if the program can make one
    int guests;
    Error trouble; // why it is closed, or may not be reached; or empty
} InviteStatus;

// Large, but mostly untouched: allocate it. `world` points into it, so it cannot be moved.
typedef struct {
    Game game;
    Rules rules; // as played
    World world;
    Emblems emblems;
    Repertoire repertoire;

    // From here to the end it is small, and is copied whole.
    Traits traits;
    int serial;            // changes whenever `game` does; never 0
    float tick_share;      // how far the present lies between each `before` and each pose, 0 to 1
    float pace;            // game time over real time, while it runs
    int renamings;         // how often /name has been used
    char name[NAME_BYTES]; // the player's
    bool autopilot;
    bool projects;                 // the game is shown to a room
    char advice[EVENT_TEXT_BYTES]; // stands while it is true: "Nobody else is here. ..."
    int64_t listed_ms;             // when the advice and the listings were made
    int listing_count;
    Listing listings[LISTINGS_MAX]; // the busiest first, but the locked ones last
    bool online;                    // games can be heard
    bool confined;                  // to gates: it has no LAN, and no front screen
    bool listening;                 // it is too soon for every game to have been heard
    uint64_t near_miss; // a listing under this player's key, while it is alone in its own game
    Joining joining;
    bool follows_vote; // this game does, among the people of the one before
    InviteStatus invite;
    VoteStatus vote;
    StandingsStatus standings;
    SavedGames saved;
    RecordedGames recordings;
    SoloStatus solo; // each all zero in a visit of another kind
    ReplayStatus replay;
    bool finished; // the program should end, as after /quit
} Snapshot;

// Copies only what is in use, and the game only if the serial differs.
void snapshot_copy(Snapshot *to, const Snapshot *from);
// Takes a world, and points the copy at the snapshot's own rules and arena.
void snapshot_take_world(Snapshot *to, const World *world, const Emblems *emblems);

static inline bool snapshot_paused(const Snapshot *snapshot) {
    return snapshot->solo.paused || snapshot->replay.paused;
}

// Paused, or over.
static inline bool snapshot_halted(const Snapshot *snapshot) {
    return snapshot_paused(snapshot) || snapshot->solo.over;
}

typedef enum {
    ORDER_ACT,    // command: its actions and choices
    ORDER_SAY,    // text, audience; a line that begins with / is a command
    ORDER_PAUSE,  // number: 1 or 0; in solo and in a replay
    ORDER_AGAIN,  // a new solo game once it is over, or a fresh start after being invalidated
    ORDER_JOIN,   // id: a listing's; text: the key, if it is locked or a gate's game lacks it
    ORDER_START,  // text: the key of a public game, or empty for the open game
    ORDER_SOLO,   // solo: leaves for a new solo game; with level 0, one like the last
    ORDER_RESUME, // id: a saved game's, or 0 for the latest
    ORDER_ROBOTS, // number: how many more to bring in
    ORDER_SEEK,   // number: milliseconds from the start of the replay
    ORDER_SKIP,   // number: milliseconds on from where the replay is by then, or back if negative
    ORDER_MARK,   // number: 1 for the replay's next mark, and -1 for the previous
    ORDER_REPLAY, // id: a recorded game's; text: the key, if it is private
    ORDER_RECORD, // number: whether network games are to be recorded
    ORDER_SPEED,  // number: the replay's, in percent
    ORDER_NAME,   // text: the player's new name
    ORDER_FRONT,  // leaves for the front screen
    ORDER_ANSWER, // number: a Ballot
    ORDER_HOST,   // host: leaves for a new network game; text: its name or key
    ORDER_MAP,    // text: the name of an arena, for the repertoire to show
    ORDER_LINK,   // text: a link, whose game it leaves for
    ORDER_INVITE, // number: 1 to open a gate, and 0 to close it
    ORDER_AWAY,   // number: 1 while the program cannot be relied on to run, and 0 once it can
} OrderKind;

typedef struct {
    OrderKind kind;
    Command command;
    Audience audience;
    uint64_t id;
    int64_t number;
    SoloChoice solo;
    HostChoice host;
    char text[CHAT_BYTES];
} Order;
#endif
