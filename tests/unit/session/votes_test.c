// Deciding together, in whole sessions: docs/hosting.md.
#include "base/text.h"
#include "session/advice.h"
#include "session/evening/standings_text.h"
#include "store/game_file.h"
#include "support/room.h"
#include "support/scratch.h"

#include <sys/stat.h>

static Guest *enter(Room *room, const char *name, Team team, int robots, const VisitKind *kind) {
    Guest *guest = room_guest(room, name);
    guest->options.team = team;
    guest->options.robots = robots;
    guest_enter(guest, kind);
    room_run(room, 2000);
    guest_act(guest, (Command){.actions = ACTION_SPAWN});
    return guest;
}

static Guest *person(Room *room, const char *name, Team team) {
    return enter(room, name, team, 0, &visit_lan);
}

static const char *arena_of(const Guest *guest) {
    return guest->session->visit->game.spec.arena.title;
}

static const Player *self_of(const Guest *guest) {
    return world_self(guest_world(guest));
}

static int players_seen(const Guest *guest) {
    const Player *players[WORLD_MAX_PLAYERS];
    return world_standings(guest_world(guest), players);
}

static void carry(Guest *caller, const char *line, Guest *second) {
    guest_types(caller, line);
    guest_types(second, "/yes");
    room_run(caller->room, 2000);
}

static void give_points(Guest *guest, int32_t score) {
    Player *me = (Player *)self_of(guest);
    me->score = score;
    me->kills = 1;
}

TEST(a_caller_alone_carries_at_once_and_robots_and_watchers_follow) {
    Room *room = *state;
    Guest *robots = enter(room, "tin", TEAM_BLUE, 2, &visit_robots);
    Guest *watcher = enter(room, "eye", TEAM_GREEN, 0, &visit_watch);
    Guest *ada = enter(room, "ada", TEAM_RED, 1, &visit_lan);
    const PlayerId origin = self_of(ada)->origin;
    assert_contains(guest_types(ada, "/arena pit"), "carried");
    assert_string_equal(arena_of(ada), "pit");
    room_run(room, 2000);
    assert_string_equal(arena_of(robots), "pit");
    assert_string_equal(arena_of(watcher), "pit");
    assert_true(players_seen(watcher) == 4 && session_traits(watcher->session)->watching);
    assert_true(self_of(ada)->origin == origin && self_of(ada)->team == TEAM_RED);
    assert_true(ada->seen.last[EVENT_RETURN].quiet || ada->seen.last[EVENT_JOIN].quiet);
    assert_contains(guest_types(watcher, "/restart"), "Only those who play");
}

TEST(it_takes_more_than_half_of_the_people) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    Guest *cy = person(room, "cy", TEAM_RED), *di = person(room, "di", TEAM_BLUE);
    carry(ada, "/arena pit", bob);
    assert_string_equal(arena_of(ada), "classic");
    assert_contains(guest_types(cy, "/pause"), "/yes or /no");
    assert_contains(guest_types(bob, "/no"), "already");
    guest_types(di, "/no");
    guest_types(cy, "/yes");
    assert_string_equal(arena_of(di), "pit");
    assert_true(di->seen.last[EVENT_VOTE].passed && di->seen.count[EVENT_VOTE] == 1);
    assert_contains(guest_types(cy, "/yes"), "No vote is open");
}

TEST(a_vote_is_lost_to_half_or_to_silence_and_a_loser_must_soon_wait) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    guest_types(ada, "/restart");
    guest_types(bob, "/no");
    room_run(room, 1000);
    assert_true(ada->seen.count[EVENT_VOTE] == 1 && !ada->seen.last[EVENT_VOTE].passed);
    guest_types(ada, "/restart");
    room_run(room, VOTE_MS + 1000);
    assert_true(bob->seen.count[EVENT_VOTE] == 2 && !bob->seen.last[EVENT_VOTE].passed);
    assert_contains(guest_types(ada, "/restart"), "another in");
    assert_int_equal(bob->seen.count[EVENT_VOTE_CALL], 2);
    for (int i = 0; i < 5; i++) // carried ones cost nothing
        carry(bob, "/pause", ada);
    assert_true(guest_world(ada)->paused);
}

