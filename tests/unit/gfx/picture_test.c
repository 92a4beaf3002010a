// Renders fixed scenes with the real renderer, and checks what must be in them.
#include "gfx/logo_textures.h"
#include "support/stock.h"
#include "support/studio_test.h"

#include <stdlib.h>

enum { WIDTH_PX = 480, HEIGHT_PX = 270, PIXELS = WIDTH_PX * HEIGHT_PX };

static uint8_t kept[PIXELS * 4];

static int open_studio(void **state __attribute__((unused))) {
    studio = studio_open(WIDTH_PX, HEIGHT_PX);
    return 0;
}

static void keep(void) {
    memcpy(kept, studio_shoot(&studio).rgba, sizeof kept);
}

typedef struct {
    int count, left, right;
    Colour mean; // of the new colours, from 0 to 255
} Change;

// The pixels in some rows that are plainly not as they were kept.
static Change change_in(int first_row, int rows) {
    const Image image = studio_shoot(&studio);
    Change change = {.left = WIDTH_PX, .right = -1};
    for (int i = first_row * WIDTH_PX; i < (first_row + rows) * WIDTH_PX; i++) {
        const uint8_t *now = image.rgba + 4 * i, *was = kept + 4 * i;
        if (abs(now[0] - was[0]) + abs(now[1] - was[1]) + abs(now[2] - was[2]) < 12)
            continue;
        change.count++;
        change.left = min_int(change.left, i % WIDTH_PX);
        change.right = max_int(change.right, i % WIDTH_PX);
        change.mean =
            colour_mix(change.mean, (Colour){now[0], now[1], now[2]}, 1 / (float)change.count);
    }
    return change;
}

static Change change(void) {
    return change_in(0, HEIGHT_PX);
}

static Vec2 place_of(Vec2 at, float height_m) {
    Vec2 place = {0};
    assert_true(camera_project(&studio.camera, at, height_m, &place));
    return place;
}

static Colour colour_at(Vec2 at, float height_m) {
    const Image image = studio_shoot(&studio);
    const Vec2 place = place_of(at, height_m);
    assert_in_range((int)place.x, 0, WIDTH_PX - 1);
    assert_in_range((int)place.y, 0, HEIGHT_PX - 1);
    const uint8_t *pixel = image_pixel(&image, (int)place.x, (int)place.y);
    return (Colour){pixel[0], pixel[1], pixel[2]};
}

// The channel that a team's colour has most of, if it stands out; or -1.
static int team_of(Colour c) {
    return c.r > 1.5f * fmaxf(c.g, c.b)   ? TEAM_RED
           : c.b > 1.2f * fmaxf(c.r, c.g) ? TEAM_BLUE
           : c.g > 1.1f * fmaxf(c.r, c.b) ? TEAM_GREEN
                                          : -1;
}

static Player *side_on(TankKind kind, Team team, float range_m) {
    return studio_tank(&studio, kind, team, (Pose){{range_m, 0}, PI / 2});
}

static void happen(Event event, float then_s) {
    stage_note(studio.stage, &event);
    studio_wait(&studio, then_s);
}

