#include "rules/arena_check.h"

#include "base/language.h"
#include "rules/arena_grid.h"
#include "rules/spawn.h"
#include "rules/teleport.h"

#define BLAME(arena, fault, whom, which, ...)                                                      \
    (blame(arena, fault, whom, which), FAIL(&(fault)->cause, __VA_ARGS__))

static void blame(const Arena *arena, ArenaFault *fault, Blame whom, int index) {
    fault->blame = whom;
    fault->index = index;
    fault->at = whom == BLAME_BASE         ? arena->bases[index]
                : whom == BLAME_OBSTACLE   ? arena->obstacles[index].at
                : whom == BLAME_TELEPORTER ? arena->teleporters[index].at
                                           : (Vec2){0};
}

// Whether an obstacle and an upright square, which may touch, cast separate shadows on a line.
static bool parted_along(Vec2 axis, const Obstacle *obstacle, Vec2 centre, float side_m) {
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < obstacle->corner_count; i++) {
        const float shadow = vec_dot(axis, vec_sub(obstacle->corners[i], centre));
        low = fminf(low, shadow);
        high = fmaxf(high, shadow);
    }
    const float reach = (fabsf(axis.x) + fabsf(axis.y)) * (side_m / 2 - 0.005f);
    return low >= reach || high <= -reach;
}

static bool overlaps_square(const Obstacle *obstacle, Vec2 centre, float side_m) {
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 next = obstacle->corners[(i + 1) % obstacle->corner_count];
        if (parted_along(vec_left(vec_sub(next, obstacle->corners[i])), obstacle, centre, side_m))
            return false;
    }
    return !parted_along((Vec2){1, 0}, obstacle, centre, side_m) &&
           !parted_along((Vec2){0, 1}, obstacle, centre, side_m);
}

int arena_obstacle_in_base(const Arena *arena, Team team) {
    for (int i = 0; i < arena->obstacle_count; i++)
        if (overlaps_square(&arena->obstacles[i], arena->bases[team], arena->base_size_m))
            return i;
    return -1;
}

static bool check_bases(const Arena *arena, ArenaFault *fault) {
    for (int team = 0; team < FLAG_TEAMS; team++) {
        const Vec2 base = arena->bases[team];
        if (vec_upright_length(base) > (arena->size_m - arena->base_size_m) / 2)
            return BLAME(arena, fault, BLAME_BASE, team, "%s",
                         team == TEAM_RED ? tr("the red base reaches off the field")
                                          : tr("the blue base reaches off the field"));
        const int intruder = arena_obstacle_in_base(arena, (Team)team);
        if (intruder >= 0)
            return BLAME(arena, fault, BLAME_OBSTACLE, intruder, "%s",
                         team == TEAM_RED ? tr("this obstacle stands in the red base")
                                          : tr("this obstacle stands in the blue base"));
    }
    const Vec2 apart = vec_sub(arena->bases[TEAM_RED], arena->bases[TEAM_BLUE]);
    if (vec_upright_length(apart) < arena->base_size_m)
        return BLAME(arena, fault, BLAME_BASE, TEAM_BLUE, tr("the two bases overlap"));
    return true;
}

// The middle of a tank that comes out of a face: `across` runs from -1 to 1.
static Vec2 before_face(const Arena *arena, int face, float across, float ahead_m) {
    const Pose middle = teleport_face(arena, face);
    const Vec2 ahead = vec_from_angle(middle.heading_rad);
    const float aside_m = across * arena->teleporters[face / 2].width_m / 2;
    return vec_along(vec_along(middle.at, vec_left(ahead), aside_m), ahead, ahead_m);
}

bool arena_face_has_room(const Arena *arena, int face) {
    enum { STEPS_AHEAD = 4 };
    const float first_m = 0.5f, last_m = TELEPORTER_ROOM_AHEAD_M - TELEPORTER_ROOM_ASIDE_M;
    const int lanes = (int)ceilf(arena->teleporters[face / 2].width_m / 4);
    for (int lane = -lanes; lane <= lanes; lane++) {
        const float across = (float)lane / (float)lanes;
        for (int step = 0; step <= STEPS_AHEAD; step++) {
            const float ahead_m = first_m + (last_m - first_m) * (float)step / STEPS_AHEAD;
            if (!arena_fits(arena, before_face(arena, face, across, ahead_m),
                            TELEPORTER_ROOM_ASIDE_M - 0.01f))
                return false;
        }
        if (teleport_crossed(arena, before_face(arena, face, across, first_m),
                             (Pose){.at = before_face(arena, face, across, last_m)}, &(Transit){0}))
            return false;
    }
    return true;
}

static bool is_exit(const Arena *arena, int face) {
    for (int i = 0; i < arena->teleporter_count; i++)
        if (arena->teleporters[i].leads_to[0] == face || arena->teleporters[i].leads_to[1] == face)
            return true;
    return false;
}

