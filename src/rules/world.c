#include "rules/world.h"

#include "rules/ground.h"

#include <stdlib.h>

void world_copy(World *to, const World *from) {
    memcpy(to, from, offsetof(World, players) + (size_t)from->player_count * sizeof(Player));
    memcpy(to->missiles, from->missiles, (size_t)from->missile_count * sizeof(Missile));
}

const Player *world_player(const World *world, PlayerId id) {
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].id == id)
            return &world->players[i];
    return NULL;
}

const Missile *world_guided_missile(const World *world) {
    const Player *me = world_self(world);
    for (int i = 0; me->guiding && i < world->missile_count; i++)
        if (world->missiles[i].owner == me->id && world->missiles[i].shot == world->guided_shot)
            return &world->missiles[i];
    return NULL;
}

bool world_cloaks(const World *world, Vec2 eye, const Player *player) {
    return player->tank.pickup == PICKUP_CLOAK && !player->uncloaked &&
           vec_distance(eye, player->tank.pose.at) > world->rules->pickups[PICKUP_CLOAK].power;
}

const Player *world_identify(const World *world, Pose eye, PlayerId viewer) {
    // A distant tank is smaller than the cross, which covers about this angle to each side.
    const float cross_rad = RADIANS(0.7f);
    const Vec2 ahead = vec_from_angle(eye.heading_rad);
    const Player *nearest = NULL;
    float nearest_m = INFINITY;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        const Vec2 offset = vec_sub(player->tank.pose.at, eye.at);
        const float range_m = vec_dot(offset, ahead);
        if (!player_on_field(player) || player->id == viewer || range_m <= 0 ||
            range_m > nearest_m || world_cloaks(world, eye.at, player))
            continue;
        const Vec2 abreast = vec_along(eye.at, ahead, range_m);
        const bool covered =
            fabsf(vec_cross(ahead, offset)) < range_m * cross_rad ||
            tank_crossed(player->tank.pose, eye.at, vec_along(abreast, ahead, TANK_LENGTH_M));
        if (covered && arena_sees(world->arena, eye.at, abreast)) {
            nearest = player;
            nearest_m = range_m;
        }
    }
    return nearest;
}

bool world_radar_reaches(const World *world, Vec2 centre, Vec2 point) {
    const float range_m = world->rules->radar_range_m;
    return range_m == 0 || vec_distance(centre, point) <= range_m;
}

bool world_radar_shows(const World *world, Vec2 centre, const Player *player) {
    const Tank *tank = &player->tank;
    const bool hidden = tank->kind == TANK_STEALTH || grounds[tank->ground].hides ||
                        world_cloaks(world, centre, player);
    return player_on_field(player) &&
           (player->id == world->rabbit ||
            (!hidden && world_radar_reaches(world, centre, tank->pose.at)));
}

int world_team_size(const World *world, Team team) {
    const World *whole = world_whole(world);
    int size = 0;
    for (int i = 0; i < whole->player_count; i++)
        size += player_in_game(&whole->players[i]) && whole->players[i].team == team;
    return size;
}

static int by_standing(const void *first, const void *second) {
    const Player *a = *(const Player *const *)first, *b = *(const Player *const *)second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return (a->id < b->id) - (a->id > b->id);
}

void players_rank(const Player **players, int count) {
    qsort(players, (size_t)count, sizeof(const Player *), by_standing);
}

int world_standings(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (player_in_game(&world->players[i]))
            out[count++] = &world->players[i];
    players_rank(out, count);
    return count;
}
