// Output into a pipe or a terminal that is read late, or never.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): ptsname
#include "os/outlet.h"
#include "support/check.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Longer than a pipe takes in one step, and no multiple of that.
enum { LINE_BYTES = 5000, TOO_MANY_LINES = 2 * OUTLET_BACKLOG_BYTES / LINE_BYTES };

static void put_line(Outlet *outlet, int number) {
    Buffer line = {0};
    buffer_printf(&line, "%*d\n", LINE_BYTES - 1, number);
    outlet_put(outlet, buffer_bytes(&line));
    buffer_free(&line);
}

static void read_all(int reader, Outlet *outlet, Buffer *out) {
    char block[3000];
    for (ssize_t size = 0; outlet_flush(outlet), (size = read(reader, block, sizeof block)) > 0;)
        buffer_add(out, block, (size_t)size);
}

static void assert_told(EventQueue *notices, const char *words) {
    Event event;
    assert_true(event_next(notices, &event));
    assert_contains(event.text, words);
}

TEST(a_late_reader_gets_whole_lines_in_order_and_the_rest_are_counted) {
    const Path path = scratch_path("pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    EventQueue notices = {0};
    const OutletConfig config = {.notices = &notices,
                                 .leaving_out = "lines are left out until it is",
                                 .left_out = "lines left out: %zu"};
    Outlet *outlet = outlet_of_device(path.text, config, &(Error){0});
    for (int i = 0; i < TOO_MANY_LINES; i++)
        put_line(outlet, i);
    assert_told(&notices, "pipe: it is not being read; lines are left out until it is");

    const int reader = open(path.text, O_RDONLY | O_NONBLOCK);
    Buffer got = {0};
    read_all(reader, outlet, &got);
    const int kept = (int)(got.size / LINE_BYTES);
    assert_true(kept >= OUTLET_BACKLOG_BYTES / LINE_BYTES);
    put_line(outlet, kept);
    read_all(reader, outlet, &got);
    assert_int_equal(got.size, (kept + 1) * LINE_BYTES);
    for (int i = 0; i <= kept; i++)
        assert_int_equal(strtol(got.data + i * LINE_BYTES, NULL, 10), i);

    assert_int_equal(outlet_close(outlet), EAGAIN);
    assert_told(&notices, path_format("lines left out: %d", TOO_MANY_LINES - kept).text);
    assert_int_equal(notices.count, 0);
    close(reader);
    buffer_free(&got);
    event_queue_free(&notices);
}

TEST(a_terminal_that_is_not_read_holds_nothing_up_and_stays_as_the_shell_has_it) {
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(unlockpt(keyboard), 0);
    const int terminal = open(ptsname(keyboard), O_WRONLY | O_NOCTTY);
    Outlet *outlet = outlet_of_standard(terminal, (OutletConfig){0});
    for (int i = 0; i < TOO_MANY_LINES; i++)
        put_line(outlet, i);
    assert_false(fcntl(terminal, F_GETFL) & O_NONBLOCK);
    assert_int_equal(outlet_close(outlet), EAGAIN);
    close(terminal);
    close(keyboard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_late_reader_gets_whole_lines_in_order_and_the_rest_are_counted),
        SCRATCH_TEST(a_terminal_that_is_not_read_holds_nothing_up_and_stays_as_the_shell_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
