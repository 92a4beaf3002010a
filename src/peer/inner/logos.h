// peer/inner/logos.h: logos, fetched in pieces from their owners, on an allowance of their own.
#ifndef BZ_PEER_INNER_LOGOS_H
#define BZ_PEER_INNER_LOGOS_H
#include "peer/inner/state.h"

enum { LOGO_BYTES_PER_S = 1200, LOGO_BURST_BYTES = 4800 };

// Takes a WANT_LOGO or LOGO record.
void logos_take(Peer *peer, const Record *record);
// Notes that the player in `slot` has a logo, which we may lack.
void logos_notice(Peer *peer, int slot);
void logos_tick(Peer *peer);

void logos_write_requests(Peer *peer, Writer *out);
// Writes pieces of our own logo, if some are wanted and the allowance permits.
void logos_write_pieces(Peer *peer, Writer *out);
#endif
