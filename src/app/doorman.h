// app/doorman.h: keeps a player's gate open for as long as the session invites, and tells the
// session how it stands.
#ifndef BZ_APP_DOORMAN_H
#define BZ_APP_DOORMAN_H
#include "net/gatehouse.h"
#include "session/session.h"

// Fill in the options, the network and the TTL of `config`, and leave the rest zero.
typedef struct {
    GatehouseConfig config;
    Gatehouse *house; // it may be shut
    bool open;
    GateReport told;
    LinkText coded; // a guest's link too
    QrCode code;
} Doorman;

// For the games under that key.
bool doorman_open(Doorman *doorman, const GameSpec *spec, const GameKey *key, Error *error);
void doorman_follow(Doorman *doorman, Session *session);
void doorman_close(Doorman *doorman);
#endif
