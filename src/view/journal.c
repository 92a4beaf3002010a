#include "view/journal.h"

#include "base/text.h"

enum { BANNER_MS = 3000 };

static void add_entry(Journal *journal, const Event *event, const char *text, int64_t now_ms) {
    static const Voice voices[] = {[AUDIENCE_ALL] = VOICE_TO_ALL,
                                   [AUDIENCE_TEAM] = VOICE_TO_TEAM,
                                   [AUDIENCE_ONE] = VOICE_TO_ONE};
    JournalEntry *entry = &journal->entries[journal->entry_count++ % JOURNAL_ENTRIES];
    *entry = (JournalEntry){.team = event->player.team, .at_ms = now_ms};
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
    if (kind == EVENT_CHAT || kind == EVENT_NOTICE || kind == EVENT_ROUND_OVER)
        text_format(out, size, "%s", event->text);
    else if (kind == EVENT_INVALIDATE)
        text_format(out, size, "%s, and is out of the game", event->text);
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
                    team_mates(event->killer.team, event->player.team) ? "your team-mate " : "",
                    event->player.label, event->number);
        return event->killer.id == me && event->player.id != me;
    case EVENT_FLAG_GRAB:
    case EVENT_CAPTURE:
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

void journal_note(Journal *journal, const Event *event, PlayerId me, int64_t now_ms) {
    char entry[EVENT_TEXT_BYTES];
    word_entry(event, entry, sizeof entry);
    if (*entry)
        add_entry(journal, event, entry, now_ms);

    Flash banner = {.team = TEAM_GREEN, .until_ms = now_ms + BANNER_MS};
    if (word_banner(event, me, entry, &banner))
        journal->banner = banner;

    if (event->kind == EVENT_KILL)
        journal->kills[journal->kill_count++ % JOURNAL_KILLS] =
            (Kill){event->killer, event->player, event->weapon, now_ms};
    if (event->kind == EVENT_INVALIDATE && event->player.id == me)
        memcpy(journal->own_invalidation, event->text, sizeof event->text);
    if (event->kind == EVENT_RESET) {
        journal->kill_count = 0;
        journal->banner.until_ms = 0;
    }
}

const JournalEntry *journal_entry(const Journal *journal, int age) {
    if (age >= min_int(journal->entry_count, JOURNAL_ENTRIES))
        return NULL;
    return &journal->entries[(journal->entry_count - 1 - age) % JOURNAL_ENTRIES];
}

const Kill *journal_kill(const Journal *journal, int age) {
    if (age >= min_int(journal->kill_count, JOURNAL_KILLS))
        return NULL;
    return &journal->kills[(journal->kill_count - 1 - age) % JOURNAL_KILLS];
}
