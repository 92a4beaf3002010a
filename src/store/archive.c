#include "store/archive.h"

#include "base/language.h"
#include "store/packet_file.h"
#include "store/recording_folder.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_CHORES = 64, CARD_EVERY_MS = 10000 };
// The folder is trimmed whenever a recording has grown by one of so many shares of the cap, and to
// some shares below it, which is room for what several programs write until they next look.
enum { SHARES = 500, SPARE_SHARES = 16 };
enum { FILED_PACKET_BYTES = 16 + PACKET_IP_UDP_BYTES }; // what a pcap file adds to each

typedef struct {
    RecordedGame game; // with an id of 0, the recording ends
    Recording packets;
} Chore;

// The thread's own.
typedef struct {
    RecordedGame game;
    PacketWriter *writer; // NULL again after trouble
    int64_t allowance_bytes, card_due_ms;
    EventQueue notices;
    RecordedGames list;
} Bench;

struct Archive {
    Endpoint group;
    int64_t cap_bytes;
    pthread_t thread;
    Bench bench;

    pthread_mutex_t lock; // guards the rest, and is held only for copying
    pthread_cond_t stirred;
    int first_chore, chore_count;
    Chore chores[MOST_CHORES];
    bool list_wanted, list_fresh, closing;
    RecordedGames list;
    EventQueue notices;
};

static void end_file(Bench *bench) {
    Error error;
    if (bench->writer && !recording_folder_put_card(&bench->game, &error))
        event_trouble(&bench->notices, &error, "");
    packet_writer_close(bench->writer);
    bench->writer = NULL;
}

static void begin_file(Archive *archive, const Chore *chore) {
    Bench *bench = &archive->bench;
    const OutletConfig config = {.notices = &bench->notices,
                                 .outcome = tr("the recording stops here")};
    Error error;
    bench->allowance_bytes = bench->card_due_ms = 0;
    if (recording_folder_make(&error))
        bench->writer =
            packet_writer_open(recording_folder_path(chore->game.id).text, config, archive->group,
                               chore->packets.start_ms + chore->packets.length_ms, &error);
    if (!bench->writer)
        event_trouble(&bench->notices, &error, tr("playing without a recording"));
}

static bool make_room(Archive *archive, const Datagram *datagram) {
    Bench *bench = &archive->bench;
    const int64_t share_bytes = archive->cap_bytes / SHARES;
    bench->allowance_bytes -= (int64_t)datagram->packet.size + FILED_PACKET_BYTES;
    if (bench->allowance_bytes >= 0)
        return true;
    bench->allowance_bytes = share_bytes;
    if (recording_folder_trim(archive->cap_bytes - SPARE_SHARES * share_bytes))
        return true;
    event_notice(&bench->notices, tr("The folder of recordings is full, so this one stops here."));
    return false;
}

static void file_packets(Archive *archive, const Recording *packets) {
    Bench *bench = &archive->bench;
    size_t place = 0;
    for (Datagram datagram;
         bench->writer && recording_next(packets, &place, INT64_MAX, &datagram);) {
        datagram.time_ms += packets->start_ms;
        packet_writer_add(bench->writer, &datagram);
        if (!packet_writer_flush(bench->writer) || !make_room(archive, &datagram))
            end_file(bench);
    }
}

static void carry_out(Archive *archive, Chore *chore) {
    Bench *bench = &archive->bench;
    if (chore->game.id != bench->game.id) {
        end_file(bench);
        if (chore->game.id)
            begin_file(archive, chore);
    }
    bench->game = chore->game;
    file_packets(archive, &chore->packets);
    recording_free(&chore->packets);
    // So that a recording is listed even if its program is killed.
    if (bench->writer && bench->game.length_ms >= bench->card_due_ms) {
        bench->card_due_ms = bench->game.length_ms + CARD_EVERY_MS;
        recording_folder_put_card(&bench->game, &(Error){0});
    }
}

static void move_notices(EventQueue *to, EventQueue *from) {
    for (Event notice; event_next(from, &notice);)
        event_copy(to, &notice);
}

// These two are called with the lock, and let go of it while they work.
static void do_next_chore(Archive *archive) {
    Chore chore = archive->chores[archive->first_chore];
    archive->first_chore = (archive->first_chore + 1) % MOST_CHORES;
    archive->chore_count--;
    pthread_mutex_unlock(&archive->lock);
    carry_out(archive, &chore);
    pthread_mutex_lock(&archive->lock);
    move_notices(&archive->notices, &archive->bench.notices);
}

static void make_list(Archive *archive) {
    archive->list_wanted = false;
    pthread_mutex_unlock(&archive->lock);
    recording_folder_list(&archive->bench.list);
    pthread_mutex_lock(&archive->lock);
    archive->list = archive->bench.list;
    archive->list_fresh = true;
}

static void *run(void *argument) {
    Archive *archive = argument;
    pthread_mutex_lock(&archive->lock);
    while (archive->chore_count > 0 || !archive->closing)
        if (archive->chore_count > 0)
            do_next_chore(archive);
        else if (archive->list_wanted)
            make_list(archive);
        else
            pthread_cond_wait(&archive->stirred, &archive->lock);
    pthread_mutex_unlock(&archive->lock);
    end_file(&archive->bench);
    return NULL;
}

static void release(Archive *archive) {
    pthread_cond_destroy(&archive->stirred);
    pthread_mutex_destroy(&archive->lock);
    event_queue_free(&archive->notices);
    event_queue_free(&archive->bench.notices);
    free(archive);
}

Archive *archive_open(Endpoint group, int64_t cap_bytes) {
    Archive *archive = allocate(1, sizeof *archive);
    archive->group = group;
    archive->cap_bytes = cap_bytes;
    pthread_mutex_init(&archive->lock, NULL);
    pthread_cond_init(&archive->stirred, NULL);
    if (pthread_create(&archive->thread, NULL, run, archive) == 0)
        return archive;
    release(archive);
    return NULL;
}

bool archive_put(Archive *archive, const RecordedGame *game, Recording *packets) {
    pthread_mutex_lock(&archive->lock);
    const bool taken = archive->chore_count < MOST_CHORES;
    if (taken) {
        const int last = (archive->first_chore + archive->chore_count++) % MOST_CHORES;
        archive->chores[last] = (Chore){*game, *packets};
        *packets = (Recording){0};
        pthread_cond_signal(&archive->stirred);
    }
    pthread_mutex_unlock(&archive->lock);
    return taken;
}

void archive_end_recording(Archive *archive) {
    archive_put(archive, &(RecordedGame){0}, &(Recording){0});
}

static void ask(Archive *archive, bool *wish) {
    pthread_mutex_lock(&archive->lock);
    *wish = true;
    pthread_cond_signal(&archive->stirred);
    pthread_mutex_unlock(&archive->lock);
}

void archive_ask_for_list(Archive *archive) {
    ask(archive, &archive->list_wanted);
}

void archive_collect(Archive *archive, EventQueue *notices, RecordedGames *list) {
    pthread_mutex_lock(&archive->lock);
    move_notices(notices, &archive->notices);
    if (archive->list_fresh)
        *list = archive->list;
    archive->list_fresh = false;
    pthread_mutex_unlock(&archive->lock);
}

void archive_close(Archive *archive, EventQueue *notices) {
    if (!archive)
        return;
    ask(archive, &archive->closing);
    pthread_join(archive->thread, NULL);
    move_notices(notices, &archive->notices);
    move_notices(notices, &archive->bench.notices);
    release(archive);
}
