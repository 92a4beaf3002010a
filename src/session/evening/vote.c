#include "session/evening/vote.h"

#include "base/allowance.h"

// Listeners allow a little more than a caller takes, since they may have missed a vote's end.
static const Allowance to_call = {60000, 2}, to_hear = {50000, 3};
// A ballot is repeated for a while after the end, for those who are still counting.
enum { ECHO_MS = 3000 };
// A voter who has gone may have seen it carried, and that news may be on its way.
enum { LAST_HOPE_MS = 1000 };

const Motion *vote_recall(const Vote *vote, uint32_t id) {
    for (int i = 0; i < min_int(vote->remembered, VOTES_REMEMBERED); i++)
        if (vote->motions[i].id == id)
            return &vote->motions[i];
    return NULL;
}

static void open_motion(Vote *vote, const Motion *motion, int64_t opened_ms) {
    vote->open = true;
    vote->motion = vote->motions[vote->remembered++ % VOTES_REMEMBERED] = *motion;
    vote->ballot = BALLOT_NONE;
    vote->opened_ms = vote->hopeful_ms = opened_ms;
}

int64_t vote_wait_ms(const Vote *vote, int64_t now_ms) {
    const int64_t wait_ms = vote->calls_ms + to_call.gap_ms - now_ms;
    return wait_ms > 0 ? wait_ms : 0;
}

void vote_call(Vote *vote, const Motion *motion, int64_t now_ms) {
    allowance_take(to_call, &vote->calls_ms, now_ms);
    open_motion(vote, motion, now_ms);
    vote->ballot = BALLOT_YES;
    vote->own = motion->id;
}

void vote_refund(Vote *vote, Company *company, const Motion *motion) {
    Colleague *caller = company_find(company, motion->caller);
    if (motion->id == vote->own)
        vote->calls_ms -= to_call.gap_ms;
    else if (caller)
        caller->calls_ms -= to_hear.gap_ms;
}

bool vote_hear(Vote *vote, Company *company, Colleague *voter, const MotionRecord *heard,
               int64_t now_ms) {
    const Motion *motion = &heard->motion;
    Colleague *caller = company_find(company, motion->caller);
    const bool opens = caller && !vote_recall(vote, motion->id) && heard->age_ms < VOTE_MS &&
                       (!vote->open || motion->id > vote->motion.id) &&
                       allowance_take(to_hear, &caller->calls_ms, now_ms);
    if (opens && vote->open)
        vote_refund(vote, company, &vote->motion);
    if (opens) {
        open_motion(vote, motion, now_ms - heard->age_ms);
        caller->motion = motion->id;
        caller->ballot = BALLOT_YES;
    }
    if (motion->id == vote->motion.id && heard->ballot != BALLOT_NONE) {
        voter->motion = motion->id;
        voter->ballot = heard->ballot;
    }
    return opens;
}

// A ballot stands when its voter has gone, as the first to see a vote carried do at once.
Outcome vote_count(Vote *vote, Company *company, const World *world, int absent, int64_t now_ms) {
    int ballots[BALLOT_NO + 1] = {[BALLOT_NONE] = absent};
    for (int i = 0; i < company->count; i++)
        if (company->colleagues[i].motion == vote->motion.id)
            ballots[company->colleagues[i].ballot]++;
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++) {
        const Player *player = &world->players[slot];
        const Colleague *colleague = company_find(company, player->origin);
        ballots[BALLOT_NONE] += player_in_game(player) && !player->robot &&
                                !(colleague && colleague->motion == vote->motion.id);
    }
    // A person whose tank is on autopilot counts once it speaks up.
    const Player *me = world_self(world);
    ballots[vote->ballot] += vote->ballot != BALLOT_NONE || (player_in_game(me) && !me->robot);

    vote->yes = ballots[BALLOT_YES];
    vote->no = ballots[BALLOT_NO];
    vote->people = vote->yes + vote->no + ballots[BALLOT_NONE];
    if (2 * vote->yes > vote->people)
        return OUTCOME_CARRIED;
    if (2 * vote->no < vote->people && now_ms - vote->opened_ms < VOTE_MS)
        vote->hopeful_ms = now_ms;
    return now_ms - vote->hopeful_ms >= LAST_HOPE_MS ? OUTCOME_LOST : OUTCOME_OPEN;
}

void vote_close(Vote *vote, int64_t now_ms) {
    vote->open = false;
    vote->closed_ms = now_ms;
}

bool vote_record(const Vote *vote, int64_t now_ms, MotionRecord *out) {
    if (vote->ballot == BALLOT_NONE || (!vote->open && now_ms - vote->closed_ms >= ECHO_MS))
        return false;
    const int64_t age_ms = vote->open ? now_ms - vote->opened_ms : VOTE_MS;
    *out = (MotionRecord){vote->motion, age_ms < VOTE_MS ? (int)age_ms : VOTE_MS, vote->ballot};
    return true;
}
