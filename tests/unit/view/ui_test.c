// What the cockpit draws.
#include "base/text.h"
#include "support/check.h"
#include "support/pilot.h"
#include "view/ui/parts.h"

static const WindowSize sizes[] = {{640, 480}, {1280, 720}, {3840, 2160}, {5120, 1440}, {600, 900}};

// How many vertices of that colour lie within `reach_px` of a point.
static int count_near(const Buffer *list, PackedColour colour, Vec2 at_px, float reach_px) {
    const DrawVertex *vertices = (const DrawVertex *)list->data;
    int count = 0;
    for (size_t i = 0; i < list->size / sizeof *vertices; i++)
        count += vertices[i].colour == colour && vec_distance(vertices[i].at, at_px) <= reach_px;
    return count;
}

// The same on the radar, about a place that is so far to the right and ahead.
static int on_radar(Pilot *pilot, PackedColour colour, float right_m, float ahead_m,
                    float reach_px) {
    pilot_wait(pilot, 1000);
    const Layout *layout = &pilot->cockpit.layout;
    const Vec2 at = vec_along(layout->radar, (Vec2){right_m, -ahead_m},
                              layout->radar_radius / pilot->cockpit.radar_range_m);
    return count_near(&pilot->list.sheets[SHEET_RADAR].soft, colour, at, reach_px);
}

TEST(the_radar_turns_with_the_tank_and_hides_stealth_tanks) {
    Pilot *pilot = pilot_create(&visit_lan);
    const PackedColour blue = ui_team_colour(TEAM_BLUE);
    Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 100});
    assert_true(on_radar(pilot, blue, 0, 100, 7));
    assert_true(pilot_label(pilot, "N")->at.y < pilot->cockpit.layout.radar.y - 70);
    pilot->me->tank.pose.heading_rad = 0; // east, so that north is on the left
    assert_true(on_radar(pilot, blue, -100, 0, 7));
    assert_true(pilot_label(pilot, "N")->at.x < pilot->cockpit.layout.radar.x - 70);
    bob->tank.kind = TANK_STEALTH;
    assert_false(on_radar(pilot, blue, 0, 0, 200));

    pilot->world->flags_out = true;
    pilot->world->flags[TEAM_RED] = (Flag){FLAG_CARRIED, bob->id, bob->tank.pose.at};
    assert_true(on_radar(pilot, ui_team_colour(TEAM_RED), -100, 0, 9));
    pilot_destroy(pilot);
}

TEST(a_limited_radar_shows_nothing_past_its_range_however_it_is_zoomed) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 400});
    assert_true(on_radar(pilot, ui_team_colour(TEAM_BLUE), 0, 0, 200)); // at the rim
    pilot->snapshot.rules.radar_range_m = 150;
    for (int i = 0; i < 9; i++)
        pilot_tap(pilot, 'z');
    assert_false(on_radar(pilot, ui_team_colour(TEAM_BLUE), 0, 0, 200));
    assert_non_null(pilot_label(pilot, "150 m"));
    pilot_destroy(pilot);
}

TEST(a_regular_mine_has_two_yellow_circles_and_a_permanent_mine_one) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->world->mines[MINE_REGULAR] = (Mine){true, {100, 0}};
    pilot->world->mines[MINE_PERMANENT] = (Mine){true, {-100, 0}};
    const int circle = on_radar(pilot, COLOUR_YELLOW, -100, 0, 20);
    assert_true(circle > 0);
    assert_int_equal(on_radar(pilot, COLOUR_YELLOW, 100, 0, 20), 2 * circle);
    pilot_destroy(pilot);
}

TEST(a_track_shows_green_above_for_forward_and_red_below_for_backward) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->me->tank.left = 1;
    pilot->me->tank.right = -1;
    pilot_wait(pilot, 20);
    const Box left = pilot->cockpit.layout.tracks[0], right = pilot->cockpit.layout.tracks[1];
    const Buffer *solid = &pilot->list.sheets[SHEET_FRAME].solid;
    assert_true(count_near(solid, COLOUR_GO, (Vec2){box_centre(left).x, left.y}, 6));
    assert_true(
        count_near(solid, OPAQUE(PALETTE_RED), (Vec2){box_centre(right).x, box_bottom(right)}, 6));
    assert_false(count_near(solid, COLOUR_GO, box_centre(right), 60));
    pilot_destroy(pilot);
}

