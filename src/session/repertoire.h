// session/repertoire.h: the arenas and rule sets that a player can choose from, for a new game or a
// vote.
#ifndef BZ_SESSION_REPERTOIRE_H
#define BZ_SESSION_REPERTOIRE_H
#include "rules/game.h"

enum { OFFERS_MOST = 240, REMARK_BYTES = 192, SPARE_KEY_BYTES = 10 };

typedef struct {
    char name[GAME_TITLE_BYTES];  // as /arena and /rules take it
    char title[GAME_TITLE_BYTES]; // as a game that is played with it has it
    char remark[REMARK_BYTES];    // a line about it, for tr()
} Offer;

// The one for a new game comes first, then the other built-in ones, then those that were fetched.
typedef struct {
    int count;
    Offer each[OFFERS_MOST];
} Offers;

// Large.
typedef struct {
    int edition; // changes whenever the rest does
    Offers offers[PART_KINDS];
    char mapped[GAME_TITLE_BYTES]; // the name of the offer that `map` is of; or empty
    Arena map;
    char spare_key[SPARE_KEY_BYTES]; // for a private game, until the player types another
} Repertoire;

// How a network game begins.
typedef struct {
    bool private_game;
    char parts[PART_KINDS][GAME_TITLE_BYTES]; // by name
    int robots, level;
} HostChoice;
#endif
