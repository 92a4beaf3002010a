// bzwho: lists the games on the LAN, and sends nothing.
#include "app/startup.h"
#include "net/link.h"
#include "os/clock.h"
#include "os/signals.h"
#include "session/report.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { POLL_MS = 20, REFRESH_MS = 1000, MOST_DATAGRAMS = 4000 };

// Returns false once a packet file has ended.
static bool listen_for(Link *link, Directory *directory, int64_t duration_ms, Error *fault) {
    const int64_t end_ms = clock_now_ms() + duration_ms;
    for (int64_t now_ms = 0; now_ms < end_ms && !signals_want_exit();) {
        clock_sleep_us(POLL_MS * 1000);
        now_ms = clock_now_ms();
        Datagram datagram;
        for (int i = 0; i < MOST_DATAGRAMS && link_receive(link, now_ms, &datagram); i++)
            directory_receive(directory, packet_bytes(&datagram.packet), datagram.source, now_ms);
        directory_expire(directory, now_ms);
        if (link_flush(link, fault))
            return false;
    }
    return !signals_want_exit();
}

static void write_no_games(Buffer *out, const Link *link) {
    const LinkStatus status = link_status(link);
    if (link->from_file)
        buffer_printf(out, "No games in this part of the packet file.\n");
    else
        buffer_printf(out, "No games. Listened to %s on %s.\n", status.group,
                      status.interfaces[0] ? status.interfaces : "no interface, as none is up");
}

static bool print_games(const Options *options, const Link *link, const Directory *directory) {
    Buffer out = {0};
    if (options->watch && !options->json)
        buffer_printf(&out, isatty(STDOUT_FILENO) ? "\033[H\033[2J" : "\n");
    if (options->json)
        report_games_json(&out, directory);
    else if (report_games_table(&out, directory, options->watch) == 0)
        write_no_games(&out, link);
    const bool written = fputs(buffer_text(&out), stdout) >= 0 && fflush(stdout) == 0;
    if (!written && errno != EPIPE)
        fprintf(stderr, "bzwho: standard output: %s\n", strerror(errno));
    buffer_free(&out);
    return written;
}

int main(int argc, char **argv) {
    Options options;
    const int status = startup(&options, PROGRAM_BZWHO, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();
    Directory directory = {.keeps_leavers = options.input[0]};
    Link link;
    Error error = {"not enough memory for a private key"};
    if (!game_key_derive(&directory.key, options.kind, options.key) ||
        !link_open(&link, &options, false, &error)) {
        fprintf(stderr, "bzwho: %s\n", error.text);
        return 1;
    }
    Error fault = {""};
    bool more = true, written = true;
    for (int64_t wait_ms = (int64_t)(options.wait_s * 1000); more && written;
         wait_ms = REFRESH_MS) {
        more = listen_for(&link, &directory, wait_ms, &fault) && options.watch;
        written = print_games(&options, &link, &directory);
    }
    if (fault.text[0])
        fprintf(stderr, "bzwho: %s\n", fault.text);
    // A file that was cut short is no failure, as long as some of it could be read.
    const bool failed = !written || (fault.text[0] && directory.game_count == 0);
    link_close(&link);
    directory_free(&directory);
    return failed ? 1 : 0;
}
