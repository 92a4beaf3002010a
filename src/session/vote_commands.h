// session/vote_commands.h: the commands that call and answer votes, and /standings, for the table
// in session/commands.c.
#ifndef BZ_SESSION_VOTE_COMMANDS_H
#define BZ_SESSION_VOTE_COMMANDS_H
#include "session/session.h"

void vote_commands_arena(Session *session, const char *arguments);
void vote_commands_rules(Session *session, const char *arguments);
void vote_commands_restart(Session *session, const char *arguments);
void vote_commands_pause(Session *session, const char *arguments);
void vote_commands_shuffle(Session *session, const char *arguments);
void vote_commands_kick(Session *session, const char *arguments);
void vote_commands_yes(Session *session, const char *arguments);
void vote_commands_no(Session *session, const char *arguments);
void vote_commands_standings(Session *session, const char *arguments);
#endif
