// junk INTERFACE SECONDS: another program's datagrams on bz's port, 1,000 a second for a minute at
// most. Half are noise, and half are noise behind a sound header of a game that nobody plays.
#include "base/random.h"
#include "base/text.h"
#include "config/options.h"
#include "net/multicast.h"
#include "os/clock.h"

#include <stdio.h>

enum { MOST_SECONDS = 60, BURST = 10, BURST_MS = 10 };

static void make_junk(Packet *packet, Random *random) {
    packet->size = (size_t)random_below(random, PACKET_MAX_BYTES + 1);
    for (size_t i = 0; i < packet->size; i++)
        packet->bytes[i] = (uint8_t)random_next(random);
    const uint64_t bits = random_next(random);
    if (bits & 1)
        packet_begin(packet, &(Header){.sealed = bits & 2,
                                       .key_id = (uint32_t)(bits >> 32),
                                       .sender = bits,
                                       .sequence = 1});
}

int main(int argc, char **argv) {
    int64_t seconds = 0;
    if (argc != 3 || !argv[1][0] || !text_to_int(argv[2], &seconds) || seconds > MOST_SECONDS)
        return 2;
    Error error;
    Transport *multicast =
        multicast_open(options_default(PROGRAM_BZROBOT).net.group, argv[1], 1, &error);
    if (!multicast) {
        fprintf(stderr, "junk: %s\n", error.text);
        return 1;
    }
    Random random = {1};
    for (int64_t i = 0; i < seconds * 1000 / BURST_MS * BURST; i++) {
        Packet packet;
        make_junk(&packet, &random);
        transport_send(multicast, &packet, clock_now_ms());
        if (i % BURST == 0)
            clock_sleep_us(BURST_MS * 1000);
    }
    transport_close(multicast);
    return 0;
}
