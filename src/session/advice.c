#include "session/advice.h"

#include "base/language.h"
#include "base/text.h"
#include "session/guesting.h"
#include "session/joining.h"
#include "session/report.h"

enum { PATIENCE_MS = 2000 };

static void describe_near_miss(const Session *session, const HeardGame *game, Buffer *out) {
    const Player *players[WORLD_MAX_PLAYERS];
    directory_players(game, players);
    Buffer changes = {0};
    report_difference(&session->visit->game.spec, &game->spec, &changes);
    buffer_printf(
        out,
        game->spec.kind == GAME_OPEN
            ? tr("%s is playing the open game with other options. To meet them, use -join, or %s.")
            : tr("%s is playing under your key with other options. To meet them, use -join, or "
                 "%s."),
        players[0]->label, buffer_text(&changes));
    buffer_free(&changes);
}

static void describe_locked_file(const Directory *directory, Buffer *out) {
    const Player *players[WORLD_MAX_PLAYERS];
    for (int i = 0; i < directory->game_count && out->size == 0; i++)
        if (directory->games[i].locked && directory_players(&directory->games[i], players) > 0)
            buffer_printf(out,
                          tr("The packet file holds a private game: give -private and its key."));
}

// How many players of other processes were dropped, or else are in the game.
static int count_outsiders(const Session *session, bool dropped) {
    const World *world = session_world(session);
    int count = 0;
    for (int i = SLOT_OTHERS; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        count += (dropped ? player->presence == PRESENCE_DROPPED && !player->replaced
                          : player_in_game(player)) &&
                 !party_includes(session->visit->party, player->id);
    }
    return count;
}

// The directory remembers what a player who has just joined afresh has yet to hear.
static bool others_are_heard(const Session *session) {
    const Directory *directory = &session->directory;
    for (int i = 0; i < directory->game_count; i++) {
        const HeardGame *game = &directory->games[i];
        if (directory_game_id(game->key_id, game->variant) != session->visit->game_id)
            continue;
        for (int j = 0; j < game->player_count; j++)
            if (player_in_game(&game->players[j].player) &&
                !party_includes(session->visit->party, game->players[j].player.id))
                return true;
    }
    return false;
}

// Whether packets are seen to get in: those of another process, in whatever game.
static bool anyone_is_heard(const Session *session) {
    const Directory *directory = &session->directory;
    for (int i = 0; i < directory->game_count; i++)
        for (int j = 0; j < directory->games[i].player_count; j++) {
            const Player *player = &directory->games[i].players[j].player;
            if (player_in_game(player) && !party_includes(session->visit->party, player->id))
                return true;
        }
    return false;
}

static void describe_silence(const Session *session, Buffer *out) {
    const NetHealth *net = &session->health;
    if (!net->group.text[0] || anyone_is_heard(session))
        return;
    if (!net->interfaces[0])
        buffer_printf(out, tr("The network interface is down."));
    else
        buffer_printf(out,
                      tr("No game is heard on %s. If others are playing, let UDP to %s in through "
                         "your firewall."),
                      net->interfaces, net->group.text);
}

static void describe_wait(const Session *session, Buffer *out) {
    describe_silence(session, out);
    if (out->size == 0 && session->state == SESSION_SEEKING && !*session->gate.host)
        buffer_printf(out,
                      tr("Games are heard, but not the one to join. Waiting for it to begin."));
}

const HeardGame *advice_near_miss(const Session *session) {
    const bool alone = session_traits(session)->shared &&
                       session->now_ms - session->visit->began_ms >= PATIENCE_MS &&
                       count_outsiders(session, false) == 0 && !others_are_heard(session) &&
                       !evening_may_move(&session->evening);
    return alone ? joining_near_miss(session) : NULL;
}

static void describe_solitude(const Session *session, Buffer *out) {
    const NetHealth *net = &session->health;
    const HeardGame *near_miss = advice_near_miss(session);
    if (near_miss)
        describe_near_miss(session, near_miss, out);
    if (near_miss || others_are_heard(session) || evening_may_move(&session->evening))
        return;
    if (net->from_file)
        describe_locked_file(&session->directory, out);
    if (net->guest.state == GUEST_IN && party_size(session->visit->party) == 1)
        buffer_printf(out, tr("Nobody else is here yet. /invite shows the link to give them."));
    if (!net->group.text[0])
        return;
    const bool alone = party_size(session->visit->party) == 1, heard = anyone_is_heard(session);
    if (heard && alone)
        buffer_printf(out, tr("Nobody else is here, but other games are heard on the LAN."));
    else if (!heard && count_outsiders(session, true) > 0)
        buffer_printf(out,
                      tr("Nobody is heard any more. If they are still playing, check your link, "
                         "and that your firewall lets in UDP to %s."),
                      net->group.text);
    else if (alone)
        buffer_printf(out,
                      tr("Nobody else is here. Listening to %s on %s. Try -robots 3 or -solo. "
                         "If others are playing, open that UDP port in your firewall."),
                      net->group.text, net->interfaces);
}

// A guest is on no LAN, so nothing else that can be said of the network is true of it.
static void describe_gate(const Session *session, Buffer *out) {
    const GuestState state = session->health.guest.state;
    Error reason;
    guesting_explain(state, &session->gate, &reason);
    if (state == GUEST_MUTED)
        buffer_printf(out, tr("You send more than the gate allows one guest, so it passes none of "
                              "it on. Bring fewer robots."));
    else if (state == GUEST_KNOCKING)
        buffer_printf(out, tr("The gate has fallen silent. Looking for another."));
    else
        buffer_printf(out, tr("You are cut off: %s."), reason.text);
}

static void describe(const Session *session, Buffer *out) {
    const NetHealth *net = &session->health;
    if (net->guest.state != GUEST_NOT && net->guest.state != GUEST_IN)
        describe_gate(session, out);
    else if (net->group.text[0] && !net->interfaces[0])
        buffer_printf(out, tr("The network interface is down. The game goes on when it is back."));
    else if (net->send_refused)
        buffer_printf(out, tr("This machine's firewall stops your packets: let UDP out to %s."),
                      net->group.text);
    else if (net->send_fault[0])
        buffer_printf(out, tr("Your packets cannot be sent to %s on %s: %s."), net->group.text,
                      net->interfaces, net->send_fault);
    else if (net->no_echo)
        buffer_printf(out,
                      tr("Nothing reaches you, not even your own packets. This machine's firewall "
                         "is the likely cause: let in UDP to %s."),
                      net->group.text);
    else if (count_outsiders(session, false) == 0)
        describe_solitude(session, out);
    else if (net->group.text[0] && peer_unheard(visit_peer(session->visit)))
        buffer_printf(out,
                      tr("You hear the others, but they do not hear you. A firewall may stop UDP "
                         "to %s on its way to them, or your -T is too low."),
                      net->group.text);
}

void advice_write(const Session *session, char out[EVENT_TEXT_BYTES]) {
    Buffer advice = {0};
    const bool due =
        session_in_game(session) && session->now_ms - session->visit->began_ms >= PATIENCE_MS;
    if (due && session_traits(session)->shared)
        describe(session, &advice);
    else if (due && session_traits(session)->front)
        describe_silence(session, &advice);
    else if (due && session_traits(session)->between_games)
        describe_wait(session, &advice);
    text_clean(out, EVENT_TEXT_BYTES, buffer_text(&advice), advice.size);
    buffer_free(&advice);
}
