// talker NAME TEXT OPTION...: joins the game that bzrobot would with these options, and says TEXT
// once a second until it is told to end, for a minute at most. Unlike bz, it sends the name and the
// text just as they are given, whatever is in them.
#include "app/game_loop.h"
#include "app/startup.h"
#include "os/clock.h"
#include "os/signals.h"
#include "proto/record.h"

enum { PACKETS_PER_S = 4, MOST_PACKETS = 60 * PACKETS_PER_S, TALKER_ID = 0x7a1c };

static void talk(GameLoop *loop, uint32_t count, const char *name, const char *text) {
    const GameKey *key = &loop->session->key;
    const GameSpec *spec = &loop->session->game.spec;
    const uint16_t line = (uint16_t)(count / PACKETS_PER_S + 1);
    Record summary = {.type = RECORD_SUMMARY,
                      .summary = {.team = TEAM_GREEN, .latest_event = line}};
    Record chat = {.type = RECORD_CHAT, .number = line, .chat.audience = AUDIENCE_ALL};
    snprintf(summary.summary.name, sizeof summary.summary.name, "%s", name);
    snprintf(chat.chat.text, sizeof chat.chat.text, "%s", text);

    Packet packet;
    Writer records =
        packet_begin(&packet, &(Header){key->sealed, key->id, game_variant(key, spec), TALKER_ID,
                                        count + 1, count * 1000 / PACKETS_PER_S});
    record_write(&records, &summary);
    record_write(&records, &(Record){.type = RECORD_GAME, .game = *spec});
    record_write(&records, &chat);
    packet_end(&packet, &records, key);
    transport_send(loop->transport, &packet, clock_now_ms());
}

int main(int argc, char **argv) {
    Config config;
    if (argc < 3 || startup(&config, PROGRAM_BZROBOT, argc - 2, argv + 2) != STARTUP_GO_ON)
        return 2;
    signals_catch();
    Error error;
    GameLoop *loop = game_loop_start(&config, (LoopConfig){0}, &error);
    if (!loop) {
        fprintf(stderr, "talker: %s\n", error.text);
        return 1;
    }
    for (uint32_t count = 0; count < MOST_PACKETS && !signals_want_exit(); count++) {
        talk(loop, count, argv[1], argv[2]);
        clock_sleep_us(1000000 / PACKETS_PER_S);
    }
    transport_close(loop->transport); // the loop's own robot never shows itself
    loop->transport = NULL;
    game_loop_stop(loop);
    config_free(&config);
    return 0;
}
