// Renders every theme with the real renderer, with its ground, roofs and teleporters.
#include "base/random.h"
#include "os/files.h"
#include "rules/teleport.h"
#include "support/stock.h"
#include "support/studio_test.h"
#include "view/stage/ground.h"
#include "view/stage/horizon.h"
#include "view/stage/obstacle_cover.h"
#include "view/stage/obstacles.h"
#include "view/stage/sky.h"
#include "view/stage/teleporters.h"
#include "view/stage/theme.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH_PX = 320, HEIGHT_PX = 180, MOST_THEMES = 16 };

static Arena *arena;

static int open_studio(void **state __attribute__((unused))) {
    studio = studio_open(WIDTH_PX, HEIGHT_PX);
    arena = &studio.snapshot->game.arena;
    return theme_count > MOST_THEMES;
}

static void dress(const char *name) {
    snprintf(arena->theme, sizeof arena->theme, "%s", name);
}

static void look_down_from(float height_m) {
    studio.camera.height_m = height_m;
    studio.camera.pitch_rad = -PI / 2;
}

// From 0 to 255, over a rectangle of pixels.
static Colour mean_of(const Image *image, int left, int top, int width, int height) {
    Colour sum = {0};
    assert_true(left >= 0 && top >= 0 && left + width <= WIDTH_PX && top + height <= HEIGHT_PX);
    for (int i = 0; i < width * height; i++) {
        const uint8_t *pixel = image_pixel(image, left + i % width, top + i / width);
        sum = colour_add(sum, (Colour){pixel[0], pixel[1], pixel[2]}, 1);
    }
    return colour_scale(sum, 1 / (float)(width * height));
}

static Colour colour_round(Vec2 at, float height_m, int radius_px) {
    Vec2 place = {0};
    assert_true(camera_project(&studio.camera, at, height_m, &place));
    const Image image = studio_shoot(&studio);
    return mean_of(&image, (int)place.x - radius_px, (int)place.y - radius_px, 2 * radius_px + 1,
                   2 * radius_px + 1);
}

static int gap(Colour a, Colour b) {
    return (int)(fabsf(a.r - b.r) + fabsf(a.g - b.g) + fabsf(a.b - b.b));
}
#define assert_unlike(a, b, least) assert_in_range(gap(a, b), least, 3 * 255)

TEST(an_arena_names_its_theme_in_any_case_and_is_otherwise_a_desert) {
    static const char *const names[] = {"desert", "snow", "night", "moon", "vector"};
    for (int i = 0; i < COUNT(names); i++)
        assert_string_equal(theme_find(names[i])->name, names[i]);
    assert_string_equal(theme_find("MOON")->name, "moon");
    assert_string_equal(theme_find("")->name, "desert");
    assert_string_equal(theme_find("jungle")->name, "desert");
}

TEST(any_two_themes_differ_in_a_thumbnail_of_two_pixels) {
    Colour skies[MOST_THEMES], grounds[MOST_THEMES];
    stock_arena(arena, "classic");
    studio.camera.pose = (Pose){{80, -66}, RADIANS(162)};
    for (int a = 0; a < theme_count; a++) {
        dress(themes[a].name);
        const Image image = studio_shoot(&studio);
        skies[a] = mean_of(&image, 0, 0, WIDTH_PX, HEIGHT_PX / 2);
        grounds[a] = mean_of(&image, 0, HEIGHT_PX / 2, WIDTH_PX, HEIGHT_PX / 2);
        for (int b = 0; b < a; b++) {
            assert_unlike(skies[a], skies[b], 30);
            assert_unlike(grounds[a], grounds[b], 100);
        }
    }
}

TEST(a_theme_leaves_nothing_behind_when_the_arena_changes) {
    static uint8_t first[WIDTH_PX * HEIGHT_PX * 4];
    stock_arena(arena, "city");
    studio.camera.pose = (Pose){{-60, -150}, RADIANS(80)};
    dress("night");
    memcpy(first, studio_shoot(&studio).rgba, sizeof first);
    for (int i = 0; i < theme_count; i++) {
        dress(themes[i].name);
        studio_shoot(&studio);
        dress("night");
        assert_memory_equal(studio_shoot(&studio).rgba, first, sizeof first);
    }
}

