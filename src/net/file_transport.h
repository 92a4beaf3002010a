// net/file_transport.h: packets from the pcap file of -i, and into that of -o.
#ifndef BZ_NET_FILE_TRANSPORT_H
#define BZ_NET_FILE_TRANSPORT_H
#include "config/options.h"
#include "net/transport.h"
#include "rules/event.h"

// `rest`, which may be NULL, carries the direction that has no file. It is closed with this
// transport, or at once on failure, when the result is NULL.
Transport *file_transport_open(const NetOptions *options, Transport *rest, EventQueue *notices,
                               Error *error);
#endif
