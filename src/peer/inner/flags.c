#include "peer/inner/flags.h"

#include "peer/inner/hearing.h"
#include "peer/inner/roster.h"
#include "rules/mode.h"

// NULL if the player carries none.
static const FlagRecord *carried_by(const Peer *peer, PlayerId id) {
    for (const FlagRecord *flag = peer->board.flags; flag < peer->board.flags + FLAG_TEAMS; flag++)
        if (flag->place == FLAG_CARRIED && flag->grabber == id)
            return flag;
    return NULL;
}

static void write_flag(Peer *peer, FlagRecord flag) {
    board_merge_flag(&peer->board, flag);
    peer->carrying = carried_by(peer, peer->config.id);
    peer_announce_board(peer);
}

// Whoever writes this writes the same, and no later step of that grab can undo it.
static void send_home(Peer *peer, const FlagRecord *flag) {
    write_flag(peer, (FlagRecord){flag->team, flag->grab, flag->grabber, FLAG_LAST_STEP, FLAG_HOME,
                                  (Vec2){0}});
}

void flags_take_news(Peer *peer, int slot, FlagNewsRecord news) {
    static const EventKind kinds[] = {[NEWS_GRAB] = EVENT_FLAG_GRAB,
                                      [NEWS_DROP] = EVENT_FLAG_DROP,
                                      [NEWS_CAPTURE] = EVENT_CAPTURE,
                                      [NEWS_HOME] = EVENT_FLAG_HOME};
    event_add(&peer->events, kinds[news.news], &peer->world.players[slot])->flag = news.flag;
    peer->world.players[slot].captures += news.news == NEWS_CAPTURE;
}

static void tell(Peer *peer, FlagNews news, Team flag) {
    peer_announce(peer, (Record){.type = RECORD_FLAG_NEWS, .flag_news = {news, flag}});
    flags_take_news(peer, SLOT_SELF, (FlagNewsRecord){news, flag});
}

// Pulling the cable must win nothing.
static bool opposed(Peer *peer, Team opponent) {
    const bool cut_off = hearing_cut_off(peer); // robots aboard are no opposition then
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count && !cut_off; slot++) {
        const Player *other = &peer->world.players[slot];
        if (other->presence == PRESENCE_HERE && other->team == opponent &&
            hearing_hears_me(peer, slot))
            return true;
    }
    event_refuse(&peer->events,
                 opponent == TEAM_RED ? REFUSAL_NO_RED_HEARD : REFUSAL_NO_BLUE_HEARD);
    return false;
}

void flags_grab(Peer *peer) {
    const Player *me = peer_self(peer);
    const Team opponent = team_opponent(me->team);
    const Flag *shown = &peer->world.flags[opponent];
    if (!peer->world.flags_out || peer->carrying || me->tank.z_m > 0)
        return;
    if (!team_has_flag(me->team) || shown->place == FLAG_CARRIED ||
        vec_distance(shown->at, me->tank.pose.at) > peer->rules.flag_reach_m) {
        event_refuse(&peer->events,
                     team_has_flag(me->team) ? REFUSAL_NOT_UNDER_FLAG : REFUSAL_NEUTRAL);
        return;
    }
    if (!opposed(peer, opponent))
        return;
    // Taking up our own drop goes on with the same grab, so that the loser of a double grab cannot
    // outbid the winner before it hears of it.
    FlagRecord flag = peer->board.flags[opponent];
    if (flag.grabber == me->id && flag.step < FLAG_LAST_STEP - 2)
        flag.step++;
    else
        flag = (FlagRecord){.team = opponent, .grab = counter_next(flag.grab), .grabber = me->id};
    flag.place = FLAG_CARRIED;
    write_flag(peer, flag);
    if (peer->carrying)
        tell(peer, NEWS_GRAB, opponent);
}

static void capture(Peer *peer) {
    Board *board = &peer->board;
    Player *me = peer_self(peer);
    board_count_capture(board, player_tag(me->id), me->team);
    board_merge_captures(board, counter_next(board->head.captures));
    peer->carrying = false;
    me->score = score_add(me->score, mode_points(&peer->world, DEED_CAPTURE, me->tank.kind));
    peer_announce_board(peer);
    tell(peer, NEWS_CAPTURE, team_opponent(me->team));
}

