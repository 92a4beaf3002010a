#include "app/tournament.h"

#include "base/language.h"
#include "os/signals.h"
#include "rules/mode.h"
#include "rules/result.h"
#include "session/report.h"

enum { USUAL_MATCH_S = 180, VERDICT_S = 15 };

typedef struct {
    int wins, kills, deaths;
    int64_t points;
} Results;

static const Player *robot_at(Party *party, int seat) {
    return world_self(peer_world(party_seat(party, seat)->peer));
}

static void step(GameLoop *loop) {
    game_loop_wait(loop);
    game_loop_step(loop, (TankCommand){0});
    for (Event unread; game_loop_next_event(loop, &unread);)
        continue;
}

// A match ends at its time, or when the rules end its first round. False if it was interrupted.
static bool play_match(GameLoop *loop, int64_t length_ms) {
    const Session *session = loop->session;
    while (!session_in_game(session))
        step(loop);
    while (loop->now_ms < session->visit->began_ms + length_ms &&
           !session_world(session)->round.decided) {
        if (signals_want_exit())
            return false;
        step(loop);
    }
    return true;
}

// Between teams, all on the winning one have won. False if the match was not between teams.
static bool add_team_wins(Party *party, Results results[], bool *drawn) {
    const World *world = party_world(party);
    if (!world->round.decided || !world->round.between_teams)
        return false;
    *drawn = world->round.drawn;
    for (int i = 0; i < party_size(party); i++)
        results[i].wins += result_won(world, world_player(world, robot_at(party, i)->id));
    return true;
}

// Returns whether the match had a winner.
static bool add_match(Party *party, Results results[]) {
    int best = 0, equals = 0;
    for (int i = 0; i < party_size(party); i++) {
        const Player *robot = robot_at(party, i);
        results[i].kills += robot->kills;
        results[i].deaths += robot->deaths;
        results[i].points += robot->score;
        const int32_t best_score = robot_at(party, best)->score;
        equals = robot->score > best_score ? 1 : equals + (robot->score == best_score);
        best = robot->score > best_score ? i : best;
    }
    bool drawn = equals > 1;
    if (!add_team_wins(party, results, &drawn))
        results[best].wins += !drawn;
    return !drawn;
}

static void write_table(Buffer *out, const Visit *visit, const Results results[]) {
    Party *party = visit->party;
    report_column(out, tr("name"), 12);
    report_right_column(out, tr("level"), 7);
    report_right_column(out, tr("wins"), 7);
    report_right_column(out, tr("kills"), 7);
    report_right_column(out, tr("deaths"), 8);
    report_right_column(out, tr("points"), 9);
    buffer_printf(out, "\n");
    for (int i = 0; i < party_size(party); i++) {
        report_column(out, robot_at(party, i)->name, 14);
        buffer_printf(out, "%5d%7d%7d%8d%9lld\n", levels_deal(&visit->visitor->options.levels, i),
                      results[i].wins, results[i].kills, results[i].deaths,
                      (long long)results[i].points);
    }
}

// A mode's match is a whole round, and a classic one is of the usual length.
static float match_length_s(const BzrobotOptions *options, const Rules *rules) {
    if (options->time_s > 0)
        return options->time_s;
    const bool whole = mode_of(rules) != &mode_classic && rules->time_limit_s > 0;
    return whole ? (float)(rules->time_limit_s + VERDICT_S) : USUAL_MATCH_S;
}

void tournament_play(GameLoop *loop, const BzrobotOptions *options, Buffer *out) {
    Session *session = loop->session;
    const uint32_t seed = session->visit->seed;
    const int64_t length_ms =
        (int64_t)(match_length_s(options, session_world(session)->rules) * 1000);
    Results results[PARTY_MAX_SEATS] = {{0}};
    int64_t team_points[FLAG_TEAMS] = {0};
    int matches = 0, draws = 0;
    for (; matches < options->matches; matches++) {
        if (matches > 0)
            session_restart(session, seed + (uint32_t)matches);
        if (!play_match(loop, length_ms))
            break;
        draws += !add_match(session->visit->party, results);
        for (int team = 0; team < FLAG_TEAMS; team++)
            team_points[team] += session_world(session)->team_scores[team];
    }

    write_table(out, session->visit, results);
    const World *world = session_world(session);
    if (world->flags_out || mode_of(world->rules)->needs_teams)
        buffer_printf(out, tr("teams: red %lld, blue %lld\n"), (long long)team_points[TEAM_RED],
                      (long long)team_points[TEAM_BLUE]);
    buffer_printf(out,
                  tr_count("%d match, %d drawn, from seed %u\n",
                           "%d matches, %d drawn, from seed %u\n", matches),
                  matches, draws, seed);
}
