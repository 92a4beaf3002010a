// A game of a thousand tanks; see "In a crowd" in docs/playing.md.
#include "session/crowd.h"
#include "support/check.h"
#include "support/screens.h"
#include "support/throng.h"
#include "view/cockpit/story.h"
#include "view/stage/stage.h"

static Pilot *among(int count) {
    Pilot *pilot = pilot_create(&visit_lan);
    throng_gather(pilot, count);
    return pilot;
}

static void note(Pilot *pilot, EventKind kind, int slot, int killer_slot) {
    const Player *players = pilot->world->players;
    const Event event = {kind, event_who(&players[slot]), event_who(&players[killer_slot]),
                         .text = "gg"};
    cockpit_note(&pilot->cockpit, &event, &pilot->snapshot);
}

static const Scene *look_north(Stage *stage, const Pilot *pilot, double time_s) {
    const Camera camera = cockpit_camera(&pilot->cockpit, &pilot->snapshot);
    return stage_build(stage, &pilot->snapshot, &camera, time_s, (StageOptions){.show_man = true});
}

static int corners_near(const Scene *scene, Vec2 at, float radius_m) {
    const Layer *solid = &scene->layers[LAYER_SOLID];
    int count = 0;
    for (const Vertex *vertex = solid->vertices; vertex < solid->vertices + solid->count; vertex++)
        count += vec_distance(v3_ground(vertex->at), at) < radius_m;
    return count;
}

TEST(ones_own_kill_and_a_word_of_chat_outlast_a_flood_of_others_news) {
    Pilot *pilot = among(THRONG_TANKS);
    note(pilot, EVENT_KILL, 6, SLOT_SELF);
    note(pilot, EVENT_CHAT, 7, 7);
    for (int slot = 10; slot < THRONG_TANKS; slot++) {
        note(pilot, EVENT_KILL, slot, slot - 1);
        note(pilot, slot % 2 ? EVENT_JOIN : EVENT_LEAVE, slot, slot);
    }
    note(pilot, EVENT_KILL, 12, SLOT_SELF);
    pilot_wait(pilot, 20);
    assert_int_equal(pilot->cockpit.feed.kill_count, 2);
    assert_non_null(pilot_label(pilot, "Sprocket6"));
    assert_non_null(pilot_label(pilot, "gg"));
    pilot->cockpit.now_ms += 10000;
    note(pilot, EVENT_KILL, 18, 19);
    note(pilot, EVENT_JOIN, 24, 24);
    pilot_wait(pilot, 20);
    assert_non_null(pilot_label(pilot, "Sprocket18"));
    assert_non_null(pilot_label(pilot, "joined"));
    pilot_destroy(pilot);
}

TEST(among_64_everything_is_told_however_many_have_gone) {
    Pilot *pilot = among(THRONG_TANKS);
    for (int slot = 64; slot < THRONG_TANKS; slot++)
        pilot->world->players[slot].presence = PRESENCE_LEFT;
    for (int slot = 2; slot < 64; slot++)
        note(pilot, EVENT_KILL, slot, 1);
    assert_int_equal(pilot->cockpit.feed.kill_count, 62);
    pilot->world->players[64].presence = PRESENCE_HERE;
    assert_true(is_crowd(pilot->world));
    pilot_destroy(pilot);
}

TEST(the_last_of_a_thousand_finds_their_row_on_a_phone) {
    Pilot *pilot = among(THRONG_TANKS);
    pilot->me->score = -1;
    gadget_use(gadget_find("small-upright"), pilot);
    cockpit_open(&pilot->cockpit, PANEL_SCORES, &pilot->snapshot);
    pilot_wait(pilot, 20);
    const Label *name = pilot_label(pilot, "ada"), *place = pilot_label(pilot, "1000");
    assert_true(name && place && !place->cut && fabsf(name->at.y - place->at.y) < 2);
    pilot_destroy(pilot);
}

TEST(every_tank_in_view_is_drawn_though_a_melee_takes_few_triangles) {
    Pilot *pilot = pilot_create(&visit_lan);
    screen_use_rules(pilot, "party");
    throng_gather(pilot, THRONG_TANKS);
    Stage *stage = stage_create();
    const Scene *scene = look_north(stage, pilot, 0);
    int in_view = 0;
    for (int slot = SLOT_OTHERS; slot < THRONG_TANKS; slot++) {
        const Pose pose = pilot->world->players[slot].tank.pose;
        if (pose.at.y > 2 * fabsf(pose.at.x)) {
            assert_true(corners_near(scene, pose.at, 4.5f) >= 3);
            in_view++;
        }
        stage_note(stage, &(Event){slot % 2 ? EVENT_KILL : EVENT_SPAWN, .pose = pose});
        pilot->world->missiles[pilot->world->missile_count++] =
            (Missile){.owner = PILOT_ID + 1, .pose = pose, .before = pose, .left_m = 100};
    }
    assert_true(in_view > 100);
    scene = look_north(stage, pilot, 0.5);
    int triangles = 0;
    for (int layer = 0; layer < LAYERS; layer++)
        triangles += scene->layers[layer].count / 3;
    assert_in_range(triangles, 2000, 12000);
    stage_destroy(stage);
    pilot_destroy(pilot);
}

TEST(an_explosion_ahead_is_not_lost_to_a_thousand_far_behind) {
    Pilot *pilot = among(THRONG_TANKS);
    Stage *stage = stage_create();
    const Vec2 ahead = {0, 30};
    const int calm = corners_near(look_north(stage, pilot, 0), ahead, 8);
    stage_note(stage, &(Event){EVENT_KILL, .pose.at = ahead});
    for (int i = 0; i < THRONG_TANKS; i++)
        stage_note(stage, &(Event){EVENT_KILL, .pose.at = {0, -400}});
    assert_true(corners_near(look_north(stage, pilot, 0.3), ahead, 8) > calm + 100);
    stage_destroy(stage);
    pilot_destroy(pilot);
}

TEST(the_projector_finds_the_one_who_runs_home_with_a_flag) {
    Pilot *pilot = among(THRONG_TANKS);
    World *world = pilot->world;
    Player *runner = &world->players[600];
    assert_int_equal(runner->team, TEAM_RED);
    runner->tank.pose.at = world->arena->bases[TEAM_RED];
    world->flags_out = true;
    world->flags[TEAM_BLUE] = (Flag){FLAG_CARRIED, .carrier = runner->id};
    assert_int_equal(story_find(world, 0).star, runner->id);
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ones_own_kill_and_a_word_of_chat_outlast_a_flood_of_others_news),
        cmocka_unit_test(among_64_everything_is_told_however_many_have_gone),
        cmocka_unit_test(the_last_of_a_thousand_finds_their_row_on_a_phone),
        cmocka_unit_test(every_tank_in_view_is_drawn_though_a_melee_takes_few_triangles),
        cmocka_unit_test(an_explosion_ahead_is_not_lost_to_a_thousand_far_behind),
        cmocka_unit_test(the_projector_finds_the_one_who_runs_home_with_a_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
