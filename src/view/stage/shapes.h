// view/stage/shapes.h: the small shapes that many things are made of.
#ifndef BZ_VIEW_STAGE_SHAPES_H
#define BZ_VIEW_STAGE_SHAPES_H
#include "view/stage/painter.h"

// A regular polygon about `centre`, from `first` round towards `quarter`.
void shape_ring(vec3s centre, vec3s first, vec3s quarter, int count, vec3s *out);
// A team's triangle, square or circle, upright on a plane. Returns the number of corners.
int shape_sign(Team team, vec3s centre, vec3s right, vec3s up, vec3s out[POLYGON_MAX_CORNERS]);

// A team's sign, outlined and turned to the camera.
void paint_sign(Painter *painter, Team team, vec3s at, float radius_m);
// A bar of square section.
void paint_rod(Painter *painter, vec3s from, vec3s to, float radius_m, Finish finish);
// A faceted ball, as large as its frame.
void paint_ball(Painter *painter, const Frame *frame, Finish finish);

// A soft disc turned to the camera. It fades away rather than fill the picture.
void paint_glow(Painter *painter, vec3s at, float radius_m, Rgba colour);
// A soft disc on the ground.
void paint_pool(Painter *painter, Vec2 at, float radius_m, Rgba colour);
// A soft-edged line that fades out from `head` to `tail`, never thinner than a pixel or two.
void paint_streak(Painter *painter, vec3s head, vec3s tail, float radius_m, Rgba colour);
// A ring on a level plane, sharp outside and fading inwards.
void paint_ripple(Painter *painter, vec3s centre, float radius_m, float width_m, Rgba colour);
// A flash of sharp rays turned to the camera.
void paint_star(Painter *painter, vec3s at, float radius_m, float turn_rad, Rgba colour);
#endif
