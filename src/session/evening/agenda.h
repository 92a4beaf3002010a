// session/evening/agenda.h: what a room's votes have decided, and what each motion makes of that.
// Every program works out the same.
#ifndef BZ_SESSION_EVENING_AGENDA_H
#define BZ_SESSION_EVENING_AGENDA_H
#include "base/random.h"
#include "peer/peer.h"
#include "proto/evening_records.h"

// Of a game in which nobody has voted.
Agenda agenda_of(const GameSpec *spec);
Agenda agenda_after(const Agenda *agenda, const Motion *motion);

// Equal for agendas that differ in no more than their titles.
uint32_t agenda_digest(const Agenda *agenda);
// A total order, for two that have as many people behind them.
bool agenda_outranks(const Agenda *a, const Agenda *b);

// The game that it names, under the key of `spec`.
GameSpec agenda_game(const Agenda *agenda, const GameSpec *spec);
bool agenda_is_of(const Agenda *agenda, const GameSpec *spec);
bool agenda_bars(const Agenda *agenda, PlayerId origin);

static inline Terms agenda_terms(const Agenda *agenda) {
    return (Terms){agenda->match, agenda->paused};
}

// A deal is a number from which each player can tell its own team, whoever it hears.
Team deal_team(uint32_t deal, PlayerId origin);
// One that makes the teams even in people and in players, new, and close in points. Never 0.
uint32_t deal_choose(const World *world, Random *random);
#endif
