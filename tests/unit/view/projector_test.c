// What a room sees: the camera that needs no hands, the leaderboard and the names over the tanks.
#include "base/text.h"
#include "session/orders.h"
#include "store/game_file.h"
#include "support/pilot.h"
#include "support/room.h"
#include "view/stage/sightline.h"

#include <stdlib.h>

static Pilot *projector(void) {
    Pilot *pilot = pilot_create(&visit_watch);
    pilot->snapshot.projects = true;
    return pilot;
}

static Box box_of(const Pilot *pilot, const Label *label) {
    const float letters = (float)strlen(pilot->list.text.data + label->text);
    return box_around(label->at, 0.55f * letters * (float)label->size_px, (float)label->size_px);
}

TEST(an_eye_looks_over_a_wall_but_not_through_it) {
    Arena *arena = allocate(1, sizeof *arena);
    arena_init(arena, 400);
    arena_add(arena, (Obstacle){OBSTACLE_WALL, .length_m = 40, .width_m = 4, .height_m = 10});
    const Spot tank = {{0, 30}, 3}, inside = {{0, 0}, 9}, beside = {{22, 0}, 9};
    assert_false(sightline_is_clear(arena, (Spot){{0, -30}, 15}, tank, 0));
    assert_true(sightline_is_clear(arena, (Spot){{0, -30}, 20}, tank, 0));
    assert_true(sightline_is_clear(arena, (Spot){{60, -30}, 3}, tank, 0));
    assert_false(sightline_is_clear(arena, inside, inside, 0));
    assert_true(sightline_is_clear(arena, beside, beside, 1));
    assert_false(sightline_is_clear(arena, beside, beside, 3));
    free(arena);
}

static bool is_in_picture(const Camera *camera, const Arena *arena, Vec2 place) {
    Vec2 at;
    return camera_project(camera, place, 2, &at) && box_holds((Box){0, 0, 920, 644}, at) &&
           sightline_is_clear(arena, (Spot){camera->pose.at, camera->height_m}, (Spot){place, 3},
                              0);
}

static void watch_a_minute(Room *room, const char *arena_name) {
    enum { FRAME_MS = 40, FRAMES = 60000 / FRAME_MS };
    Guest *ada = room_guest(room, "ada");
    ada->options.autopilot = true;
    ada->options.robots = 7;
    assert_true(game_load_arena(&ada->game, arena_name, &(Error){0}));
    assert_true(game_load_rules(&ada->game, "arcade", &(Error){0}));
    guest_enter(ada, &visit_lan);
    room_run(room, 3000);
    Pilot *pilot = pilot_create(&visit_watch);
    const Arena *arena = &pilot->snapshot.game.arena;
    const ShowCamera *show = &pilot->cockpit.rig.show;
    pilot->snapshot.serial = 0;
    int seen = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        room_run(room, FRAME_MS);
        session_show(ada->session, &pilot->snapshot);
        pilot->snapshot.projects = true;
        cockpit_advance(&pilot->cockpit, &pilot->snapshot, pilot->cockpit.now_ms + FRAME_MS);
        const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
        const Spot eye = {camera.pose.at, camera.height_m};
        assert_true(sightline_is_clear(arena, eye, eye, 2));
        seen += show->story.star && is_in_picture(&camera, arena, show->star.at);
    }
    assert_in_range(seen, FRAMES * 95 / 100, FRAMES);
    assert_in_range(show->cuts, 6, 25);
    pilot_destroy(pilot);
}

TEST(in_the_city_the_camera_is_never_in_a_wall_and_keeps_a_tank_in_view) {
    watch_a_minute(*state, "city");
}

TEST(and_so_it_does_in_the_maze) {
    watch_a_minute(*state, "maze");
}

