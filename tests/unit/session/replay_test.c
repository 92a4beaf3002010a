// Recordings of whole sessions, and what a replay makes of them.
#include "base/text.h"
#include "rules/arena_text.h"
#include "store/game_file.h"
#include "support/room.h"

// A red player on autopilot, who brings robots to a small arena with quick rules.
static Guest *match_host(Room *room, int robots) {
    Guest *guest = room_guest(room, "ada");
    guest->options.autopilot = true;
    guest->options.team = TEAM_RED;
    guest->options.robots = robots;
    assert_true(game_load_arena(&guest->game, "pit", &(Error){0}));
    assert_true(game_load_rules(&guest->game, "arcade", &(Error){0}));
    return guest;
}

static void play(Guest *guest, const VisitKind *kind, int ms) {
    guest_enter(guest, kind);
    room_run(guest->room, ms);
    guest_leave(guest);
}

static const ReplayStatus *status_of(const Guest *viewer) {
    return &viewer->session->visit->replay.status;
}

// The caller frees it.
static Buffer scores_of(const World *world) {
    Buffer text = {0};
    const Player *players[WORLD_MAX_PLAYERS];
    const int count = world_standings(world, players);
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s %d, ", players[i]->label, players[i]->score);
    buffer_printf(&text, "red %d, blue %d, round %d", world->team_scores[TEAM_RED],
                  world->team_scores[TEAM_BLUE], world->round.number);
    return text;
}

static void assert_scores(const World *world, const char *expected) {
    Buffer scores = scores_of(world);
    assert_string_equal(buffer_text(&scores), expected);
    buffer_free(&scores);
}

static void assert_ends_on_the_final_scores(Guest *guest, const VisitKind *kind) {
    guest_enter(guest, kind);
    room_run(guest->room, 30000);
    // The match ends on the heels of a kill, which the last packets must carry.
    const int kills = guest->seen.count[EVENT_KILL];
    for (int tick = 0; tick < 3000 && guest->seen.count[EVENT_KILL] == kills; tick++)
        room_run(guest->room, TICK_MS);
    assert_true(guest->seen.count[EVENT_KILL] > kills);
    room_run(guest->room, 100);
    Buffer final = scores_of(guest_world(guest));
    guest_leave(guest);

    Guest *viewer = room_replay(guest->room, guest);
    guest_order(viewer, ORDER_SPEED, 3200);
    room_run(guest->room, 4000);
    assert_true(status_of(viewer)->paused);
    assert_int_equal(status_of(viewer)->recorder, guest_world(guest)->players[SLOT_SELF].id);
    assert_int_equal(viewer->seen.count[EVENT_KILL], guest->seen.count[EVENT_KILL]);
    assert_scores(guest_world(viewer), buffer_text(&final));
    guest_order(viewer, ORDER_SEEK, 0);
    guest_order(viewer, ORDER_SEEK, INT64_MAX);
    assert_scores(guest_world(viewer), buffer_text(&final));
    buffer_free(&final);
}

TEST(a_replay_ends_on_the_scores_that_the_match_ended_on) {
    assert_ends_on_the_final_scores(match_host(*state, 3), &visit_lan);
}

TEST(a_replay_of_a_solo_game_for_kids_ends_on_its_scores) {
    Guest *ada = match_host(*state, 0);
    ada->options.kids = true;
    ada->options.practice = 4;
    assert_ends_on_the_final_scores(ada, &visit_solo);
}

TEST(a_private_recording_shows_no_name_and_plays_only_with_its_key) {
    Guest *ada = match_host(*state, 3);
    ada->game.spec.kind = GAME_PRIVATE;
    ada->key = "hush";
    assert_ends_on_the_final_scores(ada, &visit_lan);
    const Buffer *packets = &ada->recording.packets;
    for (size_t at = 0; at + strlen("Sprocket") < packets->size; at++)
        assert_false(memcmp(packets->data + at, "Sprocket", strlen("Sprocket")) == 0);
    RecordingHeader opening;
    Error error;
    assert_false(recording_header_read(&opening, &ada->recording, NULL, &error));
    assert_contains(error.text, "private");
    assert_false(
        recording_header_read(&opening, &ada->recording, &(GameKey){.sealed = true}, &error));
    assert_contains(error.text, "no game in it has that key");
}

