// support/room.h: whole sessions on a network in memory, perfect unless a test spoils it. Each
// keeps a recording, as the program round it would.
#ifndef BZ_SUPPORT_ROOM_H
#define BZ_SUPPORT_ROOM_H
#include "session/orders.h"
#include "support/skirmish.h"

typedef struct Room Room;

typedef struct {
    // A test may change these until the guest enters.
    char name[NAME_BYTES];
    PlayOptions options;
    Game game;
    const char *key; // of the kind that the game's spec has
    uint32_t seed;
    const Emblem *logo;
    Emblems robot_logos;

    Room *room;
    Session *session;
    Emblems emblems;
    Recording recording;
    Playback playback; // its packets are borrowed
    TankCommand drive;
    bool unplugged; // sends nothing
    bool deaf;
    Seen seen;
    Buffer notices; // a line each
} Guest;

enum { ROOM_MAX_GUESTS = 6 };

struct Room {
    int64_t now_ms;
    float loss; // of packets, on their way to each guest
    Random random;
    int count;
    Guest *guests[ROOM_MAX_GUESTS];
};

// cmocka's setup and teardown: *state is the room.
int room_make(void **state);
int room_remove(void **state);
#define ROOM_TEST(name) cmocka_unit_test_setup_teardown(name, room_make, room_remove)

// With the usual options, arena and rules, and not yet in any game.
Guest *room_guest(Room *room, const char *name);
// Starts a game on the LAN, or a solo game.
void guest_enter(Guest *guest, const VisitKind *kind);
// A guest that has entered the open game, and has been heard.
Guest *room_player(Room *room, const char *name);
// A guest that watches another's recording, knowing only its key. The other must have left.
Guest *room_replay(Room *room, const Guest *recorder);
void room_run(Room *room, int ms);
// Advances the clock in one step.
void room_step(Room *room, int ms);

const World *guest_world(const Guest *guest);
void guest_order(Guest *guest, OrderKind kind, int64_t number);
void guest_act(Guest *guest, Command command);
// Sends a line, waits for the answers, and returns them.
const char *guest_types(Guest *guest, const char *line);
// Says goodbye, and ends the recording.
void guest_leave(Guest *guest);
// How many solo scores all guests have entered since the room was made.
int room_scores_entered(void);
#endif
