// The solitaire game as the manual page tells of it, played by whole sessions.
#include "peer/inner/state.h"
#include "support/room.h"

// On an empty field, where a test can stand tanks anywhere.
static Guest *start(Room *room, bool kids, int practice) {
    Guest *guest = room_guest(room, "ada");
    guest->options.kids = kids;
    guest->options.practice = practice;
    arena_init(&guest->game.arena, 1000);
    guest_enter(guest, &visit_solo);
    room_run(room, 200);
    return guest;
}

static const SoloStatus *status_of(const Guest *guest) {
    return &guest->session->visit->solo.status;
}

static const Player *self(const Guest *guest) {
    return &guest_world(guest)->players[SLOT_SELF];
}

static int robot_count(const Guest *guest) {
    return party_size(guest->session->visit->party) - 1;
}

// One seat shoots another, while every robot holds still.
static void shoot(Guest *guest, int killer, int victim) {
    Party *party = guest->session->visit->party;
    for (int i = 1; i < party_size(party); i++)
        party_seat(party, i)->holds = true;
    for (int i = 0; i < party_size(party); i++)
        forget_shots(party_seat(party, i)->peer);
    place_tank(party_seat(party, killer)->peer, (Vec2){-10, 0});
    place_tank(party_seat(party, victim)->peer, (Vec2){0, 0});
    peer_advance(party_seat(party, killer)->peer, 0, (Command){.actions = ACTION_FIRE});
    room_run(guest->room, 700);
    assert_false(peer_world(party_seat(party, victim)->peer)->players[SLOT_SELF].alive);
}

static void destroy_robots(Guest *guest, TankKind kind, int count) {
    for (; count > 0; count--) {
        peer_self(party_seat(guest->session->visit->party, 1)->peer)->tank.kind = kind;
        shoot(guest, 0, 1);
    }
}

static void lose_tank(Guest *guest) {
    shoot(guest, 1, 0);
    room_run(guest->room, 3000);
}

TEST(solo_starts_at_once_at_level_1_with_three_super_tanks) {
    const Guest *ada = start(*state, false, 0);
    assert_true(self(ada)->alive);
    assert_int_equal(self(ada)->tank.kind, TANK_SUPER);
    assert_int_equal(status_of(ada)->tanks, 3);
    assert_int_equal(status_of(ada)->level, 1);
}

TEST(solo_has_no_guided_missiles_and_no_flags) {
    Guest *ada = start(*state, false, 0);
    guest_act(ada, (Command){.actions = ACTION_GUIDED});
    room_run(*state, 200);
    assert_int_equal(ada->seen.count[EVENT_FIRE], 0);
    assert_true(ada->session->visit->game.spec.noflag);
}

TEST(the_player_can_choose_no_other_tank_and_no_team) {
    Guest *ada = start(*state, false, 0);
    shoot(ada, 1, 0);
    guest_act(ada, (Command){.actions = ACTION_CHOOSE_TANK | ACTION_CHOOSE_TEAM,
                             .tank = TANK_STEALTH,
                             .team = TEAM_RED});
    room_run(*state, 3000);
    assert_true(self(ada)->alive);
    assert_int_equal(self(ada)->tank.kind, TANK_SUPER);
    assert_int_equal(self(ada)->team, TEAM_GREEN);
}

TEST(being_destroyed_costs_a_tank_and_no_points) {
    Guest *ada = start(*state, false, 0);
    destroy_robots(ada, TANK_SUPER, 1);
    lose_tank(ada);
    assert_int_equal(status_of(ada)->tanks, 2);
    assert_int_equal(self(ada)->score, 75);
    assert_true(self(ada)->alive);
}

TEST(the_game_is_over_when_the_last_tank_is_destroyed_and_its_score_is_saved_once) {
    Guest *ada = start(*state, false, 0);
    for (int i = 0; i < 3; i++) {
        guest_order(ada, ORDER_AGAIN, 0);
        assert_int_equal(ada->session->state, SESSION_PLAYING);
        lose_tank(ada);
    }
    assert_true(status_of(ada)->over && !self(ada)->alive);
    assert_int_equal(room_scores_entered(), 1);
    room_run(*state, 5000);
    assert_int_equal(ada->seen.count[EVENT_GAME_OVER], 1);
    guest_order(ada, ORDER_AGAIN, 0);
    room_run(*state, 1000);
    assert_true(!status_of(ada)->over && status_of(ada)->tanks == 3);
    assert_int_equal(room_scores_entered(), 1);
}

