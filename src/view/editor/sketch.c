#include "view/editor/sketch.h"

#include "base/lines.h"
#include "base/text.h"
#include "rules/arena_text.h"

#include <stdlib.h>

#define USUAL_SIZE_M 320.0f

static const int most_of[FAMILIES] = {[FAMILY_GROUND] = ARENA_MAX_PATCHES,
                                      [FAMILY_BASE] = FLAG_TEAMS,
                                      [FAMILY_OBSTACLE] = ARENA_MAX_OBSTACLES,
                                      [FAMILY_TELEPORTER] = ARENA_MAX_TELEPORTERS};

static int count_before(const Sketch *sketch, Family family, int end) {
    int count = 0;
    for (int i = 0; i < end; i++)
        count += piece_family(&sketch->pieces[i]) == family;
    return count;
}

int sketch_rank(const Sketch *sketch, int index) {
    return count_before(sketch, piece_family(&sketch->pieces[index]), index);
}

int sketch_ranked(const Sketch *sketch, Family family, int rank) {
    for (int i = 0; i < sketch->count; i++)
        if (piece_family(&sketch->pieces[i]) == family && rank-- == 0)
            return i;
    return NO_PIECE;
}

void sketch_init(Sketch *sketch) {
    Arena *arena = allocate(1, sizeof *arena);
    arena_init(arena, USUAL_SIZE_M);
    sketch_from_arena(sketch, arena);
    free(arena);
}

void sketch_from_arena(Sketch *sketch, const Arena *arena) {
    memset(sketch, 0, sizeof *sketch);
    sketch->size_m = arena->size_m;
    sketch_set_theme(sketch, arena->theme);
    for (int team = 0; team < FLAG_TEAMS; team++)
        sketch_add(sketch, (Piece){PIECE_BASE, arena->bases[team], .length_m = arena->base_size_m});
    for (const Obstacle *it = arena->obstacles; it < arena->obstacles + arena->obstacle_count; it++)
        sketch_add(sketch, (Piece){(PieceKind)it->kind, it->at, it->length_m, it->width_m,
                                   it->height_m, .turn_deg = it->turn_deg});
    for (const Patch *it = arena->patches; it < arena->patches + arena->patch_count; it++)
        sketch_add(sketch, (Piece){(PieceKind)(PIECE_PLAIN + it->kind), it->at, it->length_m,
                                   it->width_m, .turn_deg = it->turn_deg});
    const int first_face = 2 * sketch->count;
    for (int i = 0; i < arena->teleporter_count; i++) {
        const Teleporter *it = &arena->teleporters[i];
        const int index = sketch_add(
            sketch, (Piece){PIECE_TELEPORTER, it->at, it->width_m, .turn_deg = it->turn_deg});
        for (int side = 0; side < 2; side++)
            if (it->leads_to[side] != FACE_NONE)
                sketch->pieces[index].leads_to[side] = first_face + it->leads_to[side];
    }
}

static Teleporter teleporter_of(const Sketch *sketch, const Piece *piece) {
    Teleporter teleporter = {piece->at, piece->length_m, piece->turn_deg, {FACE_NONE, FACE_NONE}};
    for (int side = 0; side < 2; side++) {
        const int face = piece->leads_to[side];
        if (face != FACE_NONE)
            teleporter.leads_to[side] = 2 * sketch_rank(sketch, face / 2) + face % 2;
    }
    return teleporter;
}

void sketch_to_arena(const Sketch *sketch, Arena *arena) {
    arena_init(arena, sketch->size_m);
    memcpy(arena->theme, sketch->theme, sizeof arena->theme);
    for (int i = 0; i < sketch->count; i++) {
        const Piece *it = &sketch->pieces[i];
        switch (piece_family(it)) {
        case FAMILY_BASE:
            arena->bases[i] = it->at;
            arena->base_size_m = it->length_m;
            break;
        case FAMILY_OBSTACLE:
            arena_add(arena, (Obstacle){(ObstacleKind)it->kind, it->at, it->length_m, it->width_m,
                                        it->height_m, .turn_deg = it->turn_deg});
            break;
        case FAMILY_GROUND:
            arena->patches[arena->patch_count++] =
                (Patch){(GroundKind)(it->kind - PIECE_PLAIN), it->at, it->length_m, it->width_m,
                        it->turn_deg};
            break;
        case FAMILY_TELEPORTER:
            arena->teleporters[arena->teleporter_count++] = teleporter_of(sketch, it);
            break;
        }
    }
}

bool sketch_parse(Sketch *sketch, const char *name, Bytes text, Error *error) {
    Arena *arena = allocate(1, sizeof *arena);
    const bool read = arena_parse_draft(arena, name, text, error);
    if (read) {
        char remark[REMARK_BYTES];
        arena_read_remark(text, remark, sizeof remark);
        sketch_from_arena(sketch, arena);
        sketch_set_remark(sketch, remark);
    }
    free(arena);
    return read;
}

