// view/cockpit/feed.h: events put into words: the message history, the kill feed and the banner.
#ifndef BZ_VIEW_COCKPIT_FEED_H
#define BZ_VIEW_COCKPIT_FEED_H
#include "rules/event.h"
#include "rules/game.h"

enum { FEED_ENTRIES = 400, FEED_KILLS = 5 };

typedef enum { VOICE_GAME, VOICE_TO_ALL, VOICE_TO_TEAM, VOICE_TO_ONE } Voice;

typedef struct {
    Voice voice;
    Team team;
    PlayerId origin;
    char who[LABEL_BYTES]; // or empty
    char text[EVENT_TEXT_BYTES];
    int64_t at_ms;
} FeedEntry;

typedef struct {
    Who killer, victim;
    Weapon weapon;
    PickupKind pickup; // the killer's
    int64_t at_ms;
} Kill;

// A few words that are shown for a moment.
typedef struct {
    char text[EVENT_TEXT_BYTES];
    bool for_team; // it is good news for `team`, and not for anybody
    Team team;
    int64_t until_ms;
} Flash;

// All zero is empty. The counts are of all that there ever were; the oldest are forgotten.
typedef struct {
    int entry_count, kill_count;
    FeedEntry entries[FEED_ENTRIES];
    Kill kills[FEED_KILLS];
    Flash banner;
    const char *own_invalidation; // why this player was last put out of the game, or NULL
} Feed;

// `me` is the player whose tank the view sits in.
void feed_note(Feed *feed, const Event *event, PlayerId me, int64_t now_ms);

// Puts those words in the banner.
void feed_announce(Feed *feed, const char *text, int64_t now_ms);
// Names the game that a vote has led to, in the banner.
void feed_herald(Feed *feed, const GameSpec *spec, int64_t now_ms);

// `age` 0 is the newest. NULL past the oldest.
const FeedEntry *feed_entry(const Feed *feed, int age);
const Kill *feed_kill(const Feed *feed, int age);
#endif