TEST(a_recording_carries_its_own_arena_and_rules) {
    Guest *ada = room_guest(*state, "ada");
    assert_true(game_load_arena(&ada->game, "tests/samples/version-1.arena", &(Error){0}));
    assert_true(game_load_rules(&ada->game, "tests/samples/version-1.rules", &(Error){0}));
    arena_set_theme(&ada->game.arena, "moon");
    ada->game.spec.fast = true;
    play(ada, &visit_lan, 1000);
    const Guest *both[] = {ada, room_replay(*state, ada)};
    Buffer written[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        arena_write_themed(guest_world(both[i])->arena, &written[i]);
        rules_write(guest_world(both[i])->rules, &written[i]);
    }
    assert_string_equal(written[0].data, written[1].data);
    buffer_free(&written[0]);
    buffer_free(&written[1]);
}

TEST(a_recording_holds_the_other_players_and_what_they_said) {
    Guest *ada = room_player(*state, "ada");
    guest_types(room_player(*state, "bob"), "hello");
    guest_leave(ada);
    const Guest *viewer = room_replay(*state, ada);
    room_run(*state, 4000);
    assert_string_equal(viewer->seen.last[EVENT_CHAT].text, "hello");
    assert_string_equal(viewer->seen.last[EVENT_CHAT].player.name, "bob");
}

TEST(a_replay_shows_every_logo_that_the_player_saw) {
    Guest *ada = room_guest(*state, "ada");
    static Emblem own;
    own = emblem_from_seed(100);
    ada->logo = &own;
    for (uint64_t seed = 0; seed < 50; seed++) {
        const Emblem logo = emblem_from_seed(seed);
        emblems_add(&ada->robot_logos, &logo);
    }
    ada->options.robots = 24;
    play(ada, &visit_lan, 8000);
    Guest *viewer = room_replay(*state, ada);
    guest_order(viewer, ORDER_SEEK, INT64_MAX);
    assert_true(ada->emblems.added > 16);
    assert_int_equal(viewer->emblems.added, ada->emblems.added);
}

TEST(a_pause_in_a_solo_game_takes_no_time_in_its_recording) {
    Guest *ada = room_guest(*state, "ada");
    guest_enter(ada, &visit_solo);
    for (int paused = 0; paused < 3; paused++) {
        guest_order(ada, ORDER_PAUSE, paused % 2);
        room_run(*state, paused % 2 ? 60000 : 1000);
    }
    assert_about(ada->recording.length_ms, 2000, 250);
}

TEST(a_replay_pauses_changes_speed_stops_at_its_end_and_plays_again_from_there) {
    Guest *ada = room_guest(*state, "ada");
    play(ada, &visit_lan, 10000);
    Guest *viewer = room_replay(*state, ada);
    const ReplayStatus *status = status_of(viewer);
    room_run(*state, 1000);
    assert_int_equal(status->at_ms, 1000);
    guest_order(viewer, ORDER_PAUSE, 1);
    room_run(*state, 1000);
    assert_int_equal(status->at_ms, 1000);
    guest_order(viewer, ORDER_PAUSE, 0);
    guest_order(viewer, ORDER_SPEED, 25);
    room_run(*state, 1000);
    assert_int_equal(status->at_ms, 1250);
    guest_order(viewer, ORDER_SPEED, 400);
    room_run(*state, 1000);
    assert_int_equal(status->at_ms, 5250);
    room_run(*state, 2000);
    assert_true(status->paused && status->at_ms == status->length_ms);
    guest_order(viewer, ORDER_PAUSE, 0);
    assert_true(!status->paused && status->at_ms == 0);
}

