#include "store/packet_file.h"

#include "base/language.h"
#include "os/date.h"
#include "os/files.h"
#include "os/keep.h"
#include "proto/frame.h"

#include <errno.h>
#include <pcap/pcap.h>
#include <stdlib.h>

struct PacketWriter {
    Outlet *outlet;
    Endpoint group;
    int64_t to_date_ms;
    pcap_t *pcap;
    pcap_dumper_t *dumper;
};

PacketWriter *packet_writer_open(const char *path, OutletConfig config, Endpoint group,
                                 int64_t now_ms, Error *error) {
    config.leaving_out = tr("packets are left out until it is");
    config.left_out = tr("packets left out: %zu");
    Outlet *outlet = keep_open(path, config, error);
    if (!outlet)
        return NULL;
    PacketWriter *writer = allocate(1, sizeof *writer);
    *writer = (PacketWriter){.outlet = outlet,
                             .group = group,
                             .to_date_ms = date_now_ms() - now_ms,
                             .pcap = pcap_open_dead(DLT_RAW, FRAME_MAX_BYTES)};
    FILE *stream = writer->pcap ? outlet_stream(outlet) : NULL;
    writer->dumper = stream ? pcap_dump_fopen(writer->pcap, stream) : NULL;
    if (writer->dumper)
        return writer;
    error_format(error, tr("%s: cannot start a packet file"), path);
    packet_writer_close(writer);
    return NULL;
}

void packet_writer_add(PacketWriter *writer, const Datagram *datagram) {
    uint8_t frame[FRAME_MAX_BYTES];
    const size_t size = frame_wrap(frame, datagram, writer->group);
    const int64_t date_ms = datagram->time_ms + writer->to_date_ms;
    const struct pcap_pkthdr header = {.ts = {date_ms / 1000, date_ms % 1000 * 1000},
                                       .caplen = (unsigned)size,
                                       .len = (unsigned)size};
    pcap_dump((u_char *)writer->dumper, &header, frame);
    pcap_dump_flush(writer->dumper); // so that a packet is written whole, or left out whole
}

bool packet_writer_flush(PacketWriter *writer) {
    outlet_flush(writer->outlet);
    return !outlet_fault(writer->outlet);
}

void packet_writer_close(PacketWriter *writer) {
    if (writer && writer->dumper)
        pcap_dump_close(writer->dumper);
    if (writer && writer->pcap)
        pcap_close(writer->pcap);
    if (writer)
        outlet_close(writer->outlet);
    free(writer);
}
