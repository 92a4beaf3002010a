// net/link.h: where packets come from and go: the multicast group, or the files of -i and -o.
#ifndef BZ_NET_LINK_H
#define BZ_NET_LINK_H
#include "net/multicast.h"
#include "store/packet_file.h"

// All zero is a link that carries nothing.
typedef struct {
    bool open;
    Multicast *multicast;
    PacketFeed *input;
    PacketWriter *output;
    bool from_file, to_file;
} Link;

// `sends` is false for a listener, which with -i needs no network at all.
bool link_open(Link *link, const Options *options, bool sends, Error *error);
void link_close(Link *link);

void link_send(Link *link, const Packet *packet, int64_t now_ms);
bool link_receive(Link *link, int64_t now_ms, Datagram *out);
// Call after each batch. True, once each, when a file ends or fails; `news` then says which and
// why. It is empty for an input that ended in good order.
bool link_flush(Link *link, Error *news);

LinkStatus link_status(const Link *link);
#endif
