// view/stage/beams.h: a laser's shot is gone in a few frames, so its beam lingers.
#ifndef BZ_VIEW_STAGE_BEAMS_H
#define BZ_VIEW_STAGE_BEAMS_H
#include "view/stage/painter.h"

enum { BEAMS_MAX = 32 };

// One straight stretch: a shot that goes through a teleporter begins another.
typedef struct {
    PlayerId owner;
    vec3s from, to;
    double seen_s;
} Beam;

// All zero is none. A new one takes the place of the stalest.
typedef struct {
    Beam list[BEAMS_MAX];
} Beams;

void beams_follow(Beams *beams, const Snapshot *snapshot, double time_s);
// Events give a beam its true ends, which frames may miss.
void beams_note(Beams *beams, const Event *event, double time_s);
void paint_beams(Painter *painter, const Beams *beams);
#endif
