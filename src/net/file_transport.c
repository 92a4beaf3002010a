#include "net/file_transport.h"

#include "base/language.h"
#include "os/clock.h"
#include "store/packet_file.h"
#include "store/packet_reader.h"

#include <stdlib.h>

typedef struct {
    Transport transport;
    Transport *rest;
    bool from_file, to_file;
    PacketFeed *input; // NULL again once it has ended
    PacketWriter *output;
} Files;

static void send_packet(Transport *transport, const Packet *packet, int64_t now_ms) {
    Files *files = (Files *)transport;
    if (!files->to_file)
        transport_send(files->rest, packet, now_ms);
    else if (files->output)
        packet_writer_add(files->output, &(Datagram){.time_ms = now_ms, .packet = *packet});
}

static bool receive_packet(Transport *transport, int64_t now_ms, Datagram *out) {
    Files *files = (Files *)transport;
    if (!files->from_file)
        return transport_receive(files->rest, now_ms, out);
    return files->input && packet_feed_next(files->input, now_ms, out);
}

static bool flush(Transport *transport, Error *news) {
    Files *files = (Files *)transport;
    if (files->output)
        packet_writer_flush(files->output);
    if (files->input && packet_feed_warns(files->input, news))
        return true;
    if (files->input && packet_feed_ended(files->input, news)) {
        packet_feed_close(files->input);
        files->input = NULL;
        return true;
    }
    return transport_flush(files->rest, news);
}

static NetHealth health(const Transport *transport) {
    const Files *files = (const Files *)transport;
    return files->from_file ? (NetHealth){.from_file = true, .file_ended = !files->input}
                            : transport_health(files->rest);
}

static void close_all(Transport *transport) {
    Files *files = (Files *)transport;
    transport_close(files->rest);
    packet_feed_close(files->input);
    packet_writer_close(files->output);
    free(files);
}

Transport *file_transport_open(const NetOptions *options, Transport *rest, EventQueue *notices,
                               Error *error) {
    static const TransportKind kind = {send_packet, receive_packet, flush, health, close_all};
    Files *files = allocate(1, sizeof *files);
    *files = (Files){{&kind}, rest, .from_file = options->input, .to_file = options->output};
    const OutletConfig output = {.notices = notices, .outcome = tr("no more packets are written")};
    // The output last, so that a start which fails leaves its file alone.
    if ((!files->from_file || (files->input = packet_feed_open(options->input, error))) &&
        (!files->to_file || (files->output = packet_writer_open(
                                 options->output, output, options->group, clock_now_ms(), error))))
        return &files->transport;
    close_all(&files->transport);
    return NULL;
}
