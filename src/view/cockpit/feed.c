#include "view/cockpit/feed.h"

#include "base/text.h"
#include "session/wording.h"

enum { BANNER_MS = 3000 };

static void add_entry(Feed *feed, const Event *event, const char *text, int64_t now_ms) {
    static const Voice voices[] = {[AUDIENCE_ALL] = VOICE_TO_ALL,
                                   [AUDIENCE_TEAM] = VOICE_TO_TEAM,
                                   [AUDIENCE_ONE] = VOICE_TO_ONE};
    FeedEntry *entry = &feed->entries[feed->entry_count++ % FEED_ENTRIES];
    *entry = (FeedEntry){.team = event->player.team, .at_ms = now_ms};
    entry->voice = event->kind == EVENT_CHAT ? voices[event->audience] : VOICE_GAME;
    memcpy(entry->who, event->player.label, sizeof entry->who);
    text_format(entry->text, sizeof entry->text, "%s", text);
}

// What follows the player's name in the history. Empty for an event that is not worth a line.
static void word_entry(const Event *event, char *out, size_t size) {
    static const char *const wordings[EVENT_RESET + 1] = {
        [EVENT_JOIN] = "joined",
        [EVENT_LEAVE] = "left",
        [EVENT_DROP] = "fell silent and was dropped",
        [EVENT_RETURN] = "is back",
        [EVENT_FLAG_GRAB] = "took",
        [EVENT_FLAG_DROP] = "dropped",
        [EVENT_CAPTURE] = "captured",
        [EVENT_FLAG_HOME] = "lost",
        [EVENT_EXTRA_TANK] = "You have earned another tank.",
        [EVENT_GAME_OVER] = "The game is over.",
    };
    const EventKind kind = event->kind;
    if (kind == EVENT_CHAT)
        text_format(out, size, "%s", event->text);
    else if (kind == EVENT_INVALIDATE)
        text_format(out, size, "%s, and is out of the game", wording_cause(event->cause));
    else if (kind >= EVENT_FLAG_GRAB && kind <= EVENT_FLAG_HOME)
        text_format(out, size, "%s the %s flag", wordings[kind], team_names[event->flag]);
    else if (kind == EVENT_LEVEL || kind == EVENT_ROUND_START)
        text_format(out, size, "%s %d", kind == EVENT_LEVEL ? "Level" : "Round", event->number);
    else
        text_format(out, size, "%s", wordings[kind] ? wordings[kind] : "");
}

static bool word_banner(const Event *event, PlayerId me, const char *entry, Flash *out) {
    const size_t size = sizeof out->text;
    switch (event->kind) {
    case EVENT_KILL:
        text_format(out->text, size, "You destroyed %s%s  %+d",
                    event->friendly ? "your team-mate " : "", event->player.label, event->points);
        return event->killer.id == me && event->player.id != me;
    case EVENT_FLAG_GRAB:
    case EVENT_CAPTURE:
        out->for_team = true;
        out->team = team_opponent(event->flag);
        text_format(out->text, size, "%s %s", event->player.id == me ? "You" : event->player.label,
                    entry);
        return true;
    case EVENT_LEVEL:
    case EVENT_ROUND_START:
    case EVENT_EXTRA_TANK:
        text_format(out->text, size, "%s", event->kind == EVENT_EXTRA_TANK ? "Extra tank" : entry);
        return true;
    default:
        return false;
    }
}

void feed_note(Feed *feed, const Event *event, PlayerId me, int64_t now_ms) {
    char entry[EVENT_TEXT_BYTES];
    if (wording_notice(event, entry)) {
        add_entry(feed, &(Event){.kind = EVENT_NOTICE}, entry, now_ms);
        return;
    }
    word_entry(event, entry, sizeof entry);
    if (*entry)
        add_entry(feed, event, entry, now_ms);

    Flash banner = {.until_ms = now_ms + BANNER_MS};
    if (word_banner(event, me, entry, &banner))
        feed->banner = banner;

    if (event->kind == EVENT_KILL)
        feed->kills[feed->kill_count++ % FEED_KILLS] =
            (Kill){event->killer, event->player, event->weapon, now_ms};
    if (event->kind == EVENT_INVALIDATE && event->player.id == me)
        feed->own_invalidation = wording_cause(event->cause);
    if (event->kind == EVENT_RESET) {
        feed->kill_count = 0;
        feed->banner.until_ms = 0;
    }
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
