#include "rules/arena.h"

#include "base/util.h"

#include <string.h>

const char *const team_names[TEAMS] = {"red", "blue", "green"};

// A circle that was pushed clear stands this far off, so that rounding cannot catch it again.
#define CLEARANCE_M 0.002f
// A circle no larger than this, as a tank is, touches no obstacle from a plot that is not marked.
#define NEAR_M 4.0f

void arena_init(Arena *arena, float size_m) {
    memset(arena, 0, sizeof *arena);
    arena->size_m = size_m;
    arena->base_size_m = 40;
    const float corner_m = size_m / 2 - arena->base_size_m;
    arena->bases[TEAM_RED] = (Vec2){-corner_m, -corner_m};
    arena->bases[TEAM_BLUE] = (Vec2){corner_m, corner_m};
}

void obstacle_outline(Obstacle *obstacle) {
    // Each shape fills the square from -1 to 1.
    static const Vec2 rectangle[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    static const Vec2 hexagon[] = {{1, 0}, {.5f, 1}, {-.5f, 1}, {-1, 0}, {-.5f, -1}, {.5f, -1}};
    static const Vec2 octagon[] = {{1, -.414f}, {1, .414f},   {.414f, 1},   {-.414f, 1},
                                   {-1, .414f}, {-1, -.414f}, {-.414f, -1}, {.414f, -1}};
    const bool tower = obstacle->kind == OBSTACLE_TOWER;
    const bool crystal = obstacle->kind == OBSTACLE_CRYSTAL;
    const Vec2 *shape = tower ? octagon : crystal ? hexagon : rectangle;
    obstacle->corner_count = tower ? COUNT(octagon) : crystal ? COUNT(hexagon) : COUNT(rectangle);
    obstacle->radius_m = 0;
    const Vec2 along = vec_from_angle(RADIANS(obstacle->turn_deg));
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 offset = vec_along(vec_scale(along, shape[i].x * obstacle->length_m / 2),
                                      vec_left(along), shape[i].y * obstacle->width_m / 2);
        obstacle->corners[i] = vec_add(obstacle->at, offset);
        obstacle->radius_m = fmaxf(obstacle->radius_m, vec_length(offset));
    }
}

static int plot_of(const Arena *arena, float coordinate_m) {
    return (int)clamp_float((coordinate_m / arena->size_m + 0.5f) * ARENA_PLOTS, 0,
                            ARENA_PLOTS - 1);
}

static int lane_of(const Arena *arena, float coordinate_m) {
    return plot_of(arena, coordinate_m) / (ARENA_PLOTS / ARENA_LANES);
}

static void mark_plots(Arena *arena, Vec2 low, Vec2 high) {
    const int west = plot_of(arena, low.x - NEAR_M), east = plot_of(arena, high.x + NEAR_M);
    for (int row = plot_of(arena, low.y - NEAR_M); row <= plot_of(arena, high.y + NEAR_M); row++)
        for (int column = west; column <= east; column++)
            arena->near_obstacle[row][column / 8] |= (uint8_t)(1 << column % 8);
}

// Every peer moves every tank each tick, and most of them are on open ground.
static bool on_open_ground(const Arena *arena, Vec2 centre, float radius_m) {
    const int column = plot_of(arena, centre.x), row = plot_of(arena, centre.y);
    const float inner_m = arena->size_m / 2 - NEAR_M;
    return radius_m < NEAR_M && fabsf(centre.x) < inner_m && fabsf(centre.y) < inner_m &&
           !(arena->near_obstacle[row][column / 8] >> column % 8 & 1);
}