TEST(every_pixel_is_drawn_from_anywhere_but_those_behind_the_dashboard) {
    static const struct {
        float height_m, pitch_deg, fov_deg;
    } views[] = {{3.4f, 0, 50}, {3.4f, 0, 6}, {160, -20, 77}, {6000, -90, 50}, {3.4f, 80, 50}};
    stock_arena(&studio.snapshot->game.arena, "classic");
    studio.camera.covered_px = 40;
    for (int turn = 0; turn < 4 * COUNT(views); turn++) {
        const int i = turn % COUNT(views);
        studio.camera.pose = (Pose){{-185 + 15 * (float)(turn % 3), -175}, (float)turn};
        studio.camera.height_m = views[i].height_m;
        studio.camera.pitch_rad = RADIANS(views[i].pitch_deg);
        studio.camera.fov_rad = RADIANS(views[i].fov_deg);
        glClearColor(0, 1, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        const Image image = studio_shoot(&studio);
        int untouched = 0, black = 0; // black is what a failed interpolation leaves
        for (int k = 0; k < PIXELS; k++) {
            untouched += memcmp(image.rgba + 4 * k, "\0\377\0", 3) == 0;
            black += memcmp(image.rgba + 4 * k, "\0\0\0", 3) == 0;
        }
        assert_int_equal(untouched, 40 * WIDTH_PX);
        assert_int_equal(black, 0);
    }
}

TEST(the_sky_is_blue_above_and_turns_red_on_a_guided_missile) {
    assert_int_equal(team_of(colour_at((Vec2){1000, 0}, 440)), TEAM_BLUE);
    studio.camera.riding = 1;
    assert_int_equal(team_of(colour_at((Vec2){1000, 0}, 440)), TEAM_RED);
}

TEST(the_ground_shows_a_move_of_a_metre) {
    keep();
    studio.camera.pose.at.x += 1;
    assert_true(change_in(HEIGHT_PX * 2 / 3, HEIGHT_PX / 3).count > 1500);
}

TEST(a_tank_wears_its_teams_colour_and_casts_a_shadow_away_from_the_sun) {
    const Vec2 behind = {23.5f, -3.5f};
    studio.camera.height_m = 12;
    studio.camera.pitch_rad = RADIANS(-30);
    studio.camera.pose = (Pose){{20, -24}, PI / 2};
    const float sunlit = colour_at(behind, 0).r;
    Player *tank = studio_tank(&studio, TANK_REGULAR, TEAM_RED, (Pose){{20, 0}, 0});
    for (Team team = TEAM_RED; team <= TEAM_GREEN; team++) {
        tank->team = team;
        assert_int_equal(team_of(colour_at((Vec2){19.7f, -1.4f}, 2.4f)), team);
    }
    assert_true(colour_at(behind, 0).r < 0.75f * sunlit);
}

// As someone with deuteranopia sees it (Vienot, Brettel and Mollon, 1999).
static Colour without_green_cones(Colour c) {
    const float gamma = 2.2f, r = powf(c.r, gamma), g = powf(c.g, gamma), b = powf(c.b, gamma);
    const float yellow = powf(0.29275f * r + 0.70725f * g, 1 / gamma);
    return (Colour){yellow, yellow, powf(fmaxf(b + 0.02234f * (g - r), 0), 1 / gamma)};
}

static float colour_blind_gap(Colour a, Colour b) {
    const Colour gap = colour_add(without_green_cones(a), without_green_cones(b), -1);
    return sqrtf(gap.r * gap.r + gap.g * gap.g + gap.b * gap.b);
}

TEST(turrets_differ_from_the_sand_and_each_other_without_green_cones) {
    const Vec2 roof = {19.7f, 0.2f};
    studio.camera.height_m = 20;
    studio.camera.pitch_rad = RADIANS(-80);
    studio.camera.pose = (Pose){{22, -3}, PI / 2};
    Colour seen[1 + TEAMS] = {colour_at(roof, 2.9f)};
    Player *tank = studio_tank(&studio, TANK_REGULAR, TEAM_RED, (Pose){{19.8f, 1}, 0});
    for (int team = 0; team < TEAMS; team++) {
        tank->team = (Team)team;
        seen[1 + team] = colour_at(roof, 2.9f);
        assert_int_equal(team_of(seen[1 + team]), team);
        for (int other = 0; other <= team; other++)
            assert_in_range((int)colour_blind_gap(seen[1 + team], seen[other]), 60, 442);
    }
}

TEST(the_four_tanks_differ_even_at_100_metres) {
    Player *tank = side_on(TANK_REGULAR, TEAM_RED, 100);
    studio.camera.fov_rad = RADIANS(20); // as many pixels as in a window 720 high
    for (int a = 0; a < TANK_KINDS; a++) {
        tank->tank.kind = (TankKind)a;
        keep();
        for (int b = 0; b < a; b++) {
            tank->tank.kind = (TankKind)b;
            assert_true(change().count > 400);
        }
    }
}

TEST(a_tank_is_drawn_between_its_last_two_places) {
    Player *tank = side_on(TANK_SUPER, TEAM_BLUE, 30);
    keep();
    tank->before.at.y = -1;
    tank->tank.pose.at.y = 3;
    studio.snapshot->tick_share = 0.25f;
    assert_int_equal(change().count, 0);
}

TEST(a_silent_tank_is_a_ghost_and_a_dropped_one_is_gone) {
    keep();
    Player *tank = side_on(TANK_SUPER, TEAM_BLUE, 20);
    const Change solid = change();
    tank->presence = PRESENCE_GHOST;
    const Change ghost = change();
    assert_true(ghost.count > solid.count / 2 && ghost.mean.r > solid.mean.r + 30);
    tank->presence = PRESENCE_DROPPED;
    assert_int_equal(change().count, 0);
}

// The logo fills the left half of its picture. Returns where it is seen, from the turret's middle.
static int logo_offset_px(LogoSide side, float heading_deg) {
    studio_clear(&studio);
    Emblem emblem = {.side = side};
    for (int row = 0; row < EMBLEM_SIZE; row++)
        memset(&emblem.pixels[row * EMBLEM_SIZE / 4], 0xff, EMBLEM_SIZE / 8);
    emblem.hash = emblem_hash(&emblem);
    const Pose pose = {{9, 0}, RADIANS(heading_deg)};
    studio_logo(&studio, studio_tank(&studio, TANK_REGULAR, TEAM_RED, pose), &emblem);
    studio.options.logos = false;
    keep();
    studio.options.logos = true;
    const Change logo = change();
    assert_true(logo.count > 500);
    const Vec2 turret = vec_along((Vec2){7.6f, 0}, vec_from_angle(pose.heading_rad), -0.3f);
    return (logo.left + logo.right) / 2 - (int)place_of(turret, 2.5f).x;
}

TEST(a_logo_is_mirrored_only_on_the_side_that_it_was_not_made_for) {
    const float left_side_deg = 90, right_side_deg = -90;
    assert_true(logo_offset_px(LOGO_BOTH_SIDES, left_side_deg) < -5);
    assert_true(logo_offset_px(LOGO_BOTH_SIDES, right_side_deg) < -5);
    assert_true(logo_offset_px(LOGO_LEFT_SIDE, left_side_deg) < -5);
    assert_true(logo_offset_px(LOGO_LEFT_SIDE, right_side_deg) > 5);
    assert_true(logo_offset_px(LOGO_RIGHT_SIDE, left_side_deg) > 5);
    assert_true(logo_offset_px(LOGO_RIGHT_SIDE, right_side_deg) < -5);
}

// The lower left quarter has upright stripes a pixel wide, which from afar are a half-tone.
TEST(each_smaller_copy_of_a_logo_is_the_mean_of_the_one_before) {
    Emblem emblem = {0};
    for (int row = 0; row < EMBLEM_SIZE / 2; row++)
        memset(&emblem.pixels[row * EMBLEM_SIZE / 4], 0xcc, EMBLEM_SIZE / 8);
    emblem.hash = emblem_hash(&emblem);
    LogoTextures textures = {0};
    logo_textures_bind(&textures, &emblem);
    uint8_t cover[EMBLEM_SIZE * EMBLEM_SIZE];
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    for (int level = 1, size = EMBLEM_SIZE / 2; size > 0; level++, size /= 2) {
        glGetTexImage(GL_TEXTURE_2D, level, GL_RED, GL_UNSIGNED_BYTE, cover);
        for (int i = 0; i < size * size; i++) {
            const bool striped = i % size < size / 2 && i / size < size / 2;
            assert_int_equal(cover[i], size == 1 ? 32 : striped ? 128 : 0);
        }
    }
    logo_textures_free(&textures);
}

TEST(at_a_missiles_height_each_obstacle_is_as_wide_as_its_outline) {
    Arena *arena = &studio.snapshot->game.arena;
    studio.camera.height_m = MISSILE_HEIGHT_M;
    keep();
    for (int kind = 0; kind < OBSTACLE_KINDS; kind++) {
        arena_init(arena, 480);
        arena_add(arena, (Obstacle){.kind = (ObstacleKind)kind,
                                    .at = {40, 3},
                                    .length_m = 20,
                                    .width_m = 12,
                                    .height_m = 15,
                                    .turn_deg = 55});
        float left = WIDTH_PX, right = 0;
        for (int i = 0; i < arena->obstacles[0].corner_count; i++) {
            left = fminf(left, place_of(arena->obstacles[0].corners[i], 0).x);
            right = fmaxf(right, place_of(arena->obstacles[0].corners[i], 0).x);
        }
        const Change seen = change_in(HEIGHT_PX / 2 - 1, 1);
        assert_in_range(seen.left, (int)left - 1, (int)left + 1);
        assert_in_range(seen.right, (int)right - 1, (int)right + 1);
    }
}

TEST(an_obstacle_hides_a_tank_and_loses_its_masonry_without_textures) {
    arena_add(&studio.snapshot->game.arena,
              (Obstacle){.at = {25, 0}, .length_m = 10, .width_m = 30, .height_m = 12});
    keep();
    side_on(TANK_SUPER, TEAM_RED, 45);
    assert_int_equal(change().count, 0);
    studio.options.textures = false;
    assert_true(change().count > 3000);
}

TEST(mines_are_never_drawn) {
    keep();
    studio.snapshot->world.mines[MINE_REGULAR] = (Mine){true, {15, 0}};
    studio.snapshot->world.mines[MINE_PERMANENT] = (Mine){true, {20, 2}};
    assert_int_equal(change().count, 0);
}

TEST(a_missile_and_a_flag_show_from_across_the_field) {
    const Player *owner = side_on(TANK_REGULAR, TEAM_RED, 230);
    keep();
    studio_missile(&studio, owner, 50);
    assert_true(change().count > 40);
    keep();
    studio.snapshot->world.flags_out = true;
    studio.snapshot->world.flags[TEAM_RED].at = (Vec2){-200, 0};
    studio.snapshot->world.flags[TEAM_BLUE].at = (Vec2){200, -40};
    const Change beacon = change_in(0, HEIGHT_PX / 3);
    assert_true(beacon.count > 200 && beacon.mean.b > beacon.mean.r);
}

TEST(from_the_cockpit_only_the_gun_shows_and_it_flashes) {
    keep();
    const Player *me = studio_tank(&studio, TANK_SUPER, TEAM_RED, studio.camera.pose);
    studio.camera.inside = me->id;
    assert_int_equal(change_in(0, HEIGHT_PX / 2).count, 0);
    assert_true(change().count > 1000);
    keep();
    happen(studio_event(EVENT_FIRE, me), 0.04f);
    assert_true(change().count > 3000);
}

TEST(an_explosion_burns_throws_a_figure_if_allowed_and_leaves_a_scorch_until_a_reset) {
    Player *victim = side_on(TANK_REGULAR, TEAM_BLUE, 30);
    victim->alive = false;
    happen(studio_event(EVENT_KILL, victim), 0.16f);
    const Colour fire = colour_at((Vec2){30, 0}, 4);
    assert_true(fire.r > 240 && fire.g > 130);
    studio_wait(&studio, 1.5f);
    keep();
    studio.options.show_man = false;
    assert_true(change().count > 100);
    studio_wait(&studio, 10);
    assert_true(colour_at((Vec2){30, 0}, 0).r < 100);
    happen((Event){.kind = EVENT_RESET}, 0);
    assert_true(colour_at((Vec2){30, 0}, 0).r > 180);
}

TEST(the_force_field_shimmers_and_flares_where_it_is_hit) {
    studio.camera.pose.at.x = 200;
    keep();
    studio_wait(&studio, 0.6f);
    assert_true(change().count > 3000);
    keep();
    happen((Event){.kind = EVENT_IMPACT, .pose = {{240, 15}, PI}, .surface = SURFACE_FIELD}, 0);
    const Change flare = change();
    assert_true(flare.count > 1000 && flare.right < WIDTH_PX / 2);
}

TEST(the_force_field_shows_to_a_tank_that_is_pressed_against_it) {
    studio.camera.pose.at.x = 240 - TANK_RADIUS_M;
    const Image image = studio_shoot(&studio);
    int lines = 0; // sharp steps up in green, along a row of sky
    for (int x = 1; x < WIDTH_PX; x++)
        lines += image_pixel(&image, x, 40)[1] > image_pixel(&image, x - 1, 40)[1] + 30;
    assert_in_range(lines, 10, 60);
}

static int colours_seen(void) {
    const Image image = studio_shoot(&studio);
    uint8_t *seen = allocate(1 << 21, 1);
    int count = 0;
    for (const uint8_t *pixel = image.rgba; pixel < image.rgba + sizeof kept; pixel += 4) {
        const int colour = pixel[0] << 16 | pixel[1] << 8 | pixel[2];
        count += !(seen[colour / 8] >> colour % 8 & 1);
        seen[colour / 8] |= (uint8_t)(1 << colour % 8);
    }
    free(seen);
    return count;
}

TEST(colour_map_mode_has_at_most_256_colours) {
    side_on(TANK_RUNNER, TEAM_BLUE, 15);
    assert_true(colours_seen() > 256);
    studio.options.indexed = true;
    assert_in_range(colours_seen(), 20, 256);
}

TEST(multisampling_changes_only_the_edges) {
    side_on(TANK_RUNNER, TEAM_BLUE, 15);
    keep();
    renderer_multisample(studio.renderer, true);
    const int changed = change().count;
    renderer_multisample(studio.renderer, false);
    assert_in_range(changed, 300, PIXELS / 20);
}

TEST(a_picture_too_large_to_multisample_is_drawn_plainly) {
    Camera camera = studio.camera;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &camera.width_px);
    camera.width_px++;
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer_multisample(studio.renderer, true);
    renderer_draw(studio.renderer,
                  stage_build(studio.stage, studio.snapshot, &camera, 0, studio.options));
    renderer_multisample(studio.renderer, false);
    assert_int_equal(glGetError(), GL_INVALID_VALUE); // the driver's refusal
    const Image image = studio_read(&studio);
    const uint8_t *sand = image_pixel(&image, WIDTH_PX / 2, HEIGHT_PX - 1);
    assert_true(sand[0] > sand[1] && sand[1] > sand[2]);
}