TEST(every_team_stands_out_from_the_ground_and_from_a_wall_in_every_theme) {
    const Vec2 at = {30, 0};
    studio.camera.fov_rad = RADIANS(20);
    arena_add(
        arena,
        (Obstacle){
            .kind = OBSTACLE_WALL, .at = {40, 0}, .length_m = 4, .width_m = 60, .height_m = 8});
    Player *tank = studio_tank(&studio, TANK_SUPER, TEAM_RED, (Pose){at, PI / 2});
    for (int i = 0; i < theme_count; i++) {
        dress(themes[i].name);
        tank->alive = false;
        const Colour wall = colour_round(at, 2.6f, 4), ground = colour_round((Vec2){27, 3}, 0, 4);
        tank->alive = true;
        for (int team = 0; team < TEAMS; team++) {
            tank->team = (Team)team;
            const Colour turret = colour_round(at, 2.6f, 4);
            assert_unlike(turret, wall, 70);
            assert_unlike(turret, ground, 70);
        }
    }
}

TEST(any_two_kinds_of_ground_differ_in_every_theme) {
    look_down_from(40);
    arena->patch_count = 1;
    for (int i = 0; i < theme_count; i++) {
        Colour seen[GROUND_KINDS];
        dress(themes[i].name);
        for (int a = 0; a < GROUND_KINDS; a++) {
            arena->patches[0] = (Patch){(GroundKind)a, {0, 0}, 40, 30, 0};
            seen[a] = colour_round((Vec2){0}, 0, 60);
            for (int b = 0; b < a; b++)
                assert_unlike(seen[a], seen[b], 30);
        }
    }
}

TEST(a_later_patch_covers_an_earlier_and_a_plain_one_is_the_ground_again) {
    const Vec2 island = {0, 8}, bridge = {0, -8}, lake = {0, -22};
    look_down_from(40);
    const Colour sand = colour_round(island, 0, 8);
    arena->patches[arena->patch_count++] = (Patch){GROUND_WATER, {0, 0}, 80, 80, 0};
    arena->patches[arena->patch_count++] = (Patch){GROUND_PLAIN, {0, 0}, 32, 20, 90};
    arena->patches[arena->patch_count++] = (Patch){GROUND_MUD, bridge, 60, 8, 0};
    assert_int_equal(gap(colour_round(island, 0, 8), sand), 0);
    const Colour water = colour_round(lake, 0, 8), mud = colour_round(bridge, 0, 8);
    assert_true(water.b > 2 * water.r);
    assert_true(mud.r > 2 * mud.b && mud.r < 0.7f * sand.r);
}

TEST(a_shadow_darkens_a_patch_and_leaves_it_its_colour) {
    const Vec2 shaded = {8, -8}; // the sun is in the north-west
    look_down_from(60);
    arena->patches[arena->patch_count++] = (Patch){GROUND_WATER, {0, 0}, 80, 80, 0};
    const Colour sunlit = colour_round(shaded, 0, 4);
    arena_add(arena, (Obstacle){.length_m = 8, .width_m = 8, .height_m = 12});
    const Colour water = colour_round(shaded, 0, 4);
    assert_true(water.g < 0.8f * sunlit.g && water.b > 2 * water.r);
}

// The highest solid corner, over the whole of an obstacle or beyond a share of its radius.
static float highest_m(const Scene *scene, const Obstacle *obstacle, float beyond) {
    static const LayerKind solids[] = {LAYER_SOLID, LAYER_MASONRY, LAYER_FACADE};
    float height_m = 0;
    for (int i = 0; i < COUNT(solids); i++) {
        const Layer *layer = &scene->layers[solids[i]];
        for (int k = 0; k < layer->count; k++) {
            const vec3s at = layer->vertices[k].at;
            const float out = vec_distance(v3_ground(at), obstacle->at) / obstacle->radius_m;
            if (out >= beyond && out < 1.2f)
                height_m = fmaxf(height_m, at.z);
        }
    }
    return height_m;
}

