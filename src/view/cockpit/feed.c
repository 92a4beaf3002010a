#include "view/cockpit/feed.h"

#include "base/language.h"
#include "base/text.h"
#include "session/wording.h"

enum { BANNER_MS = 3000, GO_MS = 1200 };

static void add_entry(Feed *feed, const Event *event, const char *text, int64_t now_ms) {
    static const Voice voices[] = {[AUDIENCE_ALL] = VOICE_TO_ALL,
                                   [AUDIENCE_TEAM] = VOICE_TO_TEAM,
                                   [AUDIENCE_ONE] = VOICE_TO_ONE};
    FeedEntry *entry = &feed->entries[feed->entry_count++ % FEED_ENTRIES];
    *entry =
        (FeedEntry){.team = event->player.team, .origin = event->player.origin, .at_ms = now_ms};
    entry->voice = event->kind == EVENT_CHAT ? voices[event->audience] : VOICE_GAME;
    memcpy(entry->who, event->player.label, sizeof entry->who);
    text_format(entry->text, sizeof entry->text, "%s", text);
}

// A sentence that begins with the player's name has that set apart, in the team's colour.
static void add_sentence(Feed *feed, const Event *event, const char *text, int64_t now_ms) {
    const size_t name = strlen(event->player.label);
    if (name > 0 && strncmp(text, event->player.label, name) == 0 && text[name] == ' ')
        add_entry(feed, event, text + name + 1, now_ms);
    else
        add_entry(feed, &(Event){.kind = EVENT_NOTICE}, text, now_ms);
}

// Empty for an event that is not worth a line in the history.
static void word_entry(const Event *event, char *out, size_t size) {
    static const char *const wordings[EVENT_RESET + 1] = {
        [EVENT_JOIN] = TR_LATER("%s joined"),
        [EVENT_LEAVE] = TR_LATER("%s left"),
        [EVENT_DROP] = TR_LATER("%s fell silent and was dropped"),
        [EVENT_RETURN] = TR_LATER("%s is back"),
        [EVENT_EXTRA_TANK] = TR_LATER("You have earned another tank."),
        [EVENT_GAME_OVER] = TR_LATER("The game is over."),
    };
    static const char *const of_flags[][2] = {
        [EVENT_FLAG_GRAB] = {TR_LATER("%s took the red flag"), TR_LATER("%s took the blue flag")},
        [EVENT_FLAG_DROP] = {TR_LATER("%s dropped the red flag"),
                             TR_LATER("%s dropped the blue flag")},
        [EVENT_CAPTURE] = {TR_LATER("%s captured the red flag"),
                           TR_LATER("%s captured the blue flag")},
        [EVENT_FLAG_HOME] = {TR_LATER("%s lost the red flag"), TR_LATER("%s lost the blue flag")},
    };
    const EventKind kind = event->kind;
    const char *name = event->player.label;
    if (kind == EVENT_INVALIDATE)
        text_format(out, size, tr(wording_of_cause(event->cause)->of_another), name);
    else if (kind >= EVENT_FLAG_GRAB && kind <= EVENT_FLAG_HOME)
        text_format(out, size, tr(of_flags[kind][event->flag == TEAM_BLUE]), name);
    else if (kind == EVENT_LEVEL || kind == EVENT_ROUND_START)
        text_format(out, size, kind == EVENT_LEVEL ? tr("Level %d") : tr("Round %d"),
                    event->number);
    else
        text_format(out, size, wordings[kind] ? tr(wordings[kind]) : "", name);
}

static const char *own_deed(const Event *event) {
    if (event->kind == EVENT_FLAG_GRAB)
        return event->flag == TEAM_RED ? tr("You took the red flag") : tr("You took the blue flag");
    return event->flag == TEAM_RED ? tr("You captured the red flag")
                                   : tr("You captured the blue flag");
}

static bool word_banner(const Event *event, PlayerId me, const char *entry, Flash *out) {
    const size_t size = sizeof out->text;
    switch (event->kind) {
    case EVENT_KILL:
        text_format(out->text, size,
                    !event->friendly ? tr("You destroyed %s  %+d")
                    : team_mates(event->killer.team, event->player.team)
                        ? tr("You destroyed your team-mate %s  %+d")
                        : tr("%s was not the rabbit  %+d"),
                    event->player.label, event->points);
        return event->weapon != WEAPON_FIELD && event->killer.id == me && event->player.id != me;
    case EVENT_FLAG_GRAB:
    case EVENT_CAPTURE:
        out->for_team = true;
        out->team = team_opponent(event->flag);
        text_format(out->text, size, "%s", event->player.id == me ? own_deed(event) : entry);
        return true;
    case EVENT_LEVEL:
    case EVENT_ROUND_START:
    case EVENT_EXTRA_TANK:
        text_format(out->text, size, "%s",
                    event->kind == EVENT_EXTRA_TANK ? tr("Extra tank") : entry);
        return true;
    case EVENT_COUNTDOWN:
        out->until_ms += GO_MS - BANNER_MS;
        text_format(out->text, size, "%s", tr("Go!"));
        return event->number == 0;
    case EVENT_RESUME:
        text_format(out->text, size, "%s", tr("The game goes on"));
        return true;
    case EVENT_VOTE:
        text_format(out->text, size, "%s", tr("The vote is lost"));
        return !event->passed;
    default:
        return false;
    }
}

void feed_note(Feed *feed, const Event *event, PlayerId me, int64_t now_ms) {
    char entry[EVENT_TEXT_BYTES];
    const bool notice = wording_notice(event, entry);
    if (!notice)
        word_entry(event, entry, sizeof entry);
    if (notice)
        add_entry(feed, &(Event){.kind = EVENT_NOTICE}, entry, now_ms);
    else if (event->kind == EVENT_CHAT && *event->text)
        add_entry(feed, event, event->text, now_ms);
    else if (*entry)
        add_sentence(feed, event, entry, now_ms);

    Flash banner = {.until_ms = now_ms + BANNER_MS};
    if (word_banner(event, me, entry, &banner))
        feed->banner = banner;

    if (event->kind == EVENT_KILL)
        feed->kills[feed->kill_count++ % FEED_KILLS] =
            (Kill){event->killer, event->player, event->weapon, event->pickup, now_ms};
    if (event->kind == EVENT_INVALIDATE && event->player.id == me)
        feed->own_invalidation = wording_of_cause(event->cause)->of_oneself;
    if (event->kind == EVENT_RESET) {
        feed->kill_count = 0;
        feed->banner.until_ms = 0;
    }
}

void feed_announce(Feed *feed, const char *text, int64_t now_ms) {
    feed->banner = (Flash){.until_ms = now_ms + BANNER_MS};
    text_format(feed->banner.text, sizeof feed->banner.text, "%s", text);
}

void feed_herald(Feed *feed, const GameSpec *spec, int64_t now_ms) {
    feed->banner = (Flash){.until_ms = now_ms + BANNER_MS};
    wording_parts(spec, feed->banner.text);
}

const FeedEntry *feed_entry(const Feed *feed, int age) {
    if (age >= min_int(feed->entry_count, FEED_ENTRIES))
        return NULL;
    return &feed->entries[(feed->entry_count - 1 - age) % FEED_ENTRIES];
}

const Kill *feed_kill(const Feed *feed, int age) {
    if (age >= min_int(feed->kill_count, FEED_KILLS))
        return NULL;
    return &feed->kills[(feed->kill_count - 1 - age) % FEED_KILLS];
}
