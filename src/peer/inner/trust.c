#include "peer/inner/trust.h"

#include "peer/inner/hearing.h"
#include "peer/inner/machines.h"
#include "peer/inner/roster.h"

enum {
    LIKELY_STEP = 64,    // more captures, grabs or drops than a partition hides
    BEHIND_MS = 2000,    // outvoted for so long, it believes the heavier camp
    STALEMATE_MS = 8000, // and when neither board has moved for so long, it gives up its own
};

static bool is_elder(const Peer *peer, int slot) {
    return peer->config.viewer || peer->members[slot].clock_ms > peer_clock_ms(peer);
}

static bool believes(const Peer *peer, int slot) {
    const Agreement *agreement = &peer->agreement;
    return (!agreement->has_agreed && is_elder(peer, slot)) ||
           (agreement->outvoted_ms != NEVER_MS &&
            peer_since_ms(peer, agreement->outvoted_ms) >= BEHIND_MS &&
            peer->members[slot].digest == agreement->rival);
}

static bool is_likely(uint16_t theirs, uint16_t ours) {
    return (uint16_t)(theirs - ours) <= LIKELY_STEP;
}

static bool is_likely_flag(const Board *board, const FlagRecord *flag) {
    const FlagRecord *ours = &board->flags[flag->team];
    const bool same_grab = flag->grab == ours->grab && flag->grabber == ours->grabber;
    return is_likely(flag->grab, ours->grab) &&
           (flag->step == FLAG_LAST_STEP || is_likely(flag->step, same_grab ? ours->step : 0));
}

static bool is_sound_flag(const Peer *peer, int slot, const FlagRecord *flag) {
    if (flag->place == FLAG_DROPPED && !arena_fits(peer->world.arena, flag->at, TANK_RADIUS_M / 2))
        return false;
    if (flag->step == FLAG_LAST_STEP && flag->place != FLAG_HOME)
        return false;
    return believes(peer, slot) || is_likely_flag(&peer->board, flag);
}

static int greatest_count(const TallyRecord *tally) {
    return max_int(max_int(tally->captures[TEAM_RED], tally->captures[TEAM_BLUE]),
                   max_int(tally->rescues[TEAM_RED], tally->rescues[TEAM_BLUE]));
}

static bool is_likely_tally(const Board *board, const TallyRecord *tally) {
    const TallyRecord ours = board_tally_of(board, tally->owner);
    return greatest_count(tally) - greatest_count(&ours) <= LIKELY_STEP;
}

static bool is_sound_tally(const Peer *peer, int slot, const TallyRecord *tally) {
    const int most = greatest_count(tally);
    // An owner who is here speaks for itself, until the board is so full that tallies are shared.
    const int owner = roster_find_tag(peer, tally->owner);
    const bool hearsay = owner != SLOT_NONE && owner != slot &&
                         peer->world.players[owner].presence == PRESENCE_HERE &&
                         peer->board.tally_count < BOARD_OWN_TALLIES;
    return most > 0 && most <= TALLY_MOST &&
           (believes(peer, slot) || (is_likely_tally(&peer->board, tally) && !hearsay));
}

// Whether a player on another machine holds the same board as this one.
static bool is_seconded(const Peer *peer, int slot) {
    const Member *teller = &peer->members[slot];
    for (int other = SLOT_OTHERS; other < peer->world.player_count; other++)
        if (peer->members[other].digest == teller->digest &&
            peer->members[other].machine != teller->machine && camp_counts(peer, other))
            return true;
    return false;
}

static bool is_sound_verdict(const Peer *peer, int slot, const VerdictRecord *verdict) {
    const BoardRecord *head = &peer->board.head;
    if (!peer_has_rounds(peer) || !verdict->round)
        return false;
    if (counter_next(verdict->round) == head->round)
        return true;
    const Player *winner = roster_player(peer, verdict->id);
    return verdict->round == head->round && head->over &&
           (believes(peer, slot) || (!winner && is_seconded(peer, slot)) ||
            (winner && (!player_in_game(winner) ||
                        mode_of(&peer->rules)->claim(&peer->world, winner) == verdict->score)));
}

