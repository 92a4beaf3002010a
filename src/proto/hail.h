// proto/hail.h: the small datagram with which a program tries a way, or asks the others to use it.
#ifndef BZ_PROTO_HAIL_H
#define BZ_PROTO_HAIL_H
#include "proto/packet.h"

typedef struct {
    PlayerId sender; // of the packet that went just before it
    bool asks;
} Hail;

void hail_write(Hail hail, Packet *out);
// False if the datagram is anything else.
bool hail_read(Bytes datagram, Hail *out);
#endif
