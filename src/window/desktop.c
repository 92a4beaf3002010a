#include "window/desktop.h"

#include "os/clock.h"

#include <poll.h>

bool desktop_await(int descriptor, int64_t until_ms) {
    const int64_t left_ms = until_ms - clock_now_ms();
    return left_ms > 0 && poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, (int)left_ms) > 0;
}
