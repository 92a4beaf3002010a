// session/inviting.h: whether this player has a gate open for others. The program round the session
// keeps the gate itself.
#ifndef BZ_SESSION_INVITING_H
#define BZ_SESSION_INVITING_H
#include "session/session.h"

// /invite, and with "off" its opposite.
void inviting_command(Session *session, const char *arguments);
// A visit has begun that does not follow a vote. No gate is carried into it unless -invite asks.
void inviting_arrive(Session *session);
// A guest has no gate of its own, and hands on the link that it came by.
InviteStatus inviting_status(const Session *session);

// What the program has to tell. The link is empty until it is known.
void inviting_note_gate(Session *session, const LinkText *link, int guests);
void inviting_note_code(Session *session, const QrCode *code);
void inviting_note_trouble(Session *session, const Error *trouble);
void inviting_note_failure(Session *session, const Error *cause);
#endif