TEST(the_dashboard_shows_the_logo_or_else_a_square_in_the_teams_colour) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Sheet *sheet = &pilot->list.sheets[SHEET_DASHBOARD];
    const Vec2 status = box_centre(pilot->cockpit.layout.status);
    assert_int_equal(count_near(&sheet->solid, ui_team_colour(TEAM_RED), status, 250), 6);
    emblems_add(&pilot->snapshot.emblems, &(Emblem){.hash = 9});
    pilot->me->logo = 9;
    pilot_wait(pilot, 20);
    assert_int_equal(count_near(&sheet->solid, ui_team_colour(TEAM_RED), status, 250), 0);
    int emblems = 0;
    const Label *labels = (const Label *)sheet->labels.data;
    for (size_t i = 0; i < sheet->labels.size / sizeof *labels; i++)
        emblems += labels[i].emblem && labels[i].colour == ui_team_colour(TEAM_RED);
    assert_int_equal(emblems, 1);
    pilot_destroy(pilot);
}

// How far right that colour reaches on the status screen, in pixels; 0 if it is not there.
static float rightmost(const Buffer *list, PackedColour colour, const Layout *layout) {
    const DrawVertex *vertices = (const DrawVertex *)list->data;
    float right_px = 0;
    for (size_t i = 0; i < list->size / sizeof *vertices; i++) {
        const Vec2 at = vec_scale(vertices[i].at, 1 / layout->scale);
        if (vertices[i].colour == colour && at.x > layout->status.x && at.y > layout->status.y)
            right_px = fmaxf(right_px, vertices[i].at.x);
    }
    return right_px;
}

TEST(the_line_beside_the_score_clears_the_mine_lamps_at_any_width) {
    Pilot *pilot = pilot_create(&visit_lan);
    const Sheet *sheet = &pilot->list.sheets[SHEET_DASHBOARD];
    int lines = 0;
    for (int width_px = 640; width_px <= 1280; width_px += 16) {
        cockpit_resize(&pilot->cockpit, width_px, 480);
        pilot_wait(pilot, 20);
        const float lamps_px = rightmost(&sheet->soft, COLOUR_GOLD, &pilot->cockpit.layout);
        const float line_px = rightmost(&sheet->solid, COLOUR_WELL, &pilot->cockpit.layout);
        assert_true(lamps_px > 0);
        assert_true(line_px == 0 || line_px > lamps_px + 2);
        lines += line_px > 0;
    }
    assert_true(lines > 0);
    pilot_destroy(pilot);
}

TEST(the_help_panel_lists_each_control_with_its_key_as_rebound) {
    Pilot *pilot = pilot_create(&visit_lan);
    bindings_apply(&pilot->cockpit.bindings, &(Rebind){CONTROL_DETONATE, {KEY_F1 + 6}});
    pilot->snapshot.rules.jump_height_m = 9;
    pilot_tap(pilot, 'h');
    for (Control control = 0; control < CONTROLS; control++)
        if (control_specs[control].situations & (IN_BATTLE | IN_SPAWN))
            assert_non_null(pilot_label(pilot, control_specs[control].help));
    assert_float_equal(pilot_label(pilot, "F7")->at.y, pilot_label(pilot, "Set off")->at.y, 0.1f);
    pilot_tap(pilot, 'h');
    assert_null(pilot_label(pilot, "F7"));
    pilot_destroy(pilot);
}

static void add_crowd(Pilot *pilot) {
    for (int i = 1; i < 256; i++) {
        char name[NAME_BYTES];
        text_format(name, sizeof name, "tin%03d", i);
        pilot_add_player(pilot, name, (Team)(i % TEAMS), (Vec2){(float)i, 50})->score =
            1000 - 5 * i;
    }
}

TEST(the_scores_of_256_scroll_and_keep_the_players_own_row) {
    Pilot *pilot = pilot_create(&visit_lan);
    add_crowd(pilot);
    pilot->world->players[1].loss_percent = 23;
    pilot->world->players[2].presence = PRESENCE_GHOST;
    pilot_tap(pilot, 's');
    assert_true(pilot_label(pilot, "tin001") && !pilot_label(pilot, "tin255"));
    assert_true(pilot_label(pilot, "23%") && pilot_label(pilot, "silent"));
    assert_true(pilot_label(pilot, "ada")->at.y < pilot->cockpit.layout.dashboard.y);
    for (int i = 0; i < 50; i++)
        pilot_tap(pilot, KEY_PAGE_DOWN);
    assert_true(pilot_label(pilot, "tin255") && !pilot_label(pilot, "tin001"));
    assert_true(pilot_label(pilot, "ada")->at.y < pilot->cockpit.layout.dashboard.y);
    pilot_destroy(pilot);
}

