// gfx/overlay.h: draws the cockpit over the world, into the bound framebuffer of a window or of
// gfx/offscreen.h. For a staged picture:
//
//     cockpit_init(cockpit, &resources, &notices);
//     cockpit_resize(cockpit, width_px, height_px);
//     cockpit_advance(cockpit, snapshot, now_ms);       then cockpit_note for any events
//     const Camera camera = cockpit_camera(cockpit, snapshot);
//     renderer_draw(renderer, stage_build(stage, snapshot, &camera, time_s, options));
//     overlay_compose(overlay, cockpit, snapshot, &camera);
//     overlay_draw(overlay);
#ifndef BZ_GFX_OVERLAY_H
#define BZ_GFX_OVERLAY_H
#include "base/language.h"
#include "view/ui/ui.h"

typedef struct Overlay Overlay;

// NULL if a shader is missing or broken, or there is no font.
Overlay *overlay_create(Error *error);
void overlay_destroy(Overlay *overlay);

bool overlay_can_write(const Overlay *overlay, const Language *language);
// Works out what to draw, with no call to OpenGL.
const DrawList *overlay_compose(Overlay *overlay, Cockpit *cockpit, const Snapshot *snapshot,
                                const Camera *camera);
// The list that overlay_draw draws, for a screen that is not the cockpit's to fill.
DrawList *overlay_list(Overlay *overlay);
// Between overlay_compose and renderer_draw this saves time, and changes nothing in the picture: a
// dashboard that is as it was is copied into the camera's covered rows, and not drawn again.
void overlay_begin(Overlay *overlay, const Camera *camera);
// Draws what was last composed; the snapshot must not have changed since. Leaves blending off.
void overlay_draw(Overlay *overlay);
#endif
