// peer/commands.h: the commands of the message line.
#ifndef BZ_PEER_COMMANDS_H
#define BZ_PEER_COMMANDS_H
#include "rules/event.h"

// Completes the command or the player's name at the end of a line, as far as all candidates agree.
// When several remain, `choices` lists them; otherwise it is empty.
void commands_complete(const World *world, char line[CHAT_BYTES], char choices[EVENT_TEXT_BYTES]);
#endif
