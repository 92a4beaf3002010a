// The commands of the message line, and joining from the list of games, among whole sessions.
#include "base/text.h"
#include "session/commands.h"
#include "session/report.h"
#include "store/game_file.h"
#include "support/room.h"

#include <stdio.h>

static int playing(const Guest *guest) {
    return world_standings(guest_world(guest), (const Player *[WORLD_MAX_PLAYERS]){0});
}

static Guest *guest_of(Room *room, GameKind kind, const char *key) {
    Guest *guest = room_guest(room, "host");
    guest->game.spec.kind = kind;
    guest->key = key;
    return guest;
}

static void host(Guest *guest) {
    guest_enter(guest, &visit_lan);
    room_run(guest->room, 1000);
}

TEST(help_lists_every_command_and_explains_each) {
    static const char *const names[] = {"/help",      "/who",     "/whois",  "/ping",   "/name",
                                        "/msg",       "/mute",    "/rules",  "/arena",  "/restart",
                                        "/pause",     "/shuffle", "/kick",   "/yes",    "/no",
                                        "/standings", "/games",   "/join",   "/invite", "/robots",
                                        "/watch",     "/saves",   "/resume", "/forget", "/quit"};
    Guest *ada = room_player(*state, "ada");
    assert_int_equal(command_spec_count, COUNT(names));
    for (int i = 0; i < COUNT(names); i++) {
        char line[CHAT_BYTES];
        text_format(line, sizeof line, "/help %s", names[i] + i % 2); // the slash may be left out
        assert_contains(guest_types(ada, "/help"), names[i]);
        assert_contains(guest_types(ada, line), command_specs[i].help);
    }
}

TEST(a_misspelt_or_unfinished_command_is_explained_and_never_sent) {
    const Guest *bob = room_player(*state, "bob");
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/wacth"), "Did you mean /watch?");
    assert_contains(guest_types(ada, "/msg  "), "/msg PLAYER TEXT");
    assert_contains(guest_types(ada, "/msg bob"), "Add what to tell bob");
    assert_contains(guest_types(ada, "/msg bobby hi"), "Nobody here is called 'bobby'");
    assert_int_equal(bob->seen.count[EVENT_CHAT], 0);
}

TEST(who_lists_every_player) {
    Guest *ada = room_player(*state, "ada");
    assert_string_equal(guest_types(ada, "/WHO"), "1 playing: ada (green, 0)\n");
    guest_types(ada, "/robots 14");
    const char *answer = guest_types(ada, "/who");
    assert_contains(answer, "15 playing:");
    for (int i = 0; i < 15; i++)
        assert_contains(answer, guest_world(ada)->players[i].label);
}

TEST(who_names_the_best_ten_of_a_crowd_and_then_the_readers_own_place) {
    Guest *ada = room_player(*state, "ada");
    guest_types(ada, "/robots 64");
    const Player *ranked[WORLD_MAX_PLAYERS];
    assert_int_equal(world_standings(guest_world(ada), ranked), 65);
    char tenth[EVENT_TEXT_BYTES], own[EVENT_TEXT_BYTES] = "";
    snprintf(tenth, sizeof tenth, ", %s (%s, %d) and 55 more\n", ranked[9]->label,
             team_names[ranked[9]->team], ranked[9]->score);
    for (int i = 0; i < 65; i++)
        if (ranked[i] == world_self(guest_world(ada)))
            snprintf(own, sizeof own, "more\nPlace %d of 65: ada (green, 0)", i + 1);
    const char *answer = guest_types(ada, "/who");
    assert_contains(answer, "65 playing: ");
    assert_contains(answer, tenth);
    assert_contains(answer, own);
}

TEST(whois_tells_of_a_player_and_the_handicap_that_it_chose) {
    Guest *bob = room_guest(*state, "Big Bob");
    bob->options.team = TEAM_BLUE;
    bob->options.handicap = 2;
    host(bob);
    room_player(*state, "Big");
    assert_contains(guest_types(room_player(*state, "ada"), "/whois big bob"),
                    "Big Bob: a person at 10.0.0.1, blue team, regular tank, handicap 2, score 0");
}

TEST(ping_times_the_round_trip_to_another_player) {
    room_player(*state, "bob");
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/ping bob"), "bob answered in ");
    assert_contains(guest_types(ada, "/ping ada"), "That is you");
}

TEST(name_renames_a_player_on_every_screen_to_11_characters_at_most) {
    const Guest *bob = room_player(*state, "bob");
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/name Ada Lovelace"), "11 characters at most");
    assert_contains(buffer_text(&bob->notices), "ada is now called Ada Lovelac.");
}

