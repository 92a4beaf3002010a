#include "app/chronicle.h"

#include "os/date.h"
#include "store/recording_card.h"
#include "store/recording_folder.h"

#include <sodium.h>

enum {
    REVIEW_EVERY_MS = 1000,
    COMPANY_MS = 10000,
    LONGEST_WAIT_MS = 20000, // no more of a wait for company opens a recording
    MOST_WAITING_BYTES = 16 << 20,
    MOST_FILED_BYTES = ARCHIVE_CAP_BYTES / 10, // then the visit goes on in another file
};

void chronicle_open(Chronicle *chronicle, Endpoint group) {
    chronicle->archive = archive_open(group, ARCHIVE_CAP_BYTES);
}

static void begin(Chronicle *chronicle, const Session *session) {
    const Visit *visit = session->visit;
    const int64_t date_s = date_now_s();
    uint64_t entropy[2];
    randombytes_buf(entropy, sizeof entropy);
    *chronicle = (Chronicle){.archive = chronicle->archive,
                             .serial = session->serial,
                             .game = {recording_folder_id(date_s, entropy[0]), .began_s = date_s},
                             .began_ms = session->now_ms,
                             .reviewed_ms = session->now_ms};
    recording_header_write(&chronicle->waiting, &visit->game, &visit->key, entropy[1] | 1,
                           world_self(visit_world(visit))->id);
    chronicle->waiting.start_ms = session->now_ms;
}

static void file(Chronicle *chronicle) {
    const size_t size = chronicle->waiting.packets.size;
    if (chronicle->company_ms >= COMPANY_MS &&
        archive_put(chronicle->archive, &chronicle->game, &chronicle->waiting))
        chronicle->filed_bytes += size;
}

static void end(Chronicle *chronicle) {
    if (!chronicle->game.id)
        return;
    file(chronicle);
    archive_end_recording(chronicle->archive);
    recording_free(&chronicle->waiting);
    chronicle->game.id = 0;
}

static bool has_company(const World *world) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        count += player_in_game(&world->players[i]);
    return count > 1;
}

static void review(Chronicle *chronicle, const Session *session) {
    const World *world = session_world(session);
    const bool company = has_company(world);
    chronicle->reviewed_ms = session->now_ms;
    chronicle->company_ms += company ? REVIEW_EVERY_MS : 0;
    chronicle->game.length_ms = session->now_ms - chronicle->began_ms;
    recording_card_note(&chronicle->game, &session->visit->game.spec, world);
    file(chronicle);
    const bool lonely = !company && chronicle->company_ms < COMPANY_MS &&
                        chronicle->game.length_ms >= LONGEST_WAIT_MS;
    if (lonely || chronicle->filed_bytes > MOST_FILED_BYTES)
        end(chronicle);
}

void chronicle_follow(Chronicle *chronicle, Session *session, EventQueue *notices) {
    if (!chronicle->archive)
        return;
    const Traits *traits = session_traits(session);
    const bool wanted = traits->shared && session->config.records && !session->health.from_file;
    const bool arrived = chronicle->serial != session->serial;
    chronicle->serial = session->serial;
    if (arrived || !wanted)
        end(chronicle);
    if (arrived && traits->front)
        archive_ask_for_list(chronicle->archive);
    if (chronicle->game.id && session->now_ms - chronicle->reviewed_ms >= REVIEW_EVERY_MS)
        review(chronicle, session);
    if (wanted && !chronicle->game.id)
        begin(chronicle, session);
    archive_collect(chronicle->archive, notices, &session->recordings);
}

void chronicle_add(Chronicle *chronicle, const Datagram *datagram) {
    if (chronicle->game.id && chronicle->waiting.packets.size < MOST_WAITING_BYTES)
        recording_add(&chronicle->waiting, datagram);
}

void chronicle_close(Chronicle *chronicle, EventQueue *notices) {
    end(chronicle);
    archive_close(chronicle->archive, notices);
    chronicle->archive = NULL;
}
