#include "peer/inner/round_vote.h"

#include "peer/inner/machines.h"

#include <stdlib.h>

enum {
    SLACK_MS = 2000,  // between two clocks of one round
    MOST_AHEAD = 255, // rounds; more than an evening has
    STUBBORN_MS = 3000,
    LAG_MS = 200, // behind clocks that gain, so as not to push them on
};

typedef enum { STAGE_WARM_UP, STAGE_COUNTDOWN, STAGE_PLAY, STAGE_OVER } Stage;

static Stage stage_of(BoardRecord board) {
    return board.over                           ? STAGE_OVER
           : board.prelude == PRELUDE_WARM_UP   ? STAGE_WARM_UP
           : board.prelude == PRELUDE_COUNTDOWN ? STAGE_COUNTDOWN
                                                : STAGE_PLAY;
}

// Whether `later` may be no more than a moment on from `earlier`.
static bool follows(BoardRecord earlier, BoardRecord later) {
    const Stage from = stage_of(earlier), to = stage_of(later);
    if (earlier.round != later.round)
        return later.round == counter_next(earlier.round) && earlier.over && !later.over &&
               (int64_t)later.clock_ms + ROUND_PAUSE_MS - earlier.clock_ms <= SLACK_MS;
    if (from == to)
        return from == STAGE_WARM_UP ||
               llabs(clock_after_ms(later.clock_ms, earlier.clock_ms)) <= SLACK_MS;
    if (from == STAGE_COUNTDOWN)
        return to == STAGE_PLAY &&
               (int64_t)later.clock_ms + COUNTDOWN_MS - earlier.clock_ms <= SLACK_MS;
    return to == from + 1 && later.clock_ms <= SLACK_MS;
}

static bool in_step(BoardRecord a, BoardRecord b) {
    return follows(a, b) || follows(b, a);
}

static bool is_further(BoardRecord a, BoardRecord b) {
    return a.round != b.round           ? a.round > b.round
           : stage_of(a) != stage_of(b) ? stage_of(a) > stage_of(b)
                                        : a.clock_ms > b.clock_ms;
}

static BoardRecord by_our_number(const Peer *peer, BoardRecord told) {
    BoardRecord renamed = told;
    renamed.round = peer->board.head.round;
    return told.round == peer->agreement.alias && in_step(renamed, peer->board.head) ? renamed
                                                                                     : told;
}

// What a player told last, as it will be by now. Round 0 if it is not known.
static BoardRecord round_of(const Peer *peer, int slot) {
    const Member *member = &peer->members[slot];
    BoardRecord round = member->round;
    round.round = peer_since_ms(peer, member->round_ms) < DROP_AFTER_MS ? round.round : 0;
    round.clock_ms += peer->world.paused ? 0 : (uint32_t)peer_since_ms(peer, member->round_ms);
    return slot == SLOT_SELF ? peer->board.head : by_our_number(peer, round);
}

// Above 0 if that round has more behind it than ours.
static int weigh(const Peer *peer, BoardRecord theirs) {
    Camp ours = {0}, others = {0};
    for (int slot = SLOT_SELF; slot < peer->world.player_count; slot++) {
        const BoardRecord round = round_of(peer, slot);
        if (!round.round || !camp_counts(peer, slot))
            continue;
        if (in_step(round, peer->board.head))
            camp_add(&ours, peer->members[slot].machine);
        else if (in_step(round, theirs))
            camp_add(&others, peer->members[slot].machine);
    }
    return camp_compare(&others, &ours);
}

static void adopt(Peer *peer, BoardRecord theirs) {
    if (theirs.round != peer->board.head.round || theirs.prelude)
        board_begin_round(&peer->board, theirs.round);
    board_set_round(&peer->board, theirs.round, theirs.over, theirs.clock_ms);
    peer->board.head.prelude = theirs.prelude;
    peer->agreement.has_agreed = false;
}

// A released peer only ever moves to a later round. So ours takes a later number than that peer's,
// and keeps its clock and its scores.
static void renumber(Peer *peer) {
    const BoardRecord head = peer->board.head;
    board_set_round(&peer->board, peer->agreement.alias, head.over, head.clock_ms);
    peer->world.round.number = peer->agreement.alias;
    peer->agreement.alias = head.round;
    peer_announce_board(peer);
}

static bool is_released(const Member *member) {
    return member->profiled && !(member->abilities & ABLE_TO_YIELD);
}