TEST(the_round_clock_the_winner_and_advice_are_shown) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->snapshot.rules.time_limit_s = 300;
    pilot->world->round = (Round){.number = 2, .left_s = 64.5f};
    text_format(pilot->snapshot.advice, EVENT_TEXT_BYTES, "Nobody else is here.");
    pilot_wait(pilot, 20);
    assert_true(pilot_label(pilot, "1:05") && pilot_label(pilot, "Nobody else is here."));
    pilot->world->round = (Round){.number = 2, .over = true, .decided = true, .winner = "bob"};
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "Round 2 goes to bob"));
    pilot_destroy(pilot);
}

TEST(game_over_shows_the_top_ten_and_the_seed_and_offers_another) {
    Pilot *pilot = pilot_create(&visit_solo);
    pilot->snapshot.solo = (SoloStatus){.over = true,
                                        .kids = true,
                                        .seed = 4000000000U,
                                        .top = {1, {{"champion", 2500, 6, "1999-05-01"}}}};
    pilot_wait(pilot, 20);
    assert_true(pilot_label(pilot, "champion") && pilot_label(pilot, "-kids -seed 4000000000"));
    pilot_click(pilot, "Play again");
    assert_int_equal(pilot_order(pilot).kind, ORDER_AGAIN);
    pilot_destroy(pilot);
}

// Whether the key's picture stands just before those words.
static bool is_labelled(const Pilot *pilot, const char *key, const char *words) {
    const Label *cap = pilot_label(pilot, key), *label = pilot_label(pilot, words);
    return cap && label && cap->at.x < label->at.x && vec_distance(cap->at, label->at) < 50;
}

TEST(return_presses_the_button_that_bears_its_name) {
    Pilot *pilot = pilot_create(&visit_solo);
    pilot->snapshot.solo.over = true;
    pilot_wait(pilot, 20);
    assert_true(is_labelled(pilot, "Return", "Play again"));
    pilot_tap(pilot, KEY_RIGHT);
    assert_true(is_labelled(pilot, "Return", "Games"));
    assert_false(is_labelled(pilot, "Return", "Play again"));
    pilot_tap(pilot, KEY_RETURN);
    assert_int_equal(pilot->cockpit.opened, PANEL_GAMES);
    pilot_destroy(pilot);
}

TEST(return_ends_a_pause_whatever_the_pointer_has_passed_over) {
    Pilot *pilot = pilot_create(&visit_solo);
    pilot->snapshot.solo.paused = true;
    pilot_wait(pilot, 20);
    pilot_point(pilot, pilot_label(pilot, "Exit")->at);
    pilot_point(pilot, (Vec2){5, 5});
    pilot_tap(pilot, KEY_RETURN);
    assert_false(pilot->cockpit.requests & REQUEST_EXIT);
    const Order order = pilot_order(pilot);
    assert_true(order.kind == ORDER_PAUSE && order.number == 0);
    pilot_destroy(pilot);
}

static void assert_no_keyboard(const Pilot *pilot) {
    static const char *const words[] = {"Return", "Escape", "F2", "arrows", "ointer", "lick"};
    for (int i = 0; i < COUNT(words); i++)
        if (pilot_label(pilot, words[i]))
            fail_msg("a player with a gamepad is told of '%s'", words[i]);
    assert_non_null(pilot_label(pilot, "Pad"));
}

TEST(a_gamepad_alone_is_prompted_with_its_own_buttons) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot->snapshot.listings[pilot->snapshot.listing_count++].locked = true;
    pilot->me->alive = false;
    static const Key presses[] = {KEY_PAD_RIGHT, KEY_PAD_BACK, KEY_PAD_A, KEY_PAD_START,
                                  KEY_PAD_UP,    KEY_PAD_A,    KEY_PAD_B, KEY_PAD_START};
    for (int i = 0; i < COUNT(presses); i++) {
        pilot_tap(pilot, presses[i]);
        assert_no_keyboard(pilot);
    }
    assert_null(pilot_label(pilot, "PadGuide")); // which few pads report
    pilot->me->alive = true;
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "left stick"));
    pilot->me->alive = false;
    pilot_tap(pilot, KEY_LEFT);
    assert_true(pilot_label(pilot, "Return") && !pilot_label(pilot, "Pad"));
    pilot_destroy(pilot);
}

