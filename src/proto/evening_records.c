#include "proto/evening_records.h"

#include "proto/codec.h"

enum { AGE_STEP_MS = 100 };

void code_stance(Codec *c, StanceRecord *r) {
    Agenda *agenda = &r->agenda;
    code_u64(c, &r->origin);
    code_two_bits(c, &r->person, &agenda->paused);
    code_u16(c, &r->standings);
    code_u32(c, &agenda->id);
    code_u16(c, &agenda->serial);
    code_u16(c, &agenda->match);
    code_u32(c, &agenda->deal);
    code_two_bits(c, &agenda->fast, &agenda->noflag);
    code_part(c, &agenda->arena, GAME_DEFAULT_ARENA);
    code_part(c, &agenda->rules, GAME_DEFAULT_RULES);
    agenda->barred_count =
        (int)code_choice(c, (unsigned)agenda->barred_count, AGENDA_MAX_BARRED + 1);
    for (int i = 0; i < agenda->barred_count; i++)
        code_u32(c, &agenda->barred[i]);
}

void code_motion(Codec *c, MotionRecord *r) {
    Motion *motion = &r->motion;
    code_u32(c, &motion->id);
    code_u32(c, &motion->base);
    motion->kind = code_choice(c, motion->kind, MOTION_KINDS);
    code_u32(c, &motion->value);
    code_u64(c, &motion->caller);
    const int steps = clamp_int(r->age_ms / AGE_STEP_MS, 0, UINT8_MAX);
    r->age_ms = (int)code_uint(c, (unsigned)steps, 1) * AGE_STEP_MS;
    r->ballot = code_choice(c, r->ballot, BALLOT_NO + 1);
    code_name(c, motion->caller_name);
    code_text(c, motion->subject, sizeof motion->subject);
    c->in.failed = c->in.failed || motion->id == 0;
}

void code_total(Codec *c, Total *r) {
    code_u32(c, &r->key);
    code_u32(c, &r->holder);
    code_u32(c, &r->last);
    code_u16(c, &r->rounds);
    code_u16(c, &r->wins);
    code_u16(c, &r->kills);
    code_u16(c, &r->deaths);
    code_u16(c, &r->captures);
    code_i32(c, &r->points);
    code_bool(c, &r->robot);
    code_name(c, r->name);
    c->in.failed = c->in.failed || r->rounds == 0 || r->wins > r->rounds;
}

// The zeros at the end of the set stay at home.
void code_want_part(Codec *c, WantPartRecord *r) {
    unsigned size = PIECE_SET_BYTES;
    while (size > 0 && !r->held.bits[size - 1])
        size--;
    r->kind = code_choice(c, r->kind, PART_KINDS);
    code_u32(c, &r->hash);
    size = code_choice(c, size, PIECE_SET_BYTES + 1);
    code_bytes(c, r->held.bits, size);
}

void code_part_head(Codec *c, PartRecord *r) {
    r->kind = code_choice(c, r->kind, PART_KINDS);
    code_u32(c, &r->hash);
    code_u32(c, &r->size);
    code_bytes(c, r->digest, sizeof r->digest);
    const uint32_t limit = r->kind == PART_ARENA ? ARENA_MAX_FILE_BYTES : RULES_MAX_FILE_BYTES;
    c->in.failed = c->in.failed || r->size == 0 || r->size > limit;
    if (code_goes_on(c, r->theme[0], 1))
        code_text(c, r->theme, sizeof r->theme);
}

void code_piece(Codec *c, PieceRecord *r) {
    code_u16(c, &r->number);
    r->size = code_choice(c, (unsigned)r->size, PIECE_BYTES + 1);
    code_bytes(c, r->text, r->size);
}
