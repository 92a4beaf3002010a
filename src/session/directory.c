#include "session/directory.h"

#include "base/text.h"
#include "proto/record.h"
#include "rules/labels.h"

#include <stdlib.h>

enum { SILENCE_MS = 5000, IN_FLIGHT_MS = 500, ESTABLISHED_PACKETS = 3 };

// When the list is full a new game displaces one that was barely heard, so junk hides no real game.
static HeardGame *game_for(Directory *directory, const Header *header) {
    HeardGame *weakest = directory->games;
    for (HeardGame *game = weakest; game < directory->games + directory->game_count; game++) {
        if (game->key_id == header->key_id && game->variant == header->variant &&
            game->sealed == header->sealed)
            return game;
        if (game->packets < weakest->packets ||
            (game->packets == weakest->packets && game->heard_ms < weakest->heard_ms))
            weakest = game;
    }
    if (directory->game_count < LISTINGS_MAX)
        weakest = &directory->games[directory->game_count++];
    else if (weakest->packets < ESTABLISHED_PACKETS)
        free(weakest->players);
    else
        return NULL;
    *weakest = (HeardGame){.sealed = header->sealed,
                           .key_id = header->key_id,
                           .variant = header->variant,
                           .spec.kind = GAME_PRIVATE};
    return weakest;
}