TEST(where_tanks_jump_a_roof_reaches_its_outline_at_its_height_and_nothing_is_higher) {
    static const ObstacleKind roofed[] = {OBSTACLE_BLOCK, OBSTACLE_WALL, OBSTACLE_TOWER};
    static const float heights_m[] = {1, 6, 25}, ranges_m[] = {40, 220};
    studio.snapshot->rules = stock_rules("party");
    studio.camera.height_m = 30;
    studio.camera.pitch_rad = RADIANS(-18);
    for (int i = 0; i < theme_count * 18; i++) {
        const float height_m = heights_m[i / 3 % 3];
        arena_init(arena, 900);
        dress(themes[i / 18].name);
        arena_add(arena, (Obstacle){.kind = roofed[i % 3],
                                    .at = {ranges_m[i / 9 % 2], 0},
                                    .length_m = 16,
                                    .width_m = 16,
                                    .height_m = height_m});
        const Scene *scene = studio_build(&studio);
        assert_float_equal(highest_m(scene, &arena->obstacles[0], 0), height_m, 0.001f);
        assert_float_equal(highest_m(scene, &arena->obstacles[0], 0.999f), height_m, 0.001f);
    }
}

// Returns how many triangles it took.
static int draw_scenery(const Look *look, bool walkable, bool with_cover, uint8_t *pixels) {
    Scene scene = *studio_build(&studio); // for its memory
    Painter painter = painter_begin(&scene, &studio.camera, look, 0, studio.options);
    if (with_cover)
        obstacles_give_cover(&painter, arena, walkable);
    paint_sky(&painter);
    paint_horizon(&painter);
    paint_land(&painter, arena, false);
    paint_obstacles(&painter, arena, walkable);
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer_draw(studio.renderer, painter_end(&painter));
    memcpy(pixels, studio_read(&studio).rgba, 4 * WIDTH_PX * HEIGHT_PX);
    int triangles = 0;
    for (int i = 0; i < LAYERS; i++)
        triangles += scene.layers[i].count / 3;
    return triangles;
}

// The eye is beside, above and sometimes within an obstacle of each kind.
TEST(what_obstacles_hide_is_left_out_and_never_missed) {
    static uint8_t whole[4 * WIDTH_PX * HEIGHT_PX], spared[sizeof whole];
    Random random = {1};
    stock_arena(arena, "classic");
    for (int theme = 0; theme < theme_count; theme++) {
        int all = 0, fewer = 0;
        dress(themes[theme].name);
        for (int i = 0; i < arena->obstacle_count; i++) {
            const Obstacle *obstacle = &arena->obstacles[i];
            const float heading_rad = random_between(&random, -PI, PI);
            const float away_m = obstacle->radius_m * random_between(&random, 0.3f, 4);
            studio.camera.pose =
                (Pose){vec_along(obstacle->at, vec_from_angle(heading_rad), -away_m), heading_rad};
            studio.camera.height_m = i % 3 ? 3.4f : obstacle->height_m * 1.3f;
            all += draw_scenery(themes[theme].look, i % 2, false, whole);
            fewer += draw_scenery(themes[theme].look, i % 2, true, spared);
            int differing = 0;
            for (size_t k = 0; k < sizeof whole; k += 4)
                differing += abs(whole[k + 1] - spared[k + 1]) > 2;
            assert_in_range(differing, 0, 3); // where two faces meet, and round differently
        }
        assert_in_range(fewer, 1, all * 9 / 10);
    }
}

TEST(teleporters_share_a_colour_only_if_they_are_linked) {
    static const int leads_to[][2] = {
        {4, FACE_NONE}, {7, 6}, {FACE_NONE, FACE_NONE}, {3, 2}, {FACE_NONE, 5}};
    arena->teleporter_count = COUNT(leads_to);
    for (int i = 0; i < COUNT(leads_to); i++)
        memcpy(arena->teleporters[i].leads_to, leads_to[i], sizeof leads_to[i]);
    assert_int_equal(teleporter_colour(arena, 0), teleporter_colour(arena, 2));
    assert_int_equal(teleporter_colour(arena, 0), teleporter_colour(arena, 4));
    assert_int_equal(teleporter_colour(arena, 1), teleporter_colour(arena, 3));
    assert_int_not_equal(teleporter_colour(arena, 0), teleporter_colour(arena, 1));
}

