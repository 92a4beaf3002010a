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

static void settle(Session *session, Directory *directory) {
    session_dismiss_robots(session, session->robots - MOST_ROBOTS);
    session_advance(session, session->real_ms + 3 * TICK_MS, (TankCommand){0});
    for (Packet packet; session_next_packet(session, &packet);)
        directory_receive(directory, packet_bytes(&packet), 1, session->real_ms);
    for (Event event; session_next_event(session, &event);)
        check_clean(event.text);
    check_clean(session_take_wish(session).key);
}

static void type_line(Session *session, const char *raw, size_t size) {
    char line[CHAT_BYTES], choices[EVENT_TEXT_BYTES];
    text_clean(line, sizeof line, raw, size);
    commands_run(session, line);
    commands_complete(peer_world(session_peer(session)), line, choices);
    check_clean(line);
    check_clean(choices);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game game;
    static Options options;
    if (!game.spec.rules.hash && !game_load_rules(&game, GAME_DEFAULT_RULES, &(Error){0}))
        abort();
    arena_init(&game.arena, 200);
    options = options_default(PROGRAM_BZ);
    options.robots = 1;
    Directory directory = {0};
    Session *session = session_create(
        (SessionConfig){.options = &options, .game = &game, .directory = &directory}, 0);
    settle(session, &directory);
    for (size_t at = 0, lines = 0; at < size && lines < MOST_LINES; lines++) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        const size_t width = end ? (size_t)(end - data) - at : size - at;
        type_line(session, (const char *)data + at, width);
        settle(session, &directory);
        at += width + 1;
    }
    session_destroy(session);
    directory_free(&directory);
    return 0;
}
