#include "session/courier.h"

#include "base/allowance.h"

#include <sodium.h>
#include <stdlib.h>

// The allowance, and a second bucket that keeps a burst from overrunning anybody's socket.
enum { BYTES_PER_S = 24000, BURST_BYTES = 96000, PACE_BYTES_PER_S = 240000, PACE_BYTES = 4800 };
enum { ASK_EVERY_MS = 250, STALLED_MS = 100, OTHER_ANSWER_MS = 1500, LONGEST_HESITATION_MS = 200 };

static bool set_has(const PieceSet *set, int piece) {
    return set->bits[piece / 8] >> piece % 8 & 1;
}

static void set_flip(PieceSet *set, int piece) {
    set->bits[piece / 8] ^= (uint8_t)(1 << piece % 8);
}

static int piece_count(const PartRecord *head) {
    return (int)((head->size + PIECE_BYTES - 1) / PIECE_BYTES);
}

static size_t piece_size(const PartRecord *head, int piece) {
    return (size_t)min_int(PIECE_BYTES, (int)head->size - piece * PIECE_BYTES);
}

static PartRecord head_of(PartKind kind, Bytes text) {
    PartRecord head = {.kind = kind, .hash = bytes_hash(text), .size = (uint32_t)text.size};
    crypto_generichash(head.digest, sizeof head.digest, text.data, text.size, NULL, 0);
    return head;
}

// Whatever their themes: that is no part of the text.
static bool is_same(const PartRecord *a, const PartRecord *b) {
    return a->kind == b->kind && a->hash == b->hash && a->size == b->size &&
           memcmp(a->digest, b->digest, sizeof a->digest) == 0;
}

void courier_init(Courier *courier, uint64_t entropy, int64_t now_ms) {
    *courier = (Courier){.random = {entropy}, .now_ms = now_ms, .credit_bytes = BURST_BYTES};
    courier->id = random_next(&courier->random) | 1;
}

static void end_delivery(Consignment *delivery) {
    free(delivery->text);
    *delivery = (Consignment){0};
}

void courier_stop_fetching(Courier *courier) {
    for (int kind = 0; kind < PART_KINDS; kind++)
        end_delivery(&courier->deliveries[kind]);
}

void courier_clear(Courier *courier) {
    courier_stop_fetching(courier);
    for (Parcel *parcel = courier->parcels; parcel < courier->parcels + COURIER_PARCELS; parcel++) {
        buffer_free(&parcel->text);
        *parcel = (Parcel){0};
    }
}

static int place_of(const Courier *courier, PartKind kind, uint32_t hash) {
    for (int i = 0; i < COURIER_PARCELS; i++) {
        const PartRecord *head = &courier->parcels[i].head;
        if (head->size && head->kind == kind && head->hash == hash)
            return i;
    }
    return -1;
}

const Parcel *courier_find(const Courier *courier, PartKind kind, uint32_t hash) {
    const int place = place_of(courier, kind, hash);
    return place < 0 ? NULL : &courier->parcels[place];
}

// In the place of the one that was used longest ago.
static Parcel *shelve(Courier *courier, const PartRecord *head, Bytes text) {
    Parcel *parcel = courier->parcels;
    for (Parcel *other = parcel; other < courier->parcels + COURIER_PARCELS; other++)
        if (parcel->head.size && (!other->head.size || other->used_ms < parcel->used_ms))
            parcel = other;
    buffer_free(&parcel->text);
    *parcel = (Parcel){.head = *head, .used_ms = courier->now_ms};
    buffer_add(&parcel->text, text.data, text.size);
    return parcel;
}

static Parcel *shelve_part(Courier *courier, const Game *game, PartKind kind) {
    Buffer text = {0};
    game_write_part(game, kind, &text);
    const PartRecord head = head_of(kind, buffer_bytes(&text));
    Parcel *parcel = shelve(courier, &head, buffer_bytes(&text));
    buffer_free(&text);
    return parcel;
}

