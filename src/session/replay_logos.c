#include "session/replay_logos.h"

#include "proto/record.h"

#define ALL_PIECES UINT32_MAX

typedef struct {
    uint32_t missing; // pieces
    Emblem emblem;
} Logo;

static int count_of(const ReplayLogos *logos) {
    return (int)(logos->logos.size / sizeof(Logo));
}

static Logo *find(const ReplayLogos *logos, uint32_t hash) {
    Logo *all = (Logo *)logos->logos.data;
    for (int i = count_of(logos) - 1; i >= 0; i--)
        if (all[i].emblem.hash == hash)
            return &all[i];
    return NULL;
}

// NULL if there are too many already.
static Logo *find_or_begin(ReplayLogos *logos, uint32_t hash) {
    Logo *known = find(logos, hash);
    if (known || count_of(logos) == REPLAY_LOGOS_MOST)
        return known;
    buffer_add(&logos->logos, &(Logo){ALL_PIECES, {.hash = hash}}, sizeof(Logo));
    return find(logos, hash);
}

static void take_piece(Logo *logo, const LogoRecord *piece) {
    memcpy(logo->emblem.pixels + piece->piece * LOGO_PIECE_BYTES, piece->pixels, LOGO_PIECE_BYTES);
    logo->emblem.side = piece->side;
    logo->missing &= ~(UINT32_C(1) << piece->piece);
    if (!logo->missing && emblem_hash(&logo->emblem) != logo->emblem.hash)
        logo->missing = ALL_PIECES;
}

void replay_logos_take(ReplayLogos *logos, Bytes packet, const GameKey *key, uint32_t variant) {
    Header header;
    Packet scratch;
    Reader records;
    if (!packet_header(packet, &header) || header.key_id != key->id || header.variant != variant ||
        !packet_open(packet, &header, key, &scratch, &records))
        return;
    // A packet of pieces is of one logo, and holds nothing else.
    for (Record record; record_next(&records, &record) && record.type == RECORD_LOGO;) {
        Logo *logo = record.logo.hash ? find_or_begin(logos, record.logo.hash) : NULL;
        if (!logo || !logo->missing)
            return;
        take_piece(logo, &record.logo);
    }
}

void replay_logos_give(const ReplayLogos *logos, const World *world, Emblems *to) {
    // Those of players who have gone must not push out the others.
    const bool all_fit = count_of(logos) <= EMBLEMS_MAX;
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++) {
        const Player *player = &world->players[slot];
        const Logo *logo = find(logos, player->logo);
        if (logo && !logo->missing && (all_fit || player_in_game(player)))
            emblems_add(to, &logo->emblem);
    }
}

void replay_logos_free(ReplayLogos *logos) {
    buffer_free(&logos->logos);
}
