#include "view/stage/tanks.h"

#include "view/stage/shapes.h"

#define RECOIL_M 0.9f
#define MAP_LENGTH_PX 16.0f // from high above, no tank is drawn smaller

// The pale green of the signs is the colour of sand to those who cannot tell red from green.
static Colour team_paint(Team team) {
    return colour_of(team == TEAM_GREEN ? 0x14a070 : palette_team(team));
}

Finish tank_finish(Coat coat, Team team) {
    static const uint32_t colours[] = {[COAT_PALE] = PALETTE_IVORY,
                                       [COAT_DARK] = 0x3d3a52,
                                       [COAT_STEEL] = 0x8f93a8,
                                       [COAT_TREAD] = 0x5c566a,
                                       [COAT_LAMP] = 0xfff0b8};
    // The team's colour must be plain even against the sun.
    if (coat == COAT_TEAM || coat == COAT_HULL)
        return (Finish){.colour = colour_scale(team_paint(team), coat == COAT_TEAM ? 0.96f : 0.78f),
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

static Finish finish_of(const Painter *painter, const Figure *figure, Coat coat) {
    Finish finish = tank_finish(coat, figure->team);
    finish.colour = colour_mix(colour_of(PALETTE_IVORY), finish.colour, figure->arrival);
    finish.glow = fmaxf(finish.glow, 1 - figure->arrival);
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
               (Finish){.colour = colour_of(PALETTE_NIGHT), .clear = figure->ghost ? 1 : 0});
}

// The tracks stay on the ground, the body rocks on them, and the gun slides in the body.
static Frame frame_of(const Figure *figure, const Piece *piece, const Frame *ground) {
    if (piece->form == FORM_TRACK)
        return *ground;
    const Frame body = frame_turned(*ground, glms_vec3_normalize(ground->left), -figure->rock_rad);
    return frame_moved(body, piece->form == FORM_BARREL ? -RECOIL_M * figure->recoil : 0, 0, 0);
}

typedef enum { SHOW_ALL, SHOW_FROM_INSIDE } Show;

static void paint_piece(Painter *painter, const Figure *figure, const Piece *piece,
                        const Frame *ground, float side, Detail detail, Show show) {
    const Frame frame = frame_of(figure, piece, ground);
    vec3s rings[2 * PIECE_MAX_CORNERS];
    const int count = piece_rings(piece, &frame, side, detail, rings);
    const bool casts = piece->detail <= (detail >= DETAIL_MIDDLE ? DETAIL_FAR : DETAIL_SPECK);
    if (casts && !figure->ghost && (detail > DETAIL_SPECK || painter->lens.eye.z > 20))
        paint_shadow(painter, rings, 2 * count);
    if (show == SHOW_FROM_INSIDE && piece->form != FORM_BARREL)
        return;
    if (piece->form == FORM_TRACK && detail >= DETAIL_MIDDLE)
        paint_track(painter, figure, rings, count, side);
    else
        paint_solid(painter, rings, rings + count, count, finish_of(painter, figure, piece->coat));
    if (piece->form == FORM_TRACK && detail == DETAIL_NEAR)
        paint_wheels(painter, figure, piece, &frame, side);
    if (piece->form == FORM_BARREL && detail == DETAIL_NEAR && piece->low.front > 5)
        paint_bore(painter, figure, piece, &frame, side);
}

static void paint_pieces(Painter *painter, const Figure *figure, const Frame *ground, Detail detail,
                         Show show) {
    const TankModel *model = &tank_models[figure->kind];
    for (int i = 0; i < model->piece_count && model->pieces[i].detail <= detail; i++) {
        paint_piece(painter, figure, &model->pieces[i], ground, 1, detail, show);
        if (model->pieces[i].y != 0)
            paint_piece(painter, figure, &model->pieces[i], ground, -1, detail, show);
    }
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
    paint_sign(painter, figure->team, v3_along(top, painter->lens.up, radius_m * 0.6f), radius_m);
}

void paint_tank(Painter *painter, const Figure *figure, Detail most) {
    Frame ground = frame_at(figure->pose, 0);
    const float pixel_m = painter_pixel_m(painter, ground.origin);
    if (painter->lens.ahead.z < -0.9f)
        ground = frame_scaled(ground, fmaxf(MAP_LENGTH_PX * pixel_m / TANK_LENGTH_M, 1));
    const Detail by_size = tank_detail(TANK_RADIUS_M / pixel_m);
    const Detail detail = by_size < most ? by_size : most;
    paint_pieces(painter, figure, &ground, detail, SHOW_ALL);
    paint_mast(painter, figure, &ground, detail);
    if (figure->emblem && painter->options.logos && pixel_m < 0.25f && detail > DETAIL_SPECK) {
        paint_logo(painter, figure, &ground, 1);
        paint_logo(painter, figure, &ground, -1);
    }
}

void paint_own_tank(Painter *painter, const Figure *figure) {
    const Frame ground = frame_at(figure->pose, 0);
    paint_pieces(painter, figure, &ground, DETAIL_NEAR, SHOW_FROM_INSIDE);
}
