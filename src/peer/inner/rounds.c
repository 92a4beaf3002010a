#include "peer/inner/rounds.h"

#include "peer/inner/life.h"
#include "peer/inner/weapons.h"
#include "rules/mode.h"

static void run_clock(Peer *peer) {
    Board *board = &peer->board;
    BoardRecord *head = &board->head;
    head->clock_ms += TICK_MS;
    if (head->over && head->clock_ms >= ROUND_PAUSE_MS) {
        board_begin_round(board, counter_next(head->round));
    } else if (!head->over && peer_playing(peer) &&
               mode_of(&peer->rules)->round_ends(&peer->world, peer_self(peer), head->clock_ms)) {
        board_set_round(board, head->round, true, 0);
        peer_announce_board(peer);
    }
}

static void start_round(Peer *peer) {
    Player *me = peer_self(peer);
    peer->world.round.number = peer->board.head.round;
    peer->world.missile_count = 0;
    peer->agreement.round_began_ms = peer->world.time_ms;
    peer->agreement.alias = 0;
    peer->score_final = peer->carrying = false;
    event_add(&peer->events, EVENT_ROUND_START, NULL)->number = peer->board.head.round;
    if (!peer_playing(peer))
        return;
    me->score = me->kills = me->deaths = 0;
    weapons_disarm(peer, SLOT_SELF);
    peer->sender.urgent = true;
    if (me->alive)
        life_begin(peer);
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
    if (!round->decided)
        return;
    memcpy(round->winner, verdict->name, sizeof round->winner);
    round->winning_score = verdict->score;
    if (head->over)
        memcpy(round->team_scores, peer->world.team_scores, sizeof round->team_scores);
    if (peer->announced_round == verdict->round)
        return;
    peer->announced_round = verdict->round;
    Event *event = event_add(&peer->events, EVENT_ROUND_OVER, NULL);
    event->number = verdict->round;
    memcpy(event->player.name, verdict->name, sizeof verdict->name);
    event->points = verdict->score;
}

void rounds_tick(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    Round *round = &peer->world.round;
    if (!peer_has_rounds(peer))
        return;
    // A round that we heard of must clear our score before that score can end it.
    if (round->number == head->round)
        run_clock(peer);
    if (round->number != head->round)
        start_round(peer);
    peer->score_final = peer->score_final && head->over;
    if (head->over)
        peer->world.missile_count = 0;
    if (head->over && head->clock_ms >= ROUND_FINAL_MS && !peer->score_final && peer_playing(peer))
        put_claim_forward(peer);
    round->over = head->over;
    const float length_s = head->over ? ROUND_PAUSE_MS / 1000.0f : (float)peer->rules.time_limit_s;
    round->left_s = fmaxf(0, length_s - (float)head->clock_ms / 1000);
    show_verdict(peer);
}