TEST(the_help_lists_only_what_works_in_this_game) {
    Pilot *pilot = pilot_create(&visit_solo);
    const Rules classic = pilot->snapshot.rules;
    pilot->snapshot.rules = rules_solo(classic, false);
    pilot_tap(pilot, 'h');
    assert_true(pilot_label(pilot, "Lay the mine") && !pilot_label(pilot, "Guided"));
    pilot->snapshot.rules = rules_solo(classic, true);
    pilot->me->tank.kind = TANK_RUNNER; // a child's, which has them
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "Guided"));

    bindings_apply(&pilot->cockpit.bindings, &(Rebind){.control = CONTROL_BINOCULARS});
    pilot->snapshot.traits = visit_lan.traits;
    pilot->snapshot.game.spec.noflag = true;
    pilot_wait(pilot, 20);
    assert_true(!pilot_label(pilot, "the flag") && !pilot_label(pilot, "Binoculars"));
    pilot_destroy(pilot);
}

TEST(a_kill_is_in_the_feed_for_a_while) {
    Pilot *pilot = pilot_create(&visit_lan);
    Player *bob = pilot_add_player(pilot, "bob", TEAM_BLUE, (Vec2){0, 100});
    pilot_kill(pilot, bob, pilot->me, WEAPON_MINE);
    assert_non_null(pilot_label(pilot, "You destroyed bob  +50"));
    pilot_wait(pilot, 4000);
    assert_true(pilot_label(pilot, "bob") && !pilot_label(pilot, "You destroyed"));
    pilot_wait(pilot, 4000);
    assert_null(pilot_label(pilot, "bob"));
    pilot_destroy(pilot);
}

TEST(the_history_scrolls_back_and_holds_still_as_more_arrives) {
    Pilot *pilot = pilot_create(&visit_lan);
    Event notice = {.kind = EVENT_NOTICE};
    for (int i = 0; i < 160; i++) {
        text_format(notice.text, sizeof notice.text, "line %03d", i);
        pilot_note(pilot, notice);
        if (i != 99)
            continue;
        assert_null(pilot_label(pilot, "line 070"));
        for (int page = 0; page < 4; page++)
            pilot_tap(pilot, KEY_PAGE_UP);
    }
    assert_true(pilot_label(pilot, "line 070") && pilot_label(pilot, "line 159"));
    pilot_wait(pilot, 11000);
    assert_null(pilot_label(pilot, "line 070"));
    pilot_destroy(pilot);
}

TEST(each_hint_stops_once_it_has_been_used) {
    Pilot *pilot = pilot_create(&visit_solo);
    pilot_wait(pilot, 30000);
    assert_non_null(pilot_label(pilot, "yellow circle"));
    pilot_point(pilot, (Vec2){640, 100});
    pilot_wait(pilot, 2500);
    assert_true(!pilot_label(pilot, "yellow circle") && pilot_label(pilot, "fires"));
    for (int shot = 0; shot < 2; shot++) {
        pilot->world->reload_left_s = pilot->world->reload_whole_s = 10;
        pilot_wait(pilot, 20);
        assert_int_equal(pilot_label(pilot, "Reloading") != NULL, shot == 0);
        pilot->world->reload_left_s = 0;
        pilot_wait(pilot, 20);
    }
    assert_non_null(pilot_label(pilot, "every key"));
    pilot_tap(pilot, 'h');
    pilot_tap(pilot, 'h');
    assert_null(pilot_label(pilot, "every key"));
    assert_int_equal(pilot->cockpit.hints.used, 0xf);
    pilot_destroy(pilot);
}

static void assert_legible(const Pilot *pilot) {
    const DrawList *list = &pilot->list;
    for (const Sheet *sheet = list->sheets; sheet < list->sheets + SHEETS; sheet++) {
        const Label *labels = (const Label *)sheet->labels.data;
        for (const Label *label = labels;
             label && (const char *)label < sheet->labels.data + sheet->labels.size; label++) {
            const char *text = list->text.data + label->text;
            const float size = (float)label->size_px,
                        width = 0.55f * size * (float)text_characters(text);
            const float left = label->at.x - width * (float)label->align / ALIGN_RIGHT;
            if (label->size_px < 10 || left < 0 || left + width > (float)list->width_px ||
                label->at.y < size / 2 || label->at.y > (float)list->height_px - size / 2)
                fail_msg("'%s' is not legible at %dx%d", text, list->width_px, list->height_px);
        }
    }
}