TEST(leaving_while_the_last_wreck_burns_still_saves_the_score_and_leaving_sooner_does_not) {
    for (int lost = 2; lost <= 3; lost++) {
        Guest *ada = start(*state, false, 0);
        for (int i = 0; i < lost; i++)
            shoot(ada, 1, 0);
        guest_leave(ada);
        assert_int_equal(room_scores_entered(), lost == 3);
    }
}

// Runners are destroyed, up to twice the score that earns a tank.
static void assert_extra_tank_every(Guest *guest, int points) {
    while (self(guest)->score < 2 * points) {
        const int before = self(guest)->score;
        destroy_robots(guest, TANK_RUNNER, 1);
        assert_true(self(guest)->score > before);
        assert_int_equal(status_of(guest)->tanks, 3 + self(guest)->score / points);
    }
    assert_int_equal(guest->seen.count[EVENT_EXTRA_TANK], 2);
}

TEST(every_1000_points_earn_a_tank) {
    assert_extra_tank_every(start(*state, false, 0), 1000);
}

TEST(for_kids_every_500_points_earn_a_tank) {
    assert_extra_tank_every(start(*state, true, 0), 500);
}

TEST(a_level_ends_after_four_kills_and_brings_more_robots_up_to_level_10) {
    Guest *ada = start(*state, false, 0);
    const int first_robots = robot_count(ada);
    destroy_robots(ada, TANK_REGULAR, 3);
    assert_int_equal(status_of(ada)->level, 1);
    destroy_robots(ada, TANK_REGULAR, 1);
    assert_int_equal(ada->seen.last[EVENT_LEVEL].number, 2);
    destroy_robots(ada, TANK_REGULAR, 8 * 4);
    assert_int_equal(status_of(ada)->level, 10);
    const int most_robots = robot_count(ada);
    assert_true(most_robots > first_robots);
    destroy_robots(ada, TANK_REGULAR, 3 * 4);
    assert_int_equal(robot_count(ada), most_robots);
    assert_int_equal(status_of(ada)->level, 10);
}

TEST(a_robot_that_destroys_a_robot_earns_the_player_nothing) {
    Guest *ada = start(*state, false, 0);
    shoot(ada, 1, 2);
    assert_int_equal(self(ada)->score, 0);
    assert_int_equal(status_of(ada)->kills_to_go, 4);
}

TEST(better_robot_tanks_grow_likelier_with_each_level_and_none_is_a_stealth_tank) {
    int last[TANK_KINDS] = {[TANK_REGULAR] = INT32_MAX};
    Random random = {1};
    for (int level = 1; level <= 10; level++) {
        int drawn[TANK_KINDS] = {0};
        for (int i = 0; i < 10000; i++)
            drawn[solo_robot_tank(level, &random)]++;
        assert_int_equal(drawn[TANK_STEALTH], 0);
        assert_true(drawn[TANK_REGULAR] > 0 && drawn[TANK_REGULAR] < last[TANK_REGULAR]);
        assert_true(drawn[TANK_SUPER] > 0 && drawn[TANK_RUNNER] > last[TANK_RUNNER]);
        memcpy(last, drawn, sizeof last);
    }
}

TEST(robots_come_as_one_team_in_the_tanks_that_were_drawn_and_wear_the_logos) {
    Guest *ada = room_guest(*state, "ada");
    for (uint64_t seed = 0; seed < 3; seed++) {
        const Emblem logo = emblem_from_seed(seed);
        emblems_add(&ada->robot_logos, &logo);
    }
    ada->options.practice = 10;
    guest_enter(ada, &visit_solo);
    room_run(*state, 3000);
    const World *world = guest_world(ada);
    int better = 0;
    for (const Player *robot = world->players + 1; robot < world->players + world->player_count;
         robot++) {
        assert_true(robot->robot && robot->life > 0 && team_mates(robot->team, TEAM_RED));
        assert_non_null(emblems_find(&ada->emblems, robot->logo));
        better += robot->tank.kind == TANK_SUPER || robot->tank.kind == TANK_RUNNER;
    }
    assert_true(better > robot_count(ada) / 2 && ada->emblems.added > 1);
}

TEST(kids_drive_a_runner_with_guided_missiles) {
    Guest *ada = start(*state, true, 0);
    guest_act(ada, (Command){.actions = ACTION_GUIDED});
    room_run(*state, 200);
    assert_int_equal(self(ada)->tank.kind, TANK_RUNNER);
    assert_non_null(world_guided_missile(guest_world(ada)));
}

