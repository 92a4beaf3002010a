// session/evening/evening.h: what outlasts a visit among those who play together: their agenda,
// their votes and their standings. There is no leader. A program takes up an agenda when it sees
// its vote carried, or else when more people hold it than hold its own.
//
// It only decides. session/following.h carries its decisions out.
#ifndef BZ_SESSION_EVENING_EVENING_H
#define BZ_SESSION_EVENING_EVENING_H
#include "proto/packet.h"
#include "session/evening/agenda.h"
#include "session/evening/standings.h"
#include "session/evening/vote.h"

// Large.
typedef struct {
    EventQueue *events;
    Random random;
    int64_t now_ms, began_ms, arrived_ms, reviewed_ms;
    bool settled;       // a newcomer says nothing, and takes up the first agenda that it hears
    int64_t strange_ms; // how much longer a latecomer must have company, to be sure of knowing it
    bool alone;         // no other program plays in its game

    Agenda agenda;
    uint32_t digest;
    bool decided; // `next` is to be taken up, as soon as its game is at hand
    bool carried; // by a vote that was seen here
    Agenda next;
    uint32_t outvoted; // the digest of the agenda that such a vote last replaced, and when
    int64_t outvoted_ms;
    Agenda rival; // it has had more people behind it since rival_ms, or that is NEVER_MS
    int64_t rival_ms;
    Motion missed; // the last that was new here: a lone voter's is over before it is heard

    int64_t spoke_ms, urgent_until_ms, brisk_until_ms, rows_until_ms;
    Company company;
    Vote vote;
    Standings standings;
} Evening;

// Forgets any earlier one.
void evening_begin(Evening *evening, const GameSpec *spec, uint64_t seed, EventQueue *events,
                   int64_t now_ms);
// It came to join others, who may have moved on before it has met them. Until it has had their
// company for a while, it listens to everyone under its key whenever it is alone. A robot always
// does, for it cannot be asked whether to join them.
void evening_come_late(Evening *evening);
// The program has followed its agenda into a new visit.
void evening_arrive(Evening *evening, int64_t now_ms);

// Takes a packet of another program's under this key. `here`: it is of this very game.
void evening_receive(Evening *evening, const World *world, const Header *header, Reader records,
                     bool here);
// Takes one of the player's events.
void evening_note(Evening *evening, const World *world, const Event *event);
// `alone`: no other program has a player in the game.
void evening_advance(Evening *evening, const World *world, bool alone, int64_t now_ms);
// Writes the records of a packet, if one is due.
bool evening_speak(Evening *evening, const World *world, int64_t now_ms, Writer *out);

// Fills in the motion's id, base and caller. No vote may be open.
void evening_call(Evening *evening, const World *world, Motion motion);
void evening_answer(Evening *evening, Ballot ballot);
// The first player in the game whose program cannot follow a vote; or NULL.
const Player *evening_hindrance(const World *world);

// Whether some of the company may have moved on, and this program be about to follow.
bool evening_may_move(const Evening *evening);

// Takes up `next`, or gives it up.
void evening_take_up(Evening *evening);
void evening_forgo(Evening *evening);
// Adds what a player of this program has done in a round that a move cuts short.
void evening_add_unfinished(Evening *evening, const World *world, const Player *player);
#endif
