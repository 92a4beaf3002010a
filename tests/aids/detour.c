// detour SECONDS PORT GATE DELAY_MS LOSS_PERCENT: a long, lossy way to a gate, for one guest who
// comes to PORT. The delay and the loss are each way.
#include "base/random.h"
#include "net/udp.h"
#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_HELD = 4096, LOOK_US = 1000 };

typedef struct {
    int64_t due_ms;
    bool to_gate;
    MessageBytes message;
} Held;

int main(int argc, char **argv) {
    static Held held[MOST_HELD];
    Route gate, guest = {0}, from;
    if (argc != 6 || !udp_resolve(argv[3], GATE_PORT, &gate, 1))
        return fputs("usage: detour SECONDS PORT GATE DELAY_MS LOSS_PERCENT\n", stderr), 2;
    const int64_t end_ms = clock_now_ms() + 1000 * strtol(argv[1], NULL, 10);
    const long delay_ms = strtol(argv[4], NULL, 10), loss_percent = strtol(argv[5], NULL, 10);
    const int socket = udp_open(0, (uint16_t)strtol(argv[2], NULL, 10));
    Random random = {1};
    for (int first = 0, last = 0; socket >= 0 && clock_now_ms() < end_ms; clock_sleep_us(LOOK_US)) {
        while (udp_receive(socket, &from, &held[last].message, &(int64_t){0})) {
            held[last].due_ms = clock_now_ms() + delay_ms;
            held[last].to_gate = !endpoint_equal(from.far, gate.far);
            guest = held[last].to_gate ? from : guest;
            last = (last + (random_below(&random, 100) >= loss_percent)) % MOST_HELD;
        }
        for (; first != last && held[first].due_ms <= clock_now_ms();
             first = (first + 1) % MOST_HELD)
            udp_send(socket, held[first].to_gate ? &gate : &guest,
                     message_bytes(&held[first].message));
    }
    return socket < 0;
}
