// session/evening/company.h: everyone that this program has played with this evening, in whichever
// game they are now, and where each stands. They are known by origin, which a move does not change.
#ifndef BZ_SESSION_EVENING_COMPANY_H
#define BZ_SESSION_EVENING_COMPANY_H
#include "rules/event.h"

enum { COMPANY_MOST = 2 * WORLD_MAX_PLAYERS };

typedef struct {
    PlayerId origin;
    int64_t met_ms; // last on the roster, or heard
    // Its last stance.
    int64_t heard_ms;
    PlayerId sender;
    uint32_t sequence;
    uint32_t agenda; // the digest
    bool person;
    // See vote.c.
    uint32_t motion;
    Ballot ballot;
    int64_t calls_ms;
} Colleague;

// All zero is nobody.
typedef struct {
    int count;
    Colleague colleagues[COMPANY_MOST]; // in order of origin
} Company;

// NULL for a stranger.
Colleague *company_find(Company *company, PlayerId origin);
// A full company lets go whoever was met longest ago. Earlier results are no longer valid.
Colleague *company_meet(Company *company, PlayerId origin, int64_t now_ms);
void company_meet_roster(Company *company, const World *world, int64_t now_ms);

// How many people have lately said that they hold the agenda of this digest.
int company_behind(const Company *company, uint32_t agenda, int64_t now_ms);
// Whether anyone at all has.
bool company_holds(const Company *company, uint32_t agenda, int64_t now_ms);
// How many other people in this game have lately said nothing, and so are taken to hold its agenda.
int company_silent(Company *company, const World *world, int64_t now_ms);
// How many programs have lately spoken.
int company_speakers(const Company *company, int64_t now_ms);
#endif
