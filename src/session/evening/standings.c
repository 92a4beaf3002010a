#include "session/evening/standings.h"

#include "proto/codec.h"
#include "rules/mode.h"

#include <stdlib.h>

uint32_t standings_round_name(uint16_t match, int round) {
    return (uint32_t)match << 16 | (uint16_t)round;
}

static uint32_t hash_of(Total row) {
    uint8_t bytes[UINT8_MAX];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    code_total(&(Codec){.out = &w}, &row);
    return bytes_hash((Bytes){bytes, w.size});
}

// Two programs may have seen a round's last death or not; the one that saw more is right.
static bool is_fuller(const Total *a, const Total *b) {
    const int deeds = a->kills + a->deaths + a->captures - b->kills - b->deaths - b->captures;
    return a->rounds != b->rounds ? a->rounds > b->rounds
           : a->wins != b->wins   ? a->wins > b->wins
           : deeds                ? deeds > 0
           : !a->last != !b->last ? a->last != 0 // the other comes from a file
                                  : hash_of(*a) > hash_of(*b);
}

void standings_merge(Standings *standings, const Total *row) {
    Total *place = standings->rows, *end = place + standings->count;
    while (place < end && place->key < row->key)
        place++;
    if (place < end && place->key == row->key) {
        if (!is_fuller(row, place))
            return;
        standings->hash -= hash_of(*place);
    } else if (place == standings->rows + STANDINGS_MOST) {
        return;
    } else {
        if (standings->count == STANDINGS_MOST)
            standings->hash -= hash_of(*--end);
        else
            standings->count++;
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    }
    *place = *row;
    standings->hash += hash_of(*row);
    standings->digest = (uint16_t)(standings->hash % UINT16_MAX + 1);
}

static bool is_in_game(const World *world, PlayerTag holder) {
    for (int i = 0; i < world->player_count; i++)
        if (player_in_game(&world->players[i]) && player_tag(world->players[i].origin) == holder)
            return true;
    return false;
}

static Total row_of(const Standings *standings, const World *world, const Player *player) {
    const PlayerTag tag = player_tag(player->origin);
    const Total *end = standings->rows + standings->count;
    for (const Total *row = standings->rows; row < end; row++)
        if (row->holder == tag || row->key == tag)
            return *row;
    for (const Total *row = standings->rows; row < end; row++)
        if (strcmp(row->name, player->name) == 0 && !is_in_game(world, row->holder))
            return *row;
    return (Total){.key = tag};
}

static void add_to(uint16_t *count, int more) {
    *count = (uint16_t)clamp_int(*count + min_int(more, UINT16_MAX), 0, UINT16_MAX);
}

void standings_add(Standings *standings, const World *world, const Player *player, RoundLine line,
                   bool won, uint32_t round) {
    Total row = row_of(standings, world, player);
    if (row.rounds > 0 && row.last == round)
        return;
    row.holder = player_tag(player->origin);
    row.last = round;
    row.robot = player->robot;
    memcpy(row.name, player->name, sizeof row.name);
    add_to(&row.rounds, 1);
    add_to(&row.wins, won);
    add_to(&row.kills, line.kills);
    add_to(&row.deaths, line.deaths);
    add_to(&row.captures, line.captures);
    row.points = score_add(row.points, line.score);
    standings_merge(standings, &row);
}

static int by_total(const void *first, const void *second) {
    const Total *a = *(const Total *const *)first, *b = *(const Total *const *)second;
    if (a->wins != b->wins)
        return b->wins - a->wins;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

int standings_rank(const Standings *standings, const Total *out[STANDINGS_MOST]) {
    for (int i = 0; i < standings->count; i++)
        out[i] = &standings->rows[i];
    qsort(out, (size_t)standings->count, sizeof(const Total *), by_total);
    return standings->count;
}
