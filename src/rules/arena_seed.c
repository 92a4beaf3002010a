// Only integers decide anything here, so no compiler or maths library can change an arena.
//
// The field is strewn with groups of obstacles. Each group stays within a circle, no group shuts
// anything in, and the circles keep a lane's width apart: so all of the field can be reached.
#include "rules/arena_seed.h"

#include "base/random.h"
#include "base/util.h"

enum { LANE_M = 18, BASE_ROOM_M = 32, MOST_PIECES = 5, MOST_CIRCLES = 256, TRIES = 600 };

typedef struct {
    ObstacleKind kind;
    int x, y, length, width, height, turn_deg;
} Piece;

typedef struct {
    int radius_m;
    Piece pieces[MOST_PIECES]; // up to the first of no length
} Group;

// Each of these looks the same after half a turn.
static const Group centrepieces[] = {
    {20, {{OBSTACLE_PYRAMID, 0, 0, 28, 28, 30, 45}}},
    {16, {{OBSTACLE_CRYSTAL, 0, 0, 26, 20, 34, 30}}},
    {34, {{OBSTACLE_WALL, 0, 0, 66, 4, 7, 135}, {OBSTACLE_TOWER, 0, 0, 16, 16, 32, 0}}},
    {46,
     {{OBSTACLE_TOWER, 0, 0, 14, 14, 36, 0},
      {OBSTACLE_WALL, 29, 29, 28, 3, 6, 135},
      {OBSTACLE_WALL, -29, 29, 28, 3, 6, 45},
      {OBSTACLE_WALL, -29, -29, 28, 3, 6, 135},
      {OBSTACLE_WALL, 29, -29, 28, 3, 6, 45}}},
};

// A lone obstacle may be turned to any angle; the others by quarter turns.
static const Group groups[] = {
    {12, {{OBSTACLE_BLOCK, 0, 0, 18, 14, 10, 0}}},
    {18, {{OBSTACLE_BLOCK, 0, 0, 32, 14, 8, 0}}},
    {13, {{OBSTACLE_PYRAMID, 0, 0, 18, 18, 18, 0}}},
    {19, {{OBSTACLE_PYRAMID, 0, 0, 26, 26, 24, 0}}},
    {7, {{OBSTACLE_TOWER, 0, 0, 12, 12, 24, 0}}},
    {8, {{OBSTACLE_CRYSTAL, 0, 0, 14, 11, 16, 0}}},
    {21, {{OBSTACLE_WALL, 0, 0, 40, 3, 6, 0}}},
    {24, {{OBSTACLE_WALL, 0, -15, 34, 4, 6, 0}, {OBSTACLE_WALL, -15, 2, 30, 4, 6, 90}}},
    {20, {{OBSTACLE_BLOCK, -6, 0, 16, 22, 14, 0}, {OBSTACLE_BLOCK, 9, -4, 14, 14, 7, 0}}},
    {16,
     {{OBSTACLE_CRYSTAL, 0, 2, 14, 11, 22, 20},
      {OBSTACLE_CRYSTAL, 8, -4, 9, 7, 12, 70},
      {OBSTACLE_CRYSTAL, -7, -4, 8, 7, 9, 130}}},
    {28,
     {{OBSTACLE_WALL, 0, 0, 36, 3, 6, 0},
      {OBSTACLE_TOWER, -22, 0, 10, 10, 16, 0},
      {OBSTACLE_TOWER, 22, 0, 10, 10, 16, 0}}},
    {39,
     {{OBSTACLE_WALL, -28, 0, 20, 3, 6, 0},
      {OBSTACLE_TOWER, -14, 0, 9, 9, 18, 0},
      {OBSTACLE_TOWER, 14, 0, 9, 9, 18, 0},
      {OBSTACLE_WALL, 28, 0, 20, 3, 6, 0}}},
};

typedef struct {
    int x, y, radius_m;
} Circle;

typedef struct {
    Arena *arena;
    Random random;
    int edge_m;
    Circle taken[MOST_CIRCLES]; // each stands for its opposite too
    int taken_count;
} Builder;

static bool apart(Circle a, Circle b) {
    const int x = a.x - b.x, y = a.y - b.y, least = a.radius_m + b.radius_m + LANE_M;
    return x * x + y * y >= least * least;
}

