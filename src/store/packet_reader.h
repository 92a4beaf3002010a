// store/packet_reader.h: packets out of pcap and pcapng files, through libpcap. A named pipe does
// as well as a file.
#ifndef BZ_STORE_PACKET_READER_H
#define BZ_STORE_PACKET_READER_H
#include "session/recording.h"

// Reads a whole file. One that was cut short gives what it has, and a `warning` that says so.
bool packet_file_read(const char *path, Recording *out, Error *warning, Error *error);

// Hands over a file's packets at their recorded pace, reading on a thread of its own.
typedef struct PacketFeed PacketFeed;

PacketFeed *packet_feed_open(const char *path, Error *error);
// False when none is due yet.
bool packet_feed_next(PacketFeed *feed, int64_t now_ms, Datagram *out);
// Whether all has been handed over. `fault` is then empty, or says why the file ended early.
bool packet_feed_ended(PacketFeed *feed, Error *fault);
void packet_feed_close(PacketFeed *feed);
#endif
