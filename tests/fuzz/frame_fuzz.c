// What bzwho does with a packet file. The input is frames, each behind a byte for its kind and two
// for its size. A frame must survive being wrapped again, and no report may hold unclean text.
#include "base/text.h"
#include "proto/frame.h"
#include "session/report.h"
#include "store/json.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Datagram *datagram) {
    uint8_t frame[FRAME_MAX_BYTES];
    Datagram again;
    const bool sound = frame_unwrap(
        FRAME_RAW, (Bytes){frame, frame_wrap(frame, datagram, (Endpoint){.port = 1})}, &again);
    assert(sound && address_equal(again.source, datagram->source));
    assert(again.packet.size == datagram->packet.size);
    assert(memcmp(again.packet.bytes, datagram->packet.bytes, again.packet.size) == 0);
}

static void check_reports(const Directory *directory) {
    Buffer text = {0};
    Listing listings[LISTINGS_MAX];
    json_add_games(&text, directory);
    const int games = report_games_table(&text, directory, (TableStyle){.with_loss = true});
    const int listed = directory_listings(directory, 0, listings);
    assert(games == listed);
    for (const char *next = buffer_text(&text); *next;) {
        char scratch[8] = "";
        const uint32_t code_point = text_next(&next);
        const bool clean = code_point == '\n' || text_append(scratch, sizeof scratch, code_point);
        assert(clean);
    }
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Directory directory = {.keeps_leavers = size % 2};
    int64_t now_ms = 0;
    for (Reader r = reader_of((Bytes){data, size}); r.left > 0 && !r.failed;) {
        const uint8_t first = reader_u8(&r);
        const size_t wanted = reader_u16(&r);
        const Bytes frame = reader_bytes(&r, wanted < r.left ? wanted : r.left);
        Datagram datagram;
        now_ms += (int64_t)(first >> 2) * 100;
        const FrameKind kind = first == UINT8_MAX ? FRAME_LOOPBACK : (FrameKind)(first & 3);
        const bool cut = frame_is_cut(kind, frame);
        if (frame_unwrap(kind, frame, &datagram)) {
            assert(!cut);
            check_round_trip(&datagram);
            directory_receive(&directory, packet_bytes(&datagram.packet), datagram.source, now_ms);
        }
        directory_expire(&directory, now_ms);
    }
    check_reports(&directory);
    directory_free(&directory);
    return 0;
}