bool arena_teleporter_in_base(const Arena *arena, int teleporter) {
    enum { STEPS = 16 };
    for (int step = -STEPS; step <= STEPS; step++) {
        const Vec2 point = before_face(arena, 2 * teleporter, (float)step / STEPS, 0);
        if (arena_in_base(arena, TEAM_RED, point) || arena_in_base(arena, TEAM_BLUE, point))
            return true;
    }
    return false;
}

static bool check_teleporters(const Arena *arena, ArenaFault *fault) {
    for (int face = 0; face < 2 * arena->teleporter_count; face++) {
        const int index = face / 2;
        const bool in_use =
            arena->teleporters[index].leads_to[face % 2] != FACE_NONE || is_exit(arena, face);
        if (arena_teleporter_in_base(arena, index))
            return BLAME(arena, fault, BLAME_TELEPORTER, index,
                         tr("this teleporter stands in a base"));
        if (in_use && !arena_face_has_room(arena, face))
            return BLAME(arena, fault, BLAME_TELEPORTER, index,
                         tr("this teleporter needs %g m of clear ground before each linked face, "
                            "and %g m at each end"),
                         (double)TELEPORTER_ROOM_AHEAD_M, (double)TELEPORTER_ROOM_ASIDE_M);
    }
    return true;
}

static bool check_room(const Arena *arena, ArenaFault *fault) {
    enum { SAMPLES = 41, LEAST_PERCENT = 10 };
    int roomy = 0;
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++) {
            const Vec2 share = {((float)column + .5f) / SAMPLES - .5f,
                                ((float)row + .5f) / SAMPLES - .5f};
            roomy += arena_fits(arena, vec_scale(share, arena->size_m), SPAWN_ROOM_M);
        }
    if (roomy * 100 >= LEAST_PERCENT * SAMPLES * SAMPLES)
        return true;
    return BLAME(
        arena, fault, BLAME_FIELD, 0,
        tr("there is no room to spawn: less than %d%% of the field is %.1f m from everything"),
        LEAST_PERCENT, (double)SPAWN_ROOM_M);
}

bool arena_may_spawn_in(const Arena *arena, Vec2 centre, float side_m) {
    static const Vec2 quarters[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    if (!arena_fits(arena, centre, SPAWN_ROOM_M - side_m * 0.71f))
        return false;
    if (side_m <= 0.5f)
        return true;
    for (int i = 0; i < COUNT(quarters); i++)
        if (arena_may_spawn_in(arena, vec_along(centre, quarters[i], side_m / 4), side_m / 2))
            return true;
    return false;
}

static int nearest_obstacle(const Arena *arena, Vec2 point) {
    int nearest = 0;
    float least_m = INFINITY;
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Vec2 *corners = arena->obstacles[i].corners;
        for (int count = arena->obstacles[i].corner_count, k = 0; k < count; k++) {
            const Vec2 on_side = vec_nearest_on(corners[k], corners[(k + 1) % count], point);
            if (vec_distance(on_side, point) < least_m) {
                least_m = vec_distance(on_side, point);
                nearest = i;
            }
        }
    }
    return nearest;
}

static bool check_ways(const Arena *arena, const ArenaGrid *grid, ArenaFault *fault) {
    if (grid->cells[arena_grid_cell(grid, arena->bases[TEAM_BLUE])] != CELL_REACHABLE)
        return BLAME(arena, fault, BLAME_BASE, TEAM_BLUE,
                     tr("there is no way from one base to the other; leave a gap of 15 m"));
    for (int face = 0; face < 2 * arena->teleporter_count; face++)
        if (is_exit(arena, face) &&
            grid->cells[arena_grid_porch(grid, arena, face)] != CELL_REACHABLE)
            return BLAME(arena, fault, BLAME_TELEPORTER, face / 2,
                         tr("there is no way from the bases to this teleporter and back"));
    for (int cell = 0; cell < grid->side * grid->side; cell++) {
        if (grid->cells[cell] != CELL_CUT_OFF)
            continue;
        const Vec2 at = arena_grid_centre(grid, cell);
        if (!arena_may_spawn_in(arena, at, grid->cell_m))
            continue;
        blame(arena, fault, BLAME_OBSTACLE, nearest_obstacle(arena, at));
        fault->at = at;
        return FAIL(&fault->cause,
                    tr("a tank could spawn sealed in beside this obstacle, near %.0f %.0f; "
                       "leave a gap of 15 m, or fill the pocket"),
                    (double)at.x, (double)at.y);
    }
    return true;
}

bool arena_check(const Arena *arena, ArenaFault *fault) {
    if (!check_bases(arena, fault) || !check_teleporters(arena, fault) || !check_room(arena, fault))
        return false;
    ArenaGrid grid;
    arena_grid_init(&grid, arena);
    const bool sound = check_ways(arena, &grid, fault);
    arena_grid_free(&grid);
    return sound;
}
