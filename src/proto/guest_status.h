// proto/guest_status.h: how things stand for a program that reaches its game through a gate.
#ifndef BZ_PROTO_GUEST_STATUS_H
#define BZ_PROTO_GUEST_STATUS_H
#include "base/text.h"
#include "proto/packet.h"

// What a gate carries: every game under one key, so that its guests follow votes.
typedef struct {
    GameKind kind;
    uint32_t key_id;
    char key[GAME_KEY_BYTES]; // empty unless public
} GateGame;

static inline GateGame gate_game(GameKind kind, const char *text, const GameKey *key) {
    GateGame game = {kind, .key_id = key->id};
    if (kind == GAME_PUBLIC)
        text_format(game.key, sizeof game.key, "%s", text);
    return game;
}

typedef enum {
    GUEST_NOT, // the program is on a LAN
    GUEST_KNOCKING,
    GUEST_IN,
    GUEST_MUTED, // in, but it has sent too much
    // With these it is not in, and goes on trying.
    GUEST_NO_ANSWER,
    GUEST_NO_SUCH_HOST,
    GUEST_NEEDS_SECRET,
    GUEST_WRONG_SECRET,
    GUEST_GATE_FULL,
} GuestState;

typedef struct {
    GuestState state;
    GateGame game; // known once it has been in
    bool played;   // the gate hears somebody in it
} GuestStatus;

static inline bool guest_is_in(GuestState state) {
    return state == GUEST_IN || state == GUEST_MUTED;
}

static inline bool guest_is_refused(GuestState state) {
    return state >= GUEST_NO_ANSWER;
}
#endif
