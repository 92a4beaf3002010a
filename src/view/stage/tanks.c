#include "view/stage/tanks.h"

#include "view/stage/badge.h"
#include "view/stage/beacon.h"
#include "view/stage/shadows.h"
#include "view/stage/shapes.h"

#define RECOIL_M 0.9f
#define MAP_LENGTH_PX 16.0f // from high above, no tank is drawn smaller

// The pale green of the signs is the colour of sand to those who cannot tell red from green.
Colour tank_paint(uint32_t livery) {
    return colour_of(livery == PALETTE_GREEN ? 0x14a070 : livery);
}

Finish tank_finish(Coat coat, Colour paint) {
    static const uint32_t colours[] = {[COAT_PALE] = PALETTE_IVORY,
                                       [COAT_DARK] = 0x3d3a52,
                                       [COAT_STEEL] = 0x8f93a8,
                                       [COAT_TREAD] = 0x5c566a,
                                       [COAT_LAMP] = 0xfff0b8};
    if (coat == COAT_GEAR)
        return (Finish){.colour = paint, .glow = 0.55f};
    // The team's colour must be plain even against the sun.
    if (coat == COAT_TEAM || coat == COAT_HULL)
        return (Finish){.colour = colour_scale(paint, coat == COAT_TEAM ? 0.96f : 0.78f),
                        .glow = 0.27f};
    return (Finish){.colour = colour_of(colours[coat]),
                    .glow = coat == COAT_LAMP   ? 1
                            : coat == COAT_PALE ? 0.25f
                                                : 0};
}

Detail tank_detail(float size_px) {
    return size_px > 55   ? DETAIL_NEAR
           : size_px > 22 ? DETAIL_MIDDLE
           : size_px > 7  ? DETAIL_FAR
                          : DETAIL_SPECK;
}

static bool is_sheer(const Figure *figure) {
    return figure->ghost || figure->cloaked;
}

static Finish finish_of(const Painter *painter, const Figure *figure, Coat coat) {
    Finish finish = tank_finish(
        coat, tank_paint(coat == COAT_GEAR ? pickups[figure->pickup].colour : figure->livery));
    const float shimmer = figure->guarded ? 0.3f + 0.2f * painter_wave(painter, 2.5, 0) : 0;
    const float shine = fmaxf(1 - figure->arrival, shimmer);
    finish.colour = colour_mix(finish.colour, colour_of(PALETTE_IVORY), shine);
    finish.glow = fmaxf(finish.glow, shine);
    if (figure->cloaked) // each coat wavers in its own time
        return (Finish){.colour = pale_against_ground(painter, colour_of(0xcfdcff)),
                        .glow = 0.5f,
                        .clear = 0.74f + 0.12f * painter_wave(painter, 1.7, 0.3f * (float)coat)};
    if (figure->ghost)
        finish.clear = 0.68f + 0.08f * painter_wave(painter, 1.5, 0);
    return finish;
}

// Wheels with one pale half, so that they are seen to turn.
static void paint_wheels(Painter *painter, const Figure *figure, const Piece *track,
                         const Frame *frame, float side) {
    const float radius_m = track->high.z * 0.38f, run_m = track->low.front - track->low.back;
    const int count = max_int((int)(run_m / (2.2f * radius_m)) + 1, 2);
    const Vec2 spoke = vec_scale(vec_from_angle(-figure->rolled_m[side < 0] * PI / 2), radius_m);
    const vec3s first = v3_along(glms_vec3_scale(frame->ahead, spoke.x), frame->up, spoke.y);
    const vec3s quarter =
        glms_vec3_cross(glms_vec3_scale(glms_vec3_normalize(frame->left), side), first);
    for (int i = 0; i < count; i++) {
        const vec3s hub =
            frame_point(frame, track->low.back + run_m * (float)i / (float)(count - 1),
                        side * (track->y + track->low.half_width + 0.04f), radius_m * 1.2f);
        vec3s rim[7];
        shape_ring(hub, first, quarter, 6, rim);
        rim[6] = rim[0];
        paint_face(painter, rim, NULL, 4, finish_of(painter, figure, COAT_STEEL));
        paint_face(painter, rim + 3, NULL, 4, finish_of(painter, figure, COAT_TREAD));
    }
}

