// The names over the tanks, for someone who only looks on. The nearest tank's has its place, and
// one that would cover another moves up on a stalk, or is left out. Of a crowd only the nearest
// few are named, and on the map the best.
#include "view/ui/parts.h"

#include "session/crowd.h"
#include "view/stage/sightline.h"
#include "view/stage/traffic.h"

#include <stdlib.h>

enum { MOST_TAGS = 24, MOST_STOREYS = 4 };
enum { CROWD_TAGS = 8, CROWD_TRIES = 32 };
#define TAG_RANGE_M 400.0f

typedef struct {
    const Player *player;
    Vec2 place, foot; // on the field, and on the screen
    float range_m;    // 0 for those whom the camera is on
} Candidate;

static int nearest_first(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    if (a->range_m != b->range_m)
        return a->range_m < b->range_m ? -1 : 1;
    return (a->player->id > b->player->id) - (a->player->id < b->player->id);
}

// Above a pick-up's badge, and the rabbit's ears.
static float height_m(const Ui *ui, const Player *player) {
    const bool crowned = player->tank.pickup != PICKUP_NONE || player->id == ui->world->rabbit;
    return traffic_z_m(ui->snapshot, player) + (crowned ? 11.0f : 6);
}

static int gather(const Ui *ui, Box view, Candidate out[WORLD_MAX_PLAYERS]) {
    const Story *story = &ui->cockpit->rig.show.story;
    const bool map = ui->camera_kind == CAMERA_MAP;
    int count = 0;
    for (int i = 0; i < ui->world->player_count; i++) {
        const Player *player = &ui->world->players[i];
        const Vec2 place = pose_mix(player->before, player->tank.pose, ui->snapshot->tick_share).at;
        const bool featured = player->id == story->star || player->id == story->foe;
        // On the map the order must not change as they drive.
        const float range_m = map ? 1 : featured ? 0 : vec_distance(ui->camera->pose.at, place);
        Vec2 at_px;
        if (!player_on_field(player) || player->id == ui->camera->inside || range_m > TAG_RANGE_M ||
            (!map && traffic_hides(ui->snapshot, ui->camera, player)) ||
            !camera_project(ui->camera, place, height_m(ui, player), &at_px))
            continue;
        const Vec2 at = vec_scale(at_px, 1 / ui->layout->scale);
        if (box_holds(view, at))
            out[count++] = (Candidate){player, place, {at.x, at.y - (map ? 12.0f : 1)}, range_m};
    }
    qsort(out, (size_t)count, sizeof *out, nearest_first);
    return count;
}

static bool is_in_sight(const Ui *ui, const Candidate *candidate) {
    const Spot eye = {ui->camera->pose.at, ui->camera->height_m};
    return ui->camera_kind == CAMERA_MAP ||
           sightline_is_clear(ui->world->arena, eye,
                              (Spot){candidate->place, candidate->player->tank.z_m + 3}, 0);
}

// Moves a box up until it lies on none of the others. False if that is too far.
static bool find_gap(Box *box, const Box *taken, int count, Box view) {
    const float highest = fmaxf(view.y, box->y - (MOST_STOREYS - 1) * (box->height + 2));
    for (int i = 0; i < count && box->y >= highest; i++)
        if (box_meets(*box, taken[i])) {
            box->y = taken[i].y - box->height - 2;
            i = -1;
        }
    return box->y >= highest;
}

static Pen pen_of(const Ui *ui, const Candidate *candidate, float size) {
    return (Pen){candidate->range_m > 0 ? size : roundf(1.4f * size),
                 ui_player_colour(ui, candidate->player), .bold = true};
}

static int best_first(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    if (a->player->score != b->player->score)
        return a->player->score > b->player->score ? -1 : 1;
    return nearest_first(first, second);
}

// Leaves at the head of the list those that have found a place, and returns how many they are.
static int place_tags(const Ui *ui, Box view, float size, Candidate *list, Box boxes[MOST_TAGS]) {
    const bool crowded = is_crowd(ui->world);
    const int found = gather(ui, view, list), most = crowded ? CROWD_TAGS : MOST_TAGS;
    const int count = crowded ? min_int(found, CROWD_TRIES) : found;
    if (crowded && ui->camera_kind == CAMERA_MAP)
        qsort(list, (size_t)found, sizeof *list, best_first);
    int placed = 0;
    for (const Candidate *one = list; one < list + count && placed < most; one++) {
        Box box = ui_caption_box(ui, one->foot, pen_of(ui, one, size), one->player->label);
        box.x = clamp_float(box.x, view.x, box_right(view) - box.width);
        box.y = fmaxf(one->foot.y - box.height, view.y);
        if (find_gap(&box, boxes, placed, view) && is_in_sight(ui, one)) {
            boxes[placed] = box;
            list[placed++] = *one;
        }
    }
    return placed;
}

void ui_name_tags(const Ui *ui, Box view, float size) {
    Candidate tags[WORLD_MAX_PLAYERS];
    Box boxes[MOST_TAGS];
    // From the back, so that a stalk passes behind the tags below its own.
    for (int i = place_tags(ui, view, size, tags, boxes) - 1; i >= 0; i--) {
        const Pen pen = pen_of(ui, &tags[i], size);
        const Vec2 foot = tags[i].foot;
        if (foot.y > box_bottom(boxes[i]) + 2)
            draw2d_line(ui->list, (Vec2){foot.x, box_bottom(boxes[i])}, foot, 1.5f, pen.colour);
        ui_caption(ui, box_centre(boxes[i]), pen, tags[i].player->label);
    }
}
