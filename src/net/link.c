#include "net/link.h"

#include "os/clock.h"

bool link_open(Link *link, const Options *options, bool sends, Error *error) {
    *link = (Link){.open = true, .from_file = options->input[0], .to_file = options->output[0]};
    const bool networked = !link->from_file || (sends && !link->to_file);
    // The input first: it never waits, and two programs may be joined by a pair of pipes.
    if ((!link->from_file || (link->input = packet_feed_open(options->input, error))) &&
        (!link->to_file || (link->output = packet_writer_open(options->output, options->group,
                                                              clock_now_ms(), error))) &&
        (!networked || (link->multicast = multicast_open(options, error))))
        return true;
    link_close(link);
    return false;
}

void link_close(Link *link) {
    multicast_close(link->multicast);
    packet_feed_close(link->input);
    packet_writer_close(link->output);
    *link = (Link){0};
}

void link_send(Link *link, const Packet *packet, int64_t now_ms) {
    if (link->output)
        packet_writer_add(link->output, &(Datagram){now_ms, LOOPBACK_ADDRESS, *packet});
    else if (link->multicast && !link->to_file)
        multicast_send(link->multicast, packet, now_ms);
}

bool link_receive(Link *link, int64_t now_ms, Datagram *out) {
    if (link->from_file)
        return link->input && packet_feed_next(link->input, now_ms, out);
    return link->multicast && multicast_receive(link->multicast, now_ms, out);
}

bool link_flush(Link *link, Error *news) {
    if (link->output && !packet_writer_flush(link->output, news)) {
        error_format(news, "%s; no more packets are written", news->text);
        packet_writer_close(link->output);
        link->output = NULL;
        return true;
    }
    if (link->input && packet_feed_ended(link->input, news)) {
        packet_feed_close(link->input);
        link->input = NULL;
        return true;
    }
    return false;
}

LinkStatus link_status(const Link *link) {
    return link->multicast && !link->from_file ? multicast_status(link->multicast)
                                               : (LinkStatus){0};
}