void flags_drop(Peer *peer) {
    const Player *me = peer_self(peer);
    const FlagRecord *carried = carried_by(peer, me->id);
    if (!carried || me->team != team_opponent(carried->team) || me->tank.z_m > 0)
        return;
    if (arena_in_base(peer->world.arena, me->team, me->tank.pose.at)) {
        if (opposed(peer, carried->team))
            capture(peer);
        return;
    }
    FlagRecord flag = *carried;
    flag.step++;
    flag.place = FLAG_DROPPED;
    flag.at = record_round_point(me->tank.pose.at);
    write_flag(peer, flag);
    tell(peer, NEWS_DROP, flag.team);
}

void flags_carrier_died(Peer *peer) {
    const FlagRecord *flag = carried_by(peer, peer->config.id);
    if (!flag)
        return;
    board_count_rescue(&peer->board, player_tag(peer->config.id), flag->team);
    send_home(peer, flag);
    tell(peer, NEWS_HOME, flag->team);
}

void flags_abandon(Peer *peer, int slot) {
    const FlagRecord *flag = carried_by(peer, peer->world.players[slot].id);
    if (!flag)
        return;
    flags_take_news(peer, slot, (FlagNewsRecord){NEWS_HOME, flag->team});
    // A peer that hears nobody is more likely cut off than the carrier is gone. It shows the flag
    // at home, but has no say in the matter.
    if (slot == SLOT_SELF ||
        (peer_playing(peer) && peer->links.hears > 0 && !hearing_cut_off(peer)))
        send_home(peer, flag);
}

static Flag shown_flag(const Peer *peer, Team team) {
    const FlagRecord *flag = &peer->board.flags[team];
    if (flag->place == FLAG_DROPPED)
        return (Flag){.place = FLAG_DROPPED, .at = flag->at};
    const Player *carrier = roster_player(peer, flag->grabber);
    if (flag->place == FLAG_CARRIED && carrier && player_on_field(carrier))
        return (Flag){FLAG_CARRIED, carrier->id, carrier->tank.pose.at};
    return (Flag){.place = FLAG_HOME, .at = peer->world.arena->bases[team]};
}

static void bring_out(Peer *peer) {
    if (peer->board.head.flags_out || peer->lead || !peer_has_flags(peer) ||
        peer->board.head.prelude == PRELUDE_WARM_UP || !world_team_size(&peer->world, TEAM_RED) ||
        !world_team_size(&peer->world, TEAM_BLUE))
        return;
    board_bring_out_flags(&peer->board);
}

// Whether the others have dropped this player by now, as far as it can tell.
static bool dropped_by_all(const Peer *peer) {
    bool outsiders = false, anyone = false;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        const bool heeds =
            player_in_game(&peer->world.players[slot]) && hearing_hears_me(peer, slot);
        anyone = anyone || heeds;
        outsiders = outsiders || (heeds && peer->members[slot].machine != MACHINE_SELF);
    }
    return !anyone || (!outsiders && hearing_cut_off(peer));
}

void flags_tick(Peer *peer) {
    World *world = &peer->world;
    bring_out(peer);
    const FlagRecord *carried = carried_by(peer, peer->config.id);
    if (peer->carrying && !carried) {
        Event *event = event_add(&peer->events, EVENT_FLAG_LOST, peer_self(peer));
        event->flag = team_opponent(peer_self(peer)->team);
        event->number = peer->board.flags[event->flag].place != FLAG_HOME;
    }
    peer->carrying = carried;
    if (carried && dropped_by_all(peer))
        flags_abandon(peer, SLOT_SELF);

    if (peer->board.head.flags_out && !world->flags_out)
        event_add(&peer->events, EVENT_FLAGS_OUT, NULL);
    world->flags_out = peer->board.head.flags_out;
    for (unsigned team = 0; team < FLAG_TEAMS; team++) {
        world->flags[team] = shown_flag(peer, team);
        world->team_scores[team] = board_team_score(&peer->board, team, &peer->rules);
    }
}
