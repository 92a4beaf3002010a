// rules/arena.h: the field, and what stands on it. The field is a square centred on the origin,
// with the force field along its edge.
#ifndef BZ_RULES_ARENA_H
#define BZ_RULES_ARENA_H
#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

enum { ARENA_MAX_OBSTACLES = 1024, ARENA_MAX_SIZE_M = 4000, ARENA_LANES = 64, ARENA_PLOTS = 256 };
enum { OBSTACLE_MAX_CORNERS = 8 };

// Green is the team of the neutrals, and never stands for "any" or "none". Only red and blue have
// a base and a flag, so they index arrays of two.
typedef enum { TEAM_RED, TEAM_BLUE, TEAM_GREEN } Team;
enum { FLAG_TEAMS = 2, TEAMS = 3 };
extern const char *const team_names[TEAMS];

static inline Team team_opponent(Team team) {
    return team == TEAM_RED ? TEAM_BLUE : TEAM_RED;
}

static inline bool team_has_flag(Team team) {
    return team != TEAM_GREEN;
}

// Neutrals have no team-mates.
static inline bool team_mates(Team a, Team b) {
    return a == b && a != TEAM_GREEN;
}

// A block, wall or pyramid stands on a rectangle, a tower on an octagon, a crystal on a hexagon.
typedef enum {
    OBSTACLE_BLOCK,
    OBSTACLE_WALL,
    OBSTACLE_PYRAMID,
    OBSTACLE_TOWER,
    OBSTACLE_CRYSTAL
} ObstacleKind;
enum { OBSTACLE_KINDS = 5 };

// Its outline stops tanks, missiles and sight, whatever its height.
typedef struct {
    ObstacleKind kind;
    Vec2 at;
    float length_m, width_m, height_m, turn_deg; // unturned, its length lies east to west
    // Worked out by arena_add:
    Vec2 corners[OBSTACLE_MAX_CORNERS]; // convex, anticlockwise
    int corner_count;
    float radius_m; // no corner is further from `at`
} Obstacle;

// One bit for each obstacle.
typedef struct {
    uint64_t words[ARENA_MAX_OBSTACLES / 64];
} ObstacleSet;

// Holds no pointers, so assignment copies it.
typedef struct {
    float size_m;
    Vec2 bases[FLAG_TEAMS]; // the centres of two upright squares
    float base_size_m;
    int obstacle_count;
    Obstacle obstacles[ARENA_MAX_OBSTACLES];
    ObstacleSet columns[ARENA_LANES], rows[ARENA_LANES]; // what reaches into each strip
    uint8_t near_obstacle[ARENA_PLOTS][ARENA_PLOTS / 8]; // a bit for each square plot
} Arena;

typedef enum { SURFACE_NONE, SURFACE_OBSTACLE, SURFACE_FIELD } Surface;

typedef struct {
    Surface surface;
    Vec2 at, normal; // with SURFACE_NONE, `at` is the end of the path
} Contact;

// An empty field with a base in the south-west (red) and the north-east (blue).
void arena_init(Arena *arena, float size_m);
// Returns false if the arena is full.
bool arena_add(Arena *arena, Obstacle obstacle);

// The first thing on the straight path between two points.
Contact arena_cast(const Arena *arena, Vec2 from, Vec2 to);
// The deepest overlap of a circle with anything; `at` is where its centre just clears that thing.
Contact arena_touch(const Arena *arena, Vec2 centre, float radius_m);
// Moves a circle as far as it can go, sliding along what it meets. It never tunnels or wedges.
// The result holds where it ends, and the last thing that it touched.
Contact arena_slide(const Arena *arena, Vec2 from, Vec2 to, float radius_m);

bool arena_in_base(const Arena *arena, Team team, Vec2 point);

static inline bool arena_sees(const Arena *arena, Vec2 from, Vec2 to) {
    return arena_cast(arena, from, to).surface == SURFACE_NONE;
}

static inline bool arena_fits(const Arena *arena, Vec2 centre, float radius_m) {
    return arena_touch(arena, centre, radius_m).surface == SURFACE_NONE;
}
#endif