TEST(for_kids_robots_are_worth_a_fifth) {
    Guest *ada = start(*state, true, 0);
    destroy_robots(ada, TANK_REGULAR, 1);
    assert_int_equal(self(ada)->score, 10);
    destroy_robots(ada, TANK_SUPER, 1);
    assert_int_equal(self(ada)->score, 10 + 15);
    destroy_robots(ada, TANK_RUNNER, 1);
    assert_int_equal(self(ada)->score, 10 + 15 + 25);
}

static bool robots_lay_mines(Room *room, bool kids) {
    Guest *guest = room_guest(room, "ada");
    guest->options.kids = kids;
    guest->options.practice = 10;
    guest->options.autopilot = true;
    guest_enter(guest, &visit_solo);
    bool laid = false;
    for (int second = 0; second < 40 && !laid; second++) {
        room_run(room, 1000);
        for (int i = 1; i <= robot_count(guest); i++) {
            const Mine *mines =
                peer_world(party_seat(guest->session->visit->party, i)->peer)->mines;
            laid = laid || mines[MINE_REGULAR].laid || mines[MINE_PERMANENT].laid;
        }
    }
    guest_leave(guest);
    return laid;
}

TEST(robots_lay_mines_but_not_for_kids) {
    assert_true(robots_lay_mines(*state, false));
    assert_false(robots_lay_mines(*state, true));
}

TEST(practice_stays_at_its_level_has_unlimited_lives_and_saves_no_score) {
    Guest *ada = start(*state, false, 3);
    destroy_robots(ada, TANK_REGULAR, 6);
    for (int i = 0; i < 5; i++)
        lose_tank(ada);
    assert_int_equal(status_of(ada)->level, 3);
    assert_true(self(ada)->alive && !status_of(ada)->over);
    assert_int_equal(room_scores_entered(), 0);
}

static void choose(Guest *guest, SoloChoice choice) {
    session_order(guest->session, &(Order){.kind = ORDER_SOLO, .solo = choice});
    room_run(guest->room, 1000);
}

TEST(the_set_up_gives_a_real_game_of_that_level_mode_and_pace_and_the_next_is_like_it) {
    Guest *ada = start(*state, false, 3);
    choose(ada, (SoloChoice){7, .kids = true, PACE_BRISK});
    for (int game = 0; game < 2; game++) {
        const SoloStatus *status = status_of(ada);
        assert_true(status->level == 7 && status->kids && status->pace == PACE_BRISK);
        assert_true(!status->practice && !status->unranked && status->tanks == 3);
        assert_true(self(ada)->tank.kind == TANK_RUNNER && self(ada)->score == 0);
        destroy_robots(ada, TANK_REGULAR, 4);
        assert_int_equal(status->level, 8);
        choose(ada, (SoloChoice){0});
    }
}

TEST(a_reload_takes_10_s_or_3_s_when_brisk_or_a_sixth_when_fast_which_is_unranked) {
    static const float reload_s[PACES] = {
        [PACE_CLASSIC] = 10, [PACE_BRISK] = 3, [PACE_FAST] = 10.0f / 6};
    Guest *ada = start(*state, false, 0);
    for (int pace = PACES - 1; pace >= 0; pace--) {
        choose(ada, (SoloChoice){1, .pace = (Pace)pace});
        assert_about(guest_world(ada)->rules->reload_s, reload_s[pace], 0.001);
        assert_int_equal(status_of(ada)->unranked != NULL, pace == PACE_FAST);
    }
}

TEST(a_solo_pace_does_not_follow_the_player_onto_the_lan) {
    Guest *ada = room_player(*state, "ada");
    const uint64_t game_id = ada->session->visit->game_id;
    choose(ada, (SoloChoice){1, .pace = PACE_BRISK});
    guest_types(ada, "/join");
    assert_int_equal(ada->session->visit->game_id, game_id);
    assert_about(guest_world(ada)->rules->reload_s, 10, 0);
}

TEST(a_pause_stops_the_game_forgets_the_trigger_and_ends_where_it_began) {
    Guest *ada = start(*state, false, 0);
    const int64_t time_ms = guest_world(ada)->time_ms;
    guest_order(ada, ORDER_PAUSE, 1);
    guest_act(ada, (Command){.actions = ACTION_FIRE});
    room_run(*state, 20000);
    assert_int_equal(guest_world(ada)->time_ms, time_ms);
    guest_order(ada, ORDER_PAUSE, 0);
    room_run(*state, 100);
    assert_int_equal(guest_world(ada)->time_ms, time_ms + 100);
    assert_int_equal(ada->seen.count[EVENT_FIRE] + ada->seen.count[EVENT_DROP], 0);
}

