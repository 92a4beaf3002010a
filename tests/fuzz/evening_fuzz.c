// A whole session among strangers who vote, add up and hand files round. The input is a script of
// steps, each: a sender, a time, and the records of one packet.
#include "session/orders.h"
#include "store/game_file.h"

#include <stdlib.h>

enum { SENDERS = 4, MOST_STEPS = 24 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Every other game has to be fetched.
static bool adopt(Game *game, const GameSpec *spec, Error *error) {
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        const GamePart *part = spec_part(spec, kind);
        if (part->title[0] && part->hash != spec_part(&game->spec, kind)->hash)
            return FAIL(error, "it is not here");
    }
    return true;
}

static void advance(Session *session, int64_t now_ms) {
    session_advance(session, now_ms, (TankCommand){0});
    for (Datagram datagram; session_next_packet(session, &datagram);)
        if (!packet_header(packet_bytes(&datagram.packet), &(Header){0}))
            abort();
    for (Packet packet; session_next_parcel(session, &packet);)
        if (!packet_header(packet_bytes(&packet), &(Header){0}))
            abort();
    for (Event event; session_next_event(session, &event);)
        if (strchr(event.text, '\033') || strchr(event.player.label, '\033'))
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game game;
    if (!game.spec.rules.hash && !game_load_rules(&game, "arcade", &(Error){0}))
        abort();
    arena_init(&game.arena, 200);
    const SessionConfig config = {.services.parts.adopt = adopt,
                                  .visitor.options = options_default(PROGRAM_BZ).play,
                                  .first = &visit_lan};
    Session *session = session_create(&config, &game, (GameKey){0}, 0);
    Reader script = reader_of((Bytes){data, size});
    for (uint32_t step = 1; step <= MOST_STEPS && script.left > 0; step++) {
        const Header header = {.variant = (uint32_t)session->visit->game_id,
                               .sender = 1 + reader_u8(&script) % SENDERS,
                               .sequence = step};
        const int pause = reader_u8(&script);
        Datagram datagram = {session->now_ms + (pause < 250 ? pause : 6000), {{0}}, {0}};
        const Bytes records = reader_bytes(&script, reader_u8(&script));
        Writer out = packet_begin(&datagram.packet, &header);
        writer_bytes(&out, records.data, records.size);
        packet_end(&datagram.packet, &out, &session->key);
        session_receive(session, &datagram);
        advance(session, datagram.time_ms);
        session_order(session, &(Order){ORDER_ANSWER, .number = BALLOT_YES});
    }
    session_destroy(session);
    return 0;
}