TEST(a_program_that_heeds_no_limit_gets_three_votes_heard) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    for (int i = 0; i < 10; i++) {
        evening_call(&ada->session->evening, guest_world(ada), (Motion){.kind = MOTION_RESTART});
        room_run(room, 500);
        guest_types(bob, "/no");
        room_run(room, 500);
    }
    assert_int_equal(bob->seen.count[EVENT_VOTE_CALL], 3);
}

TEST(in_a_pause_nothing_moves_or_fires_and_a_latecomer_pauses_too) {
    Room *room = *state;
    Guest *ada = enter(room, "ada", TEAM_RED, 1, &visit_lan);
    room_run(room, 2000);
    ada->drive.throttle = 1;
    guest_act(ada, (Command){.actions = ACTION_FIRE});
    room_run(room, 40);
    guest_types(ada, "/pause");
    const World *world = guest_world(ada);
    const Vec2 tank = self_of(ada)->tank.pose.at, robot = world->players[1].tank.pose.at;
    const Missile missile = world->missiles[0];
    const float reload_s = world->reload_left_s;
    Guest *bob = person(room, "bob", TEAM_BLUE);
    room_run(room, 5000);
    assert_true(guest_world(bob)->paused && !self_of(bob)->alive);
    assert_true(vec_distance(tank, self_of(ada)->tank.pose.at) == 0);
    assert_about(vec_distance(robot, world->players[1].tank.pose.at), 0, 0.1);
    assert_true(missile.left_m > 0 && world->missiles[0].left_m == missile.left_m);
    assert_true(reload_s > 0 && world->reload_left_s == reload_s);
    carry(bob, "/pause", ada);
    assert_true(ada->seen.count[EVENT_RESUME] == 1 && world->reload_left_s < reload_s);
}

TEST(a_shuffle_deals_even_teams_of_people_and_of_all) {
    Room *room = *state;
    Guest *robots = enter(room, "tin", TEAM_RED, 4, &visit_robots);
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_RED);
    carry(ada, "/shuffle", bob);
    assert_int_not_equal(self_of(ada)->team, self_of(bob)->team);
    assert_int_equal(world_team_size(guest_world(robots), TEAM_RED), 3);
    assert_int_equal(world_team_size(guest_world(robots), TEAM_BLUE), 3);
}

TEST(whoever_is_voted_out_looks_on_for_the_rest_of_the_evening) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = enter(room, "bob", TEAM_BLUE, 1, &visit_lan);
    Guest *cy = person(room, "cy", TEAM_RED);
    assert_contains(guest_types(ada, "/kick ada"), "That is you");
    carry(ada, "/kick cy", bob);
    carry(ada, "/kick Rivet", bob);
    assert_int_equal(players_seen(ada), 2);
    carry(ada, "/arena pit", bob);
    assert_contains(guest_types(cy, "/watch"), "voted out");
    assert_string_equal(arena_of(cy), "pit");
    assert_int_equal(players_seen(ada), 2);
}

TEST(one_who_missed_two_votes_catches_up) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    Guest *cy = person(room, "cy", TEAM_BLUE);
    cy->deaf = cy->unplugged = true;
    carry(ada, "/arena pit", bob);
    room_run(room, 20000);
    carry(bob, "/rules arcade", ada);
    cy->deaf = cy->unplugged = false;
    room_run(room, 6000);
    assert_true(cy->session->visit->game_id == ada->session->visit->game_id);
    assert_true(players_seen(ada) == 3 && self_of(cy)->team == TEAM_BLUE);
}

TEST(one_who_was_cut_off_and_decided_alone_does_not_move_the_room) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED);
    Guest *cy = person(room, "cy", TEAM_BLUE);
    person(room, "bob", TEAM_BLUE);
    cy->deaf = cy->unplugged = true;
    room_run(room, 8000);
    guest_types(cy, "/arena pit");
    guest_types(cy, "/pause");
    assert_string_equal(arena_of(cy), "pit");
    cy->deaf = cy->unplugged = false;
    room_run(room, 20000);
    assert_true(ada->session->serial == 1 && ada->seen.count[EVENT_PAUSE] == 0);
    assert_true(players_seen(ada) == 3 && !guest_world(cy)->paused);
}

