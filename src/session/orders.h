// session/orders.h: between a session and the person at the window: orders in, and snapshots out.
#ifndef BZ_SESSION_ORDERS_H
#define BZ_SESSION_ORDERS_H
#include "session/session.h"

// While the session is not in a game, it takes none.
void session_order(Session *session, const Order *order);
// Brings a snapshot up to date, which must be all zero at first. It stands still during a goodbye.
// The visitor must collect emblems.
void session_show(const Session *session, Snapshot *snapshot);
#endif
