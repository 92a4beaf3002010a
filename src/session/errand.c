#include "session/errand.h"

#include "rules/arena_text_form.h"

enum { PATIENCE_MS = 20000 };

static bool adopt_part(Errand *errand, PartKind kind) {
    GameSpec one = errand->spec;
    (kind == PART_ARENA ? &one.rules : &one.arena)->title[0] = '\0';
    return errand->files->adopt(&errand->game, &one, &errand->error);
}

void errand_begin(Errand *errand, Courier *courier, const ErrandConfig *config) {
    courier_stop_fetching(courier);
    errand->state = ERRAND_FETCHING;
    errand->files = config->files;
    errand->spec = config->spec;
    errand->key = config->key;
    errand->variant = config->variant;
    errand->began_ms = config->now_ms;
    errand->game = *config->loaded;
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        const uint32_t hash = spec_part(&errand->spec, kind)->hash;
        errand->lacks[kind] = !adopt_part(errand, kind);
        errand->fetched[kind] = errand->lacks[kind] && !courier_find(courier, kind, hash);
        if (errand->fetched[kind])
            courier_fetch(courier, &errand->key, errand->variant, kind, hash);
    }
}

ErrandState errand_review(Errand *errand, Courier *courier, int64_t now_ms) {
    for (unsigned kind = 0; kind < PART_KINDS && errand->state == ERRAND_FETCHING; kind++) {
        const GamePart *part = spec_part(&errand->spec, kind);
        const Parcel *parcel = errand->lacks[kind] ? courier_find(courier, kind, part->hash) : NULL;
        if (!parcel)
            continue;
        errand->lacks[kind] = false;
        if (!game_read_part(&errand->game, kind, part, buffer_bytes(&parcel->text), &errand->error))
            errand->state = ERRAND_FAILED;
        else if (kind == PART_ARENA)
            arena_set_theme(&errand->game.arena, parcel->head.theme);
    }
    if (errand->state != ERRAND_FETCHING)
        return errand->state;
    if (!errand->lacks[PART_ARENA] && !errand->lacks[PART_RULES])
        errand->state = errand->files->adopt(&errand->game, &errand->spec, &errand->error)
                            ? ERRAND_DONE
                            : ERRAND_FAILED;
    else if (now_ms - errand->began_ms >= PATIENCE_MS)
        errand->state = ERRAND_FAILED;
    return errand->state;
}

void errand_end(Errand *errand, Courier *courier) {
    for (unsigned kind = 0; kind < PART_KINDS && errand->state == ERRAND_DONE; kind++) {
        if (!errand->fetched[kind] || !errand->files->keep)
            continue;
        Buffer text = {0};
        game_store_part(&errand->game, kind, &text);
        errand->files->keep(kind, spec_part(&errand->spec, kind)->title, buffer_bytes(&text));
        buffer_free(&text);
    }
    errand->state = ERRAND_NONE;
    courier_stop_fetching(courier);
}

const GamePart *errand_lack(const Errand *errand) {
    return spec_part(&errand->spec, errand->lacks[PART_ARENA] ? PART_ARENA : PART_RULES);
}
