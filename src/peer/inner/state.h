// peer/inner/state.h: what a peer holds. Each file in this folder looks after one part of it.
#ifndef BZ_PEER_INNER_STATE_H
#define BZ_PEER_INNER_STATE_H
#include "base/allowance.h"
#include "base/random.h"
#include "peer/inner/board.h"
#include "peer/inner/stream.h"
#include "peer/peer.h"
#include "rules/mode.h"

enum { GHOST_AFTER_MS = 2000, DROP_AFTER_MS = 5000 };
// From the end of a round: the last deaths have been heard of; every final score has; play resumes.
enum { ROUND_FINAL_MS = 1500, ROUND_DECIDED_MS = 6000, ROUND_PAUSE_MS = 10000 };
enum { COUNTDOWN_MS = 5000, NEWCOMER_MS = 5000 };
enum { FAREWELLS = 8, BOARD_COPIES = 4 };
enum { MACHINE_SELF, MACHINE_UNKNOWN = WORLD_MAX_PLAYERS + 1, MAX_MACHINES };
enum { ROSTER_BUCKETS = 1024, MAX_GAPS = 64, MAX_FETCHES = 4 };

// A machine, known by the address that its packets come from.
typedef struct {
    Address address;
    int members;
    int64_t names_others_ms; // when a player on it last named one on another
} Machine;

// What a peer keeps about another, beside the Player of the same slot in its world.
typedef struct {
    int64_t heard_ms;
    SequenceWindow window;
    uint32_t state_sequence; // of the newest packet that told its state
    int next_in_bucket;      // a slot
    int machine;
    bool profiled; // its abilities are known
    uint8_t abilities;
    // timing.c
    uint32_t clock_ms;   // theirs, in that packet
    uint32_t offset_ms;  // our clock less theirs, by the quickest of their recent packets
    int64_t punctual_ms; // when one last came in good time
    // remote.c
    Tank estimate;
    TankCommand command;
    int64_t state_ms;
    int stuck_ticks;
    int64_t appeared_ms; // when it was last shown somewhere without driving there
    bool steering;       // its guided missile is in flight
    int dead_life;       // the last life that is known to be over, or -1
    // weapons.c and combat.c
    Mine mines[MINE_KINDS];
    int spent_shot;  // the last that is known to have hit, or -1
    HoldRecord hold; // crates.c: the last that it told
    // referee.c
    uint64_t ended_lives[4]; // a bit for each of its recent ones
    bool has_driven, has_shot;
    Vec2 tank_at;
    uint32_t tank_clock_ms, shot_clock_ms; // of the last of each, by its own clock
    int shot_life;                         // or -1 if that is not known
    // inbound.c
    Inbox inbox;
    int odd_numbers;   // packets in a row whose latest event cannot follow on
    uint16_t stuck_at; // the cursor, and for how long it has stood at a gap on a good link
    int stuck_packets;
    int64_t stuck_ms; // when the last of them came
    int64_t chat_ms;  // see chat.c
    // hearing.c, and the files that judge by it
    uint8_t hears, rank;
    int64_t names_known_ms; // when it last named one whom we know too, so its lists are sound
    int64_t named_ms;       // when another machine last said that it hears this player
    int64_t deaf_ms;        // since when it has been deaf, or NEVER_MS
    int drops;
    int64_t lone_drop_ms, counted_drop_ms; // when it was last dropped with no other falling silent
    // bans.c
    Status ban;
    int ban_copies;
    int accuser; // the machine that last sent a BAN of it, and when
    int64_t accused_ms;
    int64_t defiant_ms, defiant_heard_ms; // from when to when it has played on, though invalidated
    // round_vote.c and trust.c
    BoardRecord round;           // as it last told it, at round_ms. Round 0 is none.
    int64_t round_ms, astray_ms; // and since when that has not been ours, or NEVER_MS
    bool strayed;                // it was in our round, and left it for no reason
    uint16_t digest;
    // lead.c and rider.c
    Peer *rider;   // in a lead: this player's own peer, if that rides on it
    int lead_slot; // in a rider: where its lead has this player
} Member;

// A missing link between this player and another.
typedef struct {
    PlayerTag tag;
    uint8_t rank;
    uint16_t sequence; // its newest, as others have heard it
    int64_t named_ms;  // when they last named it, whether or not that proved anything
    int64_t since_ms;
    int64_t unheard_ms, unhearing_ms; // the last signs that we miss it, and that it misses us
} Gap;

typedef struct {
    int hears, aboard, machines; // players in all; players on this machine; other machines
    uint8_t rank;
    int64_t named_ms;       // when another machine last named a player on this one
    bool hears_well, quiet; // pace.c: this player could do with fewer packets; and so could all
    int gap_count;
    Gap gaps[MAX_GAPS];
} Links;

// How this peer's board stands with the others'.
typedef struct {
    int64_t counts_from_ms; // an earlier death scores nothing in this round
    int64_t voted_ms;
    int64_t company_ms, arrival_ms; // in a warm-up: since when it is not alone; the last to come
    PlayerId leader;                // the last released peer whose round clock was ahead
    int64_t led_ms;
    uint16_t alias;           // the other number of a round that is being numbered anew, or 0
    bool has_agreed;          // its digest has been that of an elder
    bool has_leapt;           // it has believed a count that was far ahead of its own
    uint16_t dissent;         // a digest that differs, as last heard
    uint16_t rival, rivalled; // the digest of a heavier camp, and ours beside it,
    int64_t outvoted_ms, stalemate_ms; // since when there has been one, and since when these two
    int64_t differs_ms; // a viewer's: since when it has heard another digest than its own
} Agreement;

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
    int next_gap, next_heard; // hearing.c
    bool heard_well;          // as its last PROFILE said
} Sender;