void courier_offer(Courier *courier, const GameKey *key, const Game *game, PartKind kind) {
    const int place = place_of(courier, kind, spec_part(&game->spec, kind)->hash);
    Parcel *parcel = place < 0 ? shelve_part(courier, game, kind) : &courier->parcels[place];
    courier->key = *key;
    parcel->used_ms = courier->now_ms;
    if (kind == PART_ARENA)
        memcpy(parcel->head.theme, game->arena.theme, sizeof parcel->head.theme);
}

static void start_delivery(Consignment *delivery, PartKind kind, uint32_t hash) {
    end_delivery(delivery);
    *delivery = (Consignment){
        .active = true, .head = {kind, hash}, .asked_ms = NEVER_MS, .progress_ms = NEVER_MS};
}

void courier_fetch(Courier *courier, const GameKey *key, uint32_t variant, PartKind kind,
                   uint32_t hash) {
    courier->asking_key = *key;
    courier->asking_variant = variant;
    start_delivery(&courier->deliveries[kind], kind, hash);
}

static bool is_under(const Header *header, const GameKey *key) {
    return header->key_id == key->id && header->sealed == key->sealed;
}

const GameKey *courier_key_for(const Courier *courier, const Header *header) {
    const bool fetches =
        courier->deliveries[PART_ARENA].active || courier->deliveries[PART_RULES].active;
    if (header->sender == courier->id)
        return NULL;
    if (fetches && is_under(header, &courier->asking_key))
        return &courier->asking_key;
    return courier->parcels[0].head.size && is_under(header, &courier->key) ? &courier->key : NULL;
}

static void take_want(Courier *courier, const Header *header, const WantPartRecord *want) {
    const int place = place_of(courier, want->kind, want->hash);
    if (place < 0 || !is_under(header, &courier->key))
        return;
    Parcel *parcel = &courier->parcels[place];
    for (int piece = 0; piece < piece_count(&parcel->head); piece++)
        if (!set_has(&want->held, piece) && !set_has(&parcel->wanted, piece))
            set_flip(&parcel->wanted, piece);
    if (!parcel->answers)
        parcel->due_ms = courier->now_ms + random_below(&courier->random, LONGEST_HESITATION_MS);
    parcel->answers = true;
    parcel->variant = header->variant;
}

// One answer serves all who asked. Of two that have begun, the one with the lower id goes on.
static void give_way(Courier *courier, const Header *header, const PartRecord *head) {
    const int place = place_of(courier, head->kind, head->hash);
    Parcel *parcel = place < 0 ? NULL : &courier->parcels[place];
    if (parcel && is_same(head, &parcel->head) &&
        (!parcel->begun || header->sender < courier->id)) {
        parcel->answers = parcel->begun = false;
        parcel->wanted = (PieceSet){0};
    }
}

// Whether the pieces behind this head are to be taken. Pieces of two texts never mix.
static bool accept_head(Courier *courier, Consignment *delivery, const PartRecord *head) {
    if (!delivery->active || delivery->head.hash != head->hash)
        return false;
    if (is_same(head, &delivery->head))
        return true;
    if (courier->now_ms - delivery->progress_ms < OTHER_ANSWER_MS)
        return false;
    start_delivery(delivery, head->kind, head->hash);
    delivery->head = *head;
    delivery->text = allocate(head->size, 1);
    delivery->missing = piece_count(head);
    delivery->progress_ms = courier->now_ms;
    return true;
}

static void take_piece(Courier *courier, Consignment *delivery, const PieceRecord *piece) {
    if (piece->number >= piece_count(&delivery->head) || set_has(&delivery->held, piece->number) ||
        piece->size != piece_size(&delivery->head, piece->number))
        return;
    memcpy(delivery->text + (size_t)piece->number * PIECE_BYTES, piece->text, piece->size);
    set_flip(&delivery->held, piece->number);
    delivery->missing--;
    delivery->progress_ms = courier->now_ms;
}