// Where a player is, or belongs.
static int place_of(const HeardGame *game, PlayerId id) {
    int low = 0;
    for (int high = game->player_count; low < high;) {
        const int middle = (low + high) / 2;
        if (game->players[middle].player.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static HeardPlayer *player_for(HeardGame *game, PlayerId id) {
    const int place = place_of(game, id);
    if (game->players && place < game->player_count && game->players[place].player.id == id)
        return &game->players[place];
    if (game->player_count == WORLD_MAX_PLAYERS)
        return NULL;
    game->players = reallocate(game->players, (size_t)game->player_count + 1, sizeof(HeardPlayer));
    HeardPlayer *heard = &game->players[place];
    memmove(heard + 1, heard, (size_t)(game->player_count++ - place) * sizeof *heard);
    // Until it sends a summary it may be a viewer, who is on no list.
    *heard = (HeardPlayer){.player = {.id = id, .origin = id, .presence = PRESENCE_WATCHING}};
    return heard;
}

static void relabel(HeardGame *game, uint32_t look) {
    Player *players[WORLD_MAX_PLAYERS];
    for (int i = 0; i < game->player_count; i++)
        players[i] = &game->players[i].player;
    label_players(players, game->player_count, look);
}

static void take_summary(HeardGame *game, Player *player, const SummaryRecord *summary,
                         int64_t joined_ms, bool keeps_leavers) {
    const Player before = *player;
    const bool stays =
        summary->status == STATUS_PLAYING || (summary->status == STATUS_LEAVING && keeps_leavers);
    player->presence = stays ? PRESENCE_HERE : PRESENCE_LEFT;
    player->team = summary->team;
    player->tank.kind = summary->tank;
    player->tank.handicap = summary->handicap;
    player->robot = summary->robot;
    player->score = summary->score;
    if (!before.label[0] || strcmp(before.name, summary->name) != 0)
        label_name(player, summary->name, before.label[0] ? game->heard_ms : joined_ms);
    if (!player->label[0] || player->presence != before.presence) {
        relabel(game, player->look);
        relabel(game, before.look);
    }
}

// A player who has restarted takes the row of its earlier id.
static void take_origin(HeardGame *game, Player *player, PlayerId origin, int64_t joined_ms) {
    player->origin = origin;
    for (HeardPlayer *old = game->players; old < game->players + game->player_count; old++) {
        if (&old->player != player && old->player.origin == origin &&
            player_in_game(&old->player) && old->heard_ms < joined_ms + IN_FLIGHT_MS) {
            old->player.presence = PRESENCE_LEFT;
            relabel(game, old->player.look);
        }
    }
}

static void take_record(HeardGame *game, Player *player, const Record *record, int64_t joined_ms,
                        bool keeps_leavers) {
    if (record->type == RECORD_SUMMARY && player->presence != PRESENCE_LEFT) {
        take_summary(game, player, &record->summary, joined_ms, keeps_leavers);
    } else if (record->type == RECORD_ORIGIN) {
        take_origin(game, player, record->origin, joined_ms);
    } else if (record->type == RECORD_GAME && (record->game.kind == GAME_PRIVATE) == game->sealed) {
        game->spec = record->game;
        game->described = true;
        game->packets = ESTABLISHED_PACKETS;
    } else if (record->type == RECORD_PROFILE) {
        game->hands_on |= (record->profile.abilities & ABLE_TO_FOLLOW) != 0;
    } else if (record->type == RECORD_BOARD) {
        memcpy(game->team_scores, record->board.team_scores, sizeof game->team_scores);
    }
}

void directory_receive(Directory *directory, Bytes datagram, Address source, int64_t now_ms) {
    Header header;
    if (!packet_header(datagram, &header))
        return;
    Packet scratch;
    Reader records = {0};
    const bool locked =
        header.sealed && !(directory->key.sealed && directory->key.id == header.key_id);
    if (!locked && !packet_open(datagram, &header, &directory->key, &scratch, &records))
        return;
    HeardGame *game = game_for(directory, &header);
    HeardPlayer *heard = game ? player_for(game, header.sender) : NULL;
    if (!heard || !sequence_window_note(&heard->window, header.sequence))
        return;
    game->locked = locked;
    game->packets = min_int(game->packets + 1, ESTABLISHED_PACKETS);
    game->heard_ms = heard->heard_ms = now_ms;
    Player *player = &heard->player;
    player->address = source;
    player->loss_percent = sequence_window_loss_percent(&heard->window);
    if (locked)
        player->presence = PRESENCE_HERE;
    for (Record record; heard->window.newest == header.sequence && record_next(&records, &record);)
        take_record(game, player, &record, now_ms - header.clock_ms, directory->keeps_leavers);
}

void directory_expire(Directory *directory, int64_t now_ms) {
    int games = 0;
    for (int i = 0; i < directory->game_count; i++) {
        HeardGame *game = &directory->games[i];
        int kept = 0;
        for (HeardPlayer *heard = game->players; heard < game->players + game->player_count;
             heard++) {
            if (now_ms - heard->heard_ms >= SILENCE_MS && player_in_game(&heard->player)) {
                heard->player.presence = PRESENCE_DROPPED;
                relabel(game, heard->player.look);
            }
        }
        for (int j = 0; j < game->player_count; j++)
            if (now_ms - game->players[j].heard_ms < SILENCE_MS)
                game->players[kept++] = game->players[j];
        game->player_count = kept;
        if (kept > 0)
            directory->games[games++] = *game;
        else
            free(game->players);
    }
    directory->game_count = games;
}

void directory_free(Directory *directory) {
    for (int i = 0; i < directory->game_count; i++)
        free(directory->games[i].players);
    directory->game_count = 0;
}

const HeardGame *directory_find(const Directory *directory, uint64_t id) {
    for (int i = 0; i < directory->game_count; i++)
        if (directory_game_id(directory->games[i].key_id, directory->games[i].variant) == id)
            return &directory->games[i];
    return NULL;
}

int directory_players(const HeardGame *game, const Player *out[WORLD_MAX_PLAYERS]) {
    int count = 0;
    // A stray datagram may look like a sealed packet, but does not come again.
    const bool real = game->locked ? game->packets == ESTABLISHED_PACKETS : game->described;
    for (int i = 0; i < game->player_count && real; i++)
        if (player_in_game(&game->players[i].player))
            out[count++] = &game->players[i].player;
    players_rank(out, count);
    return count;
}

int directory_listings(const Directory *directory, uint64_t own_id, Listing out[LISTINGS_MAX]) {
    int count = 0;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        const uint64_t id = directory_game_id(game->key_id, game->variant);
        Listing listing = {.id = id,
                           .spec = game->spec,
                           .locked = game->locked,
                           .joined = id == own_id,
                           .player_count = directory_players(game, players)};
        for (int j = 0; j < listing.player_count && !game->locked; j++) {
            const size_t used = strlen(listing.names);
            if (used + strlen(", ") + strlen(players[j]->label) >= sizeof listing.names)
                break;
            text_format(listing.names + used, sizeof listing.names - used, "%s%s", j ? ", " : "",
                        players[j]->label);
        }
        if (listing.player_count > 0)
            out[count++] = listing;
    }
    return count;
}
