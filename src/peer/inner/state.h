// peer/inner/state.h: what a peer holds. Each file in this folder looks after one part of it.
#ifndef BZ_PEER_INNER_STATE_H
#define BZ_PEER_INNER_STATE_H
#include "base/random.h"
#include "peer/inner/board.h"
#include "peer/inner/stream.h"
#include "peer/peer.h"

// Long before any clock began.
#define NEVER_MS (INT64_MIN / 4)

enum { GHOST_AFTER_MS = 2000, DROP_AFTER_MS = 5000 };
enum { FAREWELLS = 8, BOARD_COPIES = 4 };
enum { ROSTER_BUCKETS = 1024, MAX_GAPS = 64, MAX_FETCHES = 4 };

// What a peer keeps about another, beside the Player of the same slot in its world.
typedef struct {
    int64_t heard_ms;
    int64_t offset_ms; // our clock less theirs, by the quickest of their recent packets
    SequenceWindow window;
    uint32_t state_sequence; // of the newest packet that told its state
    int next_in_bucket;      // a slot

    // remote.c
    Tank estimate;
    TankCommand command;
    int64_t state_ms;
    int stuck_ticks;
    bool steering; // its guided missile is in flight
    int dead_life; // the last life that is known to be over, or -1

    // weapons.c and combat.c
    Mine mines[MINE_KINDS];
    int spent_shot; // the last that is known to have hit, or -1

    // receive.c
    Inbox inbox;
    int64_t chat_ms; // see chat.c

    // hearing.c, and the files that judge by it
    uint8_t hears, rank;
    int unnamed;     // its packets since one named this player
    int64_t deaf_ms; // since when it has been deaf to this player unawares, or NEVER_MS
    int drops;
    int64_t lone_drop_ms; // when it was last dropped with no other falling silent
    bool drop_counted;
    Status ban;
    int ban_copies;
} Member;

// A missing link between this player and another.
typedef struct {
    PlayerTag tag;
    uint8_t rank;
    int64_t since_ms;
    int64_t unheard_ms, unhearing_ms; // the last signs that we miss it, and that it misses us
} Gap;

typedef struct {
    Gap gaps[MAX_GAPS];
    int gap_count, next_gap, next_heard;
    int hears;
    uint8_t rank;
    int64_t named_ms; // when another player last named this one
} Links;

// A logo on its way here.
typedef struct {
    Emblem emblem; // hash 0: the place is free
    PlayerTag owner;
    uint32_t missing; // pieces
    int64_t asked_ms, progress_ms;
} Fetch;

typedef struct {
    uint32_t wanted; // pieces of our own
    float credit_bytes;
    Fetch fetches[MAX_FETCHES];
    int next_piece;
} Logos;

typedef struct {
    uint32_t sequence;
    int summaries;
    int64_t sent_ms, greet_until_ms;
    float credit_bytes;
    bool urgent;      // something has changed that should not wait for the next summary
    int board_copies; // how many more packets carry the whole board
    int farewells;
    // What others believe, from the last packet.
    Tank shadow;
    TankCommand shadow_command;
    float shadow_turn;
} Sender;

typedef struct {
    TankCommand drive; // what the tracks are told
    Command waiting;   // for the next tick
    uint16_t shots;
    int64_t touched_ms;
    bool held_up; // by another tank, during the last tick
    int64_t chat_ms;
} LocalPlayer;

struct Peer {
    PeerConfig config;
    uint32_t variant;
    Rules rules;
    Random random;
    int64_t joined_ms;
    Status status;
    bool keeps_leavers;
    EventQueue events;

    LocalPlayer local;
    Sender sender;
    Outbox outbox;
    Links links;
    Logos logos;
    Board board;
    bool carrying;        // as of the last tick
    bool score_final;     // the round is over, and our score stands in its verdict
    int announced_round;  // the last whose winner was told
    int64_t board_off_ms; // a viewer's: since when its board has differed from those it hears

    int buckets[ROSTER_BUCKETS];
    Member members[WORLD_MAX_PLAYERS];
    World world;
};

static inline Player *peer_self(Peer *peer) {
    return &peer->world.players[SLOT_SELF];
}

static inline int64_t peer_since_ms(const Peer *peer, int64_t then_ms) {
    return peer->world.time_ms - then_ms;
}

// Neither a viewer, nor on its way out.
static inline bool peer_playing(const Peer *peer) {
    return !peer->config.viewer && peer->status == STATUS_PLAYING;
}

// Sends a numbered event at once, and again until all have it.
static inline void peer_announce(Peer *peer, Record event) {
    outbox_add(&peer->outbox, event, peer->world.time_ms);
    peer->sender.urgent = true;
}

// This peer has changed the board, and should say so now and a few times more.
static inline void peer_announce_board(Peer *peer) {
    peer->sender.board_copies = BOARD_COPIES;
    peer->sender.urgent = true;
}
#endif
