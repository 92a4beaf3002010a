#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): fopencookie, dup3
#include "os/outlet.h"

#include "base/language.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LAST_CHANCE_MS = 1000, RETRY_MS = 10 };
enum { WITHOUT_WAITING = O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC };

struct Outlet {
    OutletConfig config;
    char name[PATH_MAX];
    int file; // -1 while a named pipe has no reader
    int fault;
    Buffer backlog; // from `head` on: each piece, behind a size_t that counts its unwritten bytes
    size_t head;
    int64_t moved_ms; // when the reader last took something, or had nothing to take
    size_t waiting, left_out;
};

Outlet *outlet_of_file(int file, const char *name, OutletConfig config) {
    Outlet *outlet = allocate(1, sizeof *outlet);
    *outlet = (Outlet){.config = config, .file = file};
    snprintf(outlet->name, sizeof outlet->name, "%s", name);
    return outlet;
}

static void tell(const Outlet *outlet, const char *cause, const char *outcome) {
    Error error;
    error_format(&error, "%s: %s", outlet->name, cause);
    if (outlet->config.notices)
        event_trouble(outlet->config.notices, &error, outcome);
}

static void fail(Outlet *outlet, int cause) {
    outlet->fault = cause;
    outlet->waiting = 0;
    tell(outlet, tr_errno(cause), outlet->config.outcome);
}

// O_NONBLOCK on the stream itself would reach the shell too, so it is opened a second time.
static void stop_waiting(int file) {
    struct stat status;
    if (fstat(file, &status) != 0 || !(S_ISFIFO(status.st_mode) || isatty(file)))
        return;
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    const int own = open(path, WITHOUT_WAITING);
    if (own >= 0) {
        dup3(own, file, O_CLOEXEC);
        close(own);
    }
}

Outlet *outlet_of_standard(int standard, OutletConfig config) {
    const char *name = standard == STDOUT_FILENO ? tr("standard output") : tr("standard error");
    Outlet *outlet =
        outlet_of_file(fcntl(standard, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), name, config);
    if (outlet->file < 0)
        fail(outlet, EBADF);
    else
        stop_waiting(outlet->file);
    return outlet;
}

Outlet *outlet_of_device(const char *path, OutletConfig config, Error *error) {
    struct stat status;
    const bool is_pipe = stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
    const int file = open(path, WITHOUT_WAITING);
    if (file >= 0 || (is_pipe && errno == ENXIO))
        return outlet_of_file(file, path, config);
    error_format(error, "%s: %s", path, tr_errno(errno));
    return NULL;
}

static bool is_ready(const Outlet *outlet, int wait_ms) {
    return poll(&(struct pollfd){.fd = outlet->file, .events = POLLOUT}, 1, wait_ms) > 0;
}

// Returns how much was taken. What polls as ready takes PIPE_BUF bytes at once, even a socket.
static size_t write_some(Outlet *outlet, Bytes bytes) {
    if (outlet->file < 0)
        outlet->file = open(outlet->name, WITHOUT_WAITING);
    size_t done = 0;
    while (done < bytes.size && is_ready(outlet, 0)) {
        const size_t left = bytes.size - done;
        const ssize_t size =
            write(outlet->file, bytes.data + done, left < PIPE_BUF ? left : PIPE_BUF);
        if (size < 0 && errno != EAGAIN && errno != EINTR)
            fail(outlet, errno);
        if (size <= 0)
            break;
        done += (size_t)size;
        outlet->moved_ms = clock_now_ms();
    }
    return done;
}

// Piece by piece, so that the lines of two programs in one pipe stay whole.
void outlet_flush(Outlet *outlet) {
    if (!outlet || !outlet->waiting)
        return;
    Buffer *backlog = &outlet->backlog;
    for (size_t left = 0; outlet->waiting && left == 0;) {
        char *entry = backlog->data + outlet->head;
        memcpy(&left, entry, sizeof left);
        const size_t done = write_some(outlet, (Bytes){(uint8_t *)entry + sizeof left, left});
        left -= done;
        memcpy(entry + done, &left, sizeof left);
        outlet->head += left ? done : done + sizeof left;
        outlet->waiting -= left == 0;
    }
    if (outlet->head > backlog->size / 2) {
        backlog->size -= outlet->head;
        memmove(backlog->data, backlog->data + outlet->head, backlog->size);
        outlet->head = 0;
    }
}

static bool is_full(const Outlet *outlet) {
    return outlet->waiting && outlet->backlog.size - outlet->head >= OUTLET_BACKLOG_BYTES;
}

static bool may_wait(const Outlet *outlet) {
    return outlet->config.patient && !signals_want_exit();
}

static void await_reader(Outlet *outlet) {
    is_ready(outlet, RETRY_MS);
    outlet_flush(outlet);
}

static void leave_out(Outlet *outlet) {
    if (outlet->left_out++ == 0 && outlet->config.notices)
        tell(outlet, tr("it is not being read"), outlet->config.leaving_out);
}

void outlet_put(Outlet *outlet, Bytes piece) {
    outlet_flush(outlet);
    while (outlet && is_full(outlet) && may_wait(outlet))
        await_reader(outlet);
    if (!outlet || outlet->fault)
        return;
    if (is_full(outlet)) {
        leave_out(outlet);
        return;
    }
    const size_t done = outlet->waiting ? 0 : write_some(outlet, piece), left = piece.size - done;
    if (left == 0 || outlet->fault)
        return;
    if (outlet->waiting++ == 0)
        outlet->moved_ms = clock_now_ms();
    buffer_add(&outlet->backlog, &left, sizeof left);
    buffer_add(&outlet->backlog, piece.data + done, left);
}

static ssize_t put_for_stream(void *outlet, const char *data, size_t size) {
    outlet_put(outlet, (Bytes){(const uint8_t *)data, size});
    return (ssize_t)size;
}

FILE *outlet_stream(Outlet *outlet) {
    return fopencookie(outlet, "w", (cookie_io_functions_t){.write = put_for_stream});
}

int outlet_fault(const Outlet *outlet) {
    return outlet ? outlet->fault : 0;
}

int outlet_close(Outlet *outlet) {
    if (!outlet)
        return 0;
    outlet_flush(outlet);
    while (outlet->waiting && may_wait(outlet))
        await_reader(outlet);
    // A reader that stopped long ago has had its second.
    const int64_t end_ms = outlet->moved_ms + LAST_CHANCE_MS;
    while (outlet->waiting && clock_now_ms() < end_ms)
        await_reader(outlet);

    const size_t lost = outlet->left_out + outlet->waiting;
    if (lost > 0 && outlet->config.notices) {
        char outcome[128];
        text_format(outcome, sizeof outcome, outlet->config.left_out, lost);
        tell(outlet, tr("it was not read in time"), outcome);
    }
    const int fault = outlet->fault ? outlet->fault : lost ? EAGAIN : 0;
    if (outlet->file >= 0)
        close(outlet->file);
    buffer_free(&outlet->backlog);
    free(outlet);
    return fault;
}

bool outlet_deliver(Outlet *outlet, Bytes piece, Error *error) {
    if (!outlet)
        return false;
    error_format(error, "%s", outlet->name);
    outlet_put(outlet, piece);
    const int fault = outlet_close(outlet);
    return !fault || FAIL(error, "%s: %s", error->text,
                          fault == EAGAIN ? tr("it was not read in time") : tr_errno(fault));
}
