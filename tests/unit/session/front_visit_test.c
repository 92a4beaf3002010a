// The session behind the front screen: it listens, ranks what it hears, and is heard by nobody.
#include "support/check.h"
#include "support/room.h"

static Snapshot snapshot;

static const Snapshot *shown(const Guest *guest) {
    snapshot.serial = 0;
    session_show(guest->session, &snapshot);
    return &snapshot;
}

static Guest *at_front(Room *room) {
    Guest *guest = room_guest(room, "ada");
    guest_enter(guest, &visit_front);
    guest->session->health = (NetHealth){.group = {"239.192.66.90:16986"}, .interfaces = "eth0"};
    return guest;
}

static Guest *host(Room *room, GameKind kind, const char *key, int robots) {
    Guest *guest = room_guest(room, key);
    guest->game.spec.kind = kind;
    guest->key = key;
    guest->options.robots = robots;
    guest_enter(guest, &visit_lan);
    return guest;
}

TEST(every_game_is_listed_by_the_end_of_listening_the_busiest_first_and_the_locked_last) {
    host(*state, GAME_PRIVATE, "secret", 3);
    host(*state, GAME_PUBLIC, "quiet", 0);
    host(*state, GAME_PUBLIC, "busy", 2);
    room_run(*state, 2300);
    const Guest *ada = at_front(*state);
    while (shown(ada)->listening)
        room_run(*state, TICK_MS);
    assert_int_equal(snapshot.listing_count, 3);
    assert_string_equal(snapshot.listings[0].spec.key, "busy");
    assert_string_equal(snapshot.listings[1].spec.key, "quiet");
    assert_true(snapshot.listings[2].locked);
}

TEST(the_firewall_is_mentioned_only_while_nothing_is_heard) {
    Guest *ada = at_front(*state);
    room_run(*state, 1000);
    assert_string_equal(shown(ada)->advice, "");
    room_run(*state, 1200);
    assert_contains(shown(ada)->advice, "239.192.66.90:16986 in through your firewall");
    Guest *bob = host(*state, GAME_PUBLIC, "friday", 0);
    room_run(*state, 200);
    assert_string_equal(shown(ada)->advice, "");

    guest_order(ada, ORDER_START, 0);
    room_run(*state, 3000);
    assert_contains(shown(ada)->advice, "other games are heard");
    assert_null(strstr(snapshot.advice, "firewall"));
    guest_leave(bob);
    room_run(*state, 6000);
    assert_contains(shown(ada)->advice, "firewall");
}

TEST(the_name_given_there_goes_into_the_game_and_leaving_for_it_says_goodbye) {
    const Guest *bob = room_player(*state, "bob");
    Guest *ada = at_front(*state);
    session_order(ada->session, &(Order){ORDER_NAME, .text = "Ada"});
    room_run(*state, 1500);
    assert_int_equal(guest_world(bob)->player_count, 1);
    session_order(ada->session, &(Order){ORDER_JOIN, .id = shown(ada)->listings[0].id});
    room_run(*state, 1000);
    const Player *seen = &guest_world(bob)->players[SLOT_OTHERS];
    assert_string_equal(seen->name, "Ada");
    guest_order(ada, ORDER_FRONT, 0);
    room_run(*state, 2000);
    assert_int_equal(seen->presence, PRESENCE_LEFT);
    assert_true(shown(ada)->traits.front);
    assert_int_equal(snapshot.listings[0].player_count, 1);
}

TEST(the_fight_behind_it_is_soon_under_way_and_leaves_the_next_game_its_rules) {
    Guest *ada = at_front(*state);
    for (int ms = 0; guest_world(ada)->missile_count == 0; ms += TICK_MS) {
        assert_true(ms < 5000);
        room_run(*state, TICK_MS);
    }
    guest_order(ada, ORDER_START, 0);
    room_run(*state, 1000);
    assert_true(session_traits(ada->session)->shared && !ada->session->visit->game.spec.noflag);
    assert_float_equal(guest_world(ada)->rules->reload_s, 10, 0);
    assert_int_equal(room_scores_entered(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(
            every_game_is_listed_by_the_end_of_listening_the_busiest_first_and_the_locked_last),
        ROOM_TEST(the_firewall_is_mentioned_only_while_nothing_is_heard),
        ROOM_TEST(the_name_given_there_goes_into_the_game_and_leaving_for_it_says_goodbye),
        ROOM_TEST(the_fight_behind_it_is_soon_under_way_and_leaves_the_next_game_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
