// The packet decoder: whatever it accepts must be clean, and must survive another trip.
#include "proto/packet.h"
#include "proto/record.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const Record *record) {
    uint8_t bytes[PACKET_MAX_BYTES];
    Writer out = {.data = bytes, .capacity = sizeof bytes};
    if (!record_write(&out, record))
        return;
    Reader in = reader_of((Bytes){bytes, out.size});
    Record again;
    if (!record_next(&in, &again) || again.type != record->type || in.left > 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Bytes datagram = {data, size};
    Header header;
    Packet scratch;
    Reader records;
    if (!packet_header(datagram, &header))
        return 0;
    const GameKey key = {.sealed = true, .id = header.key_id};
    if (!packet_open(datagram, &header, &key, &scratch, &records))
        return 0;
    for (Record record; record_next(&records, &record);) {
        if (record.type == RECORD_CHAT && strpbrk(record.chat.text, "\033\n\r\177"))
            abort();
        check_round_trip(&record);
    }
    return 0;
}
