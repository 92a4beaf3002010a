// rules/modes/common.c: the answers that several modes give alike.
#include "rules/mode.h"

bool mode_foes_by_team(const World *world, Side a, Side b) {
    (void)world;
    return !team_mates(a.team, b.team);
}

int mode_tank_points(const World *world, Deed deed, TankKind tank) {
    const Rules *rules = world->rules;
    const int value = rules->tanks[tank].points;
    switch (deed) {
    case DEED_KILL:
        return value;
    case DEED_ALLY_KILL:
        return -value;
    case DEED_DEATH:
        return -value * rules->death_cost_percent / 100;
    case DEED_CAPTURE:
        return rules->capture_bonus - value;
    case DEED_PRIZE:
    case DEED_OUTLAST:
    case DEED_SECOND:
        break;
    }
    return 0;
}

int64_t mode_flag_points(const Rules *rules, TeamRecord record) {
    return (record.captures - record.losses) * rules->capture_points +
           record.rescues * rules->carrier_points;
}

bool mode_has_limits(const Rules *rules) {
    return rules->time_limit_s || rules->score_limit;
}

bool mode_limit_reached(const World *world, const Player *player, uint32_t played_ms) {
    const Rules *rules = world->rules;
    return (rules->time_limit_s && played_ms / 1000 >= (unsigned)rules->time_limit_s) ||
           (rules->score_limit && player->score >= rules->score_limit);
}

int32_t mode_best_score(const World *world, const Player *player) {
    (void)world;
    return player->score;
}

bool mode_all_foes(const World *world, Side a, Side b) {
    (void)world, (void)a, (void)b;
    return true;
}

int mode_tanks_alive(const World *world) {
    const World *whole = world_whole(world);
    int count = 0;
    for (int i = 0; i < whole->player_count; i++)
        count += player_on_field(&whole->players[i]);
    return count;
}

int mode_tanks_in_zone(const World *world) {
    const World *whole = world_whole(world);
    int count = 0;
    for (const Player *it = whole->players; it < whole->players + whole->player_count; it++)
        count += player_on_field(it) && zone_holds(&world->zone, it->tank.pose.at);
    return count;
}