bool arena_add(Arena *arena, Obstacle obstacle) {
    if (arena->obstacle_count == ARENA_MAX_OBSTACLES)
        return false;
    obstacle_outline(&obstacle);
    const int index = arena->obstacle_count++;
    arena->obstacles[index] = obstacle;
    Vec2 low = obstacle.at, high = obstacle.at;
    for (int i = 0; i < obstacle.corner_count; i++) {
        const Vec2 corner = obstacle.corners[i];
        low = (Vec2){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (Vec2){fmaxf(high.x, corner.x), fmaxf(high.y, corner.y)};
    }
    mark_plots(arena, low, high);
    const uint64_t bit = UINT64_C(1) << index % 64;
    for (int lane = lane_of(arena, low.x); lane <= lane_of(arena, high.x); lane++)
        arena->columns[lane].words[index / 64] |= bit;
    for (int lane = lane_of(arena, low.y); lane <= lane_of(arena, high.y); lane++)
        arena->rows[lane].words[index / 64] |= bit;
    return true;
}

// Walks the obstacles that may reach into an upright box.
typedef struct {
    const Arena *arena;
    int west, east, south, north;
    int next_word;
    uint64_t bits;
} Search;

static Search search_box(const Arena *arena, Vec2 a, Vec2 b) {
    const int ax = lane_of(arena, a.x), bx = lane_of(arena, b.x);
    const int ay = lane_of(arena, a.y), by = lane_of(arena, b.y);
    return (Search){.arena = arena,
                    .west = min_int(ax, bx),
                    .east = max_int(ax, bx),
                    .south = min_int(ay, by),
                    .north = max_int(ay, by)};
}

static const Obstacle *search_next(Search *search) {
    const Arena *arena = search->arena;
    for (; !search->bits; search->next_word++) {
        if (search->next_word * 64 >= arena->obstacle_count)
            return NULL;
        uint64_t across = 0, up = 0;
        for (int lane = search->west; lane <= search->east; lane++)
            across |= arena->columns[lane].words[search->next_word];
        for (int lane = search->south; lane <= search->north; lane++)
            up |= arena->rows[lane].words[search->next_word];
        search->bits = across & up;
    }
    const int index = (search->next_word - 1) * 64 + __builtin_ctzll(search->bits);
    search->bits &= search->bits - 1;
    return &arena->obstacles[index];
}

static Vec2 corner_after(const Obstacle *obstacle, int i) {
    return obstacle->corners[i + 1 < obstacle->corner_count ? i + 1 : 0];
}

// Lowers *share to where from + share * span enters the obstacle, if that comes sooner.
static bool enters(const Obstacle *obstacle, Vec2 from, Vec2 span, float *share, Vec2 *normal) {
    float in = 0, out = *share;
    Vec2 face = vec_scale(span, -1);
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 outward = vec_left(vec_sub(obstacle->corners[i], corner_after(obstacle, i)));
        const float gap = vec_dot(outward, vec_sub(from, obstacle->corners[i]));
        const float closing = -vec_dot(outward, span);
        if (closing > 0 && gap / closing > in) {
            in = gap / closing;
            face = outward;
        } else if (closing < 0 && gap / closing < out) {
            out = gap / closing;
        }
        if (in > out || (closing == 0 && gap > 0))
            return false;
    }
    *share = in;
    *normal = vec_unit(face);
    return true;
}

static const Vec2 inward[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}; // from each side of the field

Contact arena_cast_at(const Arena *arena, Vec2 from, Vec2 to, float z_m) {
    const Vec2 span = vec_sub(to, from);
    Contact contact = {.surface = SURFACE_NONE, .at = to};
    float share = 1;
    for (int i = 0; i < COUNT(inward); i++) {
        const float gap_m = arena->size_m / 2 + vec_dot(from, inward[i]);
        const float closing_m = -vec_dot(span, inward[i]);
        if (closing_m > 0 && gap_m < share * closing_m) {
            share = fmaxf(gap_m / closing_m, 0);
            contact = (Contact){.surface = SURFACE_FIELD, .normal = inward[i]};
        }
    }
    Search search = search_box(arena, from, to);
    for (const Obstacle *obstacle = NULL; (obstacle = search_next(&search));) {
        const float aside = vec_cross(span, vec_sub(obstacle->at, from));
        if (obstacle->height_m >= z_m &&
            aside * aside <= obstacle->radius_m * obstacle->radius_m * vec_dot(span, span) &&
            enters(obstacle, from, span, &share, &contact.normal))
            contact.surface = SURFACE_OBSTACLE;
    }
    if (contact.surface != SURFACE_NONE)
        contact.at = vec_along(from, span, share);
    return contact;
}

Contact arena_cast(const Arena *arena, Vec2 from, Vec2 to) {
    return arena_cast_at(arena, from, to, 0);
}