static void finish(Courier *courier, Consignment *delivery) {
    const PartRecord promised = delivery->head;
    const Bytes text = {delivery->text, promised.size};
    const PartRecord real = head_of(promised.kind, text);
    if (is_same(&real, &promised)) {
        shelve(courier, &promised, text);
        end_delivery(delivery);
    } else {
        start_delivery(delivery, promised.kind, promised.hash);
        delivery->asked_ms = courier->now_ms;
    }
}

void courier_receive(Courier *courier, const Header *header, Reader records) {
    Record record;
    if (!record_next(&records, &record))
        return;
    if (record.type == RECORD_WANT_PART)
        take_want(courier, header, &record.want_part);
    if (record.type != RECORD_PART)
        return;
    Consignment *delivery = &courier->deliveries[record.part.kind];
    give_way(courier, header, &record.part);
    if (!accept_head(courier, delivery, &record.part))
        return;
    while (record_next(&records, &record))
        if (record.type == RECORD_PIECE)
            take_piece(courier, delivery, &record.piece);
    if (delivery->missing == 0)
        finish(courier, delivery);
}

void courier_advance(Courier *courier, int64_t now_ms) {
    const float elapsed_s = (float)(now_ms - courier->now_ms) / 1000;
    courier->now_ms = now_ms;
    courier->credit_bytes = fminf(courier->credit_bytes + BYTES_PER_S * elapsed_s, BURST_BYTES);
    courier->pace_bytes = fminf(courier->pace_bytes + PACE_BYTES_PER_S * elapsed_s, PACE_BYTES);
}

static Writer begin_packet(Courier *courier, const GameKey *key, uint32_t variant, Packet *out) {
    return packet_begin(
        out, &(Header){key->sealed, key->id, variant, courier->id, ++courier->sequence, 0});
}

static bool ask(Courier *courier, Consignment *delivery, Packet *out) {
    if (!delivery->active || courier->now_ms - delivery->asked_ms < ASK_EVERY_MS ||
        courier->now_ms - delivery->progress_ms < STALLED_MS)
        return false;
    delivery->asked_ms = courier->now_ms;
    Writer records = begin_packet(courier, &courier->asking_key, courier->asking_variant, out);
    record_write(&records,
                 &(Record){RECORD_WANT_PART, .want_part = {delivery->head.kind, delivery->head.hash,
                                                           delivery->held}});
    packet_end(out, &records, &courier->asking_key);
    return true;
}

// In rotation, so that one who keeps asking for the first pieces starves no other.
static bool answer(Courier *courier, Parcel *parcel, Packet *out) {
    if (!parcel->answers || courier->now_ms < parcel->due_ms || courier->credit_bytes < 0 ||
        courier->pace_bytes < 0)
        return false;
    const int count = piece_count(&parcel->head);
    Writer records = begin_packet(courier, &courier->key, parcel->variant, out);
    record_write(&records, &(Record){RECORD_PART, .part = parcel->head});
    int looked = 0;
    for (; looked < count; looked++, parcel->next_piece = (parcel->next_piece + 1) % count) {
        const int piece = parcel->next_piece;
        if (!set_has(&parcel->wanted, piece))
            continue;
        Record record = {RECORD_PIECE,
                         .piece = {(uint16_t)piece, piece_size(&parcel->head, piece)}};
        memcpy(record.piece.text, parcel->text.data + (size_t)piece * PIECE_BYTES,
               record.piece.size);
        if (!record_write(&records, &record))
            break;
        set_flip(&parcel->wanted, piece);
    }
    parcel->answers = parcel->begun = looked < count;
    packet_end(out, &records, &courier->key);
    courier->credit_bytes -= (float)(out->size + PACKET_IP_UDP_BYTES);
    courier->pace_bytes -= (float)(out->size + PACKET_IP_UDP_BYTES);
    return true;
}

bool courier_next_packet(Courier *courier, Packet *out) {
    for (int kind = 0; kind < PART_KINDS; kind++)
        if (ask(courier, &courier->deliveries[kind], out))
            return true;
    for (int i = 0; i < COURIER_PARCELS; i++)
        if (answer(courier, &courier->parcels[i], out))
            return true;
    return false;
}