// Released peers take the greatest clock that they hear, so it takes two of them to gain.
static void keep_up(Peer *peer, int slot, BoardRecord theirs) {
    BoardRecord *head = &peer->board.head;
    Agreement *agreement = &peer->agreement;
    const PlayerId id = peer->world.players[slot].id;
    const int64_t lead_ms = clock_after_ms(theirs.clock_ms, head->clock_ms) - LAG_MS;
    if (!is_released(&peer->members[slot]) || theirs.over != head->over || lead_ms <= 0)
        return;
    if (agreement->leader && agreement->leader != id &&
        peer_since_ms(peer, agreement->led_ms) < SLACK_MS)
        head->clock_ms += (uint32_t)lead_ms;
    agreement->leader = id;
    agreement->led_ms = peer->world.time_ms;
}

static void vote(Peer *peer, const Member *member, BoardRecord theirs) {
    const BoardRecord *head = &peer->board.head;
    // In the pause nothing is at stake, so even one who strayed may be followed.
    const bool credible = is_further(theirs, *head) &&
                          (!member->strayed || (head->over && head->clock_ms > ROUND_DECIDED_MS));
    const bool near = theirs.round - head->round <= MOST_AHEAD;
    const int weight = weigh(peer, theirs);
    if (weight > 0 || (weight == 0 && credible && near)) {
        adopt(peer, theirs);
    } else if (credible && near && theirs.round < UINT16_MAX && is_released(member)) {
        peer->agreement.alias = counter_next(theirs.round);
        if (peer_since_ms(peer, member->astray_ms) >= STUBBORN_MS && peer_playing(peer))
            renumber(peer);
    }
}

// The one who reached the limit is believed at once.
static bool ends_our_round(const Peer *peer, int slot, BoardRecord theirs) {
    const BoardRecord *head = &peer->board.head;
    return theirs.round == head->round && theirs.over && stage_of(*head) == STAGE_PLAY &&
           mode_of(&peer->rules)
               ->round_ends(&peer->world, &peer->world.players[slot], head->clock_ms + SLACK_MS);
}

// Any one player may end the warm-up.
static bool counts_us_down(const Peer *peer, BoardRecord theirs) {
    const BoardRecord *head = &peer->board.head;
    return theirs.round == head->round && head->prelude == PRELUDE_WARM_UP &&
           theirs.prelude == PRELUDE_COUNTDOWN;
}

void round_vote_take(Peer *peer, int slot, BoardRecord told) {
    Member *member = &peer->members[slot];
    if (!peer_has_rounds(peer) || !told.round || (told.over && told.clock_ms > ROUND_PAUSE_MS) ||
        (told.prelude && told.clock_ms > (told.prelude == PRELUDE_COUNTDOWN ? COUNTDOWN_MS : 0)))
        return;
    if (told.round > peer->board.head.round && by_our_number(peer, told).round != told.round)
        renumber(peer); // as another has
    const BoardRecord theirs = by_our_number(peer, told);
    const bool followed = round_of(peer, slot).round != 0;
    member->round = told;
    member->round_ms = peer->world.time_ms;
    if (ends_our_round(peer, slot, theirs))
        board_set_round(&peer->board, theirs.round, true, theirs.clock_ms);
    if (counts_us_down(peer, theirs))
        adopt(peer, theirs);
    if (!in_step(theirs, peer->board.head)) {
        member->strayed = followed && (member->strayed || member->astray_ms == NEVER_MS);
        member->astray_ms = member->astray_ms == NEVER_MS ? peer->world.time_ms : member->astray_ms;
        if (peer->agreement.voted_ms != peer->world.time_ms) // it takes a pass over all players
            vote(peer, member, theirs);
        peer->agreement.voted_ms = peer->world.time_ms;
    }
    if (in_step(by_our_number(peer, told), peer->board.head)) {
        member->astray_ms = NEVER_MS;
        member->strayed = false;
        keep_up(peer, slot, theirs);
    }
}

bool round_vote_is_ours(const Peer *peer, BoardRecord told) {
    told = by_our_number(peer, told);
    return !peer_has_rounds(peer) ||
           (told.round == peer->board.head.round && in_step(told, peer->board.head));
}

void round_vote_skip(Peer *peer, int64_t gap_ms) {
    if (peer_has_rounds(peer) && !peer->world.paused && peer->board.head.prelude != PRELUDE_WARM_UP)
        peer->board.head.clock_ms += (uint32_t)(gap_ms < INT32_MAX ? gap_ms : INT32_MAX);
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        peer->members[slot].round.round = 0;
}
