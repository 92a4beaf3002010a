// peer/topten.h: the best solo scores, and their file format.
#ifndef BZ_PEER_TOPTEN_H
#define BZ_PEER_TOPTEN_H
#include "rules/world.h"

enum { TOPTEN_PLACES = 10 };

typedef struct {
    char name[NAME_BYTES];
    int32_t score;
    int level;
    char date[11]; // YYYY-MM-DD
} TopScore;

// Best first.
typedef struct {
    int count;
    TopScore places[TOPTEN_PLACES];
} TopTen;
#endif