TEST(steps_through_a_replay_add_up_and_stop_at_its_ends) {
    Guest *ada = room_guest(*state, "ada");
    play(ada, &visit_lan, 10000);
    Guest *viewer = room_replay(*state, ada);
    const ReplayStatus *status = status_of(viewer);
    guest_order(viewer, ORDER_SKIP, 3000);
    guest_order(viewer, ORDER_SKIP, 3000);
    assert_int_equal(status->at_ms, 6000);
    guest_order(viewer, ORDER_SKIP, -7000);
    assert_int_equal(status->at_ms, 0);
    guest_order(viewer, ORDER_SKIP, 60000);
    assert_int_equal(status->at_ms, status->length_ms);
}

static void assert_same_world(const World *sought, const World *played) {
    Buffer scores = scores_of(played);
    assert_scores(sought, buffer_text(&scores));
    buffer_free(&scores);
    for (int i = 1; i < played->player_count; i++) {
        const Player *a = &played->players[i], *b = world_player(sought, a->id);
        assert_non_null(b);
        assert_true(a->presence == b->presence && a->alive == b->alive && a->team == b->team);
        assert_true(a->kills == b->kills && a->deaths == b->deaths);
        if (a->alive)
            assert_about(vec_distance(a->tank.pose.at, b->tank.pose.at), 0, 0.1);
    }
    assert_int_equal(sought->missile_count, played->missile_count);
    for (int team = 0; team < FLAG_TEAMS; team++)
        assert_about(vec_distance(sought->flags[team].at, played->flags[team].at), 0, 0.1);
    assert_about(sought->round.left_s, played->round.left_s, 0.1);
}

TEST(seeking_either_way_gives_the_same_world_as_playing_there_and_no_events) {
    Guest *ada = match_host(*state, 3), *lost = match_host(*state, 0);
    ada->game.rules.time_limit_s = lost->game.rules.time_limit_s = 40;
    guest_enter(ada, &visit_lan);
    guest_enter(lost, &visit_lan);
    room_run(*state, 10000);
    lost->unplugged = true;
    guest_leave(lost);
    room_run(*state, 80000);
    guest_leave(ada);

    Guest *player = room_replay(*state, ada), *seeker = room_replay(*state, ada);
    guest_order(player, ORDER_SPEED, 1000);
    guest_order(seeker, ORDER_PAUSE, 1);
    for (int stop = 0; stop < 12; stop++) {
        room_run(*state, 740);
        guest_order(seeker, ORDER_SEEK, stop % 2 ? 0 : INT64_MAX);
        guest_order(seeker, ORDER_SEEK, status_of(player)->at_ms);
        assert_same_world(guest_world(seeker), guest_world(player));
    }
    assert_int_equal(guest_world(player)->round.number, 2);
    assert_true(player->seen.count[EVENT_KILL] > 0 && player->seen.count[EVENT_DROP] == 1);
    assert_int_equal(seeker->seen.count[EVENT_KILL], 0);
}

TEST(a_clock_that_was_set_during_a_capture_leaves_no_gap_and_never_runs_backwards) {
    static const int64_t times_ms[] = {5000, 6000, 5900, 90000000, 90001000, -7000000, -6999000};
    Recording recording = {0};
    for (int i = 0; i < COUNT(times_ms); i++)
        recording_add(&recording, &(Datagram){.time_ms = times_ms[i], .packet.size = 1});
    assert_int_equal(recording.length_ms, 3000);
    RecordingHeader opening;
    Error error;
    assert_false(recording_header_read(&opening, &recording, NULL, &error));
    assert_contains(error.text, "no bz game");
    recording_free(&recording);
}

static int count_marks(Guest *viewer, MarkKind kind) {
    Marks *marks = &viewer->session->visit->replay.marks;
    int count = 0;
    marks_before(marks, INT64_MAX);
    for (size_t i = 0; i < marks->found.size / sizeof(Mark); i++)
        count += ((const Mark *)marks->found.data)[i].kind == kind;
    return count;
}

