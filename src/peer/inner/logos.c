#include "peer/inner/logos.h"

enum { ASK_EVERY_MS = 700, GIVE_UP_MS = 5000 };
#define ALL_PIECES UINT32_MAX

static Fetch *fetch_of(Peer *peer, uint32_t hash) {
    for (Fetch *fetch = peer->logos.fetches; fetch < peer->logos.fetches + MAX_FETCHES; fetch++)
        if (fetch->emblem.hash == hash)
            return fetch;
    return NULL;
}

void logos_notice(Peer *peer, int slot) {
    const Player *owner = &peer->world.players[slot];
    const Emblems *store = peer->config.emblems;
    if (!store || !owner->logo || emblems_find(store, owner->logo) || fetch_of(peer, owner->logo))
        return;
    Fetch *fetch = fetch_of(peer, 0);
    if (fetch) // otherwise its next profile brings us here again
        *fetch = (Fetch){.emblem.hash = owner->logo,
                         .owner = player_tag(owner->id),
                         .missing = ALL_PIECES,
                         .asked_ms = NEVER_MS,
                         .progress_ms = peer->world.time_ms};
}

static void take_piece(Peer *peer, const LogoRecord *piece) {
    Fetch *fetch = piece->hash ? fetch_of(peer, piece->hash) : NULL;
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
