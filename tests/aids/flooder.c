// flooder OPTION...: a bzrobot that also sends 300 kB a second of sound packets which say nothing,
// until it is told to end, for two minutes at most. It prints the advice that it is given. Robots
// that sent as much would need more of the processor than a busy machine has.
#include "app/game_loop.h"
#include "app/headless.h"
#include "os/signals.h"
#include "session/advice.h"

enum { MOST_MS = 120000, PACKET_GAP_MS = 4, FLOODER_ID = 0xf10d, UNKNOWN_RECORD = 250 };

static void send_filler(GameLoop *loop, uint32_t sequence) {
    static const uint8_t record[2 + 230] = {UNKNOWN_RECORD, 230};
    const GameKey *key = &loop->session->key;
    const uint32_t variant = game_variant(key, &loop->session->game.spec);
    Packet packet;
    Writer records =
        packet_begin(&packet, &(Header){key->sealed, key->id, variant, FLOODER_ID, sequence, 0});
    for (int i = 0; i < 5; i++)
        writer_bytes(&records, record, sizeof record);
    packet_end(&packet, &records, key);
    transport_send(loop->transport, &packet, loop->now_ms);
}

static bool run(Config *config, Error *error) {
    GameLoop *loop = game_loop_start(config, (LoopConfig){0}, error);
    if (!loop)
        return false;
    char advice[EVENT_TEXT_BYTES], told[EVENT_TEXT_BYTES] = "";
    const int64_t start_ms = loop->now_ms;
    for (uint32_t sent = 0; !signals_want_exit() && loop->now_ms - start_ms < MOST_MS;) {
        game_loop_wait(loop);
        while (sent < (loop->now_ms - start_ms) / PACKET_GAP_MS)
            send_filler(loop, ++sent);
        game_loop_step(loop, (TankCommand){0});
        advice_write(loop->session, advice);
        if (strcmp(advice, told) != 0)
            fprintf(stderr, "%s\n", advice);
        memcpy(told, advice, sizeof told);
    }
    game_loop_stop(loop);
    return true;
}

int main(int argc, char **argv) {
    return headless_main(PROGRAM_BZROBOT, argc, argv, run);
}
