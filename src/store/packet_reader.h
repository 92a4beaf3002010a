// store/packet_reader.h: packets out of pcap and pcapng files, through libpcap. A named pipe does
// as well as a file.
#ifndef BZ_STORE_PACKET_READER_H
#define BZ_STORE_PACKET_READER_H
#include "session/recording.h"

// Reads a whole file. One that cannot all be used gives what it has, and a `warning` that says why.
// If its bz packets would take more than `limit` bytes, it is refused before any is loaded; a pipe,
// when it gets there.
bool packet_file_read(const char *path, size_t limit, Recording *out, Error *warning, Error *error);

// Hands over a file's packets at their recorded pace, reading on a thread of its own.
typedef struct PacketFeed PacketFeed;

PacketFeed *packet_feed_open(const char *path, Error *error);
// False when none is due yet.
bool packet_feed_next(PacketFeed *feed, int64_t now_ms, Datagram *out);
// True once, as soon as packets are found that were captured only in part. Ask it before the next.
bool packet_feed_warns(PacketFeed *feed, Error *warning);
// Whether all has been handed over. `fault` is then empty, or says why the file ended early.
bool packet_feed_ended(PacketFeed *feed, Error *fault);
void packet_feed_close(PacketFeed *feed);
#endif
