// support/blunder.h: the mistakes of a first try at the protocol, made in a sound peer's packets.
#ifndef BZ_SUPPORT_BLUNDER_H
#define BZ_SUPPORT_BLUNDER_H
#include "base/random.h"
#include "peer/peer.h"
#include "proto/record.h"

typedef enum {
    BLUNDER_STALE_HEARD, // goes on naming everyone that it ever heard, with any rank
    BLUNDER_GARBLED_HEARD,
    BLUNDER_STALE_GAPS, // lists players that it hears well
    BLUNDER_FALSE_LOST,
    BLUNDER_FALSE_BAN,
    BLUNDER_ROUND,  // any round, over or not, with any clock
    BLUNDER_COUNTS, // absurd ones, in BOARD, FLAG, TALLY, VERDICT, CRATES and TURN
    BLUNDER_DIGEST,
    BLUNDER_CLOCK,              // it jumps every few seconds
    BLUNDER_EVENT_NUMBERS,      // and so do they
    BLUNDER_LEAVES_OUT,         // one type of record
    BLUNDER_SHOTS_FROM_NOWHERE, // ten a second, with no tank
    BLUNDER_GREED,              // asks everyone for old events, in every packet
    BLUNDERS,
} Blunder;

// Shots from nowhere are numbered from here.
enum { BLUNDER_FIRST_SHOT = 0x4000 };

// All zero makes no mistake.
typedef struct {
    unsigned blunders; // a bit for each
    Random random;
    int age_ms; // of its mistakes
    uint32_t clock_jump_ms;
    uint16_t number_jump, shots;
    RecordType left_out;
} Blunderer;

// Call before each tick of its peer.
void blunderer_tick(Blunderer *blunderer, Peer *peer);
// The game must not be private.
void blunderer_rewrite(Blunderer *blunderer, const Peer *peer, Packet *packet);
#endif
