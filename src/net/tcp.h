// net/tcp.h: TCP sockets that others connect to, in IPv4 or IPv6. None of them blocks.
#ifndef BZ_NET_TCP_H
#define BZ_NET_TCP_H
#include "base/address.h"

// On every address of IPv4 (0) or IPv6 (1). -1, with errno set, on failure.
int tcp_listen(int family, uint16_t port);
// One that sends at once, and in which little waits to be sent. -1, with errno set, if none came.
int tcp_accept(int listener, Endpoint *far);
// All that has come in on it, whether read or not.
int64_t tcp_bytes_received(int socket);
// So that closing it throws away what is unsent.
void tcp_abandon(int socket);
#endif