static void merge_if_sound(Peer *peer, int slot, const BoardRecord *head, const Record *record) {
    Board *board = &peer->board;
    if (record->type == RECORD_VERDICT && is_sound_verdict(peer, slot, &record->verdict))
        board_merge_verdict(board, &record->verdict);
    if (record->type == RECORD_VERDICT && record->verdict.id == peer->world.players[slot].id)
        board_correct_verdict(board, &record->verdict);
    if (record->type == RECORD_TALLY &&
        (peer_has_flags(peer) || mode_of(&peer->rules)->needs_teams) &&
        is_sound_tally(peer, slot, &record->tally))
        board_merge_tally(board, record->tally);
    if (!peer_has_flags(peer))
        return;
    if (record->type == RECORD_BOARD && head->flags_out && !board->head.flags_out)
        board_bring_out_flags(board);
    if (record->type == RECORD_BOARD &&
        (believes(peer, slot) || is_likely(head->captures, board->head.captures)))
        board_merge_captures(board, head->captures);
    if (record->type == RECORD_FLAG && head->captures == board->head.captures &&
        is_sound_flag(peer, slot, &record->flag))
        board_merge_flag(board, record->flag);
}

static bool is_leap(const Board *board, const BoardRecord *head, const Record *record) {
    return (record->type == RECORD_BOARD && !is_likely(head->captures, board->head.captures)) ||
           (record->type == RECORD_FLAG && !is_likely_flag(board, &record->flag)) ||
           (record->type == RECORD_TALLY && !is_likely_tally(board, &record->tally));
}

void trust_take(Peer *peer, int slot, const BoardRecord *head, const Record *record) {
    const uint16_t before = peer->board.digest;
    const bool leap = is_leap(&peer->board, head, record);
    merge_if_sound(peer, slot, head, record);
    peer->agreement.has_leapt |= leap && peer->board.digest != before;
}

void trust_take_digest(Peer *peer, int slot, uint16_t digest) {
    Agreement *agreement = &peer->agreement;
    if (digest == peer->board.digest) {
        agreement->has_agreed = agreement->has_agreed || camp_counts(peer, slot);
        return;
    }
    agreement->dissent = digest;
    peer->sender.board_copies = max_int(peer->sender.board_copies, 1);
    if (agreement->differs_ms == NEVER_MS)
        agreement->differs_ms = peer->world.time_ms;
}

// Of two equal camps, the one that has believed something unlikely gives way.
static bool outweighs_us(const Peer *peer, uint16_t digest) {
    if (digest == peer->board.digest)
        return false;
    Camp ours = {0}, theirs = {0};
    for (int slot = SLOT_SELF; slot < peer->world.player_count; slot++) {
        const Member *member = &peer->members[slot];
        const bool with_us = slot == SLOT_SELF || member->digest == peer->board.digest;
        if ((with_us || member->digest == digest) && camp_counts(peer, slot))
            camp_add(with_us ? &ours : &theirs, member->machine);
    }
    const int balance = camp_compare(&theirs, &ours);
    return balance > 0 || (balance == 0 && peer->agreement.has_leapt);
}

// All but its own tally, which it knows to be true.
static void give_up(Peer *peer) {
    const TallyRecord own = board_tally_of(&peer->board, player_tag(peer->config.id));
    board_clear(&peer->board);
    if (greatest_count(&own) > 0)
        board_merge_tally(&peer->board, own);
    peer->agreement.stalemate_ms = peer->world.time_ms;
}

void trust_review(Peer *peer) {
    Agreement *agreement = &peer->agreement;
    const int64_t now_ms = peer->world.time_ms;
    const bool as_before =
        agreement->outvoted_ms != NEVER_MS && outweighs_us(peer, agreement->rival);
    if (!as_before && !outweighs_us(peer, agreement->dissent)) {
        agreement->outvoted_ms = NEVER_MS;
        agreement->dissent = peer->board.digest;
        return;
    }
    if (agreement->outvoted_ms == NEVER_MS)
        agreement->outvoted_ms = now_ms;
    // Those who do not hear this peer, as nobody hears a viewer, have refused it nothing.
    if (!as_before || agreement->rivalled != peer->board.digest || !hearing_in_touch(peer))
        agreement->stalemate_ms = now_ms;
    agreement->rival = as_before ? agreement->rival : agreement->dissent;
    agreement->rivalled = peer->board.digest;
    if (now_ms - agreement->stalemate_ms >= STALEMATE_MS)
        give_up(peer);
}