// How far a point is outside an obstacle (negative within), and the shortest way further out.
static float distance_outside_m(const Obstacle *obstacle, Vec2 point, Vec2 *outward) {
    float least = INFINITY;
    bool inside = true;
    Vec2 away = {0}, face = {0};
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 a = obstacle->corners[i], b = corner_after(obstacle, i);
        const Vec2 offset = vec_sub(point, vec_nearest_on(a, b, point));
        inside = inside && vec_cross(vec_sub(b, a), vec_sub(point, a)) >= 0;
        if (vec_dot(offset, offset) < least) {
            least = vec_dot(offset, offset);
            away = offset;
            face = vec_left(vec_sub(a, b));
        }
    }
    *outward = vec_unit(inside ? face : away);
    return inside ? -sqrtf(least) : sqrtf(least);
}

static bool lies_under(const Obstacle *obstacle, float z_m) {
    return z_m > 0 && obstacle->height_m <= z_m && obstacle_has_roof(obstacle);
}

static Contact touch_at(const Arena *arena, Vec2 centre, float radius_m, float z_m) {
    Contact contact = {.surface = SURFACE_NONE, .at = centre};
    float least_m = radius_m;
    for (int i = 0; i < COUNT(inward); i++) {
        const float gap_m = arena->size_m / 2 + vec_dot(centre, inward[i]);
        if (gap_m < least_m) {
            least_m = gap_m;
            contact = (Contact){.surface = SURFACE_FIELD, .normal = inward[i]};
        }
    }
    const Vec2 reach = {radius_m, radius_m};
    Search search = search_box(arena, vec_sub(centre, reach), vec_add(centre, reach));
    for (const Obstacle *obstacle = NULL; (obstacle = search_next(&search));) {
        if (vec_distance(centre, obstacle->at) > obstacle->radius_m + radius_m ||
            lies_under(obstacle, z_m))
            continue;
        Vec2 outward;
        const float gap_m = distance_outside_m(obstacle, centre, &outward);
        if (gap_m < least_m) {
            least_m = gap_m;
            contact = (Contact){.surface = SURFACE_OBSTACLE, .normal = outward};
        }
    }
    if (contact.surface != SURFACE_NONE)
        contact.at = vec_along(centre, contact.normal, radius_m - least_m + CLEARANCE_M);
    return contact;
}

Contact arena_touch(const Arena *arena, Vec2 centre, float radius_m) {
    return touch_at(arena, centre, radius_m, 0);
}

float arena_floor_m(const Arena *arena, Vec2 centre, float radius_m, float z_m) {
    const Vec2 reach = {radius_m, radius_m};
    Search search = search_box(arena, vec_sub(centre, reach), vec_add(centre, reach));
    float floor_m = 0;
    Vec2 outward;
    for (const Obstacle *obstacle = NULL; (obstacle = search_next(&search));)
        if (obstacle->height_m > floor_m && lies_under(obstacle, z_m) &&
            distance_outside_m(obstacle, centre, &outward) < radius_m)
            floor_m = obstacle->height_m;
    return floor_m;
}

Contact arena_slide_at(const Arena *arena, Vec2 from, Vec2 to, float radius_m, float z_m) {
    enum { MOST_PUSHES = 4 };
    const int steps = 1 + (int)(vec_distance(from, to) * 3 / radius_m);
    const Vec2 step = vec_scale(vec_sub(to, from), 1 / (float)steps);
    Contact result = {.surface = SURFACE_NONE, .at = from};
    for (int i = 0; i < steps; i++) {
        const Vec2 next = vec_add(result.at, step);
        if (on_open_ground(arena, next, radius_m)) {
            result.at = next;
            continue;
        }
        Contact touch = touch_at(arena, next, radius_m, z_m);
        for (int push = 0; push < MOST_PUSHES && touch.surface != SURFACE_NONE; push++) {
            result.surface = touch.surface;
            result.normal = touch.normal;
            touch = touch_at(arena, touch.at, radius_m, z_m);
        }
        // A gap that is too narrow pushes back and forth for ever: stay in front of it.
        if (touch.surface != SURFACE_NONE &&
            touch_at(arena, result.at, radius_m, z_m).surface == SURFACE_NONE)
            break;
        result.at = touch.at;
    }
    return result;
}

Contact arena_slide(const Arena *arena, Vec2 from, Vec2 to, float radius_m) {
    return arena_slide_at(arena, from, to, radius_m, 0);
}

bool arena_in_base(const Arena *arena, Team team, Vec2 point) {
    const Vec2 offset = vec_sub(point, arena->bases[team]);
    return vec_upright_length(offset) <= arena->base_size_m / 2;
}