TEST(strangers_in_another_game_of_the_same_key_are_left_in_peace) {
    Room *room = *state;
    Guest *stranger = room_guest(room, "cy");
    assert_true(game_load_arena(&stranger->game, "maze", &(Error){0}));
    guest_enter(stranger, &visit_lan);
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    carry(ada, "/arena pit", bob);
    room_run(room, 20000);
    assert_int_equal(stranger->session->serial, 1);
}

TEST(a_name_that_is_wrong_calls_no_vote) {
    void *folder = NULL;
    scratch_make(&folder);
    Guest *ada = person(*state, "ada", TEAM_RED);
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_contains(guest_types(ada, "/arena ~/pipe"), "not a plain file");
    assert_contains(guest_types(ada, "/arena pitt"), "built in are");
    assert_contains(guest_types(ada, "/rules classic"), "/restart");
    assert_contains(guest_types(ada, "/arena"), "NAME | FILE");
    assert_int_equal(ada->seen.count[EVENT_VOTE_CALL], 0);
    scratch_remove(&folder);
}

TEST(a_bzflag_map_travels_and_its_caller_hears_what_was_left_out) {
    Guest *ada = person(*state, "ada", TEAM_RED), *bob = person(*state, "bob", TEAM_BLUE);
    assert_contains(guest_types(ada, "/arena tests/samples/courts.bzw"), "left out raised objects");
    guest_types(bob, "/yes");
    room_run(*state, 3000);
    assert_string_equal(arena_of(bob), "courts.bzw");
    assert_int_equal(guest_world(bob)->arena->teleporter_count, 2);
}

static const Total *row_named(const Guest *guest, const char *name) {
    const Standings *standings = &guest->session->evening.standings;
    for (int i = 0; i < standings->count; i++)
        if (strcmp(standings->rows[i].name, name) == 0)
            return &standings->rows[i];
    fail_msg("%s has no row", name);
    return standings->rows;
}

TEST(standings_add_up_games_and_rounds_and_reach_a_latecomer_and_one_who_starts_anew) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    give_points(ada, 100);
    give_points(bob, 50);
    carry(ada, "/rules arcade", bob);
    room_run(room, 12000);
    give_points(ada, 1500); // the limit
    room_run(room, 8000);
    assert_contains(guest_types(bob, "/standings"), "1. ada: won 1 of 2, points 1600, kills 2");

    guest_leave(ada);
    Guest *again = room_guest(room, "ada");
    guest_enter(again, &visit_lobby);
    room_run(room, 14000);
    assert_int_equal(row_named(again, "bob")->points, 50);
    give_points(again, 25);
    carry(again, "/restart", bob);
    assert_true(row_named(bob, "ada")->points == 1625 &&
                bob->session->evening.standings.count == 2);
}

TEST(standings_of_version_1_read_alike_however_they_were_saved) {
    static Standings standings;
    Buffer sample = must_read("tests/samples/version-1.standings");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form), again = {0};
        standings.count = 0;
        assert_int_equal(standings_parse(&standings, buffer_bytes(&file)), VERSION_KNOWN);
        assert_true(standings.rows[0].points == 825 && standings.rows[1].robot);
        standings_write(&standings, &again);
        assert_string_equal(again.data, sample.data);
        buffer_free(&file);
        buffer_free(&again);
    }
    buffer_free(&sample);
}

TEST(word_of_being_voted_out_is_not_buried_under_news_of_those_who_were_there) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    const Guest *cy = person(room, "cy", TEAM_RED);
    const int joins = cy->seen.count[EVENT_JOIN];
    carry(ada, "/kick cy", bob);
    assert_true(cy->seen.count[EVENT_JOIN] > joins && cy->seen.last[EVENT_JOIN].quiet);
    person(room, "dee", TEAM_RED);
    assert_false(cy->seen.last[EVENT_JOIN].quiet);
}

