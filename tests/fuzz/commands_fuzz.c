// Lines typed into a network game with one robot, each run and completed. Whatever they say,
// all that comes back is clean text.
#include "base/text.h"
#include "session/commands.h"
#include "session/session.h"
#include "store/game_file.h"

#include <stdlib.h>

enum { MOST_LINES = 8, MOST_ROBOTS = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_clean(const char *text) {
    char clean[EVENT_TEXT_BYTES];
    text_clean(clean, sizeof clean, text, strlen(text));
    if (strcmp(clean, text) != 0)
        abort();
}

static bool go_online(void *context, Error *error) {
    (void)context, (void)error;
    return true;
}

static bool load_built_in(Game *game, PartKind kind, const char *name, Error *error) {
    return strpbrk(name, "/.") ? FAIL(error, "no file is opened here")
                               : game_load_part(game, kind, name, error);
}

static void settle(Session *session) {
    visit_dismiss_robots(session->visit, session->visit->robots - MOST_ROBOTS);
    do {
        session_advance(session, session->now_ms + 3 * TICK_MS, (TankCommand){0});
        for (Datagram echo; session_next_packet(session, &echo);)
            session_receive(session, &echo);
        for (Event event; session_next_event(session, &event);)
            check_clean(event.text);
    } while (session->state == SESSION_LEAVING);
    check_clean(session->game.spec.key);
}

static void type_line(Session *session, const char *raw, size_t size) {
    char line[CHAT_BYTES], choices[EVENT_TEXT_BYTES];
    text_clean(line, sizeof line, raw, size);
    commands_run(session, line);
    commands_complete(session_world(session), &session->repertoire, line, choices);
    check_clean(line);
    check_clean(choices);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game game;
    if (!game.spec.rules.hash && !game_load_rules(&game, GAME_DEFAULT_RULES, &(Error){0}))
        abort();
    arena_init(&game.arena, 200);
    SessionConfig config = {
        .joins_as = &visit_lan,
        .services = {.parts = {game_adopt, load_built_in}, .go_online = go_online},
        .visitor.options = options_default(PROGRAM_BZ).play,
        .first = &visit_lan};
    config.visitor.options.robots = 1;
    Session *session = session_create(&config, &game, (GameKey){0}, 0);
    settle(session);
    for (size_t at = 0, lines = 0; at < size && lines < MOST_LINES && session_in_game(session);
         lines++) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        const size_t width = end ? (size_t)(end - data) - at : size - at;
        type_line(session, (const char *)data + at, width);
        settle(session);
        at += width + 1;
    }
    session_destroy(session);
    return 0;
}
