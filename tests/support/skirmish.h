// support/skirmish.h: real peers on a perfect network in memory, with tanks put where a test wants
// them. The rules are the classic ones, and the field is empty and 2000 m across.
#ifndef BZ_SUPPORT_SKIRMISH_H
#define BZ_SUPPORT_SKIRMISH_H
#include "base/random.h"
#include "peer/peer.h"
#include "support/check.h"

// The events that one player has been shown.
typedef struct {
    int count[EVENT_RESET + 1];
    Event last[EVENT_RESET + 1];
} Seen;

void seen_note(Seen *seen, const Event *event);

typedef struct Skirmish Skirmish;

typedef struct {
    Skirmish *skirmish;
    Peer *peer;
    const World *world;
    const Player *self;
    TankCommand drive;
    Seen seen;
    int packets, summaries; // sent so far
    Emblems emblems;
} Fighter;

enum { SKIRMISH_MAX_FIGHTERS = 12 };

struct Skirmish {
    Game game; // a test may change it until the first fighter joins
    int loss_percent;
    Random random;
    int64_t now_ms;
    int count;
    Fighter *fighters[SKIRMISH_MAX_FIGHTERS];
};

// cmocka's setup and teardown: *state is the skirmish.
int skirmish_make(void **state);
int skirmish_remove(void **state);
#define SKIRMISH_TEST(name) cmocka_unit_test_setup_teardown(name, skirmish_make, skirmish_remove)

// Both return once all have heard of the newcomer. One who joins has yet to spawn; one who enters
// stands far from the others and from the middle.
Fighter *skirmish_join(Skirmish *skirmish, PeerConfig config);
Fighter *skirmish_enter(Skirmish *skirmish, Team team, TankKind tank);
void skirmish_run(Skirmish *skirmish, int ms);

// Takes one tick.
void fighter_command(Fighter *fighter, Command command);
// Both return once all have heard of it. A placed tank is alive, loaded, and faces east.
void fighter_do(Fighter *fighter, Action action);
void fighter_place(Fighter *fighter, Vec2 at);
// Puts one tank just west of the other, and fires. Fails the test unless that destroys it.
void fighter_destroys(Fighter *killer, Fighter *victim);
// One player as another's screen shows it, or NULL.
const Player *fighter_sees(const Fighter *fighter, const Fighter *other);

// What fighter_place does, for any peer and without waiting.
void place_tank(Peer *peer, Vec2 at);
// So that the peer lets a placed tank fire sooner than any gun reloads.
void forget_shots(Peer *peer);
// A logo of noise.
Emblem emblem_from_seed(uint64_t seed);

#define assert_refusal(fighter, expected)                                                          \
    assert_true((fighter)->seen.count[EVENT_REFUSAL] > 0 &&                                        \
                (fighter)->seen.last[EVENT_REFUSAL].refusal == (expected))

#define assert_about(value, expected, slack)                                                       \
    do {                                                                                           \
        const double actual = (double)(value);                                                     \
        if (!(fabs(actual - (double)(expected)) <= (double)(slack)))                               \
            fail_msg("%s is %g, not %g", #value, actual, (double)(expected));                      \
    } while (0)
#endif
