// rules/score.h: what a player gains and loses. bz(6D) gives each rule.
#ifndef BZ_RULES_SCORE_H
#define BZ_RULES_SCORE_H
#include "rules/rules.h"

// A score stops at the ends of its range, and never wraps round.
static inline int32_t score_add(int32_t score, int64_t points) {
    const int64_t sum = score + points;
    return sum > INT32_MAX ? INT32_MAX : sum < INT32_MIN ? INT32_MIN : (int32_t)sum;
}

static inline int score_for_kill(const Rules *rules, TankKind victim, bool team_mate) {
    return rules->tanks[victim].points * (team_mate ? -1 : 1);
}

static inline int score_for_death(const Rules *rules, TankKind victim) {
    return -rules->tanks[victim].points * rules->death_cost_percent / 100;
}

static inline int score_for_capture(const Rules *rules, TankKind carrier) {
    return rules->capture_bonus - rules->tanks[carrier].points;
}
#endif
