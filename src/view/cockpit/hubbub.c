#include "view/cockpit/hubbub.h"

#include "session/crowd.h"

enum { KILL_GAP_MS = 2500, NOTICE_GAP_MS = 10000 };

static bool comes_too_soon(const Feed *feed, EventKind kind, int64_t now_ms) {
    const Kill *kill = feed_kill(feed, 0);
    const FeedEntry *entry = feed_entry(feed, 0);
    switch (kind) {
    case EVENT_KILL:
        return kill && now_ms < kill->at_ms + KILL_GAP_MS;
    case EVENT_JOIN:
    case EVENT_LEAVE:
    case EVENT_DROP:
    case EVENT_RETURN:
    case EVENT_INVALIDATE:
    case EVENT_RENAME:
        return entry && now_ms < entry->at_ms + NOTICE_GAP_MS;
    default:
        return false;
    }
}

static bool concerns(const Event *event, PlayerId id) {
    return id != 0 && (event->player.id == id || event->killer.id == id);
}

bool hubbub_drowns(const Feed *feed, const Event *event, const World *world, PlayerId reader,
                   int64_t now_ms) {
    return comes_too_soon(feed, event->kind, now_ms) && !concerns(event, reader) &&
           !concerns(event, world_self(world)->id) && is_crowd(world);
}
