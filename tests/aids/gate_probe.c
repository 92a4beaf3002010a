// gate_probe SECONDS LINK: is on the gate's LAN and is its guest, both at once, and times packets
// of the open game from the one to the other. It prints the median and the 99th percentile.
#include "base/random.h"
#include "config/options.h"
#include "net/choose.h"
#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SAMPLES = 4096, LOOK_US = 30, REST_US = 40000, LOST_US = 500000 };

typedef struct {
    Transport *lan, *guest;
    GameKey key;
    uint32_t sequence;
} Probe;

// Whether the packet last sent has come out of `to`.
static bool has_come(const Probe *probe, Transport *to) {
    bool found = false;
    Header header;
    for (Datagram datagram; transport_receive(to, clock_now_ms(), &datagram);)
        found |= packet_header(packet_bytes(&datagram.packet), &header) && header.sender == 1 &&
                 header.sequence == probe->sequence;
    transport_flush(to, &(Error){0});
    return found;
}

// It is in a game of its own under the same key, which the gate carries and the players ignore.
static int64_t time_one(Probe *probe, Transport *from, Transport *to) {
    Packet packet;
    has_come(probe, from);
    has_come(probe, to);
    const Writer records = packet_begin(
        &packet, &(Header){.key_id = probe->key.id, 1, .sender = 1, .sequence = ++probe->sequence});
    packet_end(&packet, &records, &probe->key);
    const int64_t sent_us = clock_now_us();
    transport_send(from, &packet, sent_us / 1000);
    transport_flush(from, &(Error){0});
    while (!has_come(probe, to) && clock_now_us() - sent_us < LOST_US)
        clock_sleep_us(LOOK_US);
    return clock_now_us() - sent_us;
}

static int compare(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static void report(const char *way, int64_t *samples_us, int count) {
    const int median = count / 2, high = count * 99 / 100;
    qsort(samples_us, (size_t)count, sizeof *samples_us, compare);
    printf("%s: median %.2f ms, 99th percentile %.2f ms, of %d\n", way,
           (double)samples_us[median] / 1000, (double)samples_us[high] / 1000, count);
}

int main(int argc, char **argv) {
    static int64_t out_us[MOST_SAMPLES], in_us[MOST_SAMPLES];
    NetOptions net = options_default(PROGRAM_BZ).net;
    Probe probe = {0};
    Error error = {"usage: gate_probe SECONDS LINK"};
    if (argc != 3 || !game_key_derive(&probe.key, GAME_OPEN, "") ||
        !(probe.lan = transport_choose(&net, 1, true, NULL, &error)) ||
        !invitation_read(argv[2], &net.gate, &error) ||
        !(probe.guest = transport_choose(&net, 1, true, NULL, &error))) {
        fprintf(stderr, "gate_probe: %s\n", error.text);
        return 2;
    }
    const int64_t end_ms = clock_now_ms() + 1000 * strtol(argv[1], NULL, 10);
    for (; transport_health(probe.guest).guest.state == GUEST_KNOCKING; clock_sleep_us(REST_US))
        has_come(&probe, probe.guest);
    Random random = {1};
    int count = 0;
    for (; count < MOST_SAMPLES && clock_now_ms() < end_ms; count++) {
        clock_sleep_us(REST_US / 2 + random_below(&random, REST_US));
        out_us[count] = time_one(&probe, probe.lan, probe.guest);
        clock_sleep_us(random_below(&random, REST_US));
        in_us[count] = time_one(&probe, probe.guest, probe.lan);
    }
    report("LAN to guest", out_us, count);
    report("guest to LAN", in_us, count);
    transport_close(probe.guest);
    transport_close(probe.lan);
    return 0;
}
