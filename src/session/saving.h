// session/saving.h: when a session saves its solo game, and what it tells of those that are saved.
// With no shelf, none of these does anything.
#ifndef BZ_SESSION_SAVING_H
#define BZ_SESSION_SAVING_H
#include "session/session.h"

// Call as each visit has begun. `from_solo`: the one before it was a solo game.
void saving_arrive(Session *session, bool from_solo);
// Saves a solo game after a death and at a new level, so that not even a crash undoes either.
void saving_review(Session *session);
// Saves a solo game or, if it is over, takes its save away.
void saving_keep(Session *session);
// Whether the visit that has just been left can be gone on with.
bool saving_has_kept(const Session *session);
// Reads the list of saved games anew. With `tell`, a latest save that is damaged costs a notice.
void saving_list(Session *session, bool tell);
#endif
