#include "view/stage/camera.h"

Lens camera_lens(const Camera *camera) {
    const float width_px = (float)camera->width_px, height_px = (float)camera->height_px;
    const vec3s ahead = v3_from_angles(camera->pose.heading_rad, camera->pitch_rad);
    const vec3s right = v3_from_angles(camera->pose.heading_rad - PI / 2, 0);
    return (Lens){.eye = v3_above(camera->pose.at, camera->height_m),
                  .ahead = ahead,
                  .right = right,
                  .up = glms_vec3_cross(right, ahead),
                  .focal_px = height_px / 2 / tanf(camera->fov_rad / 2),
                  .sight_px = {width_px / 2, height_px * (0.5f - camera->raise)}};
}

bool camera_project(const Camera *camera, Vec2 at, float height_m, Vec2 *out_px) {
    const Lens lens = camera_lens(camera);
    const vec3s offset = glms_vec3_sub(v3_above(at, height_m), lens.eye);
    const float depth_m = glms_vec3_dot(offset, lens.ahead);
    if (depth_m < 0.01f)
        return false;
    const Vec2 aside_m = {glms_vec3_dot(offset, lens.right), -glms_vec3_dot(offset, lens.up)};
    *out_px = vec_along(lens.sight_px, aside_m, lens.focal_px / depth_m);
    return true;
}