static void paint_track(Painter *painter, const Figure *figure, const vec3s *rings, int count,
                        float side) {
    const vec3s *right = rings, *left = rings + count;
    Finish tread = finish_of(painter, figure, COAT_TREAD);
    tread.joints = 1;
    float link = -figure->rolled_m[side < 0] / TRACK_LINK_M;
    vec3s reversed[PIECE_MAX_CORNERS];
    for (int a = count - 1, b = 0; b < count; a = b++) {
        const float next = link + glms_vec3_distance(right[b], right[a]) / TRACK_LINK_M;
        paint_face(painter, (vec3s[]){right[a], right[b], left[b], left[a]},
                   (Vec2[]){{link, .5f}, {next, .5f}, {next, .5f}, {link, .5f}}, 4, tread);
        link = next;
        reversed[count - 1 - b] = right[b];
    }
    paint_face(painter, left, NULL, count, finish_of(painter, figure, COAT_DARK));
    paint_face(painter, reversed, NULL, count, finish_of(painter, figure, COAT_DARK));
}

static void paint_bore(Painter *painter, const Figure *figure, const Piece *barrel,
                       const Frame *frame, float side) {
    const float radius_m = barrel->high.half_width * 0.62f;
    vec3s bore[6];
    shape_ring(frame_point(frame, barrel->low.front + 0.02f, side * barrel->y, barrel->low.z),
               glms_vec3_scale(frame->left, radius_m), glms_vec3_scale(frame->up, radius_m),
               COUNT(bore), bore);
    paint_face(painter, bore, NULL, COUNT(bore),
               (Finish){.colour = colour_of(PALETTE_NIGHT), .clear = is_sheer(figure) ? 1 : 0});
}

// The tracks stay on the ground, the body rocks on them, and the gun slides in the body.
static Frame frame_of(const Figure *figure, const Piece *piece, const Frame *ground) {
    if (piece->form == FORM_TRACK)
        return *ground;
    const Frame body = frame_turned(*ground, glms_vec3_normalize(ground->left), -figure->rock_rad);
    return frame_moved(body, piece->form == FORM_BARREL ? -RECOIL_M * figure->recoil : 0, 0, 0);
}

