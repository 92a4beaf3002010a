// robot_figures ARENA RULES ROUNDS LEVEL OTHER [teams|brawler]: plays so many rounds among 8
// robots, of two levels in turn, from seed 1. It prints a figure a line, and then a table of the
// pick-ups. support/bout.h says what the last word does.
#include "store/game_file.h"
#include "support/bout.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROUNDS = 1000, ENDLESS_ROUND_S = 180, OVERTIME_S = 15 };

static double minutes(double ticks) {
    return ticks * TICK_MS / 60000;
}

static int by_length(const void *a, const void *b) {
    return ((const Bout *)a)->ticks - ((const Bout *)b)->ticks;
}

static void add_bout(Bout *sum, const Bout *bout) {
    sum->ticks += bout->ticks;
    sum->friendly_kills += bout->friendly_kills;
    for (int i = 0; i < COUNT(sum->events); i++)
        sum->events[i] += bout->events[i];
    for (int i = 0; i < WEAPONS; i++)
        sum->kills[i] += bout->kills[i];
    for (int i = 0; i < PICKUP_KINDS; i++) {
        sum->holdings[i].ticks += bout->holdings[i].ticks;
        sum->holdings[i].kills += bout->holdings[i].kills;
        sum->holdings[i].deaths += bout->holdings[i].deaths;
    }
    if (bout->longest_halt_s > sum->longest_halt_s) {
        sum->longest_halt_s = bout->longest_halt_s;
        sum->halted_at = bout->halted_at;
    }
}

// `bouts` are in the order of their lengths.
static void print_rounds(const Bout bouts[], int count, const Bout *sum) {
    static const struct {
        const char *name;
        EventKind kind;
    } counted[] = {{"grabs", EVENT_FLAG_GRAB},    {"captures", EVENT_CAPTURE},
                   {"pick-ups", EVENT_PICKUP},    {"jumps", EVENT_JUMP},
                   {"teleports", EVENT_TELEPORT}, {"rabbits", EVENT_RABBIT}};
    const Bout *median = &bouts[count / 2];
    int by_aim = 0, by_first = 0, by_seat = 0, with_capture = 0;
    for (const Bout *bout = bouts; bout < bouts + count; bout++) {
        by_aim += bout_won_by_aim(bout);
        by_first += bout->winner % 2 == 0;
        by_seat += bout->winner == 0;
        with_capture += bout->events[EVENT_CAPTURE] > 0;
    }
    printf("pace %.2f\n", bout_kills(sum) / minutes(sum->ticks) / BOUT_MOST_ROBOTS);
    printf("shortest-s %.0f\nmedian-s %.0f\n", 60 * minutes(bouts[0].ticks),
           60 * minutes(median->ticks));
    printf("won-by-aim %d\nwon-by-first-level %d\nwon-by-first-robot %d\nwith-a-capture %d\n",
           by_aim, by_first, by_seat, with_capture);
    for (int i = 0; i < COUNT(counted); i++)
        printf("%s %.2f\n", counted[i].name, (double)sum->events[counted[i].kind] / count);
    for (int i = 0; i < WEAPONS; i++)
        printf("by-%s %.2f\n", weapon_names[i], (double)sum->kills[i] / count);
    printf("friendly %.2f\nlongest-halt-s %.0f at %.0f %.0f\n", (double)sum->friendly_kills / count,
           (double)sum->longest_halt_s, (double)sum->halted_at.x, (double)sum->halted_at.y);
}

// Each kind's share of the kills, against its share of the time that tanks were alive; and then
// its kills and deaths a minute, and its kills a death, against those of a tank with nothing.
static void print_pickups(const Bout *sum) {
    const Holding *none = &sum->holdings[PICKUP_NONE];
    double ticks = 0;
    for (int i = 0; i < PICKUP_KINDS; i++)
        ticks += sum->holdings[i].ticks;
    printf("\nheld      time%%  kills%%   share   kills  deaths  kills/death\n");
    for (int i = 0; i < PICKUP_KINDS; i++) {
        const Holding *it = &sum->holdings[i];
        if (!it->ticks)
            continue;
        const double of_time = it->ticks / ticks, of_kills = (double)it->kills / bout_kills(sum);
        const double kills = (double)none->ticks / it->ticks * it->kills / none->kills;
        const double deaths = (double)none->ticks / it->ticks * it->deaths / none->deaths;
        printf("%-7s%8.1f%8.1f%8.2f%8.2f%8.2f%13.2f\n", pickups[i].name, 100 * of_time,
               100 * of_kills, of_kills / of_time, kills, deaths, kills / deaths);
    }
}

int main(int argc, char **argv) {
    static Game game;
    static Bout bouts[MOST_ROUNDS];
    const int count = argc == 6 || argc == 7 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (count < 1 || count > MOST_ROUNDS) {
        fprintf(stderr, "usage: robot_figures ARENA RULES ROUNDS LEVEL OTHER [teams|brawler]\n");
        return 2;
    }
    Error error;
    if (!game_load_arena(&game, argv[1], &error) || !game_load_rules(&game, argv[2], &error)) {
        fprintf(stderr, "robot_figures: %s\n", error.text);
        return 1;
    }
    const BoutLineup lineup = {BOUT_MOST_ROBOTS,
                               {(int)strtol(argv[4], NULL, 10), (int)strtol(argv[5], NULL, 10)},
                               strcmp(argv[argc - 1], "teams") == 0,
                               game.rules.time_limit_s ? game.rules.time_limit_s + OVERTIME_S
                                                       : ENDLESS_ROUND_S,
                               strcmp(argv[argc - 1], "brawler") == 0};
    Bout sum = {0};
    for (int i = 0; i < count; i++) {
        game.spec.rules.hash++; // which deals the crates, or every round would have the same
        bouts[i] = bout_play(&game, lineup, (uint64_t)i + 1);
        add_bout(&sum, &bouts[i]);
    }
    qsort(bouts, (size_t)count, sizeof *bouts, by_length);
    print_rounds(bouts, count, &sum);
    if (game.rules.crates)
        print_pickups(&sum);
    return 0;
}
