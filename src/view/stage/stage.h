// view/stage/stage.h: turns a game into the triangles that one camera sees. It remembers only what
// is for show, such as explosions and track marks, and has random numbers of its own.
#ifndef BZ_VIEW_STAGE_STAGE_H
#define BZ_VIEW_STAGE_STAGE_H
#include "session/snapshot.h"
#include "view/stage/scene.h"

typedef struct Stage Stage;

typedef struct {
    bool logos;
    bool show_man; // the figure that is thrown from an exploding tank
    bool textures; // masonry and trim on obstacles
    bool indexed;  // 256 dithered colours
} StageOptions;

Stage *stage_create(void);
void stage_destroy(Stage *stage);

// Starts whatever the event looks like, at the time of the last stage_build. EVENT_RESET ends
// every effect.
void stage_note(Stage *stage, const Event *event);

// `time_s` drives the effects: it may start anywhere, and should stand still while the game is
// paused. The scene points into the snapshot, and is good until the next call.
const Scene *stage_build(Stage *stage, const Snapshot *snapshot, const Camera *camera,
                         double time_s, StageOptions options);
// The same in two steps, so that the sky can be drawn while the rest is built. After the first,
// all of the scene is ready but the layers from LAYER_SOLID on.
const Scene *stage_build_sky(Stage *stage, const Snapshot *snapshot, const Camera *camera,
                             double time_s, StageOptions options);
const Scene *stage_build_rest(Stage *stage, const Snapshot *snapshot);
#endif
