#include "support/room.h"

#include "base/text.h"
#include "session/wording.h"
#include "store/game_file.h"
#include "store/part_list.h"

#include <stdlib.h>

enum { ADDRESS = 0x0a000001 };

static int scores_entered;

int room_make(void **state) {
    scores_entered = 0;
    *state = allocate(1, sizeof(Room));
    return 0;
}

int room_remove(void **state) {
    Room *room = *state;
    for (int i = 0; i < room->count; i++) {
        Guest *guest = room->guests[i];
        session_destroy(guest->session);
        recording_free(&guest->recording);
        buffer_free(&guest->notices);
        free(guest);
    }
    free(room);
    return 0;
}

Guest *room_guest(Room *room, const char *name) {
    assert_true(room->count < ROOM_MAX_GUESTS);
    Guest *guest = allocate(1, sizeof *guest);
    room->guests[room->count++] = guest;
    guest->room = room;
    guest->seed = (uint32_t)room->count;
    guest->options = options_default(PROGRAM_BZ).play;
    text_format(guest->name, sizeof guest->name, "%s", name);
    Error error;
    if (!game_load_arena(&guest->game, GAME_DEFAULT_ARENA, &error) ||
        !game_load_rules(&guest->game, GAME_DEFAULT_RULES, &error))
        fail_msg("%s", error.text);
    return guest;
}

static ScoreResult enter_score(TopScore score, bool kids) {
    (void)score, (void)kids;
    scores_entered++;
    return (ScoreResult){0};
}

int room_scores_entered(void) {
    return scores_entered;
}

static bool go_online(void *context, Error *error) {
    (void)context, (void)error;
    return true;
}

static SessionConfig config_of(Guest *guest, const VisitKind *kind) {
    SessionConfig config = {.services = {{game_adopt, game_load_part, .list = part_list_read},
                                         enter_score,
                                         .go_online = go_online},
                            .visitor = {.options = guest->options,
                                        .logo = guest->logo,
                                        .robot_logos = &guest->robot_logos,
                                        .emblems = &guest->emblems},
                            .first = kind,
                            .joins_as = guest->options.view_only ? &visit_watch : &visit_lan,
                            .entropy = guest->seed};
    config.visitor.options.seed_given = true;
    config.visitor.options.seed = guest->seed;
    memcpy(config.visitor.name, guest->name, NAME_BYTES);
    return config;
}

void guest_enter(Guest *guest, const VisitKind *kind) {
    GameSpec *spec = &guest->game.spec;
    GameKey key;
    if (spec->kind == GAME_PUBLIC)
        text_format(spec->key, sizeof spec->key, "%s", guest->key);
    assert_true(game_key_derive(&key, spec->kind, guest->key));
    const SessionConfig config = config_of(guest, kind);
    guest->session = session_create(&config, &guest->game, key, guest->room->now_ms);
    recording_header_write(&guest->recording, &guest->session->visit->game, &key, 2,
                           world_self(guest_world(guest))->id);
    guest->recording.start_ms = guest->room->now_ms;
}

Guest *room_player(Room *room, const char *name) {
    Guest *guest = room_guest(room, name);
    guest_enter(guest, &visit_lan);
    room_run(room, 1000);
    return guest;
}

Guest *room_replay(Room *room, const Guest *recorder) {
    Guest *guest = room_guest(room, "viewer");
    const GameKey key = recorder->session->key;
    guest->playback = (Playback){recorder->recording, guest->game, .key = key};
    RecordingHeader header;
    Error error;
    if (!recording_header_read(&header, &recorder->recording, &key, &error) ||
        !game_from_recording(&guest->playback.game, &header, &error))
        fail_msg("%s", error.text);
    SessionConfig config = config_of(guest, &visit_replay);
    guest->playback.recorder = header.recorder;
    config.visitor.playback = &guest->playback;
    guest->session = session_create(&config, &guest->game, key, room->now_ms);
    recording_header_free(&header);
    return guest;
}

static bool is_present(const Guest *guest) {
    return guest->session && guest->session->state != SESSION_ENDED;
}

// Multicast comes back to its sender too.
static void broadcast(Room *room, Datagram datagram) {
    datagram.time_ms = room->now_ms;
    for (int i = 0; i < room->count; i++) {
        Guest *guest = room->guests[i];
        if (is_present(guest) && !guest->deaf && !random_chance(&room->random, room->loss) &&
            session_receive(guest->session, &datagram))
            recording_add(&guest->recording, &datagram);
    }
}

static void step_guest(Guest *guest, uint32_t address) {
    Session *session = guest->session;
    session_advance(session, guest->room->now_ms, guest->drive);
    for (Datagram datagram; session_next_packet(session, &datagram);) {
        datagram.source = address_from_ipv4(address);
        recording_add(&guest->recording, &datagram);
        if (session_traits(session)->shared && !guest->unplugged)
            broadcast(guest->room, datagram);
    }
    for (Datagram parcel = {.source = address_from_ipv4(address)};
         session_next_parcel(session, &parcel.packet);)
        if (!guest->unplugged)
            broadcast(guest->room, parcel);
    for (Event event; session_next_event(session, &event);) {
        char notice[EVENT_TEXT_BYTES];
        seen_note(&guest->seen, &event);
        if (wording_notice(&event, notice))
            buffer_printf(&guest->notices, "%s\n", notice);
    }
}

void room_step(Room *room, int ms) {
    room->now_ms += ms;
    for (int i = 0; i < room->count; i++)
        if (is_present(room->guests[i]))
            step_guest(room->guests[i], ADDRESS + (uint32_t)i);
}

void room_run(Room *room, int ms) {
    for (; ms > 0; ms -= TICK_MS)
        room_step(room, TICK_MS);
}

const World *guest_world(const Guest *guest) {
    return session_world(guest->session);
}

void guest_order(Guest *guest, OrderKind kind, int64_t number) {
    session_order(guest->session, &(Order){.kind = kind, .number = number});
}

void guest_act(Guest *guest, Command command) {
    session_order(guest->session, &(Order){.kind = ORDER_ACT, .command = command});
}

const char *guest_types(Guest *guest, const char *line) {
    Order order = {.kind = ORDER_SAY};
    text_format(order.text, sizeof order.text, "%s", line);
    buffer_free(&guest->notices);
    session_order(guest->session, &order);
    room_run(guest->room, 1000);
    return buffer_text(&guest->notices);
}

void guest_leave(Guest *guest) {
    session_end(guest->session);
    room_run(guest->room, 1000);
    assert_int_equal(guest->session->state, SESSION_ENDED);
}