TEST(msg_is_shown_to_one_player_only) {
    const Guest *bob = room_player(*state, "bob"), *eve = room_player(*state, "eve");
    guest_types(room_player(*state, "ada"), "/msg bob behind you");
    assert_string_equal(bob->seen.last[EVENT_CHAT].text, "behind you");
    assert_int_equal(bob->seen.last[EVENT_CHAT].audience, AUDIENCE_ONE);
    assert_int_equal(eve->seen.count[EVENT_CHAT], 0);
}

TEST(mute_hides_the_lines_of_one_player_under_any_name_until_it_is_undone) {
    Guest *bob = room_player(*state, "bob"), *eve = room_player(*state, "eve");
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/mute ada"), "That is you");
    guest_types(ada, "/mute bob");
    guest_types(bob, "/name rob");
    guest_types(eve, "one");
    guest_types(bob, "two");
    assert_string_equal(ada->seen.last[EVENT_CHAT].text, "one");
    guest_types(ada, "/mute rob");
    guest_types(bob, "three");
    assert_string_equal(ada->seen.last[EVENT_CHAT].text, "three");
}

TEST(rules_describes_the_arena_and_the_rules_as_played) {
    Guest *ada = room_guest(*state, "ada");
    assert_true(game_load_rules(&ada->game, "arcade", &(Error){0}));
    ada->game.spec.fast = true;
    host(ada);
    const char *answer = guest_types(ada, "/rules");
    assert_contains(answer, "Arena classic, 480 m across. Rules arcade, fast: reload 0.5 s");
    assert_contains(answer, "A round lasts 300 s");
}

TEST(rules_tells_of_a_modes_aim_its_jumps_and_its_pickups) {
    Guest *ada = room_guest(*state, "ada");
    assert_true(game_load_rules(&ada->game, "teams", &(Error){0}));
    host(ada);
    const char *answer = guest_types(ada, "/rules");
    assert_contains(answer, "Red against blue");
    assert_contains(answer, "A round ends when a team has");
    assert_contains(answer, "Tanks jump 9 m high");
    assert_contains(answer, "Rapid fire, Laser");
}

TEST(games_lists_what_is_heard_with_public_keys_and_never_a_private_one) {
    Guest *ada = room_player(*state, "ada");
    host(guest_of(*state, GAME_PUBLIC, "friday"));
    host(guest_of(*state, GAME_PRIVATE, "hush"));
    assert_string_equal(guest_types(ada, "/games"),
                        "1: open game (arena classic, rules classic), 1 playing, you too\n"
                        "2: public game 'friday' (arena classic, rules classic), 1 playing\n"
                        "3: private game, 1 playing\n");
    assert_int_equal(playing(ada), 1);
    assert_contains(guest_types(ada, "/join 3"), "/join 3 KEY");
    assert_contains(guest_types(ada, "/join 3 hash"), "that is not its key");
    assert_int_equal(ada->session->serial, 1);
    guest_types(ada, "/join 3 hush");
    room_run(*state, 1000);
    assert_contains(buffer_text(&ada->notices), "You have joined: private game");
    assert_int_equal(playing(ada), 2);
}

TEST(join_takes_a_number_or_a_key_and_starts_a_game_for_a_new_key) {
    static const char *const cases[][2] = {
        {"/join 2", "friday"}, {"/join friday", "friday"}, {"/join new game", "new game"}};
    room_player(*state, "bob");
    host(guest_of(*state, GAME_PUBLIC, "friday"));
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/join 3"), "There is no game 3");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(guest_types(ada, "/join"),
                        i ? "You have joined: open game" : "You are in that game already");
        assert_contains(guest_types(ada, cases[i][0]), "You have joined: public game");
        assert_string_equal(ada->session->visit->game.spec.key, cases[i][1]);
    }
}

TEST(joining_from_the_list_adopts_a_seeded_arena_and_built_in_rules) {
    Guest *bob = guest_of(*state, GAME_PUBLIC, "friday");
    Error error;
    assert_true(game_load_arena(&bob->game, "seed:42", &error));
    assert_true(game_load_rules(&bob->game, "arcade", &error));
    host(bob);
    Guest *ada = room_player(*state, "ada");
    guest_types(ada, "/join friday");
    assert_int_equal(playing(bob), 2);
    assert_int_equal(guest_world(ada)->arena->obstacle_count, bob->game.arena.obstacle_count);
    assert_about(guest_world(ada)->rules->reload_s, 3, 0);
}

