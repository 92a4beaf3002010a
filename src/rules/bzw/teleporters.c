// Teleporters and links. In a map a face may lead to many, by chance; in an arena it leads to one.
#include "base/text.h"
#include "rules/arena_check.h"
#include "rules/bzw/site.h"
#include "rules/teleport.h"

#include <stdio.h>

enum { MOST_TRIED = 4 * ARENA_MAX_TELEPORTERS, MOST_SPOTS = 120, SPOT_PITCH_M = 4 };

typedef uint64_t FaceSet;

// What each teleporter of the arena was in the map.
typedef struct {
    const BzwThing *things[ARENA_MAX_TELEPORTERS];
    int count, tried;
} Sources;

static bool faces_have_room(const Arena *arena, int teleporter) {
    return arena_face_has_room(arena, 2 * teleporter) &&
           arena_face_has_room(arena, 2 * teleporter + 1);
}

static bool last_one_fits(const Arena *arena) {
    const int last = arena->teleporter_count - 1;
    const Vec2 at = arena->teleporters[last].at;
    if (vec_upright_length(at) > arena->size_m / 2 || arena_teleporter_in_base(arena, last) ||
        !faces_have_room(arena, last))
        return false;
    for (int i = 0; i < last; i++) {
        const float apart_m = vec_distance(arena->teleporters[i].at, at);
        if (apart_m < TELEPORTER_MIN_WIDTH_M ||
            (apart_m < 2 * TELEPORTER_MAX_WIDTH_M && !faces_have_room(arena, i)))
            return false;
    }
    return true;
}

static bool is_above_another(const BzwThing *thing, const Sources *sources) {
    for (int i = 0; i < sources->count; i++)
        if (vec_distance(thing->at, sources->things[i]->at) < thing->half.y)
            return true;
    return false;
}

// One that is hemmed in moves a little. One that is raised comes straight down or not at all.
static bool place(BzwSite *site, const BzwThing *thing, Sources *sources) {
    Arena *arena = &site->arena;
    const bool raised = bzw_is_raised(site, thing);
    if (sources->count == ARENA_MAX_TELEPORTERS || sources->tried++ >= MOST_TRIED ||
        vec_length(thing->at) * site->scale > arena->size_m ||
        (raised && is_above_another(thing, sources)))
        return false;
    Teleporter *it = &arena->teleporters[arena->teleporter_count++];
    // Until the links are read it leads somewhere, so that it counts as in the others' way.
    *it = (Teleporter){.width_m =
                           arena_round(clamp_float(2 * thing->half.y * site->scale,
                                                   TELEPORTER_MIN_WIDTH_M, TELEPORTER_MAX_WIDTH_M)),
                       .turn_deg = arena_round_turn(thing->turn_deg - 90)};
    for (int spot = 0; spot < (raised ? 1 : MOST_SPOTS); spot++) {
        it->at = bzw_spot_near(vec_scale(thing->at, site->scale), SPOT_PITCH_M, spot);
        if (last_one_fits(arena)) {
            sources->things[sources->count++] = thing;
            return true;
        }
    }
    *it = (Teleporter){0};
    arena->teleporter_count--;
    return false;
}

// With * for any text and ? for any character.
static bool matches(const char *pattern, const char *text) {
    const char *after_star = NULL, *retry = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = text;
        } else if (*pattern == '?' || *pattern == *text) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

// The end of a link is a number, two to each teleporter, or a pattern for NAME:f and NAME:b.
static FaceSet faces_named(const Sources *sources, const char *end) {
    FaceSet faces = 0;
    int64_t number = 0;
    const bool numbered = text_to_int(end, &number);
    const char *pattern = end + (end[0] == ':');
    for (int face = 0; face < 2 * sources->count; face++) {
        const BzwThing *thing = sources->things[face / 2];
        char name[BZW_NAME_BYTES + 2];
        snprintf(name, sizeof name, "%s:%c", thing->name, face % 2 ? 'b' : 'f');
        if (numbered ? number == 2 * thing->number + face % 2
                     : matches(pattern, name) || strcmp(pattern, thing->name) == 0)
            faces |= (FaceSet)1 << face;
    }
    return faces;
}

// The next one round, so that `from * to *` makes a ring.
static int choose_exit(FaceSet exits, int face, int face_count) {
    for (int step = 2; step < face_count + 2; step++) {
        const int exit = (face - face % 2 + step) % face_count;
        if (exits >> exit & 1)
            return exit;
    }
    return FACE_NONE;
}

static int inward_face(const Arena *arena, int teleporter) {
    const Pose front = teleport_face(arena, 2 * teleporter);
    return 2 * teleporter + (vec_dot(vec_from_angle(front.heading_rad), front.at) > 0);
}

// Those that led only to where the arena has no floor lead to each other instead, in pairs.
static void pair_the_stranded(Arena *arena, FaceSet linked) {
    int waiting = -1;
    for (int i = 0; i < arena->teleporter_count; i++) {
        int *leads_to = arena->teleporters[i].leads_to;
        if (!(linked >> 2 * i & 3) || leads_to[0] != FACE_NONE || leads_to[1] != FACE_NONE)
            continue;
        for (int side = 0; side < 2 && waiting >= 0; side++) {
            leads_to[side] = inward_face(arena, waiting);
            arena->teleporters[waiting].leads_to[side] = inward_face(arena, i);
        }
        waiting = waiting < 0 ? i : -1;
    }
}

static void link_faces(BzwSite *site, const Sources *sources) {
    const int face_count = 2 * sources->count;
    FaceSet exits[2 * ARENA_MAX_TELEPORTERS] = {0}, linked = 0;
    for (const BzwLink *link = site->map.links; link < site->map.links + site->map.link_count;
         link++) {
        const FaceSet from = faces_named(sources, link->from), to = faces_named(sources, link->to);
        site->map.losses[LOSS_LINK] += !from || !to;
        linked |= from;
        for (int face = 0; face < face_count; face++)
            exits[face] |= from >> face & 1 ? to : 0;
    }
    for (int face = 0; face < face_count; face++)
        site->arena.teleporters[face / 2].leads_to[face % 2] =
            choose_exit(exits[face], face, face_count);
    pair_the_stranded(&site->arena, linked);
}

void bzw_place_teleporters(BzwSite *site) {
    BzwMap *map = &site->map;
    Sources sources = {0};
    for (int raised = 0; raised < 2; raised++)
        for (const BzwThing *it = map->things; it < map->things + map->thing_count; it++)
            if (it->shape == SHAPE_TELEPORTER && bzw_is_raised(site, it) == raised)
                map->losses[LOSS_TELEPORTER] += !place(site, it, &sources);
    link_faces(site, &sources);
}
