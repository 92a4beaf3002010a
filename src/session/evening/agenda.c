#include "session/evening/agenda.h"

#include "base/text.h"
#include "proto/codec.h"

#include <stdlib.h>

enum { DEALS_TRIED = 2000 };

Agenda agenda_of(const GameSpec *spec) {
    return (Agenda){
        .fast = spec->fast, .noflag = spec->noflag, .arena = spec->arena, .rules = spec->rules};
}

static void bar(Agenda *agenda, PlayerTag tag) {
    if (agenda->barred_count == AGENDA_MAX_BARRED)
        memmove(agenda->barred, agenda->barred + 1, (size_t)--agenda->barred_count * sizeof tag);
    agenda->barred[agenda->barred_count++] = tag;
}

Agenda agenda_after(const Agenda *agenda, const Motion *motion) {
    Agenda next = *agenda;
    next.id = motion->id;
    next.serial++;
    GamePart *part = motion->kind == MOTION_ARENA ? &next.arena : &next.rules;
    switch (motion->kind) {
    case MOTION_PAUSE:
    case MOTION_RESUME:
        next.paused = motion->kind == MOTION_PAUSE;
        return next;
    case MOTION_KICK:
        bar(&next, motion->value);
        return next;
    case MOTION_ARENA:
    case MOTION_RULES:
        part->hash = motion->value;
        text_format(part->title, sizeof part->title, "%s",
                    *motion->subject ? motion->subject : "?");
        break;
    case MOTION_SHUFFLE:
        next.deal = motion->value;
        break;
    case MOTION_RESTART:
        break;
    }
    // Not counted, for two rooms that were apart would count alike.
    next.match = (uint16_t)(motion->id % UINT16_MAX + 1);
    if (next.match == agenda->match)
        next.match = (uint16_t)(next.match % UINT16_MAX + 1);
    next.paused = false;
    return next;
}

uint32_t agenda_digest(const Agenda *agenda) {
    StanceRecord bare = {.agenda = *agenda};
    bare.agenda.arena.title[0] = bare.agenda.rules.title[0] = '\0';
    uint8_t bytes[UINT8_MAX];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    code_stance(&(Codec){.out = &w}, &bare);
    return bytes_hash((Bytes){bytes, w.size});
}

bool agenda_outranks(const Agenda *a, const Agenda *b) {
    return a->serial != b->serial ? a->serial > b->serial : agenda_digest(a) > agenda_digest(b);
}

GameSpec agenda_game(const Agenda *agenda, const GameSpec *spec) {
    GameSpec game = *spec;
    game.fast = agenda->fast;
    game.noflag = agenda->noflag;
    game.arena = agenda->arena;
    game.rules = agenda->rules;
    return game;
}

bool agenda_is_of(const Agenda *agenda, const GameSpec *spec) {
    return agenda->fast == spec->fast && agenda->noflag == spec->noflag &&
           agenda->arena.hash == spec->arena.hash && agenda->rules.hash == spec->rules.hash;
}

bool agenda_bars(const Agenda *agenda, PlayerId origin) {
    for (int i = 0; i < agenda->barred_count; i++)
        if (agenda->barred[i] == player_tag(origin))
            return true;
    return false;
}

Team deal_team(uint32_t deal, PlayerId origin) {
    uint8_t bytes[12];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    writer_uint(&w, deal, 4);
    writer_uint(&w, origin, 8);
    return bytes_hash((Bytes){bytes, w.size}) >> 16 & 1 ? TEAM_BLUE : TEAM_RED;
}

// Each fault outweighs all that follow it.
static double faults_of(uint32_t deal, const World *world) {
    int players = 0, people = 0, count = 0, stay = 0, swap = 0;
    double points = 0;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        if (!player_in_game(player))
            continue;
        const Team team = deal_team(deal, player->origin);
        const int side = team == TEAM_RED ? 1 : -1;
        count++;
        players += side;
        people += player->robot ? 0 : side;
        points += (double)side * player->score;
        stay += player->team == team;
        swap += player->team == team_opponent(team);
    }
    const bool as_before = stay == count || (swap == count && count > 2);
    return abs(players) * 1e18 + abs(people) * 1e15 + as_before * 1e14 + fabs(points);
}

uint32_t deal_choose(const World *world, Random *random) {
    uint32_t best = 0;
    double least = INFINITY;
    for (int i = 0; i < DEALS_TRIED; i++) {
        const uint32_t deal = (uint32_t)random_next(random) | 1;
        const double faults = faults_of(deal, world);
        best = faults < least ? deal : best;
        least = fmin(least, faults);
    }
    return best;
}
