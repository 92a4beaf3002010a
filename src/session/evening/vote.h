// session/evening/vote.h: one motion at a time, and its ballots. There is no teller: each voter
// repeats the motion with its own ballot, and every program counts for itself.
#ifndef BZ_SESSION_EVENING_VOTE_H
#define BZ_SESSION_EVENING_VOTE_H
#include "proto/evening_records.h"
#include "session/evening/company.h"

enum { VOTE_MS = 20000, VOTES_REMEMBERED = 8 };

typedef enum { OUTCOME_OPEN, OUTCOME_CARRIED, OUTCOME_LOST } Outcome;

// All zero but for `calls_ms`, which is NEVER_MS, has had no motion.
typedef struct {
    bool open;
    Motion motion; // the open one, or the last
    Ballot ballot; // this player's
    int64_t opened_ms, closed_ms;
    int64_t hopeful_ms; // when it last could still be carried
    int yes, no, people;
    int64_t calls_ms; // this player's allowance
    uint32_t own;     // the id of its last motion
    int remembered;   // how many motions were ever opened
    Motion motions[VOTES_REMEMBERED];
} Vote;

// How long until this player may call another vote; 0 if it may now. Carried ones cost nothing.
int64_t vote_wait_ms(const Vote *vote, int64_t now_ms);
void vote_call(Vote *vote, const Motion *motion, int64_t now_ms);
// Takes a colleague's ballot. True if that opens a motion. Of two that cross, the greater id stays.
bool vote_hear(Vote *vote, Company *company, Colleague *voter, const MotionRecord *heard,
               int64_t now_ms);
// `absent` people are on their way into this game, and have yet to answer.
Outcome vote_count(Vote *vote, Company *company, const World *world, int absent, int64_t now_ms);
void vote_close(Vote *vote, int64_t now_ms);
// Gives its caller back what a motion cost.
void vote_refund(Vote *vote, Company *company, const Motion *motion);

// One of the last few motions; NULL if none has that id.
const Motion *vote_recall(const Vote *vote, uint32_t id);
// False while this player has no ballot to tell of.
bool vote_record(const Vote *vote, int64_t now_ms, MotionRecord *out);
#endif
