// store/packet_file.h: packets in pcap files, through libpcap. A named pipe does as well as a file.
#ifndef BZ_STORE_PACKET_FILE_H
#define BZ_STORE_PACKET_FILE_H
#include "os/outlet.h"
#include "session/recording.h"

typedef struct PacketWriter PacketWriter;

// A datagram with the time `now_ms` is stamped with the present date. NULL on failure; later
// trouble goes to the config's notices, with its outcome.
PacketWriter *packet_writer_open(const char *path, OutletConfig config, Endpoint group,
                                 int64_t now_ms, Error *error);
void packet_writer_add(PacketWriter *writer, const Datagram *datagram);
// False once nothing more can be written.
bool packet_writer_flush(PacketWriter *writer);
void packet_writer_close(PacketWriter *writer);
#endif
