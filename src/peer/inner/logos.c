#include "peer/inner/logos.h"

enum { ASK_EVERY_MS = 700, GIVE_UP_MS = 5000 };
#define ALL_PIECES UINT32_MAX

static Fetch *fetch_of(Peer *peer, uint32_t hash) {
    for (Fetch *fetch = peer->logos.fetches; fetch < peer->logos.fetches + MAX_FETCHES; fetch++)
        if (fetch->emblem.hash == hash)
            return fetch;
    return NULL;
}

static bool is_lacking(const Peer *peer, uint32_t hash) {
    return hash && peer->config.emblems && !emblems_find(peer->config.emblems, hash);
}

static void start_fetch(const Peer *peer, Fetch *fetch, const Player *owner) {
    *fetch = (Fetch){.emblem.hash = owner->logo,
                     .owner = player_tag(owner->id),
                     .missing = ALL_PIECES,
                     .asked_ms = NEVER_MS,
                     .progress_ms = peer->world.time_ms};
}

void logos_notice(Peer *peer, int slot) {
    const Player *owner = &peer->world.players[slot];
    Fetch *fetch = fetch_of(peer, 0); // with none free, its next profile brings us here again
    if (fetch && is_lacking(peer, owner->logo) && !fetch_of(peer, owner->logo))
        start_fetch(peer, fetch, owner);
}

// Pieces that another asked for may never come again, as in a replay. So they take a free place,
// or that of a logo of which nothing has come yet.
static Fetch *fetch_overheard(Peer *peer, uint32_t hash) {
    Fetch *place = fetch_of(peer, 0);
    for (int i = 0; i < MAX_FETCHES && !place; i++)
        if (peer->logos.fetches[i].missing == ALL_PIECES)
            place = &peer->logos.fetches[i];
    for (int slot = 1; place && slot < peer->world.player_count; slot++) {
        if (peer->world.players[slot].logo == hash) {
            start_fetch(peer, place, &peer->world.players[slot]);
            return place;
        }
    }
    return NULL;
}

static void take_piece(Peer *peer, const LogoRecord *piece) {
    if (!is_lacking(peer, piece->hash))
        return;
    Fetch *fetch = fetch_of(peer, piece->hash);
    fetch = fetch ? fetch : fetch_overheard(peer, piece->hash);
    if (!fetch)
        return;
    memcpy(fetch->emblem.pixels + piece->piece * LOGO_PIECE_BYTES, piece->pixels, LOGO_PIECE_BYTES);
    fetch->emblem.side = piece->side;
    fetch->missing &= ~(UINT32_C(1) << piece->piece);
    fetch->progress_ms = peer->world.time_ms;
    if (fetch->missing)
        return;
    if (emblem_hash(&fetch->emblem) == fetch->emblem.hash)
        emblems_add(peer->config.emblems, &fetch->emblem);
    fetch->emblem.hash = 0;
}

void logos_take(Peer *peer, const Record *record) {
    if (record->type == RECORD_LOGO)
        take_piece(peer, &record->logo);
    else if (record->want_logo.owner == player_tag(peer->config.id) && peer->config.logo)
        peer->logos.wanted |= record->want_logo.pieces;
}

void logos_tick(Peer *peer) {
    Logos *logos = &peer->logos;
    logos->credit_bytes = fminf(logos->credit_bytes + LOGO_BYTES_PER_S * TICK_S, LOGO_BURST_BYTES);
    for (Fetch *fetch = logos->fetches; fetch < logos->fetches + MAX_FETCHES; fetch++)
        if (peer->config.emblems && peer_since_ms(peer, fetch->progress_ms) > GIVE_UP_MS)
            fetch->emblem.hash = 0;
}

void logos_write_requests(Peer *peer, Writer *out) {
    for (Fetch *fetch = peer->logos.fetches; fetch < peer->logos.fetches + MAX_FETCHES; fetch++)
        if (fetch->emblem.hash && peer_since_ms(peer, fetch->asked_ms) >= ASK_EVERY_MS &&
            record_write(out, &(Record){.type = RECORD_WANT_LOGO,
                                        .want_logo = {fetch->owner, fetch->missing}}))
            fetch->asked_ms = peer->world.time_ms;
}

void logos_write_pieces(Peer *peer, Writer *out) {
    Logos *logos = &peer->logos;
    const Emblem *logo = peer->config.logo;
    if (!logo || !logos->wanted || logos->credit_bytes < PACKET_MAX_BYTES)
        return;
    // In rotation, so that one listener who keeps asking for the first pieces starves no other.
    for (int i = 0; i < LOGO_PIECES; i++) {
        const int piece = logos->next_piece;
        if (logos->wanted >> piece & 1) {
            Record record = {.type = RECORD_LOGO, .logo = {logo->hash, logo->side, piece, {0}}};
            memcpy(record.logo.pixels, logo->pixels + piece * LOGO_PIECE_BYTES, LOGO_PIECE_BYTES);
            if (!record_write(out, &record))
                break;
            logos->wanted &= ~(UINT32_C(1) << piece);
        }
        logos->next_piece = (piece + 1) % LOGO_PIECES;
    }
    logos->credit_bytes -= (float)(out->size + PACKET_SEAL_BYTES + PACKET_IP_UDP_BYTES);
}
