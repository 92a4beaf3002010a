// peer/peer.h: one player's game. Time, commands and bytes go in; packets and events come out.
// Multicast, packet files, solo robots and the test network all just carry bytes between peers.
#ifndef BZ_PEER_PEER_H
#define BZ_PEER_PEER_H
#include "logo/emblem.h"
#include "proto/packet.h"
#include "rules/event.h"

// What a player had under an earlier id. It is taken up if this is still the same game: if someone
// is heard who has been in it since. The score counts only in the same round.
typedef struct {
    PlayerId origin; // 0: there is no past
    bool certain;    // this program has not left the game meanwhile
    int64_t away_ms;
    uint16_t round; // 0: it comes from another match, and brings only its team and its tank
    Team team;
    TankKind tank;
    bool picking;
    int32_t score;
    int kills, deaths, captures, best_streak;
    int wait_ms; // for its next tank
} Past;

// What the room has decided, as far as it concerns a peer.
typedef struct {
    uint16_t match; // a board of another match is passed over
    bool paused;
} Terms;

// All zero but for `game`, `key` and `id` is a red regular tank with no name.
typedef struct {
    const Game *game; // this and the other pointers must outlive the peer
    GameKey key;
    PlayerId id; // random, and never used again
    uint64_t seed;
    char name[NAME_BYTES];
    Team team;
    TankKind tank;
    int handicap;
    bool pick;   // joins the smaller team at its first death
    bool viewer; // -vo
    bool robot;
    bool ceremony;      // rounds have a prelude, while all can follow it and someone would care
    bool fills_in;      // unless it chooses a team, it joins the smaller, where teams play rounds
    bool replays;       // a viewer of a recording, which takes its terms from what it hears
    bool unseen;        // nobody looks through it, so other tanks need not move smoothly
    const Emblem *logo; // or NULL
    bool offers_logo;   // sends it once unasked, so that a packet file holds it
    Emblems *emblems;   // where to collect the logos of others; NULL to do without them
    Past past;
    Terms terms;
} PeerConfig;

// All that is a player's own, at one moment of a game that is saved.
typedef struct {
    bool alive;
    Tank tank;
    int32_t score;
    int kills, deaths;
    float reload_left_s, reload_whole_s, spawn_wait_s, pickup_left_s;
    Mine mines[MINE_KINDS];
} Standing;

typedef struct Peer Peer;

Peer *peer_create(const PeerConfig *config, int64_t now_ms);
void peer_destroy(Peer *peer);

// Any bytes at all may be offered: what is not a sound packet of this game changes nothing.
void peer_receive(Peer *peer, Bytes datagram, Address source, int64_t now_ms);
// Runs every tick up to now_ms. The actions are carried out once. A gap of more than
// PEER_STALL_MS is a time when this process did not run, and is skipped.
void peer_advance(Peer *peer, int64_t now_ms, Command command);
bool peer_next_packet(Peer *peer, Packet *out);
bool peer_next_event(Peer *peer, Event *out);

enum { PEER_STALL_MS = 1000 };

// Lets many robots of one process take in the game once. From now on `peer` is a rider: it heeds
// no packet, its world lists only what is near, and its events are only its own. Advance it to the
// same time as its lead, and after that. It rides until it leaves or is invalidated, as it is with
// its lead, which must outlive that. False if either is not playing.
bool peer_ride(Peer *peer, Peer *lead);
bool peer_rides(const Peer *peer);

const World *peer_world(const Peer *peer);
// What a later peer of this player is to take up. False while this one has no more to add than the
// past that it was given.
bool peer_past(const Peer *peer, Past *out);
// Whether other machines are heard, and none of them hears this one, though all have had time to.
bool peer_unheard(const Peer *peer);

Standing peer_standing(const Peer *peer);
// Both are for a game with no network, which is restored in all its peers alike. An owner's
// missiles must come in the order of their numbers.
void peer_restore(Peer *peer, const Standing *standing);
void peer_restore_missile(Peer *peer, const Missile *missile, bool steered);

// `to` counts only with AUDIENCE_ONE.
void peer_say(Peer *peer, Audience audience, PlayerId to, const char *text);
void peer_ping(Peer *peer, PlayerId to);
void peer_rename(Peer *peer, const char *name);
// The logo must outlive the peer, or be NULL.
void peer_wear(Peer *peer, const Emblem *logo);

void peer_set_terms(Peer *peer, Terms terms);
// Makes a packet of this peer's from records of its program's.
void peer_wrap(Peer *peer, Bytes records, Packet *out);

// Says goodbye, which takes eight more ticks. Go on advancing it and sending until it has gone.
void peer_leave(Peer *peer);
bool peer_gone(const Peer *peer);
// From now on a goodbye leaves its sender on the roster: a replay ends on its final scores.
void peer_keep_leavers(Peer *peer);

// These four are for a viewer of a recording. A skimmed tick is a quick one: it leaves no missiles
// and no events, and puts tanks only where they were last told to be.
void peer_skim_tick(Peer *peer);
// Moves the clock on by whole ticks, over packets that it is not going to be given.
void peer_leap(Peer *peer, int64_t now_ms);
// Adds a copy of its state, for any viewer of this process with the same game and id to take on.
// That one keeps its own config, events and point of view.
void peer_copy_out(const Peer *peer, Buffer *out);
void peer_copy_in(Peer *peer, Bytes copy);
#endif
