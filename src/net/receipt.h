// net/receipt.h: takes a datagram from a socket, with what the system has noted about it.
#ifndef BZ_NET_RECEIPT_H
#define BZ_NET_RECEIPT_H
#include "base/address.h"

#include <stddef.h>

// What the socket was not asked to note is 0.
typedef struct {
    size_t size; // 0 if it was too long
    Endpoint from;
    Address to;         // of this machine
    uint32_t interface; // that it came in by
    uint32_t zone;      // the same, if `from` means nothing without it
    int hops;           // that it had left
    int64_t waited_ms;  // in the socket
} Receipt;

// False if nothing waits.
bool receipt_take(int socket, void *bytes, size_t capacity, Receipt *out);
#endif
