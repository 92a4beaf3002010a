// session/replay_head.h: a view-only peer at one place in a recording, and the ways that it moves
// on. Each does nothing if it is at that time already, or past it.
#ifndef BZ_SESSION_REPLAY_HEAD_H
#define BZ_SESSION_REPLAY_HEAD_H
#include "peer/peer.h"
#include "session/replay_index.h"

typedef struct {
    const Recording *recording;
    Peer *peer;
    size_t place; // of the next packet
    int64_t at_ms;
} ReplayHead;

void replay_head_play(ReplayHead *head, int64_t to_ms, TankCommand drive);
// Takes every packet, but moves no tank or missile between them. It stops on a whole tick.
void replay_head_skim(ReplayHead *head, int64_t to_ms);
// Takes only the landmarks, and so knows who has come and gone. It has to learn the rest again.
void replay_head_leap(ReplayHead *head, const ReplayIndex *index, Milestone to);
#endif
