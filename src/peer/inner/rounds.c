#include "peer/inner/rounds.h"

#include "base/text.h"
#include "peer/inner/combat.h"
#include "peer/inner/local.h"
#include "peer/inner/send.h"

// From the end of a round: the last deaths have been heard of; every final score has; play resumes.
enum { FINAL_MS = 1500, DECIDED_MS = 6000, PAUSE_MS = 10000 };

static bool limit_reached(Peer *peer) {
    const Rules *rules = &peer->rules;
    return (rules->time_limit_s &&
            peer->board.head.clock_ms / 1000 >= (unsigned)rules->time_limit_s) ||
           (rules->score_limit && peer_self(peer)->score >= rules->score_limit);
}

static void run_clock(Peer *peer) {
    BoardRecord head = peer->board.head;
    head.clock_ms += TICK_MS;
    if (head.over && head.clock_ms >= PAUSE_MS) {
        head = (BoardRecord){.round = (uint16_t)(head.round + 1)};
    } else if (!head.over && peer_playing(peer) && limit_reached(peer)) {
        head.over = true;
        head.clock_ms = 0;
        send_board_soon(peer);
    }
    board_merge_head(&peer->board, head);
}

static void start_round(Peer *peer) {
    Player *me = peer_self(peer);
    peer->world.round.number = peer->board.head.round;
    peer->world.missile_count = 0;
    peer->score_final = peer->carrying = false;
    event_add(&peer->events, EVENT_ROUND_START, NULL)->number = peer->board.head.round;
    if (!peer_playing(peer))
        return;
    me->score = me->kills = me->deaths = 0;
    combat_disarm(peer, 0);
    peer->sender.urgent = true;
    if (me->alive)
        local_spawn(peer);
}

static void put_score_forward(Peer *peer) {
    const Player *me = peer_self(peer);
    VerdictRecord verdict = {.round = peer->board.head.round, .score = me->score, .id = me->id};
    memcpy(verdict.name, me->name, sizeof verdict.name);
    board_merge_verdict(&peer->board, &verdict);
    peer->score_final = true;
}

// A verdict can still change when a partition heals; the world then shows the new one.
static void show_verdict(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    const VerdictRecord *verdict = &peer->board.verdict;
    Round *round = &peer->world.round;
    round->decided = head->over ? verdict->round == head->round && head->clock_ms >= DECIDED_MS
                                : verdict->round > 0 && verdict->round == head->round - 1;
    if (!round->decided)
        return;
    memcpy(round->winner, verdict->name, sizeof round->winner);
    round->winning_score = verdict->score;
    if (head->over)
        memcpy(round->team_scores, peer->world.team_scores, sizeof round->team_scores);
    if (peer->announced_round >= verdict->round)
        return;
    peer->announced_round = verdict->round;
    Event *event = event_add(&peer->events, EVENT_ROUND_OVER, NULL);
    event->number = verdict->round;
    memcpy(event->player.name, verdict->name, sizeof verdict->name);
    text_format(event->text, sizeof event->text, "%s wins round %d with %d points.", verdict->name,
                verdict->round, verdict->score);
}

void rounds_tick(Peer *peer) {
    const BoardRecord *head = &peer->board.head;
    Round *round = &peer->world.round;
    if (!peer->rules.time_limit_s && !peer->rules.score_limit)
        return;
    // A round that we heard of must clear our score before that score can end it.
    if (round->number == head->round)
        run_clock(peer);
    if (round->number != head->round)
        start_round(peer);
    if (head->over)
        peer->world.missile_count = 0;
    if (head->over && head->clock_ms >= FINAL_MS && !peer->score_final && peer_playing(peer))
        put_score_forward(peer);
    round->over = head->over;
    const float length_s = head->over ? PAUSE_MS / 1000.0f : (float)peer->rules.time_limit_s;
    round->left_s = fmaxf(0, length_s - (float)head->clock_ms / 1000);
    show_verdict(peer);
}
