// rules/labels.h: what players are called on a screen. Of those whose names look alike, the one who
// had its name first keeps it and the others get a tag, as in ada#3f2. A name that shows nothing
// gets a stand-in. Every screen gives the same tag.
#ifndef BZ_RULES_LABELS_H
#define BZ_RULES_LABELS_H
#include "rules/world.h"

// Gives the player a name, cleaned and cut, from that time on. Label it afterwards.
void label_name(Player *player, const char *name, int64_t since_ms);
// Labels those of these players whose names have that look. Who has gone keeps the label it had.
void label_players(Player *const *players, int count, uint32_t look);
#endif