TEST(all_text_is_in_the_window_and_ten_pixels_high_from_640x480_to_4k) {
    static const Key keys[] = {'h',        's',      KEY_F1 + 1, KEY_ESCAPE, KEY_PAGE_UP,
                               KEY_ESCAPE, 'i',      KEY_F1 + 2, KEY_RETURN, KEY_ESCAPE,
                               KEY_DOWN,   KEY_DOWN, KEY_DOWN,   KEY_RETURN, KEY_F1 + 2};
    Event chat = {.kind = EVENT_CHAT, .player.label = "a long name"};
    memset(chat.text, 'w', CHAT_BYTES - 1);
    for (int i = 0; i < COUNT(sizes) * 6; i++) {
        Pilot *pilot =
            pilot_create((const VisitKind *[]){&visit_lan, &visit_solo, &visit_replay}[(i % 3)]);
        cockpit_resize(&pilot->cockpit, sizes[i / 6].width, sizes[i / 6].height);
        cockpit_prefer(&pilot->cockpit, PREFERENCE_TEXT_SIZE, i % 2 ? "largest" : "normal");
        add_crowd(pilot);
        pilot_note(pilot, chat);
        pilot_note(pilot, chat);
        memcpy(pilot->snapshot.advice, chat.text, CHAT_BYTES);
        for (int k = 0; k < COUNT(keys); k++) {
            pilot_tap(pilot, keys[k]);
            assert_legible(pilot);
        }
        pilot_kill(pilot, pilot->me, &pilot->world->players[1], WEAPON_GUIDED);
        pilot->snapshot.solo = (SoloStatus){.over = true, .top.count = TOPTEN_PLACES};
        pilot_wait(pilot, 2500);
        assert_legible(pilot);
        pilot_destroy(pilot);
    }
}

TEST(the_world_has_most_of_any_window_and_the_cross_is_on_the_line_of_sight) {
    Pilot *pilot = pilot_create(&visit_lan);
    for (int i = 0; i < COUNT(sizes); i++) {
        cockpit_resize(&pilot->cockpit, sizes[i].width, sizes[i].height);
        cockpit_resize(&pilot->cockpit, 0, 0); // which changes nothing
        const Layout *layout = &pilot->cockpit.layout;
        const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
        assert_in_range(camera.covered_px, 1, sizes[i].height * 21 / 100);
        assert_true((float)camera.covered_px <= layout->dashboard.height * layout->scale);
        assert_true(vec_distance(camera_lens(&camera).sight_px,
                                 vec_scale(layout->sight, layout->scale)) < 0.1f);
        assert_true(layout->sight.y + layout->circle_radius <
                    layout->radar.y - layout->radar_radius);
    }
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_radar_turns_with_the_tank_and_hides_stealth_tanks),
        cmocka_unit_test(a_limited_radar_shows_nothing_past_its_range_however_it_is_zoomed),
        cmocka_unit_test(a_regular_mine_has_two_yellow_circles_and_a_permanent_mine_one),
        cmocka_unit_test(a_track_shows_green_above_for_forward_and_red_below_for_backward),
        cmocka_unit_test(the_dashboard_shows_the_logo_or_else_a_square_in_the_teams_colour),
        cmocka_unit_test(the_line_beside_the_score_clears_the_mine_lamps_at_any_width),
        cmocka_unit_test(the_help_panel_lists_each_control_with_its_key_as_rebound),
        cmocka_unit_test(the_scores_of_256_scroll_and_keep_the_players_own_row),
        cmocka_unit_test(the_round_clock_the_winner_and_advice_are_shown),
        cmocka_unit_test(game_over_shows_the_top_ten_and_the_seed_and_offers_another),
        cmocka_unit_test(return_presses_the_button_that_bears_its_name),
        cmocka_unit_test(return_ends_a_pause_whatever_the_pointer_has_passed_over),
        cmocka_unit_test(a_gamepad_alone_is_prompted_with_its_own_buttons),
        cmocka_unit_test(the_help_lists_only_what_works_in_this_game),
        cmocka_unit_test(a_kill_is_in_the_feed_for_a_while),
        cmocka_unit_test(the_history_scrolls_back_and_holds_still_as_more_arrives),
        cmocka_unit_test(each_hint_stops_once_it_has_been_used),
        cmocka_unit_test(all_text_is_in_the_window_and_ten_pixels_high_from_640x480_to_4k),
        cmocka_unit_test(the_world_has_most_of_any_window_and_the_cross_is_on_the_line_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
