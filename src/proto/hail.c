#include "proto/hail.h"

enum { MAGIC = 0x4248, FLAG_ASKS = 1 };

void hail_write(Hail hail, Packet *out) {
    Writer w = {.data = out->bytes, .capacity = sizeof out->bytes};
    writer_uint(&w, MAGIC, 2);
    writer_uint(&w, hail.asks ? FLAG_ASKS : 0, 1);
    writer_uint(&w, hail.sender, 8);
    out->size = w.size;
}

bool hail_read(Bytes datagram, Hail *out) {
    Reader r = reader_of(datagram);
    const uint16_t magic = reader_u16(&r);
    out->asks = reader_u8(&r) & FLAG_ASKS;
    out->sender = reader_uint(&r, 8);
    return !r.failed && magic == MAGIC;
}
