// net/socket_setup.h: what the opening of every kind of socket has in common.
#ifndef BZ_NET_SOCKET_SETUP_H
#define BZ_NET_SOCKET_SETUP_H
#include "net/socket_address.h"

#include <errno.h>
#include <unistd.h>

// Every address of IPv4 (0) or IPv6 (1).
static inline SocketAddress socket_everywhere(int family, uint16_t port) {
    const Address any = family ? (Address){{0}} : address_from_ipv4(INADDR_ANY);
    return socket_address_of((Endpoint){any, port}, 0);
}

static inline bool socket_set(int socket, int level, int name, int value) {
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

// Closes it, if it is open, and gives -1 with errno as it was.
static inline int socket_give_up(int socket) {
    const int cause = errno;
    if (socket >= 0)
        close(socket);
    errno = cause;
    return -1;
}
#endif