// It stays under a tank that jumps, to show where that will come down.
static void paint_piece_shadow(Painter *painter, const Figure *figure, const vec3s *corners,
                               int count) {
    vec3s lowered[2 * PIECE_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        lowered[i] = v3_along(corners[i], GLMS_ZUP, figure->floor_m - figure->z_m);
    paint_shadow_on(painter, lowered, count, figure->arena, figure->floor_m);
}

static void paint_piece(Painter *painter, const Figure *figure, const Piece *piece,
                        const Frame *ground, float side, Detail detail) {
    const Frame frame = frame_of(figure, piece, ground);
    vec3s rings[2 * PIECE_MAX_CORNERS];
    const int count = piece_rings(piece, &frame, side, detail, rings);
    const bool casts = piece->detail <= (detail >= DETAIL_MIDDLE ? DETAIL_FAR : DETAIL_SPECK);
    if (casts && !is_sheer(figure) &&
        (detail > DETAIL_SPECK || painter->lens.eye.z > 20 || figure->z_m > 0))
        paint_piece_shadow(painter, figure, rings, 2 * count);
    if (figure->inside && piece->form != FORM_BARREL)
        return;
    if (piece->form == FORM_TRACK && detail >= DETAIL_MIDDLE)
        paint_track(painter, figure, rings, count, side);
    else
        paint_solid(painter, rings, rings + count, count, finish_of(painter, figure, piece->coat));
    if (piece->form == FORM_TRACK && detail == DETAIL_NEAR)
        paint_wheels(painter, figure, piece, &frame, side);
    if (piece->form == FORM_BARREL && detail == DETAIL_NEAR && piece->low.front > 5 &&
        piece->high.half_width > 0.05f)
        paint_bore(painter, figure, piece, &frame, side);
}

static void paint_pair(Painter *painter, const Figure *figure, const Piece *piece,
                       const Frame *ground, Detail detail) {
    paint_piece(painter, figure, piece, ground, 1, detail);
    if (piece->y != 0)
        paint_piece(painter, figure, piece, ground, -1, detail);
}

// A logo for one side is mirrored on the other, so that what points forward does so on both.
static void paint_logo(Painter *painter, const Figure *figure, const Frame *ground, float side) {
    static const Vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const TankModel *model = &tank_models[figure->kind];
    const Piece *turret = &model->pieces[LOGO_PIECE];
    const Frame frame = frame_of(figure, turret, ground);
    const vec3s foot =
        frame_point(&frame, model->logo_x_m, side * turret->low.half_width, turret->low.z);
    const vec3s head =
        frame_point(&frame, model->logo_x_m, side * turret->high.half_width, turret->high.z);
    const vec3s up = glms_vec3_scale(glms_vec3_sub(head, foot), 0.92f);
    const vec3s right =
        glms_vec3_scale(glms_vec3_normalize(frame.ahead), -side * glms_vec3_norm(up));
    const vec3s outward = glms_vec3_crossn(right, up);
    Scene *scene = painter->scene;
    if (glms_vec3_dot(outward, glms_vec3_sub(painter->lens.eye, foot)) <= 0 ||
        scene->logo_count == SCENE_MAX_LOGOS)
        return;
    const bool mirrored = figure->emblem->side == (side > 0 ? LOGO_RIGHT_SIDE : LOGO_LEFT_SIDE);
    const vec3s centre =
        v3_along(glms_vec3_lerp(foot, head, 0.5f), outward, 0.02f + painter_pixel_m(painter, foot));
    const Colour ink = colour_of(PALETTE_IVORY);
    Vertex corners[COUNT(square)];
    for (int i = 0; i < COUNT(square); i++)
        corners[i] =
            (Vertex){v3_along(v3_along(centre, right, square[i].x - 0.5f), up, square[i].y - 0.5f),
                     colour_veil(ink, figure->ghost ? 0.4f : 1),
                     {mirrored ? 1 - square[i].x : square[i].x, square[i].y}};
    paint_polygon(painter, LAYER_LOGOS, corners, COUNT(corners));
    scene->logos[scene->logo_count++] = figure->emblem;
}

static void paint_mast(Painter *painter, const Figure *figure, const Frame *ground, Detail detail) {
    const Vec2 mast = tank_models[figure->kind].mast;
    const vec3s top = frame_point(ground, mast.x - 0.2f - 6 * figure->rock_rad, 0, mast.y + 1.7f);
    // In the distance it stops shrinking, unless the tank is one that hides.
    const float least_px = figure->kind == TANK_STEALTH ? 0 : 2.8f;
    const float radius_m = fmaxf(0.36f, least_px * painter_pixel_m(painter, top));
    if (detail >= DETAIL_MIDDLE)
        paint_rod(painter, frame_point(ground, mast.x, 0, mast.y), top, 0.05f,
                  finish_of(painter, figure, COAT_DARK));
    const vec3s sign = v3_along(top, painter->lens.up, radius_m * 0.6f);
    if (figure->livery == palette_team(figure->team))
        paint_sign(painter, figure->team, sign, radius_m);
    else
        paint_badge(painter, NULL, colour_of(figure->livery), sign, radius_m);
}

Frame figure_frame(const Painter *painter, const Figure *figure) {
    Frame frame = frame_at(figure->pose, figure->z_m);
    if (figure->pitch_rad != 0)
        frame = frame_turned(frame, frame.left, -figure->pitch_rad);
    const float least = painter->lens.ahead.z < -0.9f
                            ? MAP_LENGTH_PX * painter_pixel_m(painter, frame.origin) / TANK_LENGTH_M
                            : 0;
    return frame_scaled(frame, figure->scale * fmaxf(least, 1));
}

static Detail detail_of(const Painter *painter, const Figure *figure, const Frame *frame) {
    const Detail by_size =
        tank_detail(figure->scale * TANK_RADIUS_M / painter_pixel_m(painter, frame->origin));
    return by_size < figure->most ? by_size : figure->most;
}

void paint_tank(Painter *painter, const Figure *figure) {
    const TankModel *model = &tank_models[figure->kind];
    const Frame ground = figure_frame(painter, figure);
    const Detail detail = detail_of(painter, figure, &ground);
    for (int i = 0; i < model->piece_count && model->pieces[i].detail <= detail; i++)
        paint_pair(painter, figure, &model->pieces[i], &ground, detail);
    if (figure->inside || figure->cloaked)
        return;
    paint_mast(painter, figure, &ground, detail);
    if (figure->emblem && painter->options.logos && detail > DETAIL_SPECK &&
        painter_pixel_m(painter, ground.origin) < 0.25f) {
        paint_logo(painter, figure, &ground, 1);
        paint_logo(painter, figure, &ground, -1);
    }
}

// Upright as the eye sees it: `foot_m` and `head_m` to each side, from `low_m` up to `high_m`.
typedef struct {
    float low_m, high_m, foot_m, head_m;
    Coat coat;
} Slab;

static void paint_slab(Painter *painter, const Figure *figure, Slab slab) {
    const Lens *lens = &painter->lens;
    const vec3s at = v3_above(figure->pose.at, figure->z_m);
    const vec3s right = glms_vec3_scale(lens->right, figure->scale);
    const vec3s low = v3_along(at, lens->up, figure->scale * slab.low_m);
    const vec3s high = v3_along(at, lens->up, figure->scale * slab.high_m);
    const vec3s corners[] = {v3_along(low, right, -slab.foot_m), v3_along(low, right, slab.foot_m),
                             v3_along(high, right, slab.head_m),
                             v3_along(high, right, -slab.head_m)};
    Finish finish = finish_of(painter, figure, slab.coat);
    finish.glow = fmaxf(finish.glow, 0.6f); // it has no mast to show its colour
    paint_face(painter, corners, NULL, slab.head_m > 0 ? 4 : 3, finish);
}

void paint_cut_out(Painter *painter, const Figure *figure) {
    const Vec2 ahead = vec_from_angle(figure->pose.heading_rad);
    const float abeam = fabsf(vec_dot(ahead, v3_ground(painter->lens.right)));
    const float half_m = (TANK_WIDTH_M + abeam * (TANK_LENGTH_M - TANK_WIDTH_M)) / 2;
    const float pixel_m = painter_pixel_m(painter, v3_above(figure->pose.at, figure->z_m));
    if (TANK_HEIGHT_M / pixel_m < 7) {
        paint_slab(painter, figure, (Slab){0, TANK_HEIGHT_M + 1, half_m, 0, COAT_TEAM});
        return;
    }
    paint_slab(painter, figure, (Slab){0, 1.7f, half_m, 0.9f * half_m, COAT_HULL});
    paint_slab(painter, figure, (Slab){1.7f, 3.2f, 0.6f * half_m, 0.45f * half_m, COAT_TEAM});
}

void paint_fitting(Painter *painter, const Figure *figure, const Piece *piece) {
    const Frame ground = figure_frame(painter, figure);
    paint_pair(painter, figure, piece, &ground, detail_of(painter, figure, &ground));
}
