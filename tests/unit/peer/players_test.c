// Names, messages, logos and view-only mode as the manual page tells of them, among real peers.
#include "support/skirmish.h"

static void say(Fighter *fighter, Audience audience, const char *text) {
    peer_say(fighter->peer, audience, 0, text);
    skirmish_run(fighter->skirmish, 1000);
}

TEST(a_message_reaches_everyone_once_in_any_language) {
    Fighter *ada = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *all[] = {ada, skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR),
                            skirmish_join(*state, (PeerConfig){.viewer = true})};
    say(ada, AUDIENCE_ALL, "Привет, 世界!");
    for (int i = 0; i < COUNT(all); i++) {
        assert_int_equal(all[i]->seen.count[EVENT_CHAT], 1);
        assert_string_equal(all[i]->seen.last[EVENT_CHAT].text, "Привет, 世界!");
        assert_int_equal(all[i]->seen.last[EVENT_CHAT].player.id, ada->self->id);
    }
}

TEST(a_team_message_reaches_only_the_team) {
    Fighter *ada = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *mate = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *others[] = {skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR),
                               skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR),
                               skirmish_join(*state, (PeerConfig){.viewer = true})};
    say(ada, AUDIENCE_TEAM, "left");
    assert_string_equal(mate->seen.last[EVENT_CHAT].text, "left");
    assert_int_equal(mate->seen.last[EVENT_CHAT].audience, AUDIENCE_TEAM);
    for (int i = 0; i < COUNT(others); i++)
        assert_int_equal(others[i]->seen.count[EVENT_CHAT], 0);
}

TEST(a_team_message_from_a_neutral_goes_to_everyone) {
    const Fighter *red = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    say(skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR), AUDIENCE_TEAM, "hello");
    assert_string_equal(red->seen.last[EVENT_CHAT].text, "hello");
    assert_int_equal(red->seen.last[EVENT_CHAT].audience, AUDIENCE_ALL);
}

TEST(a_burst_of_more_than_five_lines_is_held_back_with_a_notice) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    const Fighter *bob = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    for (int i = 0; i < 9; i++)
        peer_say(ada->peer, AUDIENCE_ALL, 0, "spam");
    skirmish_run(*state, 1000);
    assert_refusal(ada, REFUSAL_TOO_TALKATIVE);
    say(ada, AUDIENCE_ALL, "sorry");
    assert_int_equal(bob->seen.count[EVENT_CHAT], 6);
}

TEST(a_name_is_cut_to_11_characters_not_bytes) {
    const Fighter *ada = skirmish_join(*state, (PeerConfig){.name = "Wilhelmina-Augusta"});
    const Fighter *bob = skirmish_join(*state, (PeerConfig){.name = "Константинополь"});
    assert_string_equal(fighter_sees(bob, ada)->name, "Wilhelmina-");
    assert_string_equal(fighter_sees(ada, bob)->name, "Константино");
}

TEST(two_players_of_one_name_are_told_apart_the_same_way_on_each_screen_until_one_leaves) {
    const Fighter *first = skirmish_join(*state, (PeerConfig){.name = "ada"});
    const Fighter *second = skirmish_join(*state, (PeerConfig){.name = "ada"});
    assert_string_not_equal(first->self->label, second->self->label);
    assert_string_equal(fighter_sees(second, first)->label, first->self->label);
    assert_string_equal(fighter_sees(first, second)->label, second->self->label);
    peer_leave(second->peer);
    skirmish_run(*state, 500);
    assert_string_equal(first->self->label, "ada");
}

static void assert_logos_arrive(Skirmish *skirmish, int loss_percent, int within_ms) {
    static Emblem logos[6];
    for (int i = 0; i < COUNT(logos); i++) {
        logos[i] = emblem_from_seed((uint64_t)i);
        skirmish_join(skirmish, (PeerConfig){.logo = &logos[i]});
    }
    skirmish_run(skirmish, 10000); // they fetch each other's first
    skirmish->loss_percent = loss_percent;
    const Fighter *late = skirmish_join(skirmish, (PeerConfig){0});
    skirmish_run(skirmish, within_ms);
    for (int i = 0; i < COUNT(logos); i++) {
        const Emblem *got =
            emblems_find(&late->emblems, fighter_sees(late, skirmish->fighters[i])->logo);
        assert_non_null(got);
        assert_memory_equal(got, &logos[i], sizeof *got);
    }
}

