// network_bench [traffic | times | thousand]: measures in the simulation, for docs/figures.md.
// Every peer takes in the game for itself. It fails if a promise is broken.
#include "support/sim.h"

#include <stdio.h>
#include <stdlib.h>

enum { PATIENCE_MS = 6000 };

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

static float percentile(Samples *samples, int percent) {
    if (samples->count == 0)
        return NAN;
    qsort(samples->values, (size_t)samples->count, sizeof(float), ascending);
    return samples->values[((int64_t)samples->count * percent + 99) / 100 - 1];
}

// Frees the samples.
static void print_times(const char *what, int peers, Samples *samples) {
    printf("| %s | %d | %.2f s | %.2f s | %d |\n", what, peers, (double)percentile(samples, 50),
           (double)percentile(samples, 99), samples->count);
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

// Lets it settle, and frees it. False if a promise was broken.
static bool end_fight(Sim *sim) {
    const int agree_ms = sim_settle(sim, PATIENCE_MS);
    for (int i = 0; i < sim->count; i++)
        if (sim_playing(sim, i))
            ledger_audit(&sim->ledger, i, sim_world(sim, i));
    const bool kept = agree_ms >= 0 && !sim->ledger.breach.text[0];
    if (!kept)
        printf("FAILED: %s\n", agree_ms < 0 ? "no agreement" : sim->ledger.breach.text);
    sim_destroy(sim);
    return kept;
}

// As the first few peers draw the others.
static void sample_errors(const Sim *sim, Samples *errors) {
    enum { VIEWERS = 8 };
    for (int i = 0; i < sim->count * VIEWERS; i++) {
        const Player *real = sim_self(sim, i / VIEWERS);
        const Player *seen = sim_sees(sim, i % VIEWERS, i / VIEWERS);
        if (seen && seen != real && seen->alive && real->alive && seen->life == real->life)
            sample(errors, vec_distance(seen->tank.pose.at, real->tank.pose.at));
    }
}

static bool measure_traffic(const char *what, int peers, Weather weather, int seconds) {
    Sim *sim = start_fight(1, weather, peers, strcmp(what, "private") == 0);
    Samples errors = {0};
    int64_t sent = 0, received = 0, packets = 0;
    sim_run(sim, 5000);
    for (Node *node = sim->nodes; node < sim->nodes + peers; node++)
        node->sent_bytes = node->received_bytes = node->sent_packets = 0;
    for (int step = 0; step < seconds * 10; step++) {
        sim_run(sim, 100);
        if (step % 10 == 0 && peers > 32)
            sim_say(sim, step / 10);
        sample_errors(sim, &errors);
    }
    for (const Node *node = sim->nodes; node < sim->nodes + peers; node++) {
        sent += node->sent_bytes;
        received += node->received_bytes;
        packets += node->sent_packets;
    }
    const float median_m = percentile(&errors, 50), most_m = percentile(&errors, 95);
    printf("| %d, %s | %.1f | %lld | %lld | %d | %.2f m, %.2f m | %d |\n", peers, what,
           (double)packets / peers / seconds, (long long)(sent / peers / seconds),
           (long long)(received / peers / seconds), sim->ledger.most_window_bytes / 10,
           (double)median_m, (double)most_m, sim->ledger.deaths);
    fflush(stdout);
    free(errors.values);
    return end_fight(sim);
}

static float seconds_to_join(Sim *sim) {
    const int newcomer = sim_join(sim, TEAM_GREEN, 0);
    sim->nodes[newcomer].given.actions = 0;
    int waited_ms = 0;
    for (; waited_ms < PATIENCE_MS && !sim_node_agrees(sim, newcomer); waited_ms += TICK_MS)
        sim_run(sim, TICK_MS);
    sim_quit(sim, newcomer);
    return (float)waited_ms / 1000;
}

static bool measure_times(int peers, int games, int samples_each, int play_ms) {
    Samples agreeing = {0}, joining = {0};
    bool kept = true;
    for (int game = 0; game < games; game++) {
        Sim *sim = start_fight((uint64_t)game, bad_weather, peers, false);
        sim_run(sim, 8000);
        for (int i = 0; i < samples_each; i++) {
            for (Node *node = sim->nodes; node < sim->nodes + peers; node++)
                node->holds = false;
            sim_run(sim, play_ms);
            const int agree_ms = sim_settle(sim, PATIENCE_MS);
            sample(&agreeing, agree_ms < 0 ? INFINITY : (float)agree_ms / 1000);
            sample(&joining, seconds_to_join(sim));
        }
        kept = end_fight(sim) && kept;
    }
    print_times("to agree", peers, &agreeing);
    print_times("to join", peers, &joining);
    return kept;
}

int main(int argc, char **argv) {
    static const Weather clean = {0}, lossy = {.loss = 0.01f};
    static const struct {
        const char *part, *what;
        const Weather *weather;
        int peers, seconds;
    } runs[] = {
        {"traffic", "clean", &clean, 8, 180},     {"traffic", "private", &clean, 8, 180},
        {"traffic", "bad", &bad_weather, 8, 180}, {"traffic", "clean", &clean, 32, 180},
        {"traffic", "1% loss", &lossy, 32, 180},  {"traffic", "clean", &clean, 100, 60},
        {"traffic", "clean", &clean, 256, 60},    {"thousand", "clean", &clean, 1000, 20},
    };
    const char *part = argc > 1 ? argv[1] : "";
    bool kept = true;
    puts("| peers | packets a second | bytes | received | most, over 10 s | drawn error, median "
         "and 95th percentile | deaths |");
    for (int i = 0; i < COUNT(runs); i++)
        if (strstr(runs[i].part, part))
            kept &= measure_traffic(runs[i].what, runs[i].peers, *runs[i].weather, runs[i].seconds);
    puts("\n| on the bad network | peers | median | 99th percentile | samples |");
    if (strstr("times", part)) {
        kept &= measure_times(8, 100, 10, 20000);
        kept &= measure_times(256, 2, 20, 2000);
    }
    if (strstr("thousand", part))
        kept &= measure_times(1000, 1, 3, 4000);
    return !kept;
}
