// view/cockpit/sound_news.h: what is announced though no event tells of it, since it shows only in
// how the game stands: a streak, the lead, the clock, the hill, the safe field and the round's end.
#ifndef BZ_VIEW_COCKPIT_SOUND_NEWS_H
#define BZ_VIEW_COCKPIT_SOUND_NEWS_H
#include "rules/world.h"
#include "view/cockpit/sound_bank.h"

enum { NEWS_MAX = 6 };

// A player, by its origin; or a team. All zero is nobody.
typedef struct {
    PlayerId origin;
    bool is_team;
    Team team;
} Leader;

// How things stood at the last look. All zero has had none, and the first announces nothing.
typedef struct {
    PlayerId listener;
    int round;
    bool playing; // the round was seen before its verdict
    int streak, left_s;
    bool on_hill;
    Leader leader;
    int64_t lead_ms, warned_ms; // when each was last announced
} News;

// Returns the number of cues. To one who has no place in the game, every winner is good news.
int news_follow(News *news, const World *world, const Player *listener, Cue out[NEWS_MAX]);
#endif
