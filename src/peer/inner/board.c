#include "peer/inner/board.h"

#include "rules/mode.h"

enum { FRESH_COPIES = 4, FRESH_PER_PACKET = 2 };

// Compares one field after another: the first that differs decides.
#define DECIDE_BY(a, b)                                                                            \
    if ((a) != (b))                                                                                \
    return (a) > (b)

static bool flag_beats(const FlagRecord *a, const FlagRecord *b) {
    DECIDE_BY(a->grab, b->grab);
    DECIDE_BY(a->grabber, b->grabber);
    return a->step > b->step;
}

static bool verdict_beats(const VerdictRecord *a, const VerdictRecord *b) {
    DECIDE_BY(a->round, b->round);
    DECIDE_BY(a->score, b->score);
    return a->id > b->id;
}

static bool clock_beats(const BoardRecord *a, const BoardRecord *b) {
    DECIDE_BY(a->over, b->over);
    return a->clock_ms > b->clock_ms;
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
    board_merge_head(board, (BoardRecord){.round = 1});
}

void board_merge_head(Board *board, BoardRecord head) {
    BoardRecord *mine = &board->head;
    const BoardRecord before = *mine;
    mine->flags_out |= head.flags_out;
    if (head.round > mine->round) {
        *mine = (BoardRecord){.round = head.round, .flags_out = mine->flags_out};
        board->tally_count = 0;
        send_flags_home(board, 0);
    }
    if (head.round == mine->round && head.captures > mine->captures)
        send_flags_home(board, head.captures);
    if (head.round == mine->round && clock_beats(&head, mine)) {
        mine->over = head.over;
        mine->clock_ms = head.clock_ms;
    }
    if (mine->round != before.round || mine->over != before.over ||
        mine->flags_out != before.flags_out || mine->captures != before.captures)
        update_digest(board);
}

void board_merge_flag(Board *board, const BoardRecord *head, FlagRecord flag) {
    if (head->round != board->head.round || head->captures != board->head.captures ||
        !flag_beats(&flag, &board->flags[flag.team]))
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

void board_merge_tally(Board *board, const BoardRecord *head, TallyRecord counts) {
    const int place = tally_place(board, counts.owner);
    if (head->round != board->head.round || place == BOARD_MAX_TALLIES)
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

TallyRecord board_tally_for(const Board *board, PlayerTag carrier) {
    const int place = tally_place(board, carrier);
    if (has_tally(board, place, carrier))
        return board->tallies[place].counts;
    if (board->tally_count < BOARD_OWN_TALLIES)
        return (TallyRecord){.owner = carrier};
    return board->tallies[carrier % BOARD_OWN_TALLIES].counts;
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
