#include "view/editor/verdict.h"

#include "base/language.h"
#include "rules/arena_check.h"

static int piece_to_blame(const Sketch *sketch, const ArenaFault *fault) {
    switch (fault->blame) {
    case BLAME_BASE:
        return fault->index;
    case BLAME_OBSTACLE:
        return sketch_ranked(sketch, FAMILY_OBSTACLE, fault->index);
    case BLAME_TELEPORTER:
        return sketch_ranked(sketch, FAMILY_TELEPORTER, fault->index);
    case BLAME_FIELD:
        break;
    }
    return NO_PIECE;
}

static bool is_idle_teleporter(const Sketch *sketch, int index) {
    return sketch->pieces[index].kind == PIECE_TELEPORTER && !sketch_uses_face(sketch, 2 * index) &&
           !sketch_uses_face(sketch, 2 * index + 1);
}

static void doubt(Verdict *verdict, const Sketch *sketch) {
    for (int i = 0; i < sketch->count && verdict->piece == NO_PIECE; i++)
        if (is_idle_teleporter(sketch, i)) {
            error_format(&verdict->cause,
                         tr("This teleporter leads nowhere. Draw another, or link it to one."));
            verdict->piece = i;
            verdict->has_place = true;
            verdict->at = sketch->pieces[i].at;
        }
}

void verdict_judge(Verdict *verdict, const Sketch *sketch, const Arena *arena) {
    ArenaFault fault;
    verdict_free(verdict);
    *verdict = (Verdict){.playable = arena_check(arena, &fault), .piece = NO_PIECE};
    if (verdict->playable) {
        doubt(verdict, sketch);
        return;
    }
    error_format(&verdict->cause, tr("Not playable yet: %s."), fault.cause.text);
    verdict->piece = piece_to_blame(sketch, &fault);
    verdict->has_place = fault.blame != BLAME_FIELD;
    verdict->at = fault.at;
    arena_grid_init(&verdict->grid, arena);
}

void verdict_free(Verdict *verdict) {
    arena_grid_free(&verdict->grid);
}
