#include "view/cockpit/story.h"

#include "rules/mode.h"
#include "session/crowd.h"

#define NEAR_M 70.0f     // a pair so far apart has half the interest of one that touches
#define FORESIGHT_S 2.5f // of a missile's flight
#define NEAR_MISS_M 6.0f
#define PARKED_MPS 1.0f
#define PARKED_SHARE 0.3f

static bool is_enemy(const World *world, const Player *one, const Player *other) {
    return one != other && player_on_field(other) &&
           mode_of(world->rules)->are_foes(world, player_side(one), player_side(other));
}

static float nearness(const Player *one, const Player *other) {
    return NEAR_M / (NEAR_M + vec_distance(one->tank.pose.at, other->tank.pose.at));
}

// From 0 to 1, as a gun comes to bear.
static float aim(const Player *one, const Player *other) {
    const Vec2 way = vec_unit(vec_sub(other->tank.pose.at, one->tank.pose.at));
    return clamp_float(5 * vec_dot(vec_from_angle(one->tank.pose.heading_rad), way) - 4, 0, 1);
}

static void find_fight(Story *story, const World *world, const Player *star) {
    for (const Player *foe = world->players; foe < world->players + world->player_count; foe++) {
        if (!is_enemy(world, star, foe))
            continue;
        float interest = nearness(star, foe) * (1 + 0.4f * aim(star, foe) + 0.3f * aim(foe, star));
        if (interest > story->interest &&
            !arena_sees(world->arena, star->tank.pose.at, foe->tank.pose.at))
            interest *= 0.35f;
        if (interest > story->interest)
            *story = (Story){star->id, foe->id, .interest = interest};
    }
}

// How near a missile will pass, if both hold their course; INFINITY if it is not coming.
static float miss_m(const World *world, const Missile *missile, const Player *target) {
    const Vec2 at = missile->pose.at, gap = vec_sub(target->tank.pose.at, at);
    const float speed_mps = missile_speed_mps(missile, world->rules);
    const Vec2 way = vec_from_angle(missile->pose.heading_rad);
    const Vec2 closing =
        vec_sub(vec_scale(way, speed_mps), tank_velocity_mps(&target->tank, world->rules));
    const float in_s = vec_dot(gap, closing) / vec_dot(closing, closing);
    const float apart_m = vec_length(vec_along(gap, closing, -in_s));
    const bool coming = in_s > 0 && in_s < FORESIGHT_S && in_s * speed_mps < missile->left_m &&
                        apart_m < NEAR_MISS_M &&
                        arena_sees(world->arena, at, vec_along(at, way, in_s * speed_mps));
    return coming ? apart_m : INFINITY;
}

static void find_danger(Story *story, const World *world, const Player *star) {
    for (const Missile *one = world->missiles; one < world->missiles + world->missile_count;
         one++) {
        const float interest = STORY_URGENT + 1 - miss_m(world, one, star) / NEAR_MISS_M;
        if (one->owner != star->id && interest > story->interest)
            *story = (Story){star->id, one->owner, .interest = interest};
    }
}

static bool is_parked(const World *world, const Player *player) {
    return vec_length(tank_velocity_mps(&player->tank, world->rules)) < PARKED_MPS;
}

// For being what the mode is about.
static float limelight(const World *world, const Player *star) {
    const bool inside = zone_holds(&world->zone, star->tank.pose.at);
    if (star->id == world->rabbit)
        return 0.6f;
    return world->zone.kind == (inside ? ZONE_HILL : ZONE_SAFE) ? 0.4f : 0;
}

Story story_of(const World *world, const Player *star) {
    Story story = {.star = star->id};
    find_fight(&story, world, star);
    story.interest *= star->robot ? 1 : 1.3f; // the room knows the people
    story.interest *= is_parked(world, star) ? PARKED_SHARE : 1;
    story.interest += limelight(world, star);
    find_danger(&story, world, star);
    story.runs = world->flags_out && team_has_flag(star->team) &&
                 world->flags[team_opponent(star->team)].carrier == star->id;
    if (story.runs) {
        const float home_m = vec_distance(star->tank.pose.at, world->arena->bases[star->team]);
        story.interest += 0.5f + 2 * NEAR_M / (NEAR_M + home_m);
    }
    return story;
}

// Each story takes a look at every tank and missile, so of a crowd only a few people and a few
// robots are tried, others each time, and whoever the game turns on.
static int cast_from_crowd(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    enum { OF_EACH = 8, TURN_STEP = 7 };
    int count = 0, taken[2] = {0};
    const int first = (int)(world->time_ms / TICK_MS * TURN_STEP % world->player_count);
    for (int i = 0; i < world->player_count; i++) {
        const Player *one = &world->players[(first + i) % world->player_count];
        const bool pivotal = one->id == world->rabbit ||
                             one->id == world->flags[TEAM_RED].carrier ||
                             one->id == world->flags[TEAM_BLUE].carrier;
        if (player_on_field(one) && (pivotal || taken[one->robot]++ < OF_EACH))
            out[count++] = one;
    }
    return count;
}

static int cast_everyone(const World *world, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    for (const Player *one = world->players; one < world->players + world->player_count; one++)
        if (player_on_field(one))
            out[count++] = one;
    return count;
}

Story story_find(const World *world, PlayerId stale) {
    const Player *cast[WORLD_MAX_PLAYERS];
    const int count = is_crowd(world) ? cast_from_crowd(world, cast) : cast_everyone(world, cast);
    Story best = {0};
    for (int i = 0; i < count; i++) {
        Story story = story_of(world, cast[i]);
        if (stale && (story.star == stale || story.foe == stale) && story.interest < STORY_URGENT)
            story.interest *= 0.6f;
        if (!best.star || story.interest > best.interest)
            best = story;
    }
    return best;
}
