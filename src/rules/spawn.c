#include "rules/spawn.h"

#include "rules/mode.h"

enum { CANDIDATES = 24, MOST_TRIES = 4000 };
// Beyond this, further is no safer, and every tank would start in the same corner.
#define FAR_ENOUGH_M 280.0f
// A place in the line of fire counts as if its enemy were this share of the distance away.
#define EXPOSED_SHARE 0.3f
#define LEAST_FIELD_M 100.0f
#define BERTH_PITCH_M (1.4f * SPAWN_ROOM_M)

// Whether something at `from` points within `slack` of its range to one side of the place.
static bool threatens(const World *world, Pose from, Vec2 place, float slack) {
    const Vec2 offset = vec_sub(place, from.at), ahead = vec_from_angle(from.heading_rad);
    const float range_m = vec_dot(offset, ahead);
    return range_m > 0 && fabsf(vec_cross(ahead, offset)) < SPAWN_ROOM_M + range_m * slack &&
           arena_sees(world->arena, from.at, place);
}

// Gives up once the place is no better than `to_beat_m`.
static float safety_m(const World *world, Vec2 place, float to_beat_m) {
    const World *whole = world_whole(world);
    const Team team = world_self(world)->team;
    float least_m = FAR_ENOUGH_M;
    if (world->flags_out && team_has_flag(team)) // a death is no short cut to the enemy's flag
        least_m = fminf(least_m, vec_distance(place, world->flags[team_opponent(team)].at));
    for (int i = 0; i < whole->player_count && least_m > to_beat_m; i++) {
        const Player *other = &whole->players[i];
        float distance_m = vec_distance(place, other->tank.pose.at);
        if (!player_on_field(other) || other->id == world_self(world)->id ||
            (!mode_is_foe(world, player_side(other)) && distance_m > 2 * SPAWN_ROOM_M))
            continue;
        if (distance_m * EXPOSED_SHARE < least_m && threatens(world, other->tank.pose, place, 0.3f))
            distance_m *= EXPOSED_SHARE;
        least_m = distance_m < SPAWN_ROOM_M ? 0 : fminf(least_m, distance_m);
    }
    for (int i = 0; i < whole->missile_count && least_m > to_beat_m; i++) {
        const Pose missile = whole->missiles[i].pose;
        if (vec_distance(missile.at, place) < SPAWN_ROOM_M)
            return 0;
        if (threatens(world, missile, place, 0))
            least_m = fminf(least_m, SPAWN_ROOM_M);
    }
    return least_m;
}

// Towards the middle, or as near to that as leaves room to drive.
static float open_heading_rad(const Arena *arena, Vec2 place) {
    const float inward_rad = vec_angle(vec_scale(place, -1));
    float best_rad = inward_rad, best_m = 0;
    for (int i = 0; i < 12; i++) {
        const int step = (i + 1) / 2 * (i % 2 ? 1 : -1);
        const float heading_rad = angle_wrap(inward_rad + (float)step * RADIANS(20));
        const Vec2 ahead = vec_along(place, vec_from_angle(heading_rad), 90);
        const float clear_m = vec_distance(place, arena_cast(arena, place, ahead).at);
        if (clear_m > best_m + 1) {
            best_m = clear_m;
            best_rad = heading_rad;
        }
    }
    return best_rad;
}

// As a sunflower sets its seeds: no two are nearer than 1.5 times `pitch_m`.
static Vec2 seed_place(Pose heart, float pitch_m, int seed) {
    const float golden_rad = 2.3999632f;
    return vec_along(heart.at, vec_from_angle(heart.heading_rad + golden_rad * (float)seed),
                     pitch_m * sqrtf((float)seed + 0.5f));
}

// Finds the place round `heart` that has room for a tank, after so many that have.
static bool find_berth(const Arena *arena, Pose heart, int taken, Vec2 *out) {
    for (int seed = 0; seed < MOST_TRIES; seed++) {
        *out = seed_place(heart, BERTH_PITCH_M, seed);
        if (fmaxf(fabsf(out->x), fabsf(out->y)) < arena->size_m / 2 &&
            arena_fits(arena, *out, SPAWN_ROOM_M) && taken-- == 0)
            return true;
    }
    return false;
}

Vec2 spawn_near(const Arena *arena, Vec2 point) {
    Vec2 place;
    return find_berth(arena, (Pose){.at = point}, 0, &place) ? place : arena->bases[TEAM_RED];
}

float spawn_field_m(const World *world) {
    const float size_m = world->arena->size_m, field_m = world->rules->field_m;
    return field_m > 0 ? clamp_float(field_m, LEAST_FIELD_M, size_m) : size_m;
}

static Vec2 any_point(const World *world, Random *random) {
    const float half_m = spawn_field_m(world) / 2, x = random_between(random, -half_m, half_m);
    return (Vec2){x, random_between(random, -half_m, half_m)};
}

Vec2 spawn_anywhere(const World *world, Random *random) {
    return spawn_near(world->arena, any_point(world, random));
}

// All place themselves at once, so each goes by its turn among its side, which all reckon alike.
Pose spawn_at_home(const World *world, Random *random) {
    const Arena *arena = world->arena;
    const Player *me = world_self(world);
    const bool has_teams = mode_of(world->rules)->has_teams;
    int count = 1, turn = world->round.number;
    const World *whole = world_whole(world);
    for (int i = 0; i < whole->player_count; i++) {
        const Player *other = &whole->players[i];
        const bool beside =
            other->id != me->id && player_in_game(other) && (!has_teams || other->team == me->team);
        count += beside;
        turn += beside && other->id < me->id;
    }
    turn %= count;

    Pose heart = {0};
    const bool has_base = has_teams && team_has_flag(me->team);
    if (has_base) {
        heart.at = vec_scale(arena->bases[me->team], spawn_field_m(world) / arena->size_m);
        heart.heading_rad = vec_angle(vec_sub(arena->bases[team_opponent(me->team)], heart.at));
    } else {
        heart.at = seed_place(heart, 0.48f * spawn_field_m(world) / sqrtf((float)count), turn);
    }
    Vec2 place;
    if (!find_berth(arena, heart, has_base ? turn : 0, &place))
        return spawn_choose(world, random);
    return (Pose){place, open_heading_rad(arena, place)};
}

Pose spawn_choose(const World *world, Random *random) {
    const Arena *arena = world->arena;
    Vec2 best = arena->bases[world_self(world)->team == TEAM_BLUE]; // always clear
    float best_m = -1;
    for (int tries = 0, found = 0; tries < MOST_TRIES && found < CANDIDATES; tries++) {
        const Vec2 place = any_point(world, random);
        if (!arena_fits(arena, place, SPAWN_ROOM_M))
            continue;
        found++;
        const float place_m = safety_m(world, place, best_m);
        if (place_m > best_m) {
            best_m = place_m;
            best = place;
        }
    }
    return (Pose){best, open_heading_rad(arena, best)};
}
