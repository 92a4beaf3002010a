// proto/frame.h: the IP and UDP headers round a datagram, as packet files hold them.
#ifndef BZ_PROTO_FRAME_H
#define BZ_PROTO_FRAME_H
#include "proto/datagram.h"

enum { FRAME_OPTION_BYTES = 20 };
enum { FRAME_MAX_BYTES = PACKET_IP_UDP_BYTES + FRAME_OPTION_BYTES + PACKET_MAX_BYTES };

// What comes before the IP header.
typedef enum { FRAME_RAW, FRAME_ETHERNET, FRAME_COOKED, FRAME_COOKED2, FRAME_LOOPBACK } FrameKind;

// Writes a raw IPv4 frame, the only kind that every release reads, and returns its size. An IPv6
// source goes into an IP option, and an address of 240.0.0.0/4 stands in for it.
size_t frame_wrap(uint8_t out[FRAME_MAX_BYTES], const Datagram *datagram, Endpoint group);
// Fills in the source and the packet. False unless the frame holds a whole bz packet, in IPv4 or
// IPv6.
bool frame_unwrap(FrameKind kind, Bytes frame, Datagram *out);
// Whether the frame stops short of a bz packet's end, or too early to tell that it holds none.
bool frame_is_cut(FrameKind kind, Bytes frame);
#endif
