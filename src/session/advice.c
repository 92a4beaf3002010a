#include "session/advice.h"

#include "base/text.h"

enum { PATIENCE_MS = 2000 };

// Adds what to change, if some game has our key but differs in another way.
static bool describe_near_miss(const Session *session, Buffer *out) {
    const Directory *directory = session->config.directory;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        if (game->key_id != session->config.key.id || !game->described ||
            directory_game_id(game->key_id, game->variant) == session->game_id ||
            directory_players(game, players) == 0)
            continue;
        buffer_printf(out, "%s is playing %s with other options. To meet them, ", players[0]->name,
                      game->spec.kind == GAME_OPEN ? "the open game" : "under your key");
        game_write_difference(&session->config.game->spec, &game->spec, out);
        buffer_printf(out, ".");
        return true;
    }
    return false;
}

static void describe_locked_file(const Directory *directory, Buffer *out) {
    const Player *players[WORLD_MAX_PLAYERS];
    for (int i = 0; i < directory->game_count && out->size == 0; i++)
        if (directory->games[i].locked && directory_players(&directory->games[i], players) > 0)
            buffer_printf(out, "The packet file holds a private game: give -private and its key.");
}

// How many players of other processes were dropped, or else are in the game.
static int count_outsiders(const Session *session, bool dropped) {
    const World *world = peer_world(session_peer(session));
    int count = 0;
    for (int i = SLOT_OTHERS; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        count += (dropped ? player->presence == PRESENCE_DROPPED : player_in_game(player)) &&
                 !party_includes(session->party, player->id);
    }
    return count;
}

// The directory remembers what a player who has just joined afresh has yet to hear.
static bool others_are_heard(const Session *session) {
    const Directory *directory = session->config.directory;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        if (directory_game_id(game->key_id, game->variant) != session->game_id)
            continue;
        for (int j = 0; j < game->player_count; j++)
            if (player_in_game(&game->players[j].player) &&
                !party_includes(session->party, game->players[j].player.id))
                return true;
    }
    return false;
}

static void describe_solitude(const Session *session, Buffer *out) {
    const LinkStatus *link = &session->link;
    if (others_are_heard(session) || describe_near_miss(session, out))
        return;
    if (!link->group[0] && session->config.options->input[0])
        describe_locked_file(session->config.directory, out);
    if (!link->group[0])
        return;
    if (count_outsiders(session, true) > 0)
        buffer_printf(out,
                      "Nobody is heard any more. If they are still playing, check your link, "
                      "and that your firewall lets in UDP to %s.",
                      link->group);
    else if (party_size(session->party) == 1)
        buffer_printf(out,
                      "Nobody else is here. Listening to %s on %s. Try -robots 3 or -solo. "
                      "If others are playing, open that UDP port in your firewall.",
                      link->group, link->interfaces);
}

static void describe(const Session *session, Buffer *out) {
    const LinkStatus *link = &session->link;
    if (link->group[0] && !link->interfaces[0])
        buffer_printf(out, "The network interface is down. The game goes on when it is back.");
    else if (link->send_refused)
        buffer_printf(out, "This machine's firewall stops your packets: let UDP out to %s.",
                      link->group);
    else if (link->no_echo)
        buffer_printf(out,
                      "Nothing reaches you, not even your own packets. This machine's firewall "
                      "is the likely cause: let in UDP to %s.",
                      link->group);
    else if (count_outsiders(session, false) == 0)
        describe_solitude(session, out);
    else if (link->group[0] && peer_unheard(session_peer(session)))
        buffer_printf(out,
                      "You hear the others, but they do not hear you. A firewall may stop UDP "
                      "to %s on its way to them, or your -T is too low.",
                      link->group);
}

void advice_write(const Session *session, char out[EVENT_TEXT_BYTES]) {
    Buffer advice = {0};
    if (session->config.mode == MODE_NETWORK && session->real_ms - session->began_ms >= PATIENCE_MS)
        describe(session, &advice);
    text_clean(out, EVENT_TEXT_BYTES, buffer_text(&advice), advice.size);
    buffer_free(&advice);
}
