#include "peer/inner/rounds.h"

#include "peer/inner/life.h"
#include "peer/inner/prelude.h"
#include "peer/inner/weapons.h"
#include "rules/mode.h"
#include "rules/result.h"

// How much later than this peer another may have stopped playing the warm-up.
enum { LAGGARD_MS = 3000 };

// Who is left alive can be told only once everyone has been heard. A rider seldom counts them.
static bool knows_enough(const Peer *peer) {
    const uint32_t clock_ms = peer_clock_ms(peer);
    return !mode_of(&peer->rules)->one_life ||
           (clock_ms > NEWCOMER_MS && (!peer->lead || clock_ms % 1000 == 0));
}

static void end_if_due(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    if (head->over || head->prelude || !peer_playing(peer) || !knows_enough(peer) ||
        !mode_of(&peer->rules)->round_ends(&peer->world, peer_self(peer), head->clock_ms))
        return;
    board_set_round(&peer->board, head->round, true, 0);
    peer_announce_board(peer);
}

static void run_clock(Peer *peer) {
    Board *board = &peer->board;
    BoardRecord *head = &board->head;
    head->clock_ms += TICK_MS;
    if (head->over && head->clock_ms >= ROUND_PAUSE_MS) {
        board_begin_round(board, counter_next(head->round));
        head->prelude = prelude_of_next_round(peer);
    } else {
        end_if_due(peer);
    }
}

static void clear_feats(Player *player) {
    player->captures = player->streak = player->best_streak = player->turn = 0;
}

static void start_round(Peer *peer) {
    Player *me = peer_self(peer);
    peer->world.round.number = peer->board.head.round;
    peer->world.missile_count = 0;
    // Nobody dies in the pause, so a death of the last round is older than this one by that much.
    peer->agreement.counts_from_ms = peer->world.time_ms - ROUND_PAUSE_MS / 2;
    peer->agreement.alias = 0;
    peer->score_final = peer->carrying = false;
    event_add(&peer->events, EVENT_ROUND_START, NULL)->number = peer->board.head.round;
    for (int slot = SLOT_SELF; slot < peer->world.player_count; slot++)
        clear_feats(&peer->world.players[slot]);
    if (!peer_playing(peer))
        return;
    me->score = me->kills = me->deaths = 0;
    weapons_disarm(peer, SLOT_SELF);
    peer->sender.urgent = true;
    life_find_opponents(peer);
    const BoardRecord *head = &peer->board.head;
    if (me->alive ||
        (mode_of(&peer->rules)->one_life && !head->over && head->clock_ms < MODE_ENTRY_MS))
        life_begin_at_home(peer);
}

static bool warm_up_has_ended(const Peer *peer) {
    const Prelude prelude = peer->board.head.prelude;
    return peer->world.round.prelude == PRELUDE_WARM_UP && prelude != PRELUDE_WARM_UP &&
           (prelude == PRELUDE_COUNTDOWN || peer_clock_ms(peer) > PRELUDE_GLANCE_MS);
}

static void count_down(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    const Round *shown = &peer->world.round;
    const bool counting = head->prelude == PRELUDE_COUNTDOWN;
    const bool counted = shown->prelude == PRELUDE_COUNTDOWN;
    const int left_s =
        counting ? (int)ceilf((float)(COUNTDOWN_MS - (int64_t)head->clock_ms) / 1000) : 0;
    if (counting != counted || (counting && left_s != (int)ceilf(shown->left_s)))
        event_add(&peer->events, EVENT_COUNTDOWN, NULL)->number = left_s;
    if (counting)
        peer->agreement.counts_from_ms = peer->world.time_ms - (COUNTDOWN_MS - LAGGARD_MS);
}

static int64_t stage_length_ms(const Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    return head->over                           ? ROUND_PAUSE_MS
           : head->prelude == PRELUDE_COUNTDOWN ? COUNTDOWN_MS
                                                : (int64_t)peer->rules.time_limit_s * 1000;
}

static void put_claim_forward(Peer *peer) {
    const Player *me = peer_self(peer);
    VerdictRecord verdict = {.round = peer->board.head.round,
                             .score = mode_of(&peer->rules)->claim(&peer->world, me),
                             .id = me->id};
    memcpy(verdict.name, me->name, sizeof verdict.name);
    board_merge_verdict(&peer->board, &verdict);
    peer->score_final = true;
}

// A verdict can still change when a partition heals; the world then shows the new one.
static void show_verdict(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    const VerdictRecord *verdict = &peer->board.verdict;
    Round *round = &peer->world.round;
    round->decided = head->over
                         ? verdict->round == head->round && head->clock_ms >= ROUND_DECIDED_MS
                         : verdict->round > 0 && counter_next(verdict->round) == head->round;
    if (head->over && !(round->decided && peer->announced_round == verdict->round))
        result_take_lines(&peer->world);
    if (!round->decided)
        return;
    round->winner_id = verdict->id;
    memcpy(round->winner, verdict->name, sizeof round->winner);
    round->winning_score = verdict->score;
    if (head->over)
        memcpy(round->team_scores, peer->world.team_scores, sizeof round->team_scores);
    if (head->over || peer->announced_round != verdict->round) {
        result_keep_only(&peer->world, verdict->round);
        result_decide(&peer->world);
    }
    if (peer->announced_round == verdict->round)
        return;
    peer->announced_round = verdict->round;
    Event *event = event_add(&peer->events, EVENT_ROUND_OVER, NULL);
    event->number = verdict->round;
    memcpy(event->player.name, verdict->name, sizeof verdict->name);
    event->points = verdict->score;
    event->between_teams = round->between_teams;
    event->drawn = round->drawn;
    event->flag = round->winning_team;
}

void rounds_tick(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    Round *round = &peer->world.round;
    if (!peer_has_rounds(peer))
        return;
    // A round that we heard of must clear our score before that score can end it. A rider's
    // clock is its lead's.
    if (round->number == head->round && !peer->world.paused)
        (peer->lead ? end_if_due : head->prelude ? prelude_tick : run_clock)(peer);
    if (round->number != head->round || warm_up_has_ended(peer))
        start_round(peer);
    count_down(peer);
    peer->score_final = peer->score_final && head->over;
    if (head->over || head->prelude == PRELUDE_COUNTDOWN)
        peer->world.missile_count = 0;
    if (head->over && head->clock_ms >= ROUND_FINAL_MS && !peer->score_final && peer_playing(peer))
        put_claim_forward(peer);
    round->over = head->over;
    round->prelude = head->prelude;
    round->left_s = fmaxf(0, (float)(stage_length_ms(peer) - head->clock_ms) / 1000);
    show_verdict(peer);
}