TEST(the_camera_leaves_a_quiet_pair_for_a_tank_about_to_be_hit_and_stays_for_the_wreck) {
    Pilot *pilot = projector();
    const Story *story = &pilot->cockpit.rig.show.story;
    pilot_add_player(pilot, "bob", TEAM_RED, (Vec2){-300, 0});
    pilot_add_player(pilot, "cy", TEAM_BLUE, (Vec2){-260, 0});
    const Player *gunner = pilot_add_player(pilot, "di", TEAM_RED, (Vec2){300, -200});
    Player *target = pilot_add_player(pilot, "eve", TEAM_BLUE, (Vec2){300, 100});
    pilot_wait(pilot, 5000);
    assert_true(story->star < gunner->id);
    pilot->world->missiles[pilot->world->missile_count++] =
        (Missile){gunner->id, .pose = {{300, 70}, PI / 2}, .left_m = 100};
    pilot_wait(pilot, 300);
    assert_int_equal(story->star, target->id);
    pilot->world->missile_count = 0;
    pilot_kill(pilot, target, gunner, WEAPON_MISSILE);
    pilot_wait(pilot, 2000);
    assert_int_equal(story->star, target->id);
    pilot_wait(pilot, 1000);
    assert_true(story->star < gunner->id);
    pilot_destroy(pilot);
}

TEST(the_way_to_join_can_be_typed_as_it_stands) {
    Pilot *pilot = projector();
    GameSpec *spec = &pilot->snapshot.game.spec;
    *spec = (GameSpec){.kind = GAME_PUBLIC, .key = "our game"};
    pilot_wait(pilot, 2000);
    assert_non_null(pilot_label(pilot, "bz -join 'our game'"));
    assert_non_null(pilot_label(pilot, "Waiting for players"));
    *spec = (GameSpec){.kind = GAME_PRIVATE, .key = "hush"};
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "bz -join -private KEY"));
    assert_null(pilot_label(pilot, "hush"));
    pilot_destroy(pilot);
}

static void add_crowd(Pilot *pilot, int count) {
    for (int i = 0; i < count; i++) {
        char name[NAME_BYTES];
        text_format(name, sizeof name, "tank%02d", i);
        const int row = i / 5;
        const Vec2 at = {8 * (float)(i % 5) - 16, 120 + 9 * (float)row};
        pilot_add_player(pilot, name, (Team)(i % 2), at)->score = 1000 - i;
    }
}

TEST(a_long_leaderboard_shows_everyone_in_turn_in_large_letters) {
    enum { CROWD = 50 };
    Pilot *pilot = projector();
    add_crowd(pilot, CROWD);
    bool shown[CROWD] = {false};
    for (int turn = 0; turn < 6; turn++) {
        pilot_wait(pilot, 6000);
        for (int i = 0; i < CROWD; i++) {
            char score[16];
            text_format(score, sizeof score, "%d", 1000 - i);
            const Label *label = pilot_label(pilot, score);
            shown[i] |= label && label->size_px >= 720 / 32;
        }
    }
    for (int i = 0; i < CROWD; i++)
        assert_true(shown[i]);
    pilot_destroy(pilot);
}

TEST(the_standings_come_between_rounds_and_not_during_one) {
    Pilot *pilot = projector();
    add_crowd(pilot, 2);
    pilot->snapshot.standings = (StandingsStatus){1, .rows = {{.name = "veteran", .wins = 3}}};
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "veteran"));
    pilot->world->round.over = true;
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "veteran"));
    pilot_destroy(pilot);
}

static void assert_tags_keep_apart(const Pilot *pilot, int fewest) {
    Box boxes[WORLD_MAX_PLAYERS];
    int count = 0;
    for (int i = SLOT_OTHERS; i < pilot->world->player_count; i++) {
        const Label *label = pilot_label(pilot, pilot->world->players[i].label);
        if (!label)
            continue;
        boxes[count] = box_of(pilot, label);
        for (int j = 0; j < count; j++)
            assert_false(box_meets(boxes[j], boxes[count]));
        count++;
    }
    assert_in_range(count, fewest, 24);
}

