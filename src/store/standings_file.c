#include "store/standings_file.h"

#include "os/date.h"
#include "os/files.h"
#include "session/evening/standings_text.h"

#include <sys/stat.h>
#include <utime.h>

enum { WRITE_GAP_MS = 1000, STAMP_EVERY_MS = 30000 };

static Path path_of(uint32_t key_id) {
    return path_state(path_format("standings/%08x", key_id).text);
}

void standings_file_recall(uint32_t key_id, Standings *standings) {
    const Path path = path_of(key_id);
    struct stat status;
    Buffer text = {0};
    if (stat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
        date_now_s() - status.st_mtime < STANDINGS_LAST_S &&
        file_read(path.text, STANDINGS_MAX_FILE_BYTES, &text, &(Error){0}))
        standings_parse(standings, buffer_bytes(&text));
    buffer_free(&text);
}

void standings_file_keep(StandingsFile *file, uint32_t key_id, const Standings *standings,
                         int64_t now_ms) {
    const bool changed = file->key_id != key_id || file->hash != standings->hash;
    if (standings->count == 0 ||
        now_ms - file->stamped_ms < (changed ? WRITE_GAP_MS : STAMP_EVERY_MS))
        return;
    *file = (StandingsFile){key_id, standings->hash, now_ms};
    Buffer text = {0};
    standings_write(standings, &text);
    if (changed)
        file_replace(path_of(key_id).text, buffer_bytes(&text), &(Error){0});
    else
        utime(path_of(key_id).text, NULL);
    buffer_free(&text);
}
