// session/save_commands.h: /saves, /resume and /forget, for the table in session/commands.c.
#ifndef BZ_SESSION_SAVE_COMMANDS_H
#define BZ_SESSION_SAVE_COMMANDS_H
#include "session/session.h"

void save_commands_list(Session *session, const char *arguments);
void save_commands_resume(Session *session, const char *arguments);
void save_commands_forget(Session *session, const char *arguments);
#endif