TEST(a_teleporter_glows_only_on_a_face_that_leads_somewhere) {
    const Vec2 at = {0, 0};
    arena->teleporter_count = 1;
    arena->teleporters[0] = (Teleporter){at, 12, 0, {1, FACE_NONE}};
    const Colour own = colour_scale(colour_of(teleporter_colour(arena, 0)), 255);
    for (int i = 0; i < theme_count; i++) {
        dress(themes[i].name);
        studio.camera.pose = (Pose){{0, 30}, -PI / 2}; // its front looks north
        const Colour front = colour_round(at, TELEPORTER_HEIGHT_M + 0.4f, 1);
        const Colour open = colour_round((Vec2){4, 0}, TELEPORTER_HEIGHT_M / 2, 6);
        studio.camera.pose = (Pose){{0, -30}, PI / 2};
        const Colour back = colour_round(at, TELEPORTER_HEIGHT_M + 0.4f, 1);
        const Colour shut = colour_round((Vec2){4, 0}, TELEPORTER_HEIGHT_M / 2, 6);
        assert_in_range(gap(front, own), 0, 110);
        assert_unlike(back, own, 200);
        assert_true(gap(open, own) < gap(shut, own));
    }
}

TEST(the_most_patches_that_an_arena_holds_stay_within_a_budget_of_triangles) {
    stock_arena(arena, "city");
    studio.camera.height_m = 30;
    arena->patch_count = ARENA_MAX_PATCHES;
    for (int i = 0; i < ARENA_MAX_PATCHES; i++)
        arena->patches[i] = (Patch){(GroundKind)(1 + i % 4), {0, 0}, 440, 440, (float)i};
    assert_in_range(studio_build(&studio)->layers[LAYER_GROUND].count / 3, 256, 8000);
}

static void attach_as_in_a_browser(GLuint program, GLenum kind, const char *name) {
    Buffer source = {0};
    Error error;
    assert_true(file_read(path_shipped(path_format("shaders/%s", name).text).text, 1 << 16, &source,
                          &error));
    const char *texts[] = {"#version 300 es\nprecision highp float;\n", buffer_text(&source)};
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, COUNT(texts), texts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    buffer_free(&source);
}

static void assert_links_in_a_browser(const char *vertex_name, const char *fragment_name) {
    const GLuint program = glCreateProgram();
    attach_as_in_a_browser(program, GL_VERTEX_SHADER, vertex_name);
    attach_as_in_a_browser(program, GL_FRAGMENT_SHADER, fragment_name);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glDeleteProgram(program);
    if (!linked)
        fail_msg("%s is not GLSL ES 3.00", fragment_name);
}

TEST(every_themes_shaders_are_glsl_es) {
    if (!epoxy_has_gl_extension("GL_ARB_ES3_compatibility"))
        skip();
    for (int i = 0; i < theme_count; i++) {
        assert_links_in_a_browser("ground.vert", themes[i].look->land.shader);
        if (themes[i].look->facade_shader)
            assert_links_in_a_browser("world.vert", themes[i].look->facade_shader);
    }
}

TEST(a_shader_that_will_not_load_leaves_the_game_in_flat_colours) {
    Scene scene = *studio_build(&studio);
    scene.ground_shader = "gone.frag";
    renderer_draw(studio.renderer, &scene);
    const Image image = studio_read(&studio);
    const Colour sand = colour_scale(colour_of(PALETTE_SAND), 255);
    assert_in_range(gap(mean_of(&image, 0, HEIGHT_PX - 10, WIDTH_PX, 10), sand), 0, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE(an_arena_names_its_theme_in_any_case_and_is_otherwise_a_desert),
        SCENE(any_two_themes_differ_in_a_thumbnail_of_two_pixels),
        SCENE(a_theme_leaves_nothing_behind_when_the_arena_changes),
        SCENE(every_team_stands_out_from_the_ground_and_from_a_wall_in_every_theme),
        SCENE(any_two_kinds_of_ground_differ_in_every_theme),
        SCENE(a_later_patch_covers_an_earlier_and_a_plain_one_is_the_ground_again),
        SCENE(a_shadow_darkens_a_patch_and_leaves_it_its_colour),
        SCENE(where_tanks_jump_a_roof_reaches_its_outline_at_its_height_and_nothing_is_higher),
        SCENE(what_obstacles_hide_is_left_out_and_never_missed),
        SCENE(teleporters_share_a_colour_only_if_they_are_linked),
        SCENE(a_teleporter_glows_only_on_a_face_that_leads_somewhere),
        SCENE(the_most_patches_that_an_arena_holds_stay_within_a_budget_of_triangles),
        SCENE(every_themes_shaders_are_glsl_es),
        SCENE(a_shader_that_will_not_load_leaves_the_game_in_flat_colours),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
