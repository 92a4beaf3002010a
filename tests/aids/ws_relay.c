// ws_relay ADDRESS: stands in for a browser. It joins UDP port 4000 of this machine to the
// WebSocket of the gate at ADDRESS, so that a native guest plays through that. Each message goes up
// in two fragments. It ends when the gate closes the connection.
#include "net/socket_address.h"
#include "net/udp.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LOCAL_PORT = 4000, MOST_ROUNDS = 1000000, IDLE_MS = 30000 };
enum { FINAL = 0x80, BINARY = 2, MASKED = 0x80, LONG = 126 };

static bool take(int socket, void *out, size_t size) {
    return recv(socket, out, size, MSG_WAITALL) == (ssize_t)size;
}

static bool upgrade(int socket, const char *host) {
    char answer[1024] = "";
    dprintf(socket,
            "GET /gate HTTP/1.1\r\nHost: %s\r\nOrigin: http://%s\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
            host, host);
    for (size_t size = 0; !strstr(answer, "\r\n\r\n"); size++)
        if (size == sizeof answer - 1 || !take(socket, answer + size, 1))
            return false;
    return strstr(answer, " 101 ") != NULL;
}

static void send_frame(int socket, uint8_t kind, Bytes payload) {
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    writer_uint(&w, kind, 1);
    writer_uint(&w, MASKED | (payload.size < LONG ? payload.size : LONG), 1);
    if (payload.size >= LONG)
        writer_uint(&w, payload.size, 2);
    writer_uint(&w, 0, 4); // a mask that changes nothing
    writer_bytes(&w, payload.data, payload.size);
    send(socket, bytes, w.size, MSG_NOSIGNAL);
}

static bool take_frame(int socket, MessageBytes *out) {
    uint8_t head[4] = {0};
    if (!take(socket, head, 2) || head[0] != (FINAL | BINARY) ||
        (head[1] == LONG && !take(socket, head + 2, 2)))
        return false;
    out->size = head[1] == LONG ? (size_t)head[2] << 8 | head[3] : head[1];
    return out->size <= sizeof out->bytes && take(socket, out->bytes, out->size);
}

static void relay(int tcp, int udp) {
    struct pollfd both[] = {{.fd = tcp, .events = POLLIN}, {.fd = udp, .events = POLLIN}};
    Route guest = {0};
    MessageBytes message;
    for (int round = 0; round < MOST_ROUNDS && poll(both, COUNT(both), IDLE_MS) > 0; round++) {
        if (both[1].revents && udp_receive(udp, &guest, &message, &(int64_t){0})) {
            const size_t half = message.size / 2;
            send_frame(tcp, BINARY, (Bytes){message.bytes, half});
            send_frame(tcp, FINAL, (Bytes){message.bytes + half, message.size - half});
        }
        if (!both[0].revents)
            continue;
        if (!take_frame(tcp, &message))
            return;
        udp_send(udp, &guest, message_bytes(&message));
    }
}

int main(int argc, char **argv) {
    Route gate;
    if (argc != 2 || !udp_resolve(argv[1], GATE_PORT, &gate, 1))
        return EXIT_FAILURE;
    const SocketAddress far = socket_address_of(gate.far, gate.interface);
    const int udp = udp_open(0, LOCAL_PORT), tcp = socket(far.any.sa_family, SOCK_STREAM, 0);
    if (udp < 0 || tcp < 0 || connect(tcp, &far.any, socket_address_size(&far)) != 0 ||
        !upgrade(tcp, endpoint_text(gate.far).text))
        return EXIT_FAILURE;
    puts("open");
    fflush(stdout);
    relay(tcp, udp);
    return EXIT_SUCCESS;
}
