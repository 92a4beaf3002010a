// session/commands.h: the commands of the message line. One table runs them, completes them,
// answers /help and is checked against the manual page.
#ifndef BZ_SESSION_COMMANDS_H
#define BZ_SESSION_COMMANDS_H
#include "rules/event.h"
#include "session/repertoire.h"

struct Session;

typedef struct {
    const char *name; // with its slash
    const char *arguments, *help;
    void (*run)(struct Session *session, const char *arguments);
} CommandSpec;

extern const CommandSpec command_specs[];
extern const int command_spec_count;

// Runs a line that begins with a slash. The answers are notices among the session's events.
void commands_run(struct Session *session, const char *line);

// Completes the command, or the name of a player, an arena or a rule set, at the end of a line, as
// far as all candidates agree. When several remain, `choices` lists them; otherwise it is empty.
void commands_complete(const World *world, const Repertoire *repertoire, char line[CHAT_BYTES],
                       char choices[EVENT_TEXT_BYTES]);
#endif
