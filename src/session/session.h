// session/session.h: all that a program does in games, from its start to its end. It is the one
// state machine for joining, leaving and rejoining. Like a peer, it takes time, orders and bytes.
//
//     PLAYING --join a locked game--> SEEKING --no answer--> PLAYING
//     PLAYING, SEEKING --join a game whose files are lacking--> FETCHING --no answer--> PLAYING
//     those three --join, start, solo, again, front, a vote--> LEAVING --goodbye said--> PLAYING
//     any --end--> LEAVING --goodbye said--> ENDED
#ifndef BZ_SESSION_SESSION_H
#define BZ_SESSION_SESSION_H
#include "session/directory.h"
#include "session/errand.h"
#include "session/evening/evening.h"
#include "session/visit.h"

enum { SESSION_MAX_MUTED = 64 };

typedef enum {
    SESSION_PLAYING,
    SESSION_SEEKING,  // still playing, until the game that it wants has described itself
    SESSION_FETCHING, // and until that game's arena and rules have come
    SESSION_LEAVING,
    SESSION_ENDED,
} SessionState;

// Where solo games are saved. A program that saves none leaves it all zero.
typedef struct {
    // All but those in play. `fault` tells why the latest file is not among them, if it is unsound.
    void (*list)(void *context, SavedGames *out, Error *fault);
    // An id of 0 is the latest.
    bool (*take)(void *context, uint64_t id, SavedSolo *out, Error *error);
    // Marks the game that is in play, or with 0 none, so that no other program takes it.
    void (*hold)(void *context, uint64_t id);
    bool (*keep)(void *context, const SavedSolo *save, Error *error);
    bool (*discard)(void *context, uint64_t id, Error *error);
    void *context;
} Shelf;

// What only the program round a session can do.
typedef struct {
    PartFiles parts;
    ScoreResult (*enter_score)(TopScore score, bool kids);
    // From now on packets are to be carried.
    bool (*go_online)(void *context, Error *error);
    // And from now on through this gate or, if it has no host, on the LAN.
    bool (*go_through)(void *context, const Invitation *gate, Error *error);
    void *context;
    // What the player of this name had when it last left that game; all zero if nothing. It may be
    // NULL.
    Past (*recall)(void *context, uint64_t game_id, const char *name);
    // Adds the standings that this player left under that key a moment ago. It may be NULL.
    void (*recall_standings)(uint32_t key_id, Standings *standings);
    Shelf shelf;
    // Loads a recorded game, in place of the last. `key` is empty unless it is private. It may be
    // NULL, and gives NULL on failure.
    const Playback *(*load_recorded)(void *context, uint64_t id, const char *key, Error *error);
} Services;

typedef struct {
    Services services;
    Visitor visitor;
    const VisitKind *first;    // the kind of the first visit
    const VisitKind *joins_as; // and of those to games that it joins
    const SavedSolo *resumed;  // the solo game that it goes on with, or NULL
    bool roams; // while it is alone there, it moves to whatever game it hears under its key, or
                // under any if it has none
    Invitation gate;   // that it is already on its way through, if any
    bool brings_game;  // through a gate it plays its own arena and rules, whatever is heard
    bool confined;     // to gates: it has no LAN, and so ends where it would go to the front screen
    bool invites;      // it opens a gate in every network game
    bool records;      // the program is to record its network games
    bool fast, noflag; // for a game that it starts
    uint64_t entropy;  // never used before
} SessionConfig;

// Where a session goes once it has left.
typedef struct {
    const VisitKind *kind; // NULL: it ends
    uint32_t seed;
    bool follows;    // a vote, and so stays among the same people
    bool late;       // it comes to players whom it has heard there
    Invitation gate; // a new one to go through, if any
} Destination;

