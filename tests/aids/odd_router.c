// odd_router nat-pmp|upnp: what a home router may do, and miniupnpd does not. It stands on the
// lab's LAN b, forwards nothing, and prints each mapping that it agrees to.
//
// By NAT-PMP it answers twice, as a slow one does whose client has asked again, and gives the next
// port up for three seconds. By UPnP it has two connections, of which only the second is up.
#include "base/buffer.h"
#include "base/text.h"
#include "net/tcp.h"
#include "net/udp.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define INSIDE "203.0.113.254"
#define OUTSIDE "198.51.100.254"
#define SCHEMA "urn:schemas-upnp-org:"
#define SERVICE(name)                                                                              \
    "<service><serviceType>" SCHEMA "service:" name ":1</serviceType><controlURL>/" name           \
    "</controlURL></service>"

enum { NAT_PMP_PORT = 5351, SSDP_PORT = 1900, HTTP_PORT = 5000 };
enum { MOST_ROUNDS = 1000, IDLE_MS = 30000, LEASE_S = 3 };

static bool is_readable(int socket) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, IDLE_MS) > 0;
}

// RFC 6886, 3.2 and 3.3.
static void answer_nat_pmp(Bytes request, Writer *w) {
    Reader r = reader_of(request);
    const uint16_t opcode = reader_u16(&r);
    reader_u16(&r);
    const uint16_t port = reader_u16(&r);
    writer_uint(w, 128U + opcode, 2);
    writer_uint(w, 0, 6); // success, and the router's age
    if (opcode == 0) {
        writer_uint(w, ntohl(inet_addr(OUTSIDE)), 4);
        return;
    }
    writer_uint(w, port, 2);
    writer_uint(w, port + 1U, 2);
    writer_uint(w, LEASE_S, 4);
    puts(opcode == 1 ? "UDP" : "TCP");
}

static void serve_nat_pmp(int socket) {
    Route route;
    MessageBytes request;
    if (!udp_receive(socket, &route, &request, &(int64_t){0}))
        return;
    uint8_t answer[16];
    Writer w = {.data = answer, .capacity = sizeof answer};
    answer_nat_pmp(message_bytes(&request), &w);
    for (int i = 0; i < 2; i++)
        udp_send(socket, &route, (Bytes){answer, w.size});
}

static void serve_search(int socket) {
    static const char found[] =
        "HTTP/1.1 200 OK\r\nST: " SCHEMA "device:InternetGatewayDevice:1\r\n"
        "LOCATION: http://" INSIDE ":5000/root\r\n\r\n";
    Route route;
    MessageBytes search;
    if (udp_receive(socket, &route, &search, &(int64_t){0}))
        udp_send(socket, &route, bytes_of_text(found));
}

// One answer does for every action.
static const char *answer_upnp(const char *request) {
    if (text_begins(request, "GET /root"))
        return "<root>" SERVICE("WANIPConnection") SERVICE("WANPPPConnection") "</root>";
    if (!text_begins(request, "POST /WANPPPConnection"))
        return "<r><NewConnectionStatus>Disconnected</NewConnectionStatus>"
               "<NewExternalIPAddress>0.0.0.0</NewExternalIPAddress></r>";
    if (strstr(request, "#AddPortMapping"))
        puts(strstr(request, ">UDP<") ? "UDP" : "TCP");
    return "<r><NewConnectionStatus>Connected</NewConnectionStatus>"
           "<NewExternalIPAddress>" OUTSIDE "</NewExternalIPAddress></r>";
}

static void serve_http(int listener) {
    const int socket = tcp_accept(listener, &(Endpoint){0});
    if (socket < 0)
        return;
    char request[4096] = "";
    size_t size = 0;
    while (!strstr(request, *request == 'G' ? "\r\n\r\n" : "</s:Envelope>\r\n") &&
           size < sizeof request - 1 && is_readable(socket) && read(socket, request + size, 1) == 1)
        size++;
    const char *body = answer_upnp(request);
    dprintf(socket, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n%s", strlen(body), body);
    close(socket);
}

int main(int argc, char **argv) {
    const bool upnp = argc == 2 && strcmp(argv[1], "upnp") == 0;
    struct pollfd both[] = {{.fd = udp_open(0, upnp ? SSDP_PORT : NAT_PMP_PORT), .events = POLLIN},
                            {.fd = tcp_listen(0, HTTP_PORT), .events = POLLIN}};
    const struct ip_mreq searches = {{inet_addr("239.255.255.250")}, {inet_addr(INSIDE)}};
    if (setsockopt(both[0].fd, IPPROTO_IP, IP_ADD_MEMBERSHIP, &searches, sizeof searches) != 0)
        return EXIT_FAILURE;
    setlinebuf(stdout);
    puts("open");
    for (int round = 0; round < MOST_ROUNDS && poll(both, COUNT(both), IDLE_MS) > 0; round++) {
        if (both[0].revents)
            (upnp ? serve_search : serve_nat_pmp)(both[0].fd);
        if (both[1].revents)
            serve_http(both[1].fd);
    }
    return EXIT_SUCCESS;
}