// What others believe, from the last packet.
typedef struct {
    Tank tank;
    TankCommand command;
    float missile_turn;
} Shadow;

typedef struct {
    TankCommand drive, drive_before; // what the tracks are told, and were a tick ago
    Command waiting;                 // for the next tick
    uint16_t shots;
    bool has_fired;
    int64_t touched_ms;
    bool held_up; // by another tank, during the last tick
    int64_t chat_ms;
    bool teamless; // it may yet fill in
    int64_t born_ms;
    float guard_left_s, uncloaked_left_s;
    int jumps;         // since it last stood on something
    float rest_left_s; // until it can jump again
    HoldRecord hold;   // where its pick-up came from; all 0 if that was no crate
    int parries;       // that its shield has left
    float vacant_s;    // it is the rabbit, and has had no tank for so long
    int bonus_round;   // the last in which it outlasted the others
} LocalPlayer;

// What lies behind a Crate of the world.
typedef struct {
    uint16_t count; // how often it has been taken
    float due_s;    // until it lies there again
} CrateState;

struct Peer {
    PeerConfig config;
    uint32_t variant;
    Rules rules;
    Random random;
    int64_t joined_ms, woke_ms; // the latter from a stall
    Status status;
    bool keeps_leavers;
    EventQueue events;

    Peer *lead;      // that it rides on, or NULL
    int riders;      // that ride on it
    Buffer letters;  // a rider's, from its lead
    Buffer missiles; // a lead's, for its riders

    LocalPlayer local;
    Sender sender;
    Shadow shadow;
    Outbox outbox;
    Links links;
    Agreement agreement;
    Logos logos;
    Board board;
    CrateState crates[RULES_MAX_CRATES];
    bool carrying;       // as of the last tick
    bool score_final;    // the round is over, and our score stands in its verdict
    int announced_round; // the last whose winner was told
    bool resumes;        // config.past has yet to be taken up
    int machine_count;
    Machine machines[MAX_MACHINES];

    int buckets[ROSTER_BUCKETS];
    Member members[WORLD_MAX_PLAYERS];
    World world;
};

static inline Player *peer_self(Peer *peer) {
    return &peer->world.players[SLOT_SELF];
}

// The peer that listens for this one: its lead, or else itself.
static inline const Peer *peer_listener(const Peer *peer) {
    return peer->lead ? peer->lead : peer;
}

static inline int64_t peer_since_ms(const Peer *peer, int64_t then_ms) {
    return peer->world.time_ms - then_ms;
}

// As its packets give it. It wraps after 49 days, so compare two by their difference.
static inline uint32_t peer_clock_ms(const Peer *peer) {
    return (uint32_t)peer_since_ms(peer, peer->joined_ms);
}

static inline int64_t clock_after_ms(uint32_t later_ms, uint32_t earlier_ms) {
    return (int32_t)(later_ms - earlier_ms);
}

static inline bool peer_has_rounds(const Peer *peer) {
    return mode_of(&peer->rules)->has_rounds(&peer->rules);
}

static inline bool peer_has_flags(const Peer *peer) {
    return !peer->config.game->spec.noflag && mode_of(&peer->rules)->has_flags;
}

// Whether tanks neither move nor fire.
static inline bool peer_holds_still(const Peer *peer) {
    return peer->world.paused || peer->board.head.prelude == PRELUDE_COUNTDOWN;
}

// Whether what is done now counts for the round.
static inline bool peer_in_earnest(const Peer *peer) {
    return !peer->board.head.prelude && !peer->board.head.over && !peer->world.paused;
}

// This player's tank cannot be hurt for so long, from this moment.
static inline void peer_guard(Peer *peer, float time_s) {
    peer->local.guard_left_s = time_s;
    peer_self(peer)->guarded = time_s > 0;
}

// Runs a timer for one tick, down to exactly 0.
static inline void timer_tick(float *left_s) {
    *left_s = *left_s > TICK_S * 1.5f ? *left_s - TICK_S : 0;
}

// The same for one that stands while the tanks do.
static inline void peer_count_down(const Peer *peer, float *left_s) {
    if (!peer_holds_still(peer))
        timer_tick(left_s);
}

// Drives a tank for one tick as those who only hear of it do. A pause stops it in mid-air.
static inline Contact peer_reckon(const Peer *peer, Tank *tank, TankCommand command) {
    return peer->world.paused && tank_in_air(tank)
               ? (Contact){0}
               : tank_drive(tank, command, &peer->rules, peer->world.arena);
}

// Neither a viewer, nor on its way out.
static inline bool peer_playing(const Peer *peer) {
    return !peer->config.viewer && peer->status == STATUS_PLAYING;
}

// Sends a numbered event at once, and again until all have it.
static inline void peer_announce(Peer *peer, Record event) {
    outbox_add(&peer->outbox, event, peer->links.quiet ? EVENT_FEW_COPIES : EVENT_COPIES,
               peer->world.time_ms);
    peer->sender.urgent = true;
}

// This peer has changed the board, and should say so now and a few times more.
static inline void peer_announce_board(Peer *peer) {
    peer->sender.board_copies = BOARD_COPIES;
    peer->sender.urgent = true;
}
#endif
