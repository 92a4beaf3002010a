#include "view/stage/cover.h"

#include <assert.h>

void covers_add(Covers *covers, const vec3s corners[COVER_CORNERS]) {
    assert(covers->count < COVERS_MAX);
    Cover *cover = &covers->list[covers->count++];
    for (int i = 0; i < COVER_CORNERS; i++)
        cover->sides[i] =
            glms_vec3_cross(glms_vec3_sub(corners[(i + 1) % COVER_CORNERS], corners[i]),
                            glms_vec3_sub(corners[i], covers->eye));
    cover->behind = glms_vec3_cross(glms_vec3_sub(corners[3], corners[1]),
                                    glms_vec3_sub(corners[2], corners[0]));
    cover->away = glms_vec3_dot(cover->behind, glms_vec3_sub(corners[0], covers->eye));
}

static bool hides(const Cover *cover, vec3s offset) {
    for (int i = COVER_CORNERS - 1; i >= 0; i--)
        if (glms_vec3_dot(offset, cover->sides[i]) < 0)
            return false;
    return glms_vec3_dot(offset, cover->behind) > cover->away;
}

bool covers_hide(const Covers *covers, const vec3s *points, int count) {
    for (const Cover *cover = covers->list; cover < covers->list + covers->count; cover++) {
        int hidden = 0;
        while (hidden < count && hides(cover, glms_vec3_sub(points[hidden], covers->eye)))
            hidden++;
        if (hidden == count)
            return true;
    }
    return false;
}
