// session/hosting.h: what there is to choose from, and a new game of the player's choosing.
#ifndef BZ_SESSION_HOSTING_H
#define BZ_SESSION_HOSTING_H
#include "session/session.h"

// Puts the map of that arena in the repertoire.
void hosting_map(Session *session, const char *name);
// Leaves for that game. `key` is its name or, if it is private, its key. With none it is open.
void hosting_begin(Session *session, const HostChoice *choice, const char *key);
#endif