TEST(name_tags_in_a_crowd_do_not_cover_each_other) {
    Pilot *pilot = pilot_create(&visit_watch);
    add_crowd(pilot, 30);
    pilot_wait(pilot, 20);
    assert_tags_keep_apart(pilot, 8);
    assert_non_null(pilot_label(pilot, "tank02")); // the nearest
    pilot_tap(pilot, 'v');
    assert_tags_keep_apart(pilot, 4);
    pilot_destroy(pilot);
}

TEST(the_camera_prefers_a_robot_that_drives_to_a_person_who_is_parked) {
    Pilot *pilot = projector();
    pilot_add_player(pilot, "bob", TEAM_RED, (Vec2){-200, 0});
    Player *robot = pilot_add_player(pilot, "Cog", TEAM_BLUE, (Vec2){200, 0});
    robot->robot = true;
    robot->tank.left = robot->tank.right = 1;
    assert_int_equal(story_find(pilot->world, 0).star, robot->id);
    pilot_destroy(pilot);
}

TEST(while_the_teams_are_level_the_board_has_the_points_that_would_decide) {
    Pilot *pilot = projector();
    add_crowd(pilot, 4);
    pilot->world->flags_out = true;
    pilot_wait(pilot, 20);
    assert_true(pilot_label(pilot, "(1998)") && pilot_label(pilot, "(1996)"));
    pilot->world->team_scores[TEAM_BLUE] = 500;
    pilot_wait(pilot, 20);
    assert_null(pilot_label(pilot, "(1998)"));
    pilot_destroy(pilot);
}

TEST(a_caption_leaves_out_the_endings_of_file_names) {
    Pilot *pilot = projector();
    pilot->snapshot.game.spec = (GameSpec){.arena.title = "yard.arena", .rules.title = "v1.2"};
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "yard arena, v1.2 rules"));
    pilot_destroy(pilot);
}

TEST(name_tags_on_the_map_stay_clear_of_the_compass) {
    Pilot *pilot = pilot_create(&visit_watch);
    add_crowd(pilot, 4);
    for (int i = SLOT_OTHERS; i < pilot->world->player_count; i++)
        pilot->world->players[i].before.at.y = pilot->world->players[i].tank.pose.at.y = 400;
    pilot_tap(pilot, 'v');
    pilot_wait(pilot, 2000);
    assert_tags_keep_apart(pilot, 1);
    for (int i = SLOT_OTHERS; i < pilot->world->player_count; i++) {
        const Label *label = pilot_label(pilot, pilot->world->players[i].label);
        assert_true(!label ||
                    box_of(pilot, label).y > LAYOUT_VISOR_HEIGHT * pilot->cockpit.layout.scale);
    }
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_eye_looks_over_a_wall_but_not_through_it),
        ROOM_TEST(in_the_city_the_camera_is_never_in_a_wall_and_keeps_a_tank_in_view),
        ROOM_TEST(and_so_it_does_in_the_maze),
        cmocka_unit_test(
            the_camera_leaves_a_quiet_pair_for_a_tank_about_to_be_hit_and_stays_for_the_wreck),
        cmocka_unit_test(the_way_to_join_can_be_typed_as_it_stands),
        cmocka_unit_test(a_long_leaderboard_shows_everyone_in_turn_in_large_letters),
        cmocka_unit_test(the_standings_come_between_rounds_and_not_during_one),
        cmocka_unit_test(name_tags_in_a_crowd_do_not_cover_each_other),
        cmocka_unit_test(the_camera_prefers_a_robot_that_drives_to_a_person_who_is_parked),
        cmocka_unit_test(while_the_teams_are_level_the_board_has_the_points_that_would_decide),
        cmocka_unit_test(a_caption_leaves_out_the_endings_of_file_names),
        cmocka_unit_test(name_tags_on_the_map_stay_clear_of_the_compass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
