#include "session/evening/company.h"

#include "base/allowance.h"

enum { LATELY_MS = 7000 }; // more than two of the rarest stances

// Where a colleague is, or would go.
static int place_of(const Company *company, PlayerId origin) {
    int low = 0, high = company->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (company->colleagues[middle].origin < origin)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Colleague *company_find(Company *company, PlayerId origin) {
    const int place = place_of(company, origin);
    return place < company->count && company->colleagues[place].origin == origin
               ? &company->colleagues[place]
               : NULL;
}

static void make_room(Company *company) {
    Colleague *oldest = company->colleagues, *end = oldest + company->count--;
    for (Colleague *colleague = oldest; colleague < end; colleague++)
        oldest = colleague->met_ms < oldest->met_ms ? colleague : oldest;
    memmove(oldest, oldest + 1, (size_t)(end - oldest - 1) * sizeof *oldest);
}

Colleague *company_meet(Company *company, PlayerId origin, int64_t now_ms) {
    Colleague *colleague = company_find(company, origin);
    if (!colleague) {
        if (company->count == COMPANY_MOST)
            make_room(company);
        const int place = place_of(company, origin);
        colleague = &company->colleagues[place];
        memmove(colleague + 1, colleague, (size_t)(company->count++ - place) * sizeof *colleague);
        *colleague = (Colleague){.origin = origin, .heard_ms = NEVER_MS, .calls_ms = NEVER_MS};
    }
    colleague->met_ms = now_ms;
    return colleague;
}

void company_meet_roster(Company *company, const World *world, int64_t now_ms) {
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++)
        company_meet(company, world->players[slot].origin, now_ms);
}

static bool has_spoken(const Colleague *colleague, int64_t now_ms) {
    return colleague && now_ms - colleague->heard_ms < LATELY_MS;
}

int company_behind(const Company *company, uint32_t agenda, int64_t now_ms) {
    int people = 0;
    for (int i = 0; i < company->count; i++) {
        const Colleague *colleague = &company->colleagues[i];
        people += colleague->person && colleague->agenda == agenda && has_spoken(colleague, now_ms);
    }
    return people;
}

bool company_holds(const Company *company, uint32_t agenda, int64_t now_ms) {
    for (int i = 0; i < company->count; i++)
        if (company->colleagues[i].agenda == agenda && has_spoken(&company->colleagues[i], now_ms))
            return true;
    return false;
}

int company_silent(Company *company, const World *world, int64_t now_ms) {
    int people = 0;
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++) {
        const Player *player = &world->players[slot];
        people += player->presence == PRESENCE_HERE && !player->robot &&
                  !has_spoken(company_find(company, player->origin), now_ms);
    }
    return people;
}

int company_speakers(const Company *company, int64_t now_ms) {
    int speakers = 0;
    for (int i = 0; i < company->count; i++)
        speakers += has_spoken(&company->colleagues[i], now_ms);
    return speakers;
}
