#include "peer/inner/board.h"

#include "rules/mode.h"

enum { FRESH_COPIES = 4, FRESH_PER_PACKET = 2 };

// Compares one field after another: the first that differs decides.
#define DECIDE_BY(a, b)                                                                            \
    if ((a) != (b))                                                                                \
    return (a) > (b)

static bool flag_beats(const FlagRecord *a, const FlagRecord *b) {
    if (a->grab != b->grab)
        return counter_beats(a->grab, b->grab);
    DECIDE_BY(a->grabber, b->grabber);
    return a->step > b->step;
}

static bool verdict_beats(const VerdictRecord *a, const VerdictRecord *b) {
    if (a->round != b->round)
        return counter_beats(a->round, b->round);
    DECIDE_BY(a->score, b->score);
    return a->id > b->id;
}

static void update_digest(Board *board) {
    uint8_t bytes[64 + BOARD_MAX_TALLIES * 12];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    writer_uint(&w, board->head.round, 2);
    writer_uint(&w, (unsigned)(board->head.over | board->head.flags_out << 1), 1);
    writer_uint(&w, board->head.captures, 2);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        writer_uint(&w, board->flags[team].grab, 2);
        writer_uint(&w, board->flags[team].grabber, 8);
        writer_uint(&w, board->flags[team].step, 2);
    }
    writer_uint(&w, board->verdict.round, 2);
    writer_uint(&w, board->verdict.id, 8);
    for (int i = 0; i < board->tally_count; i++) {
        const TallyRecord *counts = &board->tallies[i].counts;
        writer_uint(&w, counts->owner, 4);
        for (int team = 0; team < FLAG_TEAMS; team++) {
            writer_uint(&w, counts->captures[team], 2);
            writer_uint(&w, counts->rescues[team], 2);
        }
    }
    const uint32_t hash = bytes_hash((Bytes){bytes, w.size});
    board->digest = (uint16_t)(hash ^ hash >> 16);
}

static void send_flags_home(Board *board, uint16_t captures) {
    board->head.captures = captures;
    board->flags[TEAM_RED] = (FlagRecord){.team = TEAM_RED};
    board->flags[TEAM_BLUE] = (FlagRecord){.team = TEAM_BLUE};
}

void board_init(Board *board) {
    memset(board, 0, sizeof *board);
    board_begin_round(board, 1);
}

void board_clear(Board *board) {
    board->tally_count = 0;
    board->verdict = (VerdictRecord){0};
    send_flags_home(board, 0);
    update_digest(board);
}

void board_begin_round(Board *board, uint16_t round) {
    const VerdictRecord verdict = board->verdict;
    board_clear(board);
    board->verdict = counter_next(verdict.round) == round ? verdict : board->verdict;
    board_set_round(board, round, false, 0);
}

void board_set_round(Board *board, uint16_t round, bool over, uint32_t clock_ms) {
    if (!over && board->verdict.round == round) // it goes on after all
        board->verdict = (VerdictRecord){0};
    board->head.round = round;
    board->head.over = over;
    board->head.prelude = PRELUDE_NONE;
    board->head.clock_ms = clock_ms;
    update_digest(board);
}

void board_bring_out_flags(Board *board) {
    board->head.flags_out = true;
    update_digest(board);
}

void board_merge_captures(Board *board, uint16_t captures) {
    if (!counter_beats(captures, board->head.captures))
        return;
    send_flags_home(board, captures);
    update_digest(board);
}

void board_merge_flag(Board *board, FlagRecord flag) {
    if (!flag_beats(&flag, &board->flags[flag.team]))
        return;
    board->flags[flag.team] = flag;
    update_digest(board);
}

// Where an owner's tally is, or would go.
static int tally_place(const Board *board, PlayerTag owner) {
    int place = 0;
    while (place < board->tally_count && board->tallies[place].counts.owner < owner)
        place++;
    return place;
}

static bool has_tally(const Board *board, int place, PlayerTag owner) {
    return place < board->tally_count && board->tallies[place].counts.owner == owner;
}

static bool raise_to(uint16_t *count, uint16_t other) {
    const bool raised = other > *count;
    *count = raised ? other : *count;
    return raised;
}

void board_merge_tally(Board *board, TallyRecord counts) {
    const int place = tally_place(board, counts.owner);
    if (place == BOARD_MAX_TALLIES)
        return;
    Tally *tally = &board->tallies[place];
    bool changed = !has_tally(board, place, counts.owner);
    if (changed) { // a full board lets its last go, as every other peer will
        board->tally_count = min_int(board->tally_count + 1, BOARD_MAX_TALLIES);
        memmove(tally + 1, tally, (size_t)(board->tally_count - place - 1) * sizeof *tally);
        *tally = (Tally){.counts.owner = counts.owner};
    }
    for (int team = 0; team < FLAG_TEAMS; team++) {
        changed |= raise_to(&tally->counts.captures[team], counts.captures[team]);
        changed |= raise_to(&tally->counts.rescues[team], counts.rescues[team]);
    }
    if (changed) {
        tally->fresh = FRESH_COPIES;
        update_digest(board);
    }
}

