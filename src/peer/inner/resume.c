#include "peer/inner/resume.h"

#include "peer/inner/departure.h"
#include "rules/mode.h"

// The clocks that time an absence, and the packets of one who has gone, are this much out at most.
enum { SLACK_MS = 1000 };

static void take_up(Peer *peer, bool same_round) {
    const Past *past = &peer->config.past;
    Player *me = peer_self(peer);
    peer->resumes = false;
    const bool filled_in = peer->local.teamless;
    peer->local.teamless = false;
    peer->sender.urgent = true;
    // Otherwise it has chosen since.
    if (filled_in || me->team == (peer->config.pick ? TEAM_GREEN : peer->config.team)) {
        me->team = past->team;
        peer->world.picking = past->picking;
    }
    if (!me->alive && me->tank.kind == peer->config.tank)
        me->tank.kind = past->tank;
    if (!me->alive && past->wait_ms > past->away_ms)
        peer->world.spawn_wait_s = (float)(past->wait_ms - past->away_ms) / 1000;
    if (!same_round)
        return;
    me->score = score_add(me->score, past->score);
    me->kills += past->kills;
    me->deaths += past->deaths;
    me->captures += past->captures;
    me->best_streak = max_int(me->best_streak, past->best_streak);
}

void resume_init(Peer *peer) {
    const Past *past = &peer->config.past;
    peer->resumes = past->origin && !peer->config.viewer;
    peer_self(peer)->origin = peer->resumes ? past->origin : peer->config.id;
    if (!peer->resumes || !past->certain)
        return;
    take_up(peer, past->round != 0);
    if (!past->round)
        return;
    board_begin_round(&peer->board, past->round); // if the others are further on, it starts afresh
    peer->world.round.number = past->round;
}

void resume_consider(Peer *peer, int slot) {
    const Member *member = &peer->members[slot];
    const BoardRecord *head = &peer->board.head;
    const int64_t away_ms = peer->config.past.away_ms + peer_since_ms(peer, peer->joined_ms);
    if (!peer->resumes || member->clock_ms + SLACK_MS < away_ms ||
        address_is_this_process(peer->world.players[slot].address))
        return;
    if (!peer_has_rounds(peer))
        take_up(peer, true);
    else if (member->round.round == head->round && member->astray_ms == NEVER_MS &&
             peer->world.round.number == head->round && peer->world.round.prelude == head->prelude)
        take_up(peer, head->round == peer->config.past.round && !peer->score_final);
}

bool resume_take_origin(Peer *peer, int slot, PlayerId origin, uint32_t clock_ms) {
    World *world = &peer->world;
    bool replaces = false;
    world->players[slot].origin = origin;
    for (int old = SLOT_OTHERS; old < world->player_count; old++) {
        Player *player = &world->players[old];
        // One who was heard since is another player, whatever is claimed.
        const bool silent =
            !player_in_game(player) ||
            peer_since_ms(peer, peer->members[old].heard_ms) + SLACK_MS / 2 > clock_ms;
        if (old == slot || player->origin != origin || player->replaced || !silent)
            continue;
        if (player_in_game(player))
            departure_remove(peer, old, PRESENCE_DROPPED);
        player->replaced = replaces = true;
    }
    return replaces;
}

bool peer_past(const Peer *peer, Past *out) {
    const World *world = &peer->world;
    const Player *me = world_self(world);
    const Player *counted = world->round.prelude == PRELUDE_WARM_UP ? &(const Player){0} : me;
    *out =
        (Past){.origin = me->origin,
               .round = (uint16_t)world->round.number,
               .team = me->team,
               .tank = me->tank.kind,
               .picking = world->picking,
               .score = counted->score,
               .kills = counted->kills,
               .deaths = counted->deaths,
               .captures = counted->captures,
               .best_streak = counted->best_streak,
               .wait_ms = (int)(1000 * (me->alive ? peer->rules.respawn_s : world->spawn_wait_s))};
    return !peer->config.viewer && (!peer->resumes || me->kills || me->deaths);
}
