#include "support/room.h"

#include "base/text.h"
#include "store/game_file.h"

#include <stdlib.h>

enum { ADDRESS = 0x0a000001 };

int room_make(void **state) {
    *state = allocate(1, sizeof(Room));
    return 0;
}

int room_remove(void **state) {
    Room *room = *state;
    for (int i = 0; i < room->count; i++) {
        Guest *guest = room->guests[i];
        session_destroy(guest->session);
        directory_free(&guest->directory);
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
    guest->options = options_default(PROGRAM_BZ);
    text_format(guest->options.name, sizeof guest->options.name, "%s", name);
    Error error;
    if (!game_load_arena(&guest->game, GAME_DEFAULT_ARENA, &error) ||
        !game_load_rules(&guest->game, GAME_DEFAULT_RULES, &error))
        fail_msg("%s", error.text);
    return guest;
}

static SessionConfig config_of(Guest *guest, Mode mode) {
    return (SessionConfig){.mode = mode,
                           .options = &guest->options,
                           .game = &guest->game,
                           .key = guest->key,
                           .seed = guest->seed,
                           .entropy = guest->seed,
                           .logo = guest->logo,
                           .robot_logos = &guest->robot_logos,
                           .emblems = &guest->emblems,
                           .directory = &guest->directory};
}

void guest_enter(Guest *guest, Mode mode) {
    const Options *options = &guest->options;
    GameSpec *spec = &guest->game.spec;
    spec->kind = options->kind;
    spec->fast = options->fast;
    spec->noflag = options->noflag;
    if (options->kind == GAME_PUBLIC)
        memcpy(spec->key, options->key, sizeof spec->key);
    assert_true(game_key_derive(&guest->key, options->kind, options->key));
    guest->directory.key = guest->key;
    if (mode == MODE_SOLO)
        solo_adapt(&guest->game, options->kids);
    guest->session = session_create(config_of(guest, mode), guest->room->now_ms);
    prologue_write(&guest->recording, &guest->game, &guest->key, 2,
                   world_self(guest_world(guest))->id);
    guest->recording.start_ms = guest->room->now_ms;
}

Guest *room_player(Room *room, const char *name) {
    Guest *guest = room_guest(room, name);
    guest_enter(guest, MODE_NETWORK);
    room_run(room, 1000);
    return guest;
}

Guest *room_replay(Room *room, const Guest *recorder) {
    Guest *guest = room_guest(room, "viewer");
    guest->key = recorder->key;
    Prologue prologue;
    Error error;
    if (!prologue_read(&prologue, &recorder->recording, &guest->key, &error) ||
        !game_from_prologue(&guest->game, &prologue, &error))
        fail_msg("%s", error.text);
    SessionConfig config = config_of(guest, MODE_REPLAY);
    config.recording = &recorder->recording;
    config.recorder = prologue.recorder;
    guest->session = session_create(config, room->now_ms);
    prologue_free(&prologue);
    return guest;
}

static bool is_present(const Guest *guest) {
    return guest->session && !(guest->session->leaving && session_gone(guest->session));
}

// Multicast comes back to its sender too.
static void broadcast(Room *room, const Datagram *datagram) {
    const Bytes bytes = packet_bytes(&datagram->packet);
    for (int i = 0; i < room->count; i++) {
        Guest *guest = room->guests[i];
        if (!is_present(guest))
            continue;
        directory_receive(&guest->directory, bytes, datagram->source, room->now_ms);
        if (session_receive(guest->session, bytes, datagram->source, room->now_ms))
            recording_add(&guest->recording, datagram);
    }
}

static void step_guest(Guest *guest, uint32_t address) {
    Session *session = guest->session;
    session_advance(session, guest->room->now_ms, guest->drive);
    Datagram datagram = {.time_ms = session->game_ms, .source = address};
    while (session_next_packet(session, &datagram.packet)) {
        recording_add(&guest->recording, &datagram);
        if (session->config.mode == MODE_NETWORK && !guest->unplugged)
            broadcast(guest->room, &datagram);
    }
    for (Event event; session_next_event(session, &event);) {
        seen_note(&guest->seen, &event);
        if (event.kind == EVENT_NOTICE)
            buffer_printf(&guest->notices, "%s\n", event.text);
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
    return peer_world(session_peer(guest->session));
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
    session_leave(guest->session);
    room_run(guest->room, 1000);
    assert_true(session_gone(guest->session));
}
