#include "session/replay_scout.h"

static void leave_checkpoint(ReplayScout *scout) {
    Checkpoint *checkpoint = &scout->checkpoints[scout->count++];
    *checkpoint = (Checkpoint){scout->head.at_ms, scout->head.place, {0}};
    peer_copy_out(scout->head.peer, &checkpoint->peer);
}

void replay_scout_start(ReplayScout *scout, const Recording *recording, PeerConfig viewer,
                        int64_t end_ms) {
    viewer.emblems = NULL;
    *scout = (ReplayScout){{.recording = recording, .peer = peer_create(&viewer, 0)},
                           .end_ms = end_ms - end_ms % TICK_MS};
    leave_checkpoint(scout);
}

static int64_t steps_to(const ReplayIndex *index, int64_t at_ms) {
    const Milestone before = replay_index_at_time(index, at_ms);
    return before.steps + (at_ms - before.at_ms) / TICK_MS;
}

void replay_scout_on(ReplayScout *scout, const ReplayIndex *index, int steps, int64_t apart) {
    ReplayHead *head = &scout->head;
    if (!head->peer)
        return;
    const int64_t least_apart = steps_to(index, scout->end_ms) / SCOUT_MOST_CHECKPOINTS + 1;
    apart = apart > least_apart ? apart : least_apart;
    const int64_t goal = steps_to(index, head->at_ms) + steps;
    for (int64_t done = 0; done < goal && head->at_ms < scout->end_ms;) {
        replay_head_skim(head, head->at_ms + TICK_MS);
        done = steps_to(index, head->at_ms);
        if (done >= apart * scout->count && scout->count < SCOUT_MOST_CHECKPOINTS)
            leave_checkpoint(scout);
    }
    if (head->at_ms < scout->end_ms)
        return;
    peer_destroy(head->peer);
    head->peer = NULL;
}

void replay_scout_stop(ReplayScout *scout) {
    peer_destroy(scout->head.peer);
    scout->head.peer = NULL;
    while (scout->count > 0)
        buffer_free(&scout->checkpoints[--scout->count].peer);
}

bool replay_scout_has_reached(const ReplayScout *scout, int64_t at_ms) {
    return !scout->head.peer || scout->head.at_ms >= at_ms;
}

const Checkpoint *replay_scout_checkpoint(const ReplayScout *scout, int64_t at_ms) {
    int last = scout->count - 1;
    while (last > 0 && scout->checkpoints[last].at_ms > at_ms)
        last--;
    return &scout->checkpoints[last];
}
