#include "view/cockpit/last_round.h"

#include "rules/mode.h"
#include "rules/result.h"

void last_round_take(LastRound *last, const World *world) {
    if (!world->round.ended)
        return;
    const Player *players[WORLD_MAX_PLAYERS];
    last->round = world->round;
    last->count = result_players(world, players);
    last->had_flags = mode_of(world->rules)->has_flags;
    last->own_place = 0;
    for (int i = 0; i < last->count; i++) {
        ResultRow row = {.origin = players[i]->origin,
                         .line = players[i]->line,
                         .won = result_won(world, players[i])};
        memcpy(row.label, players[i]->label, sizeof row.label);
        if (i < TOTALS_SHOWN)
            last->rows[i] = row;
        if (players[i] == world_self(world)) {
            last->own = row;
            last->own_place = i + 1;
        }
    }
}
