// bzwho: lists the games on the LAN, or the one behind a gate. It sends no game packet.
#include "app/headless.h"
#include "base/language.h"
#include "net/choose.h"
#include "net/interfaces.h"
#include "os/clock.h"
#include "os/outlet.h"
#include "os/signals.h"
#include "session/guesting.h"
#include "session/report.h"
#include "session/session.h"
#include "store/json.h"

#include <errno.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { POLL_MS = 20, REFRESH_MS = 1000, MOST_DATAGRAMS = 4000, USUAL_ROWS = 24 };

// Returns false once a packet file has ended.
static bool listen_for(Transport *transport, Directory *directory, int64_t duration_ms,
                       Error *fault) {
    const int64_t end_ms = clock_now_ms() + duration_ms;
    for (int64_t now_ms = 0; now_ms < end_ms && !signals_want_exit();) {
        clock_sleep_us(POLL_MS * 1000);
        now_ms = clock_now_ms();
        Datagram datagram;
        for (int i = 0; i < MOST_DATAGRAMS && transport_receive(transport, now_ms, &datagram); i++)
            directory_receive(directory, packet_bytes(&datagram.packet), datagram.source, now_ms);
        directory_expire(directory, now_ms);
        Error news;
        if (!transport_flush(transport, &news))
            continue;
        if (news.text[0])
            *fault = news;
        if (transport_health(transport).file_ended)
            return false;
    }
    return !signals_want_exit();
}

static bool get_in(const Options *options, Transport *transport, Directory *directory,
                   Error *error) {
    GuestStatus guest = transport_health(transport).guest;
    while (guest.state == GUEST_KNOCKING && listen_for(transport, directory, POLL_MS, error))
        guest = transport_health(transport).guest;
    if (guest.state == GUEST_NOT)
        return true;
    if (guest_is_in(guest.state))
        return guesting_check_key(&guest.game, options->game.kind, &directory->key, error);
    guesting_explain(guest.state, &options->net.gate, error);
    return false;
}

static void write_no_games(Buffer *out, const Transport *transport) {
    const NetHealth health = transport_health(transport);
    if (health.from_file)
        buffer_printf(out, tr("No games in this part of the packet file.\n"));
    else if (health.guest.state != GUEST_NOT)
        buffer_printf(out, guest_is_in(health.guest.state)
                               ? tr("Nobody is playing the gate's game.\n")
                               : tr("The gate has fallen silent.\n"));
    else if (health.interfaces[0])
        buffer_printf(out, tr("No games. Listened to %s on %s.\n"), health.group.text,
                      health.interfaces);
    else
        buffer_printf(out, tr("No games. Listened to %s on no interface, as none is up.\n"),
                      health.group.text);
}

// 0 unless it is a terminal.
static int screen_rows(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
}

static int write_games(Buffer *out, const Directory *directory, bool with_loss) {
    Interfaces machine = {0};
    const int rows = screen_rows();
    if (rows > 0)
        interfaces_scan(&machine, NULL);
    const int games = report_games_table(
        out, directory, (TableStyle){with_loss, rows, machine.addresses, machine.address_count});
    interfaces_free(&machine);
    return games;
}

static void print_games(Outlet *output, const BzwhoOptions *options, const Transport *transport,
                        const Directory *directory) {
    Buffer out = {0};
    if (options->watch && !options->json)
        buffer_printf(&out, isatty(STDOUT_FILENO) ? "\033[H\033[2J" : "\n");
    if (options->json)
        json_add_games(&out, directory);
    else if (write_games(&out, directory, options->watch) == 0)
        write_no_games(&out, transport);
    outlet_put(output, buffer_bytes(&out));
    buffer_free(&out);
}

// Returns whether the result was printed. With -watch, a table that nobody waits for is no loss.
static bool close_output(Outlet *output, const BzwhoOptions *options) {
    const int fault = outlet_close(output);
    if (fault && fault != EPIPE)
        fprintf(stderr, "bzwho: %s: %s\n", tr("standard output"),
                fault == EAGAIN ? tr("it was not read in time, so games are left out")
                                : tr_errno(fault));
    return !fault || (fault == EAGAIN && options->watch);
}

static bool list_games(const BzwhoOptions *options, Transport *transport, Directory *directory) {
    const bool live = options->watch && !transport_health(transport).from_file;
    Outlet *output = outlet_of_standard(STDOUT_FILENO, (OutletConfig){.patient = !live});
    Error fault = {""};
    bool more = true;
    for (int64_t wait_ms = (int64_t)(options->wait_s * 1000); more && !outlet_fault(output);
         wait_ms = REFRESH_MS) {
        more = listen_for(transport, directory, wait_ms, &fault) && options->watch;
        if (!fault.text[0] || directory->game_count > 0 || options->json) // else the fault says all
            print_games(output, options, transport, directory);
    }
    const bool written = close_output(output, options);
    if (fault.text[0])
        fprintf(stderr, "bzwho: %s\n", fault.text);
    // A file that was cut short is no failure, as long as some of it could be read.
    return written && (!fault.text[0] || directory->game_count > 0);
}

static bool run(Config *config, Error *error) {
    const Options *options = &config->options;
    Directory directory = {.keeps_leavers = options->net.input};
    Transport *transport = NULL;
    if (session_derive_key(&directory.key, options->game.kind, options->game.key, error))
        transport = transport_choose(&options->net, config->preferences.ttl, false, NULL, error);
    const bool done = transport && get_in(options, transport, &directory, error) &&
                      list_games(&options->bzwho, transport, &directory);
    transport_close(transport);
    directory_free(&directory);
    return done;
}

int main(int argc, char **argv) {
    return headless_main(PROGRAM_BZWHO, argc, argv, run);
}
