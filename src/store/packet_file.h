// store/packet_file.h: packets in pcap files, through libpcap. A named pipe does as well as a file.
#ifndef BZ_STORE_PACKET_FILE_H
#define BZ_STORE_PACKET_FILE_H
#include "session/recording.h"

typedef struct PacketWriter PacketWriter;

// A datagram with the time `now_ms` is stamped with the present date. NULL on failure.
PacketWriter *packet_writer_open(const char *path, Endpoint group, int64_t now_ms, Error *error);
void packet_writer_add(PacketWriter *writer, const Datagram *datagram);
bool packet_writer_flush(PacketWriter *writer, Error *error);
void packet_writer_close(PacketWriter *writer);
#endif
