#include "view/stage/stage.h"

#include "session/crowd.h"
#include "view/stage/crates.h"
#include "view/stage/effects.h"
#include "view/stage/field.h"
#include "view/stage/flags.h"
#include "view/stage/ground.h"
#include "view/stage/horizon.h"
#include "view/stage/missiles.h"
#include "view/stage/obstacle_cover.h"
#include "view/stage/obstacles.h"
#include "view/stage/patches.h"
#include "view/stage/sky.h"
#include "view/stage/teleporters.h"
#include "view/stage/theme.h"
#include "view/stage/traffic.h"
#include "view/stage/zone.h"

#include <stdlib.h>
#include <string.h>

struct Stage {
    Scene scene;
    Traffic traffic;
    Effects effects;
    Painter painter; // of the last scene
};

Stage *stage_create(void) {
    Stage *stage = allocate(1, sizeof *stage);
    // Memory that a frame never reaches is never touched, and so costs nothing.
    for (int i = 0; i < LAYERS; i++)
        stage->scene.layers[i].vertices = allocate(SCENE_MAX_VERTICES, sizeof(Vertex));
    return stage;
}

void stage_destroy(Stage *stage) {
    for (int i = 0; stage && i < LAYERS; i++)
        free(stage->scene.layers[i].vertices);
    free(stage);
}

void stage_note(Stage *stage, const Event *event) {
    if (event->kind == EVENT_RESET) {
        memset(&stage->traffic, 0, sizeof stage->traffic);
        memset(&stage->effects, 0, sizeof stage->effects);
        return;
    }
    traffic_note(&stage->traffic, event);
    effects_note(&stage->effects, event, stage->painter.time_s);
}

static bool has_roofs_to_stand_on(const Snapshot *snapshot) {
    return snapshot->rules.jump_height_m > 0;
}

const Scene *stage_build_sky(Stage *stage, const Snapshot *snapshot, const Camera *camera,
                             double time_s, StageOptions options) {
    const Arena *arena = &snapshot->game.arena;
    Painter *painter = &stage->painter;
    *painter =
        painter_begin(&stage->scene, camera, theme_find(arena->theme)->look, time_s, options);
    painter->crowded = is_crowd(&snapshot->world);
    if (camera_is_blind(camera))
        return &stage->scene;
    obstacles_give_cover(painter, arena, has_roofs_to_stand_on(snapshot));
    paint_sky(painter);
    paint_horizon(painter);
    return &stage->scene;
}

// Within a layer, later things are drawn over earlier ones: hence the land before any shadow.
const Scene *stage_build_rest(Stage *stage, const Snapshot *snapshot) {
    const Arena *arena = &snapshot->game.arena;
    const bool bases = !snapshot->game.spec.noflag;
    Painter *painter = &stage->painter;
    if (camera_is_blind(&stage->scene.camera))
        return &stage->scene;
    traffic_follow(&stage->traffic, painter, snapshot);
    effects_follow(&stage->effects, painter, snapshot);

    paint_stars(painter);
    paint_land(painter, arena, bases);
    paint_ruts(painter, &stage->traffic);
    paint_field(painter, arena);
    paint_traffic(painter, &stage->traffic, snapshot);
    paint_obstacles(painter, arena, has_roofs_to_stand_on(snapshot));
    paint_teleporters(painter, arena);
    paint_pebbles(painter, arena);
    for (Team team = TEAM_RED; team <= TEAM_BLUE && snapshot->world.flags_out; team++)
        paint_flag(painter, snapshot, team);
    paint_zone(painter, snapshot);
    paint_crates(painter, snapshot);
    paint_effects(painter, &stage->effects, snapshot);
    paint_missiles(painter, snapshot);
    paint_patch_marks(painter, arena, bases);
    paint_snowfall(painter);
    return painter_end(painter);
}

const Scene *stage_build(Stage *stage, const Snapshot *snapshot, const Camera *camera,
                         double time_s, StageOptions options) {
    stage_build_sky(stage, snapshot, camera, time_s, options);
    return stage_build_rest(stage, snapshot);
}
