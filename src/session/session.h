// session/session.h: one visit to one game, whether networked, solo or a replay: a party or a
// replay, with what a person at the window needs round it. Like a peer, it takes time, orders and
// bytes.
#ifndef BZ_SESSION_SESSION_H
#define BZ_SESSION_SESSION_H
#include "config/options.h"
#include "session/directory.h"
#include "session/replay.h"
#include "session/solo.h"

enum { SESSION_MAX_MUTED = 64 };

// How the network looks from this machine.
typedef struct {
    char group[32];      // as 239.192.66.90:16986; empty when a file or nothing is listened to
    char interfaces[64]; // their names; empty when none is usable
    bool send_refused;   // by this machine's firewall
    bool no_echo;        // not even our own packets come back
} LinkStatus;

// What only the program round a session can do.
typedef enum { WISH_NONE, WISH_JOIN, WISH_SOLO, WISH_SAVE_SCORE, WISH_QUIT } WishKind;

typedef struct {
    WishKind kind;
    GameSpec spec; // to join. Parts with no title stay as they are.
    char key[GAME_KEY_BYTES];
    uint64_t locked_id; // of a private game that the key must first open, or 0
} Wish;

// What the pointers point to must outlive the session.
typedef struct {
    Mode mode;
    const Options *options;
    const Game *game;
    GameKey key;
    uint32_t seed;
    uint64_t entropy; // as for a party
    const Emblem *logo;
    const Emblems *robot_logos;
    Emblems *emblems; // collects the logos that are seen; NULL to do without
    const Directory *directory;
    const Recording *recording;
    PlayerId recorder;
} SessionConfig;

typedef struct Session {
    SessionConfig config;
    uint64_t game_id;
    Party *party; // NULL in a replay
    Solo solo;
    Replay replay;
    Random random;
    int64_t real_ms, game_ms, began_ms; // a solo game's clock stands still in a pause
    Command waiting;
    EventQueue events;
    Wish wish;
    LinkStatus link; // for the owner to keep up
    int robots;      // brought in so far
    int muted_count;
    PlayerId muted[SESSION_MAX_MUTED];
    bool leaving;
} Session;

Session *session_create(SessionConfig config, int64_t now_ms);
void session_destroy(Session *session);

// Returns whether the packet is another process's in this game, and so belongs in a recording.
bool session_receive(Session *session, Bytes datagram, uint32_t source, int64_t now_ms);
void session_order(Session *session, const Order *order);
void session_advance(Session *session, int64_t now_ms, TankCommand drive);
bool session_next_packet(Session *session, Packet *out);
bool session_next_event(Session *session, Event *out);
// WISH_NONE when there is none.
Wish session_take_wish(Session *session);

// The first seat's, or the replay's.
Peer *session_peer(const Session *session);
// Whether game time stands still.
bool session_halted(const Session *session);

void session_add_robots(Session *session, int count);
// Sends the newest of the robots that were brought in away.
void session_dismiss_robots(Session *session, int count);
// Takes the first seat anew, with a fresh id and no score.
void session_rejoin(Session *session, bool as_viewer);
// Wishes to join a game from the list.
void session_join(Session *session, uint64_t id, const char *key);

// Says goodbye, and may wish to save a score. Go on advancing and sending until it has gone.
void session_leave(Session *session);
bool session_gone(const Session *session);
#endif
