// Fonts, and the cockpit as pixels.
#include "gfx/atlas.h"
#include "gfx/driver.h"
#include "gfx/offscreen.h"
#include "gfx/overlay.h"
#include "support/check.h"
#include "support/pilot.h"

static uint32_t picture_of(Fonts *fonts, const char *text) {
    const Lettering line = fonts_letter(fonts, text, 20, false);
    assert_true(line.width > 0 && line.height > 0);
    return bytes_hash((Bytes){line.cover, (size_t)(line.width * line.height)});
}

TEST(other_scripts_are_drawn_joined_and_in_their_own_direction) {
    Error error;
    Fonts *fonts = fonts_create(&error);
    assert_non_null(fonts);
    assert_int_not_equal(picture_of(fonts, "\u05d0"), picture_of(fonts, "\u05d1")); // no empty box
    // Written out of order, but shown the same: Hebrew runs leftwards, and Greek does not.
    assert_int_equal(picture_of(fonts, "\u05d0\u03b1"), picture_of(fonts, "\u03b1\u05d0"));
    const float alone = fonts_letter(fonts, "\u0628", 20, false).advance;
    assert_true(fonts_letter(fonts, "\u0628\u0628\u0628", 20, false).advance < 2.2f * alone);
    assert_int_equal(fonts_letter(fonts, "  ", 20, true).width, 0);
    fonts_destroy(fonts);
}

enum { WIDTH = 640, HEIGHT = 480 };

static const uint8_t *draw(Offscreen *screen, Overlay *overlay, Pilot *pilot) {
    const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    overlay_compose(overlay, &pilot->cockpit, &pilot->snapshot, &camera);
    overlay_draw(overlay);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return offscreen_read(screen);
}

static int untouched(const uint8_t *pixels, int first_row) {
    int count = 0;
    for (ptrdiff_t i = first_row * WIDTH; i < WIDTH * HEIGHT; i++)
        count += memcmp(pixels + 4 * i, "\xff\x00\xff", 3) == 0;
    return count;
}

TEST(the_cockpit_covers_its_rows_leaves_the_view_and_outlasts_a_full_atlas) {
    Error error;
    Offscreen *screen = offscreen_create(WIDTH, HEIGHT, &error);
    Overlay *overlay = screen ? overlay_create(&error) : NULL;
    if (!overlay)
        fail_msg("%s", error.text);
    Pilot *pilot = pilot_create(&visit_lan);
    cockpit_resize(&pilot->cockpit, WIDTH, HEIGHT);
    const Layout *layout = &pilot->cockpit.layout;
    const uint8_t *pixels = draw(screen, overlay, pilot);
    const int covered = cockpit_camera(&pilot->cockpit, &pilot->snapshot).covered_px;
    assert_int_equal(untouched(pixels, HEIGHT - covered), 0);
    assert_true(untouched(pixels, 0) > WIDTH * HEIGHT * 2 / 3);
    const Vec2 rim =
        vec_scale(dial_point(layout->sight, layout->circle_radius, PI / 2), layout->scale);
    const uint8_t *yellow = pixels + 4 * ((ptrdiff_t)rim.y * WIDTH + (ptrdiff_t)rim.x);
    assert_true(yellow[0] > 200 && yellow[1] > 180 && yellow[2] < 90);

    const uint32_t first = bytes_hash((Bytes){pixels, WIDTH * HEIGHT * 4});
    for (int i = 1; i < 12; i++)
        pilot_add_player(pilot, "tin", TEAM_RED, (Vec2){0})->alive = false;
    pilot_tap(pilot, 's');
    for (int number = 0; number < ATLAS_SLOTS; draw(screen, overlay, pilot))
        for (int i = 1; i < pilot->world->player_count; i++) {
            pilot->world->players[i].kills = number++;
            pilot->world->players[i].deaths = number++;
            pilot->world->players[i].score = number++;
        }
    pilot_tap(pilot, 's');
    assert_int_equal(bytes_hash((Bytes){draw(screen, overlay, pilot), WIDTH * HEIGHT * 4}), first);
    pilot_destroy(pilot);
    overlay_destroy(overlay);
    offscreen_destroy(screen);
}

// Draws a frame with overlay_begin, which must be the same as one without. Returns whether the
// dashboard was there before anything was drawn.
static bool is_kept(Offscreen *screen, Overlay *overlay, Pilot *pilot) {
    static uint8_t drawn[WIDTH * HEIGHT * 4];
    memcpy(drawn, draw(screen, overlay, pilot), sizeof drawn);
    const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    glClear(GL_COLOR_BUFFER_BIT);
    overlay_begin(overlay, &camera);
    const bool kept = untouched(offscreen_read(screen), 0) < WIDTH * HEIGHT;
    overlay_draw(overlay);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    assert_int_equal(memcmp(offscreen_read(screen), drawn, sizeof drawn), 0);
    return kept;
}

static void assert_kept_from_the_third_frame(Offscreen *screen, Overlay *overlay, Pilot *pilot) {
    for (int frame = 1; frame <= 3; frame++)
        assert_int_equal(is_kept(screen, overlay, pilot), frame == 3 && driver_is_llvmpipe());
}

TEST(a_dashboard_is_copied_for_as_long_as_it_is_unchanged) {
    Error error;
    Offscreen *screen = offscreen_create(WIDTH, HEIGHT, &error);
    Overlay *overlay = screen ? overlay_create(&error) : NULL;
    if (!overlay)
        fail_msg("%s", error.text);
    Pilot *pilot = pilot_create(&visit_lan);
    cockpit_resize(&pilot->cockpit, WIDTH, HEIGHT);
    assert_kept_from_the_third_frame(screen, overlay, pilot);
    pilot->me->tank.left = 1; // a gauge and the radar move over it
    pilot->me->tank.pose.heading_rad = pilot->me->before.heading_rad = 1;
    assert_int_equal(is_kept(screen, overlay, pilot), driver_is_llvmpipe());
    pilot->me->score++;
    assert_kept_from_the_third_frame(screen, overlay, pilot);
    for (uint32_t logo = 1; logo <= 2; logo++) {
        emblems_add(&pilot->snapshot.emblems, &(Emblem){.hash = logo});
        pilot->me->logo = logo;
        assert_kept_from_the_third_frame(screen, overlay, pilot);
    }
    cockpit_resize(&pilot->cockpit, WIDTH, HEIGHT - 40);
    assert_kept_from_the_third_frame(screen, overlay, pilot);
    pilot_destroy(pilot);
    overlay_destroy(overlay);
    offscreen_destroy(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_scripts_are_drawn_joined_and_in_their_own_direction),
        cmocka_unit_test(the_cockpit_covers_its_rows_leaves_the_view_and_outlasts_a_full_atlas),
        cmocka_unit_test(a_dashboard_is_copied_for_as_long_as_it_is_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
