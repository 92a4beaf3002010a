// store/recording_card.h: the line of JSON beside an automatic recording, from which it is listed
// without being read. Of a private game it holds only what anyone on the LAN could see.
#ifndef BZ_STORE_RECORDING_CARD_H
#define BZ_STORE_RECORDING_CARD_H
#include "session/snapshot.h"

enum { RECORDING_CARD_MAX_BYTES = 4096 };

// Brings the card up to date with all who have been in the game, people before robots.
void recording_card_note(RecordedGame *game, const GameSpec *spec, const World *world);

// Neither touches the id or `when`.
void recording_card_write(const RecordedGame *game, Buffer *out);
// False for a card that is damaged, or of a later release.
bool recording_card_parse(RecordedGame *out, Bytes text);
#endif
