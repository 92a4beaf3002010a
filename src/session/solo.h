// session/solo.h: the solitaire game: lives, levels, and the robots that come with each. The player
// has the first seat of a party, and the robots are one team in the others.
#ifndef BZ_SESSION_SOLO_H
#define BZ_SESSION_SOLO_H
#include "base/random.h"
#include "session/party.h"
#include "session/snapshot.h"

typedef struct {
    bool kids;
    int practice; // the level to stay at, or 0 for a real game
    uint32_t seed;
    const Emblems *logos; // for the robots; may be NULL
} SoloConfig;

typedef struct {
    SoloStatus status;
    const Emblems *logos;
    Party *party;
    Random random;
    int extra_tanks; // awarded so far
    int paused_ms;
} Solo;

// Makes a game fit for solo: its rules, and no flags.
void solo_adapt(Game *game, bool kids);

// Seats the player and the first robots in an empty party.
void solo_start(Solo *solo, Party *party, SeatConfig player, SoloConfig config, EventQueue *events);
// Takes each of the player's events.
void solo_note(Solo *solo, const Event *event, EventQueue *events);
// Call before each tick of the party.
void solo_tick(Solo *solo, EventQueue *events);
// Call instead while the game is paused.
void solo_wait(Solo *solo, int elapsed_ms, EventQueue *events);

// The kind of tank that a robot takes at a level from 1 to 10: better ones grow likelier.
TankKind solo_robot_tank(int level, Random *random);
#endif