TEST(joining_from_the_list_fetches_a_file_that_is_lacking_or_names_it) {
    Guest *bob = guest_of(*state, GAME_PUBLIC, "friday");
    Error error;
    assert_true(game_load_arena(&bob->game, "tests/samples/version-1.arena", &error));
    host(bob);
    Guest *ada = room_player(*state, "ada");
    bob->deaf = true;
    assert_contains(guest_types(ada, "/join friday"), "Fetching 'version-1.arena'");
    room_run(*state, 20000);
    assert_contains(buffer_text(&ada->notices),
                    "the arena 'version-1.arena', which you do not have");
    bob->deaf = false;
    assert_contains(guest_types(ada, "/join friday"), "You have joined");
}

TEST(robots_sets_how_many_robots_a_player_brings) {
    const Guest *bob = room_player(*state, "bob");
    Guest *ada = room_player(*state, "ada");
    assert_contains(guest_types(ada, "/robots 3"), "You bring 3 robots.");
    assert_int_equal(playing(bob), 5);
    assert_contains(guest_types(ada, "/robots -1"), "from 0 to 255");
    guest_types(ada, "/robots 1");
    assert_int_equal(playing(bob), 3);
    guest_types(ada, "/robots 0");
    assert_int_equal(playing(bob), 2);
    assert_int_equal(bob->seen.count[EVENT_LEAVE], 3);
}

TEST(robots_that_are_brought_in_balance_the_teams) {
    Guest *ada = NULL;
    for (int i = 0; i < 3; i++) {
        ada = room_guest(*state, "ada");
        ada->options.team = TEAM_RED;
        host(ada);
    }
    guest_order(ada, ORDER_ROBOTS, 21);
    room_run(*state, 2500);
    assert_int_equal(world_team_size(guest_world(ada), TEAM_RED), 12);
    assert_int_equal(world_team_size(guest_world(ada), TEAM_BLUE), 12);
}

TEST(robots_stay_neutral_where_there_are_no_teams) {
    Guest *ada = room_player(*state, "ada");
    guest_types(ada, "/robots 3");
    room_run(*state, 1000);
    assert_int_equal(world_team_size(guest_world(ada), TEAM_GREEN), 4);
}

TEST(watch_leaves_the_game_to_look_on_and_comes_back_with_the_same_team_and_tank) {
    const Guest *bob = room_player(*state, "bob");
    Guest *ada = room_player(*state, "ada");
    guest_act(ada, (Command){.actions = ACTION_CHOOSE_TEAM | ACTION_CHOOSE_TANK,
                             .team = TEAM_BLUE,
                             .tank = TANK_RUNNER});
    room_run(*state, 100);
    assert_contains(guest_types(ada, "/watch"), "looking on");
    assert_true(playing(bob) == 1 && playing(ada) == 1);
    assert_contains(guest_types(ada, "/watch"), "playing again");
    assert_int_equal(world_team_size(guest_world(bob), TEAM_BLUE), 1);
    assert_int_equal(guest_world(ada)->players[SLOT_SELF].tank.kind, TANK_RUNNER);
    assert_string_equal(guest_world(ada)->players[SLOT_SELF].label, "ada");
}

TEST(watching_for_a_while_keeps_the_score_the_wait_the_row_and_a_mute) {
    Guest *bob = room_player(*state, "bob"), *ada = room_player(*state, "ada");
    const Vec2 clear = ada->game.arena.bases[TEAM_RED];
    place_tank(visit_peer(ada->session->visit), clear);
    place_tank(visit_peer(bob->session->visit), (Vec2){clear.x - 10, clear.y});
    guest_types(bob, "/mute ada");
    guest_act(bob, (Command){.actions = ACTION_FIRE});
    room_run(*state, 700);
    const float wait_s = guest_world(ada)->spawn_wait_s;
    assert_true(wait_s > 2);
    guest_types(ada, "/watch");
    session_rejoin(ada->session, false);
    assert_about(guest_world(ada)->spawn_wait_s, wait_s - 1, 0.1); // typing took a second
    guest_types(ada, "still muted");
    assert_int_equal(bob->seen.count[EVENT_CHAT], 0);
    assert_contains(guest_types(bob, "/who"), "2 playing: bob (green, 50), ada (green, -50)");
    assert_int_equal(report_everyone(guest_world(bob), (const Player *[WORLD_MAX_PLAYERS]){0}), 2);
}

