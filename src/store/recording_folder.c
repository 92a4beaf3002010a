#include "store/recording_folder.h"

#include "base/language.h"
#include "os/date.h"
#include "store/recording_card.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define CHANCES UINT64_C(100000)
#define TIMES UINT64_C(1000000) // of day, as 235959

typedef struct {
    uint64_t id;
    int64_t bytes, written_s;
} Entry;

uint64_t recording_folder_id(int64_t began_s, uint64_t entropy) {
    char digits[sizeof "YYYYMMDDhhmmss"];
    date_write(digits, sizeof digits, "%Y%m%d%H%M%S", began_s);
    return strtoull(digits, NULL, 10) * CHANCES + entropy % CHANCES;
}

static Path name_of(uint64_t id, const char *ending) {
    return path_format("auto-%08" PRIu64 "-%06" PRIu64 "-%05" PRIu64 ".%s", id / CHANCES / TIMES,
                       id / CHANCES % TIMES, id % CHANCES, ending);
}

static Path path_of(uint64_t id, const char *ending) {
    return path_state(path_format("recordings/%s", name_of(id, ending).text).text);
}

Path recording_folder_path(uint64_t id) {
    return path_of(id, "pcap");
}

// 0 unless the name is letter for letter one of ours.
static uint64_t id_in(const char *name, const char *ending) {
    uint64_t id = 0;
    for (const char *letter = name; *letter; letter++)
        if (*letter >= '0' && *letter <= '9')
            id = id * 10 + (uint64_t)(*letter - '0');
    return strcmp(name, name_of(id, ending).text) == 0 ? id : 0;
}

bool recording_folder_make(Error *error) {
    const Path folder = path_state("recordings");
    return (file_make_folders(folder.text) && (mkdir(folder.text, 0700) == 0 || errno == EEXIST)) ||
           FAIL(error, "%s: %s", folder.text, tr_errno(errno));
}

bool recording_folder_put_card(const RecordedGame *game, Error *error) {
    Buffer text = {0};
    recording_card_write(game, &text);
    const bool put = file_replace(path_of(game->id, "json").text, buffer_bytes(&text), error);
    buffer_free(&text);
    return put;
}

static int latest_first(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->written_s != b->written_s)
        return a->written_s > b->written_s ? -1 : 1;
    return (a->id < b->id) - (a->id > b->id);
}

// Returns how many plain files of ours have that ending. The caller frees `out`.
static int survey(const char *ending, Buffer *out) {
    DIR *folder = opendir(path_state("recordings").text);
    if (!folder)
        return 0;
    for (const struct dirent *file = NULL; (file = readdir(folder));) {
        const uint64_t id = id_in(file->d_name, ending);
        struct stat status;
        if (id && lstat(path_of(id, ending).text, &status) == 0 && S_ISREG(status.st_mode))
            buffer_add(out, &(Entry){id, status.st_size, status.st_mtime}, sizeof(Entry));
    }
    closedir(folder);
    const size_t count = out->size / sizeof(Entry);
    if (count > 0)
        qsort(out->data, count, sizeof(Entry), latest_first);
    return (int)count;
}

// Its writer holds a lock on it, as os/keep.h has it, from before its first byte.
static bool remove_if_idle(const Entry *entry) {
    enum { YOUNG_S = 60 };
    if (entry->bytes == 0 && date_now_s() - entry->written_s < YOUNG_S)
        return false;
    const Path path = recording_folder_path(entry->id);
    const int file = open(path.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool busy = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    const bool removed = !busy && (unlink(path.text) == 0 || errno == ENOENT);
    if (file >= 0)
        close(file);
    return removed;
}

static void remove_stray_cards(void) {
    Buffer found = {0};
    const int count = survey("json", &found);
    const Entry *cards = (const Entry *)found.data;
    for (int i = 0; i < count; i++)
        if (!file_exists(recording_folder_path(cards[i].id).text))
            unlink(path_of(cards[i].id, "json").text);
    buffer_free(&found);
}

bool recording_folder_trim(int64_t most_bytes) {
    Buffer found = {0};
    int count = survey("pcap", &found);
    const Entry *entries = (const Entry *)found.data;
    int64_t bytes = 0;
    for (int i = 0; i < count; i++)
        bytes += entries[i].bytes;
    for (int i = count - 1; i >= 0 && (bytes > most_bytes || count > RECORDINGS_MOST); i--)
        if (remove_if_idle(&entries[i])) {
            bytes -= entries[i].bytes;
            count--;
        }
    buffer_free(&found);
    remove_stray_cards();
    return bytes <= most_bytes;
}

static bool read_card(uint64_t id, RecordedGame *out) {
    const Path path = path_of(id, "json");
    Buffer text = {0};
    *out = (RecordedGame){.id = id};
    const bool sound = file_is_regular(path.text) &&
                       file_read(path.text, RECORDING_CARD_MAX_BYTES, &text, &(Error){0}) &&
                       recording_card_parse(out, buffer_bytes(&text));
    date_write(out->when, sizeof out->when, "%Y-%m-%d %H:%M", out->began_s);
    buffer_free(&text);
    return sound;
}

void recording_folder_list(RecordedGames *out) {
    Buffer found = {0};
    const int count = survey("pcap", &found);
    const Entry *entries = (const Entry *)found.data;
    out->count = 0;
    for (int i = 0; i < count && out->count < RECORDINGS_MOST; i++)
        out->count += read_card(entries[i].id, &out->games[out->count]);
    buffer_free(&found);
}
