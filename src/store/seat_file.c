#include "store/seat_file.h"

#include "base/text.h"
#include "os/date.h"
#include "os/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { MOST_SEATS = 32, STAMP_EVERY_MS = 1000 };

// Not held if it is missing, another bz has it, or it is a later release's. A damaged one is blank.
static SeatFile open_seat(int number, int flags) {
    const Path path = path_state(path_format("seats/%d", number).text);
    SeatFile file = {.descriptor = -1};
    uint8_t text[SAVED_SEAT_BYTES];
    if (!(flags & O_CREAT) || file_make_folders(path.text))
        file.descriptor = open(path.text, O_RDWR | O_NONBLOCK | O_CLOEXEC | flags, 0600);
    const bool locked = file.descriptor >= 0 && flock(file.descriptor, LOCK_EX | LOCK_NB) == 0;
    const ssize_t size = locked ? pread(file.descriptor, text, sizeof text, 0) : -1;
    const Version version =
        saved_seat_parse(&file.seat, (Bytes){text, size > 0 ? (size_t)size : 0});
    file.held = size >= 0 && version != VERSION_LATER;
    if (version != VERSION_KNOWN)
        file.seat = (SavedSeat){0};
    if (!file.held && file.descriptor >= 0)
        close(file.descriptor);
    return file;
}

void seat_file_release(SeatFile *file) {
    if (file->held)
        close(file->descriptor);
    *file = (SeatFile){0};
}

static bool is_mine(const SavedSeat *seat, uint64_t game_id, const char *name) {
    return seat->game_id == game_id &&
           (strcmp(seat->name, name) == 0 || strcmp(seat->first_name, name) == 0);
}

// The latest that this player left in this game.
static SeatFile find_own(uint64_t game_id, const char *name) {
    SeatFile best = {0};
    for (int number = 1; number <= MOST_SEATS; number++) {
        SeatFile file = open_seat(number, 0);
        const bool better = file.held && is_mine(&file.seat, game_id, name) &&
                            file.seat.date_ms > best.seat.date_ms;
        seat_file_release(better ? &best : &file);
        best = better ? file : best;
    }
    return best;
}

static SeatFile find_spare(void) {
    SeatFile best = {0};
    for (int number = 1; number <= MOST_SEATS && !(best.held && best.seat.date_ms == 0); number++) {
        SeatFile file = open_seat(number, O_CREAT);
        const bool better = file.held && (!best.held || file.seat.date_ms < best.seat.date_ms);
        seat_file_release(better ? &best : &file);
        best = better ? file : best;
    }
    best.seat = (SavedSeat){0};
    return best;
}

Past seat_file_take(SeatFile *file, uint64_t game_id, const char *name, Team asked_team) {
    seat_file_release(file);
    *file = find_own(game_id, name);
    if (!file->held)
        *file = find_spare();
    SavedSeat *seat = &file->seat;
    Past past = seat->past;
    past.away_ms = date_now_ms() > seat->date_ms ? date_now_ms() - seat->date_ms : 0;
    if (team_has_flag(asked_team) && asked_team != seat->asked_team) {
        past.team = asked_team;
        past.picking = false;
    }
    seat->game_id = game_id;
    seat->asked_team = asked_team;
    text_format(seat->first_name, NAME_BYTES, "%s", name);
    return past.origin ? past : (Past){0};
}

void seat_file_keep(SeatFile *file, const char *name, const Past *past) {
    SavedSeat *seat = &file->seat;
    const int64_t now_ms = date_now_ms();
    const bool changed = past->origin != seat->past.origin || past->score != seat->past.score ||
                         past->team != seat->past.team;
    if (!file->held || (!changed && now_ms / STAMP_EVERY_MS == seat->date_ms / STAMP_EVERY_MS))
        return;
    seat->past = *past;
    seat->date_ms = now_ms;
    text_format(seat->name, NAME_BYTES, "%s", name);
    Buffer text = {0};
    saved_seat_write(seat, &text);
    // For a flat battery, a change starts on its way to the disk. The game does not wait for it.
    if (pwrite(file->descriptor, text.data, text.size, 0) > 0 && changed)
        posix_fadvise(file->descriptor, 0, 0, POSIX_FADV_DONTNEED);
    buffer_free(&text);
}