TEST(a_pause_sounds_its_reminder_every_30_s) {
    Guest *ada = start(*state, false, 0);
    guest_order(ada, ORDER_PAUSE, 1);
    for (int reminders = 0; reminders < 3; reminders++) {
        room_run(*state, 30000 - TICK_MS);
        assert_int_equal(ada->seen.count[EVENT_PAUSE_REMINDER], reminders);
        room_run(*state, TICK_MS);
        assert_int_equal(ada->seen.count[EVENT_PAUSE_REMINDER], reminders + 1);
    }
}

TEST(a_paused_game_answers_what_is_typed) {
    Guest *ada = start(*state, false, 0);
    guest_order(ada, ORDER_PAUSE, 1);
    assert_contains(guest_types(ada, "/name eve"), "ada is now called eve");
}

TEST(a_network_game_cannot_be_paused) {
    Guest *ada = room_player(*state, "ada");
    guest_order(ada, ORDER_PAUSE, 1);
    assert_false(visit_halted(ada->session->visit));
}

// Where every tank stands, and its score, after 21 s of play in steps of so many milliseconds.
static uint32_t outcome(Room *room, uint32_t seed, int step_ms) {
    Guest *guest = room_guest(room, "ada");
    guest->seed = seed;
    guest->options.practice = 5;
    guest->options.autopilot = true;
    guest_enter(guest, &visit_solo);
    for (int played_ms = 0; played_ms < 21000; played_ms += step_ms)
        room_step(room, step_ms);
    assert_int_equal(status_of(guest)->seed, seed);
    Buffer text = {0};
    const World *world = guest_world(guest);
    for (const Player *player = world->players; player < world->players + world->player_count;
         player++)
        buffer_printf(&text, "%a %a %d\n", (double)player->tank.pose.at.x,
                      (double)player->tank.pose.at.y, player->score);
    const uint32_t hash = bytes_hash(buffer_bytes(&text));
    buffer_free(&text);
    guest_leave(guest);
    return hash;
}

TEST(the_same_seed_gives_the_same_game_at_any_frame_rate_and_another_seed_another) {
    const uint32_t first = outcome(*state, 7, 7);
    assert_int_equal(outcome(*state, 7, 150), first);
    assert_int_not_equal(outcome(*state, 8, 150), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(solo_starts_at_once_at_level_1_with_three_super_tanks),
        ROOM_TEST(solo_has_no_guided_missiles_and_no_flags),
        ROOM_TEST(the_player_can_choose_no_other_tank_and_no_team),
        ROOM_TEST(being_destroyed_costs_a_tank_and_no_points),
        ROOM_TEST(the_game_is_over_when_the_last_tank_is_destroyed_and_its_score_is_saved_once),
        ROOM_TEST(
            leaving_while_the_last_wreck_burns_still_saves_the_score_and_leaving_sooner_does_not),
        ROOM_TEST(every_1000_points_earn_a_tank),
        ROOM_TEST(for_kids_every_500_points_earn_a_tank),
        ROOM_TEST(a_level_ends_after_four_kills_and_brings_more_robots_up_to_level_10),
        ROOM_TEST(a_robot_that_destroys_a_robot_earns_the_player_nothing),
        ROOM_TEST(better_robot_tanks_grow_likelier_with_each_level_and_none_is_a_stealth_tank),
        ROOM_TEST(robots_come_as_one_team_in_the_tanks_that_were_drawn_and_wear_the_logos),
        ROOM_TEST(kids_drive_a_runner_with_guided_missiles),
        ROOM_TEST(for_kids_robots_are_worth_a_fifth),
        ROOM_TEST(robots_lay_mines_but_not_for_kids),
        ROOM_TEST(practice_stays_at_its_level_has_unlimited_lives_and_saves_no_score),
        ROOM_TEST(the_set_up_gives_a_real_game_of_that_level_mode_and_pace_and_the_next_is_like_it),
        ROOM_TEST(a_reload_takes_10_s_or_3_s_when_brisk_or_a_sixth_when_fast_which_is_unranked),
        ROOM_TEST(a_solo_pace_does_not_follow_the_player_onto_the_lan),
        ROOM_TEST(a_pause_stops_the_game_forgets_the_trigger_and_ends_where_it_began),
        ROOM_TEST(a_pause_sounds_its_reminder_every_30_s),
        ROOM_TEST(a_paused_game_answers_what_is_typed),
        ROOM_TEST(a_network_game_cannot_be_paused),
        ROOM_TEST(the_same_seed_gives_the_same_game_at_any_frame_rate_and_another_seed_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
