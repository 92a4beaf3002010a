#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for struct in6_pktinfo
#include "net/receipt.h"

#include "net/socket_address.h"
#include "peer/peer.h"

#include <sys/time.h>

typedef union {
    struct timeval time;
    struct in_pktinfo ipv4;
    struct in6_pktinfo ipv6;
    int hops;
} Note;

static int64_t since_ms(struct timeval then) {
    struct timeval now;
    gettimeofday(&now, NULL);
    const int64_t waited =
        (int64_t)(now.tv_sec - then.tv_sec) * 1000 + (now.tv_usec - then.tv_usec) / 1000;
    return waited > 0 && waited < PEER_STALL_MS ? waited : 0; // the wall clock may have been set
}

static void read_note(const struct cmsghdr *head, Receipt *out) {
    const size_t size = head->cmsg_len - CMSG_LEN(0);
    Note note = {0};
    memcpy(&note, CMSG_DATA(head), size < sizeof note ? size : sizeof note);
    if (head->cmsg_level == SOL_SOCKET) {
        out->waited_ms = since_ms(note.time);
    } else if (head->cmsg_level == IPPROTO_IP && head->cmsg_type == IP_PKTINFO) {
        out->to = address_from_ipv4(ntohl(note.ipv4.ipi_spec_dst.s_addr));
        out->interface = (uint32_t)note.ipv4.ipi_ifindex;
    } else if (head->cmsg_level == IPPROTO_IPV6 && head->cmsg_type == IPV6_PKTINFO) {
        memcpy(out->to.bytes, &note.ipv6.ipi6_addr, sizeof out->to.bytes);
        out->interface = note.ipv6.ipi6_ifindex;
    } else {
        out->hops = note.hops;
    }
}

bool receipt_take(int socket, void *bytes, size_t capacity, Receipt *out) {
    SocketAddress from = {0};
    _Alignas(struct cmsghdr) char notes[3 * CMSG_SPACE(sizeof(Note))] = {0};
    struct msghdr message = {.msg_name = &from,
                             .msg_namelen = sizeof from,
                             .msg_iov = &(struct iovec){bytes, capacity},
                             .msg_iovlen = 1,
                             .msg_control = notes,
                             .msg_controllen = sizeof notes};
    const ssize_t size = recvmsg(socket, &message, 0);
    if (size < 0)
        return false;
    *out = (Receipt){.size = message.msg_flags & MSG_TRUNC ? 0 : (size_t)size,
                     .from = socket_address_endpoint(&from),
                     .zone = socket_address_zone(&from)};
    for (struct cmsghdr *note = CMSG_FIRSTHDR(&message); note; note = CMSG_NXTHDR(&message, note))
        read_note(note, out);
    return true;
}
