#include "rules/result.h"

#include "rules/mode.h"

#include <stdlib.h>

RoundLine result_line(const Player *player) {
    return (RoundLine){.played = true,
                       .team = player->team,
                       .score = player->score,
                       .kills = player->kills,
                       .deaths = player->deaths,
                       .captures = player->captures,
                       .best_streak = player->best_streak};
}

void result_keep_only(World *world, int round) {
    if (world->round.ended == round)
        return;
    world->round.ended = 0;
    for (int i = 0; i < world->player_count; i++)
        world->players[i].line = (RoundLine){0};
}

void result_take_lines(World *world) {
    result_keep_only(world, world->round.number);
    world->round.ended = world->round.number;
    for (Player *player = world->players; player < world->players + world->player_count; player++) {
        const Team team = player->line.played ? player->line.team : player->team;
        if (player_in_game(player))
            player->line = result_line(player);
        player->line.team = team;
        player->line.played &= !player->replaced;
    }
}

void result_decide(World *world) {
    Round *round = &world->round;
    int64_t points[TEAMS] = {0};
    int members[TEAMS] = {0};
    for (int i = 0; i < world->player_count; i++) {
        const RoundLine *line = &world->players[i].line;
        members[line->team] += line->played;
        points[line->team] += line->played ? line->score : 0;
    }
    memcpy(round->team_points, points, sizeof round->team_points);
    int64_t red_lead = (int64_t)round->team_scores[TEAM_RED] - round->team_scores[TEAM_BLUE];
    red_lead = red_lead ? red_lead : points[TEAM_RED] - points[TEAM_BLUE];
    round->between_teams =
        mode_of(world->rules)->has_teams && members[TEAM_RED] > 0 && members[TEAM_BLUE] > 0;
    round->drawn = round->between_teams && red_lead == 0;
    round->winning_team = red_lead > 0 ? TEAM_RED : TEAM_BLUE;
}

static int by_line(const void *first, const void *second) {
    const Player *a = *(const Player *const *)first, *b = *(const Player *const *)second;
    if (a->line.score != b->line.score)
        return a->line.score > b->line.score ? -1 : 1;
    return (a->id < b->id) - (a->id > b->id);
}

int result_players(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].line.played)
            out[count++] = &world->players[i];
    qsort(out, (size_t)count, sizeof(const Player *), by_line);
    return count;
}

bool result_won(const World *world, const Player *player) {
    const Round *round = &world->round;
    if (!round->decided || !player->line.played)
        return false;
    return round->between_teams ? !round->drawn && player->line.team == round->winning_team
                                : player->id == round->winner_id;
}
