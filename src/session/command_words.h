// session/command_words.h: what the commands of the message line share.
#ifndef BZ_SESSION_COMMAND_WORDS_H
#define BZ_SESSION_COMMAND_WORDS_H
#include "session/session.h"

#define ANSWER(...) event_notice(&session->events, __VA_ARGS__)

const char *command_skip_blanks(const char *text);
// The player whose label opens the text, which is stepped past it. Names may hold blanks, so the
// longest match wins. Like those below, it has answered if it fails.
const Player *command_take_player(Session *session, const char **text);
const Player *command_take_other_player(Session *session, const char **text);
bool command_in_network_game(Session *session);
#endif