static bool has_room(const Builder *builder, Circle circle) {
    const Circle opposite = {-circle.x, -circle.y, circle.radius_m};
    for (int i = 0; i < builder->taken_count; i++)
        if (!apart(circle, builder->taken[i]) || !apart(opposite, builder->taken[i]))
            return false;
    return apart(circle, opposite);
}

static void add_group(Builder *builder, const Group *group, Circle at, int turn_deg, int rise_m) {
    for (int i = 0; i < MOST_PIECES && group->pieces[i].length > 0; i++) {
        const Piece *piece = &group->pieces[i];
        int x = piece->x, y = piece->y;
        for (int quarter = 0; quarter < turn_deg / 90; quarter++) {
            const int east = x;
            x = -y;
            y = east;
        }
        arena_add(builder->arena,
                  (Obstacle){.kind = piece->kind,
                             .at = {(float)(at.x + x), (float)(at.y + y)},
                             .length_m = (float)piece->length,
                             .width_m = (float)piece->width,
                             .height_m = (float)(piece->height + rise_m),
                             .turn_deg = (float)((piece->turn_deg + turn_deg) % 360)});
    }
}

// Returns the area that the group and its opposite take up, or 0 if there was no room.
static int try_group(Builder *builder, const Group *group, int turn_step_deg) {
    const int span_m = builder->edge_m - group->radius_m - LANE_M;
    Circle at = {.radius_m = group->radius_m};
    at.x = random_below(&builder->random, 2 * span_m + 1) - span_m;
    at.y = random_below(&builder->random, 2 * span_m + 1) - span_m;
    if (!has_room(builder, at))
        return 0;
    const int step_deg = group->pieces[1].length > 0 ? 90 : turn_step_deg;
    const int turn_deg = step_deg * random_below(&builder->random, 360 / step_deg);
    const int rise_m = random_below(&builder->random, 4);
    add_group(builder, group, at, turn_deg, rise_m);
    add_group(builder, group, (Circle){-at.x, -at.y, at.radius_m}, turn_deg + 180, rise_m);
    builder->taken[builder->taken_count++] = at;
    return 6 * (at.radius_m + LANE_M) * (at.radius_m + LANE_M);
}

// Half of the groups come from three favourites, which gives each arena a character of its own.
static void strew(Builder *builder) {
    static const int turn_steps_deg[] = {90, 45, 15};
    Random *random = &builder->random;
    int favourites[3];
    for (int i = 0; i < COUNT(favourites); i++)
        favourites[i] = random_below(random, COUNT(groups));
    const int turn_step_deg = turn_steps_deg[random_below(random, COUNT(turn_steps_deg))];
    int left_m2 = builder->edge_m * builder->edge_m / 25 * (55 + random_below(random, 30));
    for (int i = 0; i < TRIES && left_m2 > 0 && builder->taken_count < MOST_CIRCLES; i++) {
        const int draw = random_below(random, 2 * COUNT(groups));
        const int group = draw < COUNT(groups) ? draw : favourites[draw % COUNT(favourites)];
        left_m2 -= try_group(builder, &groups[group], turn_step_deg);
    }
}

void arena_from_seed(Arena *arena, uint32_t seed) {
    Builder builder = {.arena = arena, .random = {seed}};
    builder.edge_m = 200 + 20 * random_below(&builder.random, 6);
    arena_init(arena, (float)(2 * builder.edge_m));

    const int corner_m = builder.edge_m - 40 - 10 * random_below(&builder.random, 3);
    const int north_m = random_below(&builder.random, 2) ? corner_m : -corner_m;
    arena->bases[TEAM_RED] = (Vec2){(float)-corner_m, (float)-north_m};
    arena->bases[TEAM_BLUE] = (Vec2){(float)corner_m, (float)north_m};
    builder.taken[builder.taken_count++] = (Circle){corner_m, north_m, BASE_ROOM_M};

    // The centrepiece also keeps one base from firing straight into the other.
    const Group *centrepiece = &centrepieces[random_below(&builder.random, COUNT(centrepieces))];
    const Circle centre = {0, 0, centrepiece->radius_m};
    add_group(&builder, centrepiece, centre, north_m > 0 ? 0 : 90, 0);
    builder.taken[builder.taken_count++] = centre;
    strew(&builder);
}
