// rules/arena.h: the field, and what stands on it. The field is a square centred on the origin,
// with the force field along its edge.
#ifndef BZ_RULES_ARENA_H
#define BZ_RULES_ARENA_H
#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

enum { ARENA_MAX_OBSTACLES = 1024, ARENA_MAX_SIZE_M = 4000, ARENA_LANES = 64, ARENA_PLOTS = 256 };
enum { OBSTACLE_MAX_CORNERS = 8 };
enum { ARENA_MAX_PATCHES = 128, ARENA_MAX_TELEPORTERS = 32, ARENA_THEME_BYTES = 25 };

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

// Its outline stops tanks, missiles and sight. What is higher than its top passes over, but a tank
// only if that top is a roof.
typedef struct {
    ObstacleKind kind;
    Vec2 at;
    float length_m, width_m, height_m, turn_deg; // unturned, its length lies east to west
    // Worked out by arena_add:
    Vec2 corners[OBSTACLE_MAX_CORNERS]; // convex, anticlockwise
    int corner_count;
    float radius_m; // no corner is further from `at`
} Obstacle;

// Works out the corners and the radius.
void obstacle_outline(Obstacle *obstacle);

static inline bool obstacle_has_roof(const Obstacle *obstacle) {
    return obstacle->kind != OBSTACLE_PYRAMID && obstacle->kind != OBSTACLE_CRYSTAL;
}

// rules/ground.h says what each does.
typedef enum { GROUND_PLAIN, GROUND_ROAD, GROUND_MUD, GROUND_ICE, GROUND_WATER } GroundKind;
enum { GROUND_KINDS = 5 };

// A rectangle of ground, laid as an obstacle is. A later one covers an earlier.
typedef struct {
    GroundKind kind;
    Vec2 at;
    float length_m, width_m, turn_deg;
} Patch;

// An upright doorway with nothing solid about it. Unturned, it spans east to west and its front
// looks north. Face 2n is the front of teleporter n, and face 2n + 1 its back.
enum { FACE_NONE = -1 };
typedef struct {
    Vec2 at;
    float width_m, turn_deg;
    int leads_to[2]; // what goes into its front, or its back, comes out of this face; or FACE_NONE
} Teleporter;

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
    int patch_count, teleporter_count;
    Patch patches[ARENA_MAX_PATCHES];
    Teleporter teleporters[ARENA_MAX_TELEPORTERS];
    char theme[ARENA_THEME_BYTES]; // its look, which is no part of its hash; empty for the usual
} Arena;

typedef enum { SURFACE_NONE, SURFACE_OBSTACLE, SURFACE_FIELD, SURFACE_TELEPORTER } Surface;

typedef struct {
    Surface surface;
    Vec2 at, normal; // with SURFACE_NONE, `at` is the end of the path
} Contact;

// An empty field with a base in the south-west (red) and the north-east (blue).
void arena_init(Arena *arena, float size_m);
// Returns false if the arena is full.
bool arena_add(Arena *arena, Obstacle obstacle);

// The first thing on the straight path between two points, on the ground or so high above it.
Contact arena_cast(const Arena *arena, Vec2 from, Vec2 to);
Contact arena_cast_at(const Arena *arena, Vec2 from, Vec2 to, float z_m);
// The deepest overlap of a circle with anything; `at` is where its centre just clears that thing.
Contact arena_touch(const Arena *arena, Vec2 centre, float radius_m);
// Moves a circle as far as it can go, sliding along what it meets. It never tunnels or wedges.
// The result holds where it ends, and the last thing that it touched.
Contact arena_slide(const Arena *arena, Vec2 from, Vec2 to, float radius_m);
Contact arena_slide_at(const Arena *arena, Vec2 from, Vec2 to, float radius_m, float z_m);
// The height of the highest roof that a circle overlaps, of those no higher than `z_m`; or 0.
float arena_floor_m(const Arena *arena, Vec2 centre, float radius_m, float z_m);

bool arena_in_base(const Arena *arena, Team team, Vec2 point);

static inline bool arena_sees(const Arena *arena, Vec2 from, Vec2 to) {
    return arena_cast(arena, from, to).surface == SURFACE_NONE;
}

static inline bool arena_fits(const Arena *arena, Vec2 centre, float radius_m) {
    return arena_touch(arena, centre, radius_m).surface == SURFACE_NONE;
}
#endif
