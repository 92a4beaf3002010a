// network_bench: traffic, time to agree and to join, and the error of drawn tanks, measured in the
// simulation. It prints two tables for docs/figures.md.
#include "support/sim.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int count;
    float *values;
} Samples;

static void sample(Samples *samples, float value) {
    if (samples->count % 1024 == 0)
        samples->values = reallocate(samples->values, (size_t)samples->count + 1024, sizeof value);
    samples->values[samples->count++] = value;
}

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Prints a row, and frees the samples.
static void print_row(const char *what, int peers, Samples *samples, int percent,
                      const char *unit) {
    if (samples->count == 0)
        return;
    qsort(samples->values, (size_t)samples->count, sizeof(float), ascending);
    printf("| %s | %d | %.2f %s | %.2f %s (%dth) | %d |\n", what, peers,
           (double)samples->values[samples->count / 2], unit,
           (double)samples->values[(samples->count * percent + 99) / 100 - 1], unit, percent,
           samples->count);
    fflush(stdout);
    free(samples->values);
}

static Sim *start_fight(uint64_t seed, Weather weather, int peers, bool sealed) {
    Sim *sim = sim_create(seed, weather, peers > 32 ? "vast" : "classic", "classic");
    if (sealed) {
        game_key_derive(&sim->key, GAME_PRIVATE, "key");
        sim->game.spec.kind = GAME_PRIVATE;
        sim->game.spec.key[0] = '\0';
    }
    for (int i = 0; i < peers; i++) {
        sim_join(sim, (Team)(i % 2), 3 + i % 8);
        sim_run(sim, i % (peers / 8) ? 0 : 100);
    }
    return sim;
}

static void measure_traffic(int peers, bool sealed) {
    enum { SECONDS = 60 };
    Sim *sim = start_fight(1, (Weather){0}, peers, sealed);
    sim_run(sim, 5000);
    for (Node *node = sim->nodes; node < sim->nodes + peers; node++)
        node->sent_bytes = node->received_bytes = 0;
    sim_run(sim, SECONDS * 1000);
    int64_t sent = 0, received = 0;
    for (const Node *node = sim->nodes; node < sim->nodes + peers; node++) {
        sent += node->sent_bytes;
        received += node->received_bytes;
    }
    printf("| %d%s | %lld | %lld | %d |\n", peers, sealed ? ", private" : "",
           (long long)(sent / peers / SECONDS), (long long)(received / peers / SECONDS),
           sim->ledger.most_window_bytes / 10);
    fflush(stdout);
    sim_destroy(sim);
}

static float seconds_to_join(Sim *sim) {
    enum { PATIENCE_MS = 10000 };
    const int newcomer = sim_join(sim, TEAM_GREEN, 0);
    sim->nodes[newcomer].given.actions = 0;
    int waited_ms = 0;
    for (; waited_ms < PATIENCE_MS && !sim_node_agrees(sim, newcomer); waited_ms += TICK_MS)
        sim_run(sim, TICK_MS);
    sim_quit(sim, newcomer);
    return (float)waited_ms / 1000;
}

static void measure_times(int peers, int games, int samples_each, int play_ms) {
    Samples agreeing = {0}, joining = {0};
    for (int game = 0; game < games; game++) {
        Sim *sim = start_fight((uint64_t)game, bad_weather, peers, false);
        sim_run(sim, 8000);
        for (int i = 0; i < samples_each; i++) {
            for (Node *node = sim->nodes; node < sim->nodes + peers; node++)
                node->holds = false;
            sim_run(sim, play_ms);
            const int agree_ms = sim_settle(sim, 5200);
            sample(&agreeing, agree_ms < 0 ? INFINITY : (float)agree_ms / 1000);
            sample(&joining, seconds_to_join(sim));
        }
        sim_destroy(sim);
    }
    print_row("time to agree", peers, &agreeing, 99, "s");
    print_row("time to join", peers, &joining, 99, "s");
}

static void measure_error(const char *what, Weather weather) {
    enum { PEERS = 8 };
    Samples errors = {0};
    Sim *sim = start_fight(1, weather, PEERS, false);
    for (sim_run(sim, 3000); sim->now_ms < 180000; sim_run(sim, 100)) {
        for (int i = 0; i < PEERS * PEERS; i++) {
            const Player *real = sim_self(sim, i / PEERS),
                         *seen = sim_sees(sim, i % PEERS, i / PEERS);
            if (seen && seen != real && seen->alive && real->alive && seen->life == real->life)
                sample(&errors, vec_distance(seen->tank.pose.at, real->tank.pose.at));
        }
    }
    print_row(what, PEERS, &errors, 95, "m");
    sim_destroy(sim);
}

int main(void) {
    puts("| peers | bytes sent a second | received | most, over 10 s |\n| --- | --- | --- | --- |");
    measure_traffic(8, false);
    measure_traffic(8, true);
    measure_traffic(32, false);
    measure_traffic(256, false);
    puts("\n| figure | peers | median | percentile | samples |\n| --- | --- | --- | --- | --- |");
    measure_error("drawn position, clean LAN", (Weather){0});
    measure_error("drawn position, bad network", bad_weather);
    measure_times(8, 100, 10, 20000);
    measure_times(256, 2, 50, 2000);
    return 0;
}
