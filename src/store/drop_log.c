#include "store/drop_log.h"

#include "os/date.h"
#include "os/files.h"
#include "session/wording.h"

enum { MAX_BYTES = 1 << 20 };

void drop_log_add(DropLog *log, const Event *event, const World *world) {
    if ((event->kind != EVENT_DROP && event->kind != EVENT_INVALIDATE) ||
        log->lines.size >= MAX_BYTES)
        return;
    const Player *player = world_player(world, event->player.id);
    char date[32];
    date_write(date, sizeof date, "%Y-%m-%d %H:%M:%S", date_now_s());
    buffer_printf(&log->lines, "%s  %s at %s ", date, event->player.name,
                  address_text(player ? player->address : (Address){{0}}).text);
    if (event->kind == EVENT_DROP)
        buffer_printf(&log->lines, "dropped\n");
    else
        buffer_printf(&log->lines, "invalidated: %s\n", wording_cause(event->cause));
}

bool drop_log_close(DropLog *log, Error *error) {
    const bool done = log->lines.size == 0 ||
                      file_append(path_state("bz.log").text, buffer_bytes(&log->lines), error);
    buffer_free(&log->lines);
    return done;
}