TEST(a_guest_left_alone_follows_the_room_unless_it_had_settled_in) {
    Room *room = *state;
    Guest *stranger = room_guest(room, "cy");
    assert_true(game_load_arena(&stranger->game, "maze", &(Error){0}));
    guest_enter(stranger, &visit_lan);
    Guest *settled = enter(room, "dee", TEAM_RED, 0, &visit_lobby);
    room_run(room, 25000);
    guest_leave(stranger);
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_BLUE);
    carry(ada, "/arena pit", bob);
    room_run(room, 5000);
    assert_string_equal(arena_of(settled), "maze");

    Guest *fresh = enter(room, "eve", TEAM_RED, 0, &visit_front);
    session_join(fresh->session, settled->session->visit->game_id, "");
    room_run(room, 3000);
    assert_string_equal(arena_of(fresh), "maze");
    guest_leave(settled);
    room_run(room, 6000);
    assert_string_equal(arena_of(fresh), "pit");
}

TEST(robots_that_come_in_a_pause_even_the_teams_out_when_it_ends) {
    Room *room = *state;
    Guest *ada = person(room, "ada", TEAM_RED), *bob = person(room, "bob", TEAM_RED);
    carry(ada, "/pause", bob);
    guest_types(ada, "/robots 8");
    room_run(room, 4000);
    carry(ada, "/pause", bob);
    assert_int_equal(world_team_size(guest_world(bob), TEAM_RED), 5);
    assert_int_equal(world_team_size(guest_world(bob), TEAM_BLUE), 5);
}

TEST(those_who_follow_a_lone_voter_are_told_of_the_vote_and_get_no_advice_meanwhile) {
    Guest *tin = enter(*state, "tin", TEAM_BLUE, 1, &visit_robots);
    Guest *ada = person(*state, "ada", TEAM_RED);
    room_run(*state, 6000);
    session_order(ada->session, &(Order){.kind = ORDER_SAY, .text = "/arena pit"});
    for (int ms = 0; ms < 4000; ms += TICK_MS) {
        char advice[EVENT_TEXT_BYTES];
        room_run(*state, TICK_MS);
        advice_write(tin->session, advice);
        assert_string_equal(advice, "");
    }
    assert_string_equal(arena_of(tin), "pit");
    assert_int_equal(tin->seen.count[EVENT_VOTE], 1);
    assert_contains(buffer_text(&tin->notices), "The vote is carried: on to the arena pit.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_caller_alone_carries_at_once_and_robots_and_watchers_follow),
        ROOM_TEST(it_takes_more_than_half_of_the_people),
        ROOM_TEST(a_vote_is_lost_to_half_or_to_silence_and_a_loser_must_soon_wait),
        ROOM_TEST(a_program_that_heeds_no_limit_gets_three_votes_heard),
        ROOM_TEST(in_a_pause_nothing_moves_or_fires_and_a_latecomer_pauses_too),
        ROOM_TEST(a_shuffle_deals_even_teams_of_people_and_of_all),
        ROOM_TEST(whoever_is_voted_out_looks_on_for_the_rest_of_the_evening),
        ROOM_TEST(one_who_missed_two_votes_catches_up),
        ROOM_TEST(one_who_was_cut_off_and_decided_alone_does_not_move_the_room),
        ROOM_TEST(strangers_in_another_game_of_the_same_key_are_left_in_peace),
        ROOM_TEST(a_name_that_is_wrong_calls_no_vote),
        ROOM_TEST(a_bzflag_map_travels_and_its_caller_hears_what_was_left_out),
        ROOM_TEST(standings_add_up_games_and_rounds_and_reach_a_latecomer_and_one_who_starts_anew),
        cmocka_unit_test(standings_of_version_1_read_alike_however_they_were_saved),
        ROOM_TEST(word_of_being_voted_out_is_not_buried_under_news_of_those_who_were_there),
        ROOM_TEST(a_guest_left_alone_follows_the_room_unless_it_had_settled_in),
        ROOM_TEST(robots_that_come_in_a_pause_even_the_teams_out_when_it_ends),
        ROOM_TEST(those_who_follow_a_lone_voter_are_told_of_the_vote_and_get_no_advice_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
