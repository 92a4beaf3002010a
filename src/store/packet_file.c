#include "store/packet_file.h"

#include "os/files.h"
#include "proto/frame.h"

#include <errno.h>
#include <pcap/pcap.h>
#include <stdlib.h>

struct PacketWriter {
    Path path;
    Endpoint group;
    int64_t to_date_ms;
    pcap_t *pcap;
    pcap_dumper_t *dumper;
    int cause; // errno of the first write that failed
};

PacketWriter *packet_writer_open(const char *path, Endpoint group, int64_t now_ms, Error *error) {
    FILE *file = fopen(path, "wbe");
    if (!file) {
        error_format(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    struct timeval date;
    gettimeofday(&date, NULL);
    PacketWriter *writer = allocate(1, sizeof *writer);
    *writer =
        (PacketWriter){.path = path_format("%s", path),
                       .group = group,
                       .to_date_ms = (int64_t)date.tv_sec * 1000 + date.tv_usec / 1000 - now_ms,
                       .pcap = pcap_open_dead(DLT_RAW, FRAME_MAX_BYTES)};
    writer->dumper = writer->pcap ? pcap_dump_fopen(writer->pcap, file) : NULL;
    if (writer->dumper)
        return writer;
    error_format(error, "%s: cannot start a packet file", path);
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
    // pcap_dump reports nothing, but the stream remembers.
    if (!writer->cause && ferror(pcap_dump_file(writer->dumper)))
        writer->cause = errno;
}

bool packet_writer_flush(PacketWriter *writer, Error *error) {
    if (!writer->cause && pcap_dump_flush(writer->dumper) != 0)
        writer->cause = errno;
    return !writer->cause || FAIL(error, "%s: %s", writer->path.text, strerror(writer->cause));
}

void packet_writer_close(PacketWriter *writer) {
    if (writer && writer->dumper)
        pcap_dump_close(writer->dumper);
    if (writer && writer->pcap)
        pcap_close(writer->pcap);
    free(writer);
}