// Large: made by session_create. Outside this folder, only `health` and `recordings` are to be
// written.
typedef struct Session {
    SessionConfig config;
    SessionState state;
    int renamings; // by /name
    Emblem logo;   // the player's, once it has been changed
    int64_t now_ms;
    Random entropy;
    Game game; // as loaded, for the present visit or, while it leaves, for the next
    GameKey key;
    Visit *visit;
    int serial;         // counts visits
    uint64_t sought;    // the id of a game, or 0 for any that it roams to
    int64_t until_ms;   // when seeking gives up, by `now_ms`; or leaving does, by the game's clock
    int64_t content_ms; // when a projector last had no cause to move, or tried to
    Destination next;
    Lineup lineup; // for a visit that follows a vote
    Evening evening;
    Errand errand;
    Courier courier;
    Repertoire repertoire;
    SavedSolo solo; // for the next solo visit
    SavedGames saved;
    GuestState turned_away; // why, or GUEST_NOT; the gate may yet let it in
    int robots_away;
    bool away, stepped_out; // the player cannot attend; and has been made a watcher for that
    bool score_entered, saving_failed;
    Directory directory;
    Invitation gate; // that packets go through; with no host, they are on the LAN
    InviteStatus invite;
    NetHealth health;
    RecordedGames recordings;
    EventQueue events;
    int muted_count;
    PlayerId muted[SESSION_MAX_MUTED]; // their origins
} Session;

// game_key_derive, with a sentence for its failure.
bool session_derive_key(GameKey *out, GameKind kind, const char *text, Error *error);

Session *session_create(const SessionConfig *config, const Game *game, GameKey key, int64_t now_ms);
void session_destroy(Session *session);

// Returns whether the packet is another process's in this game, and so belongs in a recording.
bool session_receive(Session *session, const Datagram *datagram);
// Take every packet and event after each advance: the next may begin another visit.
void session_advance(Session *session, int64_t now_ms, TankCommand drive);
// They are for the network only if the visit is shared.
bool session_next_packet(Session *session, Datagram *out);
// These carry arenas and rules, or ask for them. They are for the network in any visit.
bool session_next_parcel(Session *session, Packet *out);
bool session_next_event(Session *session, Event *out);
// How long after `now_ms` the next advance is due.
int64_t session_idle_ms(const Session *session, int64_t now_ms);

// Joins a game from the list. `key` counts only if that is locked.
void session_join(Session *session, uint64_t id, const char *key);
// Joins the public game with this key, or with none the open game, as this program would play it.
void session_start(Session *session, const char *key);
// A new game: like the solo game in play or, with none, as the options have it.
void session_play_solo(Session *session);
void session_choose_solo(Session *session, SoloChoice choice);
// Goes on with a saved game; an id of 0 is the latest.
void session_resume(Session *session, uint64_t id);
// Leaves the front screen for the replay of a recorded game.
void session_play_recorded(Session *session, uint64_t id, const char *key);
// Leaves for the front screen, which listens to the network and sends nothing.
void session_go_to_front(Session *session);
// Leaves for a fresh game like this one.
void session_restart(Session *session, uint32_t seed);
// Takes the player's seat in a shared game anew, to play or to watch. The robots play on.
void session_rejoin(Session *session, bool to_watch);
// For this game and those that follow. The logo is copied, and may be NULL.
void session_rename(Session *session, const char *name);
void session_wear(Session *session, const Emblem *logo);
// Says goodbye. Go on advancing and sending until it has ended.
void session_end(Session *session);

// The goodbye has been said, and the next advance begins the visit that `next` names.
bool session_has_left(const Session *session);
// What the player would take up on coming back to this game. False if there is nothing new to keep.
bool session_past(const Session *session, Past *out);
// The games that are heard. Returns how many there are.
int session_listings(const Session *session, Listing out[LISTINGS_MAX]);

static inline const Traits *session_traits(const Session *session) {
    return &session->visit->kind->traits;
}

static inline const World *session_world(const Session *session) {
    return visit_world(session->visit);
}

// Neither on its way out of a game, nor at its end.
static inline bool session_in_game(const Session *session) {
    return session->state < SESSION_LEAVING;
}

static inline bool session_ending(const Session *session) {
    return !session_in_game(session) && !session->next.kind;
}
#endif