void board_merge_verdict(Board *board, const VerdictRecord *verdict) {
    if (!verdict_beats(verdict, &board->verdict))
        return;
    board->verdict = *verdict;
    update_digest(board);
}

void board_correct_verdict(Board *board, const VerdictRecord *verdict) {
    if (verdict->round == board->verdict.round && verdict->id == board->verdict.id)
        board->verdict = *verdict;
}

TallyRecord board_tally_of(const Board *board, PlayerTag owner) {
    const int place = tally_place(board, owner);
    return has_tally(board, place, owner) ? board->tallies[place].counts
                                          : (TallyRecord){.owner = owner};
}

TallyRecord board_tally_for(const Board *board, PlayerTag carrier) {
    if (board->tally_count < BOARD_OWN_TALLIES ||
        has_tally(board, tally_place(board, carrier), carrier))
        return board_tally_of(board, carrier);
    return board->tallies[carrier % BOARD_OWN_TALLIES].counts;
}

void board_copy(Board *to, const Board *from, PlayerTag carrier) {
    to->head = from->head;
    to->verdict = from->verdict;
    memcpy(to->flags, from->flags, sizeof to->flags);
    if (to->digest == from->digest)
        return;
    const PlayerTag owner = board_tally_for(to, carrier).owner;
    const int place = tally_place(to, owner);
    const int fresh = has_tally(to, place, owner) ? to->tallies[place].fresh : 0;
    to->digest = from->digest;
    to->tally_count = from->tally_count;
    for (int i = 0; i < from->tally_count; i++) {
        const TallyRecord counts = from->tallies[i].counts;
        to->tallies[i] = (Tally){counts, counts.owner == owner ? fresh : 0};
    }
}

bool board_refresh_tally(Board *board, PlayerTag owner) {
    const int place = tally_place(board, owner);
    if (!has_tally(board, place, owner))
        return false;
    board->tallies[place].fresh = max_int(board->tallies[place].fresh, 1);
    return true;
}

void board_count_capture(Board *board, PlayerTag carrier, Team team) {
    TallyRecord tally = board_tally_for(board, carrier);
    tally.captures[team] = (uint16_t)min_int(tally.captures[team] + 1, TALLY_MOST);
    board_merge_tally(board, tally);
}

void board_count_rescue(Board *board, PlayerTag victim, Team team) {
    TallyRecord tally = board_tally_for(board, victim);
    tally.rescues[team] = (uint16_t)min_int(tally.rescues[team] + 1, TALLY_MOST);
    board_merge_tally(board, tally);
}

int32_t board_team_score(const Board *board, Team team, const Rules *rules) {
    TeamRecord record = {0};
    for (int i = 0; i < board->tally_count; i++) {
        const TallyRecord *counts = &board->tallies[i].counts;
        record.captures += counts->captures[team];
        record.losses += counts->captures[team_opponent(team)];
        record.rescues += counts->rescues[team];
    }
    return score_add(0, mode_of(rules)->team_points(rules, record));
}

bool board_write_head(const Board *board, Writer *out, const Rules *rules) {
    Record record = {.type = RECORD_BOARD, .board = board->head};
    record.board.team_scores[TEAM_RED] = board_team_score(board, TEAM_RED, rules);
    record.board.team_scores[TEAM_BLUE] = board_team_score(board, TEAM_BLUE, rules);
    return record_write(out, &record);
}

static bool write_tally(Writer *out, const Tally *tally) {
    return record_write(out, &(Record){.type = RECORD_TALLY, .tally = tally->counts});
}

void board_write_changes(Board *board, Writer *out) {
    for (int team = 0; team < FLAG_TEAMS; team++)
        if (board->flags[team].grab > 0)
            record_write(out, &(Record){.type = RECORD_FLAG, .flag = board->flags[team]});
    if (board->verdict.round > 0)
        record_write(out, &(Record){.type = RECORD_VERDICT, .verdict = board->verdict});
    for (int i = 0, written = 0; i < board->tally_count && written < FRESH_PER_PACKET; i++) {
        Tally *tally = &board->tallies[i];
        if (tally->fresh > 0 && write_tally(out, tally)) {
            tally->fresh--;
            written++;
        }
    }
}

void board_write_tallies(Board *board, Writer *out, int most) {
    for (int i = 0; i < min_int(board->tally_count, most); i++) {
        const int place = board->next_tally % board->tally_count;
        if (!write_tally(out, &board->tallies[place]))
            return;
        board->next_tally = place + 1;
    }
}
