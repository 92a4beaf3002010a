#include "session/replay.h"

enum {
    SETTLING_MS = 2000, // for a tank to be drawn where it would have been
    LONGEST_FLIGHT_S = 120,
    TAIL_MS = 200,
    LEAD_MS = 3000,    // of a mark, so that one sees it coming
    HASTE_MS = 1500,   // so soon after a jump, going back leads past that mark
    NEARBY_MS = 10000, // where a mark is looked for first
};
enum { SEARCHED_PACKETS = 3000, SCOUTED_STEPS = 6000 }; // in one advance
enum { SKIM_STEPS = 32000 };

void replay_start(Replay *replay, const Recording *recording, PeerConfig viewer,
                  PlayerId recorder) {
    viewer.viewer = true;
    const uint32_t variant = game_variant(&viewer.key, &viewer.game->spec);
    *replay = (Replay){
        .status = {.speed = 1, .length_ms = recording->length_ms + TAIL_MS, .recorder = recorder},
        .head = {.recording = recording, .peer = peer_create(&viewer, 0)},
        .skim_steps = SKIM_STEPS,
        .emblems = viewer.emblems,
        .marks = {recording, viewer.key, .variant = variant}};
    replay_index_make(&replay->index, recording, &viewer.key, variant);
    replay_scout_start(&replay->scout, recording, viewer, replay->status.length_ms);
}

void replay_stop(Replay *replay) {
    peer_destroy(replay->head.peer);
    replay->head.peer = NULL;
    replay_scout_stop(&replay->scout);
    replay_index_free(&replay->index);
    marks_free(&replay->marks);
}

static int64_t within_replay(const Replay *replay, int64_t at_ms) {
    return at_ms < 0 ? 0 : at_ms > replay->status.length_ms ? replay->status.length_ms : at_ms;
}

void replay_advance(Replay *replay, int elapsed_ms, TankCommand drive) {
    ReplayStatus *status = &replay->status;
    marks_search(&replay->marks, SEARCHED_PACKETS);
    memcpy(status->cells, replay->marks.cells, sizeof status->cells);
    replay_scout_on(&replay->scout, &replay->index, SCOUTED_STEPS, replay->skim_steps);
    if (replay->has_leapt && replay_scout_has_reached(&replay->scout, status->at_ms))
        replay_seek(replay, status->at_ms);
    if (status->paused)
        return;
    replay->spare_ms += (float)elapsed_ms * status->speed;
    const int whole_ms = (int)replay->spare_ms;
    replay->spare_ms -= (float)whole_ms;
    status->at_ms = within_replay(replay, status->at_ms + whole_ms);
    replay_head_play(&replay->head, status->at_ms, drive);
    status->paused = status->at_ms == status->length_ms;
}

static float longest_flight_s(const Rules *rules) {
    float longest_s = rules_range_m(rules) / rules->guided_speed_mps;
    for (unsigned kind = PICKUP_NONE; kind < PICKUP_KINDS; kind++) {
        const Missile missile = {.pickup = rules_allowed(rules, kind)};
        longest_s =
            fmaxf(longest_s, missile_range_m(&missile, rules) / missile_speed_mps(&missile, rules));
    }
    return fminf(longest_s, LONGEST_FLIGHT_S);
}

// Every missile in the air must have been seen to fly. A small game can afford more than that,
// which carries them through a pause too.
static int64_t played_from_ms(const Replay *replay, int64_t to_ms) {
    const Rules *rules = peer_world(replay->head.peer)->rules;
    const int64_t needed_ms = to_ms - SETTLING_MS - (int)(1000 * longest_flight_s(rules));
    const int64_t steps = replay_index_at_time(&replay->index, to_ms).steps;
    const int64_t afforded_ms =
        replay_index_at_steps(&replay->index, steps - replay->skim_steps / 4).at_ms;
    return needed_ms < afforded_ms ? needed_ms : afforded_ms;
}

static void go_to_checkpoint(Replay *replay, const Checkpoint *checkpoint) {
    peer_copy_in(replay->head.peer, buffer_bytes(&checkpoint->peer));
    replay->head.place = checkpoint->place;
    replay->head.at_ms = checkpoint->at_ms;
    replay->has_leapt = false;
}

// What it skims after that is enough to hear the whole board again.
static void leap_towards(Replay *replay, int64_t at_ms) {
    const int64_t steps = replay_index_at_time(&replay->index, at_ms).steps;
    const Milestone landing = replay_index_at_steps(&replay->index, steps - replay->skim_steps);
    replay->has_leapt |= landing.place > replay->head.place;
    replay_head_leap(&replay->head, &replay->index, landing);
}

void replay_seek(Replay *replay, int64_t to_ms) {
    ReplayHead *head = &replay->head;
    to_ms = replay->status.at_ms = within_replay(replay, to_ms);
    const int64_t from_ms = played_from_ms(replay, to_ms);
    const bool scouted = replay_scout_has_reached(&replay->scout, from_ms);
    const Checkpoint *checkpoint = replay_scout_checkpoint(&replay->scout, from_ms);
    if (head->at_ms > to_ms || head->at_ms < checkpoint->at_ms || (scouted && replay->has_leapt))
        go_to_checkpoint(replay, checkpoint);
    if (!scouted)
        leap_towards(replay, from_ms);
    replay_head_skim(head, from_ms);
    replay_head_play(head, to_ms, (TankCommand){0});
    if (replay->emblems)
        replay_logos_give(&replay->index.logos, peer_world(head->peer), replay->emblems);
    for (Event passed; peer_next_event(head->peer, &passed);)
        continue;
}

static bool take_mark(Marks *marks, int way, int64_t at_ms, Mark *out) {
    const Mark *mark = way < 0 ? marks_before(marks, at_ms) : marks_after(marks, at_ms);
    if (mark)
        *out = *mark;
    return mark;
}

// While the search for all marks is still far behind, one that starts near by is quicker.
static bool find_mark(Replay *replay, int way, int64_t at_ms, Mark *out) {
    Marks *all = &replay->marks;
    for (int64_t reach_ms = NEARBY_MS;; reach_ms *= 4) {
        const size_t place = replay_index_at_time(&replay->index, at_ms - reach_ms).place;
        if (place <= all->place)
            return take_mark(all, way, at_ms, out);
        Marks nearby = {all->recording, all->key, all->variant, .place = place};
        const bool found = take_mark(&nearby, way, at_ms, out);
        marks_free(&nearby);
        if (found || way > 0)
            return found;
    }
}

bool replay_seek_mark(Replay *replay, int way, Mark *out) {
    const int64_t due_ms = replay->status.at_ms + LEAD_MS;
    if (!find_mark(replay, way, way < 0 ? due_ms - HASTE_MS : due_ms, out))
        return false;
    replay_seek(replay, out->at_ms - LEAD_MS);
    return true;
}
