// session/player_commands.h: the commands that tell of players or speak to them, for the table in
// session/commands.c.
#ifndef BZ_SESSION_PLAYER_COMMANDS_H
#define BZ_SESSION_PLAYER_COMMANDS_H
#include "session/session.h"

void player_commands_who(Session *session, const char *arguments);
void player_commands_whois(Session *session, const char *arguments);
void player_commands_ping(Session *session, const char *arguments);
void player_commands_name(Session *session, const char *arguments);
void player_commands_msg(Session *session, const char *arguments);
void player_commands_mute(Session *session, const char *arguments);
#endif
