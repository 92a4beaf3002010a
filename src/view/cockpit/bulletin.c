#include "view/cockpit/bulletin.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/mode.h"

#define WRITE(line, ...) text_format(line, BULLETIN_LINE_BYTES, __VA_ARGS__)
#define HILL_NOTICE_S 8.0f // for so long before it moves, its next place is shown
#define NEAR_EDGE_M 45.0f

// Those with the same score share a place.
static void write_place(char *line, const World *world, const Player *reader) {
    int ahead = 0, count = 0;
    if (!reader)
        return;
    for (const Player *one = world->players; one < world->players + world->player_count; one++) {
        count += player_in_game(one);
        ahead += player_in_game(one) && one->score > reader->score;
    }
    WRITE(line, tr("Place %d of %d"), ahead + 1, count);
}

static void party(Bulletin *out, const World *world, const Player *reader) {
    const Player *ranked[WORLD_MAX_PLAYERS];
    if (world_standings(world, ranked) < 2)
        return;
    const long long lead = (long long)ranked[0]->score - ranked[1]->score;
    const long long behind = reader ? (long long)ranked[0]->score - reader->score : lead;
    char *line = reader ? out->detail : out->headline;
    write_place(out->headline, world, reader);
    out->favourable = ranked[0] == reader && lead > 0;
    if (out->favourable)
        WRITE(line, tr("You lead by %lld"), lead);
    else if (behind == 0)
        WRITE(line, "%s", tr("The lead is shared"));
    else
        WRITE(line, reader ? tr("%s is %lld ahead of you") : tr("%s leads by %lld"),
              ranked[0]->label, behind);
}

static void teams(Bulletin *out, const World *world, const Player *reader) {
    const long long lead = (long long)world->team_scores[TEAM_RED] - world->team_scores[TEAM_BLUE];
    const int target = world->rules->score_limit;
    out->favourable = reader && lead != 0 && reader->team == (lead > 0 ? TEAM_RED : TEAM_BLUE);
    if (lead == 0)
        WRITE(out->headline, "%s", tr("The teams are level"));
    else
        WRITE(out->headline, lead > 0 ? tr("Red leads by %lld") : tr("Blue leads by %lld"),
              lead > 0 ? lead : -lead);
    if (target > 0)
        WRITE(out->detail, tr_count("First to %d kill", "First to %d kills", target), target);
}

static bool is_in_zone(const World *world, const Player *player) {
    return player_on_field(player) && zone_holds(&world->zone, player->tank.pose.at);
}

static void hill(Bulletin *out, const World *world, const Player *reader) {
    const Zone *zone = &world->zone;
    const int holders = mode_tanks_in_zone(world);
    const Player *holder = world->players;
    while (holders > 0 && !is_in_zone(world, holder))
        holder++;
    out->favourable = reader == world_self(world) && is_in_zone(world, reader);
    if (out->favourable)
        WRITE(out->headline,
              holders == 1 ? tr("You hold the hill: %+d a second")
                           : tr("You share the hill: %+d a second"),
              mode_points(world, DEED_SECOND, reader->tank.kind));
    else if (holders == 1)
        WRITE(out->headline, tr("%s holds the hill"), holder->label);
    else
        WRITE(out->headline, holders ? tr("%d share the hill") : tr("The hill is free"), holders);
    if (zone->left_s > 0)
        WRITE(out->detail, tr("It moves in %.0f s"), (double)ceilf(zone->left_s));
    write_place(out->place, world, reader);
    out->points = zone->kind == ZONE_HILL && !out->favourable;
    out->points_ahead = zone->left_s > 0 && zone->left_s < HILL_NOTICE_S;
    out->at = zone->at;
    out->ahead = zone->next;
}

static void survivor(Bulletin *out, const World *world, const Player *reader) {
    const Zone *zone = &world->zone;
    const int alive = mode_tanks_alive(world);
    WRITE(out->headline, tr_count("%d tank left", "%d tanks left", alive), alive);
    if (zone->kind != ZONE_SAFE || world->round.prelude != PRELUDE_NONE)
        return;
    if (zone->left_s > 0)
        WRITE(out->detail, tr("The field closes in %.0f s"), (double)ceilf(zone->left_s));
    else
        WRITE(out->detail, "%s", tr("The field is closing in"));
    if (!reader || !reader->alive)
        return;
    if (reader == world_self(world) && world->exposed_s > 0)
        WRITE(out->alarm, tr("Back into the field! %.0f"),
              (double)fmaxf(1, ceilf(ZONE_GRACE_S - world->exposed_s)));
    const float out_m = vec_distance(reader->tank.pose.at, zone->at);
    out->points = out_m > fmaxf(zone->radius_m - NEAR_EDGE_M, 0.7f * zone->radius_m);
    out->at = zone->at;
}

static void rabbit(Bulletin *out, const World *world, const Player *reader) {
    const Player *prey = world->rabbit ? world_player(world, world->rabbit) : NULL;
    out->favourable = prey && prey == reader && reader == world_self(world);
    if (out->favourable)
        WRITE(out->headline, tr("Stay alive: %+d a second"), world->rules->points_per_s);
    else if (prey)
        WRITE(out->headline, tr("%s is the rabbit"), prey->label);
    else
        WRITE(out->headline, "%s", tr("There is no rabbit yet"));
    if (out->favourable && world_self(world)->alive)
        WRITE(out->alarm, "%s", tr("You are the rabbit!"));
    write_place(out->detail, world, reader);
    out->points = prey && prey != reader && player_on_field(prey);
    out->at = prey ? prey->tank.pose.at : (Vec2){0};
}

static const struct {
    const Mode *mode;
    Goal goal;
    void (*write)(Bulletin *out, const World *world, const Player *reader);
} writers[] = {
    {&mode_party, GOAL_NONE, party},     {&mode_teams, GOAL_NONE, teams},
    {&mode_hill, GOAL_HILL, hill},       {&mode_survivor, GOAL_FIELD, survivor},
    {&mode_rabbit, GOAL_RABBIT, rabbit},
};

Bulletin bulletin_of(const World *world, const Player *reader) {
    Bulletin bulletin = {0};
    for (int i = 0; i < COUNT(writers) && !world->round.over; i++)
        if (writers[i].mode == world->rules->mode) {
            bulletin.goal = writers[i].goal;
            writers[i].write(&bulletin, world, reader);
        }
    return bulletin;
}