TEST(the_list_of_games_tells_look_alikes_apart) {
    const Guest *first = room_player(*state, "ada");
    room_run(*state, 1000);
    room_player(*state, "ada\u00a0");
    room_player(*state, "\u3164");
    Buffer table = {0};
    report_games_table(&table, &first->session->directory, (TableStyle){0});
    assert_contains(table.data, "  ada   ");
    assert_contains(table.data, "  ada\u00a0#");
    assert_contains(table.data, "  player#");
    buffer_free(&table);
}

TEST(the_echo_of_a_seat_that_was_given_up_is_not_another_player) {
    Guest *ada = room_player(*state, "ada");
    Datagram last = {0};
    for (size_t place = 0; recording_next(&ada->recording, &place, INT64_MAX, &last);)
        continue;
    session_rejoin(ada->session, true);
    assert_false(session_receive(ada->session, &last));
}

TEST(quit_ends_the_program_and_solo_refuses_what_needs_a_network) {
    Guest *ada = room_guest(*state, "ada");
    guest_enter(ada, &visit_solo);
    assert_contains(guest_types(ada, "/watch"), "network games only");
    assert_contains(guest_types(ada, "/robots 2"), "network games only");
    assert_contains(guest_types(ada, "/games"), "not listening");
    guest_types(ada, "/quit");
    assert_int_equal(ada->session->state, SESSION_ENDED);
}

TEST(tab_completes_commands_and_names_as_far_as_they_agree) {
    static const char *const cases[][3] = {
        {"/q", "/quit ", ""},
        {"/wh", "/who", "/who  /whois"},
        {"/x", "/x", ""},
        {"/arena m", "/arena maze ", ""},
        {"/arena c", "/arena c", "classic  circuit  city  crater"},
        {"/arena B", "/arena B", ""},
        {"/rules a", "/rules arcade ", ""},
        {"/msg жу", "/msg Жук ", ""},
        {"/msg b", "/msg Big B", "Big Bob  Big Ben"},
        {"/msg big be", "/msg Big Ben ", ""},
        {"well shot ж", "well shot Жук ", ""},
    };
    room_player(*state, "Big Bob");
    Guest *ada = room_player(*state, "ada");
    room_player(*state, "Big Ben");
    room_player(*state, "Жук");
    for (int i = 0; i < COUNT(cases); i++) {
        char line[CHAT_BYTES], choices[EVENT_TEXT_BYTES];
        text_format(line, sizeof line, "%s", cases[i][0]);
        commands_complete(guest_world(ada), &ada->session->repertoire, line, choices);
        assert_string_equal(line, cases[i][1]);
        assert_string_equal(choices, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(help_lists_every_command_and_explains_each),
        ROOM_TEST(a_misspelt_or_unfinished_command_is_explained_and_never_sent),
        ROOM_TEST(who_lists_every_player),
        ROOM_TEST(who_names_the_best_ten_of_a_crowd_and_then_the_readers_own_place),
        ROOM_TEST(whois_tells_of_a_player_and_the_handicap_that_it_chose),
        ROOM_TEST(ping_times_the_round_trip_to_another_player),
        ROOM_TEST(name_renames_a_player_on_every_screen_to_11_characters_at_most),
        ROOM_TEST(msg_is_shown_to_one_player_only),
        ROOM_TEST(mute_hides_the_lines_of_one_player_under_any_name_until_it_is_undone),
        ROOM_TEST(rules_describes_the_arena_and_the_rules_as_played),
        ROOM_TEST(rules_tells_of_a_modes_aim_its_jumps_and_its_pickups),
        ROOM_TEST(games_lists_what_is_heard_with_public_keys_and_never_a_private_one),
        ROOM_TEST(join_takes_a_number_or_a_key_and_starts_a_game_for_a_new_key),
        ROOM_TEST(joining_from_the_list_adopts_a_seeded_arena_and_built_in_rules),
        ROOM_TEST(joining_from_the_list_fetches_a_file_that_is_lacking_or_names_it),
        ROOM_TEST(robots_sets_how_many_robots_a_player_brings),
        ROOM_TEST(robots_that_are_brought_in_balance_the_teams),
        ROOM_TEST(robots_stay_neutral_where_there_are_no_teams),
        ROOM_TEST(watch_leaves_the_game_to_look_on_and_comes_back_with_the_same_team_and_tank),
        ROOM_TEST(watching_for_a_while_keeps_the_score_the_wait_the_row_and_a_mute),
        ROOM_TEST(the_list_of_games_tells_look_alikes_apart),
        ROOM_TEST(the_echo_of_a_seat_that_was_given_up_is_not_another_player),
        ROOM_TEST(quit_ends_the_program_and_solo_refuses_what_needs_a_network),
        ROOM_TEST(tab_completes_commands_and_names_as_far_as_they_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
