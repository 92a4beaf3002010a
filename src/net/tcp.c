#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for accept4
#include "net/tcp.h"

#include "net/socket_setup.h"

#include <linux/tcp.h>

enum { UNSENT_BYTES = 16 * 1024 };

int tcp_listen(int family, uint16_t port) {
    const SocketAddress place = socket_everywhere(family, port);
    const int fd = socket(place.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const bool listens = fd >= 0 && socket_set(fd, SOL_SOCKET, SO_REUSEADDR, 1) &&
                         (!family || socket_set(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1)) &&
                         bind(fd, &place.any, socket_address_size(&place)) == 0 &&
                         listen(fd, SOMAXCONN) == 0;
    return listens ? fd : socket_give_up(fd);
}

int tcp_accept(int listener, Endpoint *far) {
    SocketAddress from = {0};
    const int fd =
        accept4(listener, &from.any, &(socklen_t){sizeof from}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0)
        return -1;
    socket_set(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    socket_set(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
    *far = socket_address_endpoint(&from);
    return fd;
}

int64_t tcp_bytes_received(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return (int64_t)info.tcpi_bytes_received;
}

void tcp_abandon(int socket) {
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
               sizeof(struct linger));
}
