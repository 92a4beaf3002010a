// listener INTERFACE: prints the source of each datagram on bz's group, until it is told to end or
// for a minute at most. It sends nothing. Its clock runs fast, so that a minute takes two seconds.
#include "config/options.h"
#include "net/multicast.h"
#include "os/clock.h"
#include "os/signals.h"

#include <stdio.h>

enum { PACE = 30, MOST_MS = 60000, STEP_US = 2000 };

int main(int argc, char **argv) {
    Error error = {"give an interface"};
    Transport *multicast =
        argc == 2 ? multicast_open(options_default(PROGRAM_BZWHO).net.group, argv[1], 1, &error)
                  : NULL;
    if (!multicast) {
        fprintf(stderr, "listener: %s\n", error.text);
        return 1;
    }
    signals_catch();
    for (const int64_t end_ms = clock_now_ms() + MOST_MS;
         clock_now_ms() < end_ms && !signals_want_exit(); clock_sleep_us(STEP_US)) {
        for (Datagram datagram; transport_receive(multicast, clock_now_ms() * PACE, &datagram);)
            if (datagram.packet.size > 0)
                printf("%s\n", address_text(datagram.source).text);
        fflush(stdout);
    }
    transport_close(multicast);
    return 0;
}
