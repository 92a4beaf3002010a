// session/solo.h: the solitaire game: lives, levels, and the robots that come with each. The player
// has the first seat of a party, and the robots are one team in the others.
#ifndef BZ_SESSION_SOLO_H
#define BZ_SESSION_SOLO_H
#include "base/random.h"
#include "session/party.h"
#include "session/saved_solo.h"

typedef struct {
    SoloStatus status;
    const Emblems *logos;
    Party *party;
    Random random;
    int extra_tanks; // awarded so far
    int paused_ms;
} Solo;

// Makes a game fit for solo: its rules, and no flags.
void solo_adapt(Game *game, SoloChoice choice);

// Seats the player and the robots in an empty party. `logos` is for the robots, and may be NULL.
// The tanks of a game that had begun are then for session/solo_state.h to put in place.
void solo_start(Solo *solo, Party *party, SeatConfig player, const SavedSolo *from,
                const Emblems *logos, EventQueue *events);
// Takes each of the player's events.
void solo_note(Solo *solo, const Event *event, EventQueue *events);
// Call before each tick of the party.
void solo_tick(Solo *solo, EventQueue *events);
// Call instead while the game is paused.
void solo_wait(Solo *solo, int elapsed_ms, EventQueue *events);

// The kind of tank that a robot takes at a level from 1 to 10: better ones grow likelier.
TankKind solo_robot_tank(int level, Random *random);
#endif