TEST(each_kill_and_each_start_and_end_of_a_round_has_one_mark) {
    Guest *ada = match_host(*state, 5);
    ada->game.rules.time_limit_s = 30;
    ada->game.spec.kind = GAME_PRIVATE;
    ada->key = "hush";
    guest_enter(ada, &visit_lan);
    for (int s = 0; s < 200 && ada->seen.count[EVENT_ROUND_OVER] < 2; s++)
        room_run(*state, 1000);
    guest_leave(ada);
    Guest *viewer = room_replay(*state, ada);
    assert_int_equal(viewer->session->visit->replay.marks.place, 0); // it opened without looking
    assert_true(ada->seen.count[EVENT_KILL] > 5);
    assert_int_equal(count_marks(viewer, MARK_KILL), ada->seen.count[EVENT_KILL]);
    assert_int_equal(count_marks(viewer, MARK_ROUND), 4);
}

TEST(the_next_mark_is_seen_three_seconds_later_and_the_previous_leads_back) {
    Guest *ada = match_host(*state, 2);
    play(ada, &visit_lan, 60000);
    Guest *viewer = room_replay(*state, ada);
    guest_order(viewer, ORDER_MARK, 1);
    const int64_t first_ms = status_of(viewer)->at_ms;
    room_run(*state, 2800);
    assert_int_equal(viewer->seen.count[EVENT_KILL], 0);
    room_run(*state, 400);
    assert_true(viewer->seen.count[EVENT_KILL] > 0);
    guest_order(viewer, ORDER_MARK, -1);
    assert_in_range(status_of(viewer)->at_ms, first_ms, first_ms + 1700);
    guest_order(viewer, ORDER_MARK, 1);
    assert_true(status_of(viewer)->at_ms > first_ms);
    guest_order(viewer, ORDER_SEEK, 60000);
    guest_order(viewer, ORDER_MARK, 1);
    room_run(*state, TICK_MS);
    assert_contains(buffer_text(&viewer->notices), "No kill or round comes after this.");
}

TEST(a_pause_by_vote_is_one_in_the_replay_and_on_its_time_bar) {
    Guest *ada = match_host(*state, 1);
    ada->options.autopilot = false;
    guest_enter(ada, &visit_lan);
    room_run(*state, 10000);
    guest_types(ada, "/pause");
    room_run(*state, 30000);
    guest_types(ada, "/pause");
    room_run(*state, 10000);
    guest_leave(ada);
    Guest *viewer = room_replay(*state, ada);
    static const int seconds[] = {35, 48, 13, 5};
    for (int i = 0; i < COUNT(seconds); i++) {
        const bool paused = i % 2 == 0;
        guest_order(viewer, ORDER_SEEK, 1000 * seconds[i]);
        room_run(*state, TICK_MS);
        const ReplayStatus *status = status_of(viewer);
        assert_int_equal(guest_world(viewer)->paused, paused);
        assert_int_equal(status->cells[status->at_ms * TIME_BAR_CELLS / status->length_ms] &
                             MARK_PAUSE,
                         paused ? MARK_PAUSE : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(each_kill_and_each_start_and_end_of_a_round_has_one_mark),
        ROOM_TEST(the_next_mark_is_seen_three_seconds_later_and_the_previous_leads_back),
        ROOM_TEST(a_pause_by_vote_is_one_in_the_replay_and_on_its_time_bar),
        ROOM_TEST(a_replay_ends_on_the_scores_that_the_match_ended_on),
        ROOM_TEST(a_replay_of_a_solo_game_for_kids_ends_on_its_scores),
        ROOM_TEST(a_private_recording_shows_no_name_and_plays_only_with_its_key),
        ROOM_TEST(a_recording_carries_its_own_arena_and_rules),
        ROOM_TEST(a_recording_holds_the_other_players_and_what_they_said),
        ROOM_TEST(a_replay_shows_every_logo_that_the_player_saw),
        ROOM_TEST(a_pause_in_a_solo_game_takes_no_time_in_its_recording),
        ROOM_TEST(a_replay_pauses_changes_speed_stops_at_its_end_and_plays_again_from_there),
        ROOM_TEST(steps_through_a_replay_add_up_and_stop_at_its_ends),
        ROOM_TEST(seeking_either_way_gives_the_same_world_as_playing_there_and_no_events),
        ROOM_TEST(a_clock_that_was_set_during_a_capture_leaves_no_gap_and_never_runs_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
