// session/directory.h: every game that can be heard, and who is in it. It only listens. bzwho and
// the list of games in bz are both made from it.
#ifndef BZ_SESSION_DIRECTORY_H
#define BZ_SESSION_DIRECTORY_H
#include "proto/packet.h"
#include "session/snapshot.h"

typedef struct {
    Player player; // in a locked game, only the id, the address and the loss
    SequenceWindow window;
    int64_t heard_ms;
} HeardPlayer;

typedef struct {
    bool sealed;
    uint32_t key_id, variant;
    bool locked;    // private, and not under our key
    bool described; // `spec` is known
    bool hands_on;  // some player of it gives its arena and rules to whoever asks
    GameSpec spec;
    int32_t team_scores[FLAG_TEAMS];
    int packets;
    int64_t heard_ms;
    int player_count;
    HeardPlayer *players; // in order of id
} HeardGame;

// All zero is empty. Set `key` to look into the private games that it opens.
typedef struct {
    GameKey key;
    bool keeps_leavers; // until they expire, so that a packet file ends on its final scores
    int game_count;
    HeardGame games[LISTINGS_MAX];
} Directory;

void directory_receive(Directory *directory, Bytes datagram, Address source, int64_t now_ms);
// Forgets players who have been silent for 5 s, and games with nobody left.
void directory_expire(Directory *directory, int64_t now_ms);
void directory_free(Directory *directory);

// NULL if that game is not heard.
const HeardGame *directory_find(const Directory *directory, uint64_t id);
// Lists a game's players, best first, and returns how many. A game with none, or one not yet
// described, is not worth showing.
int directory_players(const HeardGame *game, const Player *out[WORLD_MAX_PLAYERS]);
// `own_id` marks the game that is being played. Returns how many there are.
int directory_listings(const Directory *directory, uint64_t own_id, Listing out[LISTINGS_MAX]);

static inline uint64_t directory_game_id(uint32_t key_id, uint32_t variant) {
    return (uint64_t)key_id << 32 | variant;
}

static inline uint64_t directory_id_of(const GameKey *key, const GameSpec *spec) {
    return directory_game_id(key->id, game_variant(key, spec));
}
#endif