TEST(a_newcomer_has_the_logos_of_six_players_within_5_s) {
    assert_logos_arrive(*state, 0, 3500);
}

TEST(logos_arrive_whole_though_a_third_of_all_packets_are_lost) {
    assert_logos_arrive(*state, 33, 25000);
}

TEST(a_viewer_sees_the_players_and_is_seen_by_none) {
    const Fighter *ada = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    const Fighter *viewer = skirmish_join(*state, (PeerConfig){.viewer = true, .team = TEAM_BLUE});
    assert_true(fighter_sees(viewer, ada)->alive);
    assert_null(fighter_sees(ada, viewer));
    assert_false(viewer->world->flags_out);
    assert_int_equal(world_standings(viewer->world, (const Player *[WORLD_MAX_PLAYERS]){0}), 1);
}

TEST(a_viewer_cannot_fire_lay_mines_take_flags_or_send_messages_and_sends_nothing) {
    const Fighter *ada = skirmish_enter(*state, TEAM_RED, TANK_REGULAR);
    skirmish_enter(*state, TEAM_BLUE, TANK_REGULAR);
    Fighter *viewer = skirmish_join(*state, (PeerConfig){.viewer = true, .team = TEAM_RED});
    skirmish_run(*state, 2000);
    const int packets = viewer->packets;
    fighter_place(viewer, ada->world->flags[TEAM_BLUE].at);
    for (Action action = ACTION_FIRE; action <= ACTION_SPAWN; action *= 2)
        fighter_do(viewer, action);
    say(viewer, AUDIENCE_ALL, "boo");
    assert_refusal(viewer, REFUSAL_NOT_PLAYING);
    assert_int_equal(viewer->seen.count[EVENT_FIRE] + viewer->seen.count[EVENT_MINE_DROP] +
                         viewer->seen.count[EVENT_FLAG_GRAB] + viewer->seen.count[EVENT_CHAT],
                     0);
    assert_int_equal(viewer->packets, packets);
}

TEST(missiles_and_mines_pass_a_viewer_by) {
    Fighter *ada = skirmish_enter(*state, TEAM_GREEN, TANK_REGULAR);
    Fighter *viewer = skirmish_join(*state, (PeerConfig){.viewer = true});
    fighter_do(ada, ACTION_MINE);
    fighter_place(viewer, vec_add(ada->self->tank.pose.at, (Vec2){5, 0}));
    fighter_do(ada, ACTION_FIRE | ACTION_DETONATE);
    assert_int_equal(viewer->seen.count[EVENT_MINE_BLAST], 1);
    assert_int_equal(viewer->seen.count[EVENT_KILL], 0);
}

TEST(a_viewer_asks_for_logos_and_never_tells_of_itself) {
    static Emblem logo;
    logo = emblem_from_seed(1);
    const Fighter *ada = skirmish_join(*state, (PeerConfig){.logo = &logo});
    const Fighter *viewer = skirmish_join(*state, (PeerConfig){.viewer = true});
    assert_non_null(emblems_find(&viewer->emblems, logo.hash));
    assert_true(viewer->packets > 0 && ada->summaries > 0);
    assert_int_equal(viewer->summaries, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIRMISH_TEST(a_message_reaches_everyone_once_in_any_language),
        SKIRMISH_TEST(a_team_message_reaches_only_the_team),
        SKIRMISH_TEST(a_team_message_from_a_neutral_goes_to_everyone),
        SKIRMISH_TEST(a_burst_of_more_than_five_lines_is_held_back_with_a_notice),
        SKIRMISH_TEST(a_name_is_cut_to_11_characters_not_bytes),
        SKIRMISH_TEST(
            two_players_of_one_name_are_told_apart_the_same_way_on_each_screen_until_one_leaves),
        SKIRMISH_TEST(a_newcomer_has_the_logos_of_six_players_within_5_s),
        SKIRMISH_TEST(logos_arrive_whole_though_a_third_of_all_packets_are_lost),
        SKIRMISH_TEST(a_viewer_sees_the_players_and_is_seen_by_none),
        SKIRMISH_TEST(a_viewer_cannot_fire_lay_mines_take_flags_or_send_messages_and_sends_nothing),
        SKIRMISH_TEST(missiles_and_mines_pass_a_viewer_by),
        SKIRMISH_TEST(a_viewer_asks_for_logos_and_never_tells_of_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
