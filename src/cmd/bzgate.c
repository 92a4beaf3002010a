// bzgate: a gate with no player and no window.
#include "app/headless.h"
#include "base/language.h"
#include "net/gatehouse.h"
#include "os/clock.h"
#include "os/console.h"
#include "os/signals.h"
#include "session/session.h"
#include "store/link_code.h"

#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

enum { LOOK_MS = 50 };

static bool print_link(const LinkText *link, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s\n", link->text);
    const bool printed = console_print(&text, error);
    buffer_free(&text);
    return printed;
}

static void print_code(const LinkText *link) {
    const QrCode code = link_code(link);
    Buffer text = {0};
    link_code_print(&code, &text);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

static bool tell_news(const GateReport *told, const GateReport *now, Error *error) {
    const bool moved = strcmp(told->link.text, now->link.text) != 0;
    // Once a script has its link, it need not go on reading.
    if (moved && !print_link(&now->link, error) && !*told->link.text)
        return false;
    if (moved && isatty(STDERR_FILENO))
        print_code(&now->link);
    for (int i = 0; i < GATE_WARNINGS; i++)
        if (gate_report_warns_anew(now, told, i))
            fprintf(stderr, "bzgate: %s\n", now->warnings[i].text);
    if (told->guests != now->guests)
        fprintf(stderr, tr_count("bzgate: %d guest\n", "bzgate: %d guests\n", now->guests),
                now->guests);
    console_flush();
    return true;
}

static bool run(Config *config, Error *error) {
    GameOptions *game = &config->options.game;
    GatehouseConfig wanted = {config->options.invite, .net = config->options.net,
                              .ttl = config->preferences.ttl};
    if (!session_derive_key(&wanted.key, game->kind, game->key, error))
        return false;
    wanted.game = gate_game(game->kind, game->key, &wanted.key);
    sodium_memzero(game->key, sizeof game->key);
    Gatehouse *house = gatehouse_open(&wanted, error);
    bool sound = house != NULL;
    for (GateReport told = {0}; sound && !signals_want_exit();) {
        clock_sleep_us(LOOK_MS * 1000);
        const GateReport now = gatehouse_report(house);
        sound = tell_news(&told, &now, error);
        told = now;
    }
    gatehouse_close(house);
    return sound;
}

int main(int argc, char **argv) {
    return headless_main(PROGRAM_BZGATE, argc, argv, run);
}