TEST(a_full_game_of_explosions_stays_within_a_budget_of_triangles) {
    stock_arena(&studio.snapshot->game.arena, "vast");
    studio.camera = (Camera){.pose.at = {-600, 0},
                             .height_m = 3.4f,
                             .fov_rad = RADIANS(50),
                             .width_px = 1280,
                             .height_px = 720};
    for (int i = 0; i < 256; i++) {
        const Pose pose = {{-580 + 4.5f * (float)i, (float)(i * 37 % 200 - 100)}, (float)i};
        const Player *player = studio_tank(&studio, (TankKind)(i % 4), (Team)(i % 3), pose);
        studio_missile(&studio, player, 30);
        happen(studio_event(i % 8 ? EVENT_FIRE : EVENT_KILL, player), 0);
    }
    studio_wait(&studio, 0.3f);
    const Scene *scene = studio_build(&studio);
    int triangles = 0;
    for (int i = 0; i < LAYERS; i++)
        triangles += scene->layers[i].count / 3;
    studio.camera = (Camera){.width_px = WIDTH_PX, .height_px = HEIGHT_PX};
    assert_in_range(triangles, 2000, 20000);
}

TEST(a_window_of_no_size_draws_nothing) {
    Camera camera = studio.camera;
    camera.width_px = camera.height_px = 0;
    const Scene *scene = stage_build(studio.stage, studio.snapshot, &camera, 0, studio.options);
    renderer_draw(studio.renderer, scene);
    assert_int_equal(scene->layers[LAYER_SKY].count, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

TEST(a_missing_shader_is_named) {
    Error error;
    setenv("BZ_DATA_DIR", "/nowhere", 1);
    const Renderer *renderer = renderer_create(&error);
    unsetenv("BZ_DATA_DIR");
    assert_null(renderer);
    assert_contains(error.text, "/nowhere/shaders/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE(every_pixel_is_drawn_from_anywhere_but_those_behind_the_dashboard),
        SCENE(the_sky_is_blue_above_and_turns_red_on_a_guided_missile),
        SCENE(the_ground_shows_a_move_of_a_metre),
        SCENE(a_tank_wears_its_teams_colour_and_casts_a_shadow_away_from_the_sun),
        SCENE(turrets_differ_from_the_sand_and_each_other_without_green_cones),
        SCENE(the_four_tanks_differ_even_at_100_metres),
        SCENE(a_tank_is_drawn_between_its_last_two_places),
        SCENE(a_silent_tank_is_a_ghost_and_a_dropped_one_is_gone),
        SCENE(a_logo_is_mirrored_only_on_the_side_that_it_was_not_made_for),
        SCENE(each_smaller_copy_of_a_logo_is_the_mean_of_the_one_before),
        SCENE(at_a_missiles_height_each_obstacle_is_as_wide_as_its_outline),
        SCENE(an_obstacle_hides_a_tank_and_loses_its_masonry_without_textures),
        SCENE(mines_are_never_drawn),
        SCENE(a_missile_and_a_flag_show_from_across_the_field),
        SCENE(from_the_cockpit_only_the_gun_shows_and_it_flashes),
        SCENE(an_explosion_burns_throws_a_figure_if_allowed_and_leaves_a_scorch_until_a_reset),
        SCENE(the_force_field_shimmers_and_flares_where_it_is_hit),
        SCENE(the_force_field_shows_to_a_tank_that_is_pressed_against_it),
        SCENE(colour_map_mode_has_at_most_256_colours),
        SCENE(multisampling_changes_only_the_edges),
        SCENE(a_picture_too_large_to_multisample_is_drawn_plainly),
        SCENE(a_full_game_of_explosions_stays_within_a_budget_of_triangles),
        SCENE(a_window_of_no_size_draws_nothing),
        SCENE(a_missing_shader_is_named),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