// The remark follows the first line even if it is empty, or a later one would be taken for it.
void sketch_write(const Sketch *sketch, Buffer *out) {
    Arena *arena = allocate(1, sizeof *arena);
    Buffer lines = {0};
    sketch_to_arena(sketch, arena);
    arena_write_themed(arena, &lines);
    const char *text = buffer_text(&lines), *rest = text + strcspn(text, "\n");
    buffer_printf(out, "%.*s\n#%s%s%s", (int)(rest - text), text, *sketch->remark ? " " : "",
                  sketch->remark, rest);
    buffer_free(&lines);
    free(arena);
}

Bytes sketch_bytes(const Sketch *sketch) {
    return (Bytes){(const uint8_t *)sketch,
                   offsetof(Sketch, pieces) + (size_t)sketch->count * sizeof(Piece)};
}

bool sketch_same(const Sketch *a, const Sketch *b) {
    const Bytes first = sketch_bytes(a), second = sketch_bytes(b);
    return first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
}

void sketch_set_theme(Sketch *sketch, const char *name) {
    memset(sketch->theme, 0, sizeof sketch->theme);
    text_format(sketch->theme, sizeof sketch->theme, "%s", name);
}

void sketch_set_remark(Sketch *sketch, const char *text) {
    memset(sketch->remark, 0, sizeof sketch->remark);
    text_format(sketch->remark, sizeof sketch->remark, "%s", text + strspn(text, "# "));
    text_trim_end(sketch->remark);
}

static float follow_edge(float at_m, float base_m, float from_m, float to_m) {
    const bool by_edge = from_m / 2 - fabsf(at_m) <= 1.5f * base_m;
    const float out_m = by_edge ? fabsf(at_m) + (to_m - from_m) / 2 : fabsf(at_m);
    return copysignf(clamp_float(out_m, 0, fmaxf(0, (to_m - base_m) / 2)), at_m);
}

int sketch_resize(Sketch *sketch, float size_m) {
    const float from_m = sketch->size_m;
    const float to_m = roundf(clamp_float(size_m, ARENA_MIN_SIZE_M, ARENA_MAX_SIZE_M));
    for (int i = FLAG_TEAMS; i < sketch->count; i++)
        if (vec_upright_length(sketch->pieces[i].at) > to_m / 2)
            return i;
    sketch->size_m = to_m;
    for (int team = 0; team < FLAG_TEAMS; team++) {
        Piece base = sketch->pieces[team];
        base.at = (Vec2){follow_edge(base.at.x, base.length_m, from_m, to_m),
                         follow_edge(base.at.y, base.length_m, from_m, to_m)};
        sketch_put(sketch, team, base);
    }
    return NO_PIECE;
}

int sketch_add(Sketch *sketch, Piece piece) {
    const Family family = piece_family(&piece);
    if (count_before(sketch, family, sketch->count) == most_of[family])
        return NO_PIECE;
    piece.leads_to[0] = piece.leads_to[1] = FACE_NONE;
    sketch->pieces[sketch->count] = piece_tidy(piece, sketch->size_m);
    return sketch->count++;
}

void sketch_put(Sketch *sketch, int index, Piece piece) {
    Piece *old = &sketch->pieces[index];
    memcpy(piece.leads_to, old->leads_to, sizeof piece.leads_to);
    *old = piece_tidy(piece, sketch->size_m);
    for (int team = 0; team < FLAG_TEAMS && index < FLAG_TEAMS; team++)
        sketch->pieces[team].length_m = sketch->pieces[team].width_m = old->length_m;
}

void sketch_remove(Sketch *sketch, int index) {
    if (index < FLAG_TEAMS)
        return;
    sketch->count--;
    memmove(&sketch->pieces[index], &sketch->pieces[index + 1],
            (size_t)(sketch->count - index) * sizeof(Piece));
    for (int face = 0; face < 2 * sketch->count; face++) {
        int *exit = &sketch->pieces[face / 2].leads_to[face % 2];
        if (*exit >= 2 * index)
            *exit = *exit / 2 == index ? FACE_NONE : *exit - 2;
    }
}

void sketch_lead(Sketch *sketch, int from, int to) {
    for (int side = 0; side < 2; side++)
        sketch->pieces[from].leads_to[side] = to == NO_PIECE ? FACE_NONE : 2 * to + side;
}

int sketch_exit(const Sketch *sketch, int index) {
    const int *faces = sketch->pieces[index].leads_to;
    return faces[0] != FACE_NONE ? faces[0] / 2 : faces[1] != FACE_NONE ? faces[1] / 2 : NO_PIECE;
}

bool sketch_uses_face(const Sketch *sketch, int face) {
    for (int other = 0; other < 2 * sketch->count; other++) {
        const int exit = sketch->pieces[other / 2].leads_to[other % 2];
        if (exit == face || (other == face && exit != FACE_NONE))
            return true;
    }
    return false;
}

int sketch_piece_at(const Sketch *sketch, Vec2 point, float margin_m) {
    int found = NO_PIECE;
    for (int i = 0; i < sketch->count; i++) {
        const Piece *piece = &sketch->pieces[i];
        if (piece_covers(piece, point, margin_m) &&
            (found == NO_PIECE || piece_family(piece) >= piece_family(&sketch->pieces[found])))
            found = i;
    }
    return found;
}
